"""The card tracker, as large as the window allows."""

from pygame import FRect

from game.language import _
from scenes.kit.canvas import Canvas
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, LARGE
from scenes.practice.tracker import Tracker


class TrackerScene(Page):
    def __init__(self, stage: Stage, tracker: Tracker, names: tuple[str, ...]) -> None:
        super().__init__(stage)
        self.tracker, self.voids = tracker, " ".join(tracker.void_sentences(names))

    @property
    def title(self) -> str:
        return _("Card tracker")

    @property
    def spoken(self) -> str:
        return f"{self.tracker.spoken} {self.voids}"

    def draw_page(self, canvas: Canvas) -> None:
        body = self.body
        self.tracker.draw(canvas, FRect(body.x, body.y, body.width, 540))
        canvas.text(
            self.voids, FRect(body.x + 14, body.y + 566, body.width - 28, 194), LARGE, wrap=True, valign="top"
        )
        legend = _("Cards gone are struck out, and yours are on white. The rest are still out.")
        canvas.text(legend, self.footer.inflate(-20, 0), BODY - 2, canvas.theme.muted, wrap=True)
