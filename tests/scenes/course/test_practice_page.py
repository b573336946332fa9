import pygame

from game.coach.themes import Theme
from game.course import path, progress
from game.course.path import Stop
from game.course.puzzle_file import built_in_of
from scenes import routes
from tests.support.learner import blind, make, teacher
from tests.support.shelves import short_game


def at_practice(player):
    routes.practice(player.app)
    return player.settle()


def test_enter_alone_walks_the_first_chapter(player, home, monkeypatch):
    p, chapter = at_practice(blind(player(), monkeypatch)), path.CHAPTERS[0].stops
    for __ in range(200):
        if p.at == "practice" and p.scene.chapter:
            break
        p.key(pygame.K_RETURN)
        p.settle()
    assert [stop for stop, stars in path.stars_won(home).items() if stars] == list(chapter)
    assert (p.scene.coming, p.scene.focus_name) == (path.CHAPTERS[1].stops[0], "start")


def test_one_button_is_gold_and_nothing_is_locked(player):
    p = at_practice(player())
    assert [each.name for each in p.scene.controls if each.style == "primary"] == ["start", path.stops()[0]]
    p.click(Stop("lesson", "endings"))
    p.settle().key(pygame.K_ESCAPE)
    assert "Next: Endings" in p.settle().words


def test_somebody_who_knows_the_game_can_skip_the_basics(player):
    p = at_practice(player())
    p.click("more")
    p.click("Skip the basics")
    assert "Next: Counting a hand" in p.words


def test_puzzles_solved_before_count(player, home):
    for puzzle in built_in_of(Theme.ENDINGS)[:2]:
        progress.mark_solved(home, puzzle)
    assert at_practice(player()).control(Stop("puzzles", "endings")).stars == 2


def test_three_puzzles_give_a_star_for_each_first_try(player, monkeypatch):
    p, stop = at_practice(blind(player(), monkeypatch)), Stop("puzzles", "trump")
    p.click(stop)
    p.settle().click("answer")
    for __ in range(2):
        p.settle().click("next")
        make(p.settle(), teacher(p).puzzle.answers[0])
    p.click("next")
    assert p.settle().at == "practice" and p.scene.stars[stop] == 2


def test_a_practice_game_that_is_played_to_its_end_earns_stars(player, home):
    p, game = player(aids=()), short_game()
    routes.practice_game(p.app, game, at=len(game.actions) - 1)
    p.table.mode.duplicate.level = "club"
    p.settle()
    if p.table.my_turn:
        p.table.propose(game.actions[-1])
    assert p.settle().at == "score" and path.stars_won(home)[path.FIRST_GAME]


def test_each_game_of_the_path_is_the_game_that_it_names(player):
    p = at_practice(player())
    for stop in (stop for stop in path.stops() if stop.kind == "game"):
        p.click(stop)
        if p.at == "dialog":
            p.click("Start another")
        record = p.settle().table.session.record
        assert path.game_stops(record)[-1] == stop and record.sitting.practice
        p.app.close()
        p.step()
