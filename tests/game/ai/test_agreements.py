"""Each agreement in a position of its own, at every level, and through the bot protocol."""

import json
import random

import pytest
from msgspec.structs import replace

from game.ai.agreements import unlikely_cards
from game.ai.levels import available_levels, decide
from game.ai.temperament import agreed_actions
from game.cli.bot_command import reply_to
from game.core.actions import Bid, Pass
from game.core.legal import check
from game.core.state import Phase
from game.core.view import AGREEMENTS, view_of
from game.formats.notation import parse_card
from game.formats.protocol import request_of, view_from
from tests.support.referee import random_rules
from tests.support.tables import after, contract, dealt, random_hand, rules

LEVELS = available_levels()[:3]
LONG, JUNK = "G14 G13 G12 G11 G10 G8 G6 R7 B6", "R5 R6 Y6 Y7 G6 G7 B6 B7 B8"
# South has a green contract, and north holds the second hand.
HANDS = (
    "G14 G13 G12 G11 R6 R7 R8 Y6 Y7",
    "ROOK G5 R14 R13 R12 R11 Y14 Y13 Y12",
    "G6 G7 B14 B13 B12 B10 B9 Y10 Y8",
)


def turn(state, *agreements):
    return replace(view_of(state, state.to_act), agreements=agreements)


def played(*cards, lead="bidder"):
    start = contract(dealt(rules(first_lead=lead), *HANDS, widow="B5 B6 B7 B8 R5"), "G")
    return after(start, *(f"play {card}" for card in cards))


def allowed(view):
    return " ".join(str(action.card) for action in agreed_actions(view))


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_very_long_color_takes_the_bid_from_partner_unless_that_is_agreed_against(level):
    state = after(dealt(rules(), "", "", LONG, dealer=2), "pass", "bid 90", "pass")
    assert [decide(turn(state, *keys), level) for keys in ((), ("no-outbid",))] == [Bid(95), Pass()]


def test_a_weak_hand_bids_only_when_forced_or_to_save_the_game():
    def calls(*auction, **table):
        state = after(dealt(rules(all_pass="dealer"), "", JUNK, **table), *auction)
        return agreed_actions(turn(state, "sound-bids"))

    assert calls("bid 75") == [Pass()]
    assert calls("bid 75", scores=(280, 0) * 2) == [Pass(), Bid(80)]
    assert calls("pass", "pass", "pass", dealer=1) == [Bid(70)]


def test_a_counter_is_thrown_only_on_a_trick_that_no_opponent_is_winning():
    assert allowed(turn(played("R6", "R14"), "safe-counters")) == "Y8 G6 G7 B9 B12 B13"


def test_a_partner_who_throws_a_counter_is_taken_to_have_had_nothing_else():
    def doubted(*agreements):
        view = view_of(played("R6", "R14", "B10"), 0)
        return unlikely_cards(replace(view, agreements=agreements)).get(2, set())

    assert parse_card("Y8") in doubted("safe-counters") and parse_card("G6") not in doubted("safe-counters")
    assert not doubted("lead-back")


@pytest.mark.skipif("expert" not in LEVELS, reason="the search is not compiled")
def test_the_search_deals_a_partner_the_cards_that_its_bid_has_promised_more_often_but_not_always():
    from game.ai.agreements import is_good_enough_to_bid
    from game.ai.native.bitstate import BitState
    from game.ai.search.beliefs import Beliefs

    def share(*agreements):
        beliefs = Beliefs(turn(after(dealt(rules()), "bid 70", "pass"), *agreements), random.Random(1), 2.0)
        table, good = BitState(beliefs.encoding.setup), 0
        for __ in range(200):
            beliefs.draw(table)
            good += is_good_enough_to_bid(rules(), beliefs.encoding.cards(table.hands[0], table.trump))
        return good / 200

    assert share() + 0.15 < share("sound-bids") < 1


@pytest.mark.parametrize("level", LEVELS[:2])
def test_with_every_agreement_there_is_a_legal_move_under_any_rules(level):
    rng = random.Random(7)
    for seed in range(12):
        for state, __ in random_hand(random_rules(rng), seed):
            if state.phase is Phase.BID or (state.to_act is not None and rng.random() < 0.3):
                view = turn(state, *AGREEMENTS)
                check(state, view.hand, action := decide(view, f"rabbit:{level}"))
                assert state.phase is Phase.DISCARD or action in agreed_actions(view)


def ask(view, player, agreements):
    return reply_to(json.dumps(request_of(view) | {"agreements": agreements}).encode(), player, 0)


def test_a_request_replaces_the_usual_agreements():
    view = view_of(after(dealt(rules(), "", "", LONG, dealer=2), "pass", "bid 90", "pass"), 2)
    assert [ask(view, "owl:club", keys)["action"] for keys in (None, [], [" No-Outbid"])] == [
        "bid 95",
        "bid 95",
        "pass",
    ]
    assert view_from(request_of(replace(view, agreements=()))).agreements == ()


@pytest.mark.parametrize("agreements", [["lead-tramp"], "lead-trump", [1]])
def test_an_unknown_agreement_is_an_error(agreements):
    assert "agreements" in ask(view_of(dealt(rules()), 0), "club", agreements)["error"]
