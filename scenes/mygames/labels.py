"""Shares and levels, as the list and the charts write them."""

from game.core.names import level_name
from game.language import _


def opponents_name(level: str) -> str:
    return level_name(level) if level else _("Unknown level")


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"
