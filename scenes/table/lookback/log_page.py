"""Look back: a deal as a grid, with a row for each seat and a column for each round of bids or trick."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import FRect

from game.core.actions import Bid, Hold, Pass
from game.core.cards import Card, Cards
from game.core.names import card_name, trump_title
from game.core.state import Trick
from game.core.view import View
from game.language import _, pgettext
from game.words.narration import listed, sentence
from game.words.readout import bid_so_far
from scenes.art import shapes
from scenes.kit.canvas import Canvas, Point, box_at, rows
from scenes.kit.controls import Control, OptionPicker, chevron, picker_width
from scenes.kit.page import Page
from scenes.kit.theme import BRASS, BRASS_DARK, INK, IVORY
from scenes.stage import Stage
from scenes.table.furniture.score_pad import bid_figure
from scenes.table.furniture.seats import draw_still_face
from scenes.table.geometry import CARD_SHAPE
from scenes.table.table import Table

_SIZE, _GAP = 23, 24


class _Column(NamedTuple):
    heading: str
    calls: dict[int, str] | None = None  # a round of the auction
    cards: Cards = ()  # the widow or the discard
    trick: Trick | None = None


class LogScene(Page):
    """It holds only what this seat was shown, and replays only the deal that is open."""

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        self.table, self.deals = table, table.session.deal_count
        self._open(self.deals - 1)

    def _open(self, deal: int) -> None:
        self.deal, self.story = deal, self.table.session.story(deal)
        self.view = self.story[-1][1] if self.story else self.table.view
        self.columns = _columns(self.view)
        self.pager.page = len(self.columns)  # the latest trick is on the last page

    def _turn_deal(self, by: int) -> None:
        self._open((self.deal + by) % self.deals)
        self.rebuild()
        self.stage.announced = None

    @property
    def title(self) -> str:
        return _("Look back")

    @property
    def spoken(self) -> str:
        """The last trick first, since that is what is most often wanted, and then the whole deal."""
        view, names, told = self.view, self.table.names, [f"{self.title}."]
        for trick in view.tricks[-1:]:
            plays = (
                f"{names[seat]}: {card_name(card)}."
                for seat, card in zip(trick.seats, trick.cards, strict=True)
            )
            told += [_("The last trick") + ".", *plays]
        told += [f"{each.heading}: {listed(each.cards)}." for each in self.columns if each.cards]
        return " ".join((*told, *(sentence(*each, names, not self.table.has_human) for each in self.story)))

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "back"

    def build_page(self) -> None:
        canvas = self.stage.canvas
        if self.deals > 1:
            value = _("Deal {number} of {count}").format(number=self.deal + 1, count=self.deals)
            width = max(440, picker_width(canvas, [value], 27))
            box = FRect(self.header.right - width, self.header.y + 16, width, 80)
            later, earlier = (lambda: self._turn_deal(1)), (lambda: self._turn_deal(-1))
            self.add(OptionPicker(box, "", later, "deal", size=27, value=value, back=earlier))
        line = canvas.line(_SIZE) + 10
        self.sheet = FRect(
            self.body.x, self.body.y + line - 14, self.body.width, self.body.height - line + 24
        )
        self.grid = self.sheet.inflate(-28, -2 * line - 8)
        self.names_width = canvas.grown(140)
        room, tallest = self.grid.width - self.names_width, self.grid.height / self.view.rules.players - 16
        for width in (128, 116, 104, 94, 86, 80):
            self.card_width = min(width, tallest / CARD_SHAPE)
            pages = self._paged(room)
            if len(pages) == 1:
                break
        self.shown = pages[self.pager.build(self.dial, len(pages))]

    def _width(self, column: _Column) -> float:
        canvas = self.stage.canvas
        if column.calls is not None:
            return (
                max(canvas.width(each, _SIZE, "bold") for each in (column.heading, *column.calls.values()))
                + 22
            )
        return (
            max(
                self.card_width * (1 + 0.45 * (self._stacks(column) - 1)),
                canvas.width(column.heading, _SIZE, "bold"),
            )
            + _GAP
        )

    def _stacks(self, column: _Column) -> int:
        """A large widow needs more than one."""
        return -(-len(column.cards) // int((self.grid.height / self.card_width - CARD_SHAPE) / 0.6 + 1)) or 1

    def _paged(self, room: float) -> list[list[_Column]]:
        """Filled from the end, so that the latest tricks stand together."""
        pages: list[list[_Column]] = [[]]
        for column in reversed(self.columns):
            if pages[0] and sum(map(self._width, (column, *pages[0]))) > room:
                pages.insert(0, [])
            pages[0].insert(0, column)
        return pages

    def draw_page(self, canvas: Canvas) -> None:
        view, names = self.view, self.table.names
        line = FRect(self.body.x, self.sheet.y - canvas.line(_SIZE) - 10, self.body.width, canvas.line(_SIZE))
        parts = [bid_so_far(view, names), *([trump_title(view.trump)] if view.trump else [])]
        parts += [_("The called card is {card}.").format(card=card_name(view.called))] if view.called else []
        if view.trump:
            canvas.put(canvas.picture(shapes.badge, view.trump, canvas.px(40)), (line.x + 22, line.centery))
        canvas.text("  ·  ".join(parts), line.move(54 * bool(view.trump), 0), _SIZE, IVORY)
        canvas.panel(self.sheet, radius=22)
        order = [*view.rules.seats[view.seat :], *view.rules.seats[: view.seat]]
        lanes = dict(zip(order, rows(self.grid, len(order)), strict=True))
        for seat, lane in lanes.items():
            canvas.rule(FRect(lane.x, lane.y, lane.width, 1), canvas.theme.edge)
            label = FRect(lane.x, 0, self.names_width - 10, canvas.line(_SIZE))
            size = min(84, lane.height - label.height - 6)
            label.top = lane.centery + (size - label.height) / 2
            draw_still_face(canvas, self.table.regulars[seat], (label.centerx, label.top - size / 2), size)
            canvas.text(names[seat], label, _SIZE, IVORY, "bold", "centre", elide=True)
        x = self.grid.x + self.names_width
        for column in self.shown:
            box = FRect(x, self.grid.y, self._width(column), self.grid.height)
            self._draw_column(canvas, column, box, {seat: lane.clip(box) for seat, lane in lanes.items()})
            x = box.right

    def _draw_column(self, canvas: Canvas, column: _Column, box: FRect, cells: dict[int, FRect]) -> None:
        view, line, width = self.view, canvas.line(_SIZE), self.card_width
        canvas.text(
            column.heading, FRect(box.x, box.y - line - 4, box.width, line), _SIZE, BRASS, "bold", "centre"
        )
        for seat, words in (column.calls or {}).items():
            won = seat == view.bidder and words == bid_figure(view.bid)
            if won:
                canvas.panel(
                    box_at(cells[seat].center, canvas.width(words, _SIZE, "bold") + 20, line + 8),
                    BRASS,
                    radius=99,
                )
            canvas.text(
                words,
                cells[seat],
                _SIZE,
                INK if won else IVORY if words.isdigit() else canvas.theme.muted,
                "bold" if won else "regular",
                "centre",
            )
        down = -(-len(column.cards) // self._stacks(column))
        for index, card in enumerate(column.cards):
            step = min(width * 1.5, (box.height - 12 - width * CARD_SHAPE) / max(down - 1, 1))
            x = box.centerx + 0.45 * width * (index // down - (self._stacks(column) - 1) / 2)
            covered = self._stacks(column) > 1 or (step < width * CARD_SHAPE and index < down - 1)
            self._draw_card(
                canvas, card, (x, box.y + 8 + width * CARD_SHAPE / 2 + index % down * step), covered=covered
            )
        if trick := column.trick:
            canvas.panel(
                box_at(cells[trick.winner].center, width + 16, width * CARD_SHAPE + 16), BRASS_DARK, radius=14
            )
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                self._draw_card(canvas, card, cells[seat].center)
            led = cells[trick.seats[0]]
            canvas.put(
                canvas.picture(chevron, canvas.px(24), 1, IVORY), (led.centerx - width / 2 - 7, led.centery)
            )
            if points := view.rules.count(trick.cards) + view.rules.trick_points * (trick in view.tricks):
                canvas.text(
                    f"+{points}",
                    FRect(box.x, box.bottom + 2, box.width, line),
                    _SIZE,
                    BRASS,
                    "bold",
                    "centre",
                )

    def _draw_card(self, canvas: Canvas, card: Card, centre: Point, covered: bool = False) -> None:
        self.table.deck.draw(canvas, card, centre, self.card_width, covered=covered)


def _columns(view: View) -> list[_Column]:
    rounds: list[dict[int, str]] = []
    for seat, action in view.turns:
        if isinstance(action, Bid | Pass | Hold):
            if not rounds or seat in rounds[-1]:
                rounds.append({})
            said = _("Hold") if isinstance(action, Hold) else pgettext("said in the auction", "Pass")
            rounds[-1][seat] = bid_figure(action.amount) if isinstance(action, Bid) else said
    found = [_Column("" if index else _("Bids"), calls) for index, calls in enumerate(rounds)]
    scored = len(view.tricks) == view.rules.hand_size and view.results
    widow, discard = (
        (view.results[-1].deal.widow, view.results[-1].discard) if scored else (view.widow, view.discard)
    )
    found += [
        _Column(heading, cards=cards)
        for heading, cards in ((_("Widow"), widow), (_("Discard"), discard))
        if cards
    ]
    tricks = [trick for trick in (*view.tricks, view.trick) if trick.cards]
    return found + [_Column(str(number), trick=trick) for number, trick in enumerate(tricks, 1)]
