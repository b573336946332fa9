"""The end of a game."""

import pygame
from pygame import FRect

from game.language import _, ngettext
from game.words.narration import outcome
from scenes import routes
from scenes.art import shapes
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, IVORY, LARGE
from scenes.table.companion import Offer
from scenes.table.score_pad import draw_pad
from scenes.table.start import next_game, offer
from scenes.table.table import Table
from scenes.table.table_scene import TableScene


class ResultScene(TableScene):
    name = "result"

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage, table)
        if table.me in table.view.winners:
            stage.audio.play("win")
            table.effects.shower()

    @property
    def column(self) -> FRect:
        return box_at((self.area.centerx - 430, self.area.centery), 700, 860)

    def build_always(self) -> None:
        first = FRect(self.column.x + 70, self.column.bottom - 290, 560, 92)
        if self.table.has_human:
            self.button(first, _("Rematch"), self._rematch, name="rematch", style="primary", size=LARGE)
        review = _("Review the game")
        self.button(first.move(0, 110), review, self._review, name="review", size=LARGE, key=pygame.K_v)
        self.button(first.move(0, 220), self.way_out, self.back, size=LARGE)

    def _review(self) -> None:
        routes.review(self.stage, record=self.table.session.record, seat=self.table.session.seat)

    def _rematch(self) -> None:
        if not self.table.companion.rematch():
            offer(self.stage, next_game(self.stage))

    def corner(self) -> list[Offer]:
        return self.table.companion.corner(self)

    def draw(self, canvas: Canvas) -> None:
        view, column, names = self.view, self.column, self.table.names
        canvas.put(canvas.picture(shapes.castle, canvas.px(220)), (column.centerx, column.y + 110))
        title = FRect(column.x, column.y + 240, column.width, 200)
        canvas.text(
            outcome(view.winners, self.table.me, names), title, 76, IVORY, "display", "centre", wrap=True
        )
        hands = len(view.results)
        words = ngettext("The game took {n} hand.", "The game took {n} hands.", hands).format(n=hands)
        canvas.text(
            words, FRect(column.x, title.bottom, column.width, 60), BODY, canvas.theme.muted, align="centre"
        )
        lines = min(max(hands, 5), 13)
        size = 520 if view.rules.teams == "fixed" else 820, 250 + 54 * lines
        draw_pad(
            canvas, box_at((self.area.centerx + 400, self.area.centery), *size), view, names, lines=lines
        )
