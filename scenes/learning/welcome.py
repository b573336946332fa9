"""What the menu says about lessons. The lessons themselves are loaded only when one is opened."""

from functools import partial

from game.coach import lessons, progress
from game.home.folder import Home
from game.language import _, ngettext
from scenes import routes
from scenes.kit.dialog import Dialog
from scenes.kit.stage import Stage


def offer_first_lesson(stage: Stage) -> None:
    """Once only. "Not now" has the focus, so that Enter alone still leads to a game."""
    if progress.load(stage.home).offered:
        return
    progress.mark_offered(stage.home)
    message = _(
        "The coach can teach you at the table, in short lessons of a minute or two. "
        "You can find them at any time under Practice."
    )
    answers = [(_("Not now"), None), (_("Teach me"), partial(routes.lessons, stage, start=True))]
    stage.push(Dialog(stage, _("New to this game?"), message, answers))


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
