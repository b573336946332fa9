import pytest

from game.core import events
from game.core.actions import Play
from game.core.engine import apply, hand_to_act
from game.core.legal import playable
from game.core.scoring import winners
from game.core.state import Phase
from game.core.view import view_of
from game.errors import IllegalAction
from game.formats.notation import parse_action, parse_card
from tests.support.tables import after, contract, dealt, rules


def colour(letter, ranks=range(6, 15)):
    return " ".join(f"{letter}{rank}" for rank in ranks)


# Each seat holds one colour, so whoever holds trump takes every trick: 80 points, with 40 in the discard.
ONE_COLOUR_EACH = [colour(letter) for letter in "RYGB"]
FIVES_AND_ROOK = "R5 Y5 G5 B5 ROOK"


def play_out(state):
    """Everyone plays their lowest legal card. Returns the last state and the last card's events."""
    while state.phase is Phase.PLAY:
        state, happened = apply(state, Play(playable(state, hand_to_act(state))[0]))
    return state, happened


def ready(trump, bid, scores=(), **switches):
    return contract(
        dealt(rules(**switches), *ONE_COLOUR_EACH, widow=FIVES_AND_ROOK, scores=scores), trump, bid
    )


def scores(trump, bid, **switches):
    return play_out(ready(trump, bid, **switches))[0].scores


def eighty_to_forty(bid, totals=(), **switches):
    """Seat 0 takes 80 in eight tricks, and seat 1 takes the last trick with 40 in the discard."""
    hands = [
        "R7 R8 R9 R10 R11 R12 R13 R14 Y6",
        "R6 Y7 Y8 Y9 Y10 Y11 Y12 Y13 Y14",
        colour("G"),
        colour("B"),
    ]
    table = rules(first_lead="bidder", **switches)
    state = contract(dealt(table, *hands, widow=FIVES_AND_ROOK, scores=totals), "R", bid)
    while len(state.tricks) < 8:
        cards = playable(state, hand_to_act(state))
        state = after(state, Play(max(cards, key=lambda card: (card.colour == "R", table.points[card]))))
    return play_out(state)


def test_a_side_that_makes_its_bid_scores_all_it_took():
    assert eighty_to_forty(75)[0].scores == (80, 40, 80, 40)


def test_taking_exactly_the_bid_makes_it():
    assert eighty_to_forty(80)[0].results[0].made


def test_a_set_side_loses_the_bid_and_the_defenders_score_what_they_took():
    assert eighty_to_forty(85)[0].scores == (-85, 40, -85, 40)


def test_a_made_bid_may_score_only_the_bid():
    assert eighty_to_forty(75, made_scores="bid")[0].scores == (75, 40, 75, 40)


def test_the_discard_may_go_to_the_bidder_whoever_wins_the_last_trick():
    assert eighty_to_forty(75, discard_goes_to="bidder")[0].scores == (120, 0, 120, 0)


@pytest.mark.parametrize(
    ("switch", "totals"),
    [("trick_points", (104, 43)), ("last_trick_bonus", (80, 43)), ("most_tricks_bonus", (83, 40))],
)
def test_tricks_may_carry_points(switch, totals):
    assert eighty_to_forty(75, **{switch: 3})[0].scores == totals * 2


def test_half_of_the_tricks_is_not_most_of_them():
    table = rules(ranks=[13, 14], rook="none", widow=0, min_bid=5, most_tricks_bonus=20, first_lead="bidder")
    state, __ = play_out(contract(dealt(table, "R14 Y13", "R13 Y14", "G13 B13", "G14 B14"), "R"))
    assert state.scores == (20, 20, 20, 20)


def test_the_moon_wins_its_stake_for_every_point():
    assert scores("R", "moon", moon=250) == (250, 0, 250, 0)


def test_the_moon_loses_its_stake_for_anything_less():
    assert eighty_to_forty("moon", moon=250)[0].scores == (-250, 40, -250, 40)


def test_a_solo_bidder_plays_against_the_rest_who_each_score_their_sides_result():
    assert scores("R", 70, teams="solo") == (120, 0, 0, 0)
    assert scores("G", 70, teams="solo") == (-70, 120, 120, 120)


def test_six_play_in_two_teams_of_alternate_seats():
    state, __ = play_out(contract(dealt(rules(players=6), dealer=0), "R"))
    assert state.results[0].side == (1, 3, 5)
    assert state.scores == state.scores[:2] * 3


@pytest.mark.parametrize(
    ("card", "totals"), [("Y9", (120, 120, 0, 0)), ("R9", (120, 0, 0, 0)), ("ROOK", (120, 0, 0, 0))]
)
def test_the_called_card_finds_the_partner_unless_the_bidder_holds_or_discarded_it(card, totals):
    assert play_out(after(ready("R", 70, teams="called"), f"call {card}"))[0].scores == totals


def test_only_a_card_of_the_deck_can_be_called():
    with pytest.raises(IllegalAction, match="G1 is not in this deck"):
        after(ready("R", 70, teams="called"), "call G1")


def test_the_partner_is_a_secret_until_the_called_card_is_played():
    state = after(ready("R", 70, teams="called", first_lead="bidder"), "call Y9", "play R6")
    assert [view_of(state, seat).with_bidder(1) for seat in range(4)] == [None, True, None, None]
    state, happened = apply(state, parse_action("play Y9"))
    assert happened == [events.CardPlayed(1, parse_card("Y9")), events.PartnerRevealed(1, alone=False)]
    assert [view_of(state, seat).with_me(1) for seat in range(4)] == [True, True, False, False]


def test_at_310_all_the_game_goes_on():
    state, __ = eighty_to_forty(75, (230, 270) * 2)
    assert (state.scores, state.phase, state.dealer) == ((310,) * 4, Phase.DEAL, 0)


def test_when_both_sides_pass_the_target_the_higher_total_wins_though_it_defended():
    state, __ = eighty_to_forty(75, (225, 280) * 2)
    assert (state.phase, state.winners, state.to_act) == (Phase.OVER, (1, 3), None)
    with pytest.raises(IllegalAction, match="over"):
        after(state, "pass")


def test_the_last_hand_is_scored_before_the_game_is_declared_over():
    __, happened = eighty_to_forty(75, (290, 0) * 2)
    assert [type(event) for event in happened[-3:]] == [events.TrickWon, events.HandScored, events.GameOver]


@pytest.mark.parametrize(
    ("switches", "totals", "won"),
    [
        ({}, (295, 0, 295, 0), ()),
        ({}, (300, 0, 300, 0), (0, 2)),
        ({"target": 500}, (300, 0, 300, 0), ()),
        ({}, (-900, 0, -900, 0), ()),
        ({"lose_at": -250}, (-245, 0, -245, 0), ()),
        ({"lose_at": -250}, (-250, 0, -250, 0), (1, 3)),
        ({"teams": "solo"}, (0, 310, 310, 5), ()),
        ({"teams": "solo"}, (0, 310, 315, 5), (2,)),
        ({"teams": "called", "lose_at": -250}, (-300, 10, 10, 5), ()),
    ],
)
def test_the_game_ends_at_the_target_or_the_floor_with_one_side_alone_in_front(switches, totals, won):
    assert winners(rules(**switches), totals) == won
