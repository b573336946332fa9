"""Getting the table ready while the menu waits, a little each frame, so that the first deal is smooth."""

from collections.abc import Iterator
from importlib import import_module

from scenes.kit.cardview import Deck, lying
from scenes.kit.stage import Stage
from scenes.table.geometry import HAND_CARD

_MODULES = ("game.ai.club", *(f"scenes.{name}" for name in ("deal", "bid", "widow", "play", "score")))


def warm_up(stage: Stage) -> Iterator[bool]:
    deck = Deck(stage.settings.rules, stage.settings)
    one_of_each = {card.colour: card for card in deck.rules.deck}
    for card in (None, *one_of_each.values()):
        stage.canvas.picture(lying, deck.print_of(card), stage.canvas.px(HAND_CARD), None)
        yield True
    for module in _MODULES:
        import_module(module)
        yield True
