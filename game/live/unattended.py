"""A hand played from start to end by computer players, with nobody watching."""

from collections.abc import Callable, Sequence

from game.ai.levels import decide
from game.cancel import never
from game.core.actions import Action, Deal
from game.core.engine import apply
from game.core.state import State
from game.core.view import view_of


def play_hand(
    state: State, deal: Deal, players: Sequence[str], stop: Callable[[], bool] = never
) -> tuple[tuple[Action, ...], State]:
    """Every action from the deal on, and the state once the hand is scored or thrown in."""
    actions: list[Action] = [deal]
    state, __ = apply(state, deal)
    while state.to_act is not None:
        actions.append(decide(view_of(state, state.to_act), players[state.to_act], 0, stop))
        state, __ = apply(state, actions[-1])
    return tuple(actions), state
