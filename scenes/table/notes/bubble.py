"""Turtle's face and its speech bubble, with the buttons inside. A bubble grows to hold all that it says."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface

from scenes.art import svg
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas, spread
from scenes.kit.controls import TARGET, Button, PaperButton
from scenes.kit.fonts import Face
from scenes.kit.theme import COACH, INK, PAPER
from scenes.table.notes.note import Note, Offer
from scenes.table.notes.strokes import DOTS_WIDTH, draw_dots

_SIDE, _TOP, _GAP, _TAIL, _RIM = 22, 14, 12, 30, 4
_LABEL, _FOOTER, _DOTS = 25, 22, 44
_DOT_INK = "#1F6E9C"

# Above the face; down around it, where that is too low; or to its right, in a wide room.
Shape = Literal["above", "around", "beside"]


class _Passage(NamedTuple):
    words: str
    box: FRect
    size: float
    face: Face
    tenths: int | None = None  # of a chance, whose dots go under the words


class Bubble:
    """The face stands at the lower left of the room. `side` is its size, if not the usual one."""

    def __init__(
        self, canvas: Canvas, room: FRect, note: Note, offers: Sequence[Offer] = (), side: float = 0
    ) -> None:
        self.note, self._canvas, self._room, self._offers = note, canvas, room, offers
        side = side or min(132 if canvas.theme.large else 164, room.height)
        self.face = FRect(room.x, room.bottom - side, side, side)
        self._size = 28 if canvas.theme.large else 30
        self.box: FRect | None = None
        self._passages: list[_Passage] = []
        if not note.spoken:
            left = self.face.right + _GAP + 4
            width = max([200.0, *(self._needs(offer) + 50 for offer in offers)])
            self.buttons = self._stack(FRect(left, 0, min(width, room.right - left), room.bottom))
            return
        shapes: tuple[Shape, ...] = ("beside",) if room.width > 2.5 * room.height else ("above", "around")
        for self._shape, run_in in (*((shape, False) for shape in shapes), (shapes[-1], True)):
            self.box = self._lay_out(run_in)
            if self.box.top >= room.top:
                break

    @property
    def boxes(self) -> list[FRect]:
        """All the room that it takes."""
        return [self.face, *([self.box] if self.box else (box for __, box in self.buttons))]

    @property
    def button_kind(self) -> type[Button]:
        return PaperButton if self.box else Button

    def _lay_out(self, run_in: bool) -> FRect:
        """From the bottom up. `run_in` saves a line, by starting the text on the headline's."""
        note, face, box = self.note, self.face, self._room.copy()
        if self._shape == "above":
            box.bottom = face.top - _TAIL + 8
        elif self._shape == "beside":
            box.update(face.right + _TAIL, box.y, box.right - face.right - _TAIL, box.height)
        words = foot = box.inflate(-2 * _SIDE, -2 * _TOP)
        if self._shape == "around":
            foot = FRect(face.right + _GAP, foot.y, box.right - face.right - 2 * _GAP - 4, foot.height)
        elif self._shape == "beside" and self._offers:
            foot = foot.move_to(width=self._column_width()).move_to(right=foot.right + 6)
            words = words.move_to(width=foot.left - _SIDE - words.left)
        self.buttons, self._passages = self._stack(foot), []
        top = min((each.top - _GAP for __, each in self.buttons), default=foot.bottom)
        if self._shape == "beside":
            bottom = self._write(note.footer, words, words.bottom, _FOOTER)
        else:
            bottom = top = self._write(note.footer, foot, top, _FOOTER)
        bottom = min(bottom, face.top - 4) if self._shape == "around" else bottom
        for dots in reversed(note.chances):
            bottom = self._write(dots.words, words, bottom - _DOTS, self._size, tenths=dots.tenths)
        if run_in:
            bottom = self._write(note._replace(footer="", chances=()).spoken, words, bottom, self._size)
        else:
            bottom = self._write(note.text, words, bottom, self._size)
            bottom = self._write(note.headline, words, bottom, self._size, "bold")
        if self._shape == "beside":
            top = min(top + _GAP, bottom, face.top + _TOP)
            for passage in self._passages:
                passage.box.y -= (bottom - top) / 2
        top = min(top, bottom) - _TOP
        return FRect(box.x, top, box.width, box.bottom - top)

    def _write(
        self,
        words: str,
        column: FRect,
        bottom: float,
        size: float,
        face: Face = "regular",
        tenths: int | None = None,
    ) -> float:
        """Returns the top of the words."""
        if not words:
            return bottom
        height = self._canvas.measure(words, column.width, size, face)[1]
        box = FRect(column.x, bottom - height - 2, column.width, height)
        self._passages.insert(0, _Passage(words, box, size, face, tenths))
        return box.top

    def _needs(self, offer: Offer) -> float:
        label = self._canvas.width(offer.label, _LABEL, "bold")
        return max(TARGET, min(label + 46, label * 1.25 + 2))

    def _column_width(self) -> float:
        """Room for the buttons, two to a row, or in one row where the room is low."""
        widths = [self._needs(offer) + _GAP + 10 for offer in self._offers]
        if self._room.height < 2 * (TARGET + _TOP) + _GAP:
            return sum(widths)
        if len(widths) < 3:
            return max(220, *widths)
        return max(sum(widths[at : at + 2]) for at in range(0, len(widths), 2))

    def _rows(self, width: float) -> Iterator[list[tuple[Offer, float]]]:
        row: list[tuple[Offer, float]] = []
        for offer in self._offers:
            needed = self._needs(offer)
            if row and sum(each + _GAP for __, each in row) + needed > width:
                yield row
                row = []
            row.append((offer, needed))
        yield from filter(None, [row])

    def _stack(self, column: FRect) -> list[tuple[Offer, FRect]]:
        rows = list(self._rows(column.width))
        found: list[tuple[Offer, FRect]] = []
        for above, row in enumerate(rows, 1 - len(rows)):
            line = FRect(column.x, column.bottom - TARGET + above * (TARGET + _GAP), column.width, TARGET)
            if len(self._offers) == 1:
                line.width = min(line.width, max(500 if row[0][0].primary else 200, row[0][1] + 50))
            offers, widths = zip(*row, strict=True)
            found += zip(offers, spread(line, widths, _GAP), strict=True)
        return found

    def draw(self, canvas: Canvas, blink: bool = False) -> None:
        note, face = self.note, self.face
        if box := self.box:
            canvas.paper(box, note.edge, 24, _RIM)
            if self._shape != "around":
                beside = self._shape == "beside"
                tail = canvas.picture(_tail, canvas.px(_TAIL), note.edge, beside)
                reach = _TAIL / 2 - _RIM - 1
                canvas.put(
                    tail, (box.x - reach, face.centery) if beside else (face.centerx + 30, box.bottom + reach)
                )
        look = note.face, canvas.px(face.width), note.mood, blink and note.mood != "glad", COACH
        canvas.put(canvas.picture(portrait, *look), face.center)
        for words, room, size, type_face, tenths in self._passages:
            ink = canvas.theme.pencil if size == _FOOTER else INK
            canvas.text(words, room, size, ink, type_face, wrap=True, valign="top")
            if tenths is not None:
                draw_dots(canvas, FRect(room.x, room.bottom, DOTS_WIDTH, _DOTS), tenths, _DOT_INK)


def button_for(offer: Offer, box: FRect, kind: type[Button] = Button, size: float = _LABEL) -> Button:
    key = ord(offer.letter.lower()) if len(offer.letter) == 1 else None
    button = kind(box, offer.label, offer.action, offer.name, offer.enabled, key, offer.repeats, size=size)
    button.hint, button.style = offer.letter, "primary" if offer.primary else "plain"
    return button


def _tail(length: int, edge: str, sideways: bool) -> Surface:
    """It covers the bubble's rim where it joins."""
    markup = (
        f'<path d="M2 2L12 27L38 2" fill="{PAPER[1]}" stroke="{edge}" stroke-width="4"/>'
        f'<path d="M3 0L5 5H32L37 0Z" fill="{PAPER[1]}"/>'
    )
    tail = svg.draw(markup, (round(length * 4 / 3), length), (40, 30))
    return pygame.transform.rotate(tail, -90) if sideways else tail
