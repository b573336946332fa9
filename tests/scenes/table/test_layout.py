from itertools import pairwise

import pytest
from pygame import FRect

from game.formats.rulefile import presets
from game.live.session import Session
from scenes.table.geometry import Geometry
from scenes.table.layout import TableOverrides, in_order, places
from tests.support.referee import cards_in
from tests.support.tables import random_hand, rules
from tests.support.window import record_of

SMALLEST = FRect(0, 0, 1728, 1080)


@pytest.mark.parametrize("preset", presets())
def test_every_card_has_one_place_and_none_names_a_card_that_the_seat_may_not_know(preset):
    game = presets()[preset]
    deal, *actions = [action for __, action in random_hand(game, 0)]
    session = Session(record_of(game, dealer=0, deal=deal))
    session.act(*actions)
    for __, shown_view in session.pending_events:
        laid = places(Geometry(SMALLEST, game.players), shown_view, TableOverrides())
        named = [place.card for place in laid if place.card]
        assert len(laid) == len(game.deck) and len(named) == len(set(named))
        assert set(named) <= cards_in(shown_view.view).union(
            *(result.discard for result in shown_view.view.results)
        )


@pytest.mark.parametrize("coach", [False, True])
def test_in_the_smallest_window_every_card_of_the_largest_hand_can_be_read_and_chosen(coach):
    game = presets()["full-deck"]
    shown_view = Session(record_of(game, "bid 200")).shown_view
    hand = [
        place
        for place in places(Geometry(SMALLEST, turtle=coach), shown_view, TableOverrides())
        if place.zone == "hand"
    ]
    assert len(hand) == 18 and hand[0].width >= 120
    rows = (hand[::2], hand[1::2]) if coach else (hand,)
    assert all(right.x - left.x >= 0.39 * left.width for row in rows for left, right in pairwise(row))
    assert all(
        SMALLEST.contains(place.x - place.width / 2, place.y, place.width, place.width / 2) for place in hand
    )


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("trump-first", "ROOK G14 G5 R9 B7"),
        ("trump-last", "R9 B7 ROOK G14 G5"),
        ("low-first", "G5 G14 ROOK R9 B7"),
        ("by-colour", "R9 ROOK G14 G5 B7"),
    ],
)
def test_the_hand_sorts_itself_as_the_player_chose(order, expected):
    view = Session(record_of(rules(), "bid 120", "trump G")).shown_view.view
    cards = tuple(card for card in view.rules.deck if str(card) in expected.split())
    assert " ".join(map(str, in_order(cards, view, order))) == expected


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("preset", presets())
def test_the_other_hands_are_clear_of_the_corners(preset, text_scale):
    game = presets()[preset]
    table = Geometry(SMALLEST, game.players, text_scale=text_scale)
    for place in places(table, Session(record_of(game)).shown_view, TableOverrides()):
        if isinstance(place.zone, tuple):
            for box in (table.contract_box, table.pad_box, table.button_box(4)):
                assert not any(
                    place.covers((x, y))
                    for x in range(int(box.left), int(box.right), 8)
                    for y in (box.top, box.bottom)
                )
