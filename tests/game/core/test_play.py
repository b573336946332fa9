import pytest
from msgspec.structs import replace

from game.core import events, legal
from game.core.engine import apply
from game.core.legal import playable
from game.errors import IllegalAction
from game.formats.notation import parse_action, parse_cards
from tests.support.tables import after, contract, dealt, rules

RED_ONE = {"preset": "red-one"}


def choices(hand, led, **switches):
    """What this hand may play to a lead, with green as trump."""
    state = after(contract(dealt(rules(**switches | {"first_lead": "bidder"}), led), "G"), f"play {led}")
    return " ".join(map(str, playable(state, parse_cards(hand))))


def trick(cards, trump, **switches):
    """The winning card, and the points in the trick."""
    *first, last = cards.split()
    state = contract(dealt(rules(**switches | {"first_lead": "bidder"}), *cards.split()), trump)
    # Lay only these cards in the hands, so that any of them may be played.
    state = replace(state, hands=tuple(map(parse_cards, cards.split())))
    state, happened = apply(after(state, *(f"play {card}" for card in first)), parse_action(f"play {last}"))
    won = happened[-1]
    assert isinstance(won, events.TrickWon) and state.to_act == won.trick.winner, "the winner leads"
    return str(won.trick.best), won.points


def test_a_player_must_follow_the_colour_led():
    assert choices("R6 R8 Y10 G5", "R9") == "R6 R8"


def test_a_player_who_cannot_follow_may_play_anything():
    assert choices("Y10 G5 ROOK", "R9") == "Y10 G5 ROOK"


def test_the_rook_may_be_played_by_a_player_who_could_follow():
    assert choices("R6 Y10 ROOK", "R9") == "R6 ROOK"


def test_the_rook_may_have_to_follow_suit_like_any_trump():
    assert choices("R6 Y10 ROOK", "R9", rook_any_time=False) == "R6"


@pytest.mark.parametrize("any_time", [True, False])
def test_the_rook_must_be_played_to_a_trump_lead_when_it_is_the_only_trump(any_time):
    assert choices("R6 Y10 ROOK", "G7", rook_any_time=any_time) == "ROOK"


def test_leading_the_rook_leads_trump():
    assert choices("R6 G5 G9", "ROOK") == "G5 G9"


def test_the_red_one_is_played_as_the_rook_is_and_is_not_red():
    assert choices("R1 R6 Y10", "Y9", **RED_ONE) == "R1 Y10"
    assert choices("R1 R6 Y10", "G9", **RED_ONE) == "R1"
    assert choices("R1 Y10", "R9", **RED_ONE) == "R1 Y10"
    assert choices("R6 G5", "R1", **RED_ONE) == "G5"
    assert choices("R1 R6", "R9", **RED_ONE, rook_any_time=False) == "R6"


@pytest.mark.parametrize(
    ("led", "card", "reason"),
    [
        ("R14", "Y5", "follow red"),
        ("B14", "Y5", "the Rook is a trump"),
        ("R14", "B13", "not in the player's"),
    ],
)
def test_a_refused_card_says_why(led, card, reason):
    state = contract(dealt(rules(first_lead="bidder"), led, "R5 Y5 Y6 Y7 Y8 Y9 Y10 Y11 ROOK"), "B")
    with pytest.raises(IllegalAction, match=reason):
        after(state, f"play {led}", f"play {card}")


def test_the_rook_takes_fifty_from_the_14_of_trump():
    assert trick("R14 B14 ROOK R10", "B") == ("ROOK", 50)


def test_with_no_trump_in_it_the_highest_card_of_the_colour_led_wins():
    assert trick("G11 Y13 G7 R14", "B") == ("G11", 10)


def test_the_smallest_trump_beats_any_other_colour():
    assert trick("G14 B5 G13 R14", "B") == ("B5", 25)


def test_ones_may_be_high():
    assert trick("G14 G1 G13 R1", "B", preset="one-high") == ("G1", 40)


def test_a_middle_rook_ranks_just_above_the_10():
    assert trick("B10 ROOK B9 R6", "B", rook="middle")[0] == "ROOK"
    assert trick("B10 ROOK B11 R6", "B", rook="middle")[0] == "B11"


def test_a_low_rook_beats_other_colours_and_no_trump():
    assert trick("R14 ROOK R9 R6", "B", rook="low")[0] == "ROOK"
    assert trick("R14 ROOK B5 R6", "B", rook="low")[0] == "B5"


@pytest.mark.parametrize("trump", "RB")
def test_the_red_one_beats_the_rook_whatever_is_trump(trump):
    assert trick("B14 ROOK R1 R14", trump, **RED_ONE) == ("R1", 70)


def test_a_trick_may_carry_points_of_its_own():
    assert trick("G11 G5 G7", "B", preset="three-player", discard_counters="allowed") == ("G11", 7)


def test_one_more_rule_of_play_brings_its_own_refusal(monkeypatch):
    following = legal._duty

    def must_trump(public, led, hand):
        trumps = tuple(card for card in hand if public.ranking.suit[card] is public.trump)
        return following(public, led, hand) or legal.Duty(trumps, lambda *__: "You must trump.")

    monkeypatch.setattr(legal, "_duty", must_trump)
    state = after(contract(dealt(rules(), "G5 B5 B6 B7 B8 B9 B10 B11 B12", "", "", "R14"), "G"), "play R14")
    assert legal.legal_notation(state, state.hands[0]) == ["play G5"]
    with pytest.raises(IllegalAction, match="You must trump"):
        after(state, "play B5")
