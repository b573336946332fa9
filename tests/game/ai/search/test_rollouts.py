import random

import pytest

from game.ai.levels import available_levels
from game.ai.native.bitstate import BitState
from game.ai.search.beliefs import Beliefs
from game.ai.search.rollouts import Rollouts
from game.cancel import never
from game.core.view import view_of
from tests.support.tables import contract, dealt, rules

pytestmark = pytest.mark.skipif("master" not in available_levels(), reason="needs the compiled modules")
WEAK = "R5 R6 Y6 Y7 G6 G7 B6 B7 B8"


def endings(game, scores):
    rollouts = Rollouts(view_of(contract(dealt(game, scores=scores), "G", 75), 0), random.Random(1), never)
    for __ in range(100):
        yield from ((rollouts, ending) for ending in rollouts.endings([None]))


def test_an_ending_is_worth_its_margin_while_the_game_cannot_end():
    for rollouts, ending in endings(rules(), (0, 0, 0, 0)):
        assert rollouts.value(ending) == ending.score(0) - ending.score(1)
        assert sum(ending.won) + ending.discard == ending.setup.plain + ending.setup.moved(
            ending.setup.roving, 0, 2
        )


@pytest.mark.parametrize("switches", [{}, {"going_out": "bidder"}, {"going_out": "must-bid"}, {"hands": 1}])
def test_winning_the_game_outranks_any_margin(switches):
    won, others = [], []
    for rollouts, ending in endings(rules(**switches), (240, 220, 240, 220)):
        (won if 0 in rollouts.winners(ending) else others).append(rollouts.value(ending))
    assert min(won) > max(others) + 50 and max(won) - min(won) < 5


def test_without_evidence_the_bidder_holds_no_more_trumps_than_anyone():
    view = view_of(contract(dealt(rules(widow_shown="none"), "", "", WEAK), "G", 95), 2)

    def lead_in_trumps(evidence):
        beliefs, lead = Beliefs(view, random.Random(0), 2.0, evidence=evidence), 0
        deal = BitState(beliefs.encoding.setup)
        for __ in range(200):
            beliefs.draw(deal)
            lead += (deal.hands[0] & deal.trumps).bit_count() - (deal.hands[1] & deal.trumps).bit_count()
        return lead / 200

    assert abs(lead_in_trumps(False)) < 0.5 and lead_in_trumps(True) > 2
