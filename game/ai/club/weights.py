"""What each of Club's rules of thumb counts for. The scripts tune_cards and tune_bids set the numbers."""

import tomllib
from functools import cache
from math import fsum

from assets import ASSETS

WEIGHTS = ASSETS / "weights" / "club.toml"
TIMES = " * "


@cache
def tables() -> dict[str, dict[str, float]]:
    return tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))


def linear_score(table: str, features: dict[str, float]) -> float:
    weights = tables()[table]
    return fsum([weights[name] * amount for name, amount in features.items() if amount])


def paired_score(table: str, features: dict[str, float]) -> float:
    """For a table that also weighs products of two features, and need not name every feature."""
    terms = _terms(table)
    return fsum(
        [
            amount * weight * features.get(other, 0)
            for name, amount in features.items()
            if amount
            for other, weight in terms.get(name, ())
        ]
    )


@cache
def _terms(table: str) -> dict[str, list[tuple[str, float]]]:
    """Each feature's partners in the table. One that stands alone has `base`, which is always 1."""
    terms: dict[str, list[tuple[str, float]]] = {}
    for names, weight in tables()[table].items():
        name, __, other = names.partition(TIMES)
        terms.setdefault(name, []).append((other or "base", weight))
    return terms


def forget() -> None:
    """Read the file afresh next time."""
    tables.cache_clear()
    _terms.cache_clear()
