# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""How well a guess at one seat's cards explains what that seat has done.

The evidence is soft: people do odd things, so no bid or card ever rules a hand out.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native.bits import BID, DISCARD, HABIT, HOLD, PASS, PLAY, TRUMP, exp, log, logistic
    from game.ai.native.bitstate import BitState
    from game.ai.native.policy import Policy

# Temperatures: a player who gives away this much in a net's score does so e times less often. They were
# chosen by how well the sampled deals matched the true ones, for rule-based players of two different styles.
BEST, LIKELY, FAIR, ROUGH, WILD = 2.2, 3.3, 4.0, 6.0, 10.0
WHIM, ODD_BID = 0.04, 0.005  # the chance of a card, or of bids, that nothing explains
AT_BEST, PERSON_AT_BEST = 0.5, 0.05  # the chance, before any evidence, that a seat plays as well as the nets
KNOWN, STRAY = 0.94, 0.02  # the chance that a seat bids in the way that it is known to, and in another
AMBUSH = 0.04  # and that it is one to open high and then pass
PERSON_SCATTER = 0.08
CAUTION, SCATTER = 0.025, 0.04  # a plain bidder's limit falls short of the hand's worth: shares of the points


class Evidence:
    def __init__(self, policy: Policy, tables: list[BitState], people: int) -> None:
        """`tables` are the hand as it stood before each turn. `people` are the seats not read as nets."""
        self.people, self.trump = people, tables[-1].trump
        self.clubs = self.experts = 0  # the seats that are known to bid by habit, and for the best
        self.policy, self.tables = policy, tables
        self.scratch = BitState(tables[0].setup)
        self.scratch.start(tables[0].dealer)
        if not cython.compiled:
            self.actions = [[0] * 32 for __ in range(6)]
            self.turns = [[0] * 32 for __ in range(6)]
        self.counts = [0] * 6
        self.jumped = 0  # the seats whose last bid was a long jump
        self.lows, self.highs = [-1e6] * 6, [1e6] * 6  # where a plain bidder's limit must lie
        self.sums = [0.0] * 16
        self.centre = self.spread = self.plain = self.best = self.habit = self.ambush = self.habitual = 0.0

    def add(self, turn: int, action: int) -> None:
        """Count a turn as evidence. Of a seat's bids only the last matters."""
        table = self.tables[turn]
        seat = table.turn
        if table.phase == BID:
            if action == HOLD or not table.may_pass() or table.price() > table.setup.max_bid:
                return
            if action == PASS:
                self.highs[seat] = max(self.policy.asking(table), self.lows[seat] + 5)
            else:
                self.lows[seat] = max(self.policy.asking(table), action)
                self.counts[seat] = 0
                self.jumped &= ~(1 << seat)
                self.jumped |= (action >= table.price() + 0.1 * table.setup.total) << seat
        self.turns[seat][self.counts[seat]], self.actions[seat][self.counts[seat]] = turn, action
        self.counts[seat] += 1

    def recall(self, seat: int, index: int, hand: int) -> BitState:
        """The table at one of the seat's turns, had it started with this hand."""
        table = self.tables[self.turns[seat][index]]
        table.hands[seat] = table.setup.moved(hand, self.trump, table.trump) & table.live
        return table

    def likelihood(self, seat: int, dealt: int, kept: int, discard: int) -> float:
        """In proportion to the chance of the seat's actions, had it been dealt and kept these cards.

        The seat plays for the best, or by habit, or loosely by both. Leaves habit's part in `habitual`.
        """
        policy = self.policy
        best = PERSON_AT_BEST if self.people >> seat & 1 else AT_BEST  # before any evidence
        habit, loose = 0.45 * (1 - best), 0.55 * (1 - best)
        for index in range(self.counts[seat]):
            table, action = self.recall(seat, index, kept), self.actions[seat][index]
            if table.phase == BID:
                continue
            if table.phase == DISCARD:
                policy.rate(self.recall(seat, index, kept | discard), DISCARD)
                best *= self.discard_share(table, discard, BEST)
                rough = self.discard_share(table, discard, FAIR)
                policy.score(DISCARD + HABIT)
                habit *= self.discard_share(table, discard, LIKELY)
                loose *= (rough + self.discard_share(table, discard, ROUGH)) / 2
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
            best *= (self.share(chosen, BEST) + whim) / alike
            rough = self.share(chosen, ROUGH)
            policy.score(table.phase + HABIT)
            loose *= ((rough + self.share(chosen, WILD)) / 2 + whim) / alike
            habit *= (self.share(chosen, LIKELY) + whim) / alike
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
        """The seat bids plainly up to a limit near the hand's worth, or for the best, or by habit.

        After a long jump it may also be lying in ambush, with no thought of bidding again.
        """
        policy, table = self.policy, self.scratch
        table.hands[seat] = table.setup.moved(dealt, self.trump, 0)
        self.centre = policy.worth(table, seat) - CAUTION * table.setup.total
        person = self.people >> seat & 1
        self.spread = (PERSON_SCATTER if person else SCATTER) * table.setup.total
        below, above = self.lows[seat] - self.centre, self.highs[seat] - self.centre
        self.best, self.habit = (PERSON_AT_BEST, 0.25) if person else (AT_BEST, 0.25)
        if self.clubs >> seat & 1:
            self.best, self.habit = STRAY, KNOWN
        elif self.experts >> seat & 1:
            self.best, self.habit = KNOWN, STRAY
        fits = logistic(above / self.spread) - logistic(below / self.spread)
        self.plain = (1 - self.best - self.habit) * fits
        unknown = (self.jumped & ~self.clubs & ~self.experts) >> seat & 1
        self.ambush = AMBUSH * unknown * logistic(2 - below / self.spread / 2)
        for index in range(min(self.counts[seat], 2)):
            table = self.recall(seat, index, dealt)
            if table.phase == BID:
                sign = -1 if self.actions[seat][index] == PASS else 1
                policy.rate(table, BID)
                self.best *= logistic(sign * self.urge() / FAIR)
                policy.score(BID + HABIT)
                self.habit *= logistic(sign * self.urge() / LIKELY)
        return self.plain + self.best + self.habit + self.ambush + ODD_BID

    def urge(self) -> float:
        """How much better than a pass the best bid just rated is."""
        bid = wait = -1e9
        for option in range(self.policy.features.options):
            if self.policy.features.actions[option] > HOLD:
                bid = max(bid, self.policy.scores[option])
            else:
                wait = max(wait, self.policy.scores[option])
        return bid - wait

    def limit(self, seat: int, dealt: int) -> float:
        """Draw how the seat will go on bidding, to fit its bids so far. See `Policy.limits`."""
        self.auction(seat, dealt)
        draw = self.policy.rng.uniform() * (self.plain + self.best + self.habit + self.ambush)
        if draw >= self.plain + self.best + self.habit:
            return 1
        if draw >= self.plain:
            return 0 if draw < self.plain + self.best else -1
        least = logistic((self.lows[seat] - self.centre) / self.spread)
        luck = min(least + (1 - least) * self.policy.rng.uniform(), 1 - 1e-9)
        return max(self.centre + self.spread * log(luck / (1 - luck)), 1.0)
