import pygame

from game.coach.themes import Theme
from game.core.legal import legal_actions
from game.course.puzzle_file import built_in_of
from scenes.course.puzzle import start_with
from tests.support.learner import make


def tour(player):
    puzzle = next(it for it in built_in_of(Theme.ENDINGS) if len(it.steps) == 2)
    start_with(player.app, [puzzle])
    player.settle()
    yield "puzzle"
    make(player, puzzle.answers[0])
    yield "puzzle-runs-on"
    player.click("look back")
    yield "puzzle-history"
    player.key(pygame.K_ESCAPE)
    view = puzzle.sequel.view
    make(player.settle(), next(it for it in legal_actions(view, view.hand) if not puzzle.sequel.accepts(it)))
    yield "puzzle-missed"
    player.click("answer")
    player.settle()
    yield "puzzle-answer"
    player.click("play out")
    player.settle()
    yield "puzzle-played-out"
