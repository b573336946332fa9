"""Quitting while the disk still refuses something: what would be lost, and another place for it."""

from datetime import date
from functools import partial

from game.language import _, ngettext
from game.storage.games import StoredGame
from scenes.file_dialog import Exporter
from scenes.kit.dialog import Dialog
from scenes.stage import Stage


class UnsavedDialog(Dialog):
    stage: Stage

    def __init__(self, stage: Stage) -> None:
        unsaved = stage.home.unsaved
        games = sum(isinstance(change, StoredGame) for change in unsaved)
        lost = [_("The disk is not taking your changes ({cause}).").format(cause=stage.home.failure)]
        if games:
            words = ngettext(
                "If you quit now, your latest moves in {count} game will be lost.",
                "If you quit now, your latest moves in {count} games will be lost.",
                games,
            )
            lost.append(words.format(count=games))
        if games < len(unsaved):
            lost.append(_("Your latest progress and settings are not saved."))
        lost.append(_("You can save a backup somewhere else, such as a USB drive, and restore it later."))
        answers = [(_("Stay"), None), (_("Save a backup"), self._back_up), (_("Quit anyway"), self._quit)]
        super().__init__(stage, _("Not everything is saved"), " ".join(lost), answers)

    def _back_up(self) -> None:
        from game.storage import backup, household

        stage, name = self.stage, f"rook-{date.today()}"
        stage.push(
            Exporter(stage, _("Save a backup"), name, backup.SUFFIX, partial(household.back_up, stage.home))
        )

    def _quit(self) -> None:
        self.stage.running = False
