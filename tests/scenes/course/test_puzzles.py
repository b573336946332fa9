import random
from datetime import date

import pygame
import pytest
from msgspec.structs import replace

from game.ai.club import player as club
from game.coach.marks import Instead, OutOf, Takes, TrumpsOut
from game.coach.themes import Theme, theme_of
from game.core.actions import Discard, Play
from game.core.counting import voids
from game.core.legal import legal_actions
from game.core.names import card_name
from game.core.state import Phase
from game.core.view import view_of
from game.course import progress, repetition
from game.course.puzzle_file import built_in, built_in_of
from game.course.puzzle_rating import FIRST_RATING, puzzle_rating
from game.course.puzzles import Puzzle, Why
from game.formats.rulefile import rules_from
from scenes import routes
from scenes.course.puzzle import start_puzzles, start_with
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


def solve(player, puzzle):
    for step in puzzle.steps:
        assert player.settle().table.view == step.view and player.table.my_turn
        make(player, step.answers[0])
    return player


@pytest.mark.parametrize("theme", [Theme.SCORE, Theme.TRUMP, Theme.DISCARD, Theme.CALL, Theme.FOLLOWING])
def test_a_wrong_move_is_played_out_and_tried_again_and_a_shown_answer_is_not_a_solve(
    player, home, monkeypatch, theme
):
    puzzle = next(puzzle for puzzle in built_in_of(theme) if not puzzle.sequel)
    p, move = blind(player(), monkeypatch), wrong_move(puzzle)
    start_with(p.app, [puzzle])
    assert teacher(make(p.settle(), move)).note.headline == "Not quite"
    assert p.table.view.widow == puzzle.view.widow
    p.click("play out")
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
    start_with(p.app, [puzzle])
    assert "Card 2 of 2" in teacher(make(p.settle(), puzzle.answers[0])).note.footer
    assert progress.load(home).solved == ()
    p.key(pygame.K_t)
    assert p.settle().at == "tracker"
    p.key(pygame.K_ESCAPE)
    make(p.settle(), wrong_move(puzzle.sequel))
    assert len(p.table.view.trick.cards) == 4
    p.click("again")
    assert "Well done!" in solve(p, puzzle.sequel).words
    assert progress.load(home).solved == (puzzle.key,)


@pytest.mark.parametrize("theme", Theme)
def test_solving_a_themes_puzzles_raises_the_rating(player, home, monkeypatch, theme):
    p, solved = blind(player(), monkeypatch), []
    routes.puzzles(p.app, theme)
    for __ in range(2):
        solved.append(teacher(p).puzzle)
        note = teacher(solve(p, solved[-1])).note
        assert note.headline == "Well done!" and "Played out" in note.more.text
        assert str(puzzle_rating(home)) in note.footer
        p.click("next")
    assert {puzzle.theme for puzzle in solved} == {theme} and puzzle_rating(home) > FIRST_RATING
    assert progress.load(home).solved == tuple(puzzle.key for puzzle in solved)


def test_a_missed_puzzle_and_the_players_own_blunder_come_first(player, home, monkeypatch):
    missed, own = built_in()[-1], club_puzzle(rules_from({}), 1)
    monkeypatch.setattr(repetition, "today", lambda: date(2027, 1, 1))
    repetition.note_miss(home, missed)
    progress.add_mistake(home, own)
    monkeypatch.setattr(repetition, "today", lambda: date(2027, 1, 2))
    p = blind(player(), monkeypatch)
    start_puzzles(p.app)
    for puzzle in (missed, own):
        assert teacher(p).puzzle.key == puzzle.key
        solve(p, puzzle).click("next")
    assert teacher(p).puzzle.rating < 1100


def test_a_late_puzzle_shows_its_facts_and_a_miss_does_not_name_the_answer(player, monkeypatch):
    p = blind(player(), monkeypatch)
    late = [it for it in built_in() if len(it.record.actions) > 28 and isinstance(it.answers[0], Play)]
    for puzzle in late[:: len(late) // 12]:
        start_with(p.app, [puzzle])
        view, facts = puzzle.view, teacher(p.settle()).note.marks
        assert any(isinstance(mark, TrumpsOut) for mark in facts)
        assert not any(isinstance(mark, Instead | Takes) for mark in facts)
        held = {view.ranking.suit[card] for card in view.hand}
        shown_out = {(seat, suit) for seat in (1, 2, 3) for suit in voids(view)[seat] if suit in held}
        assert {(mark.seat, mark.colour) for mark in facts if isinstance(mark, OutOf)} == shown_out
        note = teacher(make(p, wrong_move(puzzle))).note
        answer = puzzle.answers[0].card
        assert card_name(answer) not in (note.spoken + note.more.spoken).lower().replace("rook", "Rook")
        assert repr(answer) not in repr(note.marks)
        p.app.close_all()


def test_a_puzzle_on_naming_trump_counts_no_trumps(player):
    p = player()
    start_with(p.app, built_in_of(Theme.TRUMP))
    assert teacher(p.settle()).note.marks == ()
    assert teacher(make(p, wrong_move(teacher(p).puzzle))).note.marks == ()


def test_a_listener_hears_the_hand_and_the_trick_before_the_question(player, ear):
    p = player(speech=True)
    start_with(p.app, built_in_of(Theme.FOLLOWING))
    heard, led = ear.listen(p), card_name(teacher(p).puzzle.view.trick.cards[0])
    assert heard.index("Your hand") < heard.index(led) < heard.index("Find the best card")


def test_every_earlier_bid_and_trick_can_be_seen(player):
    puzzle = max(built_in(), key=lambda puzzle: len(puzzle.record.actions))
    p = player(text_size=150)
    start_with(p.app, [puzzle])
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
    start_with(p.app, [puzzle])
    p.settle().click("look back")
    assert p.text_faults() == []
    p.key(pygame.K_ESCAPE)
    assert "Well done!" in make(p.settle(), puzzle.answers[0]).words
