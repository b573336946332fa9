"""Rules from a player's own folder, where a slip must cost one line and not the whole set."""

from pathlib import Path
from typing import Any, NamedTuple

from game.core.rules import Rules
from game.errors import BadInput, BadRules
from game.formats.mending import given_twice
from game.formats.reading import (
    LARGEST_TOML,
    check_version,
    naming,
    plain_key,
    plain_keys,
    read_text,
    salvage_toml,
)
from game.formats.rulefile import KEYS, VERSION, rules_from, unknown_rule, with_switches

MOST_UNKNOWN = 20  # each is compared with every switch, to name the nearest


class Salvaged(NamedTuple):
    rules: Rules
    slips: list[str]  # what is wrong with each line that was left out
    unknown: dict[str, Any]  # keys that name no switch of this release


def salvage_rules(table: object) -> Salvaged:
    """Playable rules from as many of a table's lines as will make them."""
    sound: dict[str, Any] = {}
    slips: list[str] = []
    unknown = {}
    for spelt, value in (table if isinstance(table, dict) else plain_keys(table)).items():
        key = plain_key(spelt)
        if key not in KEYS:
            unknown[spelt] = value
        elif key in sound:
            slips.append(str(given_twice(key)))
        elif key == "counters" and isinstance(value, dict):
            sound[key] = {rank: it for rank, it in value.items() if _reads(key, {rank: it}, slips)}
            if not _reads(key, sound[key], slips):
                del sound[key]
        elif _reads(key, value, slips):
            sound[key] = value
    while refusal := _refusal(sound):
        slips.append(str(refusal))
        suspects = [key for key in refusal.keys if key in sound] or list(sound)
        culprit = next((key for key in suspects if not _refusal(_without(sound, key))), suspects[0])
        sound = _without(sound, culprit)
    return Salvaged(rules_from(sound), list(dict.fromkeys(slips)), unknown)


def salvage_rule_file(path: Path) -> tuple[Rules, list[str]]:
    """A file's rules and its slips. One of which nothing would be left is refused."""
    with naming(path):
        table, slips = salvage_toml(read_text(path, LARGEST_TOML))
        for key in [key for key in table if plain_key(key) == "version"]:
            check_version(table.pop(key), VERSION)
        if list(map(plain_key, table)) == ["rules"]:
            (table,) = table.values()
        rules, more, unknown = salvage_rules(table)
        more += [str(unknown_rule(plain_key(key))) for key in list(unknown)[:MOST_UNKNOWN]]
        if (slips or more) and rules == Rules() and not rules.name:
            raise BadInput([*slips, *more][0])
        return rules, slips + more


def _reads(key: str, value: object, slips: list[str]) -> bool:
    try:
        rules_from({key: value}) if key == "preset" else with_switches(Rules(), {key: value})
    except BadInput as error:
        slips.append(str(error))
        return False
    return True


def _refusal(table: dict[str, Any]) -> BadRules | None:
    try:
        rules_from(table)
    except BadRules as error:
        return error
    return None


def _without(table: dict[str, Any], key: str) -> dict[str, Any]:
    return {other: value for other, value in table.items() if other != key}
