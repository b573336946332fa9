"""Bringing the files of releases 1.0.0 and 1.1.0 into the store.

They go in as one transaction, and only then are moved aside. A kill between the two does no harm, since
merging them again changes nothing. The kinds of item are named here as they were stored at the time.
"""

import os
import re
import time
from collections.abc import Callable, Iterator
from datetime import date, datetime
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.rules import Rules
from game.error_log import log_error
from game.errors import BadRules, excerpt
from game.formats import reading
from game.formats.auto_played import took_next_turn
from game.formats.reading import convert, plain_keys, plain_word, printable, read_text
from game.formats.record import Record, record_from
from game.formats.rulefile import KEYS, rules_from, table_of
from game.language import _
from game.storage import database, games, players, rulebook
from game.storage.atomic import replace_file, unused
from game.storage.backup import Backup
from game.storage.database import FILE, Database, failures
from game.storage.games import DAY_SLOT, DAYS, SLOTS, SUFFIX, StoredGame
from game.storage.honors import FEATS, ROAD_GAMES, Count, RoadGame
from game.storage.items import Item, Kind, fingerprint, items_where
from game.storage.merge import OnProgress, add_game, add_item, merge
from game.storage.players import PLAYERS, Player
from game.storage.settings import SETTINGS, as_stored, setting_from

ASIDE = "old-files"
MOST_NAMED = 5
WAIT = 2.0  # seconds in all for which files that cannot be opened are tried again
# Those that came in and could not be moved, by name, size and time. Or a deleted game would come back.
STUCK = Kind("stuck_file", bool, scope="computer")


def bring_in(folder: Path, found: list[Path], tell: Callable[[str], object], progress: OnProgress) -> None:
    with failures():
        files = [file for top in found for file in (sorted(top.rglob("*")) if top.is_dir() else [top])]
        files = [file for file in files if not file.is_dir()]
    with database.connect(folder / FILE) as db:
        stuck = {item.key for item in items_where(db, "(owner, kind) = (?, ?)", STUCK.scope, STUCK.name)}
        readable, faults = _readable(folder, files)
        if news := [file for file in readable if not (stuck and _mark(file) in stuck)]:
            with database.transaction(db):
                faults += _Reader(db, folder).read(news, progress)
        for file in readable:
            if not _move_aside(folder, file):
                STUCK.item("", _mark(file), True, 0).write(db)
    for top in found:
        _remove_if_empty(top)
    if faults:
        log_error("Old files that did not come in whole", "\n".join(faults))
        more = [_("And {count} more.").format(count=len(faults) - MOST_NAMED)] * (len(faults) > MOST_NAMED)
        head = _("Your earlier games and settings have been brought in, except for this:")
        foot = _("Nothing was deleted. The old files are in {path}").format(path=folder / ASIDE)
        tell("\n".join((head, *faults[:MOST_NAMED], *more, foot)))


def _readable(folder: Path, files: list[Path]) -> tuple[list[Path], list[str]]:
    """One that cannot be opened is not damaged: it stays where it is, for the next launch."""
    until, waiting = time.monotonic() + WAIT, files
    while True:
        causes = {file: cause for file in waiting if (cause := _why_closed(file))}
        if not causes or time.monotonic() > until:
            break
        waiting = list(causes)
        time.sleep(0.1)
    words = _("{name} cannot be read now ({cause}), and will be tried again next time.")
    faults = [words.format(name=printable(it.relative_to(folder)), cause=why) for it, why in causes.items()]
    return [file for file in files if file not in causes], faults


def _why_closed(file: Path) -> str:
    try:
        if file.is_file():
            file.open("rb").close()
    except OSError as error:
        return reading.cause_of(error)
    return ""


def _mark(file: Path) -> str:
    status = file.lstat()
    return str(fingerprint((file.name, status.st_size, status.st_mtime_ns)))


def _move_aside(folder: Path, file: Path) -> bool:
    target = folder / ASIDE / file.relative_to(folder)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        replace_file(file, unused(target))
    except OSError as error:
        log_error(f"{file} cannot be moved", error)
        return False
    return True


def _remove_if_empty(top: Path) -> None:
    for inner, __, __ in os.walk(top, topdown=False):
        try:
            Path(inner).rmdir()
        except OSError as error:
            log_error(f"{inner} stays", error)


class _Reader:
    """Everything goes to the house's first player, and never replaces what the store has."""

    def __init__(self, db: Database, folder: Path) -> None:
        self._db, self._folder, self._order = db, folder, count(1)
        self._player = next(iter(players.stored_players(db)), None) or Player(players.new_id())
        self._faults: list[str] = []
        self._unfinished: list[StoredGame] = []
        self._mistakes: list[tuple[Record, Item]] = []
        self._name = ""

    def read(self, files: list[Path], progress: OnProgress) -> list[str]:
        """Returns a sentence for each file, or part of one, that cannot be used."""
        self._put(PLAYERS, self._player.id, self._player)
        # The road's own list comes before its games, and a file before its copies.
        files = sorted(files, key=lambda file: (file.suffix.lower() == SUFFIX, file.parent, file.stem))
        for done, file in enumerate(files):
            progress(done, len(files))
            self._name = printable(file.relative_to(self._folder))
            try:
                self._read(file)
            except database.Unavailable:
                raise
            except (ValueError, RecursionError) as error:
                self._fault(str(error).removeprefix(f"{printable(file)}: "))
        for game in sorted(self._unfinished, key=lambda game: -len(game.record.actions)):
            add_game(self._db, game)
        for position, mistake in self._mistakes:
            if self._was_chosen(position):
                add_item(self._db, mistake)
        return self._faults

    def _was_chosen(self, position: Record) -> bool:
        """Those releases also made puzzles of the cards that the table played for the player."""
        related = games.related(self._db, self._player.id, position) if position.actions else []
        return not any(took_next_turn(game.record, position) for game in related)

    def _fault(self, cause: str) -> None:
        self._faults.append(f"{self._name}: {cause}")

    def _read(self, file: Path) -> None:
        place, name, suffix = (
            file.relative_to(self._folder).parts[0].lower(),
            file.name.lower(),
            file.suffix.lower(),
        )
        readers = {"settings": self._settings, "progress": self._progress, "honours": self._honors}
        if name.startswith(".") or not file.is_file():
            return
        if suffix == SUFFIX:
            self._game(file, place)
        elif place == "rules" and suffix == rulebook.SUFFIX:
            self._rule_file(file)
        elif suffix == ".field" or name in ("talk.json", "window.toml"):
            self._cache(file)
        elif suffix == ".sqlite" and place == name:  # a sync tool's copy of the store
            merge(self._db, list(Backup(file).rows()), drop_blank=False)
        elif reader := next((it for start, it in readers.items() if place.startswith(start)), None):
            reader(file)

    def _put(self, kind: Kind[Any], key: str, value: object) -> None:
        add_item(self._db, self._item(kind, key, value))

    def _item(self, kind: Kind[Any], key: str, value: object) -> Item:
        return replace(kind.item(self._player.id, key, value, next(self._order)), rank=0)

    def _game(self, file: Path, place: str) -> None:
        record = record_from(reading.parse_typed_json(read_text(file)))
        slot = next((slot for slot in SLOTS if place.startswith(slot)), "")
        if place == "days" and (found := DAY_SLOT.match(DAYS + file.stem)):
            slot = found[0]
        won = games.outcome(record, slot)
        game = StoredGame(self._player.id, players.new_id(), slot, _played(record, file), won, record)
        if place == "games":
            add_game(self._db, game)
        else:
            self._unfinished.append(game)

    def _toml(self, file: Path, limit: int) -> dict[str, Any]:
        table, problems = reading.salvage_toml(read_text(file, limit))
        for problem in problems:
            self._fault(problem)
        table = plain_keys(table)
        reading.check_version(table.pop("version", 1), 1)
        return table

    def _each(self, entries: Iterator[tuple[str, Any]], take: Callable[[str, Any], None]) -> None:
        for key, value in entries:
            try:
                take(key, value)
            except database.Unavailable:
                raise
            except (ValueError, RecursionError):
                self._bad_value(key, value)

    def _bad_value(self, key: str, value: object) -> None:
        self._fault(_("{key} cannot be {value}.").format(key=excerpt(key), value=excerpt(value)))

    def _rule_file(self, file: Path) -> None:
        faults, table = len(self._faults), self._toml(file, reading.LARGEST_TOML)
        rules = self._sound_rules(table["rules"] if list(table) == ["rules"] else table)
        if len(self._faults) == faults or rules.name or rules != Rules():
            rules = rulebook.named_for(rules, file)
            self._put(rulebook.RULE_SETS, rulebook.key_of(rules), table_of(rules))

    def _sound_rules(self, given: object) -> Rules:
        """Those releases played by the lines that made sense, so one wrong line must not cost the set."""
        table = plain_keys(given)
        for key in [key for key in table if key not in KEYS]:
            self._bad_value(key, table.pop(key))
        while True:
            try:
                return rules_from(table)
            except BadRules as error:
                self._fault(str(error))
                del table[next(key for key in (*error.keys, *reversed(table)) if key in table)]

    def _settings(self, file: Path) -> None:
        def take(key: str, given: object) -> None:
            value: Any = self._sound_rules(given) if key == "rules" else setting_from(key, given)
            self._put(SETTINGS, key, as_stored(key, value))
            if key == "names" and not self._player.name:
                self._rename(players.tidy_name(value[0]))

        self._each(iter(self._toml(file, reading.LARGEST_TOML).items()), take)

    def _rename(self, name: str) -> None:
        if not any(players.same_name(other.name, name) for other in players.stored_players(self._db)):
            self._player = replace(self._player, name=name)
            self._item(PLAYERS, self._player.id, self._player).write(self._db)

    def _honors(self, file: Path) -> None:
        def take(key: str, value: Any) -> None:
            kind, __, name = key.partition("_")
            if kind == "road":
                table = plain_keys(value)
                trip, place = (convert(table.get(it), Count) for it in ("trip", "table"))
                partner = plain_word(str(table.get("partner", "")))
                self._put(ROAD_GAMES, name, RoadGame(trip, place, convert(table.get("won"), bool), partner))
            elif kind == "feat":
                self._put(FEATS, plain_word(name), date.fromisoformat(str(value).strip()).isoformat())

        self._each(iter(self._toml(file, 1_000_000).items()), take)

    def _progress(self, file: Path) -> None:
        def take(key: str, value: Any) -> None:
            if key in ("lessons", "solved"):
                self._put(
                    Kind("lesson" if key == "lessons" else "solved", bool),
                    plain_word(str(value)),
                    True,
                )
            elif key == "attempts":
                attempt = msgspec.convert(value, tuple[str, date, int], strict=False)
                self._put(Kind("attempt", object), attempt[0], attempt)
            else:
                record = msgspec.convert(msgspec.convert(value, dict).get("record"), dict)
                mistake = self._item(Kind("mistake", object), str(fingerprint(record.get("actions"))), value)
                self._mistakes.append((record_from(record), mistake))

        table = reading.parse_typed_json(read_text(file))
        reading.check_version(reading.required(table, "version"), 1)
        if reading.yes_or_no(table.get("offered")):
            self._put(Kind("offered", bool), "", True)
        for key in "lessons", "solved", "attempts", "mistakes":
            values = table.get(key) or []
            self._each(((key, value) for value in (values if isinstance(values, list) else [values])), take)

    def _cache(self, file: Path) -> None:
        """The game can do without these, so a damaged one is not worth a word."""
        try:
            text = read_text(file)
            if file.suffix == ".json":
                self._put(Kind("talk", object), "", reading.parse_json(text))
            elif file.suffix == ".toml":
                self._put(Kind("window", object, "computer"), "", reading.parse_toml(text))
            elif re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", file.stem):
                hands = msgspec.json.decode(text.partition("\n")[2], type=list[tuple[int, str, str]])
                field = [
                    (hand, who, reading.parse_json(record).get("actions")) for hand, who, record in hands
                ]
                self._put(Kind("field", object, "house", on_demand=True), f"{file.stem}/first-draw", field)
        except database.Unavailable:
            raise
        except (ValueError, RecursionError) as error:
            log_error(f"{file} is left out", error)


def _played(record: Record, file: Path) -> int:
    """When it began, as a stamp. A date still to come was given by a wrong clock, and the file's is used."""
    now, moment = time.time(), file.stat().st_mtime
    try:
        started = (
            datetime.fromisoformat(record.sitting.started).timestamp() if record.sitting.started else moment
        )
        moment = started if started <= now else moment
    except (ValueError, OverflowError, OSError) as error:
        log_error(f"{file} has no usable date", error)
    return int(1e6 * min(max(0, moment), now))
