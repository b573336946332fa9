"""The house's named rule sets."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.names import rules_name
from game.core.rulecheck import LONGEST_NAME, check_rules
from game.core.rules import Rules
from game.error_log import log_error
from game.errors import BadInput
from game.formats.rulefile import presets, read_rules, rules_from, table_of, with_switches
from game.language import _
from game.storage.items import Kind, fingerprint
from game.storage.players import same_name

if TYPE_CHECKING:
    from game.storage.home import Home

SUFFIX = ".toml"
RULE_SETS = Kind("rule_set", dict[str, Any], scope="house")


class Saved(NamedTuple):
    key: str  # it stays when the set is changed, so a restore can tell a change from another set
    rules: Rules


def renamed(rules: Rules, name: str) -> Rules:
    return with_switches(rules, {"name": name})


def is_changed_preset(rules: Rules) -> bool:
    usual = Rules()  # for which the menu need not read the presets
    return not rules.name and rules != (usual if rules.preset == usual.preset else presets()[rules.preset])


def title_of(rules: Rules) -> str:
    """The name of a rule set, which tells a preset from a nameless change to it."""
    name = rules_name(rules)
    return _("{preset}, changed").format(preset=name) if is_changed_preset(rules) else name


def key_of(rules: Rules) -> str:
    return str(fingerprint(table_of(rules)))


class Rulebook:
    """The sets as they stood when this was made. Each change raises `BadInput` if it cannot be made."""

    def __init__(self, home: "Home") -> None:
        self._home = home
        self.sets: list[Saved] = []
        for key, table in home.all(RULE_SETS).items():
            try:
                rules = rules_from(table)
            except BadInput as error:
                log_error(f"The rule set {key} cannot be used", error)
            else:  # a restore may bring another house's set of the same name
                self.sets.append(Saved(key, renamed(rules, self.free_name(rules.name))))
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
        key = replacing.key if replacing else key_of(rules)
        while not replacing and key in self._home.all(RULE_SETS):
            key += "+"
        self._home.put(RULE_SETS, key, table_of(rules))
        self.sets = [other for other in self.sets if other.key != key] + [Saved(key, rules)]
        return self.sets[-1]

    def delete(self, saved: Saved) -> None:
        self._home.delete(RULE_SETS, saved.key)
        self.sets.remove(saved)

    def import_file(self, path: Path) -> Saved:
        """Copy a file in. Other rules of the same name are kept, and the new ones get a number."""
        rules = named_for(read_rules(path), path)
        for saved in self.sets:
            unnumbered = saved.rules.name.rstrip("0123456789").rstrip()
            if saved.rules == rules and any(
                same_name(rules.name, name) for name in (saved.rules.name, unnumbered)
            ):
                return saved
        return self.save(renamed(rules, self.free_name(rules.name)))


def named_for(rules: Rules, path: Path) -> Rules:
    """A set with no name of its own takes its file's."""
    if not rules.name:
        rules = renamed(rules, path.stem[:LONGEST_NAME])
    return rules if rules.name else renamed(rules, _("Our house rules"))
