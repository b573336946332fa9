"""The switches that came after the first release, each on a worked example."""

import json
from pathlib import Path

import pytest

from game.core import events
from game.core.actions import MOON, Hold
from game.core.cards import NoTrump
from game.core.claim import sure_line
from game.core.engine import apply, hand_to_act, new_game
from game.core.legal import legal_notation
from game.core.scoring import hand_scores, may_go_out, winners
from game.core.state import Phase
from game.core.view import view_of
from game.errors import BadRules, IllegalAction
from game.formats.notation import parse_action, parse_cards
from game.formats.protocol import request_of, view_from
from game.formats.record import Record, record_from, record_to_json
from tests.support.tables import after, auction_won, contract, dealt, random_hand, rules


def legal(state):
    return legal_notation(state, hand_to_act(state))


def refusal(state, action):
    with pytest.raises(IllegalAction) as refused:
        after(state, action)
    return str(refused.value)


def test_the_dealer_may_speak_first():
    state = dealt(rules(first_bid="dealer"), dealer=2)
    assert state.to_act == 2
    assert after(state, "pass", "pass", "pass", "pass").phase is Phase.DEAL


def test_a_dealer_who_speaks_first_and_must_bid_opens_and_may_pass_later():
    state = dealt(rules(first_bid="dealer", all_pass="dealer"), dealer=2)
    assert "pass" not in legal(state) and "must open" in refusal(state, "pass")
    state = after(state, "bid 70", "pass", "pass", "bid 75")
    assert state.to_act == 2 and after(state, "pass").bidder == 1


def test_a_player_who_holds_stays_in_and_the_high_bidder_is_skipped():
    state, happened = apply(after(dealt(rules(hold=True)), "bid 70", "pass"), Hold())
    assert happened == [events.Held(2)] and state.to_act == 3
    state = after(state, "pass")
    assert state.to_act == 2 and "hold" not in legal(state)
    assert after(state, "pass").bidder == 0 and after(state, "pass").phase is Phase.TRUMP
    assert after(state, "bid 75").to_act == 0


@pytest.mark.parametrize(
    ("hold", "calls", "cause"),
    [
        (False, "bid 70, pass", "These rules"),
        (True, "pass, pass", "partner has the high bid"),
        (True, "bid 70", "partner has the high bid"),
        (True, "bid 70, pass, hold, bid 75, bid 80", "only once"),
        (True, "pass, bid 70, pass", "too late"),
    ],
)
def test_a_hold_out_of_place_is_refused_with_its_cause(hold, calls, cause):
    state = after(dealt(rules(hold=hold)), *calls.split(", "))
    assert "hold" not in legal(state) and cause in refusal(state, "hold")


@pytest.mark.parametrize(("no_trump", "letters"), [("none", ""), ("high", "N"), ("high-or-low", "NL")])
def test_no_trump_may_be_named_only_as_the_rules_allow(no_trump, letters):
    state = auction_won(dealt(rules(no_trump=no_trump)))
    assert legal(state) == [f"trump {letter}" for letter in "RYGB" + letters]
    for letter in set("NL") - set(letters):
        assert "These rules" in refusal(state, f"trump {letter}")


@pytest.mark.parametrize(
    ("trump", "trick", "winner"),
    [
        ("N", "R7 R14 G14 R5", "R14"),
        ("L", "R7 R14 G5 R6", "R6"),
        ("L", "R5 ROOK R6 R14", "ROOK"),
        ("N", "R14 ROOK R1 R13", "R1"),
        ("L", "ROOK G5 R1 Y5", "R1"),
    ],
)
@pytest.mark.parametrize("rook", ["high", "middle", "low"])
def test_who_wins_a_trick_at_no_trump(trump, trick, winner, rook):
    ranking = rules(preset="red-one", no_trump="high-or-low", rook=rook).rankings[NoTrump(trump)]
    best, *others = parse_cards(trick)
    for card in others:
        best = card if ranking.beats(card, best) else best
    assert str(best) == winner


def test_when_the_rook_is_led_at_no_trump_only_the_red_one_must_follow():
    state = contract(dealt(rules(preset="red-one", no_trump="high"), "ROOK", "", "R1"), "N")
    state = after(state, "play ROOK")
    assert len(legal(state)) == 9
    state = after(state, legal(state)[0])
    assert legal(state) == ["play R1"] and "the red 1" in refusal(state, f"play {state.hands[2][-1]}")


def test_the_lowest_cards_can_claim_a_low_no_trump():
    table, hand = rules(no_trump="high-or-low", first_lead="bidder"), "ROOK R5 R6 Y5 Y6 G5 G6 B5 B6"
    assert len(sure_line(view_of(contract(dealt(table, hand), "L"), 0))) == 9
    assert not sure_line(view_of(contract(dealt(table, hand), "N"), 0))
    assert not sure_line(view_of(contract(dealt(table, hand.replace("ROOK", "R7"), "ROOK"), "L"), 0))


@pytest.mark.parametrize(("trumps", "shown"), [(False, "R5 G10"), (True, "R5 G7 G10")])
def test_discarded_counters_can_lie_face_up(trumps, shown):
    table = rules(discarded_counters_shown=True, discarded_trumps_shown=trumps, widow_shown="none")
    state = contract(dealt(table, widow="R5 R6 G7 G10 B8"), "G")
    assert view_of(state, 3).discard == parse_cards(shown)
    assert view_from(request_of(view_of(state, 3))) == view_of(state, 3)


@pytest.mark.parametrize(("called", "partner"), [("B14", 0), ("B6", None), ("G14", None)])
def test_calling_a_card_that_lies_face_up_in_the_discard_shows_that_the_bidder_is_alone(called, partner):
    table = rules(teams="called", discarded_counters_shown=True, widow_shown="none")
    state = after(contract(dealt(table, "R14", "G14", widow="B14 B6"), "R"), f"call {called}")
    assert state.bidder == 0 and view_of(state, 2).partner == partner


def test_the_bidder_may_be_barred_from_calling_their_own_card():
    state = contract(dealt(rules(teams="called", call_own=False), "R14", "G14", widow="B14"), "R")
    assert "call G14" in legal(state) and len(legal(state)) == 27
    assert request_of(view_of(state, 0))["legal"] == legal(state)
    assert "own hand or discard" in refusal(state, "call R14") == refusal(state, "call B14")


@pytest.mark.parametrize(
    ("made_scores", "bid", "taken", "scores"),
    [
        ("taken", 80, 120, (170, 0)),
        ("bid", 80, 120, (130, 0)),
        ("taken", 80, 115, (115, 5)),
        ("taken", 80, 0, (-80, 170)),
        ("taken", MOON, 120, (500, 0)),
        ("taken", MOON, 0, (-500, 120)),
    ],
)
def test_either_side_earns_the_sweep_bonus_but_not_over_a_moon_bid(made_scores, bid, taken, scores):
    table = rules(sweep_bonus=50, moon=500, made_scores=made_scores)
    assert table.total_points == table.max_bid == 120
    assert hand_scores(table, (0, 2), bid, taken, 120 - taken) == scores * 2


WE, THEY = (0, 2), (1, 3)


@pytest.mark.parametrize(
    ("switches", "scores", "made_by", "played", "won"),
    [
        ({"hands": 4}, (900, -900), WE, 3, ()),
        ({"hands": 4}, (10, 15), WE, 4, THEY),
        ({"hands": 4}, (15, 15), WE, 4, ()),
        ({"hands": 4}, (20, 15), (), 5, WE),
        ({"hands": 4, "going_out": "bidder"}, (300, 0), WE, 3, ()),
        ({}, (300, 320), WE, 3, THEY),
        ({"going_out": "bidder"}, (300, 320), WE, 3, WE),
        ({"going_out": "bidder"}, (295, 320), WE, 3, THEY),
        ({"going_out": "bidder"}, (300, 320), (), 3, THEY),
        ({"going_out": "must-bid"}, (300, 320), WE, 3, WE),
        ({"going_out": "must-bid"}, (295, 320), WE, 3, ()),
        ({"going_out": "must-bid"}, (100, 320), (), 3, ()),
        ({"going_out": "must-bid"}, (-500, 20), (), 3, THEY),
        ({"going_out": "bid-or-set"}, (300, 320), WE, 3, WE),
        ({"going_out": "bid-or-set"}, (295, 320), WE, 3, ()),
        ({"going_out": "bid-or-set"}, (-500, 20), THEY, 3, THEY),
        ({"win_by": 200}, (150, -45), WE, 3, ()),
        ({"win_by": 200}, (150, -50), (), 3, WE),
        ({"win_by": 200, "hands": 4}, (150, -50), WE, 3, ()),
        ({"win_by": 200, "going_out": "must-bid"}, (300, 500), WE, 3, WE),
        ({"win_by": 200, "going_out": "must-bid"}, (295, 500), WE, 3, THEY),
    ],
)
def test_how_a_game_ends(switches, scores, made_by, played, won):
    assert winners(rules(lose_at=-500, **switches), scores * 2, made_by, played) == won


def test_a_lead_wins_only_over_the_next_best_player():
    table = rules(preset="three-player", win_by=100)
    assert [winners(table, scores) for scores in ((150, 55, -90), (150, 50, 50))] == [(), (0,)]


@pytest.mark.parametrize(("going_out", "won"), [("highest", WE), ("bidder", WE), ("bid-or-set", ())])
def test_points_taken_against_a_made_bid_do_not_go_out_by_bid_or_set(going_out, won):
    record = json.loads(
        (Path(__file__).parents[2] / "samples/cases/going-out-by-bid-or-set.rook").read_text()
    )
    record["rules"]["going_out"] = going_out
    state = record_from(record).replay()
    assert state.scores[0] >= 500 and state.winners == won


def test_setting_the_bidders_earns_the_right_to_go_out_only_by_bid_or_set():
    earned = [may_go_out(rules(going_out=way), WE, False) for way in ("must-bid", "bid-or-set")]
    assert earned == [(), THEY]


def test_a_thrown_in_hand_is_not_counted_and_a_record_keeps_the_count():
    table = rules(hands=3, all_pass="redeal")
    assert after(dealt(table), *["pass"] * 4).hands_played == 0
    actions = tuple(action for __, action in random_hand(table, 0))
    record = Record(table, 0, (50, 0) * 2, actions, hands_played=2)
    read_back = record_from(json.loads(record_to_json(record)))
    assert read_back == record and read_back.replay().phase is Phase.OVER
    view = view_of(after(new_game(table, hands_played=2), actions[0]), 1)
    assert request_of(view)["hands_played"] == 2 and view_from(request_of(view)) == view


@pytest.mark.parametrize("teams", ["called", "solo"])
@pytest.mark.parametrize(
    "switch", [{"hold": True}, *({"going_out": it} for it in ("bidder", "must-bid", "bid-or-set"))]
)
def test_some_switches_need_fixed_teams(teams, switch):
    with pytest.raises(BadRules, match="needs fixed teams") as refused:
        rules(teams=teams, **switch)
    assert refused.value.keys == (*switch, "teams")


@pytest.mark.parametrize("text", ["hold", "trump N", "trump L"])
def test_the_notation(text):
    assert str(parse_action(f" {text.swapcase()} ")) == text
