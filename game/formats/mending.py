"""TOML and JSON as people type and mail them. The standard readers do the parsing, a line at a time."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from game.errors import BadInput, excerpt
from game.language import _

MOST_DOTS_IN_A_LINE = 250  # the TOML reader's cost grows with the square of a dotted key's depth
_SPACES = dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\t"), " ") | dict.fromkeys(map(ord, "\u200b\ufeff"))
_STRAIGHT = str.maketrans("“”„«»\u2212\u2013", '"""""--')
_HEADER = re.compile(r"\s*(\[\[?)([\w .\"-]++)\]{0,2}\s*(#.*)?")
_ASSIGNMENT = re.compile(r"([\w .\"'-]+)=(.*)", re.DOTALL)
_CURLY_QUOTED = re.compile(r"[“”„«\u2018’]([^\n]*?)[“”»\u2018’\"]\s*(#.*)?", re.DOTALL)
_TEXT_OR_COMMENT = re.compile(r'"[^"\n]*"|#.*')
_COMMENT = re.compile(r"#(?![0-9]).*")  # "Table #1" is a name
_ESCAPE = re.compile(
    r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(?P<half>\\ud[89a-f][0-9a-f]{2}|[\ud800-\udfff])", re.IGNORECASE
)


class Thousands(float):
    """A number such as 1.000, which is a thousand in much of the world."""


def read_float(text: str) -> float:
    return Thousands(text) if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}", text) else float(text)


def whole_characters(text: str) -> str:
    """JSON without any half of a character, which could be read but never written again."""
    return _ESCAPE.sub(lambda escape: r"\ufffd" if escape["half"] else escape[0], text)


def toml_by_lines(text: str) -> tuple[dict[str, Any], list[str]]:
    """What every readable line says, and what is wrong with each of the others."""
    table: dict[str, Any] = {}
    section, problems = table, []
    for number, statement in _statements(text.translate(_SPACES)):
        try:
            if max(line.count(".") for line in statement.split("\n")) > MOST_DOTS_IN_A_LINE:
                raise RecursionError
            if header := _HEADER.fullmatch(statement):
                section = {}  # if the heading is unusable, its lines must not land under the one before
                section = _section(table, _path(header[2]), is_list=header[1] == "[[")
                if "]" not in statement:
                    raise _NotToml
            elif assignment := _ASSIGNMENT.fullmatch(statement):
                *parents, key = _path(assignment[1])
                value = _value(assignment[2].strip())
                if key in (parent := _section(section, parents)):
                    raise given_twice(key)
                parent[key] = value
            else:
                raise _NotToml
        except (ValueError, RecursionError) as error:
            problems.append(at_line(number, statement, _cause(error)))
    return table, problems


def at_line(number: int, line: str, cause: str) -> str:
    return _("Line {number}, {line}: {cause}").format(number=number, line=excerpt(line.strip()), cause=cause)


def given_twice(key: str) -> BadInput:
    return BadInput(_("The key {key} is given twice.").format(key=excerpt(key)))


class _NotToml(ValueError):
    pass


def _cause(error: Exception) -> str:
    if isinstance(error, BadInput):
        return str(error)
    if isinstance(error, RecursionError):
        return _("The text is nested too deeply.")
    if isinstance(error, _NotToml):
        return _("It is cut short or is not TOML.")
    return _("A number has too many digits.")


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each heading or assignment, with its line's number. An open bracket runs on until the next key."""
    lines: list[str] = []
    first = depth = 0
    in_long_text, long_texts_close = False, text.count('"""') % 2 == 0
    for number, line in enumerate(text.split("\n"), 1):
        starts_anew = depth <= 0 or _ASSIGNMENT.match(line) or _HEADER.fullmatch(line)
        if starts_anew and not in_long_text:
            if lines:
                yield first, "\n".join(lines)
            lines, first, depth = [], number, 0
            if not line.partition("#")[0].strip() or line.startswith("```"):  # as a chat program fences it
                continue
        lines.append(line)
        in_long_text ^= long_texts_close and line.count('"""') % 2 == 1
        bare = _TEXT_OR_COMMENT.sub("", line)
        if "=" in lines[0]:
            depth += sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))
    if lines:
        yield first, "\n".join(lines)


def _path(dotted: str) -> list[str]:
    return [part.strip(" \"'") for part in dotted.split(".")]


def _section(table: dict[str, Any], path: list[str], is_list: bool = False) -> dict[str, Any]:
    for place, key in enumerate(path, 1):
        appends = is_list and place == len(path)
        inner = table.setdefault(key, [] if appends else {})
        if appends and isinstance(inner, list):
            inner.append({})
        table = inner[-1] if isinstance(inner, list) and inner else inner
        if not isinstance(table, dict):
            raise given_twice(key)
    return table


def _value(text: str) -> Any:
    """TOML's own reading if it has one. Otherwise curly quotation marks will do, and so will none."""
    if quoted := _CURLY_QUOTED.fullmatch(text):
        return quoted[1]
    for form in (text, text.translate(_STRAIGHT)):
        try:
            return tomllib.loads(f"value = {form}", parse_float=read_float)["value"]
        except tomllib.TOMLDecodeError:
            pass
    bare = _COMMENT.sub("", text).strip()
    if bare[:1] + bare[-1:] == "[]" and not re.search(r"[\[{]", bare[1:]):
        return [_value(item.strip()) for item in bare[1:-1].split(",") if item.strip()]
    if not bare or bare.translate(_STRAIGHT)[0] in "\"'[{" or "\n" in bare:
        raise _NotToml
    return {"true": True, "false": False}.get(bare.lower(), bare)


def json_forms(text: str) -> Iterator[str]:
    """The text with more and more of the damage of mail and typing undone. Lines keep their numbers."""
    text = re.sub(r"(?m)^[> ]+", "", text.translate(_SPACES))
    start, end = text.find("{"), text.rfind("}") + 1
    if 0 <= start < end:  # without a greeting, a signature or a chat program's fence
        text = "\n" * text.count("\n", 0, start) + text[start:end]
    yield text
    yield (text := text.translate(_STRAIGHT))
    text = re.sub(r"(?<=: )(True|False|TRUE|FALSE)\b", lambda word: word[0].lower(), text)
    text = re.sub(r",(?=\s*[\]}])", "", text)
    yield re.sub(r'(?<=["\]}0-9]) *\n(?=\s*"\w)', ",\n", text)
