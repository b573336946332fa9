"""The page of keys, on F1."""

import sys

from pygame import FRect

from game.language import N_, _
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.page import Page
from scenes.kit.theme import BODY, INK, IVORY

_COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"
_KEYS = {
    N_("Everywhere"): (
        (N_("Arrows, Tab"), N_("Move")),
        (N_("Enter, Space"), N_("Choose")),
        (N_("Esc"), N_("Go back")),
        (N_("PgUp, PgDn"), N_("Turn the page")),
        (f"F1, {_COMMAND}+1", N_("Show these keys")),
        (f"F2, {_COMMAND}+2", N_("Read the screen aloud")),
        (f"F3, {_COMMAND}+3", N_("Speech on or off")),
        (f"F4, {_COMMAND}+4", N_("Sound on or off")),
        ("F11, Alt+Enter", N_("Full screen")),
    ),
    N_("At the table"): (
        ("1", N_("Tell me my hand")),
        ("2", N_("Tell me the trick")),
        ("3", N_("Tell me trump")),
        ("4", N_("Tell me the contract")),
        ("5", N_("Tell me the score")),
        ("6, 7", N_("Show the last trick, my discard")),
        ("+, −", N_("Raise or lower my bid")),
        ("L", N_("Look back at the bids, the widow and the tricks")),
        ("S", N_("Open the score pad")),
        ("C", N_("Claim or play the rest")),
        ("U", N_("Take back my last move")),
        (N_("Esc"), N_("Pause; then F finishes the hand")),
        ("A", N_("See all the hands")),
        ("V", N_("Review the hand")),
    ),
    N_("With the coach"): (
        ("H", N_("A hint; in a review, hindsight")),
        ("N", N_("The figures behind a reason")),
        ("U, R", N_("Undo, redo")),
        ("O", N_("Switch the aids")),
        ("M", N_("Compare; in a review, list the moves")),
        ("E", N_("See every move of a review")),
        (N_("Left, Right"), N_("Step through a review")),
        (N_("Up, Down"), N_("Go to another decision")),
        ("W", N_("Ask why not another choice")),
        ("A", N_("Ask another player about a move")),
        ("L", N_("Open the lesson for an error")),
        ("P", N_("Play or pause")),
        ("S", N_("Show me; when watching, step")),
        ("T", N_("The card tracker; in a review, try again")),
        (N_("Home, End"), N_("Go to the start or end of a review")),
    ),
}


class KeysScene(Page):
    tab = next(iter(_KEYS))

    @property
    def title(self) -> str:
        return _("Keys")

    @property
    def spoken(self) -> str:
        return " ".join(_(key) + ": " + _(does) + "." for key, does in _KEYS[self.tab])

    def build_page(self) -> None:
        self.tabs({tab: _(tab) for tab in _KEYS})
        canvas, keys = self.stage.canvas, _KEYS[self.tab]
        across, height = (1, canvas.line() + 14) if canvas.theme.large else (2, 92)
        cells = self.pager.cells(
            self.body.inflate(-70, -60), self.dial, keys, height, across, 20, tallest=100
        )
        self.lines = [(*keys[index], box) for index, box in cells]
        self.cap = max(canvas.width(_(key), BODY, "bold") for key, __ in keys) + 40

    def draw_page(self, canvas: Canvas) -> None:
        canvas.panel(self.body, radius=22)
        for key, does, line in self.lines:
            cap = box_at((line.x + self.cap / 2, line.centery), self.cap, max(72, canvas.line() + 8))
            canvas.panel(cap, IVORY, radius=12)
            canvas.text(_(key), cap, BODY, INK, "bold", "centre")
            canvas.text(
                _(does), FRect(cap.right + 22, line.y, line.right - cap.right - 22, line.height), wrap=True
            )
