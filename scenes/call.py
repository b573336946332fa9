"""Calling a card, whose holder becomes the bidder's secret partner."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.core.actions import Action, Call
from game.core.cards import Card, Colour, Suit
from game.core.names import card_name
from game.language import _
from scenes.kit.canvas import Canvas, box_at, columns, rows
from scenes.kit.controls import Control
from scenes.kit.theme import BRASS, IVORY, LARGE
from scenes.table.colour_buttons import add_colour_buttons
from scenes.table.table_scene import TableScene


class CallScene(TableScene):
    name = "call"
    covers_my_plate = True
    card: Card | None = None

    @property
    def box(self) -> FRect:
        return self.table.geometry.bidder_box

    @property
    def prompt(self) -> str:
        return _("Call a card to find your partner")

    def _cards_of(self, colour: Suit) -> list[Card]:
        """Strongest first."""
        ranking = self.view.ranking
        cards = (card for card in self.view.rules.deck if ranking.suit[card] is colour)
        return sorted(cards, key=ranking.power.__getitem__, reverse=True)

    def _is_mine(self, card: Card) -> bool:
        return card in self.view.hand or card in self.view.discard

    def _choose_colour(self, colour: Colour) -> None:
        self._choose(min(self._cards_of(colour), key=self._is_mine))

    def _choose(self, card: Card) -> None:
        self.card = card
        self.rebuild()

    def suggest(self, actions: tuple[Action, ...]) -> None:
        assert isinstance(actions[0], Call)
        self.focus_name = "confirm"
        self._choose(actions[0].card)

    def build_decision(self) -> None:
        box, ranking = self.box, self.view.ranking
        card = self.card = self.card or min(self._cards_of(ranking.trump), key=self._is_mine)
        row = FRect(box.x + 24, box.y + 76, box.width - 48, 76)
        add_colour_buttons(self, row, ranking.suit[card], self._choose_colour)
        cells = [
            cell
            for line in rows(FRect(row.x, row.bottom + 24, row.width, 166), 2, 16)
            for cell in columns(line, 8, 14)
        ]
        for option, cell in zip(self._cards_of(ranking.suit[card]), cells, strict=False):
            special = option in self.view.rules.specials
            label = (_("Red 1") if option.colour else _("Rook")) if special else str(option.rank)
            style = "chosen" if option == card else "plain"
            self.button(
                cell,
                label,
                partial(self._choose, option),
                name=option,
                style=style,
                size=24 if special else LARGE,
            )
        label = _("Call {card}").format(card=card_name(card))
        confirm = partial(self.table.propose, Call(card))
        self.button(
            box_at((box.centerx, box.bottom - 60), 520, 76),
            label,
            confirm,
            name="confirm",
            style="primary",
            size=LARGE,
        )

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "confirm" if self.table.my_turn else super().first_focus(usable)

    def draw_under(self, canvas: Canvas) -> None:
        if not (self.table.my_turn and self.card):
            return
        box = self.box
        canvas.sheet(box, canvas.theme.edge)
        title = FRect(box.x + 24, box.y + 10, box.width - 48, 60)
        canvas.text(self.prompt, title, LARGE, IVORY, "display", "centre")
        if self._is_mine(self.card):
            note = _("That card is your own, so you would play alone.")
        else:
            note = _("Whoever holds it is your partner, in secret until it is played.")
        canvas.text(note, FRect(box.x + 24, box.bottom - 154, box.width - 48, 50), 24, BRASS, align="centre")
