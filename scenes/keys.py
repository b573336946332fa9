"""The page of keys, on F1."""

from pygame import FRect

from game.language import N_, _
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.page import Page
from scenes.kit.theme import BODY, BRASS, INK, IVORY, LARGE, SMALL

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
        ("3, 4", N_("Tell me trump, or the contract")),
        ("5", N_("Tell me the score")),
        ("+, −", N_("Raise or lower my bid")),
        ("L, W", N_("Show the last trick, or the widow")),
        ("G", N_("Show the game log")),
        ("C", N_("Claim the rest")),
    ),
}


class KeysScene(Page):
    @property
    def title(self) -> str:
        return _("Keys")

    def draw_page(self, canvas: Canvas) -> None:
        for box, (heading, keys) in zip(columns(self.body, 2, 30), _KEYS.items(), strict=True):
            canvas.panel(box, radius=22)
            head, *lines = rows(box.inflate(-56, -36), len(keys) + 1, 10)
            canvas.text(_(heading), head, LARGE, BRASS, "display")
            for line, (key, does) in zip(lines, keys, strict=True):
                cap = FRect(line.x, line.y + 4, 250, line.height - 8)
                canvas.panel(cap, IVORY, radius=12)
                canvas.text(_(key), cap.inflate(-20, -4), SMALL + 2, INK, "bold", "centre")
                canvas.text(
                    _(does), FRect(cap.right + 22, line.y, line.width - 272, line.height), BODY - 2, wrap=True
                )


SCENE = KeysScene
