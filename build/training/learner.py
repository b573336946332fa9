# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""How a net learns. It keeps floats, and rounds them into the net after each step."""

from __future__ import annotations

import cython

if not cython.compiled:
    from math import sqrt

    from game.ai.native.bits import BID, DISCARD, HABIT_TEMPERATURE, PLAY, bit, exp, whole
    from game.ai.native.bitstate import BitState
    from game.ai.native.features import Features
    from game.ai.native.net import Net
    from game.ai.native.net_shape import BIASES, FIRST, HIDDEN1, HIDDEN2, LAST, ONE, ROWS
    from game.ai.native.policy import Policy

COMPILED: bool = cython.compiled


class Learner:
    """Back-propagation and Adam for one net."""

    def __init__(self, net: Net, batch: int) -> None:
        self.net, self.batch, self.size = net, batch, len(net.weights)
        self.decisions = self.steps = 0
        self.rate = 0.0
        if not cython.compiled:
            self.weights, self.slope, self.drift, self.spread = [[0.0] * self.size for __ in range(4)]
            self.hidden, self.back, self.common_back = [[0.0] * HIDDEN1 for __ in range(3)]
            self.common, self.sums, self.seen = [0] * HIDDEN1, [0] * HIDDEN1, [False] * ROWS
        for i in range(self.size):
            self.weights[i] = self.net.start[i] * (1.0 / ONE)

    def forget_unseen(self) -> None:
        """Clear the rows that no practice hand picked, so that they have no effect and take no room."""
        for i in range(FIRST, self.size):
            if not self.seen[(i - FIRST) // HIDDEN1]:
                self.weights[i] = self.net.start[i] = 0

    def learn(self, features: Features, errors: list[float]) -> None:
        """Learn from one decision. `errors` are the loss's slopes against each option's output."""
        for i in range(HIDDEN1):
            self.common[i] = 0
            self.common_back[i] = 0
        self.gather(self.common, features, 0, features.starts[0])
        for option in range(features.options):
            if errors[option]:
                for i in range(HIDDEN1):
                    self.sums[i] = self.common[i]
                self.gather(self.sums, features, features.starts[option], features.starts[option + 1])
                self.push(errors[option])
                self.scatter(self.back, features, features.starts[option], features.starts[option + 1])
        self.scatter(self.common_back, features, 0, features.starts[0])
        self.decisions += 1
        if self.decisions == self.batch:
            self.decisions, self.steps = 0, self.steps + 1
            self.adjust(0, FIRST)
            for row in range(ROWS):
                if self.seen[row]:
                    self.adjust(FIRST + HIDDEN1 * row, FIRST + HIDDEN1 * (row + 1))

    def push(self, error: float) -> None:
        """Take one option's error back through the upper layers, into `back`."""
        for i in range(HIDDEN1):
            self.hidden[i], self.back[i] = max(self.sums[i], 0) * (1.0 / ONE), 0
        for unit in range(HIDDEN2):
            first, level = HIDDEN1 * unit, self.weights[BIASES + unit]
            for i in range(HIDDEN1):
                level += self.hidden[i] * self.weights[first + i]
            if level > 0:
                share = error * self.weights[LAST + unit]
                self.slope[LAST + unit] += error * level
                self.slope[BIASES + unit] += share
                for i in range(HIDDEN1):
                    self.slope[first + i] += share * self.hidden[i]
                    self.back[i] += share * self.weights[first + i]
        for i in range(HIDDEN1):
            self.back[i] *= self.sums[i] > 0
            self.common_back[i] += self.back[i]

    def gather(self, sums: list[int], features: Features, first: int, end: int) -> None:
        for index in range(first, end):
            start = FIRST + HIDDEN1 * features.active[index]
            for i in range(HIDDEN1):
                sums[i] += self.net.start[start + i]

    def scatter(self, back: list[float], features: Features, first: int, end: int) -> None:
        for index in range(first, end):
            self.seen[features.active[index]] = True
            start = FIRST + HIDDEN1 * features.active[index]
            for i in range(HIDDEN1):
                self.slope[start + i] += back[i]

    def adjust(self, first: int, end: int) -> None:
        rate, whole_weights, one = self.rate * min(self.steps / 50.0, 1.0), self.net.start, ONE
        keep, fast, slow, tiny = 1 - 0.02 * rate, 0.1, max(1.0 / self.steps, 0.002), 1e-12
        for i in range(first, end):
            self.drift[i] += fast * (self.slope[i] + tiny - self.drift[i])  # tiny keeps off slow denormals
            self.spread[i] += slow * (self.slope[i] * self.slope[i] + tiny - self.spread[i])
            self.weights[i] = keep * self.weights[i] - rate * self.drift[i] / (sqrt(self.spread[i]) + fast)
            self.slope[i] = 0
            whole_weights[i] = whole(round(self.weights[i] * one))


class Imitator:
    """Teaches the habit nets to predict a player's choices."""

    def __init__(self, nets: list[Net]) -> None:
        self.learners = [Learner(net, 128) for net in nets]
        self.policy = Policy(nets)
        self.errors = [0.0] * 64

    def study(self, table: BitState, action: int) -> float:
        """Learn from one decision. Returns the chance that the net gave it beforehand."""
        policy, learner = self.policy, self.learners[table.phase]
        options = policy.rate(table, table.phase)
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
            odds = exp(min((policy.scores[option] - policy.scores[chosen]) / HABIT_TEMPERATURE, 30.0))
            self.errors[option] = odds * (rivals >> option & 1)
            total += self.errors[option]
        for option in range(options):
            self.errors[option] = 5 * (self.errors[option] / total - (1 if option == chosen else 0))
        learner.learn(policy.features, self.errors)
        return 1 / total
