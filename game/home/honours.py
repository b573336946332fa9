"""`honours.toml`: the games of the road, and the feats that have been mentioned.

They outlast the games that they came from, and the menu need open no game to show them. Each is one line,
which is only ever added, so two open copies agree and nothing is counted twice.
"""

import os
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Annotated, Any, NamedTuple
from weakref import WeakKeyDictionary

import msgspec
import tomli_w
from msgspec import Meta, Struct

from game.errors import BadInput, excerpt
from game.formats.reading import check_version, convert, plain_keys, plain_word, read_text, salvage_toml
from game.formats.record import Record
from game.home.folder import Home
from game.home.shelves import games_in
from game.home.spoilers import state_of
from game.language import _

FILE = "honours.toml"
VERSION = 1
LARGEST = 1_000_000  # bytes: some fourteen thousand games
Count = Annotated[int, Meta(ge=1, le=1_000_000)]


class RoadGame(Struct, frozen=True):
    trip: Count
    table: Count
    won: bool
    partner: str = ""


class Honours(NamedTuple):
    road: Mapping[str, RoadGame] = {}  # by deal number, in the order of play
    feats: Mapping[str, str] = {}  # the day of each, ISO 8601
    unknown: Mapping[str, Any] = {}  # keys that may be another release's, to be written back
    slips: tuple[str, ...] = ()

    def plus(self, later: "Honours") -> "Honours":
        """What stands already is kept."""
        return self._replace(
            road={**self.road, **later.road, **self.road}, feats={**self.feats, **later.feats, **self.feats}
        )


_unsaved: WeakKeyDictionary[Home, Honours] = WeakKeyDictionary()  # what the disk has refused


def load(home: Home) -> Honours:
    """A damaged file is mended, and its road games are found again among the stored ones."""
    path = home.folder / FILE
    was_there = os.path.lexists(path)
    stored = home.load(path, read_honours)
    if stored and stored.slips:
        stored = _from_games(home).plus(stored)._replace(unknown=stored.unknown, slips=stored.slips)
        home.mend(path, stored.slips, _to_toml(stored))
    elif stored is None and was_there and not os.path.lexists(path):
        home.save(path, _to_toml(stored := _from_games(home)))
    return (stored or Honours()).plus(_unsaved.get(home, Honours()))


def add_road_game(home: Home, record: Record, won: bool) -> None:
    _add(home, Honours(road=_road_game(record, won)))


def add_feats(home: Home, feats: Mapping[str, str]) -> None:
    _add(home, Honours(feats=feats))


def _add(home: Home, news: Honours) -> None:
    honours = _unsaved[home] = load(home).plus(news)
    if home.save(home.folder / FILE, _to_toml(honours)):
        del _unsaved[home]


def _road_game(record: Record, won: bool) -> dict[str, RoadGame]:
    sitting = record.sitting
    if not (record.counts and sitting.road_trip and sitting.road_table):
        return {}
    partner = sitting.regulars[2] if sitting.regulars and record.rules.teams == "fixed" else ""
    return {str(sitting.deal_number): RoadGame(sitting.road_trip, sitting.road_table, won, partner)}


def _from_games(home: Home) -> Honours:
    road: dict[str, RoadGame] = {}
    records = (game.record for game in games_in(home.games, ['"road_table"']))
    for record in sorted(records, key=lambda game: (game.sitting.road_trip, game.sitting.road_table)):
        if (state := state_of(record)) and state.winners:
            road |= _road_game(record, record.seat in state.winners)
    return Honours(road)


def read_honours(path: Path) -> Honours:
    spelt, slips = salvage_toml(read_text(path, LARGEST))
    table = plain_keys(spelt)
    if not table:
        raise BadInput(slips[0] if slips else _("The text is cut short."))
    check_version(table.pop("version", VERSION), VERSION)
    road, feats, unknown = {}, {}, {}
    for key, value in table.items():
        kind, __, name = key.partition("_")
        try:
            if kind == "road" and name:
                road[name] = _read_road_game(plain_keys(value))
            elif kind == "feat" and name:
                feats[plain_word(name)] = date.fromisoformat(str(value).strip()).isoformat()
            else:
                tomli_w.dumps({key: value})
                unknown[key] = value
        except (ValueError, BadInput, RecursionError):
            slips.append(_("{key} cannot be {value}.").format(key=excerpt(key), value=excerpt(value)))
    return Honours(road, feats, unknown, tuple(slips))


def _read_road_game(table: dict[str, Any]) -> RoadGame:
    trip, place = (convert(table.get(key), Count) for key in ("trip", "table"))
    return RoadGame(trip, place, convert(table.get("won"), bool), plain_word(str(table.get("partner", ""))))


def _to_toml(honours: Honours) -> str:
    def quoted(value: object) -> str:
        return tomli_w.dumps({"": value}).partition(" = ")[2].rstrip()

    lines = [f"version = {VERSION}"]
    for number, game in honours.road.items():
        fields = ", ".join(f"{key} = {quoted(value)}" for key, value in msgspec.structs.asdict(game).items())
        lines.append(f"{quoted(f'road-{number}')} = {{ {fields} }}")
    lines += [f"{quoted(f'feat-{feat}')} = {day}" for feat, day in honours.feats.items()]
    return "\n".join([*lines, tomli_w.dumps(dict(honours.unknown))])
