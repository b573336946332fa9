"""Reading files as people's editors save them, and writing them so that a crash cannot cut one."""

import codecs
import json
import os
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from game.errors import BadInput, excerpt
from game.language import _

LARGEST_FILE = 5_000_000
LARGEST_TOML = 100_000
_MOST_DOTS_IN_A_KEY = 200  # the TOML reader's cost grows with the square of a key's depth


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
    except (OSError, ValueError) as error:
        raise BadInput(_("The file cannot be read ({cause}).").format(cause=cause_of(error))) from error
    if len(data) > limit:
        raise BadInput(_("The file is over the limit of {size:g} MB.").format(size=limit / 1e6))
    return decode(data)


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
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
    if any(
        line.partition("=")[0].partition("#")[0].count(".") > _MOST_DOTS_IN_A_KEY for line in text.split("\n")
    ):
        raise BadInput(_("The text is nested too deeply."))
    # TOML wants `true`, and people write `True`.
    lines = (_lower_boolean(line) for line in text.split("\n"))
    return _parse(lambda: tomllib.loads("\n".join(lines)), "TOML")


def _lower_boolean(line: str) -> str:
    key, equals, rest = line.partition("=")
    value = rest.partition("#")[0].strip().lower()
    return f"{key}= {value}" if equals and value in ("true", "false") else line


def _no_key_twice(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if table.setdefault(key, value) != value:
            raise BadInput(_("The key {key} is given twice.").format(key=excerpt(key)))
    return table


def _parse(load: Callable[[], object], language: str) -> dict[str, Any]:
    try:
        table = load()
    except BadInput:
        raise
    except RecursionError:
        raise BadInput(_("The text is nested too deeply.")) from None
    except ValueError as error:
        reason = _("The text is cut short or is not {language} ({cause}).")
        raise BadInput(reason.format(language=language, cause=str(error)[:120])) from error
    return plain_keys(table)


def plain_keys(table: object) -> dict[str, Any]:
    """A table with its keys in one spelling: `First-Lead` becomes `first_lead`."""
    if not isinstance(table, dict):
        raise BadInput(_("A table of keys and values is expected."))
    return _no_key_twice(
        [("_".join(str(key).lower().replace("-", " ").split()), value) for key, value in table.items()]
    )


def write_text(path: Path, text: str) -> None:
    """Replace the file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
