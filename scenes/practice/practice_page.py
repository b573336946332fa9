"""Practice: every way to learn, and the aids' switches."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.names import level_name, rules_name
from game.course.progress_words import lesson_hint, puzzle_hint
from game.language import _
from game.live.duplicate import strongest_level
from scenes import routes
from scenes.kit.canvas import Canvas, rows
from scenes.kit.page import Page
from scenes.kit.theme import BRASS, HEADING, LARGE
from scenes.practice.aids import add_switches, draw_about
from scenes.practice.commentator import watch
from scenes.practice.start import new_practice, start_practice

_COLUMN, _GUTTER = 690, 50


class PracticeScene(Page):
    @property
    def title(self) -> str:
        return _("Practice")

    @property
    def switches(self) -> FRect:
        body, left = self.body, _COLUMN + _GUTTER
        return FRect(body.x + left, body.y + 76, body.width - left, body.height - 76)

    def _entries(self) -> list[tuple[str, str, str, Callable[[], object]]]:
        stage, level = self.stage, level_name(strongest_level())
        game = stage.practice_save.record
        entries: list[tuple[str, str, str, Callable[[], object]]] = [
            ("new", _("New practice game"), "", partial(new_practice, stage)),
            ("lessons", _("Lessons"), lesson_hint(stage.home), partial(routes.lessons, stage)),
            ("puzzles", _("Puzzles"), puzzle_hint(stage.home), partial(routes.puzzles, stage)),
            (
                "again",
                _("Same deal again"),
                _("beside {level}").format(level=level),
                partial(routes.same_deal, stage),
            ),
            ("watch", _("Watch"), _("{level} plays").format(level=level), partial(watch, stage)),
        ]
        if game:
            resume = partial(start_practice, stage, game)
            entries.insert(0, ("continue", _("Continue practice"), rules_name(game.rules), resume))
        return entries

    def build_page(self) -> None:
        entries = self._entries()
        if entries[0][0] == "continue" and self.focus_name == "new":
            self.focus_name = None
        boxes = rows(FRect(self.body.x, self.body.y, _COLUMN, self.body.height), 6, 14)
        for index, ((name, label, hint, action), box) in enumerate(zip(entries, boxes, strict=False)):
            style = "plain" if index else "primary"
            self.button(
                box, label, action, name=name, hint=hint, size=LARGE - 2, left=True, style=style, typed=True
            )
        add_switches(self, self.switches)

    def draw_page(self, canvas: Canvas) -> None:
        heading = FRect(self.switches.x + 4, self.body.y - 8, self.switches.width, 80)
        canvas.text(_("Aids"), heading, HEADING, BRASS, "display")
        draw_about(self, canvas, self.switches)
