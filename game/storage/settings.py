"""A player's choices."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.core.rules import Rules
from game.core.view import Agreement
from game.error_log import log_error
from game.formats.reading import convert, plain_word
from game.formats.rulefile import rules_from, table_of
from game.language import N_, languages
from game.storage.items import Kind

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
    agreements: tuple[Agreement, ...] | None = None  # None is the partner's usual ones
    place_sounds: bool = True
    names: tuple[Name, Name, Name, Name] = ("", "", "", "")  # south, west, north, east; "" is the usual one
    speed: Speed = "normal"
    sound: bool = True
    volume: Annotated[int, Meta(ge=1, le=100)] = 100
    hand_order: HandOrder = "trump-first"
    play_forced: bool = False
    always_play_out: bool = False  # a hand whose score is settled; otherwise that is offered
    confirm_cards: bool = False
    cloth: str = "midnight"
    back: str = "claret"
    language: str = "system"  # or one of languages()
    widow_word: WidowWord = "widow"  # what the English calls it
    full_screen: bool = False
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100
    large_index: bool = False
    plain_faces: bool = False  # it outranks large_index
    high_contrast: bool = False
    reduced_motion: bool = False
    speech: bool = False
    speech_with_reader: bool = True  # speech starts on beside a screen reader, until it is switched off there
    aids: tuple[Aid, ...] = ("hint", "tutor")  # switched on in a practice game

    @property
    def without_effects(self) -> bool:
        return self.reduced_motion or self.high_contrast


_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}
SETTINGS = Kind("setting", object)  # by name. To add one, give `Settings` a field with a type and a default


def as_stored(key: str, value: Any) -> object:
    return table_of(value) if key == "rules" else value


def setting_from(key: str, value: object) -> Any:
    """A stored or typed value as the setting's type. Raises `ValueError`."""
    if key == "rules":
        return rules_from(value)
    if key in ("cloth", "back", "language") and isinstance(value, str):
        value = plain_word(value)
    if key not in _TYPES or (key == "language" and value not in ("system", *languages())):
        raise ValueError(key)
    return convert(value, _TYPES[key])


def settings_from(stored: Mapping[str, object]) -> Settings:
    """One that makes no sense takes its default."""
    values = {}
    for key, value in stored.items():
        try:
            values[key] = setting_from(key, value)
        except ValueError as error:
            log_error(f"The setting {key!r} cannot be used", error)
    return Settings(**values)
