import pytest

from game.cancel import Stopped
from game.core.rules import Rules
from game.core.state import Phase
from game.course.skill_deals import SWING, Skill, find_deal, margin, played_out, skills_under
from game.formats.rulefile import presets
from tests.support.tables import rules


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("preset", ["kentucky", "three-player", "five-player"])
def test_the_player_takes_over_where_the_skill_begins_and_it_matters(preset, skill):
    game = presets()[preset]
    found = find_deal(game, skill, 1)
    state = found.record.replay()
    assert state.rules == game
    assert state.phase is {Skill.BID: Phase.BID, Skill.DISCARD: Phase.TRUMP}.get(skill, Phase.PLAY)
    if skill in (Skill.DISCARD, Skill.DRAW):
        assert state.bidder == 0
    if skill is Skill.DEFEND:
        assert 0 not in state.bidding_side
    assert margin(played_out(state)[-1], 0) == found.par
    assert found.swing >= SWING * game.total_points


def test_some_hands_to_bid_are_hands_to_pass_and_no_two_are_alike():
    records = [find_deal(Rules(), Skill.BID, number).record for number in range(1, 7)]
    assert len({record.actions[0] for record in records}) == 6
    assert {played_out(record.replay())[-1].bidder == 0 for record in records} == {True, False}


def test_there_is_no_discard_without_a_widow():
    assert Skill.DISCARD not in skills_under(rules(rook="none", widow=0))


def test_the_search_can_be_stopped():
    with pytest.raises(Stopped):
        find_deal(Rules(), Skill.DRAW, 1, lambda: True)
