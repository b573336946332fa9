# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""Best play with all cards open, for any rule set: alpha-beta with null windows over bit sets.

Each search asks whether *our* side can take `need` more points. It returns a bound that settles it, and
leaves in `relevant` the cards whose rank the answer rests on. solver_cache.py remembers the answers.
solver.pxd gives the C types.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native.bits import (
        NO_TRUMP,
        bit,
        choose_instructions,
        count,
        follow,
        highest,
        lane,
        lowest,
        scramble,
        stir,
        suit_of,
    )
    from game.ai.native.bitstate import BitState
    from game.ai.native.solver_cache import Bounds

COMPILED: bool = cython.compiled
choose_instructions()


class OutOfReach(Exception):
    """The position needs more nodes than were allowed."""


class Solver:
    def __init__(self, memory: int = 1 << 17) -> None:
        """`memory` is a power of two, in entries of 16 bytes."""
        self.bounds = Bounds(memory)
        self.nodes = 0
        if not cython.compiled:
            self.hands, self.after, self.lengths = [0] * 6, [0] * 6, [0] * 6
            self.values, self.sizes, self.cheaper, self.dearer = [0] * 16, [0] * 16, [0] * 16, [0] * 16
            self.suits, self.suit_cards = [0] * 64, [0] * 6
            self.codes = [[0] * 65 for __ in range(6)]
            self.moves, self.killers = [0] * 1280, [0] * 128

    def value(self, table: BitState, limit: int = 2_000_000_000) -> int:
        """The points that the side to act ends the hand with."""
        self.load(table, limit)
        total, bid = table.setup.total, table.bid
        return self.solve(table, 0, total, bid if self.side >> table.bidder & 1 else total - bid)

    def card_values(self, table: BitState, limit: int = 2_000_000_000) -> dict[int, int]:
        """The same after each legal card."""
        best = value = self.value(table, limit)
        values, legal = {}, table.playable()
        for card in range(64):
            if self.distinct(legal, table.trick) >> card & 1:
                value = self.solve(table, bit(card), best, best)
            if legal >> card & 1:
                values[card] = value
        return values

    def load(self, table: BitState, limit: int) -> None:
        setup = self.setup = table.setup
        self.limit = self.nodes + limit
        self.players, self.trump, self.trumps = setup.players, table.trump, table.trumps
        self.wild, self.odd = table.wild, table.odd_cards()
        self.marked = setup.counters | self.odd  # these must not pass for a colour's blanks
        for suit in range(6):
            self.suit_cards[suit] = table.suit_cards(suit)
        for card in range(64):
            self.suits[card] = suit_of(card, table.trump, table.trumps)
        # `cashes` must know whether a partner who cannot follow may be made to trump.
        self.must_trump = follow(bit(0) | bit(16), lane(2), lane(0), 0) == bit(0)
        self.tricks, self.side = table.tricks_left, table.side()
        for seat in range(self.players):
            if table.hands[seat] & table.called:
                self.side |= 1 << seat
        if not self.side >> table.turn & 1:
            self.side ^= (1 << self.players) - 1
        self.stake = setup.last_bonus + (0 if setup.discard_to_bidder else setup.points(table.discard))
        self.wanted = setup.hand_size // 2 + 1  # the tricks that we still need for the most-tricks bonus
        self.key = scramble(self.nodes)  # a fresh key, so nothing remembered of another position can match
        self.live = self.ours = 0
        for seat in range(self.players):
            self.after[seat], self.hands[seat] = (seat + 1) % self.players, table.hands[seat]
            self.live |= table.hands[seat]
            if self.side >> seat & 1:
                self.ours |= table.hands[seat]
                self.wanted -= table.tricks[seat]
            for card in range(64):  # to the key, a colour's blanks are all one
                kind = card if self.marked >> card & 1 else 64 + (card >> 4)
                self.codes[seat][card] = scramble(1000 + 128 * seat + kind)
            self.codes[seat][64] = scramble(100 + seat)  # for having the lead
        for place in range(16):
            self.values[place] = setup.values[place]
            self.sizes[place] = min(5 * setup.values[place] // setup.unit, 40)
            self.cheaper[place] = self.dearer[place] = 0  # the cards worth no more, and no less
            for card in range(64):
                self.cheaper[place] |= bit(card) * (setup.values[card & 15] <= setup.values[place])
                self.dearer[place] |= bit(card) * (setup.values[card & 15] >= setup.values[place])
        for index in range(128):
            self.killers[index] = 64
        self.hint = 64
        self.hands[0] |= table.trick  # the planes begin as the trick did; who played these cards is no matter
        self.bounds.lay_out(self.tricks, self.hands, self.players, self.marked)
        self.hands[0] ^= table.trick

    def solve(self, table: BitState, only: int, most: int, guess: int) -> int:
        """Close in on the value with null windows (MTD-f). `only`, unless 0, is the card to play."""
        setup, banked = self.setup, table.points(self.side)
        if setup.discard_to_bidder and self.side >> table.bidder & 1:
            banked += setup.points(table.discard)
        left = setup.points(self.live) + table.pot + self.tricks * setup.trick_points + self.stake
        low, high, need = 0, min(left + setup.most_bonus, most - banked), guess - banked
        while low < high:
            need = min(max(need, low + 1), high)
            bound = self.search(
                table.turn, table.place, table.led, table.best, table.winner, table.pot, table.trick,
                need, left, only,
            )  # fmt: skip
            if self.nodes > self.limit:
                raise OutOfReach
            if bound >= need:
                low = need = bound
            else:
                high = need = bound
        return banked + low

    def begin(self, leader: int, need: int, left: int, trick: int) -> int:
        """Search on from a finished trick. `left` is all still to be won but the most-tricks bonus."""
        self.relevant = 0
        most, key = left, stir(self.key + self.codes[leader][64])
        if self.setup.most_bonus and 0 < self.wanted <= self.tricks:
            most += self.setup.most_bonus
            key ^= scramble(self.wanted)
        if need <= 0 or self.nodes > self.limit:
            return 0
        if need > most:
            return most
        if self.tricks == 1:
            return most if self.wins_last(leader) else 0
        spare = most - need + 1  # what the other side must take to stop us
        sure = self.top_trumps(self.ours, need)
        if sure >= need:
            return sure
        sure = self.top_trumps(~self.ours, spare)
        if sure >= spare:
            return most - sure
        self.bounds.close_up(self.tricks, self.live, trick)
        bound = self.bounds.look_up(self.tricks, key, self.live, need)
        if bound >= 0:
            self.relevant = self.bounds.relevant
            return bound
        ours, self.hint = self.side >> leader & 1 != 0, self.bounds.lead
        sure = self.cashes(leader, self.ours if ours else ~self.ours, left)
        if sure >= (need if ours else spare):
            return sure if ours else most - sure
        bound = self.search(leader, 0, 0, 0, leader, 0, 0, need, left, 0)
        low, high = bound if bound >= need else 0, most if bound >= need else bound
        lead = self.killers[6 * self.tricks + leader] if (bound >= need) == ours else 64
        self.bounds.store(self.tricks, key, self.live, self.relevant, low, high, lead)
        return bound

    def wins_last(self, leader: int) -> bool:
        cards = self.live & self.trumps or self.live & self.suit_cards[self.suits[lowest(self.hands[leader])]]
        self.relevant = bit(highest(cards)) if cards & (cards - 1) else 0
        return self.ours >> highest(cards) & 1 != 0

    def top_trumps(self, side: int, goal: int) -> int:
        """The points, up to `goal`, in the run of top trumps among these cards: nobody can take them away."""
        trumps, points = self.live & self.trumps, 0
        while trumps and points < goal and side >> highest(trumps) & 1:
            self.relevant = bit(highest(trumps))
            points += self.values[highest(trumps) & 15]
            trumps ^= self.relevant
        return points

    def cashes(self, leader: int, side: int, left: int) -> int:
        """The points that the leader's side, which holds `side`, takes just by leading winners.

        Trumps go first. While a foe still has one, a colour is led only while all who could trump it follow.
        """
        hand, foes = self.hands[leader], self.live & ~side
        safe = relevant = bit(0) - 1
        tricks = ruffers = 0  # the seats that will still hold a trump
        for step in range(4 if self.trump < NO_TRUMP else 5):
            suit = lane(self.trump + step) & ~self.trumps if step else self.trumps
            mine, others = hand & suit, self.live & ~hand & suit
            tops = mine >> highest(others) << highest(others) if others else mine
            rounds = count(tops)
            if step and (not rounds or (ruffers and foes & self.wild)):
                continue
            longest = 0
            for seat in range(self.players):
                self.lengths[seat] = count(self.hands[seat] & suit)
                if seat != leader:
                    longest = max(longest, self.lengths[seat])
                    if ruffers >> seat & 1:
                        rounds = min(rounds, self.lengths[seat])
            rounds = rounds if ruffers else min(rounds, longest)
            for __ in range(count(tops) - rounds):
                tops &= tops - 1
            relevant |= tops
            safe |= tops
            holders = 0
            for seat in range(self.players):
                cards = self.hands[seat] & suit
                if seat == leader:
                    continue
                if self.lengths[seat] <= rounds:
                    safe |= cards
                else:
                    holders |= 1 << seat
                    if cards & side and count(cards & self.marked) <= rounds:
                        safe |= cards & self.marked
            if not step:
                ruffers = holders if foes & suit & ~safe or self.must_trump else 0
            if not ruffers and (not holders or not step):
                safe |= mine if step else suit
                rounds = count(mine)
            tricks += rounds
        self.relevant = relevant
        return left if tricks == self.tricks else self.setup.points(safe & self.live)

    def search(
        self, seat: int, place: int, led: int, best: int, winner: int, pot: int, trick: int,
        need: int, left: int, only: int,
    ) -> int:  # fmt: skip
        """`place` cards, worth `pot`, are in the trick."""
        self.nodes += 1
        legal = self.hands[seat]
        if place:
            legal = follow(legal, self.suit_cards[led], self.trumps, self.wild)
        cards = only or (self.distinct(legal, trick) if legal & (legal - 1) else legal)
        first = 20 * (self.tricks * self.players - place)
        end = first + 1
        if cards & (cards - 1):
            end = self.order(first, cards, seat, place, led, best, winner, pot)
        else:
            self.moves[first] = lowest(cards)
        ours = self.side >> seat & 1 != 0
        relevant = spent = bit(0) - 1
        value = 0 if ours else 0x7FFF
        for index in range(first, end):
            for other in range(index + 1, end):
                one, two = self.moves[index], self.moves[other]
                self.moves[index], self.moves[other] = max(one, two), min(one, two)
            card = self.moves[index] & 63
            if spent >> card & 1:
                continue
            own = self.suits[card]
            mask, suit, top, holder = bit(card), led if place else own, best, winner
            if not place or (card > best if own == self.suits[best] else own == self.trump):
                top, holder = card, seat
            points = pot + self.values[card & 15]
            self.hands[seat] ^= mask
            self.live ^= mask
            self.key -= self.codes[seat][card]
            if place + 1 < self.players:
                bound = self.search(
                    self.after[seat], place + 1, suit, top, holder, points, trick | mask, need, left, 0
                )
            else:
                won = self.side >> holder & 1
                self.tricks -= 1
                self.wanted -= won
                points += self.setup.trick_points + (0 if self.tricks else self.stake)
                gain = won * (points + (0 if self.wanted else self.setup.most_bonus))
                bound = gain + self.begin(holder, need - gain, left - points, trick | mask)
                self.tricks += 1
                self.wanted += won
                if (trick | mask) & self.suit_cards[self.suits[top]] != bit(top):
                    self.relevant |= bit(top)
            self.hands[seat] ^= mask
            self.live ^= mask
            self.key += self.codes[seat][card]
            if (bound >= need) == ours:
                if not place:
                    self.killers[6 * self.tricks + seat] = card
                return bound
            value = max(value, bound) if ours else min(value, bound)
            relevant |= self.relevant
            suited = self.relevant & lane(own)
            small = cards & ~self.wild & self.suit_cards[own] & (bit(lowest(suited)) - 1 if suited else cards)
            if small & mask and small != mask:  # its rank did not matter, so its like would fail too
                spent |= small & self.cheaper[card & 15] & self.dearer[card & 15]
                if small & ~spent and holder != seat and self.is_settled(seat, place, led, best):
                    friendly = (self.side >> holder ^ self.side >> seat) & 1 == 0
                    spent |= small & (self.cheaper[card & 15] if friendly else self.dearer[card & 15])
                    relevant |= bit(best) if self.live & lane(best >> 4) else 0
        twins = 0 if only else relevant & legal & ~cards
        while twins:  # these went untried because they equal the card below, so that one matters too
            twin = bit(highest(legal & (bit(highest(twins)) - 1)))
            relevant |= twin
            twins = twins ^ bit(highest(twins)) | twin & ~cards
        self.relevant = relevant
        return value

    def is_settled(self, seat: int, place: int, led: int, best: int) -> bool:
        """Whether none of the seats after this one can beat the best card."""
        strength = (32 if self.trumps >> best & 1 else 16) + (best & 15)
        for __ in range(self.players - 1 - place):
            seat = self.after[seat]
            if self.hands[seat] & self.wild or self.reach(seat, led) > strength:
                return False
        return True

    def distinct(self, legal: int, trick: int) -> int:
        return self.setup.distinct(legal, (self.live | trick) & ~legal, self.odd)

    def reach(self, seat: int, led: int) -> int:
        """The seat's best card for this trick, wild cards apart: from 16 if led, from 32 if trump."""
        hand = self.hands[seat] & ~self.wild
        if led != self.trump and hand & self.suit_cards[led]:
            return 16 + (highest(hand & self.suit_cards[led]) & 15)
        hand = self.hands[seat] if led == self.trump else hand
        return 32 + (highest(hand & self.trumps) & 15) if hand & self.trumps else 0

    def order(
        self, first: int, cards: int, seat: int, place: int, led: int, best: int, winner: int, pot: int
    ) -> int:
        """Write the cards to `moves` under a guess at their promise, and return where they end.

        The numbers were fitted to give the fewest nodes. They cannot change a value.
        """
        friends = self.side if self.side >> seat & 1 else ~self.side
        suit = -1
        friend = foe = threat = choices = 0  # each side's best card, a foe's wild card, the foes' choices
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            colour, rank, size = self.suits[card], card & 15, self.sizes[card & 15]
            if suit != (led if place else colour):
                suit, other = led if place else colour, seat
                strength = (32 if self.trumps >> best & 1 else 16) + (best & 15) if place else 0
                friend = strength * (friends >> winner & 1)
                foe, threat, choices = strength - friend, 0, 0
                for __ in range(self.players - 1 - place):
                    other = self.after[other]
                    if friends >> other & 1:
                        friend = max(friend, self.reach(other, suit))
                    else:
                        foe = max(foe, self.reach(other, suit))
                        threat |= self.hands[other] & self.wild != 0
                        choices += 0 if place else count(self.hands[other] & self.suit_cards[suit]) or 4
            trump = 1 if colour == self.trump else 0
            ruffs = 0 if suit == self.trump else trump
            wins = (32 + rank if trump else 16 + rank if colour == suit else 0) > max(foe, friend)
            if not place:
                promise = (
                    100 * (card == self.hint)
                    + 30 * (card == self.killers[6 * self.tricks + seat])
                    - 20 * choices
                )
                promise += (
                    5 + size * (2 + threat) // 2 - 10 * trump if wins or friend > foe else rank - 2 * size
                )
                promise -= 0 if wins or friend <= foe else rank
            else:
                if friend > foe:
                    promise = 60 + size * (6 - 2 * threat) - 3 * rank - 30 * ruffs
                elif wins:
                    promise = 45 + size * (2 - 2 * threat) - rank + 5 * pot - 10 * ruffs
                else:
                    promise = -5 * size - rank - 20 * trump
                promise -= 80 * (self.wild >> card & 1 != 0)
                if colour != suit:
                    promise -= 2 * count(self.hands[seat] & self.suit_cards[colour])
                    promise -= 30 * (highest(self.live & self.suit_cards[colour]) == card)
            self.moves[first] = 64 * (promise + 4096) + card
            first += 1
        return first
