"""The road to the Castle: six tables, each a best of three, and how far along it the player has come."""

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

    @property
    def place(self) -> str:
        return TABLES[self.table - 1]

    @property
    def matches_won(self) -> int:
        return (self.trip - 1) * len(TABLES) + self.table - 1

    @property
    def keepsakes(self) -> tuple[str, ...]:
        return TABLES[: self.matches_won]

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


def road_after(games: Iterable[RoadGame]) -> Road:
    """A game at a later table shows that the earlier ones were won, so a lost line costs only itself."""
    road = Road()
    for game in games:
        at = game.trip, game.table
        if at < (road.trip, road.table) or game.table > len(TABLES):
            continue
        if at > (road.trip, road.table):
            road = Road(*at)
        road = Road(*at, road.won + game.won, road.lost + (not game.won), game.partner, set_out=True)
        if road.lost == TO_WIN:
            road = road._replace(won=0, lost=0, beaten=True)
        elif road.won == TO_WIN and road.table < len(TABLES):
            road = Road(road.trip, road.table + 1, partner=road.partner, set_out=True)
        elif road.won == TO_WIN:
            road = Road(road.trip + 1, partner=road.partner)
    return road


def road_of(home: Home) -> Road:
    """By table first, since a restore may bring an earlier table's games."""
    return road_after(sorted(home.all(ROAD_GAMES).values(), key=lambda game: (game.trip, game.table)))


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
    return replace(record, sitting=replace(record.sitting, road_trip=road.trip, road_table=road.table))
