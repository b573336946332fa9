"""The offer of a first lesson, at the first launch."""

from functools import partial

from game.coach import progress
from game.language import _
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
