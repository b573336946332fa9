"""Endings made up for the purpose, so that what differs between them is known."""

from game.ai.search.analysis import Analysis
from game.ai.search.appraisal import Appraisal, Ending
from game.coach.reasons.contrast import causes_of
from game.coach.reasons.explain import criticise
from game.coach.reasons.kinds import Cause, Effect, Fault
from game.coach.reasons.wording import say
from game.core.view import view_of
from game.formats.notation import parse_action, parse_card
from tests.support.tables import contract, dealt, rules

VIEW = view_of(contract(dealt(rules(first_lead="bidder"), "G10 G6 R6 R7 Y6 B11 B12 B13 B14"), "B", 85), 0)
NAMES = ("South", "West", "North", "East")
BITS = {card: 1 << card for card in rules().deck}
TEN, TOP = parse_card("G10"), parse_card("G14")
EAST_HAS_IT = [deal % 3 > 0 for deal in range(90)]


def played(action, ending):
    """The green 14 lies with East two times in three, and else with partner."""
    hands = [(0, 0, BITS[TOP] * (not east), BITS[TOP] * east, 0, 0) for east in EAST_HAS_IT]
    return Appraisal(parse_action(action), endings=tuple(map(ending, EAST_HAS_IT)), hands=hands, bits=BITS)


def against(own, better):
    found = Analysis(better.action, {each.action: each for each in (better, own)})
    return criticise(VIEW, own.action, better.action, causes_of(VIEW, found, better.action, own.action))


def test_a_counter_that_changes_hands_is_named_with_the_hidden_card_that_takes_it():
    six = played("play G6", lambda east: Ending(20, True, captured=BITS[TEN]))
    ten = played("play G10", lambda east: Ending(20 * (not east), True, captured=BITS[TEN] * (not east)))
    reason = against(ten, six)
    assert reason.kind is Fault.LED_COUNTER
    assert reason.cause(Effect.COUNTER) == Cause(Effect.COUNTER, 100, 33, TEN, points=10)
    assert (
        "It matters most when East holds the green 14, which is about 67% likely." in say(reason, NAMES).more
    )


def test_a_true_fact_is_not_given_when_the_difference_lies_elsewhere():
    six = played("play G6", lambda east: Ending(30, True, took_last=True, last_prize=15))
    reason = against(played("play G10", lambda east: Ending(0, True, last_prize=15)), six)
    assert (
        reason.kind is Effect.LAST_TRICK
        and say(reason, NAMES).headline == "That puts the last trick at risk."
    )


def test_a_difference_that_luck_could_make_is_no_cause():
    turns = iter(range(180))
    six, ten = (
        played(
            action,
            lambda __, at=at: Ending(0, captured=BITS[TEN] * ((turn := next(turns)) < 4 or turn % 2 == at)),
        )
        for at, action in enumerate(("play G6", "play G10"))
    )
    assert against(ten, six).cause(Effect.COUNTER) is None
