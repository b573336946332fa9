from bench.coach import real_gain
from game.formats.notation import parse_action
from tests.support.hands import position


def test_a_choice_is_played_out_on_the_true_deal_by_other_players():
    state = position("sets-the-bidders")
    ten, twelve = parse_action("play Y10"), parse_action("play Y13")
    assert real_gain(state, ten, twelve) == -real_gain(state, twelve, ten) > 100
    assert real_gain(state, ten, ten) == 0
