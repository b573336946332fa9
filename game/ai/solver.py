# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""Best play with all cards open, for any rule set: alpha-beta with null windows over bit sets.

Each search asks whether *our* side can take `need` more points, and leaves in `relevant` the cards whose
rank the answer rests on. game.ai.bounds remembers the answers. solver.pxd gives the C types.
"""

from __future__ import annotations

from math import gcd

import cython

if not cython.compiled:
    from game.ai.bounds import Bounds
    from game.ai.native import bit, count, highest, lane, lowest, scramble
    from game.ai.table import Table

COMPILED: bool = cython.compiled
W = [
    40,
    30,
    6,
    4,
    1,
    30,
    60,
    10,
    20,
    4,
    4,
    1,
    8,
    30,
    20,
    10,
    4,
    10,
    10,
    4,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
]


class OutOfReach(Exception):
    """The position needs more nodes than were allowed."""


class Solver:
    def __init__(self, memory: int = 1 << 16) -> None:
        """`memory` is a power of two, in entries of 68 bytes."""
        self.bounds = Bounds(memory)
        self.nodes = 0
        self.w = W
        if not cython.compiled:
            self.hands, self.after, self.values = [0] * 6, [0] * 6, [0] * 16
            self.codes = [[0] * 64 for __ in range(6)]
            self.moves, self.killers = [0] * 1280, [0] * 128

    def card_values(self, table: Table, limit: int = 2_000_000_000) -> dict[int, int]:
        """For each legal card, the points that the side to act ends the hand with."""
        self.setup, self.limit = table.setup, self.nodes + limit
        self.step = gcd(
            *table.setup.values, table.setup.trick_points, table.setup.last_bonus, table.setup.most_bonus
        )
        self.load(table, table.turn)
        values, guess = {}, table.setup.total // 2
        first = 20 * (self.tricks * self.players - table.place)
        end = self.order(
            first, table.playable(), table.turn, table.place, table.led, table.best, table.winner, table.pot
        )
        for move in sorted([self.moves[index] for index in range(first, end)], reverse=True):
            guess = values[move & 63] = self.solve(table, move & 63, guess)
            if self.nodes > self.limit:
                raise OutOfReach
        return values

    def load(self, table: Table, seat: int) -> None:
        setup = self.setup
        self.players, self.trump, self.trumps = setup.players, table.trump, lane(table.trump)
        self.wild, self.marked = table.wild, setup.counters | table.wild
        self.tricks, self.side = table.tricks_left, table.side()
        for other in range(self.players):
            if table.hands[other] & table.called:
                self.side |= 1 << other
        if not self.side >> seat & 1:
            self.side ^= (1 << self.players) - 1
        self.stake = setup.last_bonus + (0 if setup.discard_to_bidder else setup.points(table.discard))
        self.live = self.ours = self.key = 0
        self.lead = 0  # our tricks
        for other in range(self.players):
            self.after[other] = (other + 1) % self.players
            self.hands[other] = table.hands[other]
            self.live |= table.hands[other]
            if self.side >> other & 1:
                self.ours |= table.hands[other]
                self.lead += table.tricks[other]
            for card in range(64):
                self.codes[other][card] = scramble(
                    1000 + 128 * other + (card if self.marked >> card & 1 else 64 + (card >> 4))
                )
        for place in range(16):
            self.values[place] = setup.values[place]
        for index in range(128):
            self.killers[index] = 0
        self.bounds.clear()
        self.hands[seat] |= table.trick  # the planes begin as the trick did; these cards' owner is no matter
        self.bounds.lay_out(self.tricks, self.hands, self.players, self.marked)
        self.hands[seat] ^= table.trick

    def solve(self, table: Table, card: int, guess: int) -> int:
        setup, banked = self.setup, 0
        for seat in range(self.players):
            banked += table.taken[seat] * (self.side >> seat & 1)
        if setup.discard_to_bidder and self.side >> table.bidder & 1:
            banked += setup.points(table.discard)
        left = setup.points(self.live) + table.pot + self.tricks * setup.trick_points + self.stake
        low, high = 0, left + setup.most_bonus
        need = (guess - banked) // self.step * self.step
        while low < high and self.nodes <= self.limit:
            need = min(max(need, low + self.step), high)
            if self.search(
                table.turn,
                table.place,
                table.led,
                table.best,
                table.winner,
                table.pot,
                need,
                left,
                table.trick,
                bit(card),
            ):
                low = need
            else:
                high = need - self.step
        return banked + low

    def begin(self, leader: int, need: int, left: int, trick: int) -> bool:
        """Search from the start of a trick. `left` is all still to be won but the most-tricks bonus."""
        self.relevant = 0
        bonus, key = self.setup.most_bonus, self.key + scramble(leader + 1)
        if bonus:
            if 2 * self.lead > self.setup.hand_size:
                need, bonus = need - bonus, 0
            elif 2 * (self.lead + self.tricks) <= self.setup.hand_size:
                bonus = 0
            else:
                key += scramble(100 + self.lead)
        if need <= 0 or need > left + bonus:
            return need <= 0
        known = self.sure(leader, need, left + bonus)
        if known >= 0 or self.nodes > self.limit:
            return known > 0
        asked = need + (self.setup.most_bonus if 2 * self.lead > self.setup.hand_size else 0)
        if self.tricks == 1:
            return self.search(leader, 0, 0, 0, leader, 0, asked, left, 0, 0)
        self.bounds.close_up(self.tricks, self.live, trick)
        known = self.bounds.look_up(self.tricks, key, self.live, need)
        if known >= 0:
            self.relevant = self.bounds.relevant
            return known > 0
        if self.search(leader, 0, 0, 0, leader, 0, asked, left, 0, 0):
            self.bounds.store(self.tricks, key, self.live, self.relevant, need, 0x7FFF)
            return True
        self.bounds.store(self.tricks, key, self.live, self.relevant, 0, need - 1)
        return False

    def sure(self, leader: int, need: int, left: int) -> int:
        """1 or 0 if the top trumps settle it, since they always fall to their own side. Otherwise -1."""
        trumps = self.live & self.trumps
        if not trumps:
            return -1
        ours = self.ours >> highest(trumps) & 1
        side = self.ours if ours else ~self.ours
        short = need if ours else left - need + 1
        while trumps and side >> highest(trumps) & 1:
            card = highest(trumps)
            trumps ^= bit(card)
            short -= self.values[card & 15]
            if short <= 0:
                self.relevant = bit(card)
                return 1 if ours else 0
        return -1

    def search(
        self,
        seat: int,
        place: int,
        led: int,
        best: int,
        winner: int,
        pot: int,
        need: int,
        left: int,
        trick: int,
        only: int,
    ) -> bool:
        """`place` cards, worth `pot`, are in the trick. `only`, unless 0, is the card to play."""
        self.nodes += 1
        hand = legal = self.hands[seat]
        if place and hand & lane(led):
            legal &= lane(led) | self.wild
        cards = only or self.distinct(legal, trick)
        first = 20 * (self.tricks * self.players - place)
        end = first + 1
        if cards & (cards - 1):
            end = self.order(first, cards, seat, place, led, best, winner, pot)
        else:
            self.moves[first] = lowest(cards)
        ours = self.side >> seat & 1 != 0
        relevant = spent = bit(0) - 1
        for index in range(first, end):
            for other in range(index + 1, end):
                if self.moves[other] > self.moves[index]:
                    self.moves[index], self.moves[other] = self.moves[other], self.moves[index]
            card = self.moves[index] & 63
            if spent >> card & 1:
                continue
            mask, suit, top, holder = bit(card), led if place else card >> 4, best, winner
            if not place or (card > best if card >> 4 == best >> 4 else card >> 4 == self.trump):
                top, holder = card, seat
            points = pot + self.values[card & 15]
            self.hands[seat] ^= mask
            self.live ^= mask
            self.key -= self.codes[seat][card]
            if place + 1 < self.players:
                enough = self.search(
                    self.after[seat], place + 1, suit, top, holder, points, need, left, trick | mask, 0
                )
            else:
                won = self.side >> holder & 1
                self.tricks -= 1
                self.lead += won
                points += self.setup.trick_points + (0 if self.tricks else self.stake)
                enough = self.begin(holder, need - won * points, left - points, trick | mask)
                self.tricks += 1
                self.lead -= won
                if (trick | mask) & lane(top >> 4) != bit(top):
                    self.relevant |= bit(top)
            self.hands[seat] ^= mask
            self.live ^= mask
            self.key += self.codes[seat][card]
            if enough == ours:
                if not place:
                    self.killers[6 * self.tricks + seat] = card
                return enough
            relevant |= self.relevant
            if not mask & self.marked:  # if its rank did not matter, the other small blanks will fail too
                suited = self.relevant & lane(card >> 4)
                small = lane(card >> 4) & (bit(lowest(suited)) - 1) if suited else lane(card >> 4)
                if small & mask:
                    spent |= small & ~self.marked
        twins = (
            0 if only else relevant & legal & ~cards
        )  # these were not tried because they equal the card below
        while twins:
            twin = bit(highest(legal & (bit(highest(twins)) - 1)))
            relevant |= twin
            twins = twins ^ bit(highest(twins)) | twin & ~cards
        self.relevant = relevant
        return not ours

    def distinct(self, legal: int, trick: int) -> int:
        """The lowest of each run of touching cards that are worth the same points."""
        cards, rest, last = legal, legal & ~self.wild, -1
        others = (self.live | trick) & ~rest
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            if (
                last >> 4 == card >> 4
                and self.values[last & 15] == self.values[card & 15]
                and not others & (bit(card) - bit(last))
            ):
                cards ^= bit(card)
            last = card
        return cards

    def reach(self, seat: int, led: int) -> int:
        """The seat's best card for this trick, wild cards apart: from 16 if led, from 32 if trump."""
        hand = self.hands[seat] & ~self.wild
        if led != self.trump and hand & lane(led):
            return 16 + (highest(hand & lane(led)) & 15)
        hand = self.hands[seat] if led == self.trump else hand
        return 32 + (highest(hand & self.trumps) & 15) if hand & self.trumps else 0

    def order(
        self, first: int, cards: int, seat: int, place: int, led: int, best: int, winner: int, pot: int
    ) -> int:
        """Write the cards to `moves` under a guess at their merit, and return where they end."""
        friends = self.side if self.side >> seat & 1 else ~self.side
        suit = -1
        friend = foe = threat = choices = loot = 0
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            colour, rank, value = card >> 4, card & 15, 5 * self.values[card & 15] // self.setup.unit
            if suit != (led if place else colour):
                suit, other = led if place else colour, seat
                friend = foe = threat = choices = loot = 0
                if place:
                    strength = (32 if best >> 4 == self.trump else 16) + (best & 15)
                    friend = strength * (friends >> winner & 1)
                    foe = strength - friend
                for __ in range(self.players - 1 - place):
                    other = self.after[other]
                    if friends >> other & 1:
                        friend = max(friend, self.reach(other, suit))
                        loot += self.hands[other] & lane(suit) & self.marked != 0
                    else:
                        foe = max(foe, self.reach(other, suit))
                        threat |= self.hands[other] & self.wild != 0
                        if not place:
                            choices += count(self.hands[other] & lane(suit)) or 4
            trump = 1 if colour == self.trump else 0
            strength = 32 + rank if trump else 16 + rank if colour == suit else 0
            wins = strength > foe and strength > friend
            if not place:
                merit = self.w[0] * (card == self.killers[6 * self.tricks + seat]) - self.w[2] * choices
                if friend > foe or wins:
                    merit += (
                        self.w[1]
                        + self.w[20] * wins
                        + value * (self.w[3] - threat * self.w[9]) // 4
                        + self.w[21] * trump
                        + self.w[22] * loot
                        + (self.w[23] * rank if wins else -rank)
                        + self.w[27] * (foe == 0)
                        - self.w[28] * (friend >= 32 and not trump)
                    )
                else:
                    merit += (
                        -value * self.w[10] // 2
                        - self.w[4] * rank
                        + self.w[24] * trump
                        - self.w[25] * (foe >= 32 and not trump)
                        + self.w[29] * loot
                    )
                merit -= self.w[26] * (self.wild >> card & 1 != 0) + self.w[30] * (
                    count(self.hands[seat] & lane(colour))
                )
            elif friend > foe:
                merit = (
                    self.w[6]
                    + value * (self.w[12] - threat * self.w[16]) // 2
                    - self.w[11] * rank
                    - self.w[13] * (0 if suit == self.trump else trump)
                    - self.w[31] * trump * value // 4
                )
            elif wins:
                merit = (
                    self.w[5]
                    + value * (self.w[19] - threat * self.w[16]) // 2
                    - rank
                    + 5 * pot // self.setup.unit * self.w[7] // 4
                    - self.w[17] * (0 if suit == self.trump else trump)
                )
            else:
                merit = -value * self.w[15] // 2 - rank - self.w[14] * trump
            if place:
                merit -= self.w[8] * 4 * (self.wild >> card & 1 != 0)
                if colour != suit:
                    merit -= self.w[18] * (not (self.live & lane(colour)) >> card >> 1)
            self.moves[first] = 64 * (merit + 4096) + card
            first += 1
        return first
