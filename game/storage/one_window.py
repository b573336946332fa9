"""One window for a folder. A second launch leaves a request in a file, and the first answers it."""

import os
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from threading import Event, Thread

import msgspec
from filelock import FileLock, Timeout
from msgspec import Struct

from game.error_log import log_error
from game.storage.atomic import write_text

LOOK_EVERY = 0.5  # seconds
PATIENCE = 4.0  # for the open window to answer, or to finish closing


class Request(Struct, frozen=True):
    """With nothing filled in, the window only comes forward."""

    file: bytes = b""  # a record to open, as `os.fsencode` gives its path
    day: date | None = None


class OneWindow:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, FileLock(folder / "window.lock", thread_local=False)
        self._closing = Event()
        self.answered = False  # the other window has taken this launch's request

    def claim(self) -> bool:
        """The system frees the lock however the program ends. A folder that cannot be written has none."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(timeout=0)
        except Timeout:
            return False
        except OSError as error:
            log_error("The folder cannot be locked", error)
        return True

    def claim_or_ask(self, request: Request) -> bool:
        """Returns whether this launch is the one window."""
        if self.claim():
            return True
        path, until = self._folder / f"launch-{os.getpid()}.request", time.monotonic() + PATIENCE
        try:
            write_text(path, msgspec.json.encode(request).decode())
            while path.exists() and time.monotonic() < until and not self.claim():
                time.sleep(0.05)
            self.answered = not path.exists()
            path.unlink(missing_ok=True)
        except OSError as error:
            log_error("The open window cannot be asked", error)
        return self._lock.is_locked

    def listen(self, take: Callable[[Request], object]) -> None:
        Thread(target=self._listen, args=(take,), name="rook-requests", daemon=True).start()

    def _listen(self, take: Callable[[Request], object]) -> None:
        while not self._closing.wait(LOOK_EVERY):
            for path in self._folder.glob("launch-*.request"):
                try:
                    data = path.read_bytes()
                    path.unlink()
                    take(msgspec.json.decode(data, type=Request))
                except (OSError, ValueError) as error:
                    log_error(f"{path.name} cannot be read", error)

    def release(self) -> None:
        self._closing.set()
        self._lock.release(force=True)
