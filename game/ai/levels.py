"""The levels of computer player, behind one call."""

import random
from collections.abc import Callable
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec

from game.cancel import never
from game.core.actions import Action
from game.core.view import View
from game.errors import BadInput, excerpt
from game.language import N_, _

RULE_BASED = ("beginner", "club")
SEARCHING = ("expert", "master")
LEVELS = RULE_BASED + SEARCHING
NOT_COMPILED = N_(
    "Expert and Master need a part of the game that could not be compiled on this computer. "
    "To get them, use an installer, or install a C compiler and set the game up again."
)


@cache
def available_levels() -> tuple[str, ...]:
    """Without the compiled solver, a search would take minutes. Looking does not load it."""
    solver = find_spec("game.ai.native.solver")
    return LEVELS if solver and str(solver.origin).endswith(tuple(EXTENSION_SUFFIXES)) else RULE_BASED


def require_level(level: str) -> None:
    if level not in LEVELS:
        reason = _("{level} is not one of the levels: {levels}.")
        raise BadInput(reason.format(level=excerpt(level), levels=", ".join(LEVELS)))
    if level not in available_levels():
        raise BadInput(_(NOT_COMPILED))


def rng_for(view: View, seed: int) -> random.Random:
    """Seeded by the view alone: the same question gets the same answer, and the deal cannot leak."""
    return random.Random(
        f"{seed} {view.seat} {view.hand} {' '.join(str(turn.action) for turn in view.turns)}"
    )


def decide(view: View, level: str, seed: int = 0, stop: Callable[[], bool] = never) -> Action:
    """What a player of this level does with this view. A search raises `Stopped` once `stop` is true."""
    require_level(level)
    if view.to_act != view.seat:
        raise BadInput(_("It is not this seat’s turn."))
    rng = rng_for(view, seed)
    # Imported on first use, which keeps them off the way to the menu.
    if level == "beginner":
        from game.ai import beginner

        return beginner.decide(view, rng)
    if level == "club":
        from game.ai.club import player as club

        return club.decide(view, rng)
    from game.ai.search import player as search

    return search.decide(view, rng, level, stop)
