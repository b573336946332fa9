"""The card tracker, as large as the window allows."""

from game.language import _
from scenes.kit.canvas import Canvas
from scenes.kit.page import Page
from scenes.kit.theme import BODY, HEADING
from scenes.practice.tracker import Tracker
from scenes.stage import Stage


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
        below = body.move_to(height=max(194, canvas.measure(self.voids, body.width - 28)[1])).move_to(
            bottom=body.bottom
        )
        self.tracker.draw(canvas, body.move_to(height=below.top - 26 - body.top), HEADING)
        canvas.text(self.voids, below.inflate(-28, 0), wrap=True, valign="top")
        legend = _("Cards gone are struck out, and yours are on white. The rest are still out.")
        canvas.text(legend, self.footer.inflate(-20, 30), BODY - 3, canvas.theme.muted, wrap=True)
