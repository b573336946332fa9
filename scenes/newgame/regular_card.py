"""A regular on a card that can be chosen: face, name, level, temperament and the player's record."""

from dataclasses import dataclass

from pygame import FRect

from game.ai.levels import level_of
from game.core.names import level_name
from game.language import _, ngettext
from game.live.lineup import regular_of
from game.stats.figures import Ratio
from game.words.cast import temperament_words
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button
from scenes.kit.text import Align
from scenes.kit.theme import BRASS, CLARET, SMALL

_MARGIN = 16
_LEAST_FACE, _LARGEST_FACE = 130, 340


@dataclass
class RegularCard(Button):
    """Its label is the name, and its hint stands above the face. A low card has the face beside the name."""

    player: str = ""
    record: str = ""
    room: float = 0  # for the words under the level, so that neighbours line up

    @property
    def details(self) -> str:
        return temperament_words(regular_of(self.player))

    @property
    def spoken(self) -> str:
        name = _("{label}, chosen").format(label=self.label) if self.style == "chosen" else self.label
        return ". ".join(
            filter(None, (self.hint, name, level_name(level_of(self.player)), self.details, self.record))
        )

    def room_needed(self, canvas: Canvas) -> float:
        width = self.box.width - 2 * _MARGIN
        return sum(canvas.measure(words or " ", width, SMALL)[1] for words in (self.details, self.record)) + 8

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, second = self._draw_plate(canvas, focused)
        accent, inner = (
            CLARET if self.style == "chosen" else BRASS,
            self.box.inflate(-2 * _MARGIN, -2 * _MARGIN),
        )
        top = inner.y + (canvas.line(SMALL) + 10 if self.hint else 0)
        canvas.text(self.hint, inner, SMALL, second, align="centre", valign="top")
        below = FRect(inner.x, inner.bottom - self.room, inner.width, self.room)
        title = FRect(inner.x, 0, inner.width, canvas.line(self.size) + canvas.line(SMALL))
        height = below.y - top - 8
        align: Align = "centre"
        if height - title.height >= _LEAST_FACE:
            face = min(height - title.height, inner.width, _LARGEST_FACE)
            centre = inner.centerx, top + (height - title.height) / 2
            title.bottom = top + height + 4
        else:
            face, align = min(height, inner.width * 0.34), "left"
            centre = inner.x + face / 2, top + height / 2
            title.update(
                inner.x + face + 10, centre[1] - title.height / 2, inner.width - face - 4, title.height
            )
        mood = "glad" if self.lit else "calm"
        canvas.put(canvas.picture(portrait, regular_of(self.player), canvas.px(face), mood), centre)
        canvas.text(self.label, title, self.size, ink, "display", align, valign="top", elide=self.typed)
        level = FRect(title.x, title.bottom - canvas.line(SMALL), title.width, canvas.line(SMALL))
        canvas.text(level_name(level_of(self.player)), level, SMALL, accent, "bold", align)
        even = below.move_to(width=min(below.width, canvas.measure(self.details, below.width, SMALL)[0] + 4))
        even.centerx = below.centerx if align == "centre" else even.centerx
        canvas.text(self.details, even, SMALL, ink, align=align, wrap=True, valign="top")
        last = canvas.measure(self.record or " ", below.width, SMALL)[1]
        canvas.text(
            self.record,
            below.move_to(height=last).move_to(bottom=below.bottom),
            SMALL,
            second,
            align=align,
            wrap=True,
        )


def line_up(canvas: Canvas, cards: list[RegularCard]) -> None:
    room = max(card.room_needed(canvas) for card in cards)
    for card in cards:
        card.room = room


def record_words(won: Ratio | None) -> str:
    """Nothing while the games are being read."""
    if won is None:
        return ""
    if not won.whole:
        return _("No games yet")
    words = ngettext("You won {won} of {n}", "You won {won} of {n}", won.whole)
    return words.format(won=round(won.part), n=won.whole)
