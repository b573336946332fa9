"""All that the player would have seen before a puzzle: the auction, the widow and every trick."""

from pygame import FRect

from game.core.actions import Bid, Pass
from game.core.cards import Card, Cards
from game.core.names import bid_name, card_label
from game.core.view import View
from game.language import _, pgettext
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.cardview import Deck
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, IVORY, SMALL
from scenes.table.geometry import CARD_SHAPE

_HEADING, _CAPTION, _GLOW = 44, 36, 12
_Group = tuple[str, Cards, list[str], Card | None]  # a heading, cards, who played each, and the winner


class StoryPage(Page):
    def __init__(self, stage: Stage, view: View, names: tuple[str, ...], deck: Deck) -> None:
        super().__init__(stage)
        self.deck = deck
        self.auction = _auction(view, names)
        seen = ((_("Widow"), view.widow), (_("Discard"), view.discard))
        self.groups: list[_Group] = [(heading, cards, [], None) for heading, cards in seen if cards]
        for number, trick in enumerate(view.tricks, 1):
            heading = _("Trick {number}").format(number=number)
            self.groups.append((heading, trick.cards, [names[seat] for seat in trick.seats], trick.best))

    @property
    def title(self) -> str:
        return _("The hand so far")

    @property
    def spoken(self) -> str:
        parts = [self.title, self.auction]
        for heading, cards, players, __ in self.groups:
            labels = [f"{who} {card_label(card)}" for who, card in zip(players, cards, strict=False)]
            parts.append(f"{heading}: {', '.join(labels or map(card_label, cards))}")
        return ". ".join(parts)

    def draw_page(self, canvas: Canvas) -> None:
        body = self.body
        top = FRect(body.x, body.y - 16, body.width, 104)
        canvas.panel(top)
        canvas.text(self.auction, top.inflate(-48, -12), BODY - 2, IVORY, wrap=True)
        across = 3 if len(self.groups) <= 9 else 4
        room = FRect(body.x, top.bottom + 16, body.width, body.bottom - top.bottom - 6)
        lines = rows(room, max(2, -(-len(self.groups) // across)), 14)
        cells = [cell for line in lines for cell in columns(line, across, 14)]
        for cell, group in zip(cells, self.groups, strict=False):
            self._draw_group(canvas, cell, group)

    def _draw_group(self, canvas: Canvas, cell: FRect, group: _Group) -> None:
        heading, cards, players, best = group
        canvas.panel(cell)
        inner = cell.inflate(-16, -8)
        canvas.text(heading, FRect(inner.topleft, (inner.width, _HEADING)), SMALL, BRASS, "bold", "centre")
        row = FRect(inner.x, inner.y + _HEADING, inner.width, inner.height - _HEADING - _GLOW - _CAPTION)
        for index, (card, box) in enumerate(zip(cards, columns(row, len(cards), 4), strict=True)):
            width, won = min(box.width - 4, box.height / CARD_SHAPE), card == best
            self.deck.draw(canvas, card, box.center, width, glow=BRASS if won else None)
            if players:
                caption = FRect(box.x, box.centery + width * CARD_SHAPE / 2 + _GLOW, box.width, _CAPTION)
                colour = BRASS if won else canvas.theme.muted
                canvas.text(players[index], caption, 22, colour, "bold" if won else "regular", "centre")


def _auction(view: View, names: tuple[str, ...]) -> str:
    passed = pgettext("said in the auction", "Pass")
    calls = [
        f"{names[seat]}: {bid_name(action.amount) if isinstance(action, Bid) else passed}"
        for seat, action in view.turns
        if isinstance(action, Bid | Pass)
    ]
    return "  ·  ".join(calls) or _("Nobody has spoken yet.")
