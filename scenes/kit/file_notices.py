"""Telling the player what happened to a file."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import FRect

from game.errors import BadInput
from game.formats.reading import printable
from game.home.import_export import Skipped
from game.language import _, ngettext
from game.letters import shown_name
from scenes.kit.dialog import Dialog
from scenes.kit.page import Page
from scenes.kit.row_list import RowList
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import SMALL


@contextmanager
def refusals(stage: Stage, title: str) -> Iterator[None]:
    """Show a refusal in a dialog with this title."""
    try:
        yield
    except BadInput as error:
        stage.push(Dialog(stage, title, str(error)))


def ask_to_delete(stage: Stage, title: str, message: str, delete: Callable[[], object]) -> None:
    def go_ahead() -> None:
        with refusals(stage, _("Nothing was deleted")):
            delete()

    stage.push(Dialog(stage, title, message, [(_("Keep"), None), (_("Delete"), go_ahead)]))


def add_skipped(scene: Scene, box: FRect, skipped: Sequence[Skipped]) -> None:
    """A button that names the files that were skipped, if any were, and opens the reasons."""
    if not skipped:
        return
    label, more = _("Skipped a damaged file: {name}"), len(skipped) - 1
    if more:
        label = ngettext(
            "Skipped {name} and {count} more damaged file",
            "Skipped {name} and {count} more damaged files",
            more,
        )
    if any(file.newer for file in skipped):
        label = _("Skipped {name} and {count} more") if more else _("From a newer release: {name}")
    label = label.format(name=shown_name(skipped[0].path.name, 28), count=more)
    stage = scene.stage
    scene.button(
        box, label, lambda: stage.push(SkippedFiles(stage, skipped)), name="skipped", size=SMALL, typed=True
    )


class SkippedFiles(Page):
    def __init__(self, stage: Stage, skipped: Sequence[Skipped]) -> None:
        super().__init__(stage)
        self.skipped = skipped
        self.rows = RowList(self, 5, self._explain, marked=False)

    @property
    def title(self) -> str:
        return _("Files that were skipped")

    def build_page(self) -> None:
        self.rows.build(self.body, len(self.skipped), self._describe)

    def _describe(self, index: int) -> dict[str, str]:
        path, cause, __ = self.skipped[index]
        return {"label": printable(path.name), "detail": cause}

    def _explain(self, index: int) -> None:
        path, cause, __ = self.skipped[index]
        message = _("{cause}\nThe file has been left as it is: {path}").format(cause=cause, path=path)
        self.stage.push(Dialog(self.stage, _("This file cannot be used"), message))

    def handle(self, event: pygame.Event) -> bool:
        return self.rows.handle(event)
