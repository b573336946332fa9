"""The player's progress in a few words, for a button. No lesson or puzzle is loaded for it."""

from game.course import lessons, progress
from game.language import _, ngettext
from game.storage.home import Home


def lesson_hint(home: Home) -> str:
    """Which lesson comes next."""
    keys, done = lessons.keys(), progress.load(home).lessons
    number = next((number for number, key in enumerate(keys, 1) if key not in done), None)
    if number is None:
        return _("all lessons done")
    return _("lesson {number} of {count}").format(number=number, count=len(keys))


def puzzle_hint(home: Home) -> str:
    count = len(progress.load(home).solved)
    return ngettext("{n} solved", "{n} solved", count).format(n=count) if count else ""
