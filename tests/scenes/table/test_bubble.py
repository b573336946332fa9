import pygame
import pytest

from scenes.table.notes.note import Note
from tests.support import legibility, notes
from tests.support.notes import speak

ANSWERS = "Think again", "Show me", "Play it"
SENTENCE = "Your partner holds this trick, so give her the ten."  # ten words


@pytest.mark.parametrize("text_size", [100, 150])
def test_a_reason_of_35_words_and_its_buttons_fit_one_bubble(player, text_size):
    me, note = player(text_size=text_size), Note("The Rook can catch it.", " ".join([SENTENCE] * 3))
    table = speak(me, notes.bidding(), note, ANSWERS)
    bubble = me.settle().scene.bubble
    assert note.text in me.words and me.text_faults() + legibility.covered(me.app) == []
    assert [offer.label for offer, box in bubble.buttons if bubble.box.contains(box)] == list(ANSWERS)
    me.click("Show me")
    assert table.mode.chosen == ["Show me"]


def test_what_no_bubble_could_hold_is_all_behind_more(player):
    me, text = player(text_size=150), " ".join([SENTENCE] * 9)
    speak(me, notes.bidding(), Note("Long.", text))
    assert SENTENCE in me.settle().words and me.text_faults() == []
    me.click("more")
    assert text in me.words and me.text_faults() == []
    me.key(pygame.K_RETURN)
    assert me.at == "bid"


def test_a_mode_can_keep_furniture_off_the_table_until_it_is_taught(player):
    me = player()
    table = speak(me, notes.leading(), Note())
    shown = "Black is trump", "game is 300", "Discard"
    assert all(words in me.settle().words for words in shown)
    table.mode.hidden = "contract", "pad", "discard", "coins"
    me.scene.rebuild()
    assert not any(words in me.settle().words for words in shown)
    assert table.deck.print_of(notes.TEN).points == 0
