import random
from datetime import date

import pygame
import pytest
from msgspec.structs import replace

from game.ai.club import player as club
from game.coach.themes import Theme, theme_of
from game.core.actions import Discard
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import view_of
from game.course import progress, repetition
from game.course.puzzle_file import built_in, built_in_of
from game.course.puzzles import Puzzle, Why
from game.formats.rulefile import rules_from
from scenes import routes
from scenes.course.puzzle import start_puzzle
from tests.support.learner import blind, make, teacher
from tests.support.window import record_of


def wrong_move(puzzle):
    view = puzzle.view
    if view.phase is Phase.DISCARD:
        moves = (Discard(view.hand[at:][: view.rules.widow]) for at in range(view.rules.hand_size))
    else:
        moves = legal_actions(view, view.hand)
    return next(move for move in moves if not puzzle.accepts(move))


def club_puzzle(rules, stop):
    """The player wins the auction. Club plays on to their turn in that phase, or after so many tricks."""
    record = record_of(
        rules, f"bid {rules.min_bid}", *["pass"] * (rules.players - 1), dealer=rules.players - 1
    )
    while True:
        state = record.replay()
        view = view_of(state, state.to_act)
        move = club.decide(view, random.Random(0))
        if view.seat == 0 and stop in (view.phase, len(view.tricks)):
            return Puzzle(record, (move,), Why(), 10, theme_of(view))
        record = replace(record, actions=(*record.actions, move))


def at_puzzles(player):
    routes.puzzles(player.app)
    return player.settle()


def solve(player, puzzle):
    for step in puzzle.steps:
        assert player.settle().table.view == step.view and player.table.my_turn
        make(player, step.answers[0])
    return player


@pytest.mark.parametrize("theme", Theme)
def test_a_themes_puzzles_are_solved_at_the_table(player, home, monkeypatch, theme):
    p, puzzles = blind(player(), monkeypatch), built_in_of(theme)[:2]
    routes.practise(p.app, theme)
    for puzzle in puzzles:
        note = teacher(solve(p, puzzle)).note
        assert note.headline == "Well done!" and note.text and "Played out" in note.more.text
        p.click("next")
    assert progress.load(home).solved == tuple(puzzle.key for puzzle in puzzles)
    assert progress.load(home).attempts == ()


@pytest.mark.parametrize("theme", [Theme.SCORE, Theme.TRUMP, Theme.DISCARD, Theme.CALL, Theme.FOLLOWING])
def test_a_wrong_move_is_played_out_and_tried_again_and_a_shown_answer_is_not_a_solve(
    player, home, monkeypatch, theme
):
    puzzle = next(puzzle for puzzle in built_in_of(theme) if not puzzle.sequel)
    p, move = blind(player(), monkeypatch), wrong_move(puzzle)
    start_puzzle(p.app, [puzzle])
    assert teacher(make(p.settle(), move)).note.headline == "Not quite"
    assert p.table.view.widow == puzzle.view.widow
    p.key(pygame.K_RETURN)
    assert p.settle().table.view.results == (puzzle.played_out(move)[1],)
    p.key(pygame.K_RETURN)
    assert p.settle().table.view == puzzle.view and p.table.my_turn
    p.click("answer")
    assert not p.settle().table.my_turn
    p.click("again")
    assert teacher(solve(p, puzzle)).note.headline == "Well done!"
    assert progress.load(home).solved == ()
    assert [(attempt.key, attempt.streak) for attempt in progress.load(home).attempts] == [(puzzle.key, 0)]


def test_a_puzzle_that_runs_on_is_solved_only_by_its_last_card(player, home):
    puzzle = next(puzzle for puzzle in built_in() if len(puzzle.steps) == 2)
    p = player()
    start_puzzle(p.app, [puzzle])
    assert "card 2 of 2" in teacher(make(p.settle(), puzzle.answers[0])).note.footer
    assert progress.load(home).solved == ()
    p.key(pygame.K_t)
    assert p.settle().at == "tracker"
    p.key(pygame.K_ESCAPE)
    make(p.settle(), wrong_move(puzzle.sequel))
    assert len(p.table.view.trick.cards) == 4
    p.click("again")
    assert "Well done!" in solve(p, puzzle.sequel).words
    assert progress.load(home).solved == (puzzle.key,)


def test_a_missed_puzzle_comes_back_first_on_the_page_and_in_its_theme(player, home, monkeypatch):
    missed = built_in_of(Theme.ENDINGS)[5]
    monkeypatch.setattr(repetition, "today", lambda: date(2027, 1, 1))
    repetition.note_miss(home, missed)
    assert "due today" not in at_puzzles(player()).words
    monkeypatch.setattr(repetition, "today", lambda: date(2027, 1, 2))
    p = player()
    routes.practise(p.app, Theme.ENDINGS)
    assert teacher(p.settle()).puzzle == missed
    p = at_puzzles(player())
    assert "1 is due today" in p.words
    p.key(pygame.K_RETURN)
    solve(p, missed).click("next")
    assert p.settle().at == "puzzles" and "due today" not in p.words


def test_puzzles_solved_in_an_earlier_release_count_even_if_they_are_no_longer_set(player, home):
    p = player()
    progress.mark_solved(home, club_puzzle(rules_from({}), 1))
    assert "1 solved" in at_puzzles(p).words


def test_every_earlier_bid_and_trick_can_be_seen(player):
    puzzle = max(built_in(), key=lambda puzzle: len(puzzle.record.actions))
    p = player(text_size=150)
    start_puzzle(p.app, [puzzle], 0)
    p.settle().key(pygame.K_l)
    assert {str(len(puzzle.view.tricks)), str(puzzle.view.bid)} <= {
        line for __ in p.pages() for line in p.words.split("\n")
    }
    assert p.text_faults() == []
    p.key(pygame.K_ESCAPE)
    assert p.settle().table.my_turn


@pytest.mark.parametrize(
    ("preset", "stop"),
    [
        ("no-rook", Phase.TRUMP),
        ("kentucky", Phase.TRUMP),
        ("five-player", Phase.CALL),
        ("full-deck", 12),
        ("three-player", 12),
    ],
)
def test_a_mistake_under_other_rules_is_played_under_those_rules(player, preset, stop):
    puzzle = club_puzzle(rules_from({"preset": preset}), stop)
    p = player(text_size=150)
    start_puzzle(p.app, [puzzle], 0)
    p.settle().click("look back")
    assert p.text_faults() == []
    p.key(pygame.K_ESCAPE)
    assert "Well done!" in make(p.settle(), puzzle.answers[0]).words


def test_the_page_starts_at_the_next_unsolved_puzzle(player, home):
    first, second, *__ = built_in_of(Theme.BIDDING)
    progress.mark_solved(home, first)
    p = at_puzzles(player(text_size=150))
    p.click(Theme.BIDDING)
    assert (p.control(0).done, p.control(1).done) == (True, False)
    assert p.text_faults() == []
    p.key(pygame.K_RETURN)
    assert teacher(p.settle()).puzzle == second


def test_the_players_own_mistakes_come_back(player, home):
    p = at_puzzles(player())
    p.click("own")
    assert "Nothing here yet" in p.words
    puzzle = built_in()[-1]
    progress.add_mistake(home, puzzle)
    p = at_puzzles(player())
    p.click("own")
    p.click(0)
    solve(p, puzzle).click("next")
    assert p.settle().control(0).done


def test_a_long_shelf_has_pages(player):
    p, count = at_puzzles(player()), len(built_in_of(Theme.FOLLOWING))
    p.click(Theme.FOLLOWING)
    p.click(count - 1)
    assert f"Puzzle {count}" in p.settle().words
