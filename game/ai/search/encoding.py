"""Between the engine's values and the integers of the compiled search."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from game.ai.native.bits import BID, CALL, CALLED, DISCARD, FIXED, PASS, REDEAL, SOLO, TRUMP
from game.ai.native.bitstate import BitRules, BitState
from game.core.actions import MOON, Action, Bid, Call, Discard, Pass, Play, Redeal, Trump
from game.core.cards import RED_ONE, ROOK, Card, Cards, Colour, card_of
from game.core.rules import BID_STEP, Rules
from game.core.state import Public, State

COLOURS = tuple(Colour)


class Encoding:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # Yellow never loses a card to the red 1 rule, so as trump it shows every place of a lane.
        ranking = rules.rankings[Colour.YELLOW]
        ladder = sorted(
            (c for c in rules.deck if ranking.suit[c] is Colour.YELLOW), key=ranking.power.__getitem__
        )
        self._roving = {card: ladder.index(card) for card in rules.specials}
        self._plain = {
            card: 16 * COLOURS.index(card.colour) + ladder.index(card_of(Colour.YELLOW, card.rank))
            for card in rules.deck
            if card.colour and card not in rules.specials
        }
        self._cards = {number: card for card, number in self._plain.items()}
        self._cards |= {16 * lane + place: card for card, place in self._roving.items() for lane in range(4)}
        self.setup = self._setup([rules.points[card] for card in ladder] + [0] * (16 - len(ladder)))

    def _setup(self, values: list[int]) -> BitRules:
        rules = self.rules
        setup = BitRules(self.mask(self._plain, 0), self.mask(self._roving, 0), values)
        setup.players, setup.hand_size, setup.widow_size = rules.players, rules.hand_size, rules.widow
        setup.teams = {"fixed": FIXED, "called": CALLED, "solo": SOLO}[rules.teams]
        setup.total, setup.min_bid, setup.max_bid = rules.total_points, rules.min_bid, rules.max_bid
        setup.unit = 5 if 80 <= setup.total <= 250 else max(setup.total // 24, 1)
        setup.moon, setup.scores_bid = rules.moon, rules.made_scores == "bid"
        setup.trick_points, setup.last_bonus = rules.trick_points, rules.last_trick_bonus
        setup.most_bonus = rules.most_tricks_bonus
        setup.bidder_leads, setup.lead_step = "bidder" in rules.first_lead, int("left" in rules.first_lead)
        setup.rook, setup.red_one = self._roving.get(ROOK, -1), self._roving.get(RED_ONE, -1)
        setup.any_time, setup.dealer_forced = bool(rules.wild), rules.all_pass == "dealer"
        setup.widow_shown, setup.trump_first = rules.widow_shown == "all", rules.trump_before_widow
        setup.counters_banned = rules.discard_counters == "banned"
        setup.discard_to_bidder = rules.discard_goes_to == "bidder"
        return setup

    def number(self, card: Card, trump: int) -> int:
        return 16 * trump + self._roving[card] if card in self._roving else self._plain[card]

    def mask(self, cards: Iterable[Card], trump: int) -> int:
        return sum(1 << self.number(card, trump) for card in cards)

    def cards(self, mask: int) -> Cards:
        return tuple(sorted(self._cards[number] for number in range(64) if mask >> number & 1))

    def encode(self, action: Action, trump: int) -> int:
        match action:
            case Play(card) | Call(card):
                return self.number(card, trump)
            case Bid(amount):
                return self.rules.max_bid + BID_STEP if amount == MOON else amount
            case Trump(colour):
                return COLOURS.index(colour)
            case Discard(cards):
                return self.mask(cards, trump)
            case Redeal():
                return REDEAL
        return PASS

    def decode(self, action: int, phase: int) -> Action:
        if phase == BID:
            if action in (PASS, REDEAL):
                return Pass() if action == PASS else Redeal()
            return Bid(MOON if action > self.rules.max_bid else action)
        if phase == TRUMP:
            return Trump(COLOURS[action])
        if phase == DISCARD:
            return Discard(self.cards(action))
        return Call(self._cards[action]) if phase == CALL else Play(self._cards[action])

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
