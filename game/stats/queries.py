"""What the window asks the worker about the stored games."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from typing import Literal, NamedTuple, TypeVar

from game.ai.levels import LEVELS
from game.cancel import Stop, never
from game.core.rules import Rules
from game.stats.derived import GameRow, opened
from game.stats.digest import Game, when_of
from game.stats.fairness import Fairness, fairness
from game.stats.figures import BidGroup, Ratio, Results, Sums, by_bid, results
from game.stats.totals import Group, totals_of
from game.storage.players import Whose
from game.storage.rulebook import is_changed_preset

K = TypeVar("K", bound=Hashable)
GameFilter = Literal["all", "finished", "unfinished", "practice"]
Family = tuple[str, str, bool]  # rule sets that go by one title
NEARBY = 12  # rows to each side of the one that is asked for
_KINDS: dict[GameFilter, str] = {
    "all": "TRUE",
    "finished": "+kind = 'game' AND won NOT NULL",
    "unfinished": "+won IS NULL",
    "practice": "+kind = 'practice'",
}


class Reading(NamedTuple):
    """How far the stored games have been read. Each question reads one more batch."""

    read: int
    unread: int


class Listing(NamedTuple):
    progress: Reading
    games: dict[int, Game]  # some of the rows, by their place in the list
    rules: dict[int, Rules]
    months: dict[str, int]  # the first row of each, by "2026-12"


class Selection(NamedTuple):
    level: str | None = None
    family: Family | None = None
    practice: bool = False


class Figures(NamedTuple):
    progress: Reading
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


def list_games(whose: Whose, kind: GameFilter, near: int = 0, stop: Stop = never) -> Listing:
    """Those finished or put away, the latest played first. Only the rows `near` one are filled in."""
    query = f"SELECT number, played, started FROM games WHERE player = ? AND +slot = '' AND {_KINDS[kind]}"
    with opened(whose) as derived:
        rows = derived.db.execute(f"{query} ORDER BY played DESC", (whose.player,)).fetchall()
        near = min(near, len(rows))
        first = max(0, near - NEARBY)
        wanted = [GameRow(*row[:2]) for row in rows[first : near + NEARBY]]
        games = dict(enumerate(derived.summaries(wanted), first))
        rules = derived.rules(game.rules for game in games.values())
    months: dict[str, int] = {}
    latest = None
    for index, (__, played, started) in enumerate(rows):
        if not started or started[:7] != latest:
            latest = started[:7]
            months.setdefault(when_of(started, played / 1e6)[:7], index)
    return Listing(Reading(len(rows), 0), games, rules, months)


def figures(whose: Whose, selection: Selection, stop: Stop = never) -> Figures:
    """The statistics of the finished games."""
    with opened(whose) as derived:
        totals = totals_of(derived, stop)
        rules = derived.rules(group.rules for group in totals.groups)
    family = {key: family_of(each) for key, each in rules.items()}
    chosen = {
        group: sums
        for group, sums in totals.groups.items()
        if group.practice == selection.practice
        and selection.level in (None, group.level)
        and selection.family in (None, family[group.rules])
    }
    played, sums = {group.level for group in totals.groups}, list(chosen.values())
    return Figures(
        Reading(totals.read, totals.unread),
        [level for level in (*LEVELS, "") if level in played],
        {family[key]: each for key, each in rules.items()},
        results(sums),
        _results_by(chosen, lambda group: group.level),
        _results_by(chosen, lambda group: family[group.rules]),
        by_bid(sums, own_only=True),
        by_bid(sums, own_only=False),
        fairness([(rules[group.rules], each) for group, each in chosen.items()]),
        sum(each.take_backs for each in sums),
        sum(each.finished_for_me for each in sums),
    )


def _results_by(groups: Mapping[Group, Sums], key: Callable[[Group], K]) -> dict[K, Results]:
    """The most played first."""
    joined = defaultdict(list)
    for group, sums in groups.items():
        joined[key(group)].append(sums)
    found = ((name, results(sums)) for name, sums in joined.items())
    return dict(sorted(found, key=lambda pair: -pair[1].won.whole))


def records(whose: Whose, stop: Stop = never) -> Records:
    with opened(whose) as derived:
        totals = totals_of(derived, stop)
    return Records(totals.beside, totals.against, totals.unread)
