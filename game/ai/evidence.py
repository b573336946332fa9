# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""How well a guess at one seat's cards explains what that seat has done.

The evidence is soft: people do odd things, so no bid or card ever rules a hand out.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native import BID, DISCARD, HABIT, PASS, PLAY, TRUMP, exp, log, logistic
    from game.ai.policy import Policy
    from game.ai.table import Table


class Evidence:
    def __init__(self, policy: Policy, tables: list[Table]) -> None:
        """`tables` are the hand as it stood before each turn."""
        self.policy, self.tables = policy, tables
        self.scratch = Table(tables[0].setup)
        self.scratch.start(tables[0].dealer)
        if not cython.compiled:
            self.actions = [[0] * 32 for __ in range(6)]
            self.turns = [[0] * 32 for __ in range(6)]
        self.counts = [0] * 6
        self.lows, self.highs = [-1e6] * 6, [1e6] * 6  # where a plain bidder's limit must lie
        self.sums = [0.0] * 16
        self.centre = self.spread = self.plain = self.best = self.habit = self.habitual = 0.0
        self.tune = TUNE

    def add(self, turn: int, action: int) -> None:
        """Count a turn as evidence. Of a seat's bids only the last matters."""
        table = self.tables[turn]
        seat = table.turn
        if table.phase == BID:
            if not table.may_pass() or table.price() > table.setup.max_bid:
                return
            if action == PASS:
                self.highs[seat] = max(self.policy.asking(table), self.lows[seat] + 5)
            else:
                self.lows[seat] = max(self.policy.asking(table), action)
                self.counts[seat] = 0
        self.turns[seat][self.counts[seat]], self.actions[seat][self.counts[seat]] = turn, action
        self.counts[seat] += 1

    def recall(self, seat: int, index: int, hand: int) -> Table:
        """The table at one of the seat's turns, had it started with this hand."""
        table = self.tables[self.turns[seat][index]]
        table.hands[seat] = table.setup.moved(hand, table.trump) & table.live
        return table

    def weigh(self, seat: int, dealt: int, kept: int, discard: int) -> float:
        """In proportion to the chance of the seat's actions, had it been dealt and kept these cards.

        The seat plays either for the best or by habit. Leaves the chance of the latter in `habitual`.
        """
        policy = self.policy
        best, habit = 1 - self.tune[10], self.tune[10]
        for index in range(self.counts[seat]):
            table, action = self.recall(seat, index, kept), self.actions[seat][index]
            if table.phase == BID:
                continue
            if table.phase == DISCARD:
                policy.rate(self.recall(seat, index, kept | discard), DISCARD)
                best *= self.discard_share(table, discard, self.tune[0])
                policy.score(DISCARD + HABIT)
                habit *= self.discard_share(table, discard, self.tune[1])
                continue
            if table.phase == TRUMP:
                self.recall(seat, index, dealt if table.setup.trump_first else kept | discard)
            elif table.phase == PLAY:
                legal = table.playable()
                if not legal & (legal - 1):
                    continue
            table.discard = discard
            options, chosen = policy.rate(table, table.phase), -1
            for option in range(options):
                offered = policy.features.actions[option]
                if offered == action or (table.phase == PLAY and offered < action):
                    chosen = option
            alike = policy.features.alike[chosen] if chosen >= 0 else 1
            whim = self.tune[4] / (options if table.phase == PLAY else 20)
            best *= (self.share(chosen, self.tune[2]) + whim) / alike
            policy.score(table.phase + HABIT)
            habit *= (self.share(chosen, self.tune[3]) + whim) / alike
        self.habitual = habit / (best + habit)
        return self.auction(seat, dealt) * (best + habit)

    def share(self, option: int, heat: float) -> float:
        """The chance of an option just rated, for a player who seldom gives away more than `heat`."""
        if option < 0:
            return 0
        total = 0.0
        for other in range(self.policy.features.options):
            total += exp(min((self.policy.scores[other] - self.policy.scores[option]) / heat, 30.0))
        return 1 / total

    def discard_share(self, table: Table, discard: int, heat: float) -> float:
        """The chance of one discard among all, when each has odds that multiply its cards' odds."""
        setup, policy, chosen = table.setup, self.policy, 1.0
        mean = 0.0
        for option in range(policy.features.options):
            mean += policy.scores[option] / policy.features.options
        for size in range(setup.widow_size + 1):
            self.sums[size] = 0 if size else 1
        for option in range(policy.features.options):
            card = policy.features.actions[option]
            odds = exp(min(max((policy.scores[option] - mean) / heat, -6.0), 6.0))
            if setup.counters_banned and setup.counters >> card & 1:
                odds *= 1e-9
            if discard >> card & 1:
                chosen *= odds
            for size in range(setup.widow_size, 0, -1):
                self.sums[size] += self.sums[size - 1] * odds
        return chosen / self.sums[setup.widow_size]

    def auction(self, seat: int, dealt: int) -> float:
        """The seat bids plainly up to a limit near the hand's worth, or for the best, or by habit."""
        policy, table = self.policy, self.scratch
        table.hands[seat] = table.setup.moved(dealt, 0)
        self.centre = policy.worth(table, seat) + self.tune[5] * table.setup.total
        self.spread = self.tune[6] * table.setup.total
        below, above = self.lows[seat] - self.centre, self.highs[seat] - self.centre
        self.plain = self.tune[7] * (logistic(above / self.spread) - logistic(below / self.spread))
        self.best, self.habit = 1 - self.tune[7] - self.tune[11], self.tune[11]
        for index in range(min(self.counts[seat], 2)):
            table = self.recall(seat, index, dealt)
            if table.phase == BID:
                sign = -1 if self.actions[seat][index] == PASS else 1
                policy.rate(table, BID)
                self.best *= logistic(sign * self.urge() / self.tune[8])
                policy.score(BID + HABIT)
                self.habit *= logistic(sign * self.urge() / self.tune[12])
        return self.plain + self.best + self.habit + self.tune[9]

    def urge(self) -> float:
        """How much better than a pass the best bid just rated is."""
        bid = -1e9
        for option in range(1, self.policy.features.options):
            bid = max(bid, self.policy.scores[option])
        return bid - self.policy.scores[0]

    def limit(self, seat: int, dealt: int) -> float:
        """Draw how the seat will go on bidding, to fit its bids so far. See `Policy.limits`."""
        self.auction(seat, dealt)
        draw = self.policy.dice.uniform() * (self.plain + self.best + self.habit)
        if draw >= self.plain:
            return 0 if draw < self.plain + self.best else -1
        least = logistic((self.lows[seat] - self.centre) / self.spread)
        luck = min(least + (1 - least) * self.policy.dice.uniform(), 1 - 1e-9)
        return max(self.centre + self.spread * log(luck / (1 - luck)), 1.0)


TUNE = [3.0, 3.0, 2.0, 2.5, 0.03, 0.0, 0.04, 0.35, 4.0, 0.005, 0.6, 0.4, 3.0]
