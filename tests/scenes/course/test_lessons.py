from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.coach.marks import CountUp, PointsTo, Takes
from game.coach.themes import Theme
from game.core.actions import Bid, Discard
from game.core.legal import legal_actions
from game.core.state import Phase
from game.course import lessons, progress
from game.course.lessons import all_lessons
from game.formats.notation import parse_card
from game.language import _
from scenes import routes
from scenes.course.lesson import start_lesson
from tests.support.learner import blind, make, teacher
from tests.support.store import in_slot


def at_lesson(player, key, steps=0):
    routes.lesson(player.app, key)
    for __ in range(steps):
        player.settle().click("next")
    return player.settle()


def is_whole(player):
    """Whether the bubble holds all that Turtle says, with nothing put behind More."""
    return player.scene.bubble.note.text == teacher(player).note.text


def one_move_for_each_answer(step, view):
    if view.phase is Phase.DISCARD:
        moves = map(Discard, combinations(view.hand, view.rules.widow))
    else:
        moves = legal_actions(view, view.hand)
    found = {step.answers.index(next(a for a in step.answers if a.covers(move))): move for move in moves}
    return sorted(((step.answers[at], move) for at, move in found.items()), key=lambda pair: pair[0].right)


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.key)
def test_a_lesson_plays_to_its_end_and_takes_back_each_wrong_answer(player, home, monkeypatch, lesson):
    p = at_lesson(blind(player(size=(768, 480), text_size=150, language="es"), monkeypatch), lesson.key)
    for step in lesson.steps:
        assert teacher(p).note.headline == _(step.title) and is_whole(p)
        asked_at = p.table.session.record
        if p.at == "play" and step.answers:  # pointing dims the other cards, and dim means "not allowed"
            pointed = {card for card in p.table.hand if str(card) in step.point.split()}
            assert not pointed or pointed & set(map(parse_card, step.goal))
        for answer, move in one_move_for_each_answer(step, p.table.view) if step.answers else ():
            assert lesson.key not in progress.load(home).lessons
            make(p, move)
            assert teacher(p).outcome.answer is answer and is_whole(p)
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
    assert misses[0] == misses[1]
    assert progress.load(home).lessons == ()


def test_a_wrong_card_lies_on_the_table_until_it_is_taken_back_and_then_the_coach_points(player):
    p = at_lesson(player(text_size=150, names=("", "", "", "<b>{Ann}")), "tricks", steps=3)
    p.click_card(parse_card("R8"))
    assert len(p.settle().table.view.trick.cards) == 4
    assert "<b>{Ann}’s 11 is higher than the red 8" in p.words
    assert p.text_faults() == []
    p.click("again")
    assert teacher(p.settle()).note.marks[0].cards == (p.scene.focus_name,) == (parse_card("R13"),)


def test_furniture_appears_when_it_is_taught(player):
    p = at_lesson(player(), "tricks")
    assert not any(word in p.words.lower() for word in ("trump", "bid", "discard", "300"))
    p.app.close_all()
    assert "green" in at_lesson(p, "trump").words.lower() and "bid" not in p.words
    p.app.close_all()
    assert "300" in at_lesson(p, "set").words


def test_the_count_is_added_up_on_cards_that_wear_no_coins(player):
    p = at_lesson(player(), "hand-count", steps=1)
    for total in (80, 90, 95):
        (count,) = teacher(p).note.marks
        assert isinstance(count, CountUp) and count.total == total and "coins" in teacher(p).hidden
        p.click("next")
        p.settle()


def test_a_wrong_bid_skips_to_the_trick_that_decides_it_and_stops_there(player):
    p = at_lesson(player(speed="normal"), "bidding", steps=3)
    assert "What do you bid?" in p.words
    p.table.propose(Bid(115))
    assert len(p.table.view.tricks) == 3 and not p.table.view.trick.cards
    assert (len(p.settle().table.view.tricks), len(p.table.view.trick.cards)) == (3, 4)
    assert [type(mark) for mark in teacher(p).note.marks] == [Takes, PointsTo]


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
    assert p.settle().at == "menu"
    assert progress.load(home).lessons == ()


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


def test_the_first_lesson_shows_no_points(player):
    me = at_lesson(player(), all_lessons()[0].key, steps=3)
    assert me.table.view.rules.count(me.table.view.trick.cards) and "so far" not in me.words
