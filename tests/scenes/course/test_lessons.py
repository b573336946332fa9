from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.coach.themes import Theme
from game.core.actions import Discard
from game.core.legal import legal_actions
from game.core.state import Phase
from game.course import lessons, progress
from game.course.lessons import all_lessons
from game.course.progress_words import lesson_hint
from game.formats.notation import parse_card
from scenes import routes
from scenes.course.lesson import start_lesson
from scenes.menu.welcome import offer_first_lesson
from tests.support.learner import blind, make, teacher
from tests.support.store import in_slot


def at_lesson(player, key, steps=0):
    routes.lessons(player.app)
    player.click(key)
    for __ in range(steps):
        player.settle().click("next")
    return player.settle()


def one_move_for_each_answer(step, view):
    if view.phase is Phase.DISCARD:
        moves = map(Discard, combinations(view.hand, view.rules.widow))
    else:
        moves = legal_actions(view, view.hand)
    found = {step.answers.index(next(a for a in step.answers if a.covers(move))): move for move in moves}
    return sorted(((step.answers[at], move) for at, move in found.items()), key=lambda pair: pair[0].right)


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.key)
def test_a_lesson_plays_to_its_end_and_takes_back_each_wrong_answer(player, home, monkeypatch, lesson):
    p = at_lesson(blind(player(), monkeypatch), lesson.key)
    for step in lesson.steps:
        assert teacher(p).note.headline == step.title
        asked_at = p.table.session.record
        for answer, move in one_move_for_each_answer(step, p.table.view) if step.answers else ():
            assert lesson.key not in progress.load(home).lessons
            make(p, move)
            assert teacher(p).outcome.answer is answer
            assert p.table.session.record.actions[len(asked_at.actions)] == move
            if answer.right:
                break
            p.click("again")
            assert p.settle().table.session.record == asked_at
            assert p.table.view == p.table.session.shown_view.view
        if step is not lesson.steps[-1]:
            p.click("next")
            p.settle()
    assert progress.load(home).lessons == (lesson.key,)
    assert not in_slot(home)


def test_enter_alone_gets_through_every_lesson_up_to_the_first_drill(player, home, monkeypatch):
    p = at_lesson(blind(player(), monkeypatch), "tricks")
    for __ in range(300):
        if teacher(p).step.drill:
            break
        p.key(pygame.K_RETURN)
        p.settle()
    assert list(progress.load(home).lessons) == lessons.keys()[:13]


@pytest.mark.parametrize("lesson", [it for it in all_lessons() if it.drill], ids=lambda lesson: lesson.key)
def test_enter_alone_cannot_pass_a_drill(player, home, monkeypatch, lesson):
    """It comes to a question that it gets wrong in the same way each time."""
    p, misses = blind(player(), monkeypatch), []
    start_lesson(p.app, replace(lesson, steps=tuple(lesson.drill)))
    for __ in range(30):
        outcome = teacher(p.settle()).outcome
        if outcome and not outcome.answer.right:
            misses.append(outcome)
        if len(misses) == 2:
            break
        p.key(pygame.K_RETURN)
    assert misses[0] == misses[1] and not teacher(p).note.marks
    assert progress.load(home).lessons == ()


def test_a_wrong_card_lies_on_the_table_until_it_is_taken_back_and_then_the_coach_points(player):
    p = at_lesson(player(text_size=150, names=("", "", "", "<b>{Ann}")), "tricks", steps=3)
    p.click_card(parse_card("R8"))
    assert len(p.settle().table.view.trick.cards) == 4
    assert "<b>{Ann}’s 11 is higher than the red 8" in p.words
    assert p.text_faults() == []
    p.click("again")
    assert teacher(p.settle()).note.marks[0].cards == (p.scene.focus_name,) == (parse_card("R13"),)


def test_no_card_can_be_played_while_the_coach_only_speaks(player):
    p = at_lesson(player(), "tricks", steps=2)
    assert p.table.view.to_act == 0
    p.click_card(parse_card("R13"))
    assert parse_card("R13") in p.settle().table.view.hand


def test_leaving_in_the_middle_of_a_show_is_safe(player, home):
    p = at_lesson(player(speed="fast"), "set")
    p.click("next", pause=0.1)
    assert not p.table.director.idle
    p.key(pygame.K_ESCAPE)
    assert p.settle().at == "lessons"
    assert progress.load(home).lessons == ()


def test_the_list_ticks_what_is_done_and_rests_on_what_is_next(player, home):
    for key in lessons.keys()[:2]:
        progress.mark_lesson(home, key)
    p = player(text_size=150)
    routes.lessons(p.app)
    assert p.settle().scene.focus_name == lessons.keys()[2]
    assert [p.control(key).done for key in lessons.keys()[:3]] == [True, True, False]
    assert p.text_faults() == []
    assert lesson_hint(home) == f"lesson 3 of {len(all_lessons())}"
    for lesson in all_lessons():
        progress.mark_lesson(home, lesson.key)
    assert lesson_hint(home) == "all lessons done"


@pytest.mark.parametrize(("keys", "ends_at"), [((), "menu"), ((pygame.K_RIGHT,), "play")])
def test_the_first_lesson_is_offered_once(player, home, keys, ends_at):
    p = player()
    offer_first_lesson(p.app)
    for key in (*keys, pygame.K_RETURN):
        p.key(key)
    assert p.settle().at == ends_at
    later = player()
    offer_first_lesson(later.app)
    assert later.at == "menu"


def test_arrows_never_land_on_leave_so_enter_keeps_the_place(player):
    me = player()
    start_lesson(me.app, all_lessons()[0])
    while not me.settle().table.my_turn:
        me.key(pygame.K_RETURN)
    for key in (pygame.K_RIGHT,) * 15 + (pygame.K_DOWN,) * 2:
        me.key(key)
        assert me.scene.focus_name != "menu"


def test_a_theme_leads_to_its_lesson_and_back(player):
    p = player()
    routes.lesson(p.app, lessons.lesson_for(Theme.ENDINGS).key)
    assert Theme.ENDINGS in teacher(p.settle()).lesson.themes
    p.key(pygame.K_ESCAPE)
    assert p.settle().at == "menu"


def test_a_lesson_opened_from_elsewhere_ends_there_and_not_in_the_next_lesson(player, home, monkeypatch):
    p = blind(player(), monkeypatch)
    routes.lesson(p.app, "tricks")
    for __ in range(40):
        if p.settle().at != "menu":
            p.key(pygame.K_RETURN)
    assert p.at == "menu" and progress.load(home).lessons == ("tricks",)
