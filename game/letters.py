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
    import regex  # the menu seldom needs it

    return regex.findall(r"\X", text)


def shown_name(name: str, longest: int) -> str:
    """A name as it is shown, of at most so many letters. It is empty if there is nothing in it to see."""
    name = " ".join(plain(name).split())
    if all(is_invisible(each) or unicodedata.category(each)[0] in "MZ" for each in name):
        return ""
    if len(name) <= longest or len(parts := letters(name)) <= longest:
        return name
    return "".join(parts[: longest - 1]).rstrip() + "…"
