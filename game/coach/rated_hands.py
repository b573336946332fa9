"""Which hands of a record say how well a seat plays, and what its choices lost in each."""

from collections import defaultdict

from game.cancel import Stop, never
from game.coach import prepared, review
from game.coach.grades import scale
from game.coach.rating import HandLoss
from game.coach.review import Hand
from game.coach.themes import Flaw, Theme, flaw_of, theme_of
from game.formats.record import Record


def rated_hands(record: Record, seat: int) -> list[Hand]:
    """The scored hands in which the seat had no help, each with the deals thrown in before it."""
    return [hand for hand in review.scored_hands(record) if not record.is_aided(seat, *hand)]


def hand_loss(record: Record, hand: Hand, seat: int, stop: Stop = never) -> HandLoss:
    themes: dict[Theme, float] = defaultdict(float)
    flaws: dict[Flaw, float] = defaultdict(float)
    for decision in review.decisions(review.cut(record, hand), seat):
        judgement = prepared.judgement(decision, stop)
        themes[theme_of(decision.view)] += round(judgement.loss, 2)
        if judgement.loss and (flaw := flaw_of(decision.view, decision.action, judgement.best[0])):
            flaws[flaw] += round(judgement.loss, 2)
    return HandLoss(dict(themes), scale(record.rules), dict(flaws))
