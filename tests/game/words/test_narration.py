from game.core import events
from game.core.engine import apply, new_game
from game.core.names import card_name
from game.core.state import Haul
from game.core.view import view_of
from game.formats.notation import parse_action
from game.live.session import Session
from game.words import readout
from game.words.narration import bonus_lines, seat_names, sentence
from tests.support.tables import after, contract, dealt, random_hand, rules
from tests.support.window import record_of

NAMES = seat_names(rules())


def test_seats_are_named_from_where_the_player_sits():
    assert NAMES == ("You", "West", "Partner", "East")
    assert seat_names(rules(), me=1) == ("East", "You", "West", "Partner")
    assert seat_names(rules(preset="five-player"))[2:4] == ("North-west", "North-east")


def test_a_chosen_name_stays_text_and_is_cut_to_fit():
    names = seat_names(rules(), chosen=("", "<b>{0}</b>", "José\x00\n", "ñ" * 200))
    assert names == ("You", "<b>{0}</b>", "José", "ñ" * 13 + "…")
    assert (
        sentence(events.Passed(1), Session(record_of(rules())).shown_view.view, names) == "<b>{0}</b> passes."
    )


def test_no_sentence_tells_another_seats_discard():
    hidden = rules(widow_shown="none")
    for seed in range(8):
        actions = [action for __, action in random_hand(hidden, seed)]
        for seat in hidden.seats:
            session = Session(record_of(hidden, *actions[1:], dealer=seed % 4, deal=actions[0]), seat)
            told = " ".join(sentence(event, view, NAMES) for event, view in session.story())
            result = session.shown_view.view.results[0]
            assert seat == result.bidder or not any(f"{card_name(card)}" in told for card in result.discard)


def test_the_table_is_read_out():
    actions = "bid 70", "pass", "pass", "pass", "trump B", "discard R12 Y7 Y10 Y12 G5", "play R14"
    view = Session(record_of(rules(), *actions, scores=(40, -85, 40, -85))).shown_view.view
    assert readout.read_hand(view.hand[:2]) == "Your hand: the green 10, the green 11."
    assert readout.read_trick(view, NAMES) == "East: the red 14. The red 14 is winning."
    assert readout.read_trump(view) == "Black is trump."
    assert readout.read_contract(view, NAMES).startswith("You bid 70. Points so far: 0 for")
    assert readout.read_score(view, NAMES) == "We have 40, and they have −85. Game is 300."
    assert readout.points_to_set(view) == 55


def test_the_bidder_is_told_who_their_own_partner_is():
    state = after(contract(dealt(rules(teams="called"), "", "", "", "G14"), "G"), "call G14")
    state, (*__, revealed) = apply(state, parse_action("play G14"))
    told = [sentence(revealed, view_of(state, seat), NAMES) for seat in (0, 1, 3)]
    assert told == ["East is your partner.", "East is the bidder’s partner.", "You are the bidder’s partner."]


def test_bonus_points_say_what_they_are_for():
    table = rules(trick_points=2, last_trick_bonus=20, most_tricks_bonus=10, sweep_bonus=50)
    assert bonus_lines(table, Haul((), (), 9, 48, 168, 50)) == [
        "18 for tricks",
        "20 for the last trick",
        "10 for most tricks",
        "50 more for taking every point",
    ]
    assert bonus_lines(table, Haul((), (), 4, 8, 8)) == ["8 for tricks"]


def test_the_score_says_how_long_the_game_is_and_why_it_goes_on():
    def score(scores, played, **switches):
        return readout.read_score(view_of(new_game(rules(**switches), 0, scores * 2, played), 0), NAMES)

    assert score((400, 0), 3, hands=8).endswith("they have 0. Hand 3 of 8.")
    assert score((40, 40), 8, hands=8).endswith("The top scores are tied, so another hand is played.")
    assert score((0, 310), 3, going_out="must-bid").endswith(
        "They have reached 300, but must make a bid to win."
    )
    assert score((300, 310), 3, going_out="must-bid").endswith("The first to make a bid wins.")
    assert score((310, 0), 3, going_out="bid-or-set").endswith("must make a bid or set them to win.")
    assert readout.game_length(view_of(dealt(rules(hands=8)), 0)) == "hand 1 of 8"
