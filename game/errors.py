"""Refusals. Each one's text names the cause in words that a player can read."""

import reprlib


class BadInput(ValueError):
    """A file, a flag or a request that cannot be used."""


class NewerFile(BadInput):
    """A file from a newer release. It is not damaged, and must be left whole."""


class IllegalAction(BadInput):
    """An action that the rules do not allow now."""


class BadRules(BadInput):
    """Switches that do not make a game."""

    def __init__(self, keys: tuple[str, ...], reason: str) -> None:
        super().__init__(keys, reason)
        self.keys, self.reason = keys, reason

    def __str__(self) -> str:
        return f"{', '.join(self.keys)}: {self.reason}"


def excerpt(value: object) -> str:
    """Somebody's value, short and on one line, fit to quote in a refusal."""
    try:
        text = repr(value[:41]) if isinstance(value, str) else reprlib.repr(value)
    except ValueError:  # a number too long for Python to print
        return "…"
    return text if len(text) <= 40 else text[:39] + "…"
