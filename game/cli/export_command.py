"""`rook export FOLDER`: one player's records and the house's rules, as files."""

import argparse
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from game.cli.commands import refuse
from game.cli.opening import open_home
from game.errors import BadInput
from game.formats.record import read_record
from game.formats.rulefile import read_rules, rules_to_toml
from game.stats.digest import when_of
from game.storage import games, import_export, rulebook
from game.storage.atomic import numbered, unused
from game.storage.database import failures
from game.storage.home import Home

_DATED = re.compile(r"(games|unfinished)/[0-9]{1,4}-[0-9]{2}-[0-9]{2}-[0-9]{6}(-[0-9]+)?")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write; it is made if need be")
    parser.add_argument("--player", metavar="NAME", help="whose records (default: whoever played last)")


def run(args: argparse.Namespace) -> int:
    home = open_home()
    if args.player is not None:
        home.choose(home.named(args.player))
    if args.folder.resolve() == home.folder.resolve():
        raise BadInput(f"{args.folder} is the game's own folder. Please export to another.")
    with import_export.refusing_to_save(args.folder):
        args.folder.mkdir(parents=True, exist_ok=True)
    status, taken = 0, set[str]()
    for stem, suffix, text in _files(home):
        names = (it.as_posix() for it in numbered(Path(stem + suffix)))
        taken.add(name := next(name for name in names if name not in taken))
        if not text:
            status = refuse(BadInput(f"{name}: The stored game is damaged."))
        elif not _holds(path := args.folder / name, text):
            _retire(home, path)
            import_export.write(path, text)
    for path in _earlier_export(args.folder):
        if unicodedata.normalize("NFC", path.relative_to(args.folder).as_posix().lower()) not in taken:
            _retire(home, path)
    return status


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode(errors="replace")


def _earlier_export(folder: Path) -> Iterator[Path]:
    """The records that are named as ours are, and the rule files that are written as ours are."""
    for place in ".", "games", "unfinished", "days":
        for path in sorted((folder / place).glob(f"*{games.SUFFIX}")):
            stem = path.relative_to(folder).with_suffix("").as_posix()
            if stem in games.SLOTS or games.DAY_SLOT.fullmatch(stem) or _DATED.fullmatch(stem):
                yield path
    for path in sorted((folder / "rules").glob(f"*{rulebook.SUFFIX}")):
        with suppress(BadInput):  # then it is not ours
            if _holds(path, rules_to_toml(read_rules(path))):
                yield path


def _retire(home: Home, path: Path) -> None:
    """Delete a file only if a stored game has all its moves. Any other may be the only copy."""
    if not path.is_file():
        return
    try:
        record = read_record(path)
    except BadInput:
        superseded = False
    else:
        superseded = any(games.leads_to(record, game.record) for game in home.related(record))
    with import_export.refusing_to_save(path):
        if superseded:
            path.unlink()
        else:
            path.rename(unused(path.with_name(f"{path.name}.old")))


def _files(home: Home) -> Iterator[tuple[str, str, str]]:
    """The stem, suffix and text of each, the same at every export. A damaged game has no text."""
    query = "SELECT slot, won, started, played, record FROM games WHERE player = ? ORDER BY played, number"
    with closing(home.copy()) as db, failures():
        for slot, won, started, played, packed in db.execute(query, (home.player.id,)):
            when = datetime.fromisoformat(started or when_of("", played / 1e6))
            stem = slot or f"{'unfinished' if won is None else 'games'}/{when:%Y-%m-%d-%H%M%S}"
            try:
                text = games.text_of(packed)
            except BadInput:
                text = ""
            yield stem, games.SUFFIX, text
    for __, rules in rulebook.Rulebook(home).sets:
        yield f"rules/{import_export.file_stem(rules.name.lower())}", rulebook.SUFFIX, rules_to_toml(rules)
