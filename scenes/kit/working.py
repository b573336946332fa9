"""Work on the disk, done on a thread so that the window goes on drawing."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from pygame import FRect

from game.language import _
from scenes.kit.base_stage import BaseStage
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.file_notices import refusals
from scenes.kit.scene import Scene
from scenes.kit.theme import HEADING, IVORY


class WorkingScene(Scene):
    """Nothing else can be done until `work` ends. Then `done` is called, or its refusal is shown."""

    def __init__(
        self,
        stage: BaseStage,
        failed: str,
        work: Callable[[Callable[[int, int], object]], object],
        done: Callable[[], object],
        title: str = "",
    ) -> None:
        """`work` is given a function, which it may tell how many things are done, and of how many."""
        super().__init__(stage)
        self._title, self._failed, self._done, self._share = title or _("One moment…"), failed, done, 0.0
        self._thread = ThreadPoolExecutor(1)
        self._work = self._thread.submit(work, self._heard)

    def _heard(self, done: int, total: int) -> None:
        self._share = done / max(total, 1)

    def update(self, dt: float) -> bool:
        if wait([self._work], 0.03).done:  # drawing flat out would starve the thread
            self.stage.close()
            with refusals(self.stage, self._failed):
                self._work.result()
                self._done()
        return True

    def back(self) -> None:
        """It cannot be stopped halfway."""

    def leave(self) -> None:
        self._thread.shutdown()

    def draw(self, canvas: Canvas) -> None:
        box = box_at(self.area.center, canvas.grown(900), 260)
        canvas.sheet(box)
        canvas.text(
            self._title, FRect(box.x, box.y + 30, box.width, 110), HEADING, IVORY, "display", "centre"
        )
        canvas.bar(FRect(box.x + 60, box.bottom - 90, box.width - 120, 24), self._share)
