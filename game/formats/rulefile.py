"""Rule sets as tables: the presets, a record's `rules`, and house-rule files."""

import os
import tomllib
import unicodedata
from dataclasses import fields, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_args, get_type_hints

import tomli_w

from assets import ASSETS
from game.core.rulecheck import COUNTER_KEYS, LONGEST_NAME, check_rules
from game.core.rules import Rules
from game.errors import BadInput, BadRules, excerpt
from game.formats.reading import (
    LARGEST_TOML,
    check_version,
    naming,
    parse_toml,
    plain_keys,
    plain_word,
    read_text,
    whole_number,
    yes_or_no,
)
from game.language import _
from game.letters import JOINERS

VERSION = 1  # a file that names no version is version 1
SWITCHES = tuple(switch.name for switch in fields(Rules) if switch.compare)
KEYS = (*SWITCHES, "preset", "name")
_TYPES = get_type_hints(Rules)


@cache
def presets() -> dict[str, Rules]:
    found: dict[str, Rules] = {}
    for key, table in tomllib.loads((ASSETS / "presets" / "presets.toml").read_text("utf-8")).items():
        base = found.get(table.pop("preset", ""), Rules())
        found[key] = replace(with_switches(base, table), preset=key)
    return found


def choices(switch: str) -> tuple[str, ...]:
    """The words that a switch such as `first_lead` may be set to."""
    return get_args(_TYPES[switch])


def rules_from(table: object) -> Rules:
    """The checked rules that a table names: a preset plus any switches."""
    switches = plain_keys(table)
    preset = _one_of("preset", switches.pop("preset", "kentucky"), tuple(presets()))
    rules = with_switches(presets()[preset], switches)
    check_rules(rules)
    return _shared(rules, rules.preset, rules.name)


@lru_cache(maxsize=32)
def _shared(rules: Rules, _preset: str, _name: str) -> Rules:
    """Equal rules share one object, so that its deck and rankings are worked out once."""
    return rules


def with_switches(rules: Rules, switches: dict[str, Any]) -> Rules:
    """These rules with some switches changed. The combination is not checked."""
    return replace(rules, **{key: _value(key, value) for key, value in switches.items()})


def table_of(rules: Rules) -> dict[str, Any]:
    """The rules as they are stored and sent, with every switch: a change to a preset cannot change them."""
    labels = {"name": rules.name} if rules.name else {}
    switches = {key: getattr(rules, key) for key in SWITCHES}
    return (
        labels
        | {"preset": rules.preset}
        | switches
        | {"ranks": list(rules.ranks), "counters": dict(rules.counters)}
    )


def rules_to_toml(rules: Rules) -> str:
    return tomli_w.dumps(table_of(rules))


def read_rules(path: Path) -> Rules:
    with naming(path):
        table = parse_toml(read_text(path, LARGEST_TOML))
        check_version(table.pop("version", 1), VERSION)
        return rules_from(table["rules"] if list(table) == ["rules"] else table)


def find_rules(preset_or_file: str) -> Rules:
    preset = plain_word(preset_or_file)
    if preset in presets():
        return presets()[preset]
    path = Path(preset_or_file)
    if not path.suffix and len(path.parts) <= 1 and not os.path.isfile(path):  # noqa: PTH113
        reason = _("{name} is neither a file nor a preset. The presets are: {presets}.")
        raise BadInput(reason.format(name=excerpt(preset_or_file), presets=", ".join(presets())))
    return read_rules(path)


def _value(key: str, value: object) -> Any:
    if key == "name":
        if value is None:
            return ""
        if not isinstance(value, str):
            raise BadRules((key,), _("A name in quotation marks is expected."))
        name = " ".join("".join(it if it.isprintable() or it in JOINERS else " " for it in value).split())
        # The time to compose a run of accents grows with its square, and such a name is too long anyway.
        return unicodedata.normalize("NFC", name[: 4 * LONGEST_NAME]).strip(f" {JOINERS}")
    if key not in SWITCHES:
        raise unknown_rule(key)
    if key == "ranks":
        if isinstance(value, str) and len(listed := value.replace(",", " ").split()) > 1:
            value = listed
        if not isinstance(value, list | tuple):
            raise BadRules((key,), _("A list of ranks is expected, weakest first."))
        return tuple(_number(key, rank) for rank in value)
    if key == "counters":
        return _counters(value)
    if _TYPES[key] is int:
        return _number(key, value)
    if _TYPES[key] is bool:
        answer = yes_or_no(value)
        return _one_of(key, value, ("true", "false")) if answer is None else answer
    return _one_of(key, value, choices(key))


def _counters(value: object) -> tuple[tuple[str, int], ...]:
    if not isinstance(value, dict):
        raise BadRules(("counters",), _("A table of points by rank is expected."))
    table = plain_keys(value)
    for key in table:
        if key not in COUNTER_KEYS:
            reason = _("{key} is not a rank from 1 to 14, rook or red_one.")
            raise BadRules(("counters",), reason.format(key=excerpt(key)))
    return tuple((key, _number("counters", table[key])) for key in COUNTER_KEYS if key in table)


def _number(key: str, value: object) -> int:
    number = whole_number(value)
    if number is None:
        raise BadRules((key,), _("A whole number is expected, not {value}.").format(value=excerpt(value)))
    return number


def _one_of(key: str, value: object, words: tuple[str, ...]) -> str:
    if isinstance(value, str) and plain_word(value) in words:
        return plain_word(value)
    reason = _("{value} is not one of: {choices}.")
    raise BadRules((key,), reason.format(value=excerpt(value), choices=", ".join(words)))


def unknown_rule(key: str) -> BadInput:
    import difflib  # seldom needed, so it is kept off the way to the menu

    nearest = difflib.get_close_matches(key[:40], KEYS, n=1, cutoff=0)[0]
    reason = _("There is no rule called {key}. The nearest is {nearest}.")
    return BadInput(reason.format(key=excerpt(key), nearest=nearest))
