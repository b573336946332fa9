"""The player's own folders, for import and export, and file names that are safe in any of them."""

import os
import stat
import string
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput
from game.formats.reading import cause_of, printable
from game.language import _
from game.storage.atomic import write_text

LONGEST_STEM = 200  # bytes, of the 255 that a file name may have
_MOUNTS = "/Volumes", "/media/{user}", "/run/media/{user}"  # where macOS and Linux put a USB drive


class FolderEntry(NamedTuple):
    path: Path
    is_folder: bool


def file_stem(name: str) -> str:
    """A name as one harmless word on every system: its letters with their marks, digits and hyphens."""
    import regex
    from pathvalidate import sanitize_filename

    words = regex.findall(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*", unicodedata.normalize("NFKC", name[:1000]))
    return sanitize_filename("-".join(words), max_len=LONGEST_STEM).rstrip("-") or "rook"


def places() -> list[tuple[str, Path]]:
    """The folders that people know by name, and then the drives."""
    import platformdirs

    known = [
        (_("Documents"), platformdirs.user_documents_path()),
        (_("Downloads"), platformdirs.user_downloads_path()),
        (_("Desktop"), platformdirs.user_desktop_path()),
        (_("Home folder"), Path.home()),
    ]
    if sys.platform == "win32":
        known += [(f"{drive}:", Path(f"{drive}:/")) for drive in string.ascii_uppercase[2:]]
    else:
        for folder in (Path(it.format(user=Path.home().name)) for it in _MOUNTS):
            known += [(printable(it.name), it) for it in sorted(folder.glob("*")) if os.path.ismount(it)]
    return [(name, path) for name, path in known if os.path.isdir(path)]  # noqa: PTH112


def contents(folder: Path, suffix: str) -> list[FolderEntry]:
    """The folders in a folder and then its files of one kind, hidden ones left out."""
    try:
        with os.scandir(folder) as entries:
            items = [
                FolderEntry(Path(entry.path), is_folder)
                for entry in entries
                if ((is_folder := _is_folder(entry)) or entry.name.lower().endswith(suffix))
                and not _is_hidden(entry)
            ]
    except OSError as error:
        raise BadInput(_("This folder cannot be opened ({cause}).").format(cause=cause_of(error))) from error
    return sorted(items, key=lambda item: (not item.is_folder, item.path.name.casefold()))


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    """Windows keeps hidden junctions such as "My Music", which lead to ordinary folders but will not open."""
    try:
        own = entry.stat(follow_symlinks=False)
    except OSError:
        return True
    return bool(
        entry.name.startswith(".")
        or getattr(own, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        or getattr(own, "st_flags", 0) & stat.UF_HIDDEN
    )


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False


@contextmanager
def refusing_to_save(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = _("{path} could not be saved ({cause}).")
        raise BadInput(reason.format(path=printable(path), cause=cause_of(error))) from error


def write(path: Path, text: str) -> None:
    with refusing_to_save(path):
        write_text(path, text)
