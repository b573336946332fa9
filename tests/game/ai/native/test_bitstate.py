import random

import pytest

from game.ai.native.bits import OVER, PLAY
from game.ai.search.encoding import encoding_of
from game.core.actions import Deal
from game.core.legal import may_hold, may_pass, playable
from game.core.state import Phase
from tests.support.referee import random_rules
from tests.support.tables import after, random_hand


@pytest.mark.parametrize("seed", range(6))
def test_the_quick_table_plays_and_scores_as_the_engine_does(seed):
    rng = random.Random(seed)
    for number in range(40):
        rules = random_rules(rng)
        encoding, table = encoding_of(rules), None
        for state, action in random_hand(rules, 100 * seed + number):
            if isinstance(action, Deal):
                continue
            table = table or encoding.open_table(state)
            assert table.turn == state.to_act
            if state.phase is Phase.PLAY:
                assert table.phase == PLAY
                assert set(encoding.cards(table.playable(), table.trump)) == set(
                    playable(state, state.hands[state.to_act])
                )
            elif state.phase is Phase.BID:
                assert table.may_pass() == may_pass(state) and table.may_hold() == may_hold(state)
            code = encoding.encode(action, table.trump)
            assert sorted(str(encoding.decode(code, table)).split()) == sorted(str(action).split())
            table.apply(code)
        assert table.phase == OVER
        assert tuple(map(table.score, rules.seats)) == after(state, action).scores
