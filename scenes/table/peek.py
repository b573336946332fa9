"""A look at the last trick or the player's own discard, in the middle of the table, which waits meanwhile."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

import pygame

from game.language import _
from game.words.narration import listed
from game.words.readout import read_plays
from scenes.kit.canvas import Point, box_at
from scenes.table.layout import pile_of
from scenes.table.sprites import Motion

if TYPE_CHECKING:
    from scenes.table.table import Table

SECONDS = 6.0
_REACH = (150, 150)  # of a tap, around a pile
_KEYS: dict[str, Literal["trick", "discard"]] = {"6": "trick", "7": "discard"}


class Peek:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._until = 0.0

    @property
    def showing(self) -> bool:
        return bool(self._table.overrides.peek)

    def take(self, event: pygame.Event) -> bool:
        """Returns whether the event is used up. The press that puts the cards back chooses nothing."""
        table = self._table
        if event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) or not table.mode.looks_back:
            return False
        if self.showing:
            self._put_back()
            return True
        keyed = event.type == pygame.KEYDOWN
        wanted = _KEYS.get(event.dict.get("unicode", "")) if keyed else self._pile_at(event.point)
        if wanted and not (table.overrides.discard_up or table.overrides.tried or table.banner):
            self._show(wanted)
        return wanted is not None

    def update(self) -> bool:
        stage = self._table.stage
        if self.showing and stage.clock > self._until and not stage.speech.busy:
            self._put_back()
        return self.showing

    def _pile_at(self, point: Point) -> Literal["trick", "discard"] | None:
        view, geometry = self._table.view, self._table.geometry
        piles = (pile_of(geometry, view, trick.winner) for trick in view.tricks)
        if any(box_at(pile, *_REACH).collidepoint(point) for pile in piles):
            return "trick"
        mine = view.rules.widow and view.bidder == view.seat
        return "discard" if mine and box_at(geometry.discard, *_REACH).collidepoint(point) else None

    def _show(self, wanted: Literal["trick", "discard"]) -> None:
        table, view = self._table, self._table.view
        if wanted == "trick" and view.tricks:
            last = view.tricks[-1]
            title = _("The last trick. Winner: {name}.").format(name=table.names[last.winner])
            cards = read_plays(last, table.names)
        elif wanted == "discard" and view.bidder == view.seat and view.discard:
            title, cards = _("Your discard."), f"{listed(view.discard)}."
        else:
            table.tell(_("No trick has been taken yet.") if wanted == "trick" else _("You have no discard."))
            return
        table.rearrange(Motion(0.25, sound="slide"), peek=wanted)
        table.tell(title, seconds=SECONDS)
        table.stage.say(cards)
        table.stage.decided()
        self._until = table.stage.clock + SECONDS

    def _put_back(self) -> None:
        self._table.notice = ""
        self._table.rearrange(Motion(0.25), peek="")
        self._table.stage.decided()
