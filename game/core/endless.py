"""Rules that are legal, but under which a hand or a game may never end."""

from math import comb

from game.core.rules import Rules
from game.language import _

MOST_DEALS_IN_A_GAME = 200  # where no player is there to give up: sides that are always set never finish
USUALLY = 0.9
# The share of a hand's points from which Club all but stops bidding, or loses more than it makes.
DAUNTING_BID = {"fixed": 0.9, "called": 0.95, "solo": 0.75}


def why_endless(rules: Rules) -> str:
    """A warning, or "" for rules that can be expected to end."""
    if rules.no_counter_redeal and chance_of_no_counters(rules) >= USUALLY:
        return _("So few cards count that nearly every hand can be thrown in, and none may ever be played.")
    if rules.min_bid < DAUNTING_BID[rules.teams] * rules.total_points:
        return ""
    if rules.all_pass == "redeal":
        words = _(
            "The lowest bid is {bid} of {points} points. Few will bid it, so no hand may ever be played."
        )
    elif rules.hands or rules.lose_at or rules.win_by:
        return ""
    else:
        words = _(
            "The dealer must bid {bid} of {points} points and is mostly set, so the game may never end."
        )
    return words.format(bid=rules.min_bid, points=rules.total_points)


def chance_of_no_counters(rules: Rules) -> float:
    """That some player is dealt no counter, by inclusion and exclusion over the seats."""
    deck, counters = len(rules.deck), sum(map(bool, rules.points.values()))
    ways = (
        (-1) ** (seats + 1) * comb(rules.players, seats) * comb(deck - seats * rules.hand_size, counters)
        for seats in range(1, rules.players + 1)
    )
    return float(sum(ways) / comb(deck, counters))
