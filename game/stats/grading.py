"""Grading the player's latest hands, one at a time, in the worker. Each grade is kept under its method."""

from game.cancel import Stop
from game.coach.rated_hands import hand_loss
from game.coach.rating import HandLoss
from game.formats.record import Record
from game.stats.derived import Derived, opened
from game.stats.digest import keyed_hands, when_of
from game.stats.standing import HISTORY, RATED, VERSION, Standing, standing_of
from game.storage.players import Whose

_Hands = dict[
    int, tuple[str, int | None]
]  # by key: the date, and the game's number unless it is the live one


def grade_next(whose: Whose, live: Record | None, every: bool, stop: Stop) -> Standing | None:
    """Grade the newest hand that needs it: of `every` one, or of those behind the rating and trend.

    There is no standing yet while the games are still being read.
    """
    with opened(whose) as derived:
        if (hands := _latest_hands(derived, live, stop)) is None:
            return None
        losses = derived.get("grade", dict.fromkeys(hands, str(VERSION)), HandLoss)
        due = next((key for key in list(hands)[: None if every else 2 * RATED] if key not in losses), None)
        number = None if due is None else hands[due][1]
        record = live if number is None else derived.record(number)
    if due is not None and record and (hand := keyed_hands(record).get(due)):
        losses[due] = hand_loss(record, hand, record.seat, stop)
        with opened(whose) as derived:
            derived.put("grade", due, str(VERSION), losses[due])
    return standing_of([(when, losses.get(key)) for key, (when, __) in hands.items()])


def _latest_hands(derived: Derived, live: Record | None, stop: Stop) -> _Hands | None:
    """Newest first. The game at the table leads, since the store may be a move behind."""
    hands: _Hands = {}
    if live:
        hands = dict.fromkeys(reversed(keyed_hands(live)), (when_of(live.sitting.started, 0), None))
    rows, read = derived.rows("+kind != 'practice' ORDER BY played DESC LIMIT ?", HISTORY), 0
    for read, game in enumerate(derived.summaries(rows, stop), 1):
        for key in reversed(game.rated):
            hands.setdefault(key, (game.when, rows[read - 1].number))
        if len(hands) >= HISTORY:
            return dict(list(hands.items())[:HISTORY])
    return hands if read == len(rows) else None
