"""The first launch: the language, the size of the text, and the offer of a first lesson."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.course import path, progress
from game.language import _, language, languages, own_name
from game.storage.settings import TEXT_SIZES
from scenes import routes
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas, box_at, columns, spread
from scenes.kit.controls import Control, button_width
from scenes.kit.dialog import Dialog
from scenes.kit.scene import Scene
from scenes.kit.theme import BODY, HEADING, IVORY
from scenes.stage import Stage

_ROW, _GAP, _FACE = 84, 22, 210


def offer_first_lesson(stage: Stage) -> None:
    """Once only."""
    if not progress.load(stage.home).offered:
        progress.mark_offered(stage.home)
        stage.push(WelcomeScene(stage))


class WelcomeScene(Scene):
    """Every choice is in plain sight, for somebody who cannot read the screen as it stands."""

    stage: Stage
    covers = False

    @property
    def message(self) -> str:
        offer = _(
            "I’m Turtle. I can teach you at the table, a minute or two at a time. "
            "You can always find me under Practice."
        )
        return offer + "\n" + _("F3 switches speech on or off.")

    def build(self) -> None:
        canvas = self.stage.canvas
        width = min(canvas.grown(1160), self.area.width - 48)
        beside = width - 100 - _FACE - 36
        head = max(_FACE, canvas.line(HEADING) + 14 + canvas.measure(self.message, beside)[1] + 6)
        self.box = box_at(self.area.center, width, head + 3 * (_ROW + _GAP) + 130)
        self._words = FRect(self.box.right - 50 - beside, self.box.y + 44, beside, head)
        row = FRect(self.box.x + 50, self._words.bottom + 34, width - 100, _ROW)
        self._labels = {_("Language"): row, _("Text size"): row.move(0, _ROW + _GAP)}
        indent = max(_FACE, *map(canvas.width, self._labels)) + 36
        row = FRect(row.x + indent, row.y, row.width - indent, _ROW)
        self._options(row, "language", {code: own_name(code) for code in languages()}, language())
        sizes = {size: f"{size}%" for size in TEXT_SIZES}
        self._options(row.move(0, _ROW + _GAP), "text_size", sizes, self.stage.settings.text_size)
        labels = _("Not now"), _("I already play"), _("Teach me")
        row = FRect(self.box.x + 50, self.box.bottom - 40 - _ROW, width - 100, _ROW)
        later, own, teach = spread(row, [button_width(canvas, label) for label in labels], 24)
        self.button(later, labels[0], self.back, name="not now")
        self.button(own, labels[1], self._offer_own_rules, name="already")
        self.button(teach, labels[2], self._teach, name="teach", style="primary")

    def _options(self, row: FRect, key: str, names: Mapping[Any, str], now: object) -> None:
        for (value, name), box in zip(names.items(), columns(row, len(names), 16), strict=True):
            choose = partial(self.stage.change, **{key: value})
            self.button(box, name, choose, name=value, style="chosen" if value == now else "plain")

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "teach"

    def _offer_own_rules(self) -> None:
        path.go_to(self.stage.home, path.PAST_THE_RULES)
        self.back()
        message = _(
            "Families play this game in many ways. Answer a few questions, and you will play it your way."
        )
        answers = [(_("Find my rules"), partial(routes.find_my_rules, self.stage)), (_("Not now"), None)]
        self.stage.push(Dialog(self.stage, _("Which rules do you play?"), message, answers))

    def _teach(self) -> None:
        self.back()
        routes.practice(self.stage, start=True)

    def draw(self, canvas: Canvas) -> None:
        words = self._words
        canvas.sheet(self.box)
        face = canvas.picture(portrait, "turtle", canvas.px(_FACE), "glad")
        canvas.put(face, (self.box.x + 50 + _FACE / 2, words.centery))
        canvas.text(_("New to this game?"), words, HEADING, IVORY, "display", valign="top")
        down = canvas.line(HEADING) + 14
        below = FRect(words.x, words.y + down, words.width, words.height - down)
        canvas.text(self.message, below, BODY, wrap=True, valign="top")
        for label, row in self._labels.items():
            canvas.text(label, row, BODY, canvas.theme.muted)
