"""One line of any text: in our own typefaces, and in the system's for the letters that ours lack."""

import unicodedata
import warnings
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Font, Surface

from assets import ASSETS
from game.error_log import log_error
from game.letters import is_invisible, letters

Face = Literal["regular", "bold", "display"]
FONT_FILES: dict[Face, str] = {
    "regular": "Lexend-Regular.ttf",
    "bold": "Lexend-SemiBold.ttf",
    "display": "Fraunces-Bold.ttf",
}

# Families as pygame names them, a line each for Windows, macOS and Linux.
_EMOJI = ("segoeuiemoji", "applecoloremoji", "notocoloremoji")
_FAMILIES = [
    "segoeui",
    "microsoftyahei",
    "yugothicregular",
    "malgungothic",
    "nirmalaui",
    "leelawadeeui",
    "ebrima",
    "segoeuisymbol",
    "simsun",
    "helveticaneue",
    "geezapro",
    "pingfang",
    "hiraginosansgb",
    "applesdgothicneo",
    "arialunicode",
    "applesymbols",
    "notosans",
    "notosanscjksc",
    "notosanscjkjp",
    "dejavusans",
    "droidsansfallback",
    "wenquanyimicrohei",
    "notosanssymbols2",
    "arial",
]
# The scripts whose letters join or change places, by the first word of their letters' Unicode names.
_SHAPED = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "DEVANAGARI": "Deva",
    "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya", "TAMIL": "Taml",
    "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai",
    "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr", "HANGUL": "Hang",
}  # fmt: skip
_NO_FONT_HAS = "\U0010ffff"
_PROBE_SIZE = 24


class _Style(NamedTuple):
    path: str
    script: str = ""
    leftward: bool = False


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> Font:
    return Font(_own(face), max(size, 4))


@lru_cache(maxsize=2048)
def width(line: str, face: Face, size: int) -> int:
    if _is_ours(line, face):
        return font(face, size).size(line)[0]
    return sum(_width(run, style, size) for run, style in _runs(line, face))


def render(line: str, face: Face, size: int, colour: str) -> Surface:
    """Always as high as our own typeface, and on its baseline unless dots or tails would be lost."""
    own = font(face, size)
    if line and _is_ours(line, face):
        return own.render(line, True, colour)
    image, x = Surface((max(1, width(line, face, size)), own.get_height()), pygame.SRCALPHA), 0
    for run, style in _runs(line, face):
        type_, scale = _open(style, size)
        if (breadth := _width(run, style, size)) and (part := _rendered(type_, run, colour)):
            if scale != 1:
                part = pygame.transform.smoothscale(part, (breadth, max(1, round(part.height * scale))))
            y, ink = own.get_ascent() - round(type_.get_ascent() * scale), part.get_bounding_rect()
            image.blit(part, (x, max(-ink.top, min(y, image.height - ink.bottom))))
        x += breadth
    return image


def undrawable(text: str) -> list[str]:
    """The letters that no font on this computer has. They show as boxes."""
    return [letter for letter in letters(text) if _path_for(letter, "regular") is None]


@cache
def _own(face: Face) -> str:
    return str(ASSETS / "fonts" / FONT_FILES[face])


def _is_ours(line: str, face: Face) -> bool:
    return line.isascii() or all(_has(_own(face), each) for each in line if not each.isascii())


@lru_cache(maxsize=1024)
def _runs(line: str, face: Face) -> tuple[tuple[str, _Style], ...]:
    """The stretches that share a font and a direction. A space between two of a kind joins them."""
    runs: list[tuple[str, _Style]] = []
    for letter in letters(line):
        style = _style_for(letter, face)
        if runs and runs[-1][1] == style:
            letter = runs.pop()[0] + letter
        elif style.leftward and len(runs) > 1 and runs[-1][0].isspace() and runs[-2][1] == style:
            letter = runs.pop(-2)[0] + runs.pop()[0] + letter
        runs.append((letter, style))
    return tuple(runs)


@lru_cache(maxsize=4096)
def _style_for(letter: str, face: Face) -> _Style:
    path = _path_for(letter, face)
    if path is None or path == _own(face):
        return _Style(_own(face))
    return _Style(path, _SHAPED.get(_script(letter), ""), unicodedata.bidirectional(letter[0]) in ("R", "AL"))


def _script(letter: str) -> str:
    return unicodedata.name(letter[0], "").partition(" ")[0]


def _path_for(letter: str, face: Face) -> str | None:
    """The first font that has all of a letter. The system's are not looked for until ours fall short."""
    needed = [part for part in letter if not (part.isascii() or is_invisible(part))]
    pictured = "\ufe0f" in letter or letter >= "\U0001f000"
    for path in () if "\u20e3" in letter else (_own(face), _own("bold")):
        if all(_has(path, part) for part in needed):
            return path
    families = (*_EMOJI * pictured, f"notosans{_script(letter).lower()}", *_FAMILIES, *_EMOJI)
    paths = filter(None, (system_font(family, face != "regular") for family in families))
    return next((path for path in paths if all(_has(path, part) for part in needed)), None)


@cache
def system_font(family: str, bold: bool) -> str | None:
    with warnings.catch_warnings(action="ignore"):  # pygame warns of each family that is not there
        path = pygame.font.match_font(family, bold) if family in _installed() else None
    try:
        return path if path and _probe(path) else None
    except (OSError, pygame.error) as error:  # it is listed, but gone or damaged
        log_error(f"The font {family} cannot be read", error)
        return None


@cache
def _installed() -> frozenset[str]:
    return frozenset(pygame.font.get_fonts())


@cache
def _probe(path: str) -> tuple[Font, bytes | None]:
    """A font, and what it draws for a letter that it lacks. pygame cannot be asked which letters it has."""
    type_ = Font(path, _PROBE_SIZE)
    return type_, _ink(type_, _NO_FONT_HAS)


@lru_cache(maxsize=8192)
def _has(path: str, character: str) -> bool:
    type_, lacking = _probe(path)
    return _ink(type_, character) not in (lacking, None)


def _ink(type_: Font, character: str) -> bytes | None:
    image = _rendered(type_, character, "white")
    return pygame.image.tobytes(image, "RGBA") if image else None


def _rendered(type_: Font, run: str, colour: str) -> Surface | None:
    try:
        return type_.render(run, True, colour)
    except pygame.error:  # it has no width, or the font cannot draw it
        return None


def _width(run: str, style: _Style, size: int) -> int:
    type_, scale = _open(style, size)
    try:
        return round(type_.size(run)[0] * scale)
    except pygame.error:
        return 0


@lru_cache(maxsize=48)
def _open(style: _Style, size: int) -> tuple[Font, float]:
    """A font, and how much to scale what it draws: colour emoji come in fixed sizes."""
    type_ = Font(style.path, max(size, 4))
    if style.script:
        type_.set_script(style.script)
    if style.leftward:
        type_.set_direction(pygame.DIRECTION_RTL)
    fixed = Font(style.path, size + 40).get_height() == _probe(style.path)[0].get_height()
    return type_, 1.15 * size / type_.get_height() if fixed else 1
