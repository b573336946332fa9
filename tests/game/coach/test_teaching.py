"""Positions in which the first release gave a true reason that was not why, and what a teacher says there."""

import random
import re

import pytest

from game.ai.club import player as club
from game.cancel import never
from game.cli.arena import random_player
from game.coach import evaluation, review
from game.coach.grades import Grade
from game.coach.hints import hint
from game.coach.judging import judge
from game.coach.options import graded_options, options
from game.coach.reasons.bids import SOUND
from game.coach.reasons.kinds import Effect, Merit, Plain, Purpose
from game.coach.teaching import speak_against
from game.coach.words import say
from game.core.actions import Bid, Pass, Trump
from game.core.state import Phase
from game.core.view import view_of
from game.formats.notation import parse_action
from game.formats.record import Record
from tests.support.hands import club_record, compiled, position
from tests.support.tables import after, auction_won, dealt, random_hand, rules

pytestmark = compiled
NAMES = ("South", "West", "North", "East", "Fifth", "Sixth")


def view_at(name, number=None):
    state = position(name, number)
    return view_of(state, state.to_act)


def judged(view, action):
    judgement = judge(view, (parse_action(action),))
    words = say(judgement.reason, NAMES)
    return judgement, f"{words.headline}. {words.text}"


def effects(reason):
    return [cause.effect for cause in reason.causes]


def test_a_bid_that_makes_one_time_in_five_is_not_praised():
    view = view_at("bid-of-100")
    assert hint(view).actions == (Pass(),)
    judgement, why = judged(view, "bid 100")
    assert judgement.grade is not Grade.BEST and judgement.best == (Pass(),)
    assert judgement.reason.kind is not Purpose.TO_MAKE and "pass" in why


def test_a_bid_that_would_be_made_is_not_called_too_high_when_setting_them_is_better():
    judgement, why = judged(view_at("good-hand-to-defend"), "bid 95")
    assert judgement.serious and judgement.reason.kind is Purpose.MISSED_SET
    ours, theirs, gain = judgement.reason.causes
    assert ours.chance > 60 > theirs.chance and gain.effect is Effect.PASS_GAINS
    assert why.startswith("Trying to set them")


@pytest.mark.parametrize(
    ("name", "number"),
    [("hand-101", 7), ("hand-102", 7), ("pass-with-junk", 8), ("hand-105", 9), ("hand-108", 5)],
)
def test_a_pass_with_a_poor_hand_is_no_error_and_is_set_beside_the_bid(name, number):
    judgement, why = judged(view_at(name, number), "pass")
    assert not judgement.flagged
    assert re.search(r"A bid of \d+ is made about \d+% of the time\. After a pass", why)


@pytest.mark.parametrize(("name", "number", "bid"), [("hand-101", 5, "bid 75"), ("hand-105", 7, "bid 85")])
def test_the_next_step_is_never_faulted_for_not_being_a_jump(name, number, bid):
    judgement, why = judged(view_at(name, number), bid)
    assert judgement.best[0] in (parse_action(bid), Pass()) and "pass" in why


def test_a_pass_that_wins_the_game_is_best_and_the_score_comes_first():
    view = view_at("pass-at-290", 5)
    judgement, why = judged(view, "pass")
    assert (judgement.grade, judgement.loss) == (Grade.BEST, 0) and why.startswith("Pass, and win the game")
    judgement, why = judged(view, "bid 110")
    assert judgement.flagged and why.startswith("The score calls for a pass")


def test_a_poor_bid_is_advised_when_a_pass_would_lose_the_game():
    state = dealt(rules(), "R6 R7 R9 R12 Y6 Y14 G7 B6 B8", dealer=0, scores=(150, 280) * 2)
    advice = hint(view_of(after(state, "bid 85", "pass", "pass"), 0))
    assert advice.actions == (Bid(90),) and advice.bid_chances[90] < SOUND
    assert advice.reason.kind is Purpose.TO_SAVE and effects(advice.reason)[0] is Effect.LOSE_GAME


def test_the_card_that_sets_the_bidders_says_so():
    words = say(hint(view_at("sets-the-bidders")).reason, NAMES)
    assert words.headline == "Set them with the yellow 10" and "The yellow 10 sets them" in words.text


def test_a_blunder_that_risks_the_contract_speaks_of_that_first():
    judgement, why = judged(view_at("hand-104", 34), "play Y8")
    assert judgement.grade is Grade.BLUNDER
    assert why.startswith(
        "That puts the bid at risk. With the yellow 10 rather than the yellow 8, the bid is made"
    )


def test_a_move_from_a_lesson_is_faulted_only_with_what_differs_and_as_an_exception():
    view = view_at("hand-102", 21)
    ten, eleven = parse_action("play R10"), parse_action("play Y11")
    found = evaluation.survey(view, never, 4 * evaluation.SURVEY, among=(ten, eleven))
    reason = speak_against(view, ten, found, found.gaps[ten].mean)
    assert found.best == eleven and reason.causes and reason.kind not in (Plain.FIGURES, Plain.NO_RULE)
    assert say(reason, NAMES).text.endswith("an exception: giving counters to a partner is usually right.")


def test_a_trick_that_is_already_lost_is_called_lost():
    __, why = judged(view_at("hand-105", 23), "play G7")
    assert "This trick is lost to the Rook" in why and "may go" not in why


def test_a_discard_names_the_counter_that_it_buries():
    state = auction_won(dealt(rules(), "ROOK G14 G13 G12 G9 G7 R14 Y10 B7", widow="R6 Y7 Y8 B8 G6"))
    advice = hint(view_of(state, 0))
    assert "Y10" in str(advice.actions[1])
    assert "The yellow 10 is worth 10 points" in say(advice.discard_reason, NAMES).text


def test_a_strong_hand_is_not_told_to_pass_in_the_hope_that_they_overbid():
    view = view_of(dealt(rules(), "ROOK R14 Y14 G9 G7 R6 Y6 B7 B8"), 0)
    assert hint(view).actions == (Bid(70),) and judged(view, "bid 70")[0].reason.kind is Purpose.TO_MAKE


def test_four_14s_are_named_as_the_strength_of_a_hand():
    advice = hint(view_of(dealt(rules(), "R14 Y14 G14 B14 G13 G9 G7 R6 Y7"), 0))
    assert advice.reason.kind is Purpose.TO_MAKE and advice.reason.also[0].kind is Merit.BID_TOPS
    assert "the red 14, the yellow 14, the green 14 and the black 14" in say(advice.reason, NAMES).text


@pytest.mark.usefixtures("few_deals")
def test_passing_and_playing_at_random_loses_far_more_a_hand_than_club_does(monkeypatch):
    def careless(view, rng):
        if view.seat == 0:
            return Pass() if view.phase is Phase.BID else random_player.decide(view, rng)
        return club.decide(view, rng)

    def lost(record):
        graded = [
            review.Graded(each, judge(each.view, (each.action,))) for each in review.decisions(record, 0)
        ]
        return review.loss_per_hand(record, graded)

    monkeypatch.setattr(evaluation, "MOST_DEALS", 24)
    records = [
        Record(rules(), n % 4, actions=tuple(a for __, a in random_hand(rules(), n, careless)))
        for n in range(4)
    ]
    assert sum(map(lost, records)) > 2 * sum(lost(club_record(rules(), n)) for n in range(4))


LATER = {
    "fixed": rules(
        hold=True, no_trump="high-or-low", first_bid="dealer", all_pass="dealer", sweep_bonus=50, hands=1
    ),
    "called": rules(
        preset="five-player", call_own=False, no_trump="high-or-low", discarded_counters_shown=True
    ),
    "going out": rules(
        preset="thirteens", going_out="must-bid", target=100, no_counter_redeal=True, moon=300
    ),
}


@pytest.mark.usefixtures("few_deals")
@pytest.mark.parametrize("table", LATER.values(), ids=LATER)
def test_every_legal_choice_has_a_rank_a_value_and_whole_sentences_under_any_rules(table):
    def player(view, rng):
        if view.phase is Phase.TRUMP:
            return Trump(view.rules.trump_choices[-1])
        return club.decide(view, rng)

    for state, action in list(random_hand(table, 1, player))[1:]:
        if state.phase is Phase.PLAY and random.Random(len(state.turns)).random() < 0.7:
            continue
        view = view_of(state, state.to_act)
        listed = options(view, action)
        assert action in [option.action for option in listed] and listed[0].rank == 1 and not listed[0].fault
        assert [option.value for option in listed] == sorted(
            (option.value for option in listed), reverse=True
        )
        for option in listed:
            for reason in (option.merit, option.reason):
                for text in say(reason, NAMES):
                    assert text[0].isupper() and not re.search(r"[{}]|  | [.,]|\. [a-z]", text), text
            assert not re.search(r"\byou", " ".join(say(option.merit, NAMES)[:2]).lower())


def test_another_seats_move_is_said_to_lose_what_its_grade_says():
    errors = 0
    for state, action in list(random_hand(rules(), 1, random_player.decide))[-24:]:
        view = view_of(state, state.to_act)
        if len(listed := graded_options(view, action)) > 1:
            own, judgement = next(each for each in listed if each.action == action), judge(view, (action,))
            assert own.behind == pytest.approx(judgement.loss)
            errors += judgement.loss > 0
    assert errors
