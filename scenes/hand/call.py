"""Calling a card, whose holder becomes the bidder's secret partner."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.core.actions import Action, Call
from game.core.cards import Card, Colour, Suit
from game.core.legal import callable_cards
from game.core.names import card_label, card_name
from game.language import _
from scenes.art import shapes
from scenes.kit.canvas import Canvas, box_at, columns, rows
from scenes.kit.controls import Control
from scenes.kit.theme import BRASS, IVORY
from scenes.table.furniture.trump_buttons import BADGES, BadgeButton, add_trump_buttons
from scenes.table.geometry import BidderSheet
from scenes.table.table_scene import TableScene


class CallScene(TableScene):
    name = "call"
    card: Card | None = None
    colour: Suit = Colour.RED  # whose cards are on offer

    @property
    def _parts(self) -> BidderSheet:
        return self.table.geometry.bidder_sheet(no_trump=False)

    @property
    def sheet(self) -> FRect | None:
        return self._parts.box if self.table.my_turn else None

    @property
    def prompt(self) -> str:
        return _("Call a card to find your partner")

    def _cards_of(self, colour: Suit) -> list[Card]:
        """Strongest first. At no trump, the Rook is offered with every colour."""
        ranking = self.view.ranking
        cards = (
            card
            for card in self.view.rules.deck
            if ranking.suit[card] is colour or ranking.suit[card] not in tuple(Colour)
        )
        return sorted(cards, key=ranking.power.__getitem__, reverse=True)

    def _is_mine(self, card: Card) -> bool:
        return card in self.view.hand or card in self.view.discard

    def _choose_colour(self, colour: Suit) -> None:
        self.colour = colour
        self._choose(self._likeliest(colour))

    def _likeliest(self, colour: Suit) -> Card:
        """The best card of a colour that the bidder lacks."""
        return min(self._cards_of(colour), key=self._is_mine)

    def _choose(self, card: Card) -> None:
        self.card = card
        self.rebuild()

    def suggest(self, actions: tuple[Action, ...]) -> None:
        assert isinstance(actions[0], Call)
        self.focus_name = "confirm"
        self._choose(actions[0].card)

    @property
    def pointed_move(self) -> tuple[Action, ...]:
        card = self.card if self.pointed_name == "confirm" else self.pointed_name
        return (Call(card),) if isinstance(card, Card) else ()

    def build_decision(self) -> None:
        parts, view = self._parts, self.view
        card = self.card = self.card or self._likeliest(
            view.ranking.trump if view.trump in tuple(Colour) else self.colour
        )
        if isinstance(suit := view.ranking.suit[card], Colour):
            self.colour = suit
        suits = parts.suits.move_to(height=min(parts.suits.height, 83))
        add_trump_buttons(self, suits, tuple(Colour), self.colour, self._choose_colour)
        grid = FRect(suits.x, suits.bottom + 10, suits.width, self._note_box.top - suits.bottom - 10)
        cells = [cell for line in rows(grid, 2, 6) for cell in columns(line, 8, 6)]
        allowed = callable_cards(view, view.hand)
        for option, cell in zip(self._cards_of(self.colour), cells, strict=False):
            special = option in view.rules.specials
            label = card_label(option) if special else str(option.rank)
            button = BadgeButton(
                cell, label, partial(self._choose, option), option, option in allowed, size=26
            )
            button.style, button.crowded = "chosen" if option == card else "plain", special
            if special:
                button.icon = BADGES[Colour.RED] if option.colour else shapes.castle
            self.add(button)
        label, confirm = (
            _("Call {card}").format(card=card_name(card)),
            partial(self.table.propose, Call(card)),
        )
        box = box_at(parts.foot.center, self.table.geometry.by_text(520, 640), 72).move_to(
            bottom=parts.foot.bottom
        )
        self.button(box, label, confirm, name="confirm", style="primary", enabled=card in allowed)

    @property
    def _note_box(self) -> FRect:
        foot, height = self._parts.foot, self.table.geometry.by_text(64, 88)
        return FRect(foot.x, foot.bottom - 76 - height, foot.width, height)

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "confirm" if self.table.my_turn else super().first_focus(usable)

    def draw_under(self, canvas: Canvas) -> None:
        if not (self.table.my_turn and self.card):
            return
        parts = self._parts
        canvas.sheet(parts.box, canvas.theme.edge)
        prompt = canvas.wording(parts.prompt.width, 31, "display", self.prompt, _("Call a card"))
        canvas.text(prompt, parts.prompt, 31, IVORY, "display", "centre")
        if not self.view.rules.call_own:
            note = _("Whoever holds it is your partner. You may not call a card of your own.")
        elif self._is_mine(self.card):
            note = _("That card is your own, so you would play alone.")
        else:
            note = _("Whoever holds it is your partner, in secret until it is played.")
        canvas.text(note, self._note_box, 22, BRASS, align="centre", wrap=True)
