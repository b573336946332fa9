"""How good a player is, from the points that their choices lose a hand."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum, auto
from math import exp, sqrt
from statistics import fmean, stdev

from msgspec import Struct

from game.coach.grades import THRESHOLDS, Grade
from game.coach.themes import PRACTICE_FOR, Flaw, Theme

LADDER = ("master", "expert", "club", "beginner", "novice")
# Where each level gives way to the next, in a hand of 120 points. `bench_rating` measures the players.
BOUNDS = (1.0, 5.0, 16.0, 25.0)
SPREAD = 15.0  # of one hand's loss, for a middling player
PROBABLY = 1.3  # standard errors, within which chance stays four times in five
FEWEST_HANDS = 10  # before the window names a level
REPEATED = 3  # hands with an error of one kind, before that is called a weakness


class HandLoss(Struct, frozen=True, array_like=True):
    themes: dict[Theme, float]  # the points lost
    scale: float = 1.0  # the points in a hand under its rules, over 120
    flaws: dict[Flaw, float] = {}  # some of the same points

    @property
    def total(self) -> float:
        return sum(self.themes.values())


class Trend(StrEnum):
    BETTER = auto()
    STEADY = auto()
    WORSE = auto()


class Weakness(Struct, frozen=True):
    theme: Theme  # to practice
    loss: float  # a hand
    flaw: Flaw | None = None


class Rating(Struct, frozen=True):
    hands: int
    loss_per_hand: float
    stderr: float
    themes: dict[Theme, float]  # each one's part of the loss, the dearest first
    scale: float
    weakness: Weakness | None = None

    @property
    def level(self) -> str:
        return self._level_at(self.loss_per_hand)

    @property
    def likely(self) -> tuple[float, float]:
        """Where the true loss probably lies. A clean run allows for a blunder yet to come."""
        factor = exp(PROBABLY * self.stderr / max(self.loss_per_hand, self.stderr, 0.01))
        blunder = THRESHOLDS[Grade.BLUNDER] * self.scale / self.hands
        return self.loss_per_hand / factor, self.loss_per_hand * factor + blunder

    @property
    def at_best(self) -> str:
        return self._level_at(self.likely[0])

    @property
    def at_worst(self) -> str:
        return self._level_at(self.likely[1])

    def has_outgrown(self, level: str) -> bool:
        """Whether the player is stronger than that level, even if this rating flatters them."""
        return level in LADDER and LADDER.index(self.at_worst) < LADDER.index(level)

    def _level_at(self, loss: float) -> str:
        return LADDER[bisect(BOUNDS, loss / self.scale)]


def rate(hands: Sequence[HandLoss]) -> Rating:
    """There must be at least one hand."""
    totals, scale = [hand.total for hand in hands], fmean(hand.scale for hand in hands)
    themes: dict[Theme, float] = defaultdict(float)
    for hand in hands:
        for theme, loss in hand.themes.items():
            themes[theme] += loss / len(hands)
    spread = stdev(totals) if len(hands) > 1 else SPREAD * scale
    dearest_first = dict(sorted(themes.items(), key=lambda item: (-item[1], item[0])))
    return Rating(
        len(hands), fmean(totals), spread / sqrt(len(hands)), dearest_first, scale, _weakness(hands)
    )


def _weakness(hands: Sequence[HandLoss]) -> Weakness | None:
    """The costliest kind of error that recurs. A flaw says more than a theme, so it counts double."""
    unit, found = fmean(hand.scale for hand in hands), []
    kinds = [(theme, None, [hand.themes.get(theme, 0) for hand in hands]) for theme in Theme]
    flaws = [(PRACTICE_FOR[flaw], flaw, [hand.flaws.get(flaw, 0) for hand in hands]) for flaw in Flaw]
    for theme, flaw, losses in (*kinds, *flaws):
        if sum(loss >= THRESHOLDS[Grade.INACCURACY] * unit for loss in losses) >= REPEATED:
            found.append(Weakness(theme, fmean(losses), flaw))
    costly = (each for each in found if each.loss >= unit)
    return max(costly, key=lambda each: each.loss * (2 if each.flaw else 1), default=None)


def height_of(loss: float) -> float:
    """How far up the ladder a loss in a hand of 120 points is, from 0 to 1. The rungs are equally high."""
    edges, rung = (0, *BOUNDS, 3 * BOUNDS[-1]), bisect(BOUNDS, loss)
    within = (loss - edges[rung]) / (edges[rung + 1] - edges[rung])
    return max(0.0, 1 - (rung + within) / len(LADDER))


def trend(earlier: Rating, later: Rating) -> Trend:
    gain = earlier.loss_per_hand / earlier.scale - later.loss_per_hand / later.scale
    noise = sqrt((earlier.stderr / earlier.scale) ** 2 + (later.stderr / later.scale) ** 2)
    if abs(gain) <= max(PROBABLY * noise, THRESHOLDS[Grade.GOOD]):
        return Trend.STEADY
    return Trend.BETTER if gain > 0 else Trend.WORSE
