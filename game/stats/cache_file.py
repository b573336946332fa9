"""A file that only saves work. One that is missing, damaged or of another version reads as nothing."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.home.atomic import write_text

T = TypeVar("T")


class CacheFile(Generic[T]):
    def __init__(self, path: Path, version: int, holds: type[T]) -> None:
        self._path, self._version, self._holds = path, version, holds

    def read(self) -> T | None:
        with suppress(OSError, ValueError):
            head, __, body = self._path.read_bytes().partition(b"\n")
            if head == self._head(body):
                return msgspec.json.decode(body, type=self._holds)
        return None

    def write(self, value: T) -> None:
        body = msgspec.json.encode(value)
        with suppress(OSError):  # the work is only done again next time
            write_text(self._path, (self._head(body) + b"\n" + body).decode())

    def _head(self, body: bytes) -> bytes:
        return f"rook-index {self._version} {zlib.crc32(body)}".encode()
