from game.coach.puzzles import Topic


def tour(player):
    player.app.open("puzzles")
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
    player.click("history")
    yield "puzzle-history"
