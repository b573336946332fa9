"""Somebody beside the player, such as the coach. An ordinary game has this one, who keeps quiet."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.actions import Action
from game.core.cards import Card
from game.core.events import Event
from game.live.session import ShownView
from scenes.kit.canvas import Canvas
from scenes.table.sprites import Highlight

if TYPE_CHECKING:
    from scenes.table.table import Table
    from scenes.table.table_scene import TableScene


class Companion:
    table: Table  # set when they sit down
    has_panel = False  # takes the lower left corner
    panel: FRect | None = None  # the room that it takes now; the player's plate gives way to it
    sets_the_task = False  # as in a lesson or puzzle: no claim, and no card plays itself
    holds = False  # stops the computers and the deal

    def marks(self) -> Mapping[Card, Highlight]:
        """The cards that they point at."""
        return {}

    def build(self, scene: TableScene) -> None:
        """Add controls to whichever scene is on the table."""

    def build_corner(self, scene: TableScene) -> None:
        """Add corner buttons just above Menu, where they stay put as the others come and go."""

    def draw(self, canvas: Canvas) -> None:
        pass

    def update(self, dt: float) -> bool:
        return False

    def heard(self, event: Event, shown_view: ShownView) -> None:
        """An event is about to be shown."""

    def permits(self, actions: tuple[Action, ...]) -> bool:
        """Whether the player's legal move goes ahead now. One who says no may call `table.act` later."""
        return True

    def rematch(self) -> bool:
        """The game is over and the player wants another. Returns whether they have seen to it."""
        return False

    def leave(self) -> None:
        """The player has left the table."""
