# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""How well a guess at one seat's cards explains what that seat has done.

The evidence is soft: people do odd things, so no bid or card ever rules a hand out.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native.bits import BID, DISCARD, HABIT, PASS, PLAY, TRUMP, exp, log, logistic
    from game.ai.native.bitstate import BitState
    from game.ai.native.policy import Policy

# A player who gives away this much in a net's score does so e times less often. They were chosen by how well
# the sampled deals matched the true ones, for rule-based players of two different styles.
BEST_HEAT, LIKELY_HEAT, FAIR_HEAT, ROUGH_HEAT, WILD_HEAT = 2.2, 3.3, 4.0, 6.0, 10.0
WHIM, ODD_BID = 0.04, 0.005  # the chance of a card, or of bids, that nothing explains
CAUTION, SCATTER = 0.025, 0.04  # a plain bidder's limit falls short of the hand's worth: shares of the points


class Evidence:
    def __init__(self, policy: Policy, tables: list[BitState]) -> None:
        """`tables` are the hand as it stood before each turn."""
        self.policy, self.tables = policy, tables
        self.scratch = BitState(tables[0].setup)
        self.scratch.start(tables[0].dealer)
        if not cython.compiled:
            self.actions = [[0] * 32 for __ in range(6)]
            self.turns = [[0] * 32 for __ in range(6)]
        self.counts = [0] * 6
        self.lows, self.highs = [-1e6] * 6, [1e6] * 6  # where a plain bidder's limit must lie
        self.sums = [0.0] * 16
        self.centre = self.spread = self.plain = self.best = self.habit = self.habitual = 0.0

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

    def recall(self, seat: int, index: int, hand: int) -> BitState:
        """The table at one of the seat's turns, had it started with this hand."""
        table = self.tables[self.turns[seat][index]]
        table.hands[seat] = table.setup.moved(hand, table.trump) & table.live
        return table

    def likelihood(self, seat: int, dealt: int, kept: int, discard: int) -> float:
        """In proportion to the chance of the seat's actions, had it been dealt and kept these cards.

        The seat plays for the best, or by habit, or loosely by both. Leaves habit's part in `habitual`.
        """
        policy = self.policy
        best, habit, loose = 0.1, 0.4, 0.5  # before any evidence
        for index in range(self.counts[seat]):
            table, action = self.recall(seat, index, kept), self.actions[seat][index]
            if table.phase == BID:
                continue
            if table.phase == DISCARD:
                policy.rate(self.recall(seat, index, kept | discard), DISCARD)
                best *= self.discard_share(table, discard, BEST_HEAT)
                rough = self.discard_share(table, discard, FAIR_HEAT)
                policy.score(DISCARD + HABIT)
                habit *= self.discard_share(table, discard, LIKELY_HEAT)
                loose *= (rough + self.discard_share(table, discard, ROUGH_HEAT)) / 2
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
            whim = WHIM / (options if table.phase == PLAY else 20)
            best *= (self.share(chosen, BEST_HEAT) + whim) / alike
            rough = self.share(chosen, ROUGH_HEAT)
            policy.score(table.phase + HABIT)
            loose *= ((rough + self.share(chosen, WILD_HEAT)) / 2 + whim) / alike
            habit *= (self.share(chosen, LIKELY_HEAT) + whim) / alike
        self.habitual = (habit + loose / 2) / (best + habit + loose)
        return self.auction(seat, dealt) * (best + habit + loose)

    def share(self, option: int, temperature: float) -> float:
        """The chance of an option just rated, for a player who seldom gives away more than `temperature`."""
        if option < 0:
            return 0
        total = 0.0
        for other in range(self.policy.features.options):
            total += exp(min((self.policy.scores[other] - self.policy.scores[option]) / temperature, 30.0))
        return 1 / total

    def discard_share(self, table: BitState, discard: int, temperature: float) -> float:
        """The chance of one discard among all, when each has odds that multiply its cards' odds."""
        setup, policy, chosen = table.setup, self.policy, 1.0
        mean = 0.0
        for option in range(policy.features.options):
            mean += policy.scores[option] / policy.features.options
        for size in range(setup.widow_size + 1):
            self.sums[size] = 0 if size else 1
        for option in range(policy.features.options):
            card = policy.features.actions[option]
            odds = exp(min(max((policy.scores[option] - mean) / temperature, -6.0), 6.0))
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
        self.centre = policy.worth(table, seat) - CAUTION * table.setup.total
        self.spread = SCATTER * table.setup.total
        below, above = self.lows[seat] - self.centre, self.highs[seat] - self.centre
        self.plain = 0.35 * (logistic(above / self.spread) - logistic(below / self.spread))
        self.best, self.habit = 0.25, 0.4
        for index in range(min(self.counts[seat], 2)):
            table = self.recall(seat, index, dealt)
            if table.phase == BID:
                sign = -1 if self.actions[seat][index] == PASS else 1
                policy.rate(table, BID)
                self.best *= logistic(sign * self.urge() / FAIR_HEAT)
                policy.score(BID + HABIT)
                self.habit *= logistic(sign * self.urge() / LIKELY_HEAT)
        return self.plain + self.best + self.habit + ODD_BID

    def urge(self) -> float:
        """How much better than a pass the best bid just rated is."""
        bid = -1e9
        for option in range(1, self.policy.features.options):
            bid = max(bid, self.policy.scores[option])
        return bid - self.policy.scores[0]

    def limit(self, seat: int, dealt: int) -> float:
        """Draw how the seat will go on bidding, to fit its bids so far. See `Policy.limits`."""
        self.auction(seat, dealt)
        draw = self.policy.rng.uniform() * (self.plain + self.best + self.habit)
        if draw >= self.plain:
            return 0 if draw < self.plain + self.best else -1
        least = logistic((self.lows[seat] - self.centre) / self.spread)
        luck = min(least + (1 - least) * self.policy.rng.uniform(), 1 - 1e-9)
        return max(self.centre + self.spread * log(luck / (1 - luck)), 1.0)
