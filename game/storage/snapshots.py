"""A week of daily copies of the store, and going back to the newest when the store is damaged."""

import re
import time
from contextlib import closing
from datetime import date
from pathlib import Path

from game.error_log import log_error, logged
from game.errors import BadInput
from game.language import _
from game.storage import database
from game.storage.atomic import unused
from game.storage.database import FILE, Damaged, Database, failures
from game.storage.games import text_of

FOLDER = "snapshots"
DAYS_KEPT = 7
# The running number gives the order, whatever the clock has done.
_NAME = re.compile(r"([0-9]+)-([0-9]{4}-[0-9]{2}-[0-9]{2})\.sqlite")


def listed(folder: Path) -> list[Path]:
    """Newest first."""
    with failures():
        paths = [path for path in (folder / FOLDER).glob("*.sqlite") if _NAME.fullmatch(path.name)]
    return sorted(paths, key=_number, reverse=True)


def _number(path: Path) -> int:
    return int(path.stem.partition("-")[0])


def day_of(path: Path) -> str:
    return path.stem.partition("-")[2]


def is_due(folder: Path) -> bool:
    return date.today().isoformat() not in map(day_of, listed(folder)[:1])


def take(folder: Path) -> Path:
    """Only a sound store is copied: a damaged one raises `Damaged`."""
    older = listed(folder)
    path = folder / FOLDER / f"{_number(older[0]) + 1 if older else 1:04}-{date.today()}.sqlite"
    with closing(database.in_memory(folder / FILE)) as copy:
        database.check(copy)
        mend_games(folder, copy)
        database.write_copy(copy, path)
    kept = list(dict.fromkeys(map(day_of, (path, *older))))[:DAYS_KEPT]
    with failures():
        for old in older:
            if day_of(old) not in kept:
                old.unlink()
    return path


def mend_games(folder: Path, copy: Database) -> None:
    """SQLite cannot see damage inside a record. Take such a game from a snapshot, for the copy too."""
    same = "(player, id, played) = (?, ?, ?)"
    with failures():
        damaged = [
            key
            for *key, packed in copy.execute("SELECT player, id, played, record FROM games")
            if not is_sound(packed)
        ]
    for path in listed(folder) if damaged else ():
        with logged(f"No game could be taken from {path.name}", BadInput), database.connect(path) as older:
            for key in list(damaged):
                found = older.execute(f"SELECT record FROM games WHERE {same}", key).fetchone()
                if found and is_sound(found[0]):
                    with database.connect(folder / FILE) as store:
                        for db in store, copy:
                            db.execute(f"UPDATE games SET record = ? WHERE {same}", (*found, *key))
                    damaged.remove(key)


def is_sound(packed: object) -> bool:
    try:
        return bool(text_of(packed))
    except BadInput:
        return False


def recover(folder: Path) -> str:
    """Put the newest good snapshot in place of a damaged or missing store. Returns words for the player."""
    from game.storage.backup import rescue
    from game.words.dates import day_name

    good, copy = None, database.empty()
    for path in listed(folder):
        try:
            database.check(found := database.in_memory(path))
        except Damaged as error:
            log_error(f"The snapshot {path.name} is damaged", error.cause)
        else:
            good, copy = path, found
            break
    aside = unused(folder / f"damaged-{time.strftime('%Y-%m-%d-%H%M%S')}")
    with failures(), closing(copy):
        if (folder / FILE).exists():
            rescue(folder / FILE, copy)
        for file in folder / FILE, folder / f"{FILE}-journal":  # a journal must never meet another store
            if file.exists():
                aside.mkdir(exist_ok=True)
                file.rename(aside / file.name)
        database.write_copy(copy, folder / FILE)
    what = _("The file of your saved games was damaged. It has been kept in {path}").format(path=aside)
    cost = _("There was no copy to go back to. Any play that could not be read is missing.")
    if good:
        cost = _("A copy from {day} is now in use. Any later play that could not be read is missing.")
        cost = cost.format(day=day_name(day_of(good)))
    if not aside.exists():
        what = _("The file of your saved games was missing.")
    return f"{what}\n{cost}"
