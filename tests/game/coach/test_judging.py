import random

import pytest
from msgspec.structs import replace

from game.ai.search.analysis import Analysis
from game.ai.search.appraisal import Appraisal, Ending
from game.ai.temperament import agreed_actions
from game.coach.evaluation import as_charged
from game.coach.grades import Grade
from game.coach.hints import hint
from game.coach.judging import judge, judgement_of
from game.coach.reasons.kinds import Fault
from game.core.actions import Deal, Discard
from game.core.engine import new_game
from game.core.view import view_of
from game.formats.notation import parse_action
from tests.support.hands import club_record, compiled, last_to_a_lost_trick, last_turn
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


def rigged(best, own, gap, error):
    """An analysis in which the best choice is ahead by this much."""
    played = {
        "endings": (Ending(0),),
        "hands": ((0,) * 6,),
        "bits": {card: 1 << card for card in rules().deck},
    }
    behind = Appraisal(own, -max(gap, 0), gap, error, **played)
    view = view_of(last_to_a_lost_trick()[1], 0)
    return as_charged(view, Analysis(best, {best: Appraisal(best, **played), own: behind}))


@pytest.mark.parametrize(
    ("gap", "error", "grade"),
    [
        (30, 1, Grade.BLUNDER),
        (15, 2, Grade.MISTAKE),
        (6, 1, Grade.INACCURACY),
        (2.5, 0.2, Grade.GOOD),
        (30, 15, Grade.GOOD),
        (30, 30, Grade.BEST),
        (-9, 1, Grade.BEST),
    ],
)
def test_a_loss_is_charged_only_as_far_as_the_evidence_supports_it(gap, error, grade):
    judgement = judgement_of(view_of(last_to_a_lost_trick()[1], 0), SEVEN, rigged(TEN, SEVEN, gap, error))
    assert judgement.grade is grade and 0 <= judgement.loss <= max(gap, 0)


@pytest.mark.parametrize(("gap", "flagged"), [(2.5, True), (0, True), (-0.5, False)])
def test_a_plain_waste_is_a_bad_habit_however_little_it_costs_unless_it_gains(gap, flagged):
    judgement = judgement_of(view_of(last_to_a_lost_trick()[1], 0), TEN, rigged(SEVEN, TEN, gap, 0.1))
    assert judgement.flagged == judgement.bad_habit == (judgement.reason.kind is Fault.GIFT) == flagged
    assert not judgement.serious


@compiled
def test_a_choice_that_keeps_an_agreement_is_never_faulted_for_it():
    view = last_turn("owl-throws-a-10").view
    kept = (parse_action("play G7"),)
    free, agreed = (judge(replace(view, agreements=keys), kept) for keys in ((), ("safe-counters",)))
    assert free.serious and agreed.best != free.best
    assert agreed.best[0] in agreed_actions(replace(view, agreements=("safe-counters",)))


@compiled
def test_a_discard_written_in_another_order_is_listed_once():
    view = view_of(after(auction_won(dealt(rules())), "trump G"), 0)
    own = Discard(hint(view).actions[0].cards[::-1])
    listed = [choice.action for choice in judge(view, (own,)).choices]
    assert listed[0] == own
    assert len({frozenset(discard.cards) for discard in listed}) == len(listed)
