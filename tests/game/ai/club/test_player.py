"""Club's bidding and its choices as the bidder, under house rules too."""

import pytest

from game.ai.club import player
from game.ai.club.hand_value import family, worth
from game.ai.levels import decide
from game.core.deals import numbered_deal
from game.core.engine import new_game
from game.core.view import view_of
from game.formats.record import read_record
from tests.support.tables import SAMPLES, after, deal_with, random_hand, rules

STRONG = "ROOK G14 G13 G12 G10 G8 R14 R13 Y14"
FAIR = "G14 G12 G9 G7 R14 R8 Y11 B9 B6"
WEAK = "G6 G7 R6 R8 Y7 Y9 B6 B8 B9"


def opening(hand, *others, widow="", scores=(), **switches):
    game = rules(**switches)
    return after(new_game(game, game.players - 1, scores), deal_with(game, hand, *others, widow=widow))


def club(state):
    return str(decide(view_of(state, state.to_act), "club"))


def highest_bid(hand, **switches):
    """How far seat 1 goes against seat 0, with its partner out."""
    game = rules(**{key: value for key, value in switches.items() if key != "scores"})
    filler = " ".join(str(card) for card in game.deck if str(card) not in hand.split()).split()[
        : game.hand_size
    ]
    start = after(
        new_game(game, 2, switches.get("scores", ())), deal_with(game, " ".join(filler), hand), "pass"
    )
    bids = range(game.min_bid, game.max_bid, 5)
    return max((bid + 5 for bid in bids if club(after(start, f"bid {bid}")) != "pass"), default=0)


def test_a_better_hand_is_bid_higher():
    assert highest_bid(WEAK) < highest_bid(FAIR) < highest_bid(STRONG)


def test_a_jump_to_90_is_mostly_left_to_be_set_but_a_strong_hand_goes_on():
    deals = [after(new_game(rules(), 3), numbered_deal(rules(), seed), "bid 90") for seed in range(200)]
    assert sum(club(state) != "pass" for state in deals) < 30
    assert club(after(opening(WEAK, STRONG), "bid 90")) == "bid 95"


def test_the_same_hand_is_bid_higher_when_there_are_more_points():
    doubled = {"5": 10, "10": 20, "14": 20, "rook": 40}
    assert highest_bid(FAIR, counters=doubled) == pytest.approx(2 * highest_bid(FAIR), abs=30)


def test_a_hand_is_worth_less_alone_than_with_a_partner():
    assert worth(view_of(opening(FAIR, teams="solo"), 0)) < worth(view_of(opening(FAIR), 0)) - 15


def test_a_side_that_can_go_out_by_defending_bids_less():
    assert highest_bid(FAIR, scores=(100, 290, 100, 290)) < highest_bid(FAIR)


def test_the_settings_of_kentucky_share_its_weights_and_other_decks_do_not():
    assert family(rules(preset="tournament", discard_goes_to="bidder", target=500)) == "kentucky"
    assert [family(rules(preset=name)) for name in ("one-high", "five-player", "three-player")] == [
        "fixed",
        "called",
        "solo",
    ]


def test_the_moon_is_shot_only_with_a_hand_that_should_take_everything():
    assert club(opening("ROOK G14 G13 G12 G11 G10 G9 R14 Y14", moon=500)) == "bid moon"
    assert club(opening(FAIR, moon=500)) != "bid moon"


def test_a_hand_with_no_counter_is_thrown_in_unless_partner_has_bid():
    assert club(opening(WEAK, no_counter_redeal=True)) == "redeal"
    assert (
        club(
            after(
                opening(STRONG, "B14", WEAK.replace("R6 R8", "G9 G11"), no_counter_redeal=True),
                "bid 70",
                "pass",
            )
        )
        == "pass"
    )


def test_a_dealer_who_may_not_pass_bids_the_least():
    game = rules(preset="tournament")
    assert club(after(new_game(game, 0), deal_with(game, WEAK), "pass", "pass", "pass")) == "bid 70"


def test_the_discard_empties_short_colours_and_keeps_trumps_and_top_cards():
    state = after(opening(FAIR, widow="G5 R13 Y6 Y8 R11"), "bid 70", "pass", "pass", "pass", "trump G")
    assert club(state) == "discard Y6 Y8 Y11 B6 B9"


def test_the_card_called_is_the_best_trump_that_the_bidder_lacks():
    state = opening("ROOK G13 G12 G9 G7 R14 R8 Y11 B9", widow="G5 R13 Y6 Y8 B6", teams="called")
    state = after(state, "bid 70", "pass", "pass", "pass", "trump G", "discard Y6 Y8 Y11 B6 B9")
    assert club(state) == "call G14"


def test_a_secret_partner_feeds_the_bidder_before_being_known():
    hands = "ROOK G13 G12 G9 G7 R14 R8 Y11 B9", "R7 R6", "R9 R11", "G14 R10 R12"
    state = opening(*hands, widow="G5 R13 Y6 Y8 B6", teams="called", first_lead="bidder")
    state = after(state, "bid 70", "pass", "pass", "pass", "trump G", "discard Y6 Y8 Y11 B6 B9")
    tricks = "play R14", "play R6", "play R9"
    assert club(after(state, "call G14", *tricks)) == "play R10"
    assert club(after(state, "call ROOK", *tricks)) == "play R12"


def test_a_strong_hand_climbs_by_fives_like_any_other():
    assert [club(opening(STRONG)), club(after(opening(WEAK, STRONG), "bid 75"))] == ["bid 70", "bid 80"]
    assert club(after(opening(WEAK, "", "", STRONG), "pass", "pass", "pass")) == "bid 70"


def test_where_a_side_scores_only_its_bid_it_bids_what_it_needs_to_go_out():
    def last_word(ours):
        state = opening(WEAK, "", "", STRONG, made_scores="bid", scores=(250, ours) * 2)
        return club(after(state, "pass", "pass", "pass"))

    assert [last_word(ours) for ours in (205, 220)] == ["bid 95", "bid 80"]


def test_a_side_that_must_bid_to_go_out_does():
    scores = 200, 290, 200, 290
    assert highest_bid(FAIR, scores=scores, going_out="must-bid") > highest_bid(FAIR, scores=(100, 290) * 2)


def test_a_hand_that_could_answer_a_rival_holds_and_a_poor_one_passes():
    def third(hand):
        return club(after(opening("", "", hand, hold=True), "bid 80", "pass"))

    assert (third(FAIR), third(WEAK)) == ("hold", "pass")


@pytest.mark.parametrize(
    ("hand", "widow", "allowed", "named"),
    [
        ("R14 R13 Y14 Y13 G14 G13 B14 B13 ROOK", "R12 Y12 G6 B7 G8", "high-or-low", {"N"}),
        ("R5 R6 Y5 Y6 G5 G6 B5 B7 R8", "Y7 G9 B8 B12 G11", "high-or-low", {"L"}),
        ("R5 R6 Y5 Y6 G5 G6 B5 B7 R8", "Y7 G9 B8 B12 G11", "high", {"G", "B"}),
        (STRONG, "G5 R6 Y6 B8 B9", "high-or-low", {"G"}),
    ],
)
def test_no_trump_is_named_when_it_is_best(hand, widow, allowed, named):
    state = after(opening(hand, widow=widow, no_trump=allowed), "bid 70", "pass", "pass", "pass")
    assert club(state).removeprefix("trump ") in named


def test_at_low_no_trump_the_high_cards_are_discarded_and_a_low_one_is_led():
    hand, widow = "R5 R6 Y5 Y6 G5 G6 B5 B7 R13", "Y12 G13 B13 B12 R7"
    state = opening(hand, widow=widow, no_trump="high-or-low", first_lead="bidder")
    state = after(state, "bid 70", "pass", "pass", "pass", "trump L")
    assert {"Y12", "G13", "B12", "B13"} < set(club(state).split())
    assert club(after(state, club(state)))[-1] in "567"


def test_no_opening_lead_is_a_bare_10_and_no_defender_leads_trump():
    for seed in range(40):
        for state, action in random_hand(rules(), seed, player.decide):
            if state.phase == "play":
                assert action.card.rank != 10
                assert state.to_act in state.bidding_side or action.card.colour not in (state.trump, None)
                break


def test_a_rival_about_to_go_out_is_not_left_a_cheap_bid():
    assert club(after(opening("", FAIR, scores=(285, -55) * 2), "bid 70")) == "bid 75"


def test_no_counter_is_given_away_in_last_seat_or_on_the_first_lead():
    def reply(name):
        return club(read_record(SAMPLES / f"{name}.rook").replay())

    assert reply("club-partner-ducks-with-5") == "play Y12"
    assert reply("club-bidder-feeds-10") == "play B13"
    assert reply("club-leads-a-bare-10") != "play Y10"
