"""The player's choices, and `settings.toml`, where they are kept."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
import tomli_w
from msgspec import Meta, Struct

from game.core.rules import Rules
from game.errors import BadInput, excerpt
from game.formats.mending import given_twice
from game.formats.reading import convert, plain_key, plain_word
from game.formats.rule_salvage import salvage_rules
from game.formats.rulefile import table_of
from game.language import N_, _, languages

VERSION = 1
LONGEST_NAME = 200
TEXT_SIZES = (100, 115, 130, 150)  # those on offer

Level = Literal["beginner", "club", "expert", "master"]
Speed = Literal["slow", "normal", "fast", "instant"]
SPEED_NAMES = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("Instant")}
HandOrder = Literal["trump-first", "trump-last", "low-first", "by-colour"]
Aid = Literal["hint", "undo", "open", "tracker", "values", "tutor"]
WidowWord = Literal["widow", "nest", "kitty"]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class Settings(Struct, frozen=True):
    rules: Rules = Rules()  # for the next game
    partner: Level = "master"
    opponents: Level = "club"
    # Partner, left, right, then two more. "jay" plays at a level set above, "jay:expert" at its own.
    regulars: tuple[Name, ...] = ()
    table_talk: bool = True
    names: tuple[Name, Name, Name, Name] = ("", "", "", "")  # south, west, north, east; "" is the usual one
    speed: Speed = "normal"
    sound: bool = True
    volume: Annotated[int, Meta(ge=1, le=100)] = 100
    hand_order: HandOrder = "trump-first"
    play_forced: bool = False
    confirm_cards: bool = False
    cloth: str = "midnight"
    back: str = "claret"
    language: str = "system"  # or one of languages()
    widow_word: WidowWord = "widow"  # what the English calls it
    full_screen: bool = False
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    large_index: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    speech: bool = False
    aids: tuple[Aid, ...] = ("hint", "undo", "tracker", "tutor")  # switched on in a practice game


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}
_TYPES["version"] = Annotated[int, Meta(ge=1)]


class Stored(NamedTuple):
    """What a settings file holds."""

    settings: Settings = Settings()
    slips: tuple[str, ...] = ()  # what is wrong with each line that was left out
    unknown: Mapping[str, Any] = {}  # keys that may be another release's, to be written back as they are
    unknown_rules: Mapping[str, Any] = {}
    version: int = VERSION


def settings_from(table: dict[str, Any]) -> Stored:
    """Every setting that can be read. To add one, give `Settings` a field with a type and a default."""
    values: dict[str, Any] = {}
    unknown_rules: dict[str, Any] = {}
    slips, unknown = [], {}
    for spelt, value in table.items():
        key = plain_key(spelt)
        try:
            if key in values:
                raise given_twice(key)
            if key == "rules":
                values[key], more, unknown_rules = salvage_rules(value)
                slips += more
            elif key in _TYPES:
                values[key] = _value(key, value)
            else:
                unknown[spelt] = value
        except BadInput as error:
            slips.append(str(error))
        except ValueError:
            slips.append(_("{key} cannot be {value}.").format(key=key, value=excerpt(value)))
    version = values.pop("version", VERSION)
    return Stored(Settings(**values), tuple(slips), unknown, unknown_rules, version)


def _value(key: str, value: object) -> Any:
    if key in ("cloth", "back", "language") and isinstance(value, str):
        value = plain_word(value)
    if key == "language" and value not in ("system", *languages()):
        raise ValueError(value)
    return convert(value, _TYPES[key])


def settings_to_toml(stored: Stored) -> str:
    fields = msgspec.structs.asdict(stored.settings)
    rules = table_of(fields.pop("rules")) | dict(stored.unknown_rules)
    known = {key: msgspec.to_builtins(value) for key, value in fields.items() if value is not None}
    return tomli_w.dumps({"version": VERSION, **known, **stored.unknown, "rules": rules})
