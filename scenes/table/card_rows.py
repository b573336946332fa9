"""Rows of cards to look at again: the last trick, the widow, or all the hands as dealt."""

from collections.abc import Sequence

from pygame import FRect

from game.core.cards import Card, Cards
from game.core.names import card_name
from game.language import _
from scenes.kit import canvas as layout
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.cardview import Deck
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, HEADING, IVORY
from scenes.table.geometry import CARD_SHAPE, INDEX_SHARE

CardRow = tuple[str, Cards, Sequence[str]]  # a heading, the cards, and a caption for each or none
_HEADING, _CAPTION = 56, 56


class CardsScene(Scene):
    covers = False

    def __init__(
        self, stage: Stage, title: str, deck: Deck, rows: Sequence[CardRow], best: Card | None = None
    ) -> None:
        super().__init__(stage)
        self.title, self.deck, self.rows, self.best = title, deck, rows, best

    def build(self) -> None:
        size = {1: (1300, 620), 2: (1300, 960)}.get(len(self.rows), (1680, 1040))
        self.box = box_at(self.area.center, *size)
        close = box_at((self.box.centerx, self.box.bottom - 66), 360, 80)
        self.button(close, _("Close"), self.back, style="primary")

    @property
    def spoken(self) -> str:
        told = [self.title]
        for heading, cards, captions in self.rows:
            names = captions or [""] * len(cards)
            told += [heading, *(f"{name} {card_name(card)}" for name, card in zip(names, cards, strict=True))]
        return ". ".join(filter(None, told))

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        canvas.sheet(box)
        canvas.text(
            self.title, FRect(box.x + 40, box.y + 16, box.width - 80, 76), HEADING, IVORY, "display", "centre"
        )
        body = FRect(box.x + 40, box.y + 96, box.width - 80, box.height - 226)
        across = 2 if len(self.rows) > 2 else 1
        lines = layout.rows(body, -(-len(self.rows) // across), 10)
        cells = [cell for line in lines for cell in layout.columns(line, across, 40)]
        longest = max(len(row[1]) for row in self.rows)
        for cell, row in zip(cells, self.rows, strict=False):
            self._draw_row(canvas, cell, row, longest)

    def _draw_row(self, canvas: Canvas, cell: FRect, row: CardRow, longest: int) -> None:
        heading, cards, captions = row
        canvas.text(heading, FRect(cell.topleft, (cell.width, _HEADING)), BODY, BRASS, "bold", "centre")
        top, bottom = cell.top + _HEADING * bool(heading), cell.bottom - _CAPTION * bool(captions)
        width = min(204, (bottom - top - 8) / CARD_SHAPE, cell.width / (1 + INDEX_SHARE * (longest - 1)))
        width = min(width, cell.width / len(cards) / 1.12) if captions else width
        step = min(width * 1.14, (cell.width - width) / max(len(cards) - 1, 1))
        for index, card in enumerate(cards):
            x = cell.centerx + (index - (len(cards) - 1) / 2) * step
            self.deck.draw(
                canvas, card, (x, (top + bottom) / 2), width, glow=BRASS if card == self.best else None
            )
            if captions:
                caption = box_at((x, bottom + _CAPTION / 2 - 14), step - 8, _CAPTION)
                canvas.text(
                    captions[index], caption, BODY, BRASS if card == self.best else IVORY, "bold", "centre"
                )
