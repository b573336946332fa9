import pygame
import pytest

from game.coach import marks
from game.core.cards import ROOK
from game.formats.notation import parse_card
from scenes.table.notes.marks import LONGEST
from scenes.table.notes.note import Note
from tests.support import notes
from tests.support.notes import CAUGHT, COUNTED_UP, TEN, speak

LABELS = "The Rook is still out", "points to them"


def test_marks_draw_themselves_in_order_and_in_under_two_seconds(player):
    me, seen = player(), []
    table = speak(me, notes.leading(), CAUGHT, tried=TEN)
    for __ in range(19):
        me.step(dt=0.1)
        seen.append(tuple(label in me.words for label in LABELS))
    assert list(dict.fromkeys(seen)) == [(False, False), (True, False), (True, True)]
    assert LONGEST < 2 and not table.marks.drawing
    assert not me.settle().step()  # and then they cost no frame


@pytest.mark.parametrize("press", ["key", "click"])
def test_any_key_or_click_finishes_them(player, press):
    me = player()
    speak(me, notes.leading(), CAUGHT, tried=TEN)
    me.step()
    if press == "key":
        me.key(pygame.K_x, pause=0.01)
    else:
        me.click_at((900, 300), pause=0.01)
    assert all(label in me.words for label in LABELS)


@pytest.mark.parametrize("setting", ["reduced_motion", "high_contrast"])
def test_they_stand_still_for_those_who_ask(player, setting):
    me = player(**{setting: True})
    speak(me, notes.leading(), CAUGHT, tried=TEN)
    me.step()
    assert all(label in me.words for label in LABELS)


def test_speech_says_the_note_and_then_what_the_marks_show_once(player):
    me, said = player(), []
    me.app.say = lambda words, interrupt=False: said.append(words)
    speak(me, notes.leading(), CAUGHT, tried=TEN)
    me.settle().scene.rebuild()
    me.settle()
    (words,) = [each for each in said if CAUGHT.text in each]
    assert (
        words.index(CAUGHT.text) < words.index("West could have the Rook") < words.index("30 points to them")
    )
    assert words in me.scene.spoken


def test_a_ghost_is_no_card_of_the_table_and_covers_none(player):
    me = player()
    table = speak(me, notes.leading(), CAUGHT, tried=TEN)
    me.settle()
    assert table.sprites.find(ROOK) is None
    assert all(
        not place.covers(box.center) for box in table.marks.boxes[:1] for place in table.places if place.up
    )


def test_the_count_is_added_up_on_the_cards_in_place_of_their_coins(player):
    me, sums = player(), []
    table = speak(me, notes.bidding(), COUNTED_UP)
    for __ in range(40):
        me.step(dt=0.05)
        sums += [line.rpartition(" ")[2] for line in me.words.splitlines() if line.startswith("60 ")]
    assert list(dict.fromkeys(sums)) == ["60", "75", "85", "90", "95", "100"]
    assert "+15" in me.words and table.deck.print_of(TEN).points == 0


def test_a_mark_whose_card_has_left_the_table_is_left_out(player):
    me, gone = player(), parse_card("R5")
    note = Note("Words", marks=(marks.Takes(gone, TEN, ours=False), marks.Focus((gone,))))
    table = speak(me, notes.leading(), note)
    me.settle()
    assert table.marks.boxes == []


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_ghosts_arrow_crosses_no_name(player, seat, text_size):
    me = player(text_size=text_size)
    table = speak(me, notes.leading(), Note("Words", marks=(marks.Ghost(ROOK, seat),)))
    canvas = me.settle().app.canvas
    __, *arrow, __ = table.marks.boxes  # between the ghost's and its label's
    names = [words.rect for words in canvas.words if words.text in table.names]
    assert arrow and len(names) == 3
    assert not any(name.collidepoint(canvas.pixels(box).center) for name in names for box in arrow)
