"""Endings made up for the purpose, so that what differs between them is known."""

from game.ai.search.appraisal import Appraisal, Ending
from game.coach.reasons.contrast import Contrast
from game.coach.reasons.kinds import Cause, Effect, Fault, Plain
from game.coach.reasons.measured import reason_against
from game.coach.words import say
from game.core.view import view_of
from game.formats.notation import parse_action, parse_card
from tests.support.tables import contract, dealt, rules

VIEW = view_of(contract(dealt(rules(first_lead="bidder"), "G10 G6 R6 R7 Y6 B11 B12 B13 B14"), "B", 85), 0)
BITS = {card: 1 << card for card in rules().deck}
TEN, TOP = parse_card("G10"), parse_card("G14")
EAST_HAS_IT = [deal % 3 > 0 for deal in range(90)]


def played(action, ending):
    """The green 14 lies with East two times in three, and else with partner."""
    hands = [(0, 0, BITS[TOP] * (not east), BITS[TOP] * east, 0, 0) for east in EAST_HAS_IT]
    return Appraisal(parse_action(action), list(map(ending, EAST_HAS_IT)), [], hands, BITS)


def told(reason):
    return ". ".join(say(reason, ("South", "West", "North", "East"))[:2])


def test_a_counter_that_changes_hands_is_named_with_the_hidden_card_that_takes_it():
    six = played("play G6", lambda east: Ending(20, True, captured=BITS[TEN]))
    ten = played("play G10", lambda east: Ending(20 * (not east), True, captured=BITS[TEN] * (not east)))
    reason = reason_against(VIEW, ten, six, 13)
    assert reason.kind is Fault.LED_COUNTER
    assert reason.causes == (
        Cause(Effect.COUNTER, 100, 33, TEN, points=10),
        Cause(Effect.HOLDS, 67, card=TOP, seat=3),
    )
    assert told(reason).endswith("It matters most when East holds the green 14, which is about 67% likely.")


def test_a_true_fact_is_not_given_when_the_difference_lies_elsewhere():
    six = played("play G6", lambda east: Ending(30, True, took_last=True, last_prize=15))
    ten = played("play G10", lambda east: Ending(0, True, last_prize=15))
    reason = reason_against(VIEW, ten, six, 30)
    assert reason.kind is Plain.MEASURED and told(reason) == (
        "That puts the last trick at risk. With the green 6 rather than the green 10, "
        "this side takes the last trick, and about 15 extra points with it, 100% of the time, not 0%."
    )


def test_the_game_comes_before_the_contract_and_the_contract_before_a_counter():
    def first(game):
        six = played("play G6", lambda east: Ending(90, True, game=game, captured=BITS[TEN]))
        return reason_against(VIEW, played("play G10", lambda east: Ending(-90)), six, 180).causes[0].effect

    assert (first(1), first(0)) == (Effect.WIN_GAME, Effect.MAKE)


def test_a_difference_that_luck_could_make_is_no_cause():
    endings = [Ending(0, deal % 2 == 0) for deal in range(90)]
    one, other = played("play G6", Ending), played("play G10", Ending)
    one.endings, other.endings = [Ending(0, True)] * 4 + endings[4:], endings[::-1]
    assert Contrast(VIEW, one, other).contract() is None
