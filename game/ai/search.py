"""Expert and Master: play each sensible choice out on many likely deals, and take the best."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from game.actions import Action
from game.ai import club
from game.ai.rollouts import Rollouts
from game.ai.shortlist import shortlist
from game.legal import legal_actions
from game.view import View


@dataclass(frozen=True)
class Effort:
    work: int  # as Policy counts it
    deals: int


EFFORTS = {"expert": Effort(30_000, 32), "master": Effort(400_000, 2_000)}
BATCH = 8  # neighbouring deals are alike, so errors are reckoned from the means of batches
FIRST_LOOK = 6  # batches played before any choice is dropped
TRUST = 3  # the batches that the net's own opinion counts for
HABIT = 0.4  # what the expected card is worth to a partner, in 120ths of the points in a hand
DOUBT = 2.5


def decide(view: View, dice: random.Random, level: str, stop: Callable[[], bool]) -> Action:
    if len(legal := legal_actions(view, view.hand)) == 1:
        return legal[0]
    effort, rollouts = EFFORTS[level], Rollouts(view, dice, stop)
    encoding, table = rollouts.beliefs.encoding, rollouts.beliefs.table
    habit = encoding.encode(club.decide(view, dice), table.trump)
    opinions = shortlist(rollouts.beliefs, habit)
    bonus = HABIT * view.rules.total_points / 120
    batches: dict[int, list[float]] = {action: [] for action in opinions}
    best, played = habit, 0
    budget = rollouts.policy.work + effort.work
    while len(batches) > 1 and rollouts.policy.work < budget and played * BATCH < effort.deals:
        actions, totals = list(batches), [0.0] * len(batches)
        for __ in range(BATCH):
            for index, ending in enumerate(rollouts.endings(actions)):
                totals[index] += rollouts.value(ending)
        for action, total in zip(actions, totals, strict=True):
            batches[action].append(total / BATCH)
        played += 1
        values = {
            action: (sum(means) + TRUST * opinions[action]) / (played + TRUST) + bonus * (action == habit)
            for action, means in batches.items()
        }
        best = max(values, key=values.__getitem__)
        if played >= FIRST_LOOK and played % max(played // 8, 1) == 0:
            batches = {
                action: means
                for action, means in batches.items()
                if values[best] - values[action]
                <= DOUBT * _error(means, batches[best]) + bonus * (FIRST_LOOK / played) * 4
            }
    return encoding.decode(best, table.phase)


def _error(one: list[float], other: list[float]) -> float:
    """The standard error of the mean difference between paired values."""
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    mean = fmean(gaps)
    return float((sum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1) / len(gaps)) ** 0.5)
