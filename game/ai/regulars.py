"""The regulars: each a temperament with a usual level. `temperament.py` puts one into effect."""

from typing import NamedTuple

from game.core.rules import BID_STEP, Rules
from game.core.view import Agreement


class Temperament(NamedTuple):
    """How a player differs from its level. A chance is that of making the bid, by the player's own lights."""

    least_chance: float = 0.0  # makes no bid less likely than this, unless a pass would probably lose
    least_jump_chance: float = 0.0  # the same for a jump, at Expert and Master
    bids_the_count: bool = False  # keeps Owl's promise: its bids follow its hand's count
    bids_at: float | None = None  # does not pass while the next step has this chance
    pushes_at: float | None = None  # the same over an opponent, up to the usual level
    jumps_at: float | None = None  # on some hands, jumps as high as has this chance, short of the usual level
    lurks_at: float | None = None  # lets the others play, with this chance of setting them
    hasty_rook: bool = False  # plays the Rook on the first trick that it can take from an opponent
    readable_leads: bool = False  # keeps the conventions on leads unless that costs dearly
    reads_people: bool = False  # takes its partner for a person, not for a copy of itself
    agreements: tuple[Agreement, ...] = ()  # its usual ones, which a partner may replace


class Regular(NamedTuple):
    level: str
    temperament: Temperament


def fair_price(rules: Rules) -> int:
    """Up to this bid, Owl does not pass a hand that counts as much: 85 of Kentucky Discard's 120 points."""
    return rules.total_points * 85 // 120 // BID_STEP * BID_STEP


PLAIN = Temperament()
REGULARS = {
    "wren": Regular("beginner", Temperament(least_chance=0.67)),
    "rabbit": Regular("beginner", Temperament(bids_at=0.38, hasty_rook=True)),
    "cardinal": Regular("club", PLAIN),
    "jay": Regular("club", Temperament(jumps_at=0.5)),
    "bear": Regular("expert", Temperament(least_chance=0.58)),
    "raccoon": Regular("expert", Temperament(lurks_at=0.35)),
    "fox": Regular("master", Temperament(pushes_at=0.42)),
    "owl": Regular(
        "master",
        Temperament(
            bids_the_count=True,
            readable_leads=True,
            reads_people=True,
            agreements=("safe-counters", "lead-back"),
        ),
    ),
}
