"""The rules, the computer players and the player's files.

The names in `__all__` are public and keep working from release to release. Everything else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadInput",
    "apply",
    "decide",
    "find_rules",
    "new_game",
    "numbered_deal",
    "parse_action",
    "read_record",
    "view_of",
]

if TYPE_CHECKING:
    from game.ai.levels import decide
    from game.core.deals import numbered_deal
    from game.core.engine import apply, new_game
    from game.core.view import view_of
    from game.errors import BadInput
    from game.formats.notation import parse_action
    from game.formats.record import read_record
    from game.formats.rulefile import find_rules
else:
    _HOMES = {
        "BadInput": "errors",
        "apply": "core.engine",
        "decide": "ai.levels",
        "find_rules": "formats.rulefile",
        "new_game": "core.engine",
        "numbered_deal": "core.deals",
        "parse_action": "formats.notation",
        "read_record": "formats.record",
        "view_of": "core.view",
    }

    def __getattr__(name: str) -> object:
        """Load a public name on first use, so that importing one module does not load them all."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"game.{_HOMES[name]}"), name)
