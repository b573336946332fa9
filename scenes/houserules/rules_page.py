"""The presets and the player's own rule sets: use, change, import, export or delete one."""

from collections.abc import Hashable
from pathlib import Path

import pygame
from pygame import FRect

from game.core.rules import Rules
from game.formats.rulefile import presets, rules_to_toml
from game.home import import_export
from game.home.rulebook import SUFFIX, Rulebook, Saved, title_of
from game.language import _, ngettext
from game.words.rules_text import glance
from game.words.switches import COMMON, differences, stated
from scenes import routes
from scenes.houserules.editor import Editor
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.controls import Control
from scenes.kit.file_dialog import Chooser, Exporter
from scenes.kit.file_notices import add_skipped, ask_to_delete, refusals
from scenes.kit.page import Page
from scenes.kit.row_list import GAP, RowList, brief
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS_DARK, HEADING, INK, SMALL


class HouseRulesScene(Page):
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
        return FRect(self.body.x + 624, self.body.y, self.body.width - 624, self.body.height - 190)

    def _read(self, show: Saved | None = None) -> None:
        """List the player's sets, then the presets. Rules in use that are neither come first."""
        self.book = Rulebook(self.stage.home.rules)
        self.sets: list[tuple[Rules, Saved | None]] = [(saved.rules, saved) for saved in self.book.sets]
        self.sets += [(rules, None) for rules in presets().values()]
        if not any(self._in_use(rules) for rules, __ in self.sets):
            self.sets.insert(0, (self.stage.settings.rules, None))
        shown = [index for index, (__, saved) in enumerate(self.sets) if show and saved == show]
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
        self.rows.build(FRect(self.body.topleft, (600, self.body.height)), len(self.sets), self._describe)
        rules, saved = self.sets[self.rows.at]
        self._heading, self._points = (
            _("How it differs from Kentucky Discard"),
            list(differences(rules, Rules())),
        )
        if not self._points:
            self._heading, self._points = _("The classic game"), [stated(rules, key) for key in COMMON]
        upper, lower = rows(FRect(self.paper.x, self.body.bottom - 172, self.paper.width, 172), 2, GAP)
        (use, change, read), (bring, export, delete) = (columns(row, 3, GAP) for row in (upper, lower))
        label = _("In use") if self._in_use(rules) else _("Use these rules")
        self.button(use, label, self._use, name="use", style="primary", enabled=not self._in_use(rules))
        self.button(change, _("Change them"), self._edit, name="edit")
        self.button(read, _("Read in full"), lambda: routes.how_to_play(self.stage, rules=rules), name="read")
        self.button(bring, _("Import a file"), self._pick_file, name="import")
        self.button(export, _("Export"), self._export, name="export")
        self.button(
            delete, _("Delete"), self._delete, name="delete", enabled=bool(saved), key=pygame.K_DELETE
        )
        add_skipped(self, FRect(self.paper.x, self.footer.y, self.paper.width, 80), self.book.skipped)

    def first_focus(self, usable: list[Control]) -> Hashable:
        return ("row", self.rows.at)

    def _describe(self, index: int) -> dict[str, str]:
        rules, saved = self.sets[index]
        hint = _("In use") if self._in_use(rules) else _("Yours") if saved else ""
        return {"label": brief(title_of(rules), 36), "hint": hint}

    def handle(self, event: pygame.Event) -> bool:
        return self.rows.handle(event)

    def _choose(self, _index: int) -> None:
        self.focus_name = "edit" if self._in_use(self.rules) else "use"
        self.rebuild()

    def _use(self) -> None:
        self.stage.change(rules=self.rules)
        self.focus_name = "back"
        self.rebuild()
        self.stage.say(_("In use for your next game"))

    def _edit(self) -> None:
        self.stage.push(Editor(self.stage, *self.sets[self.rows.at], self._show))

    def _export(self) -> None:
        text = rules_to_toml(self.rules)
        self.stage.push(Exporter(self.stage, _("Export these rules"), title_of(self.rules), SUFFIX, text))

    def _pick_file(self) -> None:
        self.stage.push(
            Chooser(self.stage, _("Import rules"), SUFFIX, lambda path: import_rules(self.stage, path))
        )

    def _delete(self) -> None:
        saved = self.sets[self.rows.at][1]
        assert saved

        def delete() -> None:
            import_export.delete(saved.path)
            self._show()

        message = _("“{name}” will be deleted for good. Games played by these rules are kept.")
        ask_to_delete(self.stage, _("Delete these rules?"), message.format(name=saved.rules.name), delete)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.paper(self.paper)
        inner, pencil = self.paper.inflate(-72, -36), canvas.theme.pencil
        name = brief(title_of(self.rules), 80)
        canvas.text(name, FRect(inner.topleft, (inner.width, 96)), HEADING + 4, INK, "display", wrap=True)
        canvas.text(glance(self.rules), FRect(inner.x, inner.y + 100, inner.width, 48), BODY - 2, INK)
        canvas.rule(FRect(inner.x, inner.y + 160, inner.width, 3), BRASS_DARK)
        room = FRect(inner.x, inner.y + 172, inner.width, inner.height - 172)
        lines = rows(room, 8 if canvas.theme.text_scale < 1.2 else 7)
        canvas.text(self._heading, lines.pop(0), SMALL, pencil, "bold")
        if len(self._points) > len(lines):
            last, more = lines.pop(), len(self._points) - len(lines)
            words = ngettext("and {count} more difference", "and {count} more differences", more)
            canvas.text(words.format(count=more), last, SMALL, pencil)
        for (label, value), line in zip(self._points, lines, strict=False):
            canvas.text(label, FRect(line.topleft, (380, line.height)), SMALL + 1, pencil)
            box = FRect(line.x + 392, line.y, line.width - 392, line.height)
            canvas.text(brief(value, 50), box, SMALL + 1, INK, "bold")


def import_rules(stage: Stage, path: Path) -> None:
    """Add a file to the player's sets and show it, from any scene: it may have been dropped on the window."""
    with refusals(stage, _("These rules cannot be imported")):
        saved = Rulebook(stage.home.rules).import_file(path)
        if isinstance(stage.scene, HouseRulesScene):
            stage.swap(lambda: routes.house_rules(stage, saved))
        else:
            routes.house_rules(stage, show=saved)
