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
    from game.ai.native import bit, count, highest, lane, lowest, row


class Bounds:
    """An entry is eight words: key, the planes' relevant part, four planes, bounds, next entry."""

    def __init__(self, size: int) -> None:
        """`size`, a power of two, is how many entries it holds before it starts afresh."""
        self.size, self.used = size, 8
        self.words, self.heads = array("Q", [0]) * (8 * size), array("i", [0]) * size
        self.relevant = 0
        if not cython.compiled:
            self.planes = [[0] * 4 for __ in range(24)]  # by the number of tricks left

    def clear(self) -> None:
        for entry in range(8, self.used, 8):
            self.heads[self.words[entry] & self.size - 1] = 0
        self.used = 8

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

    def look_up(self, depth: int, key: int, live: int, need: int) -> int:
        """1 or 0 if it is known whether `need` points can be had, with `relevant` set. Otherwise -1."""
        entry = self.heads[key & self.size - 1]
        while entry:
            differs = self.words[entry + 2] ^ self.planes[depth][0]
            for plane in range(1, 4):
                differs |= self.words[entry + 2 + plane] ^ self.planes[depth][plane]
            if not differs & self.words[entry + 1] and self.words[entry] == key:
                low, high = self.words[entry + 6] & 0xFFFF, self.words[entry + 6] >> 16
                if need <= low or need > high:
                    self.relevant = 0
                    for colour in range(4):
                        cards = live & lane(colour)
                        for __ in range(16 - lowest(row(self.words[entry + 1], colour) | 1 << 16)):
                            self.relevant |= bit(highest(cards))
                            cards &= ~self.relevant
                    return 1 if need <= low else 0
            entry = self.words[entry + 7]
        return -1

    def store(self, depth: int, key: int, live: int, relevant: int, low: int, high: int) -> None:
        part = bit(0) - 1
        for colour in range(4):
            if row(relevant, colour):
                cards = count(row(live, colour) >> lowest(row(relevant, colour)))
                part |= bit(cards) - 1 << 16 * colour + 16 - cards
        if self.used == 8 * self.size:
            self.clear()
        entry = self.used
        self.used += 8
        self.words[entry], self.words[entry + 1] = key, part
        for plane in range(4):
            self.words[entry + 2 + plane] = self.planes[depth][plane]
        self.words[entry + 6], self.words[entry + 7] = high << 16 | low, self.heads[key & self.size - 1]
        self.heads[key & self.size - 1] = entry
