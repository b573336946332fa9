import pytest

from game.core import events
from game.core.actions import Pass
from game.core.engine import apply, hand_to_act, new_game
from game.core.legal import legal_notation
from game.core.state import Phase
from game.errors import IllegalAction
from tests.support.tables import after, deal_with, dealt, rules

NO_COUNTER = "R6 R7 R8 R9 R11 R12 R13 Y6 Y7"


def legal(state):
    return legal_notation(state, hand_to_act(state))


@pytest.mark.parametrize("dealer", range(4))
def test_left_of_the_dealer_speaks_first(dealer):
    assert dealt(rules(), dealer=dealer).to_act == (dealer + 1) % 4


def test_bids_go_in_fives_from_the_minimum_to_all_the_points():
    assert legal(dealt(rules(min_bid=105))) == ["pass", "bid 105", "bid 110", "bid 115", "bid 120"]


@pytest.mark.parametrize(
    ("bid", "reason"),
    [(80, "above"), (85, "above"), (87, "multiple of 5"), (125, "120"), ("moon", "no moon")],
)
def test_with_the_bid_at_85_these_are_refused(bid, reason):
    with pytest.raises(IllegalAction, match=reason):
        after(dealt(rules()), "bid 85", f"bid {bid}")


@pytest.mark.parametrize("bid", [0, 65])
def test_a_bid_below_the_minimum_is_refused(bid):
    with pytest.raises(IllegalAction, match="lowest bid is 70"):
        after(dealt(rules()), f"bid {bid}")


def test_the_highest_possible_bid_ends_the_auction_at_once():
    state = after(dealt(rules()), "bid 85", "bid 120")
    assert (state.phase, state.bidder, state.to_act) == (Phase.TRUMP, 1, 1)


def test_over_an_opening_115_there_is_only_120_or_a_pass():
    assert legal(after(dealt(rules()), "bid 115")) == ["pass", "bid 120"]


def test_a_player_who_passes_is_out_for_the_hand():
    assert after(dealt(rules()), "pass", "bid 70", "pass", "bid 75").to_act == 1


def test_the_auction_ends_when_only_the_high_bidder_is_left():
    state = after(dealt(rules()), "bid 70", "bid 75", "pass", "pass", "bid 80", "pass")
    assert (state.phase, state.bidder, state.bid) == (Phase.TRUMP, 0, 80)


def test_when_all_pass_the_totals_stand_and_the_next_dealer_deals():
    state, happened = apply(after(dealt(rules(), scores=(150, 95) * 2), "pass", "pass", "pass"), Pass())
    assert (state.phase, state.scores, state.dealer, state.results) == (Phase.DEAL, (150, 95) * 2, 0, ())
    assert happened == [events.Passed(3), events.ThrownIn(None)]


def test_a_player_who_passed_in_the_last_hand_may_bid_in_this_one():
    assert after(dealt(rules()), *["pass"] * 4, deal_with(rules()), "bid 70").bidder == 1


def test_a_stuck_dealer_may_not_pass():
    state = after(dealt(rules(all_pass="dealer")), "pass", "pass", "pass")
    assert legal(state)[0] == "bid 70"
    with pytest.raises(IllegalAction, match="dealer must bid"):
        after(state, "pass")


def test_the_dealer_is_not_stuck_once_somebody_has_bid():
    assert after(dealt(rules(all_pass="dealer")), "pass", "pass", "bid 70", "pass").bidder == 2


def test_a_player_with_no_counter_may_throw_the_hand_in_even_over_a_bid():
    state = after(dealt(rules(no_counter_redeal=True), "", NO_COUNTER), "bid 70")
    assert legal(state)[-1] == "redeal"
    state = after(state, "redeal")
    assert (state.phase, state.dealer, state.scores) == (Phase.DEAL, 0, (0,) * 4)


@pytest.mark.parametrize(
    ("allowed", "hand", "first"),
    [(False, NO_COUNTER, []), (True, "R5", []), (True, NO_COUNTER, ["bid 70", "bid 75", "pass", "pass"])],
)
def test_throwing_in_needs_the_rule_no_counter_and_a_first_turn(allowed, hand, first):
    state = after(dealt(rules(no_counter_redeal=allowed), hand), *first)
    assert "redeal" not in legal(state)
    with pytest.raises(IllegalAction, match="throw the hand in"):
        after(state, "redeal")


def test_the_moon_is_above_all_numbers_and_ends_the_auction():
    state = after(dealt(rules(moon=500)), "bid 120")
    assert legal(state) == ["pass", "bid moon"]
    assert after(state, "bid moon").phase is Phase.TRUMP


def test_an_action_out_of_its_phase_says_what_is_due():
    with pytest.raises(IllegalAction, match="dealt first"):
        after(new_game(rules()), "pass")
    with pytest.raises(IllegalAction, match="bid or pass"):
        after(dealt(rules()), "play R5")
