"""A hand as the moments that can be stepped through, and a place among them."""

from typing import NamedTuple

from msgspec.structs import replace

from game.coach import review
from game.core import events
from game.core.events import Event
from game.core.state import Phase, Result
from game.core.view import View
from game.formats.record import Record
from game.live.session import Session, ShownView

_OWN_MOMENT = (events.TrickWon, events.HandScored)


class Moment(NamedTuple):
    taken: int  # how many actions so far
    shown_view: ShownView
    events: tuple[Event, ...]  # since the moment before

    @property
    def view(self) -> View:
        return self.shown_view.view


def hands_to_show(record: Record) -> tuple[list[review.Hand], int]:
    """The scored hands, then any that the record ends in; and how many are scored."""
    hands, ends = review.hands(record), {hand.last for hand in review.scored_hands(record)}
    scored = [hand for hand in hands if hand.last in ends]
    if hands and hands[-1] not in scored:
        return [*scored, hands[-1]], len(scored)
    return scored, len(scored)


def moments_of(hand: Record, seat: int) -> list[Moment]:
    """A hand that may yet be played on holds nothing that the seat has not seen."""
    session = Session(hand.until(0), seat)
    session.open_cards = hand.replay().to_act is None
    moments: list[Moment] = []
    for count, action in enumerate(hand.actions, 1):
        session.act(action)
        for step, (event, shown_view) in enumerate(session.pending_events):
            if isinstance(event, events.ThrownIn):  # the cards stay where they were
                shown_view = moments[-1].shown_view._replace(view=replace(moments[-1].view, to_act=None))
            earlier = () if step == 0 or isinstance(event, _OWN_MOMENT) else moments.pop().events
            moments.append(Moment(count, shown_view, (*earlier, event)))
        session.pending_events.clear()
    return moments


class Timeline:
    """One hand, or one line of play, and the moment of it that is on the table."""

    def __init__(self, hand: Record, seat: int) -> None:
        self.hand, self.moments = hand, moments_of(hand, seat)
        self.index = 0
        self._last_of = {moment.taken: index for index, moment in enumerate(self.moments)}

    @property
    def moment(self) -> Moment:
        return self.moments[self.index]

    @property
    def last(self) -> int:
        return len(self.moments) - 1

    @property
    def secret(self) -> bool:
        return not self.moment.shown_view.open_cards

    @property
    def result(self) -> Result | None:
        view = self.moments[-1].view
        return view.results[0] if view.results else None

    def before(self, number: int) -> int:
        """The moment at which action `number` was chosen."""
        return self._last_of[number - 1]

    @property
    def seconds(self) -> float:
        """How long this moment stays while the hand plays by itself."""
        view = self.moment.view
        if view.phase is Phase.PLAY and (view.tricks or view.trick.cards):
            return 1.4 if len(view.trick.cards) == view.rules.players else 0.8
        return 1.0 if view.phase is Phase.BID and self.index else 2.2
