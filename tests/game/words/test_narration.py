from game.core import events
from game.core.names import card_name
from game.live.session import Session
from game.words import readout
from game.words.narration import seat_names, sentence
from tests.support.tables import random_hand, rules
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
