"""What the coach says: of positions that once had a misleading reason, and of any position at all."""

import random
import re
from functools import cache
from statistics import median

import pytest

from game.ai import beginner
from game.ai.club import player as club
from game.ai.point_count import count_hand
from game.cli.arena import random_player
from game.coach import evaluation, marks
from game.coach.grades import Grade
from game.coach.hints import hint
from game.coach.judging import judge
from game.coach.options import options
from game.coach.reasons.contrast import causes_of
from game.coach.reasons.explain import criticise, explain
from game.coach.reasons.kinds import Effect, Fault, Merit, Purpose
from game.coach.reasons.wording import say
from game.core.actions import Bid, Deal, Discard, Trump
from game.core.cards import ROOK
from game.core.engine import new_game
from game.core.state import Phase
from game.core.view import view_of
from game.formats.notation import parse_action, parse_card
from game.language import set_language
from tests.support.hands import compiled, last_turn, position
from tests.support.marks import check_marks, check_words
from tests.support.tables import after, auction_won, dealt, random_hand, rules

pytestmark = compiled
NAMES = ("South", "West", "North", "East", "Fifth", "Sixth")


def view_at(name, number=None):
    state = position(name, number)
    return view_of(state, state.to_act)


def judged(view, action, players=()):
    judgement = judge(view, (parse_action(action),), players)
    return judgement, say(judgement.reason, NAMES)


def last_judged(name):
    turn = last_turn(name)
    return judged(turn.view, str(turn.action), turn.players)


def test_a_counter_that_partner_gave_is_named_with_the_card_that_takes_it():
    hands = ("ROOK Y11 Y6 R6 R7 G6 G7 B6 B7", "Y12 Y14 Y13 Y9", "Y10", "Y8")
    state = dealt(rules(first_lead="bidder"), *hands, widow="R8 R9 G8 B8 B9")
    turns = "pass, bid 90, pass, pass, trump Y, discard R8 R9 G8 B8 B9, play Y12, play Y10, play Y8"
    view = view_of(after(state, *turns.split(", ")), 0)
    words = say(criticise(view, parse_action("play Y11"), parse_action("play ROOK")), NAMES)
    assert words.headline == "Partner North put the yellow 10 on this trick." and "the Rook" in words.text
    assert marks.Takes(ROOK, parse_card("Y12"), True) in words.marks


def test_the_rook_is_forced_out_with_a_trump_that_scores_nothing():
    judgement, words = last_judged("leads-the-10-of-trump")
    ten = parse_card("B10")
    assert words.sentence == "The Rook can catch the black 10. Force it out with a trump that scores nothing."
    assert words.marks[1:] == (
        marks.Ghost(ROOK),
        marks.Takes(ROOK, ten, False),
        marks.PointsTo(30, (ten, ROOK), False),
        marks.Instead(judgement.best[0]),
    )
    advice = say(hint(last_turn("leads-the-10-of-trump").view).reason, NAMES)
    assert words.chance.tenths < words.better_chance.tenths and words.chance.words.startswith("95 is made")
    assert advice.headline.startswith("Force out the Rook") and "scores nothing" in advice.text


def test_a_safe_bid_is_explained_by_the_count_with_the_figures_apart():
    turn, (__, words) = last_turn("bids-80-with-110"), last_judged("bids-80-with-110")
    assert words.sentence.startswith("Bid 80. This hand counts 110, so 80 is safe.")
    assert re.match(r"A bid of 80 is made about \d+% of the time", words.more) and words.chance.tenths >= 9
    assert words.marks[-1].total == count_hand(turn.view).total


def test_any_bid_has_dots_for_its_chance_and_a_mark():
    for option in options(last_turn("bids-80-with-110").view):
        words = say(option.reason, NAMES)
        assert words.marks and "worth −" not in words.sentence
        assert not isinstance(option.action, Bid) or abs(words.chance.tenths - 10 * option.made) <= 1


def test_ask_gives_what_that_seat_inferred():
    turn = last_turn("owl-throws-a-10")
    merit = next(each for each in options(turn.view) if each.action == turn.action).merit
    assert say(merit, NAMES, asker=0).headline == "You bid 85, so I hoped that you had the Rook."
    assert say(merit, NAMES, asker=1).headline == "I hoped that South had the Rook."


def test_a_10_led_toward_partners_14_is_explained_by_that_hope():
    turn, ten = last_turn("leads-the-12-not-the-10"), parse_action("play Y10")
    causes = causes_of(turn.view, evaluation.weigh(turn.view), ten, turn.action)
    words = say(criticise(turn.view, turn.action, ten, causes), NAMES)
    assert "anyway" not in words.sentence and "If North has the yellow 14" in words.text


def test_a_top_card_is_not_praised_for_a_counter_of_another_color():
    __, words = last_judged("leads-the-14-not-the-rook")
    assert "green 14" in words.sentence and "red 5" not in words.sentence


@pytest.mark.parametrize(("name", "needed"), [("bids-against-295", 5), ("passes-against-285", 15)])
def test_the_score_comes_first(name, needed):
    __, words = last_judged(name)
    assert words.headline == f"They need {needed} to win."
    assert words.marks[0] == marks.Needs(needed, False, game=True)


def test_the_tutor_names_the_largest_error():
    view = view_at("leads-the-10-of-trump", 7)
    judgement = judge(view, (parse_action("trump B"), parse_action("discard B5 B8 R11 Y7 Y9")))
    assert judgement.serious and judgement.reason.kind is Fault.THREW_TRUMP
    assert "the black 8 and the black 5" in say(judgement.reason, NAMES).text


def test_a_bid_that_is_seldom_made_is_not_praised():
    judgement, words = judged(view_at("bid-of-100"), "bid 110")
    assert judgement.flagged and words.chance.tenths <= 3


def test_where_lying_low_with_the_rook_does_better_the_coach_says_so():
    judgement, words = judged(view_at("good-hand-to-defend"), "bid 95")
    assert judgement.flagged and judgement.reason.kind is Purpose.LIE_LOW
    assert words.text.startswith("Lie low with the Rook.") and words.better_chance.tenths > 5


def test_a_pass_with_a_poor_hand_is_no_mistake():
    assert not judged(view_at("hand-108", 5), "pass")[0].serious


def test_a_pass_that_wins_the_game_is_best():
    view = view_at("pass-at-290", 5)
    judgement, words = judged(view, "pass")
    assert (judgement.grade, judgement.loss) == (Grade.BEST, 0) and "sure to win the game" in words.text
    judgement, words = judged(view, "bid 110")
    assert judgement.flagged and words.headline == "This side needs 10 to win."


def test_a_poor_bid_is_advised_when_a_pass_would_lose_the_game():
    state = dealt(rules(), "R6 R7 R9 R12 Y6 Y14 G7 B6 B8", dealer=0, scores=(150, 280) * 2)
    advice = hint(view_of(after(state, "bid 85", "pass", "pass"), 0))
    assert advice.actions == (Bid(90),) and advice.bid_chances[90] < 0.55
    assert say(advice.reason, NAMES).headline == "They need 20 to win."


def test_the_card_that_sets_the_bidders_says_so():
    reason = hint(view_at("sets-the-bidders")).reason
    assert reason.kind is Effect.SETS_NOW and say(reason, NAMES).headline == "The yellow 10 sets them."


def test_a_trick_that_is_already_lost_is_called_lost():
    assert explain(view_at("hand-105", 23), parse_action("play G7")).kind is Merit.TRICK_LOST


def test_a_discard_names_the_counter_that_it_buries():
    state = auction_won(dealt(rules(), "ROOK G14 G13 G12 G9 G7 R14 Y10 B7", widow="R6 Y7 Y8 B8 G6"))
    assert "Y10" in str(hint(view_of(state, 0)).actions[1])
    reason = explain(view_of(after(state, "trump G"), 0), parse_action("discard Y10 Y7 Y8 B7 B8"))
    assert say(reason, NAMES).headline == "Put the yellow 10 away."


TABLES = {
    "kentucky": rules(),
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
@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_legal_choice_has_a_rank_a_grade_a_plain_sentence_and_true_marks_under_any_rules(table):
    def player(view, rng):
        return Trump(view.rules.trump_choices[-1]) if view.phase is Phase.TRUMP else club.decide(view, rng)

    for state, action in list(random_hand(table, 1, player))[1:]:
        if state.phase is Phase.PLAY and random.Random(len(state.turns)).random() < 0.7:
            continue
        view = view_of(state, state.to_act)
        listed = options(view, action)
        own = next(each for each in listed if each.action == action)
        assert own.behind == judge(view, (action,)).loss and listed[0].rank == 1 and not listed[0].fault
        assert [each.value for each in listed] == sorted((each.value for each in listed), reverse=True)
        for reason in (*(it for each in listed for it in (each.merit, each.reason)), explain(view, action)):
            check_marks(view, reason.marks)
            check_words(say(reason, NAMES))
            check_words(say(reason, NAMES, asker=view.rules.left_of(view.seat)))


@cache
def beginners():
    """Their turns in a few hands, with some cards played at random."""

    def player(view, rng):
        return (random_player if view.phase is Phase.PLAY and rng.random() < 0.3 else beginner).decide(
            view, rng
        )

    return [turn for seed in range(3) for turn in list(random_hand(rules(), seed, player))[1:]]


@pytest.mark.usefixtures("few_deals")
def test_reasons_are_short_in_both_languages_and_errors_are_drawn():
    turns = [(state.phase, judge(view_of(state, state.to_act), (action,))) for state, action in beginners()]
    flagged = [each.reason.marks for __, each in turns if each.flagged]
    drawn = [any(not isinstance(mark, marks.Focus | marks.Instead) for mark in each) for each in flagged]
    assert len(drawn) >= 5 and sum(drawn) >= 0.9 * len(drawn)
    try:
        for language in ("es", "en"):
            set_language(language)
            for phase in (Phase.BID, Phase.PLAY):
                sentences = [say(each.reason, NAMES).sentence for at, each in turns if at is phase]
                lengths = [len(sentence.split()) for sentence in sentences]
                assert median(lengths) <= 20 and max(lengths) <= 35
    finally:
        set_language("en")


@pytest.mark.usefixtures("few_deals")
def test_changing_the_hidden_cards_changes_no_mark():
    changed = 0
    for state, action in beginners()[::5]:
        view, deal = view_of(state, state.to_act), state.deal
        hidden = [card for seat, hand in enumerate(state.hands) if seat != view.seat for card in hand]
        hidden = [card for card in hidden if card not in deal.widow]
        swap = {}
        for color in {card.colour for card in hidden}:  # within a color, so that the play so far stays legal
            cards = [card for card in hidden if card.colour is color]
            swap |= dict(zip(cards, cards[1:] + cards[:1], strict=True))
        other = Deal(tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.hands), deal.widow)
        turns = [Discard(state.discard) if isinstance(it, Discard) else it for __, it in state.turns]
        twin = after(new_game(state.rules, state.dealer), other, *turns)
        changed += twin.hands != state.hands
        drawn = []
        for each in (state, twin):
            evaluation.forget()
            drawn.append([option.reason.marks for option in options(view_of(each, view.seat), action)])
        assert drawn[0] == drawn[1]
    assert changed > 15
