"""Sitting a test player down to a practice game."""

import pygame
import pytest

from game.cancel import never
from game.coach.evaluation import can_judge
from game.live.worker import Worker
from scenes.practice.start import start_practice
from tests.support.tables import deal_with, rules
from tests.support.window import record_of

needs_search = pytest.mark.skipif(not can_judge(), reason="the search is not compiled")
ALL_AIDS = ("hint", "undo", "tutor", "tracker", "values")
WEAK = "R6 R7 Y6 Y7 G6 G7 B6 B7 B8"


class DeskThinker(Worker):
    """It thinks in this process, and only while the test lets it."""

    stalled = failing = False

    def poll(self):
        while self._waiting and not self.stalled:
            ticket = self._waiting.popleft()
            if not ticket.cancelled:
                function, args = ticket.job
                ticket.answer, ticket.done = None if self.failing else function(*args, stop=never), True

    @property
    def wanted(self):
        return [ticket for ticket in self._waiting if not ticket.cancelled]


def practise(player, record, **options):
    if not isinstance(player.app.worker, DeskThinker):
        player.app.worker.close()
        player.app.worker = DeskThinker()
    start_practice(player.app, record, **options)
    return player.settle()


def bidders_game(game, *actions):
    """The player has won the auction at the lowest bid."""
    passes = ["pass"] * (game.players - 1)
    return record_of(game, f"bid {game.min_bid}", *passes, *actions, dealer=game.players - 1)


def weak_hand():
    """The player is first to speak, and the highest bid would be a blunder."""
    return record_of(rules(), deal=deal_with(rules(), WEAK))


def bid_the_most(player):
    player.scene.dialled = player.table.view.rules.max_bid
    player.scene.rebuild()
    player.click("bid")


def show_move(player):
    for __ in range(3):  # the idea, the move, and any discard that goes with it
        player.key(pygame.K_h)
        player.settle()
    return player.table.mode.turn.advice.actions


def play_until(player, scene):
    """By Enter alone."""
    for __ in range(200):
        if player.settle().at == scene:
            return
        player.key(pygame.K_RETURN)
    raise AssertionError(f"never reached {scene}")
