"""The player's folder. Nothing in it is ever overwritten or deleted behind their back."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from game.errors import BadInput, NewerFile, excerpt
from game.formats.reading import LARGEST_TOML, cause_of, printable, read_text, salvage_toml
from game.home.atomic import write_text
from game.home.settings import VERSION, Settings, Stored, settings_from, settings_to_toml
from game.language import _

T = TypeVar("T")
MOST_NAMED = 3


def home_folder() -> Path:
    if chosen := os.environ.get("ROOK_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("Rook", appauthor=False)


def unused(path: Path) -> Path:
    """This path, or the first of `name-2`, `name-3`… that no file has."""
    paths = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


class Home:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home_folder()
        self.games = self.folder / "games"
        self.unfinished = self.folder / "unfinished"
        self.rules = self.folder / "rules"
        self.notices: deque[str] = deque()  # what the player must be told; the window shows each once
        self._failing: set[Path] = set()
        self._stuck: dict[Path, OSError] = {}  # files that could be neither used nor set aside
        self._named: set[Path] = set()  # files that stay as they are, and that the player has been told of
        self.newer: set[Path] = set()  # files of a newer release, which are never written or moved
        self.flags: dict[str, Any] = {}  # settings that the command line gave for this run
        self._settings = self.folder / "settings.toml"
        self._unsaved: dict[str, Any] = {}

    def load(self, path: Path, read: Callable[[Path], T]) -> T | None:
        """What a file holds. One that `read` refuses is named, and set aside unless it is only too new."""
        self._stuck.pop(path, None)
        self.newer.discard(path)
        if not os.path.lexists(path):
            return None
        try:
            return read(path)
        except NewerFile:
            self._leave_whole(path)
        except BadInput as error:
            notice = _("The file {name} could not be used. {cause}\nIt has been kept as {kept}")
            self._set_aside(path, notice, str(error).removeprefix(f"{printable(path)}: "))
        return None

    def mend(self, path: Path, slips: Sequence[str], text: str) -> None:
        """Write a file anew without its slips. They are named, and the old file is kept."""
        notice = _(
            "Part of {name} was left out, and the rest is in use.\n{cause}\nThe old file is kept as {kept}"
        )
        self._set_aside(path, notice, listed(slips))
        if not os.path.lexists(path):
            self.save(path, text)

    def _set_aside(self, path: Path, notice: str, cause: str) -> None:
        kept = unused(path.with_stem(f"{path.stem}-damaged"))
        try:
            path.rename(kept)
        except OSError as error:
            self._stuck[path] = error
            self._tell_once(path, notice.format(name=path.name, cause=cause, kept=path))
        else:
            self.notices.append(notice.format(name=path.name, cause=cause, kept=kept))

    def _leave_whole(self, path: Path) -> None:
        self.newer.add(path)
        notice = _(
            "The file {name} is from a newer release of the game. It has been left as it is, "
            "and nothing will be saved in it. Please upgrade."
        )
        self._tell_once(path, notice.format(name=path.name))

    def _tell_once(self, path: Path, notice: str) -> None:
        if path not in self._named:
            self._named.add(path)
            self.notices.append(notice)

    def save(self, path: Path, text: str, reported_as: Path | None = None) -> bool:
        """Write a file whole. If that fails the player is told, once until it works again."""
        if path in self.newer:
            return False
        try:
            if path in self._stuck and os.path.lexists(path):
                raise self._stuck[path]
            write_text(path, text)
        except OSError as error:
            self.report_failure(reported_as or path, error)
            return False
        self._stuck.pop(path, None)
        self._failing.discard(reported_as or path)
        return True

    def report_failure(self, path: Path, error: OSError) -> None:
        if path not in self._failing:
            self._failing.add(path)
            notice = _(
                "{path} could not be saved ({cause}).\nYou can play on, and saving will be tried again."
            )
            self.notices.append(notice.format(path=path, cause=cause_of(error)))

    def load_settings(self) -> Settings:
        """The saved settings, with this run's flags over them."""
        return replace(self._stored_settings().settings, **self.flags)

    def save_settings(self, **changes: Any) -> None:
        """Store these changes alone, so that flags and another open copy of the game do not interfere."""
        for key, value in changes.items():
            if not self.comes_from_flag(key, value):
                self.flags.pop(key, None)
                self._unsaved[key] = value
        if not self._unsaved:
            return
        stored = self._stored_settings()
        stored = stored._replace(settings=replace(stored.settings, **self._unsaved))
        if "rules" in self._unsaved:
            stored = stored._replace(unknown_rules={})
        if self.save(self._settings, settings_to_toml(stored)):
            self._unsaved.clear()

    def comes_from_flag(self, key: str, value: Any) -> bool:
        """A flag's rules are still the flag's when one of their switches is changed."""
        if key not in self.flags:
            return False
        flag = self.flags[key]
        return bool(
            (value.preset, value.name) == (flag.preset, flag.name) if key == "rules" else value == flag
        )

    def _stored_settings(self) -> Stored:
        path = self._settings
        stored = self.load(path, _read_settings) or Stored()
        if stored.version > VERSION:
            self._leave_whole(path)
        elif stored.slips:
            self.mend(path, stored.slips, settings_to_toml(stored))
        if stored.unknown_rules:
            notice = _("These rules in {name} are unknown to this release, and play no part: {keys}")
            keys = ", ".join(map(excerpt, list(stored.unknown_rules)[:MOST_NAMED]))
            self._tell_once(path, notice.format(name=path.name, keys=keys))
        return stored


def listed(slips: Sequence[str]) -> str:
    """As many as a dialog can hold."""
    more = len(slips) - MOST_NAMED
    rest = _("And {count} more.").format(count=more)
    return "\n".join([*slips[:MOST_NAMED], *[rest] * (more > 0)])


def _read_settings(path: Path) -> Stored:
    table, slips = salvage_toml(read_text(path, LARGEST_TOML))
    if slips and all(value == {} for value in table.values()):
        raise BadInput(slips[0])
    stored = settings_from(table)
    try:
        settings_to_toml(stored)
    except (ValueError, RecursionError):  # an unknown key's value is too large to write back
        stored, slips = stored._replace(unknown={}, unknown_rules={}), [_("The text is nested too deeply.")]
    return stored._replace(slips=(*slips, *stored.slips))
