import pytest

from game.coach import review
from game.coach.grades import Grade
from game.coach.judging import Judgement
from game.coach.reasons.kinds import Plain, Reason
from game.core.actions import Play
from game.core.legal import legal_actions
from game.core.state import Phase
from game.formats.notation import parse_action
from game.formats.record import Record, read_record
from game.formats.rulefile import presets
from tests.support.hands import club_record, compiled
from tests.support.tables import SAMPLES, after, deal_with, rules

pytestmark = pytest.mark.usefixtures("few_deals")
STRONG, WEAK = "ROOK G14 G13 G12 G11 G9 R14 Y14 B14", "R6 R7 Y6 Y7 B6 B7 G6 G7 R8"


def record_of(deal, actions="", table=None):
    return Record(table or rules(), 3, actions=(deal, *map(parse_action, filter(None, actions.split(", ")))))


def test_a_hand_cut_from_a_game_plays_as_it_did_there():
    record = read_record(SAMPLES / "finished-v1.rook")
    cuts = [review.cut(record, hand) for hand in review.hands(record)]
    assert tuple(result for cut in cuts for result in cut.replay().results) == record.replay().results
    assert sum((cut.actions for cut in cuts), ()) == record.actions
    assert review.hands(record.until(0)) == []


def test_a_seats_decisions_are_its_own_turns_with_what_it_saw_then():
    record = club_record(rules(), 1).until(30)
    found = [each for seat in range(4) for each in review.decisions(record, seat)]
    assert sorted(each.number for each in found) == list(range(2, 31))
    for each in found:
        state = record.until(each.number - 1).replay()
        assert each.action == record.actions[each.number - 1]
        assert each.view.seat == state.to_act and each.view.hand == state.hands[state.to_act]


@compiled
@pytest.mark.parametrize("preset", ["kentucky", "no-rook", "five-player", "three-player"])
def test_the_graph_has_a_chance_for_every_card_and_ends_on_the_result(preset):
    record = club_record(presets()[preset], 1)
    graph = review.chances(record, 0)
    cards = [number for number, action in enumerate(record.actions, 1) if isinstance(action, Play)]
    assert [number for number, __ in graph] == [cards[0] - 1, *cards]
    assert graph[-1][1] == record.replay().results[0].made
    assert all(0 <= chance <= 1 for __, chance in graph)
    assert review.chances(record.until(cards[2]), 0) == graph[:4]
    assert review.chances(record.until(2), 0) == []


@compiled
def test_luck_follows_the_cards_and_not_what_was_done_with_them():
    deal = deal_with(rules(), STRONG, WEAK)
    assert review.luck(record_of(deal), 0).deal > 30 and review.luck(record_of(deal), 1).deal < -10
    assert review.luck(record_of(deal, "pass, pass, pass, pass"), 0) == review.luck(record_of(deal), 0)


@compiled
def test_the_widow_is_luck_only_for_a_seat_that_saw_it():
    def luck(widow, seat, table):
        deal = deal_with(table, "G13 G12 G9 G8 R12 R9 Y12 Y9 B9", widow=widow)
        return review.luck(record_of(deal, "bid 85, pass, pass, pass", table), seat).widow

    rich, poor = "ROOK G14 G11 R14 Y14", "R6 Y6 B6 B7 Y7"
    assert luck(rich, 0, rules()) > 20 and luck(poor, 0, rules()) < -10 and luck(rich, 1, rules()) < -10
    assert luck(rich, 1, rules(widow_shown="none")) is None


@compiled
def test_hindsight_values_each_card_with_all_cards_open():
    record = club_record(rules(), 1)
    end, last = record.replay(), len(record.actions)
    (choice,) = review.hindsight(record, last)
    result, seat = end.results[0], end.turns[-1].seat
    assert choice.points == (result.bidders if seat in result.side else result.defenders).points
    assert (choice.made, choice.value) == (result.made, result.scored[seat] - result.scored[seat - 1])
    points = [choice.points for choice in review.hindsight(record, last - 19)]
    assert len(points) == 5 and points == sorted(points, reverse=True)
    assert review.hindsight(record, 2) == ()


@compiled
def test_the_better_line_starts_with_the_better_choice_and_finishes_the_hand():
    record = club_record(rules(), 1)
    number = len(record.actions) - 11
    state = record.until(number - 1).replay()
    best = (Play(state.hands[state.to_act][-1]),)
    line = review.better_line(record, number, best)
    assert line[:1] == best and after(state, *line).phase is Phase.DEAL


@compiled
@pytest.mark.parametrize("left", [20, 19, 17, 4, 1])
def test_the_trick_shown_for_a_card_is_the_one_in_its_line(left):
    record = club_record(rules(), 1)
    number = len(record.actions) - left + 1
    state = record.until(number - 1).replay()
    card = legal_actions(state, state.hands[state.to_act])[-1]
    end = after(state, *review.better_line(record, number, (card,)))
    assert review.trick_after(record, number, card) == end.tricks[len(state.tricks)]


def graded(record, *marks):
    """The seat's first decisions, each with a grade, a loss and a gain."""
    return [
        review.Graded(
            each, Judgement((each.action,), grade, (each.action,), loss, Reason(Plain.CLOSE), gain=gain)
        )
        for each, (grade, loss, gain) in zip(review.decisions(record, 0), marks, strict=False)
    ]


def test_the_loss_is_spread_over_the_deals_in_which_the_seat_decided():
    record = read_record(SAMPLES / "finished-v1.rook")
    every = graded(record, *[(Grade.GOOD, 2, 0)] * len(record.actions))
    assert review.loss_per_hand(record, every) == pytest.approx(2 * len(every) / len(review.hands(record)))
    assert review.loss_per_hand(record, every[:3]) == 6 and review.loss_per_hand(record, []) is None
