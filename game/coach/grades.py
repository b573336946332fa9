"""Grades. A loss is in points of score: one's own, less the other side's."""

from enum import StrEnum, auto

from game.core.rules import Rules


class Grade(StrEnum):
    FORCED = auto()
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


# The least loss for each grade, in a hand of 120 points.
THRESHOLDS = {Grade.BLUNDER: 25.0, Grade.MISTAKE: 12.0, Grade.INACCURACY: 4.0, Grade.GOOD: 1.0}
DOUBT = 1.5  # of the variance of a gap, taken off it
PROOF = 2.5  # standard errors, short of which a gap is never an error


def scale(rules: Rules) -> float:
    return rules.total_points / 120


def grade_of(rules: Rules, loss: float) -> Grade:
    return next((grade for grade, least in THRESHOLDS.items() if loss >= least * scale(rules)), Grade.BEST)


def loss_of(rules: Rules, gap: float, error: float) -> float:
    """As much of a gap as the evidence supports: none of mere noise, and nearly all of a clear one."""
    loss = max(gap - DOUBT * error**2 / gap, 0) if gap > 0 else 0.0
    return loss if gap >= PROOF * error else min(loss, 0.975 * THRESHOLDS[Grade.INACCURACY] * scale(rules))
