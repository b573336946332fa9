"""The sheet of paper that a review's note is written on. It keeps its size, and a long note has pages."""

from typing import NamedTuple

from pygame import FRect

from game.coach.grades import Grade
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.theme import BRASS_DARK, INK, IVORY, SMALL
from scenes.table.notes.grade_marks import draw_mark

_HEADLINE, _CHOICE, _TEXT, _FOOTER = 32, SMALL, SMALL + 1, SMALL - 2
_MARK, _GAP, _DIAL, _FACE = 46, 4, 70, 124


class ReviewNote(NamedTuple):
    headline: str
    text: str = ""
    footer: str = ""
    choices: tuple[tuple[Grade | None, str], ...] = ()  # the player's own, then any better one
    edge: str = BRASS_DARK
    tag: str = ""  # beside the headline
    face: str = ""  # the regular who is explaining
    aside: bool = False  # the footer is not worth a second page

    @property
    def spoken(self) -> str:
        parts = filter(
            None, (*(words for __, words in self.choices), self.headline, self.text, self.tag, self.footer)
        )
        return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts)


class _Passage(NamedTuple):
    words: str
    box: FRect
    size: float
    face: Face
    grade: Grade | None  # its mark stands before it


class NotePaper:
    def __init__(self, canvas: Canvas, box: FRect, note: ReviewNote) -> None:
        self.canvas, self.box, self.note = canvas, box, note
        self.inner = box.inflate(-48, -24)
        self.face = self.inner.move_to(size=(_FACE, _FACE) if note.face else (0, 0))
        self.tag = FRect(0, self.inner.y + 3, canvas.width(note.tag, _FOOTER) + 30, canvas.line(_FOOTER) + 6)
        self.tag.right = self.inner.right
        self._tagged = (
            canvas.width(note.headline, _HEADLINE, "display") + self.tag.width + 12 < self.inner.width
        )
        self._lay_out(self.inner.bottom)
        if len(self.pages) > 1 and note.aside:
            self.note = note._replace(footer="")
            self._lay_out(self.inner.bottom)
        if len(self.pages) > 1:
            self.note = note
            self._lay_out(self.inner.bottom - _DIAL)

    def dial(self, width: float) -> FRect:
        return FRect(self.box.right - 14 - width, self.box.bottom - 8 - _DIAL, width, _DIAL - 4)

    @property
    def _wide(self) -> bool:
        """A face then has a column to itself."""
        return self.box.width > 2 * self.box.height

    def _lay_out(self, bottom: float) -> None:
        note, canvas, inner = self.note, self.canvas, self.inner
        self.pages: list[list[_Passage]] = [[]]
        self._top, self._bottom = inner.top, bottom
        self._add(note.headline, _HEADLINE, "display")
        widths = [canvas.width(words, _CHOICE, "bold") + _MARK + 30 for __, words in note.choices]
        indent = 0.0
        for (grade, words), width in zip(note.choices, widths, strict=True):
            if indent and sum(widths) - 30 <= inner.width:  # the two fit on one line
                self._top = self.pages[-1][-1].box.top
            else:
                indent = 0
            self._add(words, _CHOICE, "bold", indent + _MARK * (grade is not None), grade)
            indent += width
        if not self._wide and len(self.pages) == 1:
            self._top = max(self._top, self.face.bottom + _GAP)
        self._add(note.text, _TEXT)
        self._add(f"{note.tag}. {note.footer}" if note.tag and not self._tagged else note.footer, _FOOTER)

    def _add(
        self, words: str, size: float, face: Face = "regular", indent: float = 0, grade: Grade | None = None
    ) -> None:
        canvas, given = self.canvas, indent
        while words:
            beside_face = self.note.face and (
                self._wide or (len(self.pages) == 1 and self._top < self.face.bottom)
            )
            indent = given + (_FACE + 18 if beside_face else 0)
            width = self.inner.width - indent
            part, room = words.strip(), self._bottom - self._top
            if face == "regular" and room >= 2 * canvas.line(size):
                part = canvas.pages(words, width, room, size)[0]
            height = canvas.measure(part, width, size, face)[1]
            if height <= room + canvas.line(size) / 4 or not self.pages[-1]:
                box = FRect(self.inner.x + indent, self._top, width, height)
                self.pages[-1].append(_Passage(part, box, size, face, grade))
                self._top, words = box.bottom + _GAP, words.strip().removeprefix(part).strip()
            if words:
                self.pages.append([])
                self._top = self.inner.top

    def draw(self, canvas: Canvas, page: int) -> None:
        canvas.paper(self.box, self.note.edge, 20, 4)
        if self.note.face and (page == 0 or self._wide):
            canvas.put(canvas.picture(portrait, self.note.face, canvas.px(_FACE)), self.face.center)
        if self.note.tag and self._tagged and page == 0:
            canvas.panel(self.tag, INK, radius=99)
            canvas.text(self.note.tag, self.tag, _FOOTER, IVORY, align="centre")
        for words, box, size, face, grade in self.pages[page]:
            if grade is not None:
                draw_mark(canvas, grade, (box.x - _MARK + 18, box.y + canvas.line(size) / 2), 36)
            ink = canvas.theme.pencil if size == _FOOTER else INK
            canvas.text(words, box, size, ink, face, wrap=True, valign="top")
