"""The road to the Castle: six tables, each a best of three, and how far along it the player has come."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.levels import LEVELS, default_partner, level_of
from game.ai.regulars import REGULARS
from game.core.rules import Rules
from game.formats.record import HUMAN, Record
from game.live.lineup import at_level, by_nearness, is_partner, playable, regular_of
from game.live.session import new_record
from game.storage.home import Home
from game.storage.honors import ROAD_GAMES, RoadGame

# Each table's hosts. Its key also names its cloth and its keepsake.
HOSTS = {
    "porch": ("wren", "rabbit"),
    "kitchen": ("rabbit", "cardinal"),
    "store": ("cardinal", "jay"),
    "fair": ("jay", "bear"),
    "lodge": ("bear", "raccoon"),
    "castle": ("owl", "fox"),
}
TABLES = tuple(HOSTS)
TO_WIN = 2  # games


class Road(NamedTuple):
    """Where the player stands. Trips and tables are counted from 1."""

    trip: int = 1
    table: int = 1
    won: int = 0  # games of this match
    lost: int = 0
    partner: str = ""  # in the latest game; none before the first
    beaten: bool = False  # the last match at this table was lost
    set_out: bool = False  # a game of this trip has been finished
    keepsakes: tuple[str, ...] = ()  # the places whose hosts have been beaten, on any trip
    own_table: int = 1  # the next on the road. A match at any other is a challenge

    @property
    def place(self) -> str:
        return TABLES[self.table - 1]

    @property
    def is_challenge(self) -> bool:
        return self.table != self.own_table

    def at(self, table: int) -> "Road":
        """The same road, with a match at this table in view."""
        return self if table == self.table else self._replace(table=table, won=0, lost=0, beaten=False)

    @property
    def in_a_match(self) -> bool:
        return bool(self.won or self.lost)

    @property
    def at_the_castle(self) -> bool:
        """Whether the Castle has been won, and the road not yet taken again."""
        return self.trip > 1 and not self.set_out

    @property
    def next_partner(self) -> str:
        """The one to offer: the same again, or for a new trip somebody a level weaker."""
        if self.partner not in REGULARS:
            return default_partner()
        if not self.at_the_castle:
            return self.partner
        rung = max(0, LEVELS.index(level_of(playable(self.partner))) - 1)
        return next(regular for regular in REGULARS if REGULARS[regular].level == LEVELS[rung])


class _Matches(NamedTuple):
    """How things stand at one table, on one trip."""

    won: int = 0  # games of the match in progress
    lost: int = 0
    beaten: bool = False
    taken: bool = False  # a match has been won here
    challenge: bool = False  # the latest game was one
    partner: str = ""

    def after(self, game: RoadGame) -> "_Matches":
        if self.taken and not game.challenge:
            return self
        won, lost = self.won + game.won, self.lost + (not game.won)
        if TO_WIN in (won, lost) or game.gave_up:
            return _Matches(0, 0, won < TO_WIN, self.taken or won == TO_WIN, game.challenge, game.partner)
        return _Matches(won, lost, False, self.taken, game.challenge, game.partner)


def road_after(results: Iterable[RoadGame]) -> Road:
    """A match won anywhere takes the player past that table, and earns only that table's keepsake."""
    games = [game for game in results if game.table <= len(TABLES)]
    if not games:
        return Road()
    tables: dict[tuple[int, int], _Matches] = defaultdict(_Matches)
    for game in games:
        tables[game.trip, game.table] = tables[game.trip, game.table].after(game)
    taken = {at for at, matches in tables.items() if matches.taken}
    trip, reached = max(
        {(game.trip, game.table) for game in games if not game.challenge} | {(max(tables)[0], 1)}
    )
    if not any(
        game.challenge for game in games
    ):  # so the earlier ones were won, even if their results are lost
        taken |= {(0, table) for table in range(1, reached if trip == 1 else len(TABLES) + 1)}
    keepsakes = tuple(place for table, place in enumerate(TABLES, 1) if any(at[1] == table for at in taken))
    own = max([reached, *(table + 1 for on, table in taken if on == trip)])
    partner = next(game.partner for game in reversed(games) if game.trip == trip)
    if own > len(TABLES):
        return Road(trip + 1, partner=partner, keepsakes=keepsakes)
    challenges = (
        at[1] for at, it in tables.items() if at[0] == trip and it.challenge and (it.won or it.lost)
    )
    now = tables[trip, table := next(challenges, own)]
    partner = now.partner if now.won or now.lost else partner
    return Road(trip, table, now.won, now.lost, partner, now.beaten, True, keepsakes, own)


def road_of(home: Home) -> Road:
    return road_after(home.all(ROAD_GAMES).values())


def hosts(place: str, partner: str) -> tuple[str, ...]:
    """If the player brings one of them along, another regular takes that chair at the same level."""
    taken = {partner, *HOSTS[place]}
    return tuple(_guest(level_of(host), taken) if host == partner else host for host in HOSTS[place])


def players_at(place: str, partner: str, rules: Rules) -> tuple[str, ...]:
    """For `new_record`. A larger table is filled with guests, each at the level of their side."""
    pair = hosts(place, partner)
    sides = {True: [partner], False: list(pair)}
    levels = {True: cycle([level_of(partner)]), False: cycle(map(level_of, pair))}
    taken, players = {partner, *map(regular_of, pair)}, []
    for seat in rules.seats[1:]:
        ours = is_partner(rules, seat)
        players.append(sides[ours].pop(0) if sides[ours] else _guest(next(levels[ours]), taken))
        taken.add(regular_of(players[-1]))
    return (HUMAN, *map(playable, players))


def _guest(level: str, taken: set[str]) -> str:
    return at_level(next(regular for regular in by_nearness(level) if regular not in taken), level)


def next_game(road: Road, partner: str, rules: Rules) -> Record:
    record = new_record(rules, players_at(road.place, partner, rules))
    where = {"road_trip": road.trip, "road_table": road.table, "road_challenge": road.is_challenge}
    return replace(record, sitting=replace(record.sitting, **where))
