"""Writing a file so that a crash cannot cut it."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

_DRAFT = re.compile(r"\..+\.[0-9]+\.tmp")
_DRAFT_LIFE = 3600  # seconds; a younger one may be another open copy's


def write_text(path: Path, text: str) -> None:
    """Replace the file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        _replace(path, draft)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def clear_drafts(folder: Path) -> None:
    """Remove the drafts left by a program that was killed in `write_text`."""
    with suppress(OSError):
        for path in folder.iterdir():
            if _DRAFT.fullmatch(path.name) and time.time() - path.stat().st_mtime > _DRAFT_LIFE:
                path.unlink()


def _replace(path: Path, draft: Path) -> None:
    # Windows refuses while a virus scanner or a backup has the file open, which is seldom for long.
    for __ in range(4):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.02)
    draft.replace(path)
