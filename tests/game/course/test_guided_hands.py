import pytest

from game.coach.hints import hint
from game.core.state import Phase
from game.core.view import view_of
from game.course.guided_hands import GUIDED_HANDS, Guidance, goal_words, unasked_hint, went_well
from game.course.skill_deals import played_out


def test_each_hand_has_less_help_than_the_last():
    assert [hand.guidance for hand in GUIDED_HANDS.values()] == sorted(Guidance, reverse=True)
    states = played_out(GUIDED_HANDS["first-bid"].record.replay())
    views = [view_of(state, 0) for state in states if state.to_act == 0]
    given = [sum(unasked_hint(guidance, view) for view in views) for guidance in Guidance]
    assert given[0] == given[1] == 0 < given[2] <= given[3] < given[4]


@pytest.mark.parametrize(
    ("key", "bidder", "goal"),
    [
        ("help-partner", 2, "needs 90"),
        ("first-bid", 0, "needs"),
        ("first-defense", 1, "35 points will set"),
        ("second-bid", 0, "needs"),
        ("second-defense", 1, "35 points will set"),
    ],
)
def test_a_learner_who_takes_every_hint_has_the_promised_role_and_succeeds(key, bidder, goal):
    start = GUIDED_HANDS[key].record.replay()
    states = played_out(start, lambda view: hint(view).actions[0] if view.seat == 0 else None)
    assert states[-1].bidder == bidder and went_well(states[-1].results[-1])
    assert goal in goal_words(view_of(next(state for state in states if state.phase is Phase.PLAY), 0))
