"""What the window asks the worker about the stored games. Each question also indexes one more batch."""

from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from game.ai.levels import LEVELS
from game.cancel import Stop, never
from game.core.rules import Rules
from game.home.import_export import Skipped
from game.home.rulebook import is_changed_preset
from game.home.shelves import DAYS
from game.stats.digest import Game
from game.stats.fairness import Fairness, fairness
from game.stats.figures import BidGroup, Ratio, Results, by_bid, results, results_by
from game.stats.index import index_of

Kind = Literal["all", "finished", "unfinished", "practice"]
Family = tuple[str, str, bool]  # rule sets that go by one title


class IndexProgress(NamedTuple):
    read: int
    unread: int
    skipped: list[Skipped]


class Listing(NamedTuple):
    progress: IndexProgress
    rows: list[bytes]  # packed, because unpickling thousands of games would cost the window a frame
    rules: dict[int, Rules]
    months: dict[str, int]  # the first row of each, by "2026-12"

    def game(self, index: int) -> Game:
        return msgspec.msgpack.decode(self.rows[index], type=Game)


class Selection(NamedTuple):
    level: str | None = None
    family: Family | None = None
    practice: bool = False


class Figures(NamedTuple):
    progress: IndexProgress
    levels: list[str]  # all that have been played, whatever the selection
    families: dict[Family, Rules]
    results: Results
    by_level: dict[str, Results]
    by_family: dict[Family, Results]
    own_bids: list[BidGroup]
    side_bids: list[BidGroup]
    fairness: Fairness | None
    take_backs: int
    finished_for_me: int  # hands


class Records(NamedTuple):
    """The games that the player has won, of those finished with each regular."""

    beside: dict[str, Ratio]
    against: dict[str, Ratio]
    unread: int


def family_of(rules: Rules) -> Family:
    return (rules.name, "" if rules.name else rules.preset, is_changed_preset(rules))


def list_games(home: Path, language: str, kind: Kind, stop: Stop = never) -> Listing:
    index = index_of(home, language)
    index.refresh(stop)
    games = [game for game in index.games if not game.file.startswith(DAYS)]  # the calendar lists those
    shown = [
        game
        for game in games
        if kind in ("all", _kind_of(game)) or (kind == "unfinished" and not game.finished)
    ]
    months: dict[str, int] = {}
    for row, game in enumerate(shown):
        months.setdefault(game.when[:7], row)
    rows = list(map(msgspec.msgpack.Encoder().encode, shown))
    return Listing(IndexProgress(len(games), index.unread, index.skipped), rows, index.rules, months)


def _kind_of(game: Game) -> Kind:
    return "practice" if game.practice else "finished" if game.finished else "unfinished"


def figures(home: Path, language: str, selection: Selection, stop: Stop = never) -> Figures:
    """The statistics of the finished games."""
    index = index_of(home, language)
    index.refresh(stop)
    stored = index.games
    family = {key: family_of(rules) for key, rules in index.rules.items()}
    finished = [game for game in stored if game.finished]
    games = [
        game
        for game in finished
        if game.practice == selection.practice
        and selection.level in (None, game.level)
        and selection.family in (None, family[game.rules])
    ]
    played = {game.level for game in finished}
    return Figures(
        IndexProgress(len(stored), index.unread, index.skipped),
        [level for level in (*LEVELS, "") if level in played],
        {family[game.rules]: index.rules[game.rules] for game in finished},
        results(games),
        results_by(games, lambda game: game.level),
        results_by(games, lambda game: family[game.rules]),
        by_bid(games, own_only=True),
        by_bid(games, own_only=False),
        fairness(games, index.rules),
        sum(game.take_backs for game in games),
        sum(game.finished_for_me for game in games),
    )


def records(home: Path, language: str, stop: Stop = never) -> Records:
    index = index_of(home, language)
    index.refresh(stop)
    found = Records({}, {}, index.unread)
    for game in index.games:
        if game.finished and not game.practice:
            for tally, regulars in (found.beside, game.beside), (found.against, game.against):
                for regular in regulars:
                    won, played = tally.get(regular, Ratio())
                    tally[regular] = Ratio(won + game.won, played + 1)
    return found
