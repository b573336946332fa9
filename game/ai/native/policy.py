# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""A quick player made of the nets. Like a person, it sees only the cards of the seat that it plays."""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native.bits import (
        BID,
        DISCARD,
        FIXED,
        HABIT,
        OVER,
        PASS,
        PLAY,
        WORTH,
        bit,
        choose_instructions,
        count,
        log,
        lowest,
    )  # fmt: skip
    from game.ai.native.bitstate import BitState, Rng
    from game.ai.native.features import Features
    from game.ai.native.net import Net

choose_instructions()


class Policy:
    def __init__(self, nets: list[Net]) -> None:
        self.nets = nets
        self.features = Features()
        self.rng = Rng(0)
        self.scores = [0.0] * 64  # in 120ths of the points in a hand; only their differences have meaning
        self.limits = [0.0] * 6  # a seat bids plainly up to its limit; at 0, at its best; below 0, by habit
        self.jump = 0  # a plain bidder goes straight to this bid, if it is within the limit
        self.habits = 0  # the seats that play by habit
        self.work = 0  # options rated, and the like: the measure that bounds a search
        self.temperature = 0.0  # an option that scores this much less is played e times less often

    def rate(self, table: BitState, which: int) -> int:
        """Score the options, which `features` lists, and count them."""
        self.features.describe(table, which % HABIT)
        self.score(which)
        return self.features.options

    def score(self, which: int) -> None:
        """Score the same options with another net."""
        self.work += 2 + self.features.options
        if self.features.options == 1 and which != WORTH:
            self.scores[0] = 0
            return
        net = self.nets[which]
        net.score(self.features, self.scores)

    def ratings(self, table: BitState) -> dict[int, float]:
        """The score of each option, in points. A discard's options are single cards."""
        ratings = {}
        for option in range(self.rate(table, table.phase)):
            ratings[self.features.actions[option]] = self.scores[option] * table.setup.total / 120
        return ratings

    def worth(self, table: BitState, seat: int) -> float:
        """The points that the seat's side would expect to take if it won the auction with this hand."""
        turn, table.turn = table.turn, seat
        self.rate(table, WORTH)
        table.turn = turn
        return (80 + self.scores[0]) * table.setup.total / 120

    def shake(self, temperature: float) -> None:
        for option in range(self.features.options):
            self.scores[option] -= temperature * log(-log(self.rng.uniform()))

    def choose(self, table: BitState) -> int:
        if table.phase == PLAY:
            legal = table.playable()
            if not legal & (legal - 1):
                return lowest(legal)
        elif table.phase == BID and (self.limits[table.turn] > 0 or table.price() > table.setup.max_bid):
            return self.plain_bid(table)
        habit = self.limits[table.turn] < 0 if table.phase == BID else self.habits >> table.turn & 1 != 0
        options = self.rate(table, table.phase + (HABIT if habit else 0))
        if self.temperature:
            self.shake(self.temperature)
        if table.phase == DISCARD:
            return self.best_discard(table)
        best = 0
        for option in range(1, options):
            if self.scores[option] > self.scores[best]:
                best = option
        return self.features.actions[best]

    def best_discard(self, table: BitState) -> int:
        chosen = bit(0) - 1
        while count(chosen) < table.setup.widow_size:
            legal, best = table.discardable(chosen), -1
            for option in range(self.features.options):
                if legal >> self.features.actions[option] & 1 and (
                    best < 0 or self.scores[option] > self.scores[best]
                ):
                    best = option
            chosen |= bit(self.features.actions[best])
        return chosen

    def asking(self, table: BitState) -> float:
        """The limit that a plain bidder needs to bid now. Such a player is slow to outbid a partner."""
        setup = table.setup
        if not table.bid or setup.teams != FIXED or (table.turn + table.bidder) % 2:
            return table.price()
        return table.price() + setup.total * (0.08 if table.rivals_left() else 0.5)

    def plain_bid(self, table: BitState) -> int:
        price = table.price()
        if not table.may_pass() or (
            price <= table.setup.max_bid and self.asking(table) <= self.limits[table.turn]
        ):
            return max(price, self.jump) if self.jump <= self.limits[table.turn] else price
        return PASS

    def finish_auction(self, table: BitState, seed: int) -> None:
        """Close calls go either way, as they do at a real table. The same seed gives the same luck."""
        state, temperature = self.rng.state, self.temperature
        self.rng.state, self.temperature = seed, 2.0
        while table.phase == BID:
            table.apply(self.choose(table))
        self.rng.state, self.temperature = state, temperature

    def finish(self, table: BitState) -> None:
        while table.phase != OVER:
            table.apply(self.choose(table))
