"""What the window asks the worker about feats and personal bests."""

from typing import NamedTuple

from game.cancel import Stop, never
from game.core.rules import Rules
from game.stats.derived import opened
from game.stats.queries import Reading, Records
from game.stats.totals import Best, Earned, totals_of
from game.storage.players import Whose


class Achievements(NamedTuple):
    progress: Reading
    feats: dict[str, Earned]
    rules: Rules | None  # those most played, which the bests are under
    bests: dict[str, Best]
    regulars: Records


def achievements(whose: Whose, but: int | None = None, stop: Stop = never) -> Achievements:
    """`but` leaves out the feats that only the game with that `Game.cards` has."""
    with opened(whose) as derived:
        totals = totals_of(derived, stop)
        rows = derived.rows("kind IN ('game', 'day') AND won IS NULL")
        unfinished = list(derived.summaries(rows, stop))
        usual = max(totals.unaided, key=totals.unaided.__getitem__, default=None)
        rules = None if usual is None else derived.rules([usual])[usual]
    for game in unfinished:
        totals.add_feats(game)
    unread = totals.unread + len(rows) - len(unfinished)
    return Achievements(
        Reading(totals.read, unread),
        {feat: it for feat, it in totals.feats.items() if (it.games, it.cards) != (1, but)},
        rules,
        {name: Best(abs(it.figure), it.when) for name, it in totals.bests.get(usual or 0, {}).items()},
        Records(totals.beside, totals.against, unread),
    )
