# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""A random walk (Metropolis) over the deals that fit a view, which visits each as often as it is likely."""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native.bits import BID, bit, scramble
    from game.ai.native.bitstate import BitState
    from game.ai.native.evidence import Evidence


class Sampler:
    """Piles 0 to 5 are the seats' cards, played ones included. Pile 6 is the widow, and later the discard."""

    def __init__(
        self,
        evidence: Evidence,
        seat: int,
        owner: int,
        piles: list[int],
        allowed: list[int],
        widow: int,
        seen: int,
    ) -> None:
        """Start from one possible deal. `allowed` are the hidden cards that each pile could hold.

        `owner` has taken the widow, or is -1. `seen` are the cards known to have been in the widow.
        """
        self.evidence = evidence
        self.policy, self.rng = self.evidence.policy, self.evidence.policy.rng
        self.table = self.evidence.tables[-1]
        self.seat, self.owner, self.piles, self.allowed = seat, owner, piles, allowed
        self.widow, self.seen = widow, seen
        if not cython.compiled:
            self.cards, self.places = [0] * 64, [0] * 64
            self.weights, self.trial = [0.0] * 7, [0.0] * 7
            self.keys, self.memory, self.habituals = [0] * 4096, [0.0] * 4096, [0.0] * 4096
        self.hidden, self.habitual = 0, 0.0
        for pile in range(7):
            for card in range(64):
                if (self.piles[pile] & self.allowed[pile]) >> card & 1:
                    self.cards[self.hidden], self.places[card] = card, pile
                    self.hidden += 1
        for pile in range(self.table.setup.players):
            self.weights[pile] = self.likelihood(pile)

    def taken(self) -> int:
        """The cards among which the widow's must be."""
        return self.piles[6] | (self.piles[self.owner] if self.owner >= 0 else 0)

    def dealt(self, seat: int) -> int:
        return self.taken() & ~self.widow if seat == self.owner else self.piles[seat]

    def likelihood(self, seat: int) -> float:
        """Leaves the chance that the seat plays by habit in `habitual`."""
        if seat == self.seat:
            return 1
        dealt, discard = self.dealt(seat), self.piles[6] if seat == self.owner else 0
        key = scramble(scramble(scramble(dealt + seat) + self.piles[seat]) + discard)
        if self.keys[key & 4095] != key:
            self.keys[key & 4095] = key
            self.memory[key & 4095] = self.evidence.likelihood(seat, dealt, self.piles[seat], discard)
            self.habituals[key & 4095] = self.evidence.habitual
        self.habitual = self.habituals[key & 4095]
        return self.memory[key & 4095]

    def swap(self, one: int, other: int) -> None:
        self.piles[self.places[one]] ^= bit(one) | bit(other)
        self.piles[self.places[other]] ^= bit(one) | bit(other)
        self.places[one], self.places[other] = self.places[other], self.places[one]

    def accept(self, piles: int) -> bool:
        """Whether to keep a change to these piles."""
        if piles >> 6 and self.owner >= 0:
            piles |= 1 << self.owner
        odds = 1.0
        for seat in range(self.table.setup.players):
            self.trial[seat] = self.likelihood(seat) if piles >> seat & 1 else self.weights[seat]
            odds *= self.trial[seat] / self.weights[seat]
        if self.rng.uniform() > odds:
            return False
        for seat in range(self.table.setup.players):
            self.weights[seat] = self.trial[seat]
        return True

    def trade(self) -> None:
        """Swap two cards, or pass three around: voids can leave that the only way to some deals."""
        one, two = self.cards[self.rng.below(self.hidden)], self.cards[self.rng.below(self.hidden)]
        three = two if self.rng.below(4) else self.cards[self.rng.below(self.hidden)]
        first, second, third = self.places[one], self.places[two], self.places[three]
        if first == second or (three != two and third in (first, second)):
            return
        if not self.allowed[second] >> one & self.allowed[first] >> three & 1:
            return
        if three != two and not self.allowed[third] >> two & 1:
            return
        widow, taken = self.widow, self.taken()
        self.swap(one, two)
        self.swap(two, three)
        moved = taken ^ self.taken()
        if widow & moved:
            self.widow ^= moved
        if not self.accept(1 << first | 1 << second | 1 << third):
            self.swap(two, three)
            self.swap(one, two)
            self.widow = widow

    def redraw_widow(self) -> None:
        moved = bit(self.rng.pick(self.widow & ~self.seen)) | bit(self.rng.pick(self.taken() & ~self.widow))
        self.widow ^= moved
        if not self.accept(1 << self.owner):
            self.widow ^= moved

    def stir(self, steps: int) -> None:
        self.policy.work += steps
        for __ in range(steps if self.hidden else 0):
            if self.owner >= 0 and self.widow != self.seen and not self.rng.below(8):
                self.redraw_widow()
            else:
                self.trade()

    def lay_out(self, table: BitState) -> None:
        """Put the present deal on a table, and tell the policy how each seat bids and plays."""
        table.copy(self.table)
        table.widow = self.widow
        table.discard = self.piles[6] if self.owner >= 0 else 0
        self.policy.habits = 0
        for seat in range(table.setup.players):
            table.hands[seat] = self.piles[seat] & table.live
            self.likelihood(seat)
            if seat != self.seat and self.rng.uniform() < self.habitual:
                self.policy.habits |= 1 << seat
            if table.phase == BID and seat != self.seat and not table.passed >> seat & 1:
                self.policy.limits[seat] = self.evidence.limit(seat, self.piles[seat])
