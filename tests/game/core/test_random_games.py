import random

import pytest
from msgspec.structs import replace

from game.core import engine, scoring, view
from game.core.actions import Deal
from game.core.deals import first_dealer, numbered_deal
from game.core.rules import Ranking
from game.core.view import view_of
from game.formats.rulefile import SWITCHES, presets
from tests.support.referee import random_rules, referee_game, soak
from tests.support.tables import after, random_hand, rules


@pytest.mark.parametrize("preset", presets())
def test_every_preset_keeps_every_invariant(preset):
    __, state = referee_game(presets()[preset], random.Random(preset), most_hands=1)
    assert len(state.results) == 1


def test_random_rule_sets_keep_every_invariant():
    assert sum(soak(hands=60, seed=0, scrutiny=0.5)) == 60


def test_random_rule_sets_vary_every_switch():
    rng = random.Random(0)
    drawn = [random_rules(rng) for __ in range(40)]
    assert all(len({getattr(each, switch) for each in drawn}) > 1 for switch in SWITCHES)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (view, "widow_seen", lambda state, seat: state.deal.widow, "hidden card"),
        (
            view.View,
            "known_partner",
            property(lambda self: (self.bidder + 1) % 4),
            "sides wrong|secret partner",
        ),
        (engine, "_without", lambda state, cards: state, "lost or doubled"),
        (scoring, "bidders_score", lambda rules, bid, points: points + 1, "scored wrongly"),
        (Ranking, "beats", lambda self, card, best: card > best, "wrong card"),
    ],
)
def test_the_referee_catches_a_broken_engine(monkeypatch, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=complaint):
        referee_game(rules(teams="called"), random.Random(1), most_hands=3)


def test_a_view_is_the_same_wherever_the_hidden_cards_lie():
    table = rules(preset="five-player")
    *__, (state, __) = (step for step in random_hand(table, 3) if len(step[0].tricks) < 2)
    hands = (state.hands[0], *state.hands[2:], state.hands[1])
    other = replace(state, hands=hands, deal=Deal(hands, state.deal.widow))
    assert view_of(other, 0) == view_of(state, 0) and view_of(other, 1) != view_of(state, 1)


def test_a_deal_number_gives_the_same_cards_for_ever():
    assert str(numbered_deal(rules(), 1)) == (
        "deal R12 Y10 G5 G10 G11 G14 B5 B11 B12 / R8 Y6 Y11 Y13 Y14 G12 B6 B7 B10"
        " / R5 R6 R9 R10 R11 Y8 G7 G8 B8 / R7 R13 R14 Y5 Y9 G6 G9 G13 ROOK / B13 B14 B9 Y7 Y12"
    )
    assert after(engine.new_game(rules()), numbered_deal(rules(), 1, 1)).deal != numbered_deal(rules(), 1)


def test_any_seat_may_deal_first():
    assert {first_dealer(rules(), number) for number in range(30)} == {0, 1, 2, 3}
