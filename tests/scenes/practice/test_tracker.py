import pytest

from game.cli.arena import random_player
from game.core.state import Phase
from game.core.view import view_of
from scenes.practice.tracker import Tracker
from tests.support.tables import random_hand, rules


@pytest.mark.parametrize("preset", ["kentucky", "red-one", "five-player", "three-player"])
def test_the_tracker_is_true_and_knows_no_secret(preset):
    voids = 0
    for seed in range(6):
        for state, __ in random_hand(rules(preset=preset), seed, random_player.decide):
            if state.phase is not Phase.PLAY:
                continue
            view, suit = view_of(state, 0), state.ranking.suit
            tracker = Tracker(view)
            hidden = {card for hand in (*state.hands[1:], state.discard) for card in hand} - {*view.discard}
            assert tracker.out == hidden
            assert tracker.trumps_out == sum(suit[card] is state.trump for card in hidden)
            for seat, colours in tracker.voids.items():
                voids += 1
                assert not [c for c in state.hands[seat] if suit[c] in colours and c not in state.rules.wild]
    assert voids
