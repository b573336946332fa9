# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""The inner loop of train.py.

At each decision of a hand that the nets play among themselves, the options are played out on the true
deal. A net sees only its seat's cards, so over many deals it learns what each option is worth on average.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from game.ai.native.bits import (
        BID,
        DISCARD,
        HABIT,
        NO_TRUMP,
        OVER,
        PLAY,
        TRUMP,
        WORTH,
        bit,
        choose_instructions,
        count,
        exp,
        log,
        whole,
    )  # fmt: skip
    from game.ai.native.bitstate import BitRules, BitState, Rng
    from game.ai.native.net import Net
    from game.ai.native.policy import Policy
    from training.learner import Learner

COMPILED: bool = cython.compiled
choose_instructions()


class Trainer:
    def __init__(self, nets: list[Net], seed: int) -> None:
        self.learners = [
            Learner(net, batch)
            for net, batch in zip(nets[:HABIT], (768, 192, 192, 128, 768, 512), strict=True)
        ]
        self.policy = Policy(nets)
        self.judge = Policy(nets)  # keeps the features of the decision studied while `policy` plays it out
        self.rng = Rng(seed)
        self.company = len(nets) > HABIT  # whether some seats can go by habit
        self.foreseen = False  # whether `line` is how the hand ends if every seat makes its usual choice
        self.greed = 0.0  # extra weight on points, which are a steadier guide than contracts early on
        self.actions, self.worths = [0] * 64, [0.0] * 6
        self.values, self.shares, self.errors = [0.0] * 64, [0.0] * 64, [0.0] * 64

    def practise(self, setup: BitRules, auctions: int, hands: int) -> None:
        """Learn from the auctions of some deals, and from the rest of the hand in some others."""
        self.dealt, self.table = BitState(setup), BitState(setup)
        self.trial, self.line = BitState(setup), BitState(setup)
        self.endings = [BitState(setup) for __ in range(setup.players)]
        for __ in range(auctions):
            self.deal()
            self.value_hands()
            self.auction()
        for __ in range(hands):
            self.deal()
            self.hand()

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
        for seat in range(setup.players if self.company and self.rng.below(2) else 0):
            if not self.rng.below(3):
                self.policy.habits |= 1 << seat

    def value_hands(self) -> None:
        """Play the deal once with each seat as the bidder. Every auction then ends in one of these."""
        setup, learner = self.dealt.setup, self.learners[WORTH]
        usual = 0.0  # the auction pushes a bid toward what the best hand is worth
        for seat in range(setup.players):
            usual = max(usual, self.worths[seat])
        for seat in range(setup.players):
            ending = self.endings[seat]
            bid = 5 * whole((self.worths[seat] + 2 * usual) / 15 + 0.5)
            ending.copy(self.dealt)
            ending.award(seat, min(max(bid, setup.min_bid), setup.max_bid))
            self.policy.finish(ending)
            error = self.judge.worth(self.dealt, seat) - ending.points(ending.side())
            self.errors[0] = 12 * error / setup.total
            learner.learn(self.judge.features, self.errors)

    def seat_bidders(self) -> int:
        """Mix the net with bidders of many styles, so that it learns to answer any. Gives the net's seats."""
        setup, nets = self.dealt.setup, 0
        mood, odds = 0.12 * (self.rng.uniform() - 0.5), self.rng.uniform() if self.rng.below(3) else 0.0
        # Some care little what they hold, some take the last safe bid at once, and some then lie in ambush.
        heed = 1.0 if self.rng.below(3) else self.rng.uniform()
        jump = 5 * whole(setup.total * (0.71 + 0.13 * self.rng.uniform()) / 5)
        self.policy.jump = 0 if self.rng.below(3) else jump
        ambush = self.policy.jump > 0 and not self.rng.below(2)
        for seat in range(setup.players):
            luck = self.rng.uniform()
            limit = heed * self.worths[seat] + (1 - heed) * 0.8 * setup.total
            limit += setup.total * (mood + 0.03 * log(luck / (1 - luck)))
            if ambush:
                limit = min(limit + 0.08 * setup.total, jump)
            if self.rng.uniform() >= 1.2 * odds:
                self.policy.limits[seat] = 0
                nets |= 1 << seat
            else:
                self.policy.limits[seat] = -1 if self.company and self.rng.below(5) < 2 else max(limit, 1)
        return nets

    def auction(self) -> None:
        table, nets = self.table, self.seat_bidders()
        if not nets:
            seat = self.rng.below(table.setup.players)
            self.policy.limits[seat], nets = 0, 1 << seat
        table.copy(self.dealt)
        while table.phase == BID:
            if nets >> table.turn & 1 and table.price() <= table.setup.max_bid:
                self.study()
            self.policy.temperature = 2.0 if self.rng.below(8) else 8.0
            table.apply(self.policy.choose(table))
            self.policy.temperature = 0

    def hand(self) -> None:
        table, policy = self.table, self.policy
        self.seat_bidders()
        table.copy(self.dealt)
        policy.finish_auction(table, self.rng.below(1 << 30))
        self.foreseen = False
        while table.phase != OVER:
            action = usual = policy.choose(table) if policy.habits >> table.turn & 1 else self.study()
            if table.phase == TRUMP and table.setup.trump_choices > NO_TRUMP and self.rng.below(5) < 2:
                # No trump must be practised before it can prove the better choice.
                action = NO_TRUMP + self.rng.below(table.setup.trump_choices - NO_TRUMP)
                table.bid = max(table.bid - 5 * self.rng.below(table.setup.total // 20 + 1), 5)
                self.foreseen = False
            elif not self.rng.below(5):
                policy.temperature = 2.0 if self.rng.below(4) else 8.0
                action = policy.choose(table)
                policy.temperature = 0
            self.foreseen &= action == usual
            table.apply(action)

    def outcome(self, action: int, usual: bool, luck: int) -> float:
        """What an action comes to. The `usual` one's ending serves again at the next decision."""
        seat, trial = self.table.turn, self.line if usual else self.trial
        if self.table.phase == BID:
            trial.copy(self.table)
            trial.apply(action)
            self.policy.finish_auction(trial, luck)
            if trial.phase == OVER:
                return 0
            ending = self.endings[trial.bidder]
            ending.bid = trial.bid
            return ending.margin(seat)
        if not (usual and self.foreseen):
            trial.copy(self.table)
            trial.apply(action)
            self.policy.finish(trial)
            self.foreseen |= usual
        side = trial.side()
        return trial.margin(seat) + self.greed * trial.points(side if side >> seat & 1 else ~side)

    def study(self) -> int:
        """Move the differences between scores toward those between values, most of all among the best.

        Options that look poor are played out less often, and count for more when they are. Gives the best.
        """
        table, judge, learner = self.table, self.judge, self.learners[self.table.phase]
        options = judge.rate(table, table.phase)
        usual = kept = tried = bit(0) - 1
        legal, best = ~kept, -1
        if table.phase == DISCARD:  # hold all of the discard but one card, and try others in its place
            usual = judge.best_discard(table)
            kept = usual ^ bit(self.rng.pick(usual))
            legal = table.discardable(kept)
        for option in range(options):
            action = judge.features.actions[option]
            self.actions[option] = kept | bit(action) if table.phase == DISCARD else action
            if table.phase != DISCARD or legal >> action & 1:
                tried |= bit(option)
                if best < 0 or judge.scores[option] > judge.scores[best]:
                    best = option
        if table.phase != DISCARD:
            usual = self.actions[best]
        for option in range(options):
            share = (
                exp((judge.scores[option] - judge.scores[best]) / (4 if table.phase == PLAY else 7)) + 0.04
            )
            chance = min(0.15 + 1.5 * share, 1.0)
            if self.rng.uniform() > chance:
                tried &= ~bit(option)
            self.shares[option] = share / chance if tried >> option & 1 else 0
        if count(tried) < 2:
            return usual
        total, mean, luck = 0.0, 0.0, self.rng.below(1 << 30)
        for option in range(options):
            if tried >> option & 1:
                value = self.outcome(self.actions[option], self.actions[option] == usual, luck)
                self.values[option] = value * 120 / table.setup.total
                total += self.shares[option]
                mean += self.shares[option] * (judge.scores[option] - self.values[option])
        for option in range(options):
            error = judge.scores[option] - self.values[option] - mean / total
            self.errors[option] = self.shares[option] / total * error / 10
        learner.learn(judge.features, self.errors)
        return usual
