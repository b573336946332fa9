"""Reading files as people's editors save them."""

import codecs
import errno
import json
import os
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.errors import BadInput, excerpt
from game.language import N_, _

LARGEST_FILE = 5_000_000
LARGEST_TOML = 100_000
_MOST_DOTS_IN_A_LINE = 250  # the TOML reader's cost grows with the square of a dotted key's depth
_DIGITS = re.compile(r"-?[0-9]{1,18}")
_KEY = re.compile(r'[\w .-]+|"[\w .-]+"')
_BARE_WORD = re.compile(r"[A-Za-z][A-Za-z_-]*")
_CURLY_QUOTED = re.compile(r"[“”„\u2018’][^\"\\]*[“”\u2018’]")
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
        raise BadInput(f"{printable(path)}: {error}") from error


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
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding, errors="replace" if encoding == "utf-16" else "strict")
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if any(chr(code) in text for code in range(9)):
        raise BadInput(_("The file is binary, not text."))
    if not text.strip():
        raise BadInput(_("The file is empty."))
    return text


def parse_json(text: str) -> dict[str, Any]:
    return _parse(lambda: json.loads(text, object_pairs_hook=_no_key_twice), "JSON")


def parse_toml(text: str) -> dict[str, Any]:
    lines = text.replace("\N{NO-BREAK SPACE}", " ").split("\n")
    if any(line.count(".") > _MOST_DOTS_IN_A_LINE for line in lines):
        raise BadInput(_("The text is nested too deeply."))
    return _parse(lambda: tomllib.loads("\n".join(map(_as_toml, lines))), "TOML")


def _as_toml(line: str) -> str:
    """Mend what people type for a value: `True`, a word without quotation marks, or curly ones."""
    key, __, rest = line.partition("=")
    if not _KEY.fullmatch(key.strip()):  # the sign is inside a text or a comment
        return line
    value = rest.partition("#")[0].strip()
    if value.lower() in ("true", "false"):
        return f"{key}= {value.lower()}"
    if _BARE_WORD.fullmatch(value):
        return f'{key}= "{value}"'
    return f'{key}= "{value[1:-1]}"' if _CURLY_QUOTED.fullmatch(value) else line


def _no_key_twice(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise BadInput(_("The key {key} is given twice.").format(key=excerpt(key)))
        table[key] = value
    return table


def _parse(load: Callable[[], object], language: str) -> dict[str, Any]:
    try:
        table = load()
    except BadInput:
        raise
    except RecursionError:
        raise BadInput(_("The text is nested too deeply.")) from None
    except (json.JSONDecodeError, tomllib.TOMLDecodeError) as error:
        reason = _("The text is cut short or is not {language} ({cause}).")
        raise BadInput(reason.format(language=language, cause=str(error)[-120:])) from error
    except ValueError as error:
        raise BadInput(_("A number has too many digits.")) from error
    return plain_keys(table)


def plain_keys(table: object) -> dict[str, Any]:
    """A table with its keys in one spelling: `First-Lead` becomes `first_lead`."""
    if not isinstance(table, dict):
        raise BadInput(_("A table of keys and values is expected."))
    return _no_key_twice(
        [("_".join(str(key).lower().replace("-", " ").split()), value) for key, value in table.items()]
    )


def required(table: dict[str, Any], key: str) -> Any:
    if table.get(key) is None:
        raise BadInput(_('The "{key}" is missing.').format(key=key))
    return table[key]


def whole_number(value: object) -> int | None:
    """The number in `70`, `70.0` or `"70"`; None for anything else."""
    if isinstance(value, str) and _DIGITS.fullmatch(value.strip()):
        return int(value.strip())
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def check_version(value: object, newest: int) -> None:
    version = whole_number(value)
    if version is None or version < 1:
        reason = _('The "version" must be a whole number from 1, not {value}.')
        raise BadInput(reason.format(value=excerpt(value)))
    if version > newest:
        reason = _("The file is version {version}, from a newer release of the game. Please upgrade.")
        raise BadInput(reason.format(version=excerpt(version)))
