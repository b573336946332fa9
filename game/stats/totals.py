"""What all of a player's finished games add up to. It is kept, so a new game costs only itself."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from game.cancel import Stop
from game.core.actions import MOON
from game.stats import digest
from game.stats.derived import Derived, GameRow
from game.stats.digest import Game
from game.stats.figures import Ratio, Sums
from game.storage.items import fingerprint

VERSION = 1  # raise it when `Totals` changes
_PRIME = 999_983


class Earned(NamedTuple):
    first: str  # the day, ISO 8601
    games: int
    cards: int = 0  # the `Game.cards` of the first


class Best(NamedTuple):
    figure: int  # more is better
    when: str


class Group(NamedTuple):
    rules: int
    level: str
    practice: bool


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


class Totals(Struct):
    last: GameRow = GameRow(0, -1)  # the latest that has been added
    read: int = 0
    check: int = 0  # of the stamps, to notice that an earlier game has changed
    unread: int = 0
    groups: dict[Group, Sums] = {}
    dealt: set[tuple[int, bool]] = set()  # cards that were played more than once count once for fairness
    beside: dict[str, Ratio] = {}
    against: dict[str, Ratio] = {}
    feats: dict[str, Earned] = {}
    bests: dict[int, dict[str, Best]] = {}  # by rules
    unaided: dict[int, int] = {}  # how many games the bests are of

    def add(self, game: Game) -> None:
        self.add_feats(game)
        if not game.finished or game.of_a_day:  # a day's deals are chosen, and are no test of the shuffle
            return
        cards = game.cards, game.practice
        sums = self.groups.setdefault(Group(game.rules, game.level, game.practice), Sums())
        sums.add(game, new_cards=cards not in self.dealt)
        self.dealt.add(cards)
        if game.practice:
            return
        for tally, regulars in (self.beside, game.beside), (self.against, game.against):
            for regular in regulars:
                won, played = tally.get(regular, Ratio())
                tally[regular] = Ratio(won + game.won, played + 1)
        if game.unaided:
            self.unaided[game.rules] = self.unaided.get(game.rules, 0) + 1
            bests = self.bests.setdefault(game.rules, {})
            for name, measure in _MEASURES.items():
                if (figure := measure(game)) and (name not in bests or figure > bests[name].figure):
                    bests[name] = Best(figure, game.when)

    def add_feats(self, game: Game) -> None:
        for feat in game.feats:
            first, games, cards = self.feats.get(feat, (game.when[:10], 0, game.cards))
            self.feats[feat] = Earned(first, games + 1, cards)


def totals_of(derived: Derived, stop: Stop) -> Totals:
    """With one more batch of games added. Until `unread` is 0, ask again."""
    key, version = fingerprint(derived.player), f"{VERSION}/{digest.VERSION}"
    totals = derived.get("totals", {key: version}, Totals).get(key, Totals())
    over = "won NOT NULL AND (played, number) {} (?, ?)"
    query = f"SELECT count(*), coalesce(sum(played % {_PRIME}), 0) FROM games WHERE player = ? AND "
    query += over.format("<=")
    if derived.db.execute(query, (derived.player, *totals.last[::-1])).fetchone() != (
        totals.read,
        totals.check,
    ):
        totals = Totals()
    rows = derived.rows(f"{over.format('>')} ORDER BY played, number", *totals.last[::-1])
    totals.unread = len(rows)
    for row, game in zip(rows, derived.summaries(rows, stop), strict=False):
        totals.add(game)
        totals.last, totals.check = row, totals.check + row.played % _PRIME
        totals.read, totals.unread = totals.read + 1, totals.unread - 1
    if rows:
        derived.put("totals", key, version, totals)
    return totals
