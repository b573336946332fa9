# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The solver's memory: what is known of the positions between tricks (Ginsberg's partition search).

A result holds for every position with the same *key* (the leader, each hand's length in each colour, and who
has which counters) and the same owners of the *relevant* cards: those down to the lowest that won a trick
by rank. To compare owners, each colour's live cards are closed up against the top of their lane, in four
planes of bits: three for the seat, and one that marks the counters.
"""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:
    from game.ai.native.bits import bit, choose_instructions, count, highest, lane, lowest, row, stir

choose_instructions()


class Bounds:
    """Each key has a bucket of eight entries, the last used first. An entry is two words.

    One is a hash of the key and the planes' relevant part. The other packs, from its lowest bit: how many
    cards of each colour are relevant (4 x 4 bits), two bounds (2 x 13), a good lead (7), and part of the key.
    """

    def __init__(self, size: int) -> None:
        """`size`, a power of two from 8, is how many entries it holds."""
        self.words, self.buckets = array("Q", [0]) * (2 * size), size // 8 - 1
        self.relevant = self.lead = 0
        tops = [bit(16) - bit(16 - cards) for cards in range(16)]
        self.parts = [tops[byte & 15] | tops[byte >> 4] << 16 for byte in range(256)]
        if not cython.compiled:
            self.planes = [[0] * 4 for __ in range(24)]  # by the number of tricks left

    def lay_out(self, depth: int, hands: list[int], players: int, marked: int) -> None:
        for plane in range(4):
            self.planes[depth][plane] = 0
        for colour in range(4):
            place = 16 * colour + 15
            for card in range(16 * colour + 15, 16 * colour - 1, -1):
                for seat in range(players):
                    if hands[seat] >> card & 1:
                        for plane in range(3):
                            self.planes[depth][plane] |= bit(place) * (seat >> plane & 1)
                        self.planes[depth][3] |= bit(place) * (marked >> card & 1)
                        place -= 1

    def close_up(self, depth: int, live: int, trick: int) -> None:
        """Make this depth's planes from those of a trick earlier."""
        for plane in range(4):
            self.planes[depth][plane] = self.planes[depth + 1][plane]
        while trick:
            card = lowest(trick)
            trick &= trick - 1
            gap = bit((card | 15) - count(((live | trick) & lane(card >> 4)) >> card))
            under = gap - bit(card & 48)
            for plane in range(4):
                bits = self.planes[depth][plane]
                self.planes[depth][plane] = bits & ~(under | gap) | (bits & under) << 1

    def check(self, depth: int, key: int, facts: int) -> int:
        part = self.parts[facts & 255] | self.parts[facts >> 8 & 255] << 32
        for plane in range(4):
            key = stir(key + (self.planes[depth][plane] & part))
        return key

    def look_up(self, depth: int, key: int, live: int, need: int) -> int:
        """A bound that settles whether `need` points can be had, with `relevant` set. Otherwise -1.

        Either way `lead` is a lead that did well here before, or 64.
        """
        bucket, self.lead = 16 * (key & self.buckets), 64
        for entry in range(bucket, bucket + 16, 2):
            facts = self.words[entry]
            if (facts ^ key) >> 49 or self.words[entry + 1] != self.check(depth, key, facts):
                continue
            low, high = facts >> 16 & 0x1FFF, facts >> 29 & 0x1FFF
            if low < need <= high:
                if self.lead == 64:
                    self.lead = facts >> 42 & 127
                continue
            self.relevant = 0
            for colour in range(4):
                cards = live & lane(colour)
                for __ in range(facts >> 4 * colour & 15):
                    cards ^= bit(highest(cards))
                self.relevant |= live & lane(colour) ^ cards
            self.put_first(bucket, entry, facts, self.words[entry + 1])
            return low if need <= low else high
        return -1

    def store(self, depth: int, key: int, live: int, relevant: int, low: int, high: int, lead: int) -> None:
        facts = key >> 49 << 49 | bit(42) * lead
        for colour in range(4):
            if row(relevant, colour):
                cards = count(row(live, colour) >> lowest(row(relevant, colour)))
                if cards > 15:
                    return
                facts |= cards << 4 * colour
        check = self.check(depth, key, facts)
        bucket = entry = 16 * (key & self.buckets)
        while entry < bucket + 14 and self.words[entry + 1] != check:
            entry += 2
        if self.words[entry + 1] == check and not (self.words[entry] ^ facts) & 0xFFFF:
            low = max(low, self.words[entry] >> 16 & 0x1FFF)
            high = min(high, self.words[entry] >> 29 & 0x1FFF)
        self.put_first(bucket, entry, facts | bit(16) * low | bit(29) * high, check)

    def put_first(self, bucket: int, entry: int, facts: int, check: int) -> None:
        """In place of `entry`."""
        while entry > bucket:
            self.words[entry], self.words[entry + 1] = self.words[entry - 2], self.words[entry - 1]
            entry -= 2
        self.words[bucket], self.words[bucket + 1] = facts, check
