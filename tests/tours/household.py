from game.storage import household
from scenes import routes
from scenes.art.portraits import PLAYER_FACES


def tour(player):
    app, home = player.app, player.app.home
    player.click("more")
    player.click("household")
    yield "alone"
    player.click("add")
    yield "first-name"
    player.type("Abuela Peña")
    player.click("save")
    player.type("Bo")
    player.click("save")
    yield "who"
    player.click("back")
    yield "menu"
    for face in list(PLAYER_FACES)[2:]:
        last = home.add_player(face * 9, face)
    household.remove_player(home, last)
    routes.who_is_playing(app)
    player.step()
    yield "crowd"
    player.click("household")
    yield "players"
    player.click(home.players[1].id)
    yield "change"
    player.click("remove")
    yield "remove"
    app.close_all()
    routes.restore(app, home.folder / "rook-2027-01-31.rookbackup")
    player.step()
    yield "restore"
