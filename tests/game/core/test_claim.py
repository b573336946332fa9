import random

import pytest

from game.ai.club import player as club
from game.cli.arena import random_player
from game.core.actions import Play
from game.core.claim import sure_line
from game.core.state import Phase
from game.core.view import view_of
from game.formats.notation import parse_cards
from tests.support.tables import after, contract, dealt, random_hand, rules

TRUMPS = "ROOK G14 G13 G12 G11 G10"


def on_lead(hand):
    return view_of(contract(dealt(rules(first_lead="bidder"), hand, widow="Y5 Y6 Y7 Y8 Y9"), "G"), 0)


def test_top_trumps_and_top_cards_can_be_claimed_trumps_first():
    assert sure_line(on_lead(f"R14 R13 B14 {TRUMPS}"))[:6] == parse_cards(TRUMPS)


@pytest.mark.parametrize("hand", [f"R14 R12 B14 {TRUMPS}", "ROOK G14 G13 G12 G11 R14 R13 B14 Y14"])
def test_a_card_that_might_be_beaten_or_trumped_allows_no_claim(hand):
    assert sure_line(on_lead(hand)) == ()


@pytest.mark.parametrize("preset", ["kentucky", "red-one", "full-deck", "three-player"])
def test_a_claim_takes_every_trick_whatever_the_others_do(preset):
    claims, rng = 0, random.Random(1)
    for seed in range(25):
        for state, __ in random_hand(rules(preset=preset), seed, club.decide):
            seat = state.to_act
            if seat is None or len(line := sure_line(view_of(state, seat))) < 2:
                continue
            claims += 1
            while state.phase is Phase.PLAY:
                view = view_of(state, state.to_act)
                state = after(
                    state, Play(sure_line(view)[0]) if view.seat == seat else random_player.decide(view, rng)
                )
            assert {trick.winner for trick in state.tricks[-len(line) :]} == {seat}
    assert claims
