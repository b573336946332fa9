import pygame

from game.core.actions import Bid, Pass, Play, Trump
from game.core.cards import Colour
from game.formats.notation import parse_card, parse_cards
from scenes import routes
from tests.support.hands import compiled
from tests.support.store import stored
from tests.support.tables import rules
from tests.tours.argument import HAND, enter


def dealt(me):
    routes.argument(me.app, rules())
    me.step()
    enter(me, *HAND)
    return me


def test_a_card_entered_twice_is_refused_and_undo_takes_back_one_answer(player):
    me = player()
    routes.argument(me.app, rules())
    enter(me, *HAND[:2], HAND[0])
    assert "The red 5 is already in your hand." in me.words and "7 to go" in me.words
    me.click("undo")
    assert me.scene.argument.view.hand == HAND[:1] and "already" not in me.words


def test_the_seats_are_explained_before_the_dealer_is_chosen(player):
    assert "West is on your left, and East on your right." in dealt(player()).words


def test_the_score_is_part_of_the_question_and_must_be_a_number(player):
    me = dealt(player())
    me.click(("score", 1))
    me.type("28o")
    me.click(("dealer", 3))
    assert "not “28o”" in me.words
    me.click(("score", 1))
    me.key(pygame.K_END)
    me.key(pygame.K_BACKSPACE)
    me.type("0")
    me.click(("dealer", 3))
    assert me.scene.argument.view.scores == (0, 280, 0, 280)


@compiled
def test_turtle_answers_a_bidding_question_by_touch_and_says_why_not_the_bid_that_was_made(player, home):
    me = player()
    me.by_finger = True
    enter(dealt(me), ("dealer", 2), Bid(75), Bid(120), "ask")
    view = me.settle().table.view
    assert (view.hand, view.bid, view.to_act) == (tuple(sorted(HAND)), 75, 0) and me.table.mode.note.marks
    assert me.table.regulars == ("deer", "guest", "guest", "guest")
    me.click("why not")
    assert me.settle().table.mode.note.headline == "Bid 120?" and stored(home) == []


@compiled
def test_choosing_a_card_asks_why_not_and_play_it_makes_a_practice_hand(player):
    me = dealt(player())
    enter(
        me,
        ("dealer", 2),
        Bid(75),
        Pass(),
        Pass(),
        Pass(),
        "skip",
        Trump(Colour.GREEN),
        *parse_cards("R6 R7"),
        "ask",
    )
    entered, advice = me.settle().table.view, me.table.mode.note
    assert entered.widow == () and entered.trick.cards == parse_cards("R6 R7")
    notes = []
    for card in parse_cards("R5 R14 ROOK"):
        me.click_card(card)
        notes.append(me.settle().table.mode.note)
    assert (
        me.table.view == entered
        and sum(note.headline.endswith("?") for note in notes) == 2
        and advice in notes
    )
    me.click("play it")
    me.settle().table.act(Play(parse_card("R5")))
    assert me.app.practice_save.record.sitting.practice and len(me.settle().table.view.tricks) >= 1


@compiled
def test_a_question_is_entered_and_answered_by_keyboard_and_speech(player, ear):
    me = player(speech=True)
    routes.argument(me.app, rules())
    me.step()
    for __ in range(9):
        me.key(pygame.K_RETURN, pause=1)
        if me.scene.argument.question == "hand":
            me.key(pygame.K_RIGHT)
    assert "Who dealt?" in ear.listen(me)
    for __ in range(5):  # the player dealt, three seats pass, and Ask Turtle has the focus
        me.key(pygame.K_RETURN, pause=1)
    heard = ear.listen(me)
    assert "East passes." in heard and me.table.mode.note.headline in heard
    me.key(pygame.K_w)
    assert "Choose the one" in ear.listen(me)
    me.key(pygame.K_p)
    assert me.app.practice_save.record
