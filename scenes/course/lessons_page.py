"""The list of lessons."""

from functools import partial

from game.course import progress
from game.course.lessons import all_lessons
from game.language import _
from scenes.course.lesson import start_lesson
from scenes.course.tile import Tile, tile_height
from scenes.kit.canvas import Canvas, columns
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY

GAP = 20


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
        canvas = self.stage.canvas
        across = 2 if canvas.theme.large else 3
        height = max(
            tile_height(canvas, columns(self.body, across, GAP)[0].width, _(each.about)) for each in lessons
        )
        keys = [lesson.key for lesson in lessons]
        for index, cell in self.pager.cells(
            self.body, self.dial, keys, height, across, GAP, tallest=height + 30
        ):
            lesson = lessons[index]
            self.add(
                Tile(
                    cell,
                    _(lesson.title),
                    partial(start_lesson, self.stage, lesson),
                    lesson.key,
                    hint=_(lesson.about),
                    style="primary" if lesson.key == coming else "plain",
                    number=index + 1,
                    done=lesson.key in done,
                )
            )

    def update(self, dt: float) -> bool:
        starting, self._start = self._start, False
        if starting:
            start_lesson(self.stage, all_lessons()[0])
        return starting

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text(self.standing, self.beside_dial, BODY, canvas.theme.muted, align="right")
