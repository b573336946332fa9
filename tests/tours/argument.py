from game.core.actions import Bid, Pass, Trump
from game.core.cards import Colour
from game.formats.notation import parse_cards
from game.formats.rulefile import presets
from scenes import routes
from tests.support.tables import rules

HAND = parse_cards("R5 R14 Y10 Y11 G6 G12 B5 B14 ROOK")


def enter(player, *answers):
    for answer in answers:
        player.click(answer)


def tour(player):
    routes.argument(player.app, rules())
    enter(player, *HAND[:5])
    yield "hand"
    enter(player, HAND[0])
    yield "twice"
    enter(player, *HAND[5:])
    yield "dealer"
    enter(player, ("dealer", 2), Bid(75))
    yield "bid"
    enter(player, "ask")
    player.settle()
    yield "verdict"
    enter(player, "why not")
    yield "why-not"
    player.app.close()
    enter(player, Pass(), Pass(), Pass(), *parse_cards("Y5 Y6"))
    yield "widow"
    enter(player, "skip")
    yield "trump"
    enter(player, Trump(Colour.GREEN), *parse_cards("R6 R7"))
    yield "play"
    player.app.close()
    game = max(presets().values(), key=lambda it: (len(it.deck), it.players))
    routes.argument(player.app, game)
    enter(player, *game.deck[: game.hand_size - 1])
    yield "full-deck"
    enter(player, game.deck[-1], ("dealer", 0))
    yield "many-bids"
    player.app.close()
    routes.argument(player.app, game := rules(players=6))
    enter(player, *game.deck[: game.hand_size])
    yield "six"
