"""The auction."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect

from game.core.actions import MOON, Action, Bid, Hold, Pass, Redeal
from game.core.legal import may_hold, may_pass, may_redeal, open_bids
from game.core.names import bid_name
from game.language import _
from scenes.kit.canvas import Canvas, box_at, spread
from scenes.kit.controls import Control, button_width
from scenes.kit.theme import BRASS
from scenes.table.table_scene import TableScene


class BidScene(TableScene):
    name = "bid"

    @property
    def box(self) -> FRect:
        return self.table.geometry.decision_box

    @property
    def sheet(self) -> FRect | None:
        return self.box if self.dialled else None

    @property
    def _ours(self) -> bool:
        return self.view.bidder is not None and bool(self.view.with_me(self.view.bidder))

    @property
    def prompt(self) -> str:
        if not may_pass(self.view):
            return (
                _("All have passed, so you must bid.")
                if self.view.passed
                else _("The dealer must open the bidding.")
            )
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
        label = _("Shoot the moon") if self.dialled == MOON else _("Bid {bid}").format(bid=self.dialled)
        choices: list[tuple[str, Action, str]] = [
            (_("Pass"), Pass(), "pass"),
            (label, Bid(self.dialled), "bid"),
        ]
        if may_hold(view):
            choices.insert(1, (_("Hold"), Hold(), "hold"))
        row = FRect(inner.x, inner.bottom - 88, inner.width, 88)
        widths = [button_width(self.stage.canvas, label) for label, *__ in choices]
        for box, (label, action, name) in zip(spread(row, widths, 14), choices, strict=True):
            # Brass would invite the player to outbid their partner.
            style = "primary" if name == "bid" and not self._ours else "plain"
            enabled = name != "pass" or may_pass(view)
            self.button(box, label, partial(propose, action), name=name, style=style, enabled=enabled)
        if may_redeal(view, view.hand):
            box = box_at((inner.centerx, inner.y + 20), inner.width, 60)
            self.button(box, _("No counter: throw in"), partial(propose, Redeal()), name="redeal", size=26)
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
        canvas.sheet(self.box, canvas.theme.edge)
        inner = self.box.inflate(-48, -36)
        if not may_redeal(self.view, self.view.hand):
            prompt = canvas.wording(inner.width, 26, "regular", self.prompt, _("Your bid"))
            canvas.text(prompt, FRect(inner.x, inner.y, inner.width, 54), 26, align="centre")
        dial = box_at((inner.centerx, inner.y + 112), inner.width - 290, 108)
        canvas.text(
            _("Moon") if self.dialled == MOON else str(self.dialled), dial, 56, BRASS, "display", "centre"
        )
