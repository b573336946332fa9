import pygame

from game.core.rules import Rules
from game.words.rule_finder import QUESTIONS
from scenes.menu.welcome import offer_first_lesson
from tests.support.store import reopened


def test_language_and_text_size_apply_at_once_and_the_lesson_follows(player, home):
    me = player()
    offer_first_lesson(me.app)
    me.click("es")
    me.click(150)
    assert "Tamaño del texto" in me.words and me.app.canvas.theme.text_scale == 1.5
    assert (reopened(home).load_settings().language, reopened(home).load_settings().text_size) == ("es", 150)
    me.click("teach")
    assert me.settle().table.mode.leads_on


def test_the_gold_button_teaches_and_is_offered_once(player):
    me = player()
    offer_first_lesson(me.app)
    assert [each.name for each in me.scene.controls if each.style == "primary"] == ["teach"]
    me.key(pygame.K_RETURN)
    assert me.settle().table.mode.lesson.key == "tricks"
    later = player()
    offer_first_lesson(later.app)
    assert later.at == "menu"


def test_somebody_who_already_plays_has_their_own_rules_in_their_first_game(player):
    me = player()
    offer_first_lesson(me.app)
    me.click("already")
    me.click("Find my rules")
    for step, question in enumerate(QUESTIONS):
        me.click((step, question.replies[-1].key))
    found = me.scene.rules
    me.click("play")
    assert me.table.session.record.rules == found != Rules()
