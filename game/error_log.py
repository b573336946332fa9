"""The record of errors that the game carried on from, or could not. `logging` loads with the first one."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.about import TITLE, VERSION

LONGEST = 500_000  # bytes, after which the file starts afresh and one older file is kept

_file: Path | None = None
_logged: set[str] = set()


def log_to(file: Path | None) -> None:
    """With no file, errors go to standard error."""
    global _file
    _file = file
    _logged.clear()


def log_error(what: str, cause: object) -> None:
    """Each different line is written once in a run, since some errors come back in every frame."""
    import logging
    from logging.handlers import RotatingFileHandler

    line = f"{what}: {cause!r}" if isinstance(cause, BaseException) else f"{what}: {cause}"
    if line in _logged:
        return
    _logged.add(line)
    logger = logging.getLogger("rook")
    if _file is None:
        logger.error(line)
        return
    logging.raiseExceptions = False  # or a full disk would print a traceback
    with suppress(OSError):  # there is nowhere left to record that the log cannot be written
        _file.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(_file, "a", LONGEST, 1, "utf-8", errors="replace")
        handler.setFormatter(
            logging.Formatter(f"%(asctime)s, {TITLE} {VERSION}, {sys.platform}: %(message)s")
        )
        handler.handle(logging.makeLogRecord({"msg": line}))
        handler.close()


@contextmanager
def logged(what: str, *errors: type[Exception]) -> Iterator[None]:
    """Like `contextlib.suppress`, but the error is logged."""
    try:
        yield
    except errors as error:
        log_error(what, error)
