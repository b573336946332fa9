"""The questions beside a score sheet. The one being asked has its answers, or a keypad, under it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.core.actions import MOON
from game.core.names import bid_name, capital
from game.errors import BadInput
from game.keepscore import words
from game.keepscore.draft import FIGURES, Draft, Question
from game.keepscore.lines import Line
from game.keepscore.sheet import Sheet
from game.language import _, pgettext
from scenes.kit.canvas import Canvas, Point, columns, rows
from scenes.kit.controls import Button, draw_ring
from scenes.kit.scene import Scene
from scenes.kit.theme import BODY, BRASS, HEADING, IVORY, LARGE, SMALL, WARNING

_ROW, _GAP, _MOST_ROWS = 70, 8, 4


@dataclass
class QuestionRow(Button):
    """A question and its answer so far. A click asks it again."""

    wordings: tuple[str, ...] = ()
    answer: str = ""
    asking: bool = False
    ask: Callable[[], object] = lambda: None

    def click(self, point: Point) -> None:
        self.ask()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_ring(canvas, self.box.inflate(-8, -8))
        if self.lit and not self.asking:
            canvas.panel(self.box, canvas.theme.hover)
        inner, size = self.box.inflate(-28, 14), HEADING if self.name in FIGURES else LARGE
        width = min(canvas.width(self.answer, size, "display") + 4, inner.width * 0.42)
        right = inner.move_to(width=width).move_to(right=inner.right)
        canvas.text(self.answer, right, size, BRASS, "display", "right", elide=True)
        inner.width -= width + 12
        question = canvas.wording(inner.width, BODY, "bold", *self.wordings)
        canvas.text(question, inner, BODY, IVORY if self.asking else canvas.theme.muted, "bold", elide=True)


class Questions:
    def __init__(self, scene: Scene, sheet: Sheet, draft: Draft, write: Callable[[Line], object]) -> None:
        self.scene, self.sheet, self.draft, self.write = scene, sheet, draft, write
        self.refusal = ""
        self.news = ""  # what the last line came to, which stands until the next is begun

    @property
    def focus(self) -> Hashable:
        """A figure is typed at its question, and a choice begins at the answer that it has."""
        asking = self.draft.asking
        return asking if asking in FIGURES else (asking, self.draft.answers.get(asking, 0))

    @property
    def remark(self) -> tuple[str, bool]:
        return (self.refusal, True) if self.refusal else words.remark(self.sheet, self.draft)

    def build(self, box: FRect) -> None:
        draft, self.box = self.draft, box
        inner = box.inflate(-36, -24)
        first = max(draft.questions.index(draft.asking) + 1 - _MOST_ROWS, 0)
        shown = draft.questions[first : first + _MOST_ROWS]
        roomy = len(shown) < _MOST_ROWS
        row = inner.move_to(height=_ROW + 10 * roomy)
        for question in shown:
            self._add_question(row, question)
            row = row.move(0, row.height)
            if question == draft.asking:
                room = FRect(row.x, row.y + _GAP, row.width, 2 * (_ROW + 24 * roomy) + _GAP)
                (self._add_keypad if question in FIGURES else self._add_choices)(room)
                row = row.move_to(y=room.bottom + _GAP)
        button = inner.move_to(height=84).move_to(bottom=inner.bottom - 4)
        self._remark = FRect(inner.x, row.y, inner.width, button.top - row.y - 4)
        last = all(question in draft.answers or question == draft.asking for question in draft.questions)
        label = _("Write it down") if last else _("Next")
        ready = draft.asking in draft.answers
        self.scene.button(
            button, label, self._confirm, name="write", style="primary", size=LARGE, enabled=ready
        )

    def _add_question(self, box: FRect, question: Question) -> None:
        draft, answer = self.draft, ""
        wordings, asking = words.wordings(self.sheet, draft, question), question == draft.asking
        if question in draft.answers:
            given = draft.answers[question]
            answer = (
                bid_name(given) if question in FIGURES else words.choices(self.sheet, draft, question)[given]
            )
        ask = partial(self._do, partial(draft.ask, question))
        told = " ".join(filter(None, (wordings[0], answer and f"{answer}.", self.remark[0] * asking)))
        action = self._confirm if asking else ask
        self.scene.add(
            QuestionRow(
                box,
                wordings[0],
                action,
                question,
                told=told,
                wordings=wordings,
                answer=answer,
                asking=asking,
                ask=ask,
            )
        )

    def _add_choices(self, room: FRect) -> None:
        draft = self.draft
        choices, question = words.choices(self.sheet, draft, draft.asking), self.scene.controls[-1].label
        across = -(-len(choices) // 2) if len(choices) > 2 else 1
        boxes = (box for row in rows(room, 2, _GAP) for box in columns(row, across, _GAP))
        for number, ((answer, label), box) in enumerate(zip(choices.items(), boxes, strict=False), 1):
            self.scene.button(
                box,
                label,
                partial(self._do, partial(draft.choose, answer)),
                name=(draft.asking, answer),
                key=pygame.K_0 + number,
                style="chosen" if draft.answers.get(draft.asking) == answer else "plain",
                size=LARGE if across < 3 else BODY - 3,
                told=f"{question} {label}, {number}",
                typed=True,
            )

    def _add_keypad(self, room: FRect) -> None:
        draft, scene = self.draft, self.scene
        ends = []
        for digits, row in zip(("12345", "67890"), rows(room, 2, _GAP), strict=True):
            *boxes, one, other = columns(row, 7, _GAP)
            ends.append(one.union(other))
            for digit, box in zip(digits, boxes, strict=True):
                press = partial(self._do, partial(draft.type, int(digit)))
                scene.button(box, digit, press, name=digit, key=ord(digit), size=LARGE, repeats=True)
        erase = partial(self._do, draft.erase)
        label = pgettext("key", "Delete")
        scene.button(
            ends[0], label, erase, name="erase", key=pygame.K_BACKSPACE, size=SMALL - 3, repeats=True
        )
        if draft.asking == "bid" and draft.rules.moon:
            moon, told = partial(self._do, partial(draft.choose, MOON)), capital(bid_name(MOON))
            scene.button(ends[1], _("Moon"), moon, name="moon", key=pygame.K_m, size=SMALL - 3, told=told)
        elif draft.asking == "taken":
            swap, told = partial(self._do, self._count_the_others), _("Count the other side’s points instead")
            scene.button(ends[1], _("Others"), swap, name="others", key=pygame.K_o, size=SMALL - 3, told=told)

    def _count_the_others(self) -> None:
        self.draft.counting_bidders = not self.draft.counting_bidders
        self.draft.ask("taken")

    def _do(self, change: Callable[[], object]) -> None:
        self.refusal = ""
        change()
        self.scene.focus_name = self.focus
        self.scene.rebuild()

    def _confirm(self) -> None:
        try:
            line, self.refusal = self.draft.confirm(), ""
        except BadInput as error:
            line, self.refusal = None, str(error)
            self.draft.ask(self.draft.asking)
            self.scene.stage.audio.play("refuse")
        if line:
            self.write(line)
        else:
            self.scene.focus_name = self.focus
            self.scene.rebuild()

    def draw(self, canvas: Canvas) -> None:
        canvas.sheet(self.box, canvas.theme.edge)
        remark, bad = self.remark if self.draft.answers else (self.news, False)
        size = SMALL + 2
        canvas.text(remark, self._remark, size, WARNING if bad else IVORY, "bold", "centre", True, elide=True)
