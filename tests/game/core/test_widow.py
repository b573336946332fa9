import pytest

from game.core import events
from game.core.engine import apply, hand_to_act
from game.core.legal import legal_notation
from game.core.state import Phase
from game.core.view import view_of
from game.errors import IllegalAction
from game.formats.notation import parse_action, parse_cards
from tests.support.referee import cards_in
from tests.support.tables import after, auction_won, contract, dealt, rules

HAND, WIDOW = "R5 R6 R7 R8 R9 R10 G6 G14 ROOK", "B9 Y5 B6 B7 B8"


def start(hand=HAND, widow=WIDOW, **switches):
    return dealt(rules(**switches), hand, widow=widow)


def widows(state):
    return [" ".join(map(str, view_of(state, seat).widow)) for seat in state.rules.seats]


@pytest.mark.parametrize(
    ("shown", "before", "taken"), [("all", "", WIDOW), ("top", "B9", "B9"), ("none", "", "")]
)
def test_the_others_see_all_the_widow_its_top_card_or_none(shown, before, taken):
    state = start(widow_shown=shown)
    assert widows(state) == [before] * 4
    assert widows(auction_won(state)) == [WIDOW, taken, taken, taken]


def test_the_bidder_takes_the_widow_then_names_trump_then_discards():
    state = auction_won(start())
    assert (state.phase, len(state.hands[0])) == (Phase.TRUMP, 14)
    with pytest.raises(IllegalAction, match="name trump"):
        after(state, f"discard {WIDOW}")
    assert after(state, "trump R").phase is Phase.DISCARD


def test_trump_may_have_to_be_named_before_the_widow_is_seen():
    state = auction_won(start(trump_before_widow=True))
    assert (len(state.hands[0]), widows(state)) == (9, [""] * 4)
    state = after(state, "trump R")
    assert (len(state.hands[0]), widows(state)) == (14, [WIDOW] * 4)


def test_with_no_widow_there_is_no_discard():
    assert after(auction_won(dealt(rules(rook="none", widow=0))), "trump R").phase is Phase.PLAY


def test_any_cards_may_be_discarded_counters_and_trumps_included():
    assert len(after(auction_won(start()), "trump R", "discard ROOK R5 R10 G14 R6").hands[0]) == 9


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("R5 R6 R7 R8", "exactly 5"),
        ("R5 R5 R6 R7 R8", "R5 appears twice"),
        ("R5 R6 R7 R8 Y9", "Y9 is not in"),
    ],
)
def test_a_discard_is_five_different_cards_of_the_hand(cards, reason):
    with pytest.raises(IllegalAction, match=reason):
        after(auction_won(start()), "trump R", f"discard {cards}")


def test_counters_may_be_banned_from_the_discard():
    state = after(auction_won(start(discard_counters="banned")), "trump R")
    assert legal_notation(state, hand_to_act(state)) == ["R6", "R7", "R8", "R9", "G6", "B6", "B7", "B8", "B9"]
    with pytest.raises(IllegalAction, match="counter"):
        after(state, "discard R5 R6 R7 R8 R9")


def test_banned_counters_may_fill_a_discard_that_holds_every_other_card():
    state = start("R5 Y5 G5 B5 R10 Y10 G10 B10 R14", "Y14 G14 R6 R7 R8", discard_counters="banned")
    state = after(auction_won(state), "trump R")
    assert len(legal_notation(state, hand_to_act(state))) == 14
    assert after(state, "discard R6 R7 R8 Y5 G5").phase is Phase.PLAY
    with pytest.raises(IllegalAction, match="counter"):
        after(state, "discard R6 R7 B5 Y5 G5")


@pytest.mark.parametrize(("shown", "face_up"), [(False, ""), (True, "R6 ROOK")])
def test_the_discard_is_in_no_other_view_or_event_but_for_shown_trumps(shown, face_up):
    state = after(auction_won(start(discarded_trumps_shown=shown, widow_shown="none")), "trump R")
    state, happened = apply(state, parse_action("discard ROOK R6 G6 G14 B6"))
    assert happened == [events.Discarded(0, parse_cards(face_up))]
    for seat in (1, 2, 3):
        assert cards_in(view_of(state, seat)) == {*state.hands[seat], *parse_cards(face_up)}
    assert view_of(state, 0).discard == parse_cards("R6 G6 G14 B6 ROOK")


@pytest.mark.parametrize(
    ("first_lead", "seat"), [("dealer", 3), ("left-of-dealer", 0), ("bidder", 1), ("left-of-bidder", 2)]
)
def test_the_rules_say_who_leads_first(first_lead, seat):
    assert contract(after(start(first_lead=first_lead), "pass"), "R").to_act == seat
