"""Where the player stands: the rating, its trend and its history. It is small enough to read at launch."""

from collections.abc import Sequence

from msgspec import Struct

from game.coach.rating import FEWEST_HANDS, HandLoss, Rating, Trend, rate, trend

VERSION = 2  # raise it when the coach's grades change: all are then worked out again
RATED = 50  # the latest hands make the rating, and as many before them the trend
HISTORY = 2000  # hands, as far back as the chart goes
MOST_PERIODS = 20


class Period(Struct, frozen=True):
    """A run of hands, with the dates of its first and last games."""

    first: str
    last: str
    loss_per_hand: float


class Standing(Struct, frozen=True):
    hands: int = 0  # all that have been graded
    rating: Rating | None = None  # none from too few hands
    earlier: Rating | None = None  # the two halves of the latest hands
    later: Rating | None = None
    periods: tuple[Period, ...] = ()  # oldest first
    ungraded: int = 0
    settled: bool = True  # False while hands that bear on the rating or its trend are ungraded

    @property
    def trend(self) -> Trend | None:
        return trend(self.earlier, self.later) if self.earlier and self.later else None


def standing_of(hands: Sequence[tuple[str, HandLoss | None]]) -> Standing:
    """From each hand's date and loss, newest first. A hand not yet graded has no loss."""
    graded = [(when, loss) for when, loss in hands if loss]
    losses = [loss for __, loss in graded]
    half = min(RATED, len(losses) // 2)
    rating = rate(losses[:RATED]) if len(losses) >= FEWEST_HANDS else None
    return Standing(
        len(graded),
        rating,
        rate(losses[half : 2 * half]) if half >= FEWEST_HANDS else None,
        rate(losses[:half]) if half >= FEWEST_HANDS else None,
        _periods(graded[::-1], rating.scale) if rating else (),
        len(hands) - len(graded),
        all(loss for __, loss in hands[: 2 * RATED]),
    )


def _periods(graded: list[tuple[str, HandLoss]], scale: float) -> tuple[Period, ...]:
    """All on the rating's scale, whatever rules they were played under."""
    count, periods = min(len(graded) // FEWEST_HANDS, MOST_PERIODS), []
    for index in range(count):
        run = graded[index * len(graded) // count : (index + 1) * len(graded) // count]
        rating = rate([loss for __, loss in run])
        periods.append(Period(run[0][0], run[-1][0], rating.loss_per_hand / rating.scale * scale))
    return tuple(periods)
