from game.coach.puzzles import Topic
from scenes import routes


def tour(player):
    routes.puzzles(player.app)
    player.click("own")
    yield "puzzles-own"
    player.click(Topic.DEFENCE)
    yield "puzzles"
    player.click(0)
    player.settle()
    yield "puzzle"
    player.click("answer")
    player.settle()
    yield "puzzle-answer"
    player.click("look back")
    yield "puzzle-history"
