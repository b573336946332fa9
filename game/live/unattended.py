"""A hand, or the rest of one, played by computer players with nobody to wait for."""

from collections.abc import Callable, Sequence

from game.ai.levels import decide
from game.cancel import never
from game.core.actions import Action, Deal, Play
from game.core.claim import sure_line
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


def play_out(state: State) -> tuple[Action, ...]:
    """The rest of the hand, played sensibly. A seat that has the rest for certain takes it."""
    plays = []
    while state.to_act is not None:
        view = view_of(state, state.to_act)
        line = sure_line(view)
        plays.append(Play(line[0]) if line else decide(view, "club"))
        state = apply(state, plays[-1])[0]
    return tuple(plays)
