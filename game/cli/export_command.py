"""`rook export FOLDER`: one player's records and the house's rules, as files."""

import argparse
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from game.cli.commands import refuse
from game.cli.opening import open_home
from game.errors import BadInput
from game.formats.rulefile import rules_to_toml
from game.stats.digest import when_of
from game.storage import games, import_export, rulebook
from game.storage.database import failures
from game.storage.home import Home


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
        names = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
        taken.add(name := next(name for name in names if name not in taken))
        if text:
            import_export.write(args.folder / name, text)
        else:
            status = refuse(BadInput(f"{name}: The stored game is damaged."))
    return status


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
