"""What players expect of a computer partner, at every level from Club up."""

import pytest

from game.ai.club.hand_value import worth
from game.ai.levels import available_levels, decide
from game.core.actions import Deal
from game.core.deals import numbered_deal
from game.core.engine import new_game
from game.core.rules import Rules
from game.core.view import view_of
from game.formats.notation import parse_cards
from tests.support.tables import after

KENTUCKY = Rules()
SEARCHING = available_levels()[2:]
pytestmark = pytest.mark.parametrize("level", ["club", *SEARCHING])

# South, west, north, east and the widow. South has a green contract.
CARDS = """G14 G13 G11 G9 G7 R14 Y8 B6 B9
ROOK G6 R7 Y13 Y11 Y7 B12 B8 B5
G12 G5 R12 R10 R9 Y10 Y5 B14 B11
G10 R13 R11 R6 R5 Y14 Y12 B13 B10
G8 R8 Y9 Y6 B7"""


def dealt(*swaps, dealer):
    """The deal above, with each named pair of cards changing places."""
    groups = [parse_cards(line) for line in CARDS.splitlines()]
    for one, other in map(parse_cards, swaps):
        groups = [tuple({one: other, other: one}.get(card, card) for card in group) for group in groups]
    return after(new_game(KENTUCKY, dealer), Deal(tuple(groups[:4]), groups[4]))


def south_plays_green(*swaps, dealer, cards=""):
    state = dealt(*swaps, dealer=dealer)
    while state.phase == "bid":
        state = after(state, "bid 85" if state.to_act == 0 else "pass")
    state = after(state, "trump G", "discard Y6 Y8 Y9 B6 B7")
    return after(state, *(f"play {card}" for card in cards.split()))


def choice(state, level):
    return decide(view_of(state, state.to_act), level)


def test_partners_safe_trick_gets_a_counter(level):
    state = south_plays_green(dealer=3, cards="R6 R14 R7")
    assert str(choice(state, level)) == "play R10"


def test_a_counter_that_is_about_to_win_is_kept_from_partners_trick(level):
    state = south_plays_green("ROOK G7", "G12 Y12", "G5 Y11", dealer=0, cards="ROOK G6")
    assert str(choice(state, level)) in ("play R10", "play Y10")


def test_under_an_opponents_14_the_7_goes_and_the_13_stays(level):
    state = south_plays_green("ROOK G7", "Y14 R14", "Y11 R11", dealer=0, cards="Y14")
    assert str(choice(state, level)) == "play Y7"


def test_an_opponents_14_gets_no_counter_in_the_mere_hope_that_partner_will_trump_it(level):
    state = south_plays_green("ROOK G7", "B14 B9", dealer=0, cards="B14")
    assert str(choice(state, level)) == "play B8"


def test_the_rook_is_kept_in_second_seat_on_an_empty_first_trick(level):
    state = south_plays_green("R6 R8", dealer=0, cards="R6")
    assert str(choice(state, level)) == "play R7"


def test_the_bidder_draws_trump_while_opponents_hold_some(level):
    state = south_plays_green("ROOK G7", dealer=0)
    assert state.ranking.suit[choice(state, level).card] == "G"


def test_the_bidders_partner_draws_trump_too(level):
    state = south_plays_green("ROOK G5", dealer=2)
    assert state.ranking.suit[choice(state, level).card] == "G"


def test_the_bidder_stops_drawing_trump_once_the_opponents_are_out(level):
    state = south_plays_green("ROOK G7", "G7 R9", dealer=0, cards="ROOK G6 G5 G10 G14 Y7 G7 R6")
    assert state.ranking.suit[choice(state, level).card] != "G"


def test_six_reds_after_the_widow_are_named_trump_and_all_kept(level):
    swaps = "G14 R13", "G13 R12", "G11 R10", "G9 R9"
    state = after(dealt(*swaps, dealer=3), "bid 80", "pass", "pass", "pass")
    trump = choice(state, level)
    assert str(trump) == "trump R"
    assert not [card for card in choice(after(state, trump), level).cards if card.colour == "R"]


def test_partner_is_not_outbid_once_both_opponents_have_passed(level):
    for strong in ((), ("ROOK G7",)):
        state = after(dealt(*strong, dealer=3), "bid 70", "pass", "bid 75", "pass")
        assert str(choice(state, level)) == "pass"


def test_a_cheap_bid_is_fought_harder_when_the_opponents_are_at_290(level):
    deals = [numbered_deal(KENTUCKY, number) for number in range(16)]
    weakest = sorted(deals, key=lambda deal: worth(view_of(after(new_game(KENTUCKY, 2), deal), 1)))[:4]

    def raises(scores):
        states = (after(new_game(KENTUCKY, 2, scores), deal, "pass", "bid 85") for deal in weakest)
        return sum(str(choice(state, level)) != "pass" for state in states)

    assert raises((290, 230, 290, 230)) > raises((0, 0, 0, 0))


def test_an_opening_bid_of_115_is_answered_by_a_pass_or_120(level):
    for number in range(3):
        state = after(new_game(KENTUCKY, 3), numbered_deal(KENTUCKY, number), "bid 115")
        while state.phase == "bid":
            action = choice(state, level)
            assert str(action) in ("pass", "bid 120")
            state = after(state, action)
