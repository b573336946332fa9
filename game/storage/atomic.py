"""Writing a file so that a crash cannot cut it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """What is written replaces the file whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        replace_file(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode(errors="replace"))


def replace_file(source: Path, target: Path) -> None:
    # Windows refuses while a virus scanner or a backup has the file open, which is seldom for long.
    for __ in range(10):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.02)
    source.replace(target)


def numbered(path: Path) -> Iterator[Path]:
    """This path, and then `name-2`, `name-3`…"""
    return (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))


def unused(path: Path) -> Path:
    return next(it for it in numbered(path) if not os.path.lexists(it))
