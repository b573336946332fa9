"""The player's folder. Nothing in it is ever overwritten or deleted behind their back."""

import os
from collections import deque
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from game.errors import BadInput
from game.formats.reading import LARGEST_TOML, cause_of, naming, parse_toml, printable, read_text
from game.home.atomic import write_text
from game.home.settings import Settings, settings_from, settings_to_toml
from game.language import _

T = TypeVar("T")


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
        self._named: set[Path] = set()  # those of them that the player has been told of
        self._settings = self.folder / "settings.toml"
        self._unsaved: dict[str, Any] = {}

    def load(self, path: Path, read: Callable[[Path], T]) -> T | None:
        """What a file holds. One that `read` refuses is set aside and named."""
        self._stuck.pop(path, None)
        if not os.path.lexists(path):
            return None
        try:
            return read(path)
        except BadInput as error:
            self.set_aside(path, str(error).removeprefix(f"{printable(path)}: "))
            return None

    def set_aside(self, path: Path, cause: str) -> None:
        kept = unused(path.with_stem(f"{path.stem}-damaged"))
        try:
            path.rename(kept)
        except OSError as error:
            kept, self._stuck[path] = path, error
            if path in self._named:
                return
            self._named.add(path)
        notice = _("The file {name} could not be used. {cause}\nIt has been kept as {kept}")
        self.notices.append(notice.format(name=path.name, cause=cause, kept=kept))

    def save(self, path: Path, text: str, reported_as: Path | None = None) -> bool:
        """Write a file whole. If that fails the player is told, once until it works again."""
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
        settings, faults = self.load(self._settings, _read_settings) or (Settings(), [])
        if faults:
            self.set_aside(self._settings, faults[0])
            if not os.path.lexists(self._settings):
                self.save(self._settings, settings_to_toml(settings))
        return settings

    def save_settings(self, **changes: Any) -> None:
        """Store these changes alone, so that flags and another open copy of the game do not interfere."""
        self._unsaved |= changes
        if self.save(self._settings, settings_to_toml(replace(self.load_settings(), **self._unsaved))):
            self._unsaved.clear()


def _read_settings(path: Path) -> tuple[Settings, list[str]]:
    with naming(path):
        return settings_from(parse_toml(read_text(path, LARGEST_TOML)))
