"""The player's choices, and `settings.toml`, where they are kept."""

from typing import Annotated, Any, Literal

import msgspec
import tomli_w
from msgspec import Meta, Struct

from game.core.rules import Rules
from game.errors import BadInput, excerpt
from game.formats.reading import whole_number
from game.formats.rulefile import rules_from, table_of
from game.language import _, languages

VERSION = 1
LONGEST_NAME = 200

Level = Literal["beginner", "club", "expert", "master"]
Speed = Literal["slow", "normal", "fast", "instant"]
HandOrder = Literal["trump-first", "trump-last", "low-first", "by-colour"]
Aid = Literal["hint", "undo", "open", "tracker", "values", "tutor"]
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
    hand_order: HandOrder = "trump-first"
    play_forced: bool = False
    confirm_cards: bool = False
    cloth: str = "midnight"
    back: str = "claret"
    language: str = "system"  # or one of languages()
    full_screen: bool = False
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    large_index: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False
    speech: bool = False
    aids: tuple[Aid, ...] = ("hint", "undo", "tracker", "tutor")  # switched on in a practice game


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}


def settings_from(table: dict[str, Any]) -> tuple[Settings, list[str]]:
    """Every setting that can be read, and what is wrong with each of the others."""
    values: dict[str, Any] = {}
    faults = []
    if whole_number(table.get("version", VERSION)) != VERSION:
        faults.append(_("The settings are from another release of the game."))
    for key, value in table.items():
        try:
            if key == "rules":
                values[key] = rules_from(value)
            elif key in _TYPES:
                plain = value.strip().lower().replace("_", "-") if isinstance(value, str) else value
                if key == "language" and plain not in ("system", *languages()):
                    raise ValueError(plain)
                values[key] = msgspec.convert(plain, _TYPES[key], strict=False)
        except BadInput as error:
            faults.append(str(error))
        except ValueError:
            faults.append(_("{key} cannot be {value}.").format(key=key, value=excerpt(value)))
    return Settings(**values), faults


def settings_to_toml(settings: Settings) -> str:
    table = msgspec.structs.asdict(settings) | {"rules": table_of(settings.rules)}
    return tomli_w.dumps({"version": VERSION} | table)
