"""The list of a hand's moves, over the review's table, with the choice of hand and of whose moves."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.language import _
from scenes.kit.canvas import Canvas, box_at, columns
from scenes.kit.controls import TARGET, Control
from scenes.kit.pager import Pager
from scenes.kit.scene import Scene
from scenes.kit.theme import SMALL
from scenes.review.move_list import MoveRow, entries
from scenes.review.review_state import ReviewState
from scenes.stage import Stage

_GAP = 14


def add_hand_picker(scene: Scene, box: FRect, review: ReviewState) -> None:
    count = len(review.hands)
    names = [(n, _("Hand {number} of {count}").format(number=n + 1, count=count)) for n in range(count)]
    if count > 1:
        scene.choice(box, "", names, review.index, review.turn_to, name="hand", size=SMALL)


class MovesScene(Scene):
    covers = False

    def __init__(self, stage: Stage, review: ReviewState) -> None:
        super().__init__(stage)
        self.review, self.pager = review, Pager(self)
        self._current = 0

    @property
    def box(self) -> FRect:
        return box_at(self.area.center, min(self.stage.canvas.grown(1360), self.area.width - 48), 900)

    def build(self) -> None:
        review, canvas, inner = self.review, self.stage.canvas, self.box.inflate(-64, -56)
        hands, whose, cards = columns(inner.move_to(height=TARGET + 6), 3, _GAP)
        add_hand_picker(self, hands, review)
        if review.others:
            asking = [(seat, _("Ask {name}").format(name=review.names[seat])) for seat in review.others]
            seats = [(review.seat, _("All decisions")), *asking]
            self.choice(
                whose, "", seats, review.listed, review.list_moves, name="list", size=SMALL, typed=True
            )
        if not review.real.secret:
            sights = [(False, _("Hindsight: off")), (True, _("Hindsight: on"))]
            self.choice(
                cards, "", sights, review.hindsight, review.switch_hindsight, name="hindsight", size=SMALL
            )
        foot = inner.move_to(height=TARGET + 6).move_to(bottom=inner.bottom)
        room = FRect(inner.x, hands.bottom + 24, inner.width, foot.top - hands.bottom - 40)
        listed, here = entries(review), review.real.index
        ahead = (index for index, entry in enumerate(listed) if entry.moment >= here)
        self._current = next(ahead, len(listed) - 1)
        indent = max((canvas.width(entry.stage, SMALL - 2) for entry in listed), default=0) + 14
        names, dial = [("entry", index) for index in range(len(listed))], foot.move_to(width=self.pager.width)
        show = self._current if listed and self.focus_name is None else None
        cells = self.pager.cells(room, dial, names, TARGET, 2, 8, show=show)
        down_then_across = sorted((box for __, box in cells), key=lambda box: box.topleft)
        for (index, __), box in zip(cells, down_then_across, strict=True):
            entry, lit = listed[index], index == self._current
            go = partial(self._go_to, entry.moment)
            self.add(MoveRow(box, entry.what, go, names[index], entry=entry, current=lit, indent=indent))
        close = foot.move_to(width=canvas.grown(260)).move_to(right=foot.right)
        self.button(close, _("Close"), self.stage.close, name="close", hint=_("Esc"), size=SMALL + 1)

    def first_focus(self, usable: list[Control]) -> Hashable:
        current = ("entry", self._current)
        return current if any(control.name == current for control in usable) else "close"

    def _go_to(self, moment: int) -> None:
        self.review.go_to(moment)
        self.stage.close()

    def update(self, dt: float) -> bool:
        if self.review.update(0):
            self.rebuild()
        return bool(self.review.analysis and self.review.analysis.busy)

    def draw(self, canvas: Canvas) -> None:
        canvas.sheet(self.box)
