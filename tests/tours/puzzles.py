import pygame

from game.coach.themes import Theme
from game.core.legal import legal_actions
from game.course import progress
from game.course.puzzle_file import built_in_of
from scenes import routes
from tests.support.learner import make


def tour(player):
    routes.puzzles(player.app)
    player.click("own")
    yield "puzzles-own"
    shelf = built_in_of(Theme.FOLLOWING)
    progress.add_mistake(player.app.home, shelf[0])
    player.key(pygame.K_ESCAPE)
    yield "puzzles"
    player.click(Theme.FOLLOWING)
    yield "puzzles-shelf"
    index, puzzle = next((at, it) for at, it in enumerate(shelf) if len(it.steps) == 2)
    player.click(index)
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
