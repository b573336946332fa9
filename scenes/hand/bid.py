"""The auction."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect

from game.coach.marks import CountUp
from game.core.actions import MOON, Action, Bid, Hold, Pass, Redeal
from game.core.legal import may_hold, may_pass, may_redeal, open_bids
from game.language import _
from scenes.kit.canvas import Canvas, columns, rows, spread
from scenes.kit.controls import TARGET, ArrowButton, button_width
from scenes.table.table_scene import TableScene

_INSET = (-32, -20)
_GAP = 5
_HEAD = TARGET + _GAP


class BidScene(TableScene):
    name = "bid"
    _asks = True  # the panel has room for its question

    @property
    def box(self) -> FRect:
        return self.table.geometry.decision_box

    @property
    def sheet(self) -> FRect | None:
        return self.box if self.dialled else None

    @property
    def caption(self) -> FRect | None:
        return self.box.inflate(_INSET).move_to(height=_HEAD - _GAP) if self.dialled and self._asks else None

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
        return _("What do you bid?")

    def build(self) -> None:
        if not self.table.my_turn:
            self.dialled = 0
        super().build()

    def build_decision(self) -> None:
        view, propose = self.view, self.table.propose
        bids = open_bids(view)
        self.dialled = self.dialled if self.dialled in bids else bids[0]
        inner = self.box.inflate(_INSET)
        label = _("Shoot the moon") if self.dialled == MOON else _("Bid {bid}").format(bid=self.dialled)
        choices: list[tuple[str, Action, str]] = [
            (_("Pass"), Pass(), "pass"),
            (label, Bid(self.dialled), "bid"),
        ]
        if may_hold(view):
            choices.insert(1, (_("Hold"), Hold(), "hold"))
        row = FRect(inner.x, inner.bottom - 68, inner.width, 68)
        widths = [button_width(self.stage.canvas, label) for label, *__ in choices]
        for box, (label, action, name) in zip(spread(row, widths, 14), choices, strict=True):
            # Brass would invite the player to outbid their partner.
            style = "primary" if name == "bid" and not self._ours else "plain"
            enabled = name != "pass" or may_pass(view)
            self.button(box, label, partial(propose, action), name=name, style=style, enabled=enabled)
        self._asks = not may_redeal(view, view.hand)
        if not self._asks:
            box = inner.move_to(height=_HEAD - _GAP)
            self.button(box, _("No counter: throw in"), partial(propose, Redeal()), name="redeal", size=26)
        self._build_amounts(bids, inner.move_to(height=row.top - 10 - inner.top))

    def _build_amounts(self, bids: list[int], room: FRect) -> None:
        """A button for each. A long range takes the question's line too, and after that a second page."""
        size = 28 if len(bids) <= 12 else 23
        width = max(TARGET, self.stage.canvas.width("200", size, "bold") * 1.25)
        fit = min(8, int((room.width + _GAP) // (width + _GAP)))
        spare = 2 * (bids[-1] == MOON)  # its button is two wide, and may have to start a line
        lines = min(-(-(len(bids) + spare) // fit), 3 if self._asks else 2)
        across = min(fit, max(6, -(-(len(bids) + spare) // lines)))
        if lines < 3:
            room = room.move_to(top=room.top + _HEAD, height=room.height - _HEAD)
        if lines == 1:
            unused, across = across - len(bids) - spare // 2, len(bids) + spare // 2
            room.inflate_ip(-room.width * unused / (unused + across), -40)
        self._asks &= lines < 3
        cells = [cell for line in rows(room, lines, _GAP) for cell in columns(line, across, _GAP)]
        shown = bids
        if lines > 1 and len(bids) + spare > len(cells):
            count = len(cells) - 1 - spare
            first = bids.index(self.dialled) // count * count
            shown, onward = bids[first : first + count], (bids[first + count :] or bids)[0]
            more = ArrowButton(
                cells[-1], _("Other bids"), partial(self._choose, onward), "more bids", repeats=True
            )
            self.add(more)
        for index, amount in enumerate(shown):
            box, label = cells[index], str(amount)
            if amount == MOON:
                index += index % across == across - 1
                box, label = cells[index].union(cells[index + 1]), _("Moon")
            style = "chosen" if amount == self.dialled else "plain"
            self.button(
                box, label, partial(self._choose, amount), name=amount, style=style, size=size, repeats=True
            )

    def suggest(self, actions: tuple[Action, ...]) -> None:
        match actions[0]:
            case Bid(amount):
                self.dialled, self.focus_name = amount, "bid"
            case action:
                self.focus_name = str(action)
        self.rebuild()

    @property
    def pointed_move(self) -> tuple[Action, ...]:
        name = self.pointed_name
        moves: dict[Hashable, Action] = {
            "bid": Bid(self.dialled),
            "pass": Pass(),
            "hold": Hold(),
            "redeal": Redeal(),
        }
        return (Bid(name),) if isinstance(name, int) else (moves[name],) if name in moves else ()

    def _choose(self, amount: int) -> None:
        """Enter, or one more click, then makes the bid."""
        self.dialled = amount
        self.focus_name = "more bids" if self.focus_name == "more bids" else "bid"
        self.rebuild()

    def handle(self, event: pygame.Event) -> bool:
        step = 0
        if event.type == pygame.MOUSEWHEEL and not event.touch:
            step = (event.y > 0) - (event.y < 0)
        elif event.type == pygame.KEYDOWN:
            step = {"+": 1, "=": 1, "-": -1}.get(event.dict.get("unicode", ""), 0)
        if step and self.dialled:
            bids, self.focus_name = open_bids(self.view), "bid"
            self._choose(bids[min(max(bids.index(self.dialled) + step, 0), len(bids) - 1)])
        return super().handle(event)

    def draw_under(self, canvas: Canvas) -> None:
        if not self.dialled:
            return
        canvas.sheet(self.box, canvas.theme.edge)
        if (line := self.caption) and not self.table.marks.has(CountUp):
            prompt = canvas.wording(line.width, 26, "regular", self.prompt, _("Your bid"))
            canvas.text(prompt, line, 26, align="centre")
