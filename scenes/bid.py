"""The auction."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect

from game.core.actions import MOON, Action, Bid, Pass, Redeal
from game.core.legal import may_pass, may_redeal, open_bids
from game.core.names import bid_name
from game.language import _
from scenes.kit.canvas import Canvas, box_at, columns
from scenes.kit.controls import Control
from scenes.kit.theme import BRASS, LARGE
from scenes.table.table_scene import TableScene


class BidScene(TableScene):
    name = "bid"

    @property
    def box(self) -> FRect:
        return box_at(self.table.geometry.near_centre(0, 108), 600, 310)

    @property
    def _ours(self) -> bool:
        return self.view.bidder is not None and bool(self.view.with_me(self.view.bidder))

    @property
    def prompt(self) -> str:
        if not may_pass(self.view):
            return _("All have passed, so you must bid.")
        if self._ours:
            return _("Your side holds the bid.")
        return _("How many points can your side take?")

    def build(self) -> None:
        if not self.table.my_turn:
            self.dialled = 0
        super().build()

    def build_decision(self) -> None:
        view, propose = self.view, self.table.propose
        bids = open_bids(view)
        self.dialled = self.dialled if self.dialled in bids else bids[0]
        inner = self.box.inflate(-48, -44)
        less, more = FRect(inner.x, inner.y + 62, 130, 92), FRect(inner.right - 130, inner.y + 62, 130, 92)
        choices = columns(
            FRect(inner.x, inner.bottom - 92, inner.width, 92), 2 + may_redeal(view, view.hand), 20
        )
        self.button(
            choices[0], _("Pass"), partial(propose, Pass()), name="pass", size=LARGE, enabled=may_pass(view)
        )
        label = _("Shoot the moon") if self.dialled == MOON else _("Bid {bid}").format(bid=self.dialled)
        style = "plain" if self._ours else "primary"  # brass would invite the player to outbid their partner
        self.button(
            choices[1], label, partial(propose, Bid(self.dialled)), name="bid", size=LARGE, style=style
        )
        if may_redeal(view, view.hand):
            self.button(choices[2], _("Throw in"), partial(propose, Redeal()), name="redeal", size=LARGE)
        for box, label, step, end in ((less, "−5", -1, bids[0]), (more, "+5", 1, bids[-1])):
            dial = partial(self._dial, step)
            self.button(box, label, dial, size=40, repeats=True, enabled=self.dialled != end)

    def first_focus(self, usable: list[Control]) -> Hashable:
        dialled = self.focus_name in ("−5", "+5")
        return "bid" if dialled and self.table.my_turn else super().first_focus(usable)

    def suggest(self, actions: tuple[Action, ...]) -> None:
        match actions[0]:
            case Bid(amount):
                self.dialled, self.focus_name = amount, "bid"
            case action:
                self.focus_name = str(action)
        self.rebuild()

    def _dial(self, step: int) -> None:
        bids = open_bids(self.view)
        self.dialled = bids[min(max(bids.index(self.dialled) + step, 0), len(bids) - 1)]
        self.rebuild()
        if self.focus_name != "bid":
            self.stage.say(bid_name(self.dialled), interrupt=True)

    def handle(self, event: pygame.Event) -> bool:
        step = 0
        if event.type == pygame.MOUSEWHEEL:
            step = (event.y > 0) - (event.y < 0)
        elif event.type == pygame.KEYDOWN:
            step = {"+": 1, "=": 1, "-": -1}.get(event.dict.get("unicode", ""), 0)
        if step and self.dialled:
            self.focus_name = "bid"
            self._dial(step)
        return super().handle(event)

    def draw_under(self, canvas: Canvas) -> None:
        if not self.dialled:
            return
        canvas.panel(self.box, radius=24)
        inner = self.box.inflate(-48, -36)
        canvas.text(self.prompt, FRect(inner.x, inner.y, inner.width, 54), 28, align="centre")
        dial = box_at((inner.centerx, inner.y + 112), inner.width - 290, 100)
        canvas.text(
            _("Moon") if self.dialled == MOON else str(self.dialled), dial, 76, BRASS, "display", "centre"
        )
