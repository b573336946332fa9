"""The regulars: each a temperament with a usual level. `temperament.py` puts one into effect."""

from typing import NamedTuple

from game.core.view import Agreement


class Temperament(NamedTuple):
    """How a player differs from its level. A chance is that of making the bid, by the player's own lights."""

    least_chance: float = 0.0  # makes no bid less likely than this, unless a pass would probably lose
    least_chance_high: float = 0.0  # the same for a bid past the level at which auctions usually end
    least_chance_loud: float = 0.0  # the same for a jump, or a bid over partner: both promise a good hand
    bids_at: float | None = None  # does not pass while the next step has this chance
    pushes_at: float | None = None  # the same over an opponent, up to the usual level
    jumps_at: float | None = None  # jumps to the highest bid that has this chance, up to the usual level
    lurks_at: float | None = None  # lets the others play, with this chance of setting them
    hasty_rook: bool = False  # plays the Rook on the first trick that it can take from an opponent
    readable_leads: bool = False  # keeps the conventions on leads unless that costs dearly
    reads_people: bool = False  # takes its partner for a person, not for a copy of itself
    agreements: tuple[Agreement, ...] = ()  # its usual ones, which a partner may replace


class Regular(NamedTuple):
    level: str
    temperament: Temperament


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
            least_chance=0.55,
            least_chance_high=0.72,
            least_chance_loud=0.65,
            readable_leads=True,
            reads_people=True,
        ),
    ),
}
