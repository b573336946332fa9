"""The Practice page, a guided hand and a hand for a skill."""

from game.course import path
from scenes import routes


def tour(player):
    for number, stop in enumerate(path.stops()[:9]):
        path.award(player.app.home, stop, 3 - number % 3)
    routes.practice(player.app)
    player.settle()
    yield "path"
    player.click("more")
    yield "more"
    player.app.close()
    player.click("deal")
    yield "skills"
    player.app.close()
    routes.guided_hand(player.app, "help-partner")
    player.settle()
    yield "guided-plan"
    player.click("start")
    player.settle(dt=1)
    yield "guided-move"
    while player.settle(dt=1).at == "play":
        player.table.propose(*player.scene.pointed_move)
    yield "guided-stars"
    player.click("next")
    for stop in path.stops():
        path.award(player.app.home, stop, 2)
    player.scene.rebuild()
    player.settle()
    yield "path-done"
