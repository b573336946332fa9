"""The page of keys, on F1."""

from pygame import FRect

from game.language import N_, _
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.page import Page
from scenes.kit.theme import BODY, INK, IVORY

_KEYS = {
    N_("Everywhere"): (
        (N_("Arrows, Tab"), N_("Move")),
        (N_("Enter, Space"), N_("Choose")),
        (N_("Esc"), N_("Go back")),
        ("F1", N_("Show these keys")),
        ("F2", N_("Read the screen aloud")),
        ("F3", N_("Speech on or off")),
        ("F4", N_("Sound on or off")),
        ("F11", N_("Full screen")),
    ),
    N_("At the table"): (
        ("1", N_("Tell me my hand")),
        ("2", N_("Tell me the trick")),
        ("3", N_("Tell me trump")),
        ("4", N_("Tell me the contract")),
        ("5", N_("Tell me the score")),
        ("+, −", N_("Raise or lower my bid")),
        ("L", N_("Show the last trick")),
        ("W", N_("Show the widow")),
        ("G", N_("Show the game log")),
        ("C", N_("Claim the rest")),
        ("A", N_("See all the hands")),
        ("V", N_("Review the hand")),
    ),
    N_("With the coach"): (
        ("H", N_("A hint; in a review, hindsight")),
        ("U, R", N_("Undo, redo")),
        ("O", N_("Switch the aids")),
        ("M", N_("Compare with the computer")),
        (N_("Left, Right"), N_("Step through a review")),
        (N_("Up, Down"), N_("Go to another decision")),
        ("P", N_("Play or pause")),
        ("S", N_("Show me; when watching, step")),
        ("T", N_("The card tracker; in a review, try again")),
        (N_("Home, End"), N_("Go to the start or end of a review")),
    ),
}
_LINES = 6


class KeysScene(Page):
    tab = next(iter(_KEYS))

    @property
    def title(self) -> str:
        return _("Keys")

    @property
    def spoken(self) -> str:
        return " ".join(f"{_(key)}: {_(does)}." for key, does in _KEYS[self.tab])

    def build_page(self) -> None:
        self.tabs({tab: _(tab) for tab in _KEYS})

    def draw_page(self, canvas: Canvas) -> None:
        canvas.panel(self.body, radius=22)
        keys = _KEYS[self.tab]
        halves = columns(self.body.inflate(-70, -60), 2, 40)
        lines = [line for half in halves for line in rows(half, _LINES, 22)[: len(keys) // 2]]
        for line, (key, does) in zip(lines, keys, strict=True):
            cap = FRect(line.x, line.y + 12, 250, line.height - 24)
            canvas.panel(cap, IVORY, radius=12)
            canvas.text(_(key), cap.inflate(-20, -4), BODY, INK, "bold", "centre")
            canvas.text(_(does), FRect(cap.right + 22, line.y, line.width - 272, line.height), wrap=True)
