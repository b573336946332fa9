"""A row of buttons, one for each colour."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.cards import Colour, Suit
from game.core.names import capital, colour_name
from scenes.art import shapes
from scenes.kit.canvas import columns
from scenes.kit.scene import Scene

_BADGES = {colour: partial(shapes.badge, colour) for colour in Colour}


def add_colour_buttons(
    scene: Scene, row: FRect, chosen: Suit | None, choose: Callable[[Colour], object], enabled: bool = True
) -> None:
    for colour, box in zip(Colour, columns(row, len(Colour), 18), strict=True):
        scene.button(
            box,
            capital(colour_name(colour)),
            partial(choose, colour),
            name=colour,
            icon=_BADGES[colour],
            style="chosen" if colour is chosen else "plain",
            enabled=enabled,
        )
