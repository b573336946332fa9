"""Grades and accuracy. A loss is in points of score: one's own, less the other side's."""

from enum import StrEnum, auto
from math import exp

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
_FADING = 15.0  # a loss of this much scores 37%


def scale(rules: Rules) -> float:
    return rules.total_points / 120


def grade_of(rules: Rules, loss: float) -> Grade:
    return next((grade for grade, least in THRESHOLDS.items() if loss >= least * scale(rules)), Grade.BEST)


def score_of(rules: Rules, loss: float) -> float:
    """One decision's accuracy, from 0 to 100."""
    return 100 * exp(-loss / (_FADING * scale(rules)))
