from game.core.actions import Bid, Pass
from game.core.cards import Colour
from scenes import routes
from tests.support.learner import make


def at_step(player, key, steps):
    player.app.close_all()
    routes.lesson(player.app, key)
    for __ in range(steps):
        player.settle().click("next")
    return player.settle()


def tour(player):
    at_step(player, "tricks", 1)
    yield "lesson-pointing"
    at_step(player, "widow", 1)
    yield "lesson-trump"
    player.click(Colour.GREEN)
    player.settle().click("next")
    player.settle()
    yield "lesson-discard"
    at_step(player, "bidding", 3)
    yield "lesson-bid"
    make(player, Pass())
    yield "lesson-played-out"
    player.click("again")
    make(player.settle(), Bid(115))
    yield "lesson-deciding-trick"
    at_step(player, "hand-count", 2)
    yield "lesson-count"
    at_step(player, "hand-count", 5)
    yield "lesson-drill"
    at_step(player, "calling", 1)
    yield "lesson-call"
