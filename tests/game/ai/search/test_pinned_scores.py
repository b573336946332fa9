"""What the nets in place make of a few positions. Only a change to a feature or a net may move these."""

import pytest

from game.ai.native.policy import Policy
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import nets_for
from tests.support.tables import after, auction_won, contract, dealt, rules

HAND, WIDOW = "R14 R12 R10 R8 R7 G14 Y5 B10 B6", "B5 B7 B8 G9 Y9"


def position(name):
    match name:
        case "opening bid":
            return dealt(rules(), HAND)
        case "bid under thirteens":
            return after(dealt(rules(preset="thirteens"), "", HAND), "bid 85")
        case "trump under one-high":
            return auction_won(dealt(rules(preset="one-high"), HAND + " G1"), 130)
        case "trump or no trump":
            return auction_won(dealt(rules(no_trump="high-or-low"), HAND, widow=WIDOW), 90)
        case "opening lead":
            return contract(dealt(rules(first_lead="bidder"), HAND, widow=WIDOW), "R", 90)
        case "second hand":
            state = dealt(rules(first_lead="bidder"), HAND, "ROOK G13 G10 G6", widow=WIDOW)
            return after(contract(state, "R", 90), "play G14")


def scores(name):
    state = position(name)
    encoding = encoding_of(state.rules)
    table = encoding.open_table(state)
    ratings = Policy(nets_for(state.rules)).ratings(table)
    best = max(ratings.values())
    top = sorted(ratings, key=ratings.get, reverse=True)[:4]
    return {str(encoding.decode(action, table)): round(ratings[action] - best, 2) for action in top}


PINNED = {
    "opening bid": {"bid 90": 0.0, "bid 70": -9.23, "bid 75": -9.42, "bid 85": -9.61},
    "bid under thirteens": {"bid 100": 0.0, "bid 90": -5.83, "bid 95": -7.12, "pass": -37.68},
    "trump under one-high": {"trump B": 0.0, "trump R": -3.51, "trump G": -205.37, "trump Y": -326.68},
    "trump or no trump": {"trump L": 0.0, "trump R": -4.22, "trump B": -12.78, "trump N": -45.39},
    "opening lead": {"play R7": 0.0, "play R12": -0.53, "play B6": -8.03, "play Y5": -13.65},
    "second hand": {"play G6": 0.0, "play G13": -7.7, "play ROOK": -8.52, "play G10": -10.5},
}


@pytest.mark.parametrize("name", PINNED)
def test_the_scores_are_as_pinned(name):
    assert scores(name) == PINNED[name]
