"""Saying one sentence at a time, through the player's screen reader or the system's voice."""

import ctypes
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any

from game.error_log import log_error

# Seconds.
STUCK = 10.0  # the table does not wait for a call into the library that has taken this long
RETRY = 5.0  # before a voice that could not be opened is tried again
POLL = 0.02
SWITCHING = 0.12  # Speech Dispatcher begins a sentence within this
OVERRUN = 1.5  # a sentence may last this much longer than was reckoned
STARTING = 0.3  # a voice may not admit that it is speaking before this

ORCA = b"orca"  # the name of its process
_SYSTEM_VOICES = {"OneCore", "SAPI", "AVSpeech", "Speech Dispatcher", "Spiel"}  # the rest are screen readers
_ACCENTS = ("us", "mx", "419")  # of a language's voices, the American ones
# A name may hold these. A sentence with a null is refused, and SAPI reads one that starts with < as XML.
_UNSPOKEN = str.maketrans("\0<>", "   ")


@dataclass
class _Order:
    words: str  # none, to be quiet
    language: str = ""
    done: bool = False


class Voice:
    """Any call to the library can block, so a thread makes them all."""

    def __init__(self, own_language: str) -> None:
        """`own_language` is the computer's, which the voice that its user chose speaks."""
        self.trouble = ""  # why nothing is heard, in the library's words
        self._own_language = self._language = own_language
        self._backend: Any = None
        self._retry_at = self._sent_at = 0.0
        self._opened = self._cut_short = self._follows_on = False
        self._called_at: float | None = None
        self._orders: SimpleQueue[_Order | None] = SimpleQueue()
        self._last = _Order("")
        self._orders.put(self._last)
        self._thread = Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        """Whether a sentence is being said, or the voice is still being opened."""
        last = self._last
        return not last.done and bool(last.words or not self._opened)

    @property
    def stuck(self) -> bool:
        called_at = self._called_at
        return called_at is not None and time.monotonic() - called_at > STUCK

    def speak(self, sentence: str, language: str) -> None:
        self._last = _Order(sentence.translate(_UNSPOKEN), language)
        self._orders.put(self._last)

    def stop(self) -> None:
        if self._last.words:  # or a screen reader would be cut short in something of its own
            self.speak("", "")

    def close(self) -> None:
        self.stop()
        self._orders.put(None)
        self._thread.join(timeout=0.5)

    def _run(self) -> None:
        _start_com()
        while order := self._orders.get():
            try:
                self._called_at = time.monotonic()
                self._obey(order)
            except Exception as error:  # Prism has a class for each fault, and may be missing altogether
                log_error("Speech failed", error)
                # A screen reader that has been restarted needs a new backend.
                self._backend, self.trouble = None, str(error.args[-1] if error.args else repr(error))
            self._called_at, self._opened, order.done = None, True, True
        self._backend = None

    def _obey(self, order: _Order) -> None:
        if self._backend is None:
            if time.monotonic() < self._retry_at:
                return
            self._retry_at = time.monotonic() + RETRY
            self._backend, self._language = best_backend(), self._own_language
            self._features, self.trouble = self._backend.features, ""
        backend, features = self._backend, self._features
        if not order.words:
            if self._sent_at and features.supports_stop:
                self._silence()
            self._cut_short = True
        elif order is self._last:
            if order.language != self._language and features.supports_set_voice:
                _choose_voice(backend, order.language)
            self._language = order.language
            backend.output(order.words, self._cut_short and not features.supports_stop)
            self._sent_at, self._follows_on, self._cut_short = time.monotonic(), not self._cut_short, False
            self._wait_for_the_end(order)

    def _silence(self) -> None:
        """Speech Dispatcher stops only a sentence that has begun. One that has not would be heard whole."""
        if self._backend.name == "Speech Dispatcher":
            passed = time.monotonic() - self._sent_at
            time.sleep(max(0.0, SWITCHING - passed))
            if self._follows_on and passed < OVERRUN:  # it may be waiting behind the one before
                self._backend.stop()
                time.sleep(SWITCHING)
            self._follows_on = False
        self._backend.stop()

    def _wait_for_the_end(self, order: _Order) -> None:
        """Or for the next order. Most screen readers cannot tell when they have finished."""
        backend, tells = self._backend, self._features.supports_is_speaking
        seconds = seconds_to_say(order.words)
        if tells:
            seconds *= 3  # only in case it never does
        elif self._features.supports_get_rate:
            seconds /= 4 ** (backend.rate - 0.5)
        while order is self._last and (passed := time.monotonic() - self._sent_at) < seconds:
            self._called_at = time.monotonic()
            if tells and passed > STARTING and not backend.speaking:
                return
            time.sleep(POLL)


def seconds_to_say(sentence: str) -> float:
    """A little more than espeak-ng takes at its usual rate, in English or Spanish."""
    pauses, long_numbers = re.findall(r"\d+|[,:;]", sentence), re.findall(r"\d{3}|[2-9]\d", sentence)
    return 0.5 + 0.055 * len(sentence) + 0.2 * len(pauses) + 0.4 * len(long_numbers)


def best_backend() -> Any:
    if backend := next(_running_backends(readers_only=False), None):
        return backend
    raise OSError("no screen reader or voice is running")


def _running_backends(readers_only: bool) -> Iterator[Any]:
    """Best first. Not `create_best`, which may choose UIA: that opens anywhere, and is silent by itself."""
    import prism

    context = prism.Context()
    for which in map(context.id_of, range(context.backends_count)):
        name = context.name_of(which)
        if name == "UIA" or (readers_only and name in _SYSTEM_VOICES):
            continue
        try:
            backend = context.create(which)
        except prism.PrismError as error:
            if not isinstance(error, prism.common.PrismBackendNotAvailableError):
                log_error(f"{name} could not be opened", error)
            continue
        backend.context = context  # which must outlive it
        if backend.features.is_supported_at_runtime:
            yield backend


def screen_reader_is_running() -> bool:
    """It may block."""
    if sys.platform == "linux":
        return _orca_is_running()
    _start_com()
    return _narrator_is_running() or next(_running_backends(readers_only=True), None) is not None


def _orca_is_running() -> bool:
    """Prism finds Orca only from version 49, by its D-Bus service."""
    for name in Path("/proc").glob("[0-9]*/comm"):
        with suppress(OSError):  # the process has ended
            if (
                sys.platform == "linux"
                and name.read_bytes().strip() == ORCA
                and name.stat().st_uid == os.getuid()
            ):
                return True
    return False


def _narrator_is_running() -> bool:
    """Prism has no backend for it. It holds a mutex while it runs."""
    if sys.platform == "win32":
        kernel, synchronize = ctypes.WinDLL("kernel32"), 0x100000
        kernel.OpenMutexW.restype = ctypes.c_void_p
        if mutex := kernel.OpenMutexW(synchronize, False, "NarratorRunning"):
            kernel.CloseHandle(ctypes.c_void_p(mutex))
            return True
    return False


def _start_com() -> None:
    """SAPI, JAWS and ZoomText need it on the calling thread, and Prism leaves that to us."""
    if sys.platform == "win32":
        ctypes.WinDLL("ole32").CoInitializeEx(None, 0)


def _choose_voice(backend: Any, language: str) -> None:
    tags = [re.split("[-_]", backend.get_voice_language(at).lower()) for at in range(backend.voices_count)]
    speakers = [at for at, tag in enumerate(tags) if tag[0] == language]
    if speakers:
        backend.voice = next((at for at in speakers if tags[at][-1] in _ACCENTS), speakers[0])
