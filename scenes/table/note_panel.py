"""The coach's paper panel, in the lower left corner of the table."""

from typing import NamedTuple

from pygame import FRect

from scenes.kit.canvas import Canvas
from scenes.kit.text import Face
from scenes.kit.theme import COACH, INK
from scenes.table.geometry import CARD_SHAPE, PILE_CARD, Geometry

_SIDE, _TOP, _GAP, _TITLE = 22, 16, 7, 41
_STEP = 0.05
_SMALL_PRINT, _SMALLEST_PRINT = 0.85, 0.7  # shares of the usual size of type


class Note(NamedTuple):
    """What the coach is saying. Any part may be empty."""

    title: str
    headline: str = ""
    text: str = ""
    footer: str = ""

    @property
    def spoken(self) -> str:
        return " ".join(part if part[-1] in ".?!…" else part + "." for part in self if part)


class _Line(NamedTuple):
    words: str
    size: float
    face: Face
    height: float


def panel_box(canvas: Canvas, table: Geometry, note: Note) -> FRect:
    """The room that the panel takes for this note."""
    return _set(canvas, table, note)[0]


def tab_box(table: Geometry, panel: FRect) -> FRect:
    """The room for a button beside the title."""
    width = 150 + 60 * (table.text_scale - 1)
    return FRect(panel.right - 9 - width, panel.top + 9, width, 52)


def draw_panel(canvas: Canvas, table: Geometry, note: Note, edge: str = COACH, tab: bool = False) -> FRect:
    """The panel grows upward as its text needs. Only at the seat above it does the type get smaller."""
    box, lines = _set(canvas, table, note)
    canvas.paper(box, edge, 18, 3)
    y = box.y + _TOP
    for line, ink in zip(lines, (INK, INK, INK, canvas.theme.pencil), strict=True):
        if line is lines[-1]:
            y = box.bottom - _TOP - line.height
        if line.words:
            room = FRect(box.x + _SIDE, y, box.width - 2 * _SIDE, line.height)
            beside_tab = tab and line is lines[0]
            if beside_tab:
                room.width = tab_box(table, box).left - room.left - 10
            canvas.text(line.words, room, line.size, ink, line.face, wrap=not beside_tab, valign="top")
            y += line.height + _GAP
    return box


def _set(canvas: Canvas, table: Geometry, note: Note) -> tuple[FRect, list[_Line]]:
    box, west = table.coach_box, (table.me + 1) % table.players
    below_pile = box.bottom - table.pile(west)[1] - PILE_CARD * CARD_SHAPE / 2 - 8
    below_plate = box.bottom - table.plate(west).bottom - 12
    scale = canvas.theme.text_scale
    while True:
        lines = _lines(canvas, note, box.width - 2 * _SIDE, scale)
        height = 2 * _TOP - _GAP + sum(line.height + _GAP for line in lines if line.words)
        # Sooner than set small print, or deny the player their large type, it lies over West's tricks.
        room = below_plate if canvas.theme.text_scale > 1 or scale < _SMALL_PRINT else below_pile
        if height <= room or scale <= _SMALLEST_PRINT:
            height = max(height, box.height)
            return FRect(box.x, box.bottom - height, box.width, height), lines
        scale -= _STEP


def _lines(canvas: Canvas, note: Note, width: float, scale: float) -> list[_Line]:
    styles: tuple[tuple[float, Face], ...] = ((30, "display"), (27, "bold"), (26, "regular"), (23, "regular"))
    lines = []
    for words, (usual, face) in zip(note, styles, strict=True):
        size = usual * scale / canvas.theme.text_scale
        lines.append(
            _Line(words, size, face, canvas.measure(words, width, size, face)[1] + 1 if words else 0)
        )
    return [lines[0]._replace(height=max(lines[0].height, _TITLE)), *lines[1:]]
