import random

import pygame
import pytest
from msgspec.structs import replace

from game.ai.club import player as club
from game.coach import progress
from game.coach.hints import explain
from game.coach.puzzles import Puzzle, Topic, built_in
from game.core.actions import Discard
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import view_of
from game.formats.rulefile import rules_from
from scenes import routes
from scenes.learning.puzzle import start_puzzle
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
            return Puzzle(record, (move,), explain(view, move), 10, 1)
        record = replace(record, actions=(*record.actions, move))


def at_puzzles(player):
    routes.puzzles(player.app)
    return player.settle()


@pytest.mark.parametrize("topic", Topic)
def test_every_puzzle_is_solved_at_the_table(player, home, monkeypatch, topic):
    puzzles = [puzzle for puzzle in built_in() if puzzle.topic is topic]
    p = at_puzzles(blind(player(), monkeypatch))
    p.click(topic)
    p.click("next")
    for puzzle in puzzles:
        assert p.settle().table.view == puzzle.view
        make(p, puzzle.answers[0])
        assert teacher(p).note.title == "Well done!"
        assert teacher(p).note.text
        p.click("next")
    assert p.settle().at == "puzzles"
    assert progress.load(home).solved == tuple(puzzle.key for puzzle in puzzles)


@pytest.mark.parametrize("topic", Topic)
def test_a_wrong_move_can_be_tried_again_and_a_shown_answer_is_not_a_solve(player, home, topic):
    puzzle = next(puzzle for puzzle in built_in() if puzzle.topic is topic)
    p = player(text_size=150)
    start_puzzle(p.app, [puzzle], 0)
    make(p.settle(), wrong_move(puzzle))
    assert "Not quite" in p.words
    assert p.table.view.widow == puzzle.view.widow
    assert p.text_faults() == []
    p.key(pygame.K_RETURN)
    assert p.settle().table.view == puzzle.view and p.table.my_turn
    p.click("answer")
    assert not p.settle().table.my_turn
    assert p.text_faults() == []
    p.click("again")
    assert "Well done!" in make(p.settle(), puzzle.answers[0]).words
    assert progress.load(home).solved == ()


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
    first, second, *__ = (puzzle for puzzle in built_in() if puzzle.topic is Topic.BIDDING)
    progress.mark_solved(home, first)
    p = at_puzzles(player(text_size=150))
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
    make(p.settle(), puzzle.answers[0])
    p.click("next")
    assert p.settle().control(0).done


def test_a_long_shelf_has_pages(player, monkeypatch):
    monkeypatch.setattr(progress, "mistakes", lambda home: [replace(built_in()[0], difficulty=1)] * 70)
    p = at_puzzles(player())
    p.click("own")
    p.click("page")
    p.click(69)
    assert "Puzzle 70" in p.settle().words


def test_a_damaged_progress_file_is_named(player, home):
    p = player()
    home.folder.mkdir(exist_ok=True)
    (home.folder / progress.FILE).write_text("{")
    assert "progress-damaged.json" in at_puzzles(p).words
