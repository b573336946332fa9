"""A rule set: its switches, and the deck and points that follow from them."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from game.core.cards import RED_ONE, ROOK, Card, Cards, Colour, NoTrump, Suit, card_of

BID_STEP = 5
_TRUMP_POWER = 100


@dataclass(frozen=True)
class Ranking:
    """How the cards stand once trump is named."""

    suit: dict[Card, Suit]  # what a card follows; the Rook's is trump
    power: dict[Card, int]  # higher wins within a suit, and every trump is above every other card
    trump: Suit
    suits: tuple[Suit, ...]  # the four colours, and at no trump that suit too
    ranks: tuple[int, ...]  # weakest first

    def beats(self, card: Card, best: Card) -> bool:
        suit = self.suit[card]
        return self.power[card] > self.power[best] and (suit is self.trump or suit is self.suit[best])


@dataclass(frozen=True)
class Rules:
    """The defaults are Kentucky Discard. `game.formats.rulefile.rules_from` builds a checked one."""

    players: int = 4
    teams: Literal["fixed", "called", "solo"] = "fixed"
    ranks: tuple[int, ...] = tuple(range(5, 15))
    rook: Literal["high", "middle", "low", "none"] = "high"
    rook_any_time: bool = True
    red_one: bool = False
    counters: tuple[tuple[str, int], ...] = (("5", 5), ("10", 10), ("14", 10), ("rook", 20))
    widow: int = 5
    widow_shown: Literal["all", "top", "none"] = "all"
    trump_before_widow: bool = False
    discard_counters: Literal["allowed", "banned"] = "allowed"
    discarded_trumps_shown: bool = False
    discard_goes_to: Literal["last-trick", "bidder"] = "last-trick"
    first_lead: Literal["dealer", "bidder", "left-of-dealer", "left-of-bidder"] = "dealer"
    min_bid: int = 70
    all_pass: Literal["redeal", "dealer"] = "redeal"
    no_counter_redeal: bool = False
    trick_points: int = 0
    last_trick_bonus: int = 0
    most_tricks_bonus: int = 0
    made_scores: Literal["taken", "bid"] = "taken"
    moon: int = 0
    target: int = 300
    lose_at: int = 0
    first_bid: Literal["left-of-dealer", "dealer"] = "left-of-dealer"
    hold: bool = False
    no_trump: Literal["none", "high", "high-or-low"] = "none"
    discarded_counters_shown: bool = False
    call_own: bool = True
    sweep_bonus: int = 0
    hands: int = 0
    going_out: Literal["highest", "bidder", "must-bid", "bid-or-set"] = "highest"
    win_by: int = 0

    # Labels, not switches: they never change the play.
    preset: str = field(default="kentucky", compare=False)
    name: str = field(default="", compare=False)

    @cached_property
    def seats(self) -> range:
        return range(self.players)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def rivals_of(self, seat: int) -> list[int]:
        """The seats that this one plays against for the game, from its left."""
        step = 2 if self.teams == "fixed" else 1
        return [(seat + offset) % self.players for offset in range(1, self.players, step)]

    def first_speaker(self, dealer: int) -> int:
        return dealer if self.first_bid == "dealer" else self.left_of(dealer)

    @cached_property
    def lead_from_bidder(self) -> bool:
        """Whether the first lead is counted from the bidder, and not from the dealer."""
        return self.first_lead in ("bidder", "left-of-bidder")

    @cached_property
    def lead_step(self) -> int:
        """How many seats to the left of that player the first lead lies."""
        return int(self.first_lead in ("left-of-dealer", "left-of-bidder"))

    def first_leader(self, dealer: int, bidder: int) -> int:
        return ((bidder if self.lead_from_bidder else dealer) + self.lead_step) % self.players

    @cached_property
    def must_go_out(self) -> bool:
        """Whether reaching the target is not enough to end the game."""
        return self.going_out in ("must-bid", "bid-or-set")

    @cached_property
    def specials(self) -> Cards:
        """The cards that are trump whatever the colour."""
        return (ROOK,) * (self.rook != "none") + (RED_ONE,) * self.red_one

    @cached_property
    def wild(self) -> Cards:
        """The cards that may be played even by a player who could follow."""
        return self.specials if self.rook_any_time else ()

    @cached_property
    def deck(self) -> Cards:
        coloured = (card_of(colour, rank) for colour in Colour for rank in self.ranks)
        return (*(card for card in coloured if card not in self.specials), *self.specials)

    @cached_property
    def hand_size(self) -> int:
        return (len(self.deck) - self.widow) // self.players

    @cached_property
    def points(self) -> dict[Card, int]:
        """What each card of the deck counts."""
        table = dict(self.counters)
        points = {card: table.get(str(card.rank) if card.colour else "rook", 0) for card in self.deck}
        if self.red_one:
            points[RED_ONE] = table.get("red_one", points[RED_ONE])
        return points

    def count(self, cards: Cards) -> int:
        return sum(map(self.points.__getitem__, cards))

    @cached_property
    def total_points(self) -> int:
        bonuses = self.trick_points * self.hand_size + self.last_trick_bonus + self.most_tricks_bonus
        return self.count(self.deck) + bonuses

    @cached_property
    def max_bid(self) -> int:
        """The highest number that can be bid."""
        return self.total_points - self.total_points % BID_STEP

    @cached_property
    def trump_choices(self) -> tuple[Suit, ...]:
        """What the bidder may name."""
        no_trumps = {"none": (), "high": (NoTrump.HIGH,), "high-or-low": tuple(NoTrump)}
        return (*Colour, *no_trumps[self.no_trump])

    @cached_property
    def rankings(self) -> dict[Suit, Ranking]:
        return {trump: self._ranking(trump) for trump in self.trump_choices}

    def _ranking(self, trump: Suit) -> Ranking:
        ranks = self.ranks[::-1] if trump is NoTrump.LOW else self.ranks
        suit = {
            card: trump if card in self.specials or not card.colour else card.colour for card in self.deck
        }
        # Ranks take the even places, which leaves room for the Rook between two of them.
        place = {rank: 2 * index + 2 for index, rank in enumerate(ranks)}
        top = 2 * len(self.ranks) + 2
        special = {ROOK: {"high": top, "middle": place.get(10, 0) + 1}.get(self.rook, 1), RED_ONE: top + 2}
        power = {
            card: (special[card] if card in self.specials else place[card.rank])
            + _TRUMP_POWER * (suit[card] is trump)
            for card in self.deck
        }
        return Ranking(suit, power, trump, tuple(dict.fromkeys((*Colour, trump))), ranks)
