"""Which hands of a record say how well a seat plays, and what its choices lost in each."""

from collections import defaultdict

from game.cancel import Stop, never
from game.coach import prepared, review
from game.coach.grades import scale
from game.coach.rating import HandLoss
from game.coach.review import Hand
from game.coach.themes import Theme, theme_of
from game.formats.record import Record


def rated_hands(record: Record, seat: int) -> list[Hand]:
    """The scored hands in which the seat had no help, each with the deals thrown in before it."""
    return [hand for hand in review.scored_hands(record) if not record.is_aided(seat, *hand)]


def hand_loss(record: Record, hand: Hand, seat: int, stop: Stop = never) -> HandLoss:
    themes: dict[Theme, float] = defaultdict(float)
    for decision in review.decisions(review.cut(record, hand), seat):
        themes[theme_of(decision.view)] += prepared.judgement(decision, stop).loss
    return HandLoss({theme: round(loss, 2) for theme, loss in themes.items()}, scale(record.rules))
