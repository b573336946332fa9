"""The card tracker: what a careful player would remember. It is made from the player's view alone."""

import pygame
from pygame import FRect

from game.core.cards import Card, Colour
from game.core.counting import Count, by_suit
from game.core.names import colour_name
from game.core.view import View
from game.language import _, ngettext, pgettext
from game.words.narration import listed
from scenes.art import shapes
from scenes.kit.canvas import Canvas, box_at, rows
from scenes.kit.theme import BRASS, INK, IVORY
from scenes.table.geometry import FACE, Geometry
from scenes.table.notes.strokes import out_of

_VOID = 38
_TITLED = 170  # a lower box has room for the cards alone


class Tracker:
    def __init__(self, view: View) -> None:
        self.view = view
        count = Count(view)
        self.out = {card for cards in count.out.values() for card in cards}
        self.trumps_out = len(count.out[count.trump])
        self.voids = {seat: gone for seat, gone in enumerate(count.voids) if gone and seat != view.seat}
        suits = by_suit(view, view.rules.deck)
        self._suits = sorted(
            ((suit, cards) for suit, cards in suits.items() if cards),
            key=lambda suit: suit[0] is not count.trump,
        )

    @property
    def headline(self) -> str:
        if not self.trumps_out:
            return _("No trump is still out.")
        words = ngettext("{n} trump is still out.", "{n} trumps are still out.", self.trumps_out)
        return words.format(n=self.trumps_out)

    @property
    def spoken(self) -> str:
        out = tuple(card for __, cards in self._suits for card in cards if card in self.out)
        return (
            f"{self.headline} " + _("Still out: {cards}.").format(cards=listed(out)) if out else self.headline
        )

    def void_sentences(self, names: tuple[str, ...]) -> list[str]:
        """One for each colour that somebody has failed to follow."""
        sentences = []
        for colour in Colour:
            if seats := [names[seat] for seat, gone in self.voids.items() if colour in gone]:
                words = _("Out of {colour}: {names}.")
                sentences.append(words.format(colour=colour_name(colour), names=", ".join(seats)))
        return sentences

    def draw(self, canvas: Canvas, box: FRect, size: float | None = None) -> None:
        """A row for each colour, trump first. A card gone is struck out, and one in the hand is on white."""
        canvas.panel(box)
        inner = box.inflate(-box.width / 22, -box.height / 14)
        titled = box.height >= _TITLED
        lines = rows(inner, len(self._suits) + titled)
        if titled:
            canvas.text(self.headline, lines.pop(0).inflate(-8, 0), size or box.height / 8, BRASS, "bold")
        side = min(lines[0].height - 3, inner.width / 14)
        unit = (inner.width - side - 6) / max(sum(map(_breadth, cards)) for __, cards in self._suits)
        size = size or min(unit * 1.2, lines[0].height * 0.82) / canvas.theme.text_scale
        rook_last = self._suits[0][1][-1].colour is None  # the ranks line up on the side away from it
        for (colour, cards), line in zip(self._suits, lines, strict=True):
            canvas.put(
                canvas.picture(shapes.badge, colour, canvas.px(side)), (line.x + side / 2, line.centery)
            )
            x = line.x + side + 6 if rook_last else line.right - unit * sum(map(_breadth, cards))
            for card in cards:
                cell = FRect(x, line.y, unit * _breadth(card), line.height)
                self._draw_card(canvas, card, cell, size)
                x = cell.right

    def draw_voids(self, canvas: Canvas, table: Geometry) -> None:
        for seat, colours in self.voids.items():
            x, y = table.face(seat)
            for index, colour in enumerate(each for each in colours if isinstance(each, Colour)):
                right, down = pygame.Vector2(0, -FACE / 2 - 4).rotate(32 * index - 104)
                out_of(canvas, 1, colour, (x + right, y + down), _VOID)

    def _draw_card(self, canvas: Canvas, card: Card, cell: FRect, size: float) -> None:
        label = str(card.rank) if card.colour else pgettext("the Rook, in one letter", "R")
        mine = card in self.view.hand
        if mine:
            canvas.panel(cell.inflate(-1, -3), IVORY, radius=6)
        ink = INK if mine else IVORY if card in self.out else canvas.theme.faint
        canvas.text(label, cell, size, ink, "bold" if card in self.out else "regular", "centre")
        if not (mine or card in self.out):
            canvas.rule(box_at(cell.center, cell.width - 6, cell.height / 16), canvas.theme.faint)


def _breadth(card: Card) -> float:
    """Two digits get more room than one, so that a long row can keep large type."""
    return 1.55 if card.colour and card.rank > 9 else 1
