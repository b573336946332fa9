"""Who is ahead: the people, the partnerships, and every game that was scored."""

from dataclasses import astuple
from functools import partial

import pygame
from pygame import FRect

from game.keepscore import words
from game.keepscore.ledger import Account, headings, ledger, ledger_csv, stored_sheets, years
from game.keepscore.sheet import SHEETS, Tally
from game.language import _, pgettext
from game.storage import import_export
from game.storage.rulebook import title_of
from game.words.dates import day_name
from scenes.file_dialog import Exporter
from scenes.keepscore.sheet_page import SheetScene
from scenes.kit.canvas import Canvas, columns
from scenes.kit.dialog import Answer, Dialog
from scenes.kit.file_notices import ask_to_delete
from scenes.kit.page import Page
from scenes.kit.row_list import RowList
from scenes.kit.theme import BODY, CLARET, INK, IVORY, LARGE, RULED, SMALL
from scenes.stage import Stage


class LedgerScene(Page):
    stage: Stage
    tab = "people"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.games = RowList(self, 6, self._offer, marked=False)
        self._read()
        self.year = next(iter(years(self.sheets.values())), "")

    def _read(self) -> None:
        self.sheets = {key: sheet for key, sheet in stored_sheets(self.stage.home).items() if sheet.lines}
        self.ledgers = {
            year: ledger(self.sheets.values(), year) for year in (*years(self.sheets.values()), "")
        }

    @property
    def title(self) -> str:
        return _("Who is ahead")

    @property
    def spoken(self) -> str:
        lines = (
            ", ".join((account.name, *map("{} {}".format, headings(), astuple(account)[1:])))
            for account, __ in self._shown
        )
        return ". ".join((self.title, self.year or _("All time"), *lines, self._nothing))

    @property
    def _nothing(self) -> str:
        return (
            ""
            if self._shown or (self.tab == "games" and self._keys)
            else _("Nothing has been written down yet.")
        )

    def build_page(self) -> None:
        self.tabs({"people": _("People"), "partners": _("Partners"), "games": pgettext("ledger", "Games")})
        self.year = self.year if self.year in self.ledgers else ""
        period, export = columns(self.footer, 2, 24)
        options = [(year, year or _("All time")) for year in self.ledgers]
        self.choice(period, "", options, self.year, self._choose_year, name="year")
        self.button(export, _("Export as CSV"), self._export, name="export", enabled=bool(self.sheets))
        self._shown: list[tuple[Account, FRect]] = []
        if self.tab == "games":
            keys = (key for key in reversed(self.sheets) if self.sheets[key].day.startswith(self.year))
            self._keys = sorted(keys, key=lambda key: self.sheets[key].day, reverse=True)
            self.games.build(self.body, len(self._keys), self._describe)
            return
        accounts = getattr(self.ledgers[self.year], self.tab)
        self.paper = self.body.move_to(height=self.body.height - 84)
        self.head = self.paper.move_to(height=self.stage.canvas.line(SMALL) * 2 + 8)
        room = FRect(
            self.paper.x + 30,
            self.head.bottom,
            self.paper.width - 60,
            self.paper.bottom - self.head.bottom - 8,
        )
        dial = self.body.move_to(height=70).move_to(bottom=self.body.bottom)
        cells = self.pager.cells(
            room, dial, [it.name for it in accounts], self.stage.canvas.line(LARGE) + 8, gap=0, tallest=84
        )
        self._shown = [(accounts[index], box) for index, box in cells]

    def _choose_year(self, year: str) -> None:
        self.year, self.stage.announced = year, None

    def _export(self) -> None:
        write = partial(import_export.write, text=ledger_csv(list(self.sheets.values())))
        self.stage.push(Exporter(self.stage, _("Export as CSV"), self.title, ".csv", write))

    def _describe(self, index: int) -> dict[str, str]:
        tally = Tally(self.sheets[self._keys[index]])
        return {
            "label": words.victory(tally) if tally.winners else _("Not finished"),
            "hint": day_name(tally.sheet.day),
            "detail": f"{words.totals(tally)} · {title_of(tally.rules)}",
        }

    def _offer(self, index: int) -> None:
        key, about = self._keys[index], self._describe(index)
        warning = _("Its wins and bids will no longer count.")
        delete = partial(
            ask_to_delete, self.stage, _("Delete this game?"), warning, partial(self._delete, key)
        )
        answers: list[Answer] = [
            (_("Open"), partial(self._open, key)),
            (_("Delete"), delete),
            (_("Cancel"), None),
        ]
        self.stage.push(Dialog(self.stage, about["hint"], about["detail"], answers))

    def _close_sheet(self) -> None:
        """With this page goes any sheet that lies under it, so that no sheet is open twice."""
        self.stage.close()
        if isinstance(self.stage.scene, SheetScene):
            self.stage.close()

    def _open(self, key: str) -> None:
        self._close_sheet()
        self.stage.push(SheetScene(self.stage, key, self.sheets[key]))

    def _delete(self, key: str) -> None:
        self.stage.home.delete(SHEETS, key)
        if any(isinstance(scene, SheetScene) and scene.key == key for scene in self.stage.scenes):
            self._close_sheet()
        self._read()
        self.rebuild()

    def handle(self, event: pygame.Event) -> bool:
        return self.games.handle(event)

    def _cells(self, row: FRect) -> list[FRect]:
        name = row.move_to(width=row.width * 0.42)
        return [name, *columns(FRect(name.right, row.y, row.width - name.width, row.height), 4, 10)]

    def draw_page(self, canvas: Canvas) -> None:
        if self._nothing:
            canvas.text(self._nothing, self.body, BODY, IVORY, align="centre", wrap=True)
        if not self._shown:
            return
        canvas.paper(self.paper)
        canvas.panel(self.head, CLARET, radius=18)
        for heading, cell in zip(headings(), self._cells(self.head.inflate(-60, 0))[1:], strict=True):
            canvas.text(heading, cell, SMALL, IVORY, "bold", "centre", wrap=True)
        for account, row in self._shown:
            name, *cells = self._cells(row)
            canvas.text(account.name, name, LARGE, INK, "bold", elide=True)
            for figure, cell in zip(astuple(account)[1:], cells, strict=True):
                canvas.text(
                    str(figure), cell, LARGE, INK, "bold" if cell is cells[1] else "regular", "centre"
                )
            canvas.rule(FRect(row.x, row.bottom - 1, row.width, 2), RULED)
