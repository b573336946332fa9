"""One line of a moment, on its panel: the trick played card by card, or else the hand and the choice."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.coach.marks import Mark, PointsTo, Takes
from game.coach.reasons.wording import Dots
from game.core.cards import Card, Cards
from game.core.state import Trick
from game.core.view import View
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.motion import OUT_CUBIC
from scenes.kit.theme import COACH, IVORY, LARGE, SMALL, WARNING
from scenes.table.furniture.seats import draw_still_face
from scenes.table.geometry import CARD_SHAPE
from scenes.table.layout import fitted
from scenes.table.notes.mark_places import Landmarks
from scenes.table.notes.marks import Marks
from scenes.table.notes.strokes import DOTS_WIDTH, draw_dots

CARD_SECONDS = 0.3
_CARD, _FACE = 184, 80


class Line(NamedTuple):
    title: str
    good: bool  # the better of the two
    cards: Cards
    first: int = 0  # of the cards that are played; those before it lay there already
    seats: tuple[int, ...] = ()  # who played each, in a trick
    lit: Cards = ()  # once all are down
    glow: str = COACH
    marks: tuple[Mark, ...] = ()
    figure: Dots | str = ""


def trick_line(title: str, good: bool, view: View, trick: Trick) -> Line:
    """A trick that the seat is about to play to, as it goes on. One that is not over has no outcome."""
    at, ours = len(view.trick.cards), bool(view.with_me(trick.winner))
    line = Line(title, good, trick.cards, at, trick.seats)
    if trick.winner < 0:
        return line._replace(lit=trick.cards[at : at + 1], glow=COACH if good else WARNING)
    marks: list[Mark] = []
    beaten = view.trick.best if trick.best == trick.cards[at] and at else trick.cards[at]
    if beaten != trick.best and not (ours and beaten == trick.cards[at]):
        marks.append(Takes(trick.best, beaten, ours))
    if (points := view.rules.count(trick.cards)) and view.with_me(trick.winner) is not None:
        marks.append(PointsTo(points, tuple(filter(view.rules.points.get, trick.cards)), ours))
    return line._replace(lit=(trick.best,), glow=COACH if ours else WARNING, marks=tuple(marks))


class LinePanel:
    def __init__(self, line: Line, wait: float) -> None:
        self.line, self.marks, self._clock = line, Marks(), -wait

    @property
    def seconds(self) -> float:
        """Until its last card is down."""
        return CARD_SECONDS * (len(self.line.cards) - self.line.first)

    def finish(self) -> None:
        self._clock = self.seconds
        self.marks.show(self.line.marks)
        self.marks.finish()

    def update(self, dt: float, still: bool) -> bool:
        moving, self._clock = self._clock < self.seconds, self._clock + dt
        if still or self._clock >= self.seconds:
            self._clock = self.seconds
            self.marks.show(self.line.marks)
        return self.marks.update(dt, still) or moving

    def draw(self, canvas: Canvas, box: FRect, deck: Deck, regulars: Sequence[str], side_of: str) -> None:
        line, done, inner = self.line, self._clock >= self.seconds, box.inflate(-48, -20)
        colour = COACH if line.good else canvas.theme.muted
        canvas.panel(box, border=COACH if line.good else None, radius=22, width=3 if line.good else 1.5)
        title = inner.move_to(height=canvas.line(LARGE))
        canvas.text(line.title, title, LARGE, COACH if line.good else IVORY, "display", elide=True)
        foot = inner.move_to(height=canvas.line(SMALL) + 40).move_to(bottom=inner.bottom)
        room = FRect(inner.x, title.bottom + 44, inner.width, foot.top - title.bottom - 44 - 76)
        widest = min(_CARD, (room.height - _FACE * bool(line.seats)) / CARD_SHAPE)
        count = deck.rules.players if line.seats else len(line.cards)
        width, step = fitted(count, room.width, widest, 1.14)
        top = room.centery - (width * CARD_SHAPE + _FACE * bool(line.seats)) / 2
        places: dict[Card, FRect] = {}
        faces: dict[int, FRect] = {}
        for index, card in enumerate(line.cards):
            x = room.centerx + (index - (count - 1) / 2) * step
            place = places[card] = FRect(x - width / 2, top, width, width * CARD_SHAPE)
            if line.seats:
                face = faces[line.seats[index]] = box_at(
                    (x, place.bottom + _FACE / 2 + 6), _FACE - 4, _FACE - 4
                )
                draw_still_face(canvas, regulars[line.seats[index]], face.center, face.width)
            t = 1 if index < line.first else min(1, self._clock / CARD_SECONDS - index + line.first)
            if t > 0:
                canvas.opacity = min(1, 2 * t)
                x, y = Vector2(place.center) + Vector2(0, 50 * (1 - OUT_CUBIC(t)))
                lit, covered = done and card in line.lit, step < 0.74 * width and index < count - 1
                dim = done and not line.seats and bool(line.lit) and not lit
                deck.draw(
                    canvas, card, (x, y), width, glow=line.glow if lit else None, dim=dim, covered=covered
                )
                canvas.opacity = 1
        if isinstance(line.figure, Dots):
            canvas.text(
                line.figure.words, foot.move_to(height=foot.height - 40), SMALL, align="centre", elide=True
            )
            draw_dots(
                canvas, box_at((foot.centerx, foot.bottom - 20), DOTS_WIDTH, 30), line.figure.tenths, colour
            )
        else:
            canvas.text(line.figure, foot, SMALL, align="centre")
        below = room.centerx, foot.top - 38
        free = FRect(box.x, title.bottom - 12, box.width, foot.top - title.bottom + 24)
        fanned = line.cards if step < width else ()
        landmarks = Landmarks(
            free, deck, places, fanned, faces, piles={True: below, False: below}, side_of=side_of
        )
        self.marks.draw(canvas, tuple(box), lambda: landmarks)
