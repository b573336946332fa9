from game.coach.evaluation import Choice
from game.coach.grades import Grade
from game.coach.judging import Judgement
from game.coach.key_moments import key_moments
from game.coach.review import Graded, decisions
from game.core.actions import Play
from game.core.cards import ROOK
from tests.support.replays import with_blunder

PLAYS = [each for each in decisions(with_blunder(), 0) if isinstance(each.action, Play)][1:]
OTHER = Play(ROOK)


def hand(*gaps):
    """A gap below zero is an error of that size, and one above is how far a best card was ahead."""
    graded = []
    for decision, gap in zip(PLAYS, gaps, strict=False):
        own = decision.action
        choices = Choice(own, gap, 0, 0), Choice(OTHER, 0, 0, 0)
        grade, best = (Grade.MISTAKE, OTHER) if gap < 0 else (Grade.BEST, own)
        graded.append(Graded(decision, Judgement((own,), grade, (best,), max(0, -gap), None, choices)))
    return graded


def picked(graded):
    return [(graded.index(moment.graded), moment.well_done) for moment in key_moments(graded)]


def test_the_two_costliest_errors_and_the_best_thing_done_come_in_the_order_of_play():
    assert picked(hand(-13, 10, -40, 30, -20)) == [(2, False), (3, True), (4, False)]


def test_with_nothing_done_well_there_is_room_for_a_third_error():
    assert picked(hand(-13, 1, -40, -14, -20)) == [(2, False), (3, False), (4, False)]


def test_a_clean_hand_has_no_moments():
    assert picked(hand(30, 0, 12)) == []
