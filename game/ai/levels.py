"""The computer players, behind one call.

A player is a level ("club"), a regular at its usual level ("owl"), or a regular at another ("owl:club").
"""

import random
from collections.abc import Callable
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec

from msgspec.structs import replace

from game.ai.regulars import PLAIN, REGULARS, Temperament
from game.cancel import never
from game.core.actions import Action
from game.core.view import View
from game.errors import BadInput, excerpt
from game.language import N_, _

RULE_BASED = ("beginner", "club")
SEARCHING = ("expert", "master")
LEVELS = RULE_BASED + SEARCHING
PLAYERS = (*LEVELS, *REGULARS)
NOT_COMPILED = N_(
    "Expert and Master need a part of the game that could not be compiled on this computer. "
    "To get them, use an installer, or install a C compiler and set the game up again."
)


@cache
def available_levels() -> tuple[str, ...]:
    """Without the compiled solver, a search would take minutes. Looking does not load it."""
    solver = find_spec("game.ai.native.solver")
    return LEVELS if solver and str(solver.origin).endswith(tuple(EXTENSION_SUFFIXES)) else RULE_BASED


def default_partner() -> str:
    return "owl" if REGULARS["owl"].level in available_levels() else "cardinal"


def is_player(name: str) -> bool:
    regular, __, level = name.partition(":")
    return name in PLAYERS or (regular in REGULARS and level in LEVELS)


def level_of(player: str) -> str:
    return REGULARS[player].level if player in REGULARS else player.rpartition(":")[2]


def temperament_of(player: str) -> Temperament:
    regular = REGULARS.get(player.partition(":")[0])
    return regular.temperament if regular else PLAIN


def require_level(player: str) -> None:
    if not (isinstance(player, str) and is_player(player)):
        reason = _("{level} is not one of the levels ({levels}) or the regulars ({regulars}).")
        names = {"levels": ", ".join(LEVELS), "regulars": ", ".join(REGULARS)}
        raise BadInput(reason.format(level=excerpt(player), **names))
    if level_of(player) not in available_levels():
        raise BadInput(_(NOT_COMPILED))


def rng_for(view: View, seed: int) -> random.Random:
    """Seeded by the view alone: the same question gets the same answer, and the deal cannot leak."""
    return random.Random(
        f"{seed} {view.seat} {view.hand} {' '.join(str(turn.action) for turn in view.turns)}"
    )


def decide(view: View, level: str, seed: int = 0, stop: Callable[[], bool] = never) -> Action:
    """What this level or regular does with this view. A search raises `Stopped` once `stop` is true."""
    require_level(level)
    if view.to_act != view.seat:
        raise BadInput(_("It is not this seat’s turn."))
    rng, temperament, level = rng_for(view, seed), temperament_of(level), level_of(level)
    if view.agreements is None:
        view = replace(view, agreements=temperament.agreements)
    # Imported on first use, which keeps them off the way to the menu.
    if level in SEARCHING:
        from game.ai.search.analysis import top_choice

        return top_choice(view, rng, level, stop, temperament)
    from game.ai import beginner
    from game.ai.club import player as club
    from game.ai.temperament import steer

    action = (beginner if level == "beginner" else club).decide(view, rng)
    return action if temperament == PLAIN and not view.agreements else steer(view, temperament, action)
