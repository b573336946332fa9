"""What the cards were worth with every hand open. No player may use this: it takes the whole state."""

from functools import cache

from game.ai.native.solver import OutOfReach, Solver
from game.ai.search.encoding import encoding_of
from game.core.actions import Play
from game.core.engine import hand_to_act
from game.core.legal import playable
from game.core.state import State

_solver = cache(Solver)  # its memory is slow to make, and is wiped for each position


def open_values(state: State, nodes: int = 5_000_000, memory: int = 1 << 17) -> dict[Play, int] | None:
    """The points that the side to act ends the hand with after each legal card, given best play.

    None if that takes more than `nodes` nodes, as it may early in a hand of more than ten cards.
    """
    encoding = encoding_of(state.rules)
    table = encoding.open_table(state)
    try:
        values = _solver(memory).card_values(table, nodes)
    except OutOfReach:
        return None
    return {
        Play(card): values[encoding.number(card, table.trump)] for card in playable(state, hand_to_act(state))
    }
