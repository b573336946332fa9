"""What each of Club's rules of thumb counts for. The scripts tune_cards and tune_bids set the numbers."""

import tomllib
from functools import cache

from assets import ASSETS

WEIGHTS = ASSETS / "weights" / "club.toml"


@cache
def tables() -> dict[str, dict[str, float]]:
    return tomllib.loads(WEIGHTS.read_text(encoding="utf-8"))


def linear_score(table: str, features: dict[str, float]) -> float:
    weights = tables()[table]
    return sum([weights[name] * amount for name, amount in features.items() if amount])
