"""The presets and the player's own rule sets: use, change, import, export or delete one."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.core.rules import Rules
from game.formats.rulefile import presets, rules_to_toml
from game.language import _
from game.storage import import_export
from game.storage.rulebook import SUFFIX, Rulebook, Saved, title_of
from game.words.rules_text import glance
from game.words.switches import COMMON, differences, stated
from scenes import routes
from scenes.file_dialog import Chooser, Exporter
from scenes.houserules.editor import Editor
from scenes.houserules.finder import Finder
from scenes.kit.canvas import Canvas, rows, spread
from scenes.kit.controls import Control, button_width
from scenes.kit.file_notices import ask_to_delete, refusals
from scenes.kit.page import Page
from scenes.kit.row_list import GAP, RowList
from scenes.kit.theme import BODY, BRASS_DARK, HEADING, INK, SMALL
from scenes.stage import Stage


class HouseRulesScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, show: Saved | None = None) -> None:
        super().__init__(stage)
        self.rows = RowList(self, 7, self._choose)
        self._read(show)

    @property
    def title(self) -> str:
        return _("House rules")

    @property
    def spoken(self) -> str:
        return "\n".join((self.title, title_of(self.rules), glance(self.rules)))

    @property
    def rules(self) -> Rules:
        return self.sets[self.rows.at][0]

    @property
    def paper(self) -> FRect:
        return FRect(self.body.x + 624, self.body.y, self.body.width - 624, self.body.height - 80 - GAP)

    def _read(self, show: Saved | None = None) -> None:
        """List the player's sets, then the presets. Rules in use that are neither come first."""
        self.book = Rulebook(self.stage.home)
        self.sets: list[tuple[Rules, Saved | None]] = [(saved.rules, saved) for saved in self.book.sets]
        self.sets += [(rules, None) for rules in presets().values()]
        if not any(self._in_use(rules) for rules, __ in self.sets):
            self.sets.insert(0, (self.stage.settings.rules, None))
        shown = [
            index for index, (__, saved) in enumerate(self.sets) if show and saved and saved.key == show.key
        ]
        self.rows.at = [
            *shown,
            *(index for index, (rules, __) in enumerate(self.sets) if self._in_use(rules)),
        ][0]

    def _show(self, saved: Saved | None = None) -> None:
        self._read(saved)
        self.focus_name = None
        self.rebuild()

    def _in_use(self, rules: Rules) -> bool:
        in_use = self.stage.settings.rules
        return rules == in_use and title_of(rules) == title_of(in_use)

    def build_page(self) -> None:
        canvas, column = self.stage.canvas, self.body.move_to(width=600)
        self.rows.build(column, len(self.sets), self._describe)
        rules, saved = self.sets[self.rows.at]
        self._heading, self._points = (
            _("How it differs from Kentucky Discard"),
            list(differences(rules, Rules())),
        )
        if not self._points:
            self._heading, self._points = _("The classic game"), [stated(rules, key) for key in COMMON]
        below = FRect(self.paper.x, self.body.bottom - 80, self.paper.width, 80)
        (bring, export, delete), (read, paper, change, use) = (
            spread(row, [button_width(canvas, label) for label in labels], GAP)
            for row, labels in (
                (below, (_("Import a file"), _("Export"), _("Delete"))),
                (self.footer, (_("Read in full"), _("Print"), _("Change them"), _("Use these rules"))),
            )
        )
        label = _("In use") if self._in_use(rules) else _("Use these rules")
        self.button(bring, _("Import a file"), self._pick_file, name="import")
        self.button(export, _("Export"), self._export, name="export")
        self.button(
            delete, _("Delete"), self._delete, name="delete", enabled=bool(saved), key=pygame.K_DELETE
        )
        self.button(read, _("Read in full"), lambda: routes.how_to_play(self.stage, rules=rules), name="read")
        self.button(paper, _("Print"), lambda: routes.print_rules(self.stage, rules), name="print")
        self.button(change, _("Change them"), self._edit, name="edit")
        self.button(use, label, self._use, name="use", style="primary", enabled=not self._in_use(rules))
        find = self.header.inflate(0, -30).move_to(width=button_width(canvas, _("Find my rules")) + 40)
        self.button(
            find.move_to(right=self.header.right),
            _("Find my rules"),
            self._find,
            name="find",
            style="primary",
        )

    def first_focus(self, usable: list[Control]) -> Hashable:
        return ("row", self.rows.at)

    def _describe(self, index: int) -> dict[str, str]:
        rules, saved = self.sets[index]
        hint = _("In use") if self._in_use(rules) else _("Yours") if saved else ""
        return {"label": title_of(rules), "hint": hint}

    def handle(self, event: pygame.Event) -> bool:
        return self.rows.handle(event)

    def _choose(self, _index: int) -> None:
        self.focus_name = "edit" if self._in_use(self.rules) else "use"
        self.rebuild()

    def _use(self) -> None:
        self.stage.choose_rules(self.rules)
        self.focus_name = "back"
        self.rebuild()
        self.stage.say(_("In use for your next game"))

    def _find(self) -> None:
        self.stage.push(Finder(self.stage, self._show))

    def _edit(self) -> None:
        self.stage.push(Editor(self.stage, *self.sets[self.rows.at], self._show))

    def _export(self) -> None:
        write = partial(import_export.write, text=rules_to_toml(self.rules))
        self.stage.push(Exporter(self.stage, _("Export these rules"), title_of(self.rules), SUFFIX, write))

    def _pick_file(self) -> None:
        self.stage.push(
            Chooser(self.stage, _("Import rules"), SUFFIX, lambda path: import_rules(self.stage, path))
        )

    def _delete(self) -> None:
        saved = self.sets[self.rows.at][1]
        assert saved

        def delete() -> None:
            self.book.delete(saved)
            self._show()

        message = _("“{name}” will be deleted for good. Games played by these rules are kept.")
        ask_to_delete(self.stage, _("Delete these rules?"), message.format(name=saved.rules.name), delete)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.paper(self.paper)
        inner, pencil = self.paper.inflate(-72, -44), canvas.theme.pencil
        line = inner.move_to(height=canvas.line(HEADING + 4))
        canvas.text(title_of(self.rules), line, HEADING + 4, INK, "display", elide=True)
        below = inner.move(0, line.height + 4)
        top = canvas.text(glance(self.rules), below, BODY - 2, INK, wrap=True, valign="top").bottom + 12
        canvas.rule(FRect(inner.x, top, inner.width, 3), BRASS_DARK)
        room = FRect(inner.x, top + 14, inner.width, inner.bottom - top - 14)
        lines = rows(room, int(room.height // max(52, canvas.line(SMALL + 1))))
        canvas.text(self._heading, lines.pop(0), SMALL, pencil, "bold")
        self._draw_points(canvas, lines)

    def _draw_points(self, canvas: Canvas, lines: list[FRect]) -> None:
        """Each value stands beside its label, or under it where there is no room."""
        size, pencil = SMALL + 1, canvas.theme.pencil
        column = max(392, *(canvas.width(label, size) + 16 for label, __ in self._points))
        for index, (label, value) in enumerate(self._points):
            left = len(self._points) - index
            stacked = canvas.width(value, size, "bold") > lines[0].width - column
            if len(lines) < 1 + stacked + (left > 1):
                canvas.text(_("And {count} more.").format(count=left), lines[0], SMALL, pencil)
                return
            line = lines.pop(0)
            canvas.text(label, line, size, pencil)
            line, indent = (lines.pop(0), 40) if stacked else (line, column)
            box = FRect(line.x + indent, line.y, line.width - indent, line.height)
            canvas.text(value, box, size, INK, "bold", elide=True)


def change_rule(stage: Stage, switch: str) -> None:
    rules = stage.settings.rules
    saved = Rulebook(stage.home).named(rules.name)
    stage.push(
        editor := Editor(stage, rules, saved if saved and saved.rules == rules else None, lambda saved: None)
    )
    editor.focus_name = switch


def import_rules(stage: Stage, path: Path) -> None:
    """Add a file to the player's sets and show it, from any scene: it may have been dropped on the window."""
    with refusals(stage, _("These rules cannot be imported")):
        saved = Rulebook(stage.home).import_file(path)
        if isinstance(stage.scene, HouseRulesScene):
            stage.swap(lambda: routes.house_rules(stage, saved))
        else:
            routes.house_rules(stage, show=saved)
