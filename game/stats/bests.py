"""What the window asks the worker about feats and personal bests."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.cancel import Stop, never
from game.core.actions import MOON
from game.core.rules import Rules
from game.stats.digest import Game
from game.stats.index import index_of
from game.stats.queries import IndexProgress, Records, records


class Earned(NamedTuple):
    first: str  # the day, ISO 8601
    games: int


class Best(NamedTuple):
    figure: int
    when: str


class Achievements(NamedTuple):
    progress: IndexProgress
    feats: dict[str, Earned]
    rules: Rules | None  # those most played, which the bests are under
    bests: dict[str, Best]
    regulars: Records


# Each gives 0 for a game that has nothing to offer. Fewest hands is the one where less is better.
_MEASURES: dict[str, Callable[[Game], int]] = {
    "bid": lambda game: max(
        (it.bid for it in game.contracts if it.own and it.made and it.bid != MOON), default=0
    ),
    "score": lambda game: max(0, game.ours),
    "margin": lambda game: game.won * max(0, game.ours - game.theirs),
    "comeback": lambda game: game.won * game.behind,
    "sets": lambda game: game.sets,
    "hands": lambda game: -game.won * game.hands,
}


def achievements(home: Path, language: str, but: int | None = None, stop: Stop = never) -> Achievements:
    """`but` leaves out the feats of the games with that `Game.cards`."""
    regulars, index = records(home, language, stop), index_of(home, language)
    stored = index.games[::-1]
    feats: dict[str, Earned] = {}
    for feat, __, when in dict.fromkeys(
        (feat, it.cards, it.when) for it in stored if it.cards != but for feat in it.feats
    ):
        first, count = feats.get(feat, (when[:10], 0))
        feats[feat] = Earned(first, count + 1)
    games = [game for game in stored if game.finished and not (game.practice or game.finished_for_me)]
    usual = max(played := Counter(game.rules for game in games), key=played.__getitem__, default=0)
    bests = {}
    for name, measure in _MEASURES.items():
        if entries := [game for game in games if game.rules == usual and measure(game)]:
            best = max(entries, key=measure)
            bests[name] = Best(abs(measure(best)), best.when)
    progress = IndexProgress(len(stored), index.unread, index.skipped)
    return Achievements(progress, feats, index.rules.get(usual), bests, regulars)
