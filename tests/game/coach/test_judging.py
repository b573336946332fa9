import random

import pytest
from msgspec.structs import replace

from game.ai.search.appraisal import Appraisal, Ending
from game.coach import judging
from game.coach.evaluation import Choice, Survey, gap_between
from game.coach.grades import Grade
from game.coach.hints import hint
from game.coach.judging import Judgement, accuracy, judge
from game.coach.reasons.kinds import Fault, Plain, Reason
from game.core.actions import Bid, Deal, Discard, Pass
from game.core.engine import new_game
from game.core.view import view_of
from game.formats.notation import parse_action
from tests.support.hands import club_record, compiled, last_to_a_lost_trick
from tests.support.tables import after, auction_won, dealt, rules

TEN, SEVEN = parse_action("play R10"), parse_action("play R7")


@compiled
def test_a_10_thrown_to_a_lost_trick_is_flagged_with_the_better_card_and_why():
    view = view_of(last_to_a_lost_trick()[1], 0)
    judgement = judge(view, (TEN,))
    assert judgement.flagged and judgement.best == (SEVEN,) and judgement.loss > 4
    assert judgement.reason.kind is Fault.GIFT and judgement.reason.seat == 1
    assert judge(view, (SEVEN,)).grade is Grade.BEST


@compiled
def test_changing_the_hidden_cards_changes_neither_hint_nor_judgement():
    deal, state = last_to_a_lost_trick()
    hidden = [card for seat in (1, 2, 3) for card in state.hands[seat]]
    swap = dict(zip(hidden, random.Random(1).sample(hidden, len(hidden)), strict=True))
    other = Deal(tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.hands), deal.widow)
    actions = [Discard(deal.widow) if isinstance(action, Discard) else action for __, action in state.turns]
    twin = after(new_game(state.rules, 3), other, *actions)
    assert twin.hands != state.hands
    assert hint(view_of(twin, 0)) == hint(view_of(state, 0))
    assert judge(view_of(twin, 0), (TEN,)) == judge(view_of(state, 0), (TEN,))


@compiled
@pytest.mark.usefixtures("few_deals")
def test_a_player_who_follows_the_hint_is_never_marked_down():
    for state in list(club_record(rules(), 4).states())[1:-1]:
        view = view_of(state, state.to_act)
        judgement = judge(view, hint(view).actions)
        assert judgement.grade in (Grade.BEST, Grade.FORCED) and judgement.loss == 0


@compiled
def test_trump_and_discard_are_judged_together_and_the_worse_half_is_named():
    state = auction_won(dealt(rules(), "ROOK G14 G13 G12 G9 G7 R14 Y6 B7", widow="R6 Y7 Y8 B8 G6"), 100)

    def judged(*texts):
        return judge(view_of(state, 0), tuple(map(parse_action, texts)))

    wrong_trump = judged("trump B", "discard R6 Y6 Y7 Y8 G6")
    assert wrong_trump.serious and wrong_trump.reason.kind is Fault.SHORT_TRUMP
    wrong_discard = judged("trump G", "discard ROOK G14 G13 G12 R14")
    assert wrong_discard.serious and wrong_discard.reason.kind is Fault.THREW_TRUMP
    for judgement in (wrong_trump, wrong_discard):
        assert str(judgement.best[0]) == "trump G"
        after(state, *judgement.best)
    assert not judged("trump G", "discard Y6 Y7 Y8 B7 B8").flagged


def played(action, values, if_left=()):
    bits = {card: 1 << card for card in rules().deck}
    endings, left = [*map(Ending, values)], [*map(Ending, if_left)]
    return Appraisal(action, endings, left, [(0,) * 6] * len(values), bits)


def rig(monkeypatch, best, own, first, fresh):
    """The best choice is ahead by `first` on the deals of the survey, and by `fresh` on all others."""
    found = {best: played(best, first), own: played(own, [0] * len(first))}
    gaps = {action: gap_between(found[best], each) for action, each in found.items()}
    choices = tuple(Choice(action, each.value, 0, 0) for action, each in found.items())
    monkeypatch.setattr(judging, "survey", lambda *__, **___: Survey(best, choices, gaps, found))
    monkeypatch.setattr(judging, "duel", lambda *__: (played(best, fresh), found[own]))


def test_a_bid_gains_over_a_pass_only_what_it_gains_against_both_kinds_of_opponent():
    push, passing = played(Bid(100), (40, 42), if_left=(-80, -82)), played(Pass(), (-10, -12))
    assert (push.value, gap_between(push, passing).mean, gap_between(passing, push).mean) == (-81, -70, -52)


CLEAR, NOISY, SMALL, NOTHING = (29, 31) * 20, (330, -270) * 20, (2, 3) * 20, (1, -1) * 20


@pytest.mark.parametrize(
    ("first", "fresh", "grade"),
    [
        (CLEAR, CLEAR, Grade.BLUNDER),
        (CLEAR, (14, 16) * 20, Grade.MISTAKE),  # the fresh deals give the figure
        (CLEAR, (5, 7) * 20, Grade.INACCURACY),
        (CLEAR, NOTHING, Grade.BEST),
        (CLEAR, NOISY, Grade.GOOD),
        (NOISY, NOISY, Grade.GOOD),
        (SMALL, SMALL, Grade.GOOD),
    ],
)
def test_a_loss_is_flagged_only_past_the_threshold_and_two_errors_and_again_on_fresh_deals(
    monkeypatch, first, fresh, grade
):
    rig(monkeypatch, TEN, SEVEN, first, fresh)
    assert judge(view_of(last_to_a_lost_trick()[1], 0), (SEVEN,)).grade is grade


@pytest.mark.parametrize(("gap", "flagged"), [(SMALL, True), (NOTHING, True), ((-1, 0) * 20, False)])
def test_a_plain_waste_is_a_bad_habit_however_little_it_costs_unless_it_gains(monkeypatch, gap, flagged):
    rig(monkeypatch, SEVEN, TEN, gap, gap)
    judgement = judge(view_of(last_to_a_lost_trick()[1], 0), (TEN,))
    assert judgement.flagged == judgement.bad_habit == (judgement.reason.kind is Fault.GIFT) == flagged
    assert not judgement.serious


def test_only_real_decisions_count_toward_accuracy():
    forced = Judgement((TEN,), Grade.FORCED, (TEN,), 0, Reason(Plain.ONLY_CHOICE))
    assert accuracy([forced]) is None
    assert (
        accuracy([forced, replace(forced, grade=Grade.BEST), replace(forced, grade=Grade.BLUNDER, score=10)])
        == 55
    )


@compiled
def test_a_discard_written_in_another_order_is_listed_once():
    view = view_of(after(auction_won(dealt(rules())), "trump G"), 0)
    own = Discard(hint(view).actions[0].cards[::-1])
    listed = [choice.action for choice in judge(view, (own,)).choices]
    assert listed[0] == own
    assert len({frozenset(discard.cards) for discard in listed}) == len(listed)
