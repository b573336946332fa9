import pickle

import pytest

from game.ai.club import player as club
from game.ai.levels import rng_for
from game.cancel import Stopped
from game.coach import hints
from game.coach.hints import hint
from game.coach.reasons.kinds import Merit
from game.core.actions import Discard, Play, Trump
from game.core.legal import legal_actions, open_bids
from game.core.state import Phase
from game.core.view import view_of
from game.formats.rulefile import presets
from tests.support.hands import club_record, compiled, last_to_a_lost_trick
from tests.support.tables import after, auction_won, dealt, rules

pytestmark = pytest.mark.usefixtures("few_deals")


@compiled
@pytest.mark.parametrize("preset", presets())
def test_there_is_a_legal_hint_with_figures_in_every_phase_of_every_preset(preset):
    states = list(club_record(presets()[preset], 1).states())[1:-1]
    firsts = {state.phase: state for state in reversed(states)}
    firsts[Phase.PLAY] = states[len(states) * 3 // 4]
    for state in firsts.values():
        view = view_of(state, state.to_act)
        advice = pickle.loads(pickle.dumps(hint(view)))
        after(state, *advice.actions)
        assert advice.choices[0].action == advice.actions[0]
        assert all(0 <= c.points <= state.rules.total_points and 0 <= c.made <= 1 for c in advice.choices)
        if state.phase in (Phase.PLAY, Phase.TRUMP):
            assert {choice.action for choice in advice.choices} == set(legal_actions(view, view.hand))


@compiled
def test_each_open_bid_has_a_chance_which_falls_as_the_bid_rises():
    view = view_of(dealt(rules(), "ROOK G14 G13 G12 G9 G7 R14 Y6 B7"), 0)
    advice = hint(view)
    chances = list(advice.bid_chances.values())
    assert list(advice.bid_chances) == open_bids(view)
    assert chances == sorted(chances, reverse=True) and chances[0] > max(0.9, chances[-1])
    assert advice.reason.causes[0].chance == round(100 * advice.bid_chances[advice.actions[0].amount])


@compiled
def test_trump_is_hinted_with_its_discard_unless_it_is_named_before_the_widow():
    hand = "ROOK G14 G13 G12 G9 G7 R14 Y6 B7"
    advice = hint(view_of(auction_won(dealt(rules(), hand, widow="R6 Y7 Y8 B8 G6")), 0))
    assert [type(action) for action in advice.actions] == [Trump, Discard]
    assert str(advice.actions[0]) == "trump G" and advice.reason.kind is Merit.LONGEST
    assert advice.discard_reason.kind in (Merit.EMPTY_COLOUR, Merit.KEEP_TOPS)
    blind = hint(view_of(auction_won(dealt(rules(trump_before_widow=True), hand)), 0))
    assert [type(action) for action in blind.actions] == [Trump]


@compiled
def test_a_hint_that_is_no_longer_wanted_stops():
    with pytest.raises(Stopped):
        hint(view_of(last_to_a_lost_trick()[1], 0), stop=lambda: True)


def test_without_the_search_a_hint_is_clubs_move_with_a_reason_and_no_figures(monkeypatch):
    monkeypatch.setattr(hints, "can_judge", lambda: False)
    for state in list(club_record(presets()["five-player"], 2).states())[1:-1]:
        view = view_of(state, state.to_act)
        advice = hint(view)
        assert advice.actions[0] == club.decide(view, rng_for(view, 0))
        assert not advice.choices and not advice.bid_chances and not advice.reason.causes
    advice = hint(view_of(last_to_a_lost_trick()[1], 0))
    assert isinstance(advice.actions[0], Play) and advice.reason.kind is Merit.TRICK_LOST
