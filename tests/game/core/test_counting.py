import random

import pytest

from game.ai.club.odds import Odds
from game.core.counting import Count, voids
from game.core.engine import new_game
from game.core.view import view_of
from game.formats.notation import parse_card
from game.formats.rulefile import presets
from tests.support.referee import random_rules
from tests.support.tables import after, deal_with, random_hand, rules

HANDS = (
    "G14 G13 G11 G9 G7 R14 Y8 B6 B9",
    "ROOK G6 R7 Y13 Y11 Y7 B12 B8 B5",
    "G12 G5 R12 R10 R9 Y10 Y5 B14 B11",
)


def playing(cards):
    deal = deal_with(rules(), *HANDS, widow="G8 R8 Y9 Y6 B7")
    state = after(new_game(rules(), 3), deal, "bid 70", "pass", "pass", "pass", "trump G")
    return after(state, "discard Y6 Y8 Y9 B6 B7", *(f"play {card}" for card in cards.split()))


def test_failing_to_follow_shows_a_void_but_playing_the_rook_does_not():
    assert voids(playing("Y14 G7 ROOK Y5")) == [["Y"], [], [], []]


def test_a_card_is_top_once_those_above_it_have_gone():
    queen = parse_card("R12")
    assert not Count(view_of(playing("R6 R14 R7"), 2)).is_top(queen)
    assert Count(view_of(playing("R13 R14 R7"), 2)).is_top(queen)


def test_a_card_of_the_shown_widow_is_with_nobody_but_the_bidder():
    count = Count(view_of(playing(""), 3))
    assert [count.may_hold(seat, parse_card("G8")) for seat in range(3)] == [True, False, False]


def test_a_top_card_is_not_sure_while_a_rival_behind_it_may_trump():
    assert not Count(view_of(playing("R6"), 0)).is_sure(parse_card("R14"))
    assert Count(view_of(playing("R6 R14 R7"), 2)).is_sure(parse_card("R14"))


def views_in_play():
    rng = random.Random(4)
    for seed, game in enumerate([*presets().values(), *(random_rules(rng) for __ in range(20))]):
        for state, __ in random_hand(game, seed):
            if state.phase == "play":
                yield state, view_of(state, state.to_act)


def test_neither_the_count_nor_the_odds_ever_rule_out_the_truth():
    for state, view in views_in_play():
        count = Count(view)
        odds = Odds(count)
        for seat, hand in enumerate(state.hands):
            friends = (seat in state.bidding_side) == (view.seat in state.bidding_side)
            assert odds.friend[seat] != float(not friends)
            for card in hand if seat != view.seat else ():
                assert count.may_hold(seat, card)
                assert odds.holder[card][seat] > 0
                assert sum(odds.holder[card]) == pytest.approx(1)
