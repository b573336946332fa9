"""The list of lessons."""

from functools import partial

from game.coach import progress
from game.coach.lessons import all_lessons
from game.language import _
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY
from scenes.learning.lesson import start_lesson
from scenes.learning.tile import Tile

ACROSS = 3


class LessonsScene(Page):
    def __init__(self, stage: Stage, start: bool = False) -> None:
        """`start` goes straight on into the first lesson."""
        super().__init__(stage)
        self._start = start
        self._done: set[str] | None = None

    @property
    def title(self) -> str:
        return _("Lessons")

    @property
    def standing(self) -> str:
        return _("Lessons done: {done} of {count}").format(
            done=len(self._done or ()), count=len(all_lessons())
        )

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self.standing}"

    def build_page(self) -> None:
        lessons = all_lessons()
        done = {lesson.key for lesson in lessons} & set(progress.load(self.stage.home).lessons)
        coming = next((lesson.key for lesson in lessons if lesson.key not in done), None)
        if done != self._done:
            self._done, self.focus_name = done, coming or "back"
        lines = rows(self.body, -(-len(lessons) // ACROSS), 22)
        cells = [cell for line in lines for cell in columns(line, ACROSS, 26)]
        for number, (lesson, cell) in enumerate(zip(lessons, cells, strict=False), 1):
            self.add(
                Tile(
                    cell,
                    _(lesson.title),
                    partial(start_lesson, self.stage, lesson),
                    lesson.key,
                    hint=_(lesson.about),
                    style="primary" if lesson.key == coming else "plain",
                    number=number,
                    done=lesson.key in done,
                )
            )

    def update(self, dt: float) -> bool:
        starting, self._start = self._start, False
        if starting:
            start_lesson(self.stage, all_lessons()[0])
        return starting

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text(self.standing, self.footer, BODY, canvas.theme.muted, align="right")
