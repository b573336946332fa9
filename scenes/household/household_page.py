"""Players and backup: add, change or remove somebody, and move the whole house in one file."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.formats.reading import printable
from game.language import _
from game.letters import shown_name
from game.storage import household
from game.storage.backup import SUFFIX, Backup
from game.storage.merge import OnProgress
from game.storage.players import Player
from scenes import routes
from scenes.art.portraits import PLAYER_FACES, player_face
from scenes.file_dialog import Chooser, Exporter
from scenes.household.player_page import PlayerScene
from scenes.household.tiles import PlayerChoice, add_people
from scenes.kit.controls import button_width
from scenes.kit.dialog import Dialog
from scenes.kit.page import Page
from scenes.kit.working import WorkingScene
from scenes.stage import Stage

_SHOWN = 24  # letters of a name, in a sentence


class HouseholdScene(Page):
    stage: Stage

    @property
    def title(self) -> str:
        return _("Players and backup")

    def build_page(self) -> None:
        home, labels = self.stage.home, (_("Back up"), _("Restore"))
        back_up, restore = self.toolbar([button_width(self.stage.canvas, label) for label in labels])
        people = [
            PlayerChoice(it.id, it.called, player_face(it.face), partial(self._edit, it), _("Change"))
            for it in home.players
        ]
        people.append(PlayerChoice("add", _("Add a player"), "", self._add))
        people += [
            PlayerChoice(
                it.id, it.called, player_face(it.face), partial(self._bring_back, it), _("Undo removal"), True
            )
            for it in household.removed_players(home)
        ]
        add_people(self, self.body, people)
        self.button(back_up, labels[0], self._back_up, name="back up")
        self.button(restore, labels[1], self._pick_backup, name="restore")

    # Players.

    def _edit(self, player: Player) -> None:
        remove = partial(self._ask_to_remove, player) if len(self.stage.home.players) > 1 else None
        self.stage.push(PlayerScene(self.stage, _("Name and face"), player, self._update, remove))

    def _update(self, player: Player) -> None:
        stage = self.stage
        stage.home.update_player(player)
        stage.change(names=(stage.home.player.name, *stage.settings.names[1:]))
        stage.close()

    def _add(self) -> None:
        """Somebody who has played alone until now needs a name too."""
        stage, home = self.stage, self.stage.home

        def named(player: Player) -> None:
            self._update(player)
            self._add()

        if not home.player.name:
            stage.push(PlayerScene(stage, _("First, who has played so far?"), home.player, named))
            return
        taken = [player_face(player.face) for player in home.players]
        newcomer = replace(home.player, name="", face=min(PLAYER_FACES, key=taken.count))
        stage.push(PlayerScene(stage, _("Add a player"), newcomer, self._welcome))

    def _welcome(self, newcomer: Player) -> None:
        """They start with the language, the speech and the rules of whoever added them."""
        stage, home, settings = self.stage, self.stage.home, self.stage.settings
        with home.together():
            host, player = home.player, home.add_player(newcomer.name, newcomer.face)
            home.choose(player)
            flags = dict(home.flags)
            home.save_settings(language=settings.language, speech=settings.speech, rules=settings.rules)
            home.flags = flags
            home.choose(host)
        stage.close_all()
        routes.who_is_playing(stage, player)

    def _ask_to_remove(self, player: Player) -> None:
        stage = self.stage
        message = _("Their games, lessons and settings go with them. For a week, you can undo this here.")
        remove = partial(
            self._change, _("Nobody was removed"), lambda __: household.remove_player(stage.home, player)
        )
        title = _("Remove {name}?").format(name=shown_name(player.called, _SHOWN))
        stage.push(Dialog(stage, title, message, [(_("Keep"), None), (_("Remove"), remove)]))

    def _bring_back(self, player: Player) -> None:
        self._change(_("Nothing was restored"), partial(household.bring_back, self.stage.home, player))

    def _change(self, failed: str, work: Callable[[OnProgress], object]) -> None:
        self.stage.push(WorkingScene(self.stage, failed, work, partial(_reopen, self.stage)))

    # Backups.

    def _back_up(self) -> None:
        write = partial(household.back_up, self.stage.home)
        self.stage.push(
            Exporter(self.stage, _("Back up every player"), f"rook-{date.today()}", SUFFIX, write)
        )

    def _pick_backup(self) -> None:
        self.stage.push(
            Chooser(self.stage, _("Restore a backup"), SUFFIX, partial(ask_to_restore, self.stage))
        )


def ask_to_restore(stage: Stage, path: Path) -> None:
    """From any scene: the file may have been dropped on the window."""

    def work(progress: OnProgress) -> None:
        household.restore(stage.home, Backup(path), progress)

    def done() -> None:
        _reopen(stage)
        stage.push(Dialog(stage, _("Restored"), _("Everything in the backup is now on this computer.")))

    def restore() -> None:
        stage.close_all()
        routes.household(stage)
        stage.push(WorkingScene(stage, _("Nothing was restored"), work, done, _("Restoring…")))

    message = _("The players and games in {name} will be added to those here. Nothing newer is replaced.")
    answers = [(_("Restore"), restore), (_("Not now"), None)]
    stage.push(Dialog(stage, _("Restore this backup?"), message.format(name=printable(path.name)), answers))


def _reopen(stage: Stage) -> None:
    """The present player may have gone, or have other settings now."""
    stage.switch_player(stage.home.player)
    routes.household(stage)
