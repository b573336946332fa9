"""Choosing a file to import, or a folder and a name to export to. SDL has no file dialog."""

import os
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect, Surface

from game.errors import BadInput
from game.formats.reading import printable
from game.language import _
from game.storage import import_export
from game.storage.import_export import FolderEntry
from scenes.art import svg
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Control, button_width
from scenes.kit.dialog import Dialog
from scenes.kit.entry import Entry
from scenes.kit.page import Page
from scenes.kit.row_list import GAP, RowList
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, IVORY, SMALL
from scenes.kit.working import WorkingScene
from scenes.stage import Stage

_MOST_PLACES = 8


class Chooser(Page):
    """Walks through folders, and shows the files of one kind."""

    def __init__(self, stage: Stage, title: str, suffix: str, chosen: Callable[[Path], object]) -> None:
        super().__init__(stage)
        self._title, self.suffix, self.chosen = title, suffix, chosen
        self.places = import_export.places()[:_MOST_PLACES]
        self.rows = RowList(self, 7, self._choose, marked=False)
        self._read(self.places[0][1] if self.places else stage.home.folder)

    @property
    def title(self) -> str:
        return self._title

    @property
    def spoken(self) -> str:
        return "\n".join((self.title, printable(self.folder.name), self.remark))

    @property
    def listing(self) -> FRect:
        left = self.stage.canvas.grown(300) + 24
        return FRect(self.body.x + left, self.body.y + 70, self.body.width - left, self.body.height - 70)

    def _read(self, folder: Path) -> None:
        self.folder, self.rows.at = folder, 0
        try:
            self.items = import_export.contents(folder, self.suffix)
            empty = _("There are no folders or {kind} files here.").format(kind=self.suffix)
            self.remark = "" if self.items else empty
        except BadInput as error:
            self.items, self.remark = list[FolderEntry](), str(error)

    def go(self, folder: Path) -> None:
        left = FolderEntry(self.folder, True)
        self._read(folder)
        self.rows.at = self.items.index(left) if left in self.items else 0
        self.focus_name = ("row", self.rows.at) if self.items else None
        self.rebuild()
        self.stage.say(self.spoken)

    def build_page(self) -> None:
        self.rows.build(self.listing, len(self.items), self._describe)
        boxes = (
            FRect(self.body.x, self.body.y + row * (70 + GAP), self.stage.canvas.grown(300), 70)
            for row in range(_MOST_PLACES + 1)
        )
        parent = self.folder.parent
        self.button(
            next(boxes), _("Up a folder"), partial(self.go, parent), name="up", enabled=parent != self.folder
        )
        for (name, path), box in zip(self.places, boxes, strict=False):
            style = "chosen" if path == self.folder else "plain"
            self.button(box, name, partial(self.go, path), name=("place", name), style=style, typed=True)

    def _describe(self, index: int) -> dict[str, Any]:
        path, is_folder = self.items[index]
        if is_folder:
            return {"label": printable(path.name), "icon": _folder, "hint": _("Folder")}
        return {"label": printable(path.name), "icon": _sheet}

    def _choose(self, index: int) -> None:
        path, is_folder = self.items[index]
        (self.go if is_folder else self.take_file)(path)

    def take_file(self, path: Path) -> None:
        self.stage.close()
        self.chosen(path)

    def handle(self, event: pygame.Event) -> bool:
        if isinstance(self.focused, Entry) and event.type != pygame.MOUSEWHEEL:
            return False
        if event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self.go(self.folder.parent)
            return True
        if event.type == pygame.TEXTINPUT and event.text.strip():
            self._jump_to(event.text.casefold())
            return True
        return self.rows.handle(event)

    def _jump_to(self, letter: str) -> None:
        found = [
            index for index, item in enumerate(self.items) if item.path.name.casefold().startswith(letter)
        ]
        if found:
            self.rows.go_to(next((index for index in found if index > self.rows.at), found[0]), focus=True)

    def draw_page(self, canvas: Canvas) -> None:
        listing, where = self.listing, printable(self.folder)
        while len(where) > 2 and canvas.width(where, SMALL + 3, "bold") > listing.width - 16:
            where = "…" + where[2:][-120:]
        canvas.text(
            where, FRect(listing.x + 8, self.body.y, listing.width - 16, 60), SMALL + 3, BRASS, "bold"
        )
        if self.remark:
            canvas.panel(listing)
            canvas.text(self.remark, listing.inflate(-200, -200), BODY, IVORY, align="centre", wrap=True)


class Exporter(Chooser):
    """Has `write` make a file where the player says, and asks before it replaces a file."""

    def __init__(
        self,
        stage: Stage,
        title: str,
        name: str,
        suffix: str,
        write: Callable[[Path], object],
        written: Callable[[], object] = lambda: None,
    ) -> None:
        """`write` runs on a thread, and then `written` in the window."""
        super().__init__(stage, title, suffix, self._write)
        self.name, self.write, self._written = import_export.file_stem(name), write, written

    def build_page(self) -> None:
        super().build_page()
        label = self.stage.canvas.width(_("File name")) + 20
        width = max(340, button_width(self.stage.canvas, _("Save here")))
        field = self.footer.move_to(x=self.footer.x + label, width=self.footer.width - label - width - 24)
        self.add(Entry(field, _("File name"), self._save, "name", value=self.name, changed=self._rename))
        box = FRect(self.footer.right - width, self.footer.y, width, self.footer.height)
        self.button(box, _("Save here"), self._save, name="save", style="primary")

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "save"

    def _rename(self, name: str) -> None:
        self.name = name

    def _save(self) -> None:
        name = self.name.strip()
        stem = name[: -len(self.suffix)] if name.lower().endswith(self.suffix) else name
        self.take_file(self.folder / (import_export.file_stem(stem) + self.suffix))

    def take_file(self, path: Path) -> None:
        if not os.path.lexists(path):
            self._write(path)
            return
        message = _("There is already a file called {name} in this folder.").format(name=path.name)
        answers = [(_("Keep"), None), (_("Replace"), partial(self._write, path))]
        self.stage.push(Dialog(self.stage, _("Replace the file?"), message, answers))

    def _write(self, path: Path) -> None:
        def done() -> None:
            self._written()
            self.stage.close()
            self.stage.push(Dialog(self.stage, _("Saved"), _("The file is {path}").format(path=path)))

        self.stage.push(WorkingScene(self.stage, _("Nothing was saved"), lambda __: self.write(path), done))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        canvas.text(_("File name"), self.footer)


def _folder(size: int) -> Surface:
    markup = (
        f'<path d="M2 7q0-2 2-2h5l2 2h9q2 0 2 2v9H2z" fill="{BRASS_DARK}"/>'
        f'<rect x="2" y="9" width="20" height="11" rx="2" fill="{BRASS}"/>'
    )
    return svg.draw(markup, (size, size), (24, 24))


def _sheet(size: int) -> Surface:
    markup = (
        f'<path d="M5 3h9l5 5v13H5z" fill="{IVORY}"/>'
        f'<path d="M8 11h8M8 14h8M8 17h5" stroke="{BRASS_DARK}" stroke-width="1.3"/>'
    )
    return svg.draw(markup, (size, size), (24, 24))
