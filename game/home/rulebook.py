"""The player's own rule sets, one file each in `rules/`."""

import os
import unicodedata
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.core.names import rules_name
from game.core.rulecheck import LONGEST_NAME, check_rules
from game.core.rules import Rules
from game.errors import BadInput
from game.formats.rule_salvage import salvage_rule_file
from game.formats.rulefile import presets, rules_to_toml, with_switches
from game.home import import_export
from game.home.folder import unused
from game.home.import_export import Skipped
from game.language import _

SUFFIX = ".toml"


class Saved(NamedTuple):
    path: Path
    rules: Rules
    slips: tuple[str, ...] = ()  # what is wrong with each line of the file that was left out


def renamed(rules: Rules, name: str) -> Rules:
    return with_switches(rules, {"name": name})


def is_changed_preset(rules: Rules) -> bool:
    return not rules.name and rules != presets()[rules.preset]


def title_of(rules: Rules) -> str:
    """The name of a rule set, which tells a preset from a nameless change to it."""
    name = rules_name(rules)
    return _("{preset}, changed").format(preset=name) if is_changed_preset(rules) else name


def same_name(one: str, other: str) -> bool:
    return unicodedata.normalize("NFKC", one).casefold() == unicodedata.normalize("NFKC", other).casefold()


class Rulebook:
    """The folder as it stood when this was made. Each change raises `BadInput` if it cannot be made."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sets: list[Saved] = []
        self.skipped: list[Skipped] = []
        try:
            items = import_export.contents(folder, SUFFIX) if os.path.lexists(folder) else []
        except BadInput as error:
            items, self.skipped = [], [import_export.skipped(folder, error)]
        for path in (item.path for item in items if not item.is_folder):
            try:
                self.sets.append(_read_named(path))
            except BadInput as error:
                self.skipped.append(import_export.skipped(path, error))
        self.sets.sort(key=lambda saved: saved.rules.name.casefold())

    def named(self, name: str) -> Saved | None:
        return next((saved for saved in self.sets if same_name(saved.rules.name, name)), None)

    def free_name(self, name: str) -> str:
        """This name, or the first of "name 2", "name 3"… that no set has."""
        return next(
            candidate
            for number in count(1)
            if not self.named(candidate := name if number == 1 else f"{name[: LONGEST_NAME - 6]} {number}")
        )

    def save(self, rules: Rules, replacing: Saved | None = None) -> Saved:
        """Keep a set under its name. Only the set given as `replacing` is ever written over."""
        check_rules(rules)
        if not rules.name:
            raise BadInput(_("Give these rules a name first."))
        if self.named(rules.name) and not replacing:
            raise BadInput(_("You already have rules called “{name}”.").format(name=rules.name))
        # In lower case, so that the folder can be copied to a disk that ignores case.
        fresh = self.folder / (import_export.file_stem(rules.name.lower()) + SUFFIX)
        saved = Saved(replacing.path if replacing else unused(fresh), rules)
        import_export.write(saved.path, rules_to_toml(rules))
        self.sets = [other for other in self.sets if other.path != saved.path] + [saved]
        return saved

    def import_file(self, path: Path) -> Saved:
        """Copy a file in. Other rules of the same name are kept, and the new ones get a number."""
        __, rules, slips = _read_named(path)
        for saved in self.sets:
            unnumbered = saved.rules.name.rstrip("0123456789").rstrip()
            if saved.rules == rules and any(
                same_name(rules.name, name) for name in (saved.rules.name, unnumbered)
            ):
                return saved._replace(slips=slips)
        return self.save(renamed(rules, self.free_name(rules.name)))._replace(slips=slips)


def _read_named(path: Path) -> Saved:
    """A set with no name of its own takes its file's."""
    rules, slips = salvage_rule_file(path)
    if not rules.name:
        rules = renamed(rules, path.stem[:LONGEST_NAME])
    return Saved(path, rules if rules.name else renamed(rules, _("Our house rules")), tuple(slips))
