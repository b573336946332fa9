"""The language of everything that a player reads. It can change while the game runs."""

import gettext
import os
import re
from collections.abc import Iterable

from assets import ASSETS

DOMAIN = "rook"
FOLDER = ASSETS / "locale"

_catalogue = gettext.NullTranslations()
_language = "en"
_widow_word = "widow"
# A placeholder's name is matched too, so that it is passed over.
_WIDOW = re.compile(r"\{[^{}]*\}|\b[Ww]idow\b")


def languages() -> list[str]:
    """English, and the code of each language that has a compiled catalogue."""
    return ["en", *sorted(path.parents[1].name for path in FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))]


def own_name(code: str) -> str:
    """What a language calls itself."""
    return _load(code).pgettext("the name of this language, in this language", "English")


def system_language(desktop: Iterable[str]) -> str:
    """The first language that we have of those that the environment prefers, and then the desktop."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    known = {code: code for code in languages()} | {"c": "en", "posix": "en"}
    preferred = (*os.environ.get("LANGUAGE", "").split(":"), locale, *desktop)
    codes = (re.split("[-_.@]", name.lower())[0] for name in preferred)
    return next((known[code] for code in codes if code in known), "en")


def _load(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, [code], fallback=True)


def set_language(code: str) -> None:
    global _catalogue, _language
    _catalogue = _load(code)
    _language = code


def language() -> str:
    return _language


def set_widow_word(word: str) -> None:
    """What English calls the widow from now on. Names and other values are filled in later, untouched."""
    global _widow_word
    _widow_word = word


def _worded(text: str) -> str:
    if _widow_word == "widow" or _language != "en":
        return text
    words = {"widow": _widow_word, "Widow": _widow_word.capitalize()}
    return _WIDOW.sub(lambda found: words.get(found[0], found[0]), text)


def _(message: str) -> str:
    return _worded(_catalogue.gettext(message))


def ngettext(one: str, many: str, count: int) -> str:
    return _worded(_catalogue.ngettext(one, many, count))


def pgettext(context: str, message: str) -> str:
    return _worded(_catalogue.pgettext(context, message))


def N_(message: str) -> str:
    """Mark a message for the catalogue; `_` translates it when it is shown."""
    return message
