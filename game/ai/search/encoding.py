"""Between the engine's values and the integers of the compiled search."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from game.ai.native.bits import BID, CALL, CALLED, DISCARD, FIXED, HOLD, LOW, PASS, REDEAL, SOLO, TRUMP
from game.ai.native.bitstate import BitRules, BitState
from game.core.actions import MOON, Action, Bid, Call, Discard, Hold, Pass, Play, Redeal, Trump
from game.core.cards import RED_ONE, ROOK, SUITS, Card, Cards, Colour, card_of
from game.core.rules import BID_STEP, Rules
from game.core.state import Public, State

_WORDS: dict[int, Action] = {PASS: Pass(), HOLD: Hold(), REDEAL: Redeal()}


class Encoding:
    """A card's number depends on what is trump, which is its index in `SUITS`, or 0 until it is named."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # Yellow never loses a card to the red 1 rule, so as trump it shows every place of a lane.
        ranking = rules.rankings[Colour.YELLOW]
        ladder = sorted(
            (c for c in rules.deck if ranking.suit[c] is Colour.YELLOW), key=ranking.power.__getitem__
        )
        self._roving = {card: ladder.index(card) for card in rules.specials}
        usual = {
            card: 16 * SUITS.index(card.colour) + ladder.index(card_of(Colour.YELLOW, card.rank))
            for card in rules.deck
            if card.colour and card not in rules.specials
        } | self._roving
        self.setup = self._setup(usual)
        self._numbers = [
            {card: self.setup.moved(1 << number, 0, trump).bit_length() - 1 for card, number in usual.items()}
            for trump in range(len(rules.trump_choices))
        ]
        self._cards = [{number: card for card, number in numbers.items()} for numbers in self._numbers]
        if len(rules.trump_choices) > LOW:
            low = self._setup(self._numbers[LOW])
            self.setup.low, low.usual = low, self.setup

    def _setup(self, numbers: dict[Card, int]) -> BitRules:
        rules, values = self.rules, [0] * 16
        for card, number in numbers.items():
            values[number % 16] = rules.points[card]
        plain = sum(1 << number for card, number in numbers.items() if card not in self._roving)
        roving = sum(1 << place for place in self._roving.values())
        setup = BitRules(plain, roving, values, rules.total_points)
        setup.players, setup.hand_size, setup.widow_size = rules.players, rules.hand_size, rules.widow
        setup.teams = {"fixed": FIXED, "called": CALLED, "solo": SOLO}[rules.teams]
        setup.min_bid, setup.max_bid = rules.min_bid, rules.max_bid
        setup.moon, setup.scores_bid = rules.moon, rules.made_scores == "bid"
        setup.trick_points, setup.last_bonus = rules.trick_points, rules.last_trick_bonus
        setup.most_bonus = rules.most_tricks_bonus
        setup.bidder_leads, setup.lead_step = rules.lead_from_bidder, rules.lead_step
        setup.rook, setup.red_one = self._roving.get(ROOK, -1), self._roving.get(RED_ONE, -1)
        setup.any_time, setup.dealer_forced = bool(rules.wild), rules.all_pass == "dealer"
        setup.widow_shown, setup.trump_first = rules.widow_shown == "all", rules.trump_before_widow
        setup.counters_banned = rules.discard_counters == "banned"
        setup.discard_to_bidder = rules.discard_goes_to == "bidder"
        setup.dealer_first, setup.hold = rules.first_bid == "dealer", rules.hold
        setup.trump_choices, setup.call_own = len(rules.trump_choices), rules.call_own
        setup.trumps_shown, setup.counters_shown = (
            rules.discarded_trumps_shown,
            rules.discarded_counters_shown,
        )
        setup.sweep_bonus = rules.sweep_bonus
        return setup

    def number(self, card: Card, trump: int) -> int:
        return self._numbers[trump][card]

    def mask(self, cards: Iterable[Card], trump: int) -> int:
        return sum(1 << self.number(card, trump) for card in cards)

    def cards(self, mask: int, trump: int) -> Cards:
        return tuple(sorted(card for number, card in self._cards[trump].items() if mask >> number & 1))

    def encode(self, action: Action, trump: int) -> int:
        match action:
            case Play(card) | Call(card):
                return self.number(card, trump)
            case Bid(amount):
                return self.rules.max_bid + BID_STEP if amount == MOON else amount
            case Trump(colour):
                return SUITS.index(colour)
            case Discard(cards):
                return self.mask(cards, trump)
            case Hold():
                return HOLD
            case Redeal():
                return REDEAL
        return PASS

    def decode(self, action: int, table: BitState) -> Action:
        """An action of the seat to act at this table."""
        phase, cards = table.phase, self._cards[table.trump]
        if phase == BID:
            if action in _WORDS:
                return _WORDS[action]
            return Bid(MOON if action > self.rules.max_bid else action)
        if phase == TRUMP:
            return Trump(SUITS[action])
        if phase == DISCARD:
            return Discard(self.cards(action, table.trump))
        return Call(cards[action]) if phase == CALL else Play(cards[action])

    def history(self, public: Public, widow: Cards) -> list[BitState]:
        """The table before each turn of the hand, and as it is now. Only `widow` is dealt."""
        table = BitState(self.setup)
        table.start(public.dealer)
        table.widow = self.mask(widow, 0)
        tables = [table]
        for turn in public.turns:
            table = BitState(self.setup)
            table.copy(tables[-1])
            table.apply(self.encode(turn.action, table.trump))
            tables.append(table)
        return tables

    def open_table(self, state: State) -> BitState:
        """The table with every card in its true place."""
        table = self.history(state, state.deal.widow)[-1]
        table.hands = [self.mask(hand, table.trump) for hand in state.hands] + [0] * (6 - len(state.hands))
        table.discard = self.mask(state.discard, table.trump)
        return table


@lru_cache(maxsize=32)
def encoding_of(rules: Rules) -> Encoding:
    return Encoding(rules)
