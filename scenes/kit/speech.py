"""What is still to be said. The voice gets one sentence at a time, so that what is stale can be dropped."""

import re
import time
from collections import deque
from threading import Thread

import pygame

from game.error_log import logged
from game.language import language
from scenes.kit.system.voice import Voice, screen_reader_is_running

AFTER_THE_MENU = 0.3  # seconds; loading the library any sooner would hold up the first frame


class Speech:
    def __init__(self) -> None:
        self.on = False
        self.reader_running = False
        self._voice: Voice | None = None
        self._fresh: list[str] = []  # said in this frame, and so never stale
        self._queue: deque[str] = deque()
        self._focus: deque[str] = deque()  # the name of the focused control, which comes last
        self._naming_focus = False

    @property
    def trouble(self) -> str:
        return self._voice.trouble if self._voice and self.on else ""

    @property
    def busy(self) -> bool:
        """Whether there is news that the player has not heard to its end."""
        if not (self.on and self._voice) or self._voice.stuck:
            return False
        return bool(self._fresh or self._queue or (self._voice.busy and not self._naming_focus))

    @property
    def has_news(self) -> bool:
        """Whether anything has been said in this frame."""
        return bool(self._fresh)

    def look_for_reader(self) -> None:
        def look() -> None:
            time.sleep(AFTER_THE_MENU)
            with logged("Looking for a screen reader failed", Exception):
                self.reader_running = screen_reader_is_running()

        Thread(target=look, name="screen reader", daemon=True).start()

    def switch(self, on: bool) -> None:
        """Nothing loads until speech is on. What has been said in this frame is still heard."""
        self.on = on
        self.interrupt()
        if on:
            self.close()  # a better voice may have started since
            locales = pygame.system.get_pref_locales()
            self._voice = Voice(str(locales[0]["language"]) if locales else "en")

    def say(self, words: str) -> None:
        if self.on:
            self._fresh += _sentences(words)

    def name_focus(self, words: str) -> None:
        """It takes the place of the last control's name, even one that is being said."""
        self._focus = deque(_sentences(words))
        if self._naming_focus and self._voice:
            self._voice.stop()

    def interrupt(self) -> None:
        """Drop all that was said before this frame."""
        self._queue.clear()
        self._focus.clear()
        if self._voice:
            self._voice.stop()

    def update(self) -> None:
        """Call at the end of a frame, and while the window dozes."""
        self._queue += self._fresh
        self._fresh = []
        if not self._voice:
            return
        if self._queue and self._naming_focus:
            self._voice.stop()
        if (self._queue or self._focus) and not self._voice.busy:
            self._naming_focus = not self._queue
            self._voice.speak((self._queue or self._focus).popleft(), language())

    def close(self) -> None:
        if self._voice:
            self._voice.close()


def _sentences(words: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+|\n", words) if any(map(str.isalnum, part))]
