"""The licences that a bundle's contents require. rook.spec calls this, so no platform's build can skip it."""

import re
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path, PurePath
from typing import NamedTuple

from installers.product import fill

TABLE = Path(__file__).with_name("licences.toml")
TEXTS = Path(__file__).with_name("licence_texts")
_LIBRARY_OR_FONT = re.compile(r"\.(dll|dylib|so(\.\d+)*|[ot]t[fc])$", re.IGNORECASE)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|lgpl", re.IGNORECASE)
_NEEDS_SOURCE = re.compile(r"GPL|MPL|General Public|Mozilla")


class NoNotice(Exception):
    """Something is bundled that the installer would have no right to carry."""


class Part(NamedTuple):
    name: str
    licence: str
    texts: dict[str, Path]  # by their names in the bundle's folder of licences
    source: str


def libraries(files: Iterable[str]) -> list[Part]:
    """The parts that these files belong to. They are a bundle's, but for Python's extension modules."""
    table = tomllib.loads(TABLE.read_text(encoding="utf-8"))["parts"]
    names = sorted({PurePath(file).name for file in files if _LIBRARY_OR_FONT.search(file)})
    parts, unknown = [], set(names)
    for title, entry in table.items():
        own = {name for name in names if "files" in entry and re.match(entry["files"], name, re.IGNORECASE)}
        unknown -= own
        if own or "files" not in entry or title == "Python":  # on macOS, Python's library has no suffix
            texts = {f"{text}.txt": TEXTS / f"{text}.txt" for text in entry.get("texts", [])}
            parts.append(Part(title, entry["licence"], texts, entry.get("source", "")))
    if unknown:
        raise NoNotice(f"No notice for {', '.join(sorted(unknown))}. Add one to {TABLE.name}.")
    return parts


def packages(installed: Iterable[Distribution], bundled: set[Path]) -> list[Part]:
    """The Python packages that have a file among those bundled."""
    sources = tomllib.loads(TABLE.read_text(encoding="utf-8"))["sources"]
    parts = []
    for package in sorted(installed, key=lambda package: package.name.lower()):
        files = package.files or []
        if any(Path(file.locate()) in bundled for file in files):
            texts = {
                f"{package.name}/{'-'.join(file.parts[-2:])}": Path(file.locate())
                for file in files
                if _LICENCE_FILE.search(str(file)) and ".py" not in file.suffix
            }
            if not texts:
                raise NoNotice(f"The package {package.name} is bundled, but comes with no licence text.")
            name = f"{package.name} {package.version}"
            parts.append(Part(name, _licence_of(package), texts, sources.get(package.name.lower(), "")))
    return parts


def _licence_of(package: Distribution) -> str:
    def field(name: str) -> list[str]:
        return package.metadata.get_all(name) or []

    classified = [line.rpartition(" :: ")[2] for line in field("Classifier") if line.startswith("License")]
    named = [text for text in field("License") if "\n" not in text.strip()]  # some put the whole text here
    return ", ".join(field("License-Expression") or named or classified) or "see its text"


def notice(parts: Iterable[Part]) -> str:
    """NOTICE.txt, which lists the parts."""
    entries = []
    for part in parts:
        if _NEEDS_SOURCE.search(part.licence) and not part.source:
            raise NoNotice(f"{part.name} is under {part.licence}. Say in {TABLE.name} where its source is.")
        details = {
            "license": part.licence,
            "text": ", ".join(dict.fromkeys(re.sub("/.*", "/", name) for name in part.texts)),
            "source": part.source,
        }
        entries.append(part.name + "".join(f"\n  {key}: {text}" for key, text in details.items() if text))
    return fill("NOTICE.txt", PARTS="\n".join(entries))
