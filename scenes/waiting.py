"""A small window before the real one, if the store takes a while to open."""

import time
from contextlib import suppress

import pygame

from game.error_log import logged
from game.errors import BadInput
from game.formats.reading import LARGEST_TOML, read_text, salvage_toml
from game.language import _
from game.storage.folder import home_folder
from game.storage.settings import Settings
from scenes.art.cloth import cloth
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.speech import Speech
from scenes.kit.system.voice import screen_reader_is_running
from scenes.kit.system.window import Window
from scenes.kit.theme import HEADING, IVORY
from scenes.stage import appearance_for

AFTER, EVERY = 0.7, 0.1  # seconds
SIZE = (960, 480)


class WaitingWindow:
    """Closing it stops the launch, and the next one starts the work again."""

    canvas: Canvas

    def __init__(self) -> None:
        self._due = time.monotonic() + AFTER
        self.window: Window | None = None
        self._speech, self._said = Speech(), ""

    def show(self, done: int, total: int) -> None:
        """With no total, the store is only being waited for."""
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + EVERY
        if not self.window or self.canvas.surface is not self.window.surface:
            self.window = self.window or Window(SIZE)
            self.canvas = Canvas(self.window.surface, appearance_for(Settings(text_size=150)))
            self._cloth = cloth(self.canvas.surface.size, Settings().cloth, False)
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in pygame.event.get()):
            raise KeyboardInterrupt
        canvas, words = (
            self.canvas,
            _("Bringing in your earlier games…") if total else _("Opening your games…"),
        )
        box = box_at(canvas.area.center, 1400, 200).move(0, -80)
        canvas.begin()
        canvas.put_pixels(self._cloth, (0, 0))
        canvas.text(words, box, HEADING, IVORY, "display", "centre", wrap=True)
        if total:
            canvas.bar(box.move_to(y=box.bottom + 40, height=28), done / total)
        canvas.finish()
        self.window.exposed = True
        self.window.flip(canvas.take_painted())
        self._say(words)

    def _say(self, words: str) -> None:
        if not self._said:
            self._speech.switch(_wants_speech())
        if words != self._said:
            self._said = words
            self._speech.say(words)
        self._speech.update()

    def close(self) -> None:
        self._speech.close()
        if self.window:
            self.window.close()


def _wants_speech() -> bool:
    """The store cannot say yet, but the settings that are being brought in can."""
    with suppress(BadInput):  # there are none, or the upgrade reports their fault
        if salvage_toml(read_text(home_folder() / "settings.toml", LARGEST_TOML))[0].get("speech") is True:
            return True
    with logged("Looking for a screen reader failed", Exception):
        return screen_reader_is_running()
    return False
