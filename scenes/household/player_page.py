"""One player's name and face."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.errors import BadInput
from game.language import _
from game.letters import shown_name
from game.storage.players import Player
from game.storage.settings import LONGEST_NAME
from scenes.art.portraits import PLAYER_FACES, player_face
from scenes.household.tiles import GAP, FaceTile
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.controls import Control
from scenes.kit.entry import Entry
from scenes.kit.file_notices import refusals
from scenes.kit.page import Page
from scenes.kit.theme import LARGE
from scenes.stage import Stage


class PlayerScene(Page):
    """`save` is given the player as changed, and closes the page or raises `BadInput`."""

    stage: Stage

    def __init__(
        self,
        stage: Stage,
        title: str,
        player: Player,
        save: Callable[[Player], object],
        remove: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(stage)
        self._title, self._save, self._remove = title, save, remove
        self.player = replace(player, face=player_face(player.face))

    @property
    def title(self) -> str:
        return self._title

    @property
    def _name_row(self) -> FRect:
        return self.body.move_to(height=92)

    def build_page(self) -> None:
        row, indent = self._name_row, self.stage.canvas.width(_("Name"), LARGE, "bold") + 30
        box = FRect(row.x + indent, row.y, row.width - indent, row.height)
        name, rename = self.player.name, lambda name: self._set(name=name)
        self.add(Entry(box, _("Name"), self._named, "name", value=name, changed=rename, longest=LONGEST_NAME))
        room = FRect(row.x, row.bottom + 36, row.width, self.body.bottom - row.bottom - 36)
        cells = (cell for strip in rows(room, 2, GAP) for cell in columns(strip, len(PLAYER_FACES) // 2, GAP))
        for (face, animal), cell in zip(PLAYER_FACES.items(), cells, strict=True):
            chosen = face == self.player.face
            told = _("{label}, chosen").format(label=_(animal)) if chosen else _(animal)
            choose = partial(self._choose, face)
            self.add(
                FaceTile(cell, "", choose, face, style="chosen" if chosen else "plain", told=told, face=face)
            )
        remove, save = columns(self.footer, 2, 24)
        if self._remove:
            self.button(remove, _("Remove this player"), self._remove, name="remove")
        self.button(save, _("Save"), self._finish, name="save", style="primary")

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "name"

    def _set(self, **changes: str) -> None:
        self.player = replace(self.player, **changes)

    def _named(self) -> None:
        self.focus_name = self.player.face

    def _choose(self, face: str) -> None:
        self._set(face=face)
        self.focus_name = "save"
        self.rebuild()

    def _finish(self) -> None:
        self.focus_name = "name"
        with refusals(self.stage, _("Nothing was saved")):
            if not shown_name(self.player.name, LONGEST_NAME):
                raise BadInput(_("Type a name first."))
            self._save(self.player)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text(_("Name"), self._name_row, LARGE, face="bold")
