"""Reading files as people's editors save them."""

import errno
import json
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from game.errors import BadInput, NewerFile, excerpt
from game.formats import mending
from game.formats.notation import tidied
from game.language import N_, _

T = TypeVar("T")
LARGEST_FILE = 5_000_000
LARGEST_TOML = 100_000
DEEPEST = 50  # lists and tables inside one another. Copying or printing one takes a call for each
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be"]
_DIGITS = re.compile(r"[-+]?(?:[0-9]{1,18}|[1-9][0-9]{0,2}([ ,.'’])[0-9]{3}(?:\1[0-9]{3}){0,4})")
_PLAIN_NUMBER = str.maketrans("\u2212\u2013\xa0\u2009\u202f", "--   ")
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Python gives the system's reasons only in English.
_CAUSES = {
    errno.EACCES: N_("Permission denied"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EROFS: N_("Read-only file system"),
    errno.ENOENT: N_("No such file or directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.EISDIR: N_("Is a directory"),
    errno.EEXIST: N_("File exists"),
    errno.ENAMETOOLONG: N_("File name too long"),
}


@contextmanager
def naming(path: Path | str) -> Iterator[None]:
    """Put the file's name before any refusal."""
    try:
        yield
    except BadInput as error:
        kind = NewerFile if isinstance(error, NewerFile) else BadInput
        raise kind(f"{printable(path)}: {error}") from error


def printable(path: Path | str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in str(path))


def read_text(path: Path, limit: int = LARGEST_FILE) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError as error:
        raise BadInput(_("There is no such file.")) from error
    except (OSError, ValueError) as error:
        if os.path.isdir(path):  # noqa: PTH112  # unlike Path.is_dir, it never raises
            raise BadInput(_("This is a folder, not a file.")) from error
        raise BadInput(_("The file cannot be read ({cause}).").format(cause=cause_of(error))) from error
    if len(data) > limit:
        raise BadInput(_("The file is over the limit of {size:g} MB.").format(size=limit / 1e6))
    return decode(data)


def cause_of(error: Exception) -> str:
    if known := _CAUSES.get(getattr(error, "errno", 0)):
        return _(known)
    return getattr(error, "strerror", None) or str(error)


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # The threshold lets odd names through, but not the zeros of UTF-16. Its own ranking is by how much
    # the text looks like prose, which misreads a short file with an emoji, so the likeliest encoding wins.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=2.0, preemptive_behaviour=False)
    reading = min(readings, key=lambda it: (it.encoding != "utf_8", it.encoding != "cp1252"), default=None)
    if reading is None:
        raise BadInput(_("The file is cut short, or is binary and not text."))
    text = str(reading).lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if any(chr(code) in text for code in range(9)):
        raise BadInput(_("The file is binary, not text."))
    if not text.strip():
        raise BadInput(_("The file is empty."))
    return text


def parse_json(text: str) -> dict[str, Any]:
    """JSON as a program writes it."""
    return plain_keys(_json(text, strict=True))


def parse_typed_json(text: str) -> dict[str, Any]:
    """JSON that may have been edited by hand, or pasted into a mail and out again."""
    try:
        return parse_json(text)
    except _NotJson as error:
        refusal = error
    for form in mending.json_forms(text):
        try:
            return plain_keys(_json(form, strict=False))  # a line may be wrapped inside a text
        except _NotJson as error:
            refusal = max(refusal, error, key=lambda fault: fault.line)
    raise refusal


class _NotJson(BadInput):
    line = 0


def _json(text: str, strict: bool) -> object:
    text = mending.whole_characters(text)
    try:
        return _shallow(
            json.loads(text, object_pairs_hook=_no_key_twice, parse_float=mending.read_float, strict=strict)
        )
    except BadInput:
        raise
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        reason = _("The text is cut short or is not {language} ({cause}).")
        refusal = _NotJson(reason.format(language="JSON", cause=str(error)[-120:]))
        refusal.line = error.lineno
        raise refusal from error
    except ValueError as error:
        raise BadInput(_("A number has too many digits.")) from error


def _shallow(parsed: T) -> T:
    level: list[object] = [parsed]
    for __ in range(DEEPEST):
        inner = (it.values() if isinstance(it, dict) else it for it in level if isinstance(it, dict | list))
        level = [it for it in chain.from_iterable(inner) if isinstance(it, dict | list)]
    if level:
        raise _too_deep()
    return parsed


def _too_deep() -> BadInput:
    return BadInput(_("The text is nested too deeply. The limit is {levels} levels.").format(levels=DEEPEST))


def parse_toml(text: str) -> dict[str, Any]:
    """Refuses the text at its first problem."""
    table, problems = salvage_toml(text)
    if problems:
        raise BadInput(problems[0])
    return plain_keys(table)


def salvage_toml(text: str) -> tuple[dict[str, Any], list[str]]:
    """All that can be read, with its keys as they were spelt, and a sentence for each line that cannot."""
    if all(line.count(".") <= mending.MOST_DOTS_IN_A_LINE for line in text.split("\n")):
        with suppress(ValueError, RecursionError):
            return _shallow(tomllib.loads(text, parse_float=mending.read_float)), []
    table, problems = mending.toml_by_lines(text)
    return _shallow(table), problems


def _no_key_twice(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise mending.given_twice(key)
        table[key] = value
    return table


def plain_key(key: object) -> str:
    """`First-Lead` becomes `first_lead`."""
    return "_".join(str(key).lower().replace("-", " ").split())


def plain_word(text: str) -> str:
    """`Left of dealer` becomes `left-of-dealer`."""
    return plain_key(tidied(text)).replace("_", "-")


def plain_keys(table: object) -> dict[str, Any]:
    """A table with its keys in one spelling."""
    if not isinstance(table, dict):
        raise BadInput(_("A table of keys and values is expected."))
    return _no_key_twice([(plain_key(key), value) for key, value in table.items()])


def required(table: dict[str, Any], key: str) -> Any:
    if table.get(key) is None:
        raise BadInput(_('The "{key}" is missing.').format(key=key))
    return table[key]


def whole_number(value: object) -> int | None:
    """The number in `70`, `70.0`, `"70"`, `1.000` or `"1,000"`; None for anything else."""
    if isinstance(value, str) and _DIGITS.fullmatch(text := value.translate(_PLAIN_NUMBER).strip()):
        return int(re.sub(r"[^-0-9]", "", text))
    if isinstance(value, mending.Thousands):
        return round(value * 1000)
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:  # larger ones lose digits
        return int(value)
    return value if type(value) is int else None


def yes_or_no(value: object) -> bool | None:
    if isinstance(value, str):
        return _YES_OR_NO.get(plain_word(value))
    return value if isinstance(value, bool) else None


def convert(value: object, kind: Any) -> Any:
    """A typed value as an annotation's type, in any spelling that the files allow. Raises `ValueError`."""
    return msgspec.convert(_respelt(value, _type_info(kind)), kind, strict=False)


_type_info = cache(inspect.type_info)


def _respelt(value: object, kind: inspect.Type) -> object:
    match kind, value:
        case inspect.UnionType(types=(only, inspect.NoneType())), _ if value is not None:
            return _respelt(value, only)
        case inspect.IntType(), _:
            if (number := whole_number(value)) is None:
                raise ValueError(kind)
            return number
        case inspect.BoolType(), str():
            return _YES_OR_NO.get(plain_word(value), value)
        case inspect.LiteralType(), str() if value not in kind.values:
            return plain_word(value)
        case inspect.VarTupleType(), list():
            return [_respelt(item, kind.item_type) for item in value]
    return float(value) if isinstance(value, mending.Thousands) else value


def check_version(value: object, newest: int) -> None:
    version = whole_number(value)
    if version is None or version < 1:
        reason = _('The "version" must be a whole number from 1, not {value}.')
        raise BadInput(reason.format(value=excerpt(value)))
    if version > newest:
        reason = _("The file is version {version}, from a newer release of the game. Please upgrade.")
        raise NewerFile(reason.format(version=excerpt(version)))
