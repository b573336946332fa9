# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""The inner loop of build/training/train.py, and of build/training/imitate.py.

At each decision of a hand that the nets play among themselves, every option is played out on the true
deal. A net sees only its seat's cards, so over many deals it learns what each option is worth on average.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from math import sqrt

    from game.ai.native.bits import (
        BID,
        DISCARD,
        HABIT,
        HABIT_HEAT,
        HIDDEN1,
        HIDDEN2,
        OVER,
        PLAY,
        ROWS,
        WORTH,
        bit,
        count,
        exp,
        log,
        whole,
    )
    from game.ai.native.bitstate import BitRules, BitState, Rng
    from game.ai.native.features import Features
    from game.ai.native.net import Net
    from game.ai.native.net_py import add_rows
    from game.ai.native.policy import Policy

COMPILED: bool = cython.compiled


class Learner:
    """Back-propagation and Adam for one net."""

    def __init__(self, net: Net, batch: int) -> None:
        self.net, self.batch = net, batch
        self.seen = self.steps = 0
        self.rate = 0.0
        zeros = [0.0] * len(net.weights())
        self.slope, self.drift, self.spread = Net(zeros), Net(zeros), Net(zeros)

    def weights(self) -> list[float]:
        """With 0 for those never trained, so that a note which no practice hand showed has no effect."""
        pairs = zip(self.net.weights(), self.spread.weights(), strict=True)
        return [weight if spread else 0.0 for weight, spread in pairs]

    def push(self, features: Features, option: int, error: float) -> None:
        """Add one option's error to the slope. The net has just rated these features."""
        net, slope = self.net, self.slope
        net.score(features, option)
        for k in range(HIDDEN2):
            slope.last[k] += error * net.narrow[k]
            slope.narrow[k] = error * net.last[k] if net.narrow[k] else 0
            slope.biases[k] += slope.narrow[k]
        for j in range(HIDDEN1):
            back = 0.0
            if net.wide[j]:
                for k in range(HIDDEN2):
                    back += slope.narrow[k] * net.second[j][k]
                for k in range(HIDDEN2):
                    slope.second[j][k] += slope.narrow[k] * net.wide[j]
            slope.wide[j] = back
        for note in range(features.starts[option + 1]):
            if note < features.starts[0] or note >= features.starts[option]:
                row = slope.rows[features.active[note]]
                add_rows(row, slope.wide, slope.rows, features.active, note, note + 1)

    def step(self) -> None:
        self.seen += 1
        if self.seen % self.batch:
            return
        self.steps += 1
        net, slope, drift, spread = self.net, self.slope, self.drift, self.spread
        for i in range(ROWS):
            self.adjust(net.rows[i], slope.rows[i], drift.rows[i], spread.rows[i], HIDDEN1)
        for j in range(HIDDEN1):
            self.adjust(net.second[j], slope.second[j], drift.second[j], spread.second[j], HIDDEN2)
        self.adjust(net.biases, slope.biases, drift.biases, spread.biases, HIDDEN2)
        self.adjust(net.last, slope.last, drift.last, spread.last, HIDDEN2)

    def adjust(
        self, weights: list[float], slope: list[float], drift: list[float], spread: list[float], size: int
    ) -> None:
        rate = self.rate * min(self.steps / 50.0, 1.0)
        keep, fast, slow, tiny = 1 - 0.02 * rate, 0.1, max(1.0 / self.steps, 0.002), 1e-12
        for i in range(size):
            drift[i] += fast * (slope[i] + tiny - drift[i])  # tiny keeps clear of slow denormals
            spread[i] += slow * (slope[i] * slope[i] - spread[i])
            weights[i] = keep * weights[i] - rate * drift[i] / (sqrt(spread[i]) + fast)
            slope[i] = 0


class Imitator:
    """Teaches the habit nets to predict a player's choices."""

    def __init__(self, nets: list[Net]) -> None:
        self.learners = [Learner(net, 128) for net in nets[HABIT:]]
        self.policy = Policy(nets)

    def study(self, table: BitState, action: int) -> float:
        """Learn from one decision. Returns the chance that the net gave it beforehand."""
        policy, learner = self.policy, self.learners[table.phase]
        options = policy.rate(table, table.phase + HABIT)
        chosen, rivals = -1, bit(options) - 1
        if table.phase == DISCARD:  # one discarded card, against the cards kept
            rest, action = action, policy.rng.pick(action)
            for option in range(options):
                if policy.features.actions[option] != action and rest >> policy.features.actions[option] & 1:
                    rivals ^= bit(option)
        for option in range(options):
            offered = policy.features.actions[option]
            if offered == action or (table.phase in (BID, PLAY) and offered < action):
                chosen = option
        if chosen < 0 or options == 1:
            return 1
        total = 0.0
        for option in range(options):
            odds = exp(min((policy.scores[option] - policy.scores[chosen]) / HABIT_HEAT, 30.0))
            total += odds * (rivals >> option & 1)
        for option in range(options):
            if rivals >> option & 1:
                odds = exp(min((policy.scores[option] - policy.scores[chosen]) / HABIT_HEAT, 30.0))
                learner.push(policy.features, option, 5 * (odds / total - (1 if option == chosen else 0)))
        learner.step()
        return 1 / total


class Trainer:
    def __init__(self, nets: list[Net], seed: int) -> None:
        self.learners = [
            Learner(net, batch)
            for net, batch in zip(nets[:HABIT], (1024, 128, 256, 128, 1024, 512), strict=True)
        ]
        self.policy = Policy(nets)
        self.rng = Rng(seed)
        self.company = len(nets) > HABIT  # whether some seats can go by habit
        self.greed = 0.0  # extra weight on points, which are a steadier guide than contracts early on
        self.actions, self.values, self.shares, self.worths = [0] * 64, [0.0] * 64, [0.0] * 64, [0.0] * 6

    def practise(self, setup: BitRules, auctions: int, hands: int) -> None:
        """Learn from the auctions of some deals, and from the rest of the hand in some others."""
        self.dealt, self.table, self.trial = BitState(setup), BitState(setup), BitState(setup)
        self.endings = [BitState(setup) for __ in range(setup.players)]
        for __ in range(auctions):
            self.deal()
            self.value_hands()
            self.auction()
        for __ in range(hands):
            self.deal()
            self.seat_bidders()
            self.table.copy(self.dealt)
            while self.table.phase != OVER:
                if self.table.phase != BID and not self.policy.habits >> self.table.turn & 1:
                    self.study()
                self.policy.temperature = 1.0 if self.rng.below(12) else 6.0
                self.table.apply(self.policy.choose(self.table))
                self.policy.temperature = 0

    def deal(self) -> None:
        dealt, setup = self.dealt, self.dealt.setup
        dealt.start(self.rng.below(setup.players))
        dealt.widow = dealt.live
        for seat in range(setup.players):
            for __ in range(setup.hand_size):
                card = bit(self.rng.pick(dealt.widow))
                dealt.widow ^= card
                dealt.hands[seat] |= card
            self.worths[seat] = self.policy.worth(dealt, seat)
        self.policy.habits = 0
        for seat in range(setup.players if self.company else 0):
            if not self.rng.below(3):
                self.policy.habits |= 1 << seat

    def value_hands(self) -> None:
        """Play the deal once with each seat as the bidder. Every auction then ends in one of these."""
        setup, learner = self.dealt.setup, self.learners[WORTH]
        for seat in range(setup.players):
            ending = self.endings[seat]
            ending.copy(self.dealt)
            ending.award(seat, min(max(5 * whole(self.worths[seat] / 5 + 1), setup.min_bid), setup.max_bid))
            self.policy.finish(ending)
            error = self.policy.worth(self.dealt, seat) - ending.points(ending.side())
            learner.push(self.policy.features, 0, 12 * error / setup.total)
            learner.step()

    def seat_bidders(self) -> None:
        """Mix the net with plain bidders, timid and bold, so that it learns to answer any of them."""
        setup = self.dealt.setup
        mood, odds = 0.12 * (self.rng.uniform() - 0.5), self.rng.uniform()
        # Some care little what they hold, and some take the last safe bid at once.
        heed = 1.0 if self.rng.below(3) else self.rng.uniform()
        jump = 5 * whole(setup.total * (0.69 + 0.12 * self.rng.uniform()) / 5)
        self.policy.jump = 0 if self.rng.below(3) else jump
        for seat in range(setup.players):
            luck = self.rng.uniform()
            limit = heed * self.worths[seat] + (1 - heed) * 0.8 * setup.total
            limit += setup.total * (mood + 0.03 * log(luck / (1 - luck)))
            self.policy.limits[seat] = max(limit, 1) if self.rng.uniform() < 0.25 + 0.75 * odds else 0
            if self.company and self.rng.below(5) < 2:
                self.policy.limits[seat] = -1

    def auction(self) -> None:
        for turn in range(self.dealt.setup.players):
            self.seat_bidders()
            self.policy.limits[turn] = 0
            self.table.copy(self.dealt)
            while self.table.phase == BID:
                if self.table.turn == turn and self.table.price() <= self.table.setup.max_bid:
                    self.study()
                self.policy.temperature = 1.5
                self.table.apply(self.policy.choose(self.table))
                self.policy.temperature = 0

    def outcome(self, action: int) -> float:
        trial, seat = self.trial, self.table.turn
        trial.copy(self.table)
        trial.apply(action)
        if self.table.phase != BID:
            self.policy.finish(trial)
            side = trial.side()
            return trial.margin(seat) + self.greed * trial.points(side if side >> seat & 1 else ~side)
        while trial.phase == BID:
            trial.apply(self.policy.choose(trial))
        if trial.phase == OVER:
            return 0
        ending = self.endings[trial.bidder]
        ending.bid = trial.bid
        return ending.margin(seat)

    def study(self) -> None:
        table, policy = self.table, self.policy
        options = policy.rate(table, table.phase)
        kept = tried = bit(0) - 1
        legal = ~kept
        if (
            table.phase == DISCARD
        ):  # hold all of the discard but one card, and try each card for the last place
            policy.shake(1.0)
            kept = policy.best_discard(table)
            kept ^= bit(self.rng.pick(kept))
            legal = table.discardable(kept)
        for option in range(options):
            self.actions[option] = policy.features.actions[option]
            if table.phase != DISCARD:
                tried |= bit(option)
            elif legal >> self.actions[option] & 1:
                self.actions[option] = kept | bit(self.actions[option])
                tried |= bit(option)
        if count(tried) > 1:
            for option in range(options):
                if tried >> option & 1:
                    self.values[option] = self.outcome(self.actions[option]) * 120 / table.setup.total
            self.learn(options, tried)

    def learn(self, options: int, tried: int) -> None:
        """Move the differences between scores toward those between values, most of all among the best."""
        policy, learner = self.policy, self.learners[self.table.phase]
        policy.rate(self.table, self.table.phase)
        top, total, mean = -1e9, 0.0, 0.0
        for option in range(options):
            if tried >> option & 1:
                top = max(top, policy.scores[option])
        for option in range(options):
            gap = (policy.scores[option] - top) / (4 if self.table.phase == PLAY else 6)
            self.shares[option] = exp(gap) + 0.04 if tried >> option & 1 else 0
            total += self.shares[option]
            mean += self.shares[option] * (policy.scores[option] - self.values[option])
        for option in range(options):
            if tried >> option & 1:
                error = policy.scores[option] - self.values[option] - mean / total
                learner.push(policy.features, option, self.shares[option] / total * error / 10)
        learner.step()
