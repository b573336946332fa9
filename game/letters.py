"""Text that a player typed, as the letters that they see."""

import unicodedata

JOINERS = "\u200c\u200d"  # unprintable, but part of Persian words and of emoji
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"  # letters and marks by category, but with no ink


def is_invisible(character: str) -> bool:
    selects_a_variant = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return selects_a_variant or character in _BLANKS or not character.isprintable()


def plain(text: str) -> str:
    """On one line, with a space for each control character and without what only steers a display."""
    kept = (
        each if each.isprintable() or each in JOINERS else "" if unicodedata.category(each) == "Cf" else " "
        for each in text
    )
    return text if text.isprintable() else "".join(kept)


def letters(text: str) -> list[str]:
    """Each character with the accents, skin tones and joined emoji that follow it. A flag is one letter."""
    found: list[str] = []
    for character in text:
        if found and _belongs_to(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _belongs_to(letter: str, character: str) -> bool:
    if character.isascii():
        return False
    if "\U0001f1e6" <= character <= "\U0001f1ff":
        return len(letter) == 1 and "\U0001f1e6" <= letter <= "\U0001f1ff"
    return (
        unicodedata.category(character)[0] == "M"
        or character in JOINERS
        or "\U0001f3fb" <= character <= "\U0001f3ff"
        or letter[-1] == "\u200d"
    )


def shown_name(name: str, longest: int) -> str:
    """A name as it is shown, of at most so many letters. It is empty if there is nothing in it to see."""
    name = " ".join(plain(name).split())
    if all(is_invisible(each) or unicodedata.category(each)[0] in "MZ" for each in name):
        return ""
    parts = letters(name)
    return name if len(parts) <= longest else "".join(parts[: longest - 1]).rstrip() + "…"
