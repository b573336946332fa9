"""A reason drawn on the cloth. Its marks draw themselves in order, and then stand still."""

from collections.abc import Callable

from pygame import FRect

from game.coach.marks import (
    CountUp,
    Focus,
    Instead,
    Mark,
    Takes,
    cards_of,
)
from game.coach.reasons.wording import Dots
from game.core.cards import Card, Cards
from scenes.kit.canvas import Canvas
from scenes.kit.theme import COACH, WARNING
from scenes.table.notes.mark_places import Landmarks, MarkPlaces, Stroke
from scenes.table.sprites import Highlight

LONGEST = 1.8  # seconds, for all of a reason's marks
_EACH, _EACH_TOKEN = 0.45, 0.25


class Marks:
    def __init__(self) -> None:
        self.shown: tuple[Mark | Dots, ...] = ()
        self.boxes: list[FRect] = []  # the room that they take
        self._clock = 0.0
        self._spans: list[tuple[float, float]] = []  # when each begins, and how long it takes
        self._strokes: list[list[Stroke]] = []
        self._laid_for: object = None

    def show(self, marks: tuple[Mark | Dots, ...]) -> None:
        """Those at the start that are drawn already stay drawn."""
        if marks == self.shown:
            return
        kept = 0
        while marks[kept : kept + 1] and marks[kept : kept + 1] == self.shown[kept : kept + 1]:
            kept += 1
        seconds = [
            _EACH + _EACH_TOKEN * len(it.tokens) if isinstance(it, CountUp) else _EACH for it in marks[kept:]
        ]
        squeeze = LONGEST / max(sum(seconds), LONGEST)
        self._spans = [(-1.0, 1.0)] * kept + [
            (sum(seconds[:index]) * squeeze, each * squeeze) for index, each in enumerate(seconds)
        ]
        self.shown, self.boxes, self._clock, self._laid_for = marks, [], 0.0, None

    @property
    def drawing(self) -> bool:
        return bool(self._spans) and self._clock < sum(self._spans[-1])

    def has(self, kind: type) -> bool:
        return any(isinstance(mark, kind) for mark in self.shown)

    def finish(self) -> None:
        self._clock = LONGEST + 1

    def update(self, dt: float, still: bool) -> bool:
        drawing = self.drawing
        self._clock += LONGEST + 1 if still else min(dt, LONGEST)
        return drawing

    def highlights(self, hand: Cards) -> dict[Card, Highlight]:
        """The cards that matter glow, and the rest of the hand fades."""
        lit: dict[Card, Highlight] = {}
        for mark, (start, __) in zip(self.shown, self._spans, strict=True):
            match mark if start <= self._clock else None:
                case Focus(cards):
                    lit |= dict.fromkeys(cards, Highlight(COACH))
                case CountUp(tokens=tokens):
                    lit |= {card: Highlight(COACH) for card, __ in tokens}
                case Takes(taken=taken, ours=False) if taken not in hand:
                    lit[taken] = Highlight(WARNING)
                case Instead(action) if cards := cards_of(action):
                    lit |= {card: Highlight() for card in hand if card in lit}  # only the advice glows
                    lit |= {card: Highlight(COACH, lifted=card in hand) for card in cards}
        return dict.fromkeys(() if lit.keys().isdisjoint(hand) else hand, Highlight(dim=True)) | lit

    def draw(self, canvas: Canvas, layout: object, landmarks: Callable[[], Landmarks]) -> None:
        """`layout` is anything that changes when the landmarks do. The marks are only then placed again."""
        if not self.shown:
            return
        if self._laid_for != (canvas, layout):
            plan = MarkPlaces(canvas, landmarks(), self.shown)
            self._strokes = [list(plan.strokes(mark)) for mark in self.shown]
            self._laid_for, self.boxes = (canvas, layout), plan.boxes
        for each, (start, seconds) in zip(self._strokes, self._spans, strict=True):
            done = (self._clock - start) / seconds * len(each)
            for index, stroke in enumerate(each):
                if done > index:
                    stroke(canvas, min(1.0, done - index))
                    canvas.opacity = 1
