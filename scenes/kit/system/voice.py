"""Speech, through the player's screen reader or the system's voice."""

from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from game.language import language

# A name may hold these. A sentence with a null is refused, and SAPI reads one that starts with < as XML.
_UNSPOKEN = str.maketrans("\0<>", "   ")


class Voice:
    """Finding and using a voice can block, so one thread does both. Nothing loads until speech is on."""

    def __init__(self) -> None:
        self.found: bool | None = None  # None while off, or still looking
        self._lines: SimpleQueue[tuple[str, bool, str] | None] | None = None

    @property
    def looking(self) -> bool:
        return self._lines is not None and self.found is None

    def switch(self, on: bool) -> None:
        if on and self._lines is None:
            self._lines = SimpleQueue()
            Thread(target=self._speak, args=(self._lines,), daemon=True).start()
        elif not on and self._lines is not None:
            self._lines.put(None)
            self._lines, self.found = None, None

    def say(self, words: str, interrupt: bool = False) -> None:
        if words and self._lines is not None and self.found is not False:
            self._lines.put((words, interrupt, language()))

    def _speak(self, lines: SimpleQueue[tuple[str, bool, str] | None]) -> None:
        # prismatoid has an error class of its own for each fault, and may be missing altogether.
        try:
            backend, spoken = best_backend(), "en"
        except Exception:
            backend = None
        if lines is self._lines:
            self.found = backend is not None
        while backend is not None and (line := lines.get()):
            words, interrupt, code = line
            if code != spoken:
                spoken = code
                with suppress(Exception):  # a screen reader keeps the voice that its user chose
                    _choose_voice(backend, code)
            with suppress(Exception):
                backend.output(words.translate(_UNSPOKEN), interrupt)


def best_backend() -> Any:
    import prism

    context = prism.Context()
    backend = context.create_best()
    if backend.name == context.name_of(prism.BackendId.ONE_CORE):
        # Windows with no screen reader. OneCore drops what it is saying at each new sentence; SAPI queues.
        with suppress(Exception):
            backend = context.create(prism.BackendId.SAPI)
    backend.context = context  # which must outlive it
    return backend


def _choose_voice(backend: Any, code: str) -> None:
    for index in range(backend.voices_count):
        if backend.get_voice_language(index).lower().replace("_", "-").partition("-")[0] == code:
            backend.voice = index
            return
