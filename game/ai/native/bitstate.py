# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""One hand of Rook in integers, quick enough to play out thousands of times for one decision.

It trusts its callers: the engine is the judge of what is legal. table.pxd gives the C types.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native.bits import (
        BID,
        CALL,
        CALLED,
        DISCARD,
        FIXED,
        OVER,
        PASS,
        PLAY,
        REDEAL,
        TRUMP,
        bit,
        count,
        follow,
        lane,
        lowest,
        row,
        scramble,
    )  # fmt: skip


class Rng:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def seed(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state += 0x3C6EF35F
        return (scramble(self.state) >> 32) * limit >> 32

    def uniform(self) -> float:
        """Strictly between 0 and 1."""
        return (self.below(1 << 30) + 0.5) / (1 << 30)

    def pick(self, cards: int) -> int:
        for __ in range(self.below(count(cards))):
            cards &= cards - 1
        return lowest(cards)


class BitRules:
    """A rule set. A card's place in its lane is the same in every colour, and fixes its points.

    The Rook and the red 1 are *roving*: they have places of their own, in lane 0 until trump is named and
    in trump's lane from then on. game.ai.encoding fills in the other fields.
    """

    players: int
    teams: int
    hand_size: int
    widow_size: int
    total: int  # the points in a hand
    unit: int  # the points of a small counter
    min_bid: int
    max_bid: int  # the moon is bid as 5 more
    moon: int
    trick_points: int
    last_bonus: int
    most_bonus: int
    bidder_leads: bool  # whether the first lead is counted from the bidder or from the dealer
    lead_step: int
    rook: int  # its place, or -1
    red_one: int
    any_time: bool
    widow_shown: bool
    trump_first: bool
    counters_banned: bool
    discard_to_bidder: bool
    dealer_forced: bool
    scores_bid: bool

    def __init__(self, plain: int, roving: int, values: list[int]) -> None:
        self.plain, self.roving, self.values = plain, roving, values
        self.counters = sum([bit(card) for card in range(64) if values[card % 16]])
        self.low_points = [sum([values[i] for i in range(8) if byte >> i & 1]) for byte in range(256)]
        self.high_points = [sum([values[8 + i] for i in range(8) if byte >> i & 1]) for byte in range(256)]

    def moved(self, cards: int, trump: int) -> int:
        """The same cards, with the roving ones in trump's lane."""
        roving = (cards | cards >> 16 | cards >> 32 | cards >> 48) & self.roving
        return cards & self.plain | roving << 16 * trump

    def points(self, cards: int) -> int:
        points = 0
        for colour in range(4):
            points += self.row_points(row(cards, colour))
        return points

    def row_points(self, cards: int) -> int:
        return self.low_points[cards & 255] + self.high_points[cards >> 8]


class BitState:
    """The state of a hand. Sets of seats and of colours are bits too."""

    def __init__(self, setup: BitRules) -> None:
        self.setup = setup
        if not cython.compiled:
            self.hands, self.played, self.bids, self.taken = [0] * 6, [0] * 6, [0] * 6, [0] * 6
            self.tricks, self.voids, self.leads = [0] * 6, [0] * 6, [0] * 6
        self.start(0)

    def start(self, dealer: int) -> None:
        """Open the auction. The caller deals, into `hands` and `widow`."""
        for seat in range(6):
            self.hands[seat] = self.played[seat] = 0
            self.bids[seat] = self.taken[seat] = self.tricks[seat] = self.voids[seat] = self.leads[seat] = 0
        self.widow = self.discard = self.called = self.trick = 0
        self.shown = 0  # the widow cards that everybody saw
        self.wild = 0  # the cards that may be played at any time
        self.live = self.setup.plain | self.setup.roving  # the cards not yet played, the discard included
        self.phase, self.dealer, self.turn = BID, dealer, (dealer + 1) % self.setup.players
        self.bid = self.passed = self.trump = 0
        self.bidder = self.partner = -1  # a called partner is -1 until the card is played
        self.tricks_left = self.setup.hand_size
        self.place = self.led = self.best = self.winner = self.pot = 0  # the trick so far

    def copy(self, other: BitState) -> None:
        for seat in range(6):
            self.hands[seat], self.played[seat] = other.hands[seat], other.played[seat]
            self.bids[seat], self.taken[seat] = other.bids[seat], other.taken[seat]
            self.tricks[seat], self.voids[seat] = other.tricks[seat], other.voids[seat]
            self.leads[seat] = other.leads[seat]
        self.widow, self.shown, self.discard = other.widow, other.shown, other.discard
        self.called, self.live, self.wild, self.trick = other.called, other.live, other.wild, other.trick
        self.phase, self.turn, self.dealer, self.bid = other.phase, other.turn, other.dealer, other.bid
        self.bidder, self.passed, self.trump = other.bidder, other.passed, other.trump
        self.partner, self.tricks_left, self.place = other.partner, other.tricks_left, other.place
        self.led, self.best, self.winner, self.pot = other.led, other.best, other.winner, other.pot

    def price(self) -> int:
        """The lowest bid that would stand."""
        return self.bid + 5 if self.bid else self.setup.min_bid

    def may_pass(self) -> bool:
        return not (self.setup.dealer_forced and not self.bid and self.turn == self.dealer)

    def playable(self) -> int:
        hand = self.hands[self.turn]
        return follow(hand, lane(self.led), lane(self.trump), self.wild) if self.place else hand

    def discardable(self, chosen: int) -> int:
        """The cards that may join a discard which has these so far."""
        cards = self.hands[self.turn] & ~chosen
        blanks = cards & ~self.setup.counters
        return blanks if self.setup.counters_banned and blanks else cards

    def beats(self, card: int) -> bool:
        if card >> 4 == self.best >> 4:
            return card > self.best
        return card >> 4 == self.trump

    def apply(self, action: int) -> None:
        """By phase: a bid, PASS or REDEAL; a colour; a set of cards; a card; a card."""
        if self.phase == PLAY:
            self.play(action & 63)
        elif self.phase == BID:
            self.speak(action)
        else:
            if self.phase == TRUMP:
                self.name_trump(action & 3)
            elif self.phase == DISCARD:
                self.discard = action
                self.hands[self.turn] &= ~action
            else:
                self.called = bit(action & 63)
            self.move_on()

    def speak(self, bid: int) -> None:
        players = self.setup.players
        if bid == PASS:
            self.passed |= 1 << self.turn
        elif bid != REDEAL:
            self.bid = self.bids[self.turn] = bid
            self.bidder = self.turn
        left = players - count(self.passed)
        if bid == REDEAL or not left:
            self.phase, self.bidder = OVER, -1
        elif self.bid and (left == 1 or self.bid >= self.setup.max_bid + (5 if self.setup.moon else 0)):
            self.award(self.bidder, self.bid)
        else:
            self.turn = (self.turn + 1) % players
            while self.passed >> self.turn & 1:
                self.turn = (self.turn + 1) % players

    def award(self, bidder: int, bid: int) -> None:
        self.phase, self.turn, self.bidder, self.bid = TRUMP, bidder, bidder, bid
        if not self.setup.trump_first:
            self.take_widow()

    def take_widow(self) -> None:
        self.hands[self.bidder] |= self.widow
        if self.setup.widow_shown:
            self.shown = self.widow

    def name_trump(self, trump: int) -> None:
        setup = self.setup
        if setup.trump_first:
            self.take_widow()
        for seat in range(setup.players):
            self.hands[seat] = setup.moved(self.hands[seat], trump)
        self.trump, self.live = trump, setup.moved(self.live, trump)
        self.widow, self.shown = setup.moved(self.widow, trump), setup.moved(self.shown, trump)
        if setup.any_time:
            self.wild = setup.moved(setup.roving, trump)

    def move_on(self) -> None:
        setup = self.setup
        self.phase += 1
        if self.phase == DISCARD and not setup.widow_size:
            self.phase += 1
        if self.phase == CALL and setup.teams != CALLED:
            self.phase += 1
        if self.phase == PLAY:
            self.turn = (
                (self.bidder if setup.bidder_leads else self.dealer) + setup.lead_step
            ) % setup.players

    def play(self, card: int) -> None:
        seat, mask = self.turn, bit(card)
        self.hands[seat] &= ~mask
        self.live &= ~mask
        self.played[seat] |= mask
        self.trick |= mask
        self.pot += self.setup.values[card & 15]
        if mask == self.called:
            self.partner = seat
        if not self.place:
            self.led, self.best, self.winner = card >> 4, card, seat
            self.leads[seat] |= 1 << self.led
        else:
            if card >> 4 != self.led and not mask & self.wild:
                self.voids[seat] |= 1 << self.led
            if self.beats(card):
                self.best, self.winner = card, seat
        self.place += 1
        if self.place < self.setup.players:
            self.turn = seat + 1 if seat + 1 < self.setup.players else 0
            return
        self.turn = self.winner
        self.taken[self.winner] += self.pot + self.setup.trick_points
        self.tricks[self.winner] += 1
        self.place = self.pot = 0
        self.trick = 0
        self.tricks_left -= 1
        if not self.tricks_left:
            self.phase = OVER
            self.taken[self.winner] += self.setup.last_bonus
            owner = self.bidder if self.setup.discard_to_bidder else self.winner
            self.taken[owner] += self.setup.points(self.discard)

    def side(self) -> int:
        """The seats that everybody knows to be on the bidder's side."""
        if self.setup.teams == FIXED:
            return (0b010101 << (self.bidder & 1)) & ((1 << self.setup.players) - 1)
        return 1 << self.bidder | (1 << self.partner if self.partner >= 0 else 0)

    def points(self, side: int) -> int:
        points = tricks = 0
        for seat in range(self.setup.players):
            if side >> seat & 1:
                points += self.taken[seat]
                tricks += self.tricks[seat]
        return points + (self.setup.most_bonus if 2 * tricks > self.setup.hand_size else 0)

    def made(self) -> bool:
        needed = self.setup.total if self.bid > self.setup.max_bid else self.bid
        return self.bidder >= 0 and self.points(self.side()) >= needed

    def score(self, seat: int) -> int:
        """What the finished hand adds to the seat's total."""
        if self.bidder < 0:
            return 0
        side = self.side()
        if not side >> seat & 1:
            return self.points(~side)
        if self.bid > self.setup.max_bid:
            return self.setup.moon if self.made() else -self.setup.moon
        if not self.made():
            return -self.bid
        return self.bid if self.setup.scores_bid else self.points(side)

    def margin(self, seat: int) -> float:
        """The seat's score less its rivals' mean. Unless the teams are fixed, all the others are rivals."""
        players = self.setup.players
        if self.setup.teams == FIXED:
            return self.score(seat) - self.score((seat + 1) % players)
        others = 0.0
        for step in range(1, players):
            others += self.score((seat + step) % players)
        return self.score(seat) - others / (players - 1)
