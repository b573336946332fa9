from scenes import routes
from tests.support.shelves import answer_here, short_game
from tests.support.store import damage, shelve


def tour(player):
    home = player.app.home
    answer_here(player.app.worker)
    routes.my_games(player.app)
    player.settle()
    yield "no-games"
    player.click("back")
    for day in range(1, 14):
        shelve(home, short_game(day % 3), started=f"2026-{8 + day % 2:02}-{day + 10}T19:30")
    damage(home, shelve(home, short_game()))
    named = short_game(3, "five-player", "master", "<b>Ñandú</b> " + "W" * 187)
    shelve(home, named, started="2026-09-29T10:00", practice=True)
    shelve(home, short_game().until(9), started="2026-09-30T20:45")
    routes.my_games(player.app)
    player.settle()
    yield "unfinished"
    player.click(("row", 1))
    yield "finished"
    player.click("delete")
    yield "delete"
