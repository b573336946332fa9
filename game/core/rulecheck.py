"""Which values and combinations of switches make a game."""

from game.core.cards import RANKS
from game.core.rules import BID_STEP, Rules
from game.errors import BadRules
from game.language import _

MOST_FOR_A_CARD = 500
MOST_IN_A_HAND = 5_000
MOST_IN_A_GAME = 100_000
MOST_HANDS = 10_000
LONGEST_NAME = 200
LIMITS = {
    "players": (3, 6),
    "widow": (0, 12),
    "min_bid": (BID_STEP, MOST_IN_A_HAND),
    "trick_points": (0, MOST_FOR_A_CARD),
    "last_trick_bonus": (0, MOST_FOR_A_CARD),
    "most_tricks_bonus": (0, MOST_FOR_A_CARD),
    "moon": (0, MOST_IN_A_GAME),
    "target": (1, MOST_IN_A_GAME),
    "lose_at": (-MOST_IN_A_GAME, 0),
    "sweep_bonus": (0, MOST_IN_A_GAME),
    "hands": (0, MOST_HANDS),
    "win_by": (0, MOST_IN_A_GAME),
}
COUNTER_KEYS = (*map(str, RANKS), "rook", "red_one")


def check_rules(rules: Rules) -> None:
    """Raise `BadRules`, naming the switches at fault, unless these rules can be played."""
    _check_values(rules)
    _check_combinations(rules)


def fault_in(rules: Rules) -> BadRules | None:
    try:
        check_rules(rules)
    except BadRules as error:
        return error
    return None


def _check_values(rules: Rules) -> None:
    for key, (low, high) in LIMITS.items():
        if not low <= getattr(rules, key) <= high:
            raise BadRules((key,), _("The number must be from {low} to {high}.").format(low=low, high=high))
    if not rules.ranks or not set(rules.ranks) <= set(RANKS):
        raise BadRules(("ranks",), _("The deck needs at least one rank, and each must be from 1 to 14."))
    for rank in RANKS:
        if rules.ranks.count(rank) > 1:
            raise BadRules(("ranks",), _("The rank {rank} is listed twice.").format(rank=rank))
    if not all(0 <= points <= MOST_FOR_A_CARD for __, points in rules.counters):
        reason = _("A card must count from 0 to {high} points.")
        raise BadRules(("counters",), reason.format(high=MOST_FOR_A_CARD))
    if rules.min_bid % BID_STEP:
        raise BadRules(("min_bid",), _("The lowest bid must be a multiple of 5."))
    if len(rules.name) > LONGEST_NAME:
        raise BadRules(("name",), _("A name may have up to {high} letters.").format(high=LONGEST_NAME))


def _check_combinations(rules: Rules) -> None:
    if rules.teams == "fixed" and rules.players % 2:
        reason = _("Fixed teams need 4 or 6 players, not {players}.")
        raise BadRules(("teams", "players"), reason.format(players=rules.players))
    if rules.hold and rules.teams != "fixed":
        raise BadRules(("hold", "teams"), _("Passing to partner needs fixed teams."))
    if rules.going_out != "highest" and rules.teams != "fixed":
        raise BadRules(("going_out", "teams"), _("Going out by making the bid needs fixed teams."))
    if rules.rook == "middle" and 10 not in rules.ranks:
        raise BadRules(("rook", "ranks"), _("The Rook cannot rank just above the 10 in a deck with no 10."))
    if rules.hand_size < 1 or (len(rules.deck) - rules.widow) % rules.players:
        reason = _("{deck} cards less a widow of {widow} do not divide evenly among {players} players.")
        raise BadRules(
            ("players", "widow", "ranks", "rook", "red_one"),
            reason.format(deck=len(rules.deck), widow=rules.widow, players=rules.players),
        )
    if rules.total_points > MOST_IN_A_HAND:
        reason = _("A hand may hold up to {high} points, not {points}.")
        raise BadRules(
            ("counters", "trick_points"), reason.format(high=MOST_IN_A_HAND, points=rules.total_points)
        )
    if rules.min_bid > rules.max_bid:
        reason = _("The lowest bid, {bid}, is above the {points} points in a hand.")
        raise BadRules(("min_bid", "counters"), reason.format(bid=rules.min_bid, points=rules.total_points))
