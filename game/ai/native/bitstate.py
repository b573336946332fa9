# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""One hand of Rook in integers, quick enough to play out thousands of times for one decision.

It trusts its callers: the engine is the judge of what is legal. bitstate.pxd gives the C types.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native.bits import (
        BID,
        BLANK_TO_FOE,
        BLANK_TO_FRIEND,
        CALL,
        CALLED,
        COUNTER_TO_FOE,
        COUNTER_TO_FRIEND,
        DISCARD,
        FIXED,
        HOLD,
        LOW,
        NO_TRUMP,
        OVER,
        PASS,
        PLAY,
        REDEAL,
        THROWN,
        TRUMP,
        VOID,
        bit,
        choose_instructions,
        count,
        follow,
        lane,
        lowest,
        row,
        scramble,
        seat_after,
        suit_of,
    )  # fmt: skip

choose_instructions()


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
    in trump's lane from then on. At no trump they are a suit of their own, which shares a colour's lane.
    Low no trump turns the other places upside down, so it has a BitRules of its own.
    search/encoding.py fills in the other fields.
    """

    players: int
    teams: int
    hand_size: int
    widow_size: int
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
    dealer_first: bool
    hold: bool
    trump_choices: int  # 4, 5 with no trump, or 6 with low no trump too
    trumps_shown: bool  # in the discard
    counters_shown: bool
    call_own: bool
    sweep_bonus: int
    usual: BitRules
    low: BitRules

    def __init__(self, plain: int, roving: int, values: list[int], total: int) -> None:
        """`values` are the points at each place, and `total` those in a hand."""
        self.plain, self.roving, self.values, self.total = plain, roving, values, total
        self.unit = 5 if 80 <= total <= 250 else max(total // 24, 1)  # the points of a small counter
        self.per_unit = bit(32) // self.unit + 1  # dividing is slow
        self.worths = [min((value + self.unit - 1) // self.unit, 4) for value in values]
        self.counters = sum([bit(card) for card in range(64) if values[card % 16]])
        self.low_points = [sum([values[i] for i in range(8) if byte >> i & 1]) for byte in range(256)]
        self.high_points = [sum([values[8 + i] for i in range(8) if byte >> i & 1]) for byte in range(256)]
        places = [place for place in range(16) if plain >> 16 + place & 1]  # lane 1 has every rank
        self.opposites = [places[-1 - places.index(i)] if i in places else i for i in range(16)]
        self.usual = self.low = self

    def under(self, trump: int) -> BitRules:
        return self.low if trump == LOW else self.usual

    def flipped(self, cards: int) -> int:
        """The same cards with the ranks reversed."""
        flipped = bit(0) - 1
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            flipped |= bit(card & 48 | self.opposites[card & 15])
        return flipped

    def moved(self, cards: int, old: int, new: int) -> int:
        """Cards numbered for one trump, as they are numbered for another. Before it is named, trump is 0."""
        roving = row(cards, old) & self.roving
        cards ^= roving << 16 * (old & 3)
        if (old == LOW) != (new == LOW):
            cards = self.flipped(cards)
        return cards | roving << 16 * (new & 3)

    def points(self, cards: int) -> int:
        points = 0
        for colour in range(4):
            points += self.row_points(row(cards, colour))
        return points

    def row_points(self, cards: int) -> int:
        return self.low_points[cards & 255] + self.high_points[cards >> 8]

    def distinct(self, legal: int, others: int, apart: int) -> int:
        """The lowest of each run of equal cards: the same lane and points, and none of `others` between.

        A card in `apart` equals no other.
        """
        cards, rest, last = legal, legal & (legal - 1), lowest(legal)
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            same = (last >> 4 == card >> 4) & (self.values[last & 15] == self.values[card & 15])
            gap = others & (bit(card) - bit(last)) | apart & (bit(card) | bit(last))
            cards ^= bit(card) * (same & (gap == 0))
            last = card
        return cards


class BitState:
    """The state of a hand. Sets of seats and of suits are bits too."""

    def __init__(self, setup: BitRules) -> None:
        self.setup = setup
        if not cython.compiled:
            self.hands, self.played, self.bids, self.taken = [0] * 6, [0] * 6, [0] * 6, [0] * 6
            self.tricks, self.voids, self.leads = [0] * 6, [0] * 6, [0] * 6
            self.won = [0] * 6  # the cards in each seat's tricks
            self.signs = [0] * 6  # four bits for each suit: see bits.py
        self.start(0)

    def start(self, dealer: int) -> None:
        """Open the auction. The caller deals, into `hands` and `widow`."""
        self.setup = self.setup.usual
        for seat in range(6):
            self.hands[seat] = self.played[seat] = self.won[seat] = 0
            self.signs[seat] = 0
            self.bids[seat] = self.taken[seat] = self.tricks[seat] = self.voids[seat] = self.leads[seat] = 0
        self.widow = self.discard = self.called = self.trick = 0
        self.shown = 0  # the widow cards that everybody saw
        self.face_up = 0  # the discarded cards that everybody saw
        self.wild = 0  # the cards that may be played at any time
        self.live = self.setup.plain | self.setup.roving  # the cards not yet played, the discard included
        self.phase, self.dealer = BID, dealer
        self.turn = seat_after(dealer, 0 if self.setup.dealer_first else 1, self.setup.players)
        self.bid = self.passed = self.held = self.trump = 0
        self.jump = 0  # how far the high bid was above the lowest that would have stood
        self.trumps = lane(0)
        self.bidder = self.partner = -1  # a called partner is -1 until the card is played
        self.tricks_left = self.setup.hand_size
        self.place = self.led = self.best = self.winner = self.pot = 0  # the trick so far

    def copy(self, other: BitState) -> None:
        self.setup = other.setup
        for seat in range(6):
            self.hands[seat], self.played[seat] = other.hands[seat], other.played[seat]
            self.bids[seat], self.taken[seat] = other.bids[seat], other.taken[seat]
            self.tricks[seat], self.voids[seat] = other.tricks[seat], other.voids[seat]
            self.leads[seat], self.signs[seat] = other.leads[seat], other.signs[seat]
            self.won[seat] = other.won[seat]
        self.face_up, self.trumps, self.held, self.jump = other.face_up, other.trumps, other.held, other.jump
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

    def may_hold(self) -> bool:
        if not self.setup.hold or not self.bid or self.held >> self.turn & 1:
            return False
        return self.side() >> self.turn & 1 != 0 and self.rivals_left()

    def rivals_left(self) -> bool:
        """Whether anyone but the high bidder's side is still in the auction."""
        return ~self.side() & ~self.passed & (1 << self.setup.players) - 1 != 0

    def suit_cards(self, suit: int) -> int:
        return self.trumps if suit == self.trump else lane(suit) & ~self.trumps

    def odd_cards(self) -> int:
        """Those that are not played as the rest of their lane is."""
        return self.wild | (self.trumps if self.trump >= NO_TRUMP else 0)

    def playable(self) -> int:
        hand = self.hands[self.turn]
        return follow(hand, self.suit_cards(self.led), self.trumps, self.wild) if self.place else hand

    def discardable(self, chosen: int) -> int:
        """The cards that may join a discard which has these so far."""
        cards = self.hands[self.turn] & ~chosen
        blanks = cards & ~self.setup.counters
        return blanks if self.setup.counters_banned and blanks else cards

    def beating(self) -> int:
        """The cards that beat the best of the trick so far."""
        higher = ~((bit(self.best) << 1) - 1)
        if self.trumps >> self.best & 1:
            return self.trumps & higher
        return self.trumps | lane(self.best >> 4) & higher

    def apply(self, action: int) -> None:
        """By phase: a bid, PASS, HOLD or REDEAL; a suit; a set of cards; a card; a card."""
        if self.phase == PLAY:
            self.play(action & 63)
        elif self.phase == BID:
            self.speak(action)
        else:
            if self.phase == TRUMP:
                self.name_trump(action & 7)
            elif self.phase == DISCARD:
                self.lay_aside(action)
            else:
                self.called = bit(action & 63)
                if self.called & self.face_up:
                    self.partner = self.bidder
            self.move_on()

    def speak(self, bid: int) -> None:
        players = self.setup.players
        if bid == PASS:
            self.passed |= 1 << self.turn
        elif bid == HOLD:
            self.held |= 1 << self.turn
        elif bid != REDEAL:
            self.jump = bid - self.price()
            self.bid = self.bids[self.turn] = bid
            self.bidder = self.turn
        left = players - count(self.passed)
        if bid == REDEAL or not left:
            self.phase, self.bidder = OVER, -1
        elif self.bid and (left == 1 or self.bid >= self.setup.max_bid + (5 if self.setup.moon else 0)):
            self.award(self.bidder, self.bid)
        else:
            self.turn = seat_after(self.turn, 1, self.setup.players)
            while self.passed >> self.turn & 1 or self.turn == self.bidder:
                self.turn = seat_after(self.turn, 1, self.setup.players)

    def award(self, bidder: int, bid: int) -> None:
        self.phase, self.turn, self.bidder, self.bid = TRUMP, bidder, bidder, bid
        self.bids[bidder] = bid
        if not self.setup.trump_first:
            self.take_widow()

    def take_widow(self) -> None:
        self.hands[self.bidder] |= self.widow
        if self.setup.widow_shown:
            self.shown = self.widow

    def name_trump(self, trump: int) -> None:
        setup = self.setup = self.setup.under(trump)
        if setup.trump_first:
            self.take_widow()
        for seat in range(setup.players):
            self.hands[seat] = setup.moved(self.hands[seat], 0, trump)
        self.trump, self.live = trump, setup.moved(self.live, 0, trump)
        self.widow, self.shown = setup.moved(self.widow, 0, trump), setup.moved(self.shown, 0, trump)
        roving = setup.moved(setup.roving, 0, trump)
        self.trumps = lane(trump) if trump < NO_TRUMP else roving
        self.wild = roving if setup.any_time else 0

    def lay_aside(self, discard: int) -> None:
        self.discard = discard
        self.hands[self.turn] &= ~discard
        self.face_up = discard & self.shown_if_discarded()

    def shown_if_discarded(self) -> int:
        setup = self.setup
        return (self.trumps if setup.trumps_shown else 0) | (setup.counters if setup.counters_shown else 0)

    def move_on(self) -> None:
        setup = self.setup
        self.phase += 1
        if self.phase == DISCARD and not setup.widow_size:
            self.phase += 1
        if self.phase == CALL and setup.teams != CALLED:
            self.phase += 1
        if self.phase == PLAY:
            self.turn = seat_after(
                self.bidder if setup.bidder_leads else self.dealer, setup.lead_step, setup.players
            )

    def play(self, card: int) -> None:
        seat, mask, suit = self.turn, bit(card), suit_of(card, self.trump, self.trumps)
        self.hands[seat] &= ~mask
        self.live &= ~mask
        self.played[seat] |= mask
        self.trick |= mask
        self.pot += self.setup.values[card & 15]
        if mask == self.called:
            self.partner = seat
        if not self.place:
            self.led, self.best, self.winner = suit, card, seat
            self.leads[seat] |= 1 << suit
        else:
            if suit != self.led and not mask & self.wild:
                self.voids[seat] |= 1 << self.led
                self.give_away(self.led, VOID)
            if self.beating() & mask:
                self.best, self.winner = card, seat
            elif not mask & self.wild:
                self.give_away(suit, self.sign_of(mask) if suit == self.led else THROWN)
        self.place += 1
        if self.place < self.setup.players:
            self.turn = seat + 1 if seat + 1 < self.setup.players else 0
            return
        self.turn = self.winner
        self.taken[self.winner] += self.pot + self.setup.trick_points
        self.tricks[self.winner] += 1
        self.won[self.winner] |= self.trick
        self.place = self.pot = 0
        self.trick = 0
        self.tricks_left -= 1
        if not self.tricks_left:
            self.phase = OVER
            self.taken[self.winner] += self.setup.last_bonus
            owner = self.bidder if self.setup.discard_to_bidder else self.winner
            self.taken[owner] += self.setup.points(self.discard)

    def sign_of(self, mask: int) -> int:
        """What it shows when the seat to act follows with this card, which does not win."""
        if self.setup.teams == FIXED and not (self.turn ^ self.winner) & 1:
            return COUNTER_TO_FRIEND if mask & self.setup.counters else BLANK_TO_FRIEND
        return COUNTER_TO_FOE if mask & self.setup.counters else BLANK_TO_FOE

    def give_away(self, suit: int, sign: int) -> None:
        self.signs[self.turn] = self.signs[self.turn] & ~(15 << 4 * suit) | sign << 4 * suit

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
        return self.score_with(seat, self.points(side), self.points(~side))

    def score_with(self, seat: int, bidders: int, defenders: int) -> int:
        """The same, were the bidder's side and the defenders to take these points."""
        setup = self.setup
        moon = self.bid > setup.max_bid
        if not self.side() >> seat & 1:
            return defenders + (setup.sweep_bonus if defenders == setup.total and not moon else 0)
        if moon:
            return setup.moon if bidders == setup.total else -setup.moon
        if bidders < self.bid:
            return -self.bid
        return (self.bid if setup.scores_bid else bidders) + setup.sweep_bonus * (bidders == setup.total)

    def margin(self, seat: int) -> float:
        """The seat's score less its rivals' mean. Unless the teams are fixed, all the others are rivals."""
        players = self.setup.players
        if self.setup.teams == FIXED:
            return self.score(seat) - self.score((seat + 1) % players)
        others = 0.0
        for step in range(1, players):
            others += self.score((seat + step) % players)
        return self.score(seat) - others / (players - 1)
