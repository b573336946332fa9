from itertools import accumulate

import pytest

from game.core.actions import Deal
from game.core.cards import Colour
from game.core.state import Haul, Result
from game.core.view import View
from game.words.game_story import game_story
from tests.support.tables import rules

NAMES = ("You", "Jay", "Owl", "Cardinal")


def won_game(*hands):
    """Each hand is its bidder, the bid, and what the two sides scored."""
    totals = list(accumulate((hand[2:] for hand in hands), lambda a, b: (a[0] + b[0], a[1] + b[1])))
    haul = Haul((), (), 0, 0, 0)
    results = tuple(
        Result(
            Deal((), ()),
            (),
            seat,
            bid,
            Colour.RED,
            (),
            haul,
            haul,
            scored[seat % 2] > 0,
            tuple(scored) * 2,
            total * 2,
        )
        for (seat, bid, *scored), total in zip(hands, totals, strict=True)
    )
    return View(rules(), 0, totals[-1] * 2, results=results, winners=(0, 2), hands_played=len(hands))


def test_a_comeback_names_the_hand_that_counted_most_and_the_last():
    view = won_game((0, 100, -100, 40), (1, 110, 60, -110), (0, 85, 90, 30), (2, 95, 100, 20))
    assert game_story(view, NAMES, 0) == [
        "You came back from 140 behind.",
        "Hand 2 counted most: Jay bid 110 and was set.",
        "It ended when Owl bid 95 and made it.",
        "You made 1 of your 2 bids.",
    ]


@pytest.mark.parametrize(
    ("hands", "me", "first"),
    [
        ([(0, 80, 90, 30), (2, 80, 90, 30)], 0, "You led from the first hand to the last."),
        ([(0, 80, 90, 30), (2, 80, 90, 30)], 1, "The winners led all the way."),
        ([(1, 80, 40, 80), (2, 80, 90, 30)], 0, "Only 20 points decided it."),
        ([(1, 80, 40, 80), (2, 80, 90, 30), (2, 80, 120, 0)], 0, "You took the lead for good in hand 2."),
        ([(1, 80, 0, 120), (2, 80, 80, 40)], 0, "The game took 2 hands."),
    ],
)
def test_the_story_opens_with_the_course_of_the_game(hands, me, first):
    assert game_story(won_game(*hands), NAMES, me)[0] == first
