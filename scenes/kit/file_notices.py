"""Telling the player what happened to a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.errors import BadInput
from game.language import _
from scenes.kit.base_stage import BaseStage
from scenes.kit.dialog import Dialog


@contextmanager
def refusals(stage: BaseStage, title: str) -> Iterator[None]:
    """Show a refusal in a dialog with this title."""
    try:
        yield
    except BadInput as error:
        stage.push(Dialog(stage, title, str(error)))


def ask_to_delete(stage: BaseStage, title: str, message: str, delete: Callable[[], object]) -> None:
    def go_ahead() -> None:
        with refusals(stage, _("Nothing was deleted")):
            delete()

    stage.push(Dialog(stage, title, message, [(_("Keep"), None), (_("Delete"), go_ahead)]))
