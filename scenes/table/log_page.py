"""The game log: everything that has happened, in the sentences that are spoken."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect

from game.core import events
from game.language import _
from game.words.narration import sentence
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.controls import Control
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, INK
from scenes.table.table import Table

_MILESTONES = (events.Dealt, events.AuctionWon, events.TrickWon, events.HandScored, events.GameOver)


class LogScene(Page):
    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        names = table.names
        self.lines = [
            (sentence(event, view, names, not table.has_human), isinstance(event, _MILESTONES))
            for event, view in table.session.story()
        ]
        self.end = len(self.lines)

    @property
    def title(self) -> str:
        return _("Game log")

    @property
    def _page(self) -> int:
        return round(13 / self.stage.canvas.theme.text_scale)

    def build_page(self) -> None:
        earlier, later = columns(
            FRect(self.footer.right - 660, self.footer.y, 660, self.footer.height), 2, 24
        )
        for box, label, way, key, enabled in (
            (earlier, _("Earlier"), -1, pygame.K_PAGEUP, self.end > self._page),
            (later, _("Later"), 1, pygame.K_PAGEDOWN, self.end < len(self.lines)),
        ):
            self.button(
                box,
                label,
                partial(self._scroll, way * self._page),
                name=key,
                key=key,
                enabled=enabled,
                repeats=True,
            )

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "back"

    def _scroll(self, lines: int) -> None:
        self.end = min(max(self.end + lines, self._page), len(self.lines))
        self.rebuild()
        self.stage.say(" ".join(words for words, __ in self._shown), interrupt=True)

    @property
    def _shown(self) -> list[tuple[str, bool]]:
        return self.lines[max(0, self.end - self._page) : self.end]

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-2 * event.y)
        return False

    def draw_page(self, canvas: Canvas) -> None:
        canvas.paper(self.body)
        for row, (words, milestone) in zip(
            rows(self.body.inflate(-80, -40), self._page), self._shown, strict=False
        ):
            canvas.text(words, row, BODY, INK, "bold" if milestone else "regular", wrap=True)
