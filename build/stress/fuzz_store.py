"""For fuzz_readers.py: the store, a backup and an old folder, each used as the window would."""

import gzip
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import date
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

from game.contests import days, road, road_words
from game.contests.daily import RULES
from game.core.engine import new_game
from game.course import progress
from game.error_log import log_to
from game.errors import BadInput
from game.formats.record import Record
from game.live.worker import Worker
from game.stats import bests, queries
from game.storage import database, folder, games, household, players
from game.storage.autosave import Autosave
from game.storage.backup import Backup
from game.storage.database import FILE
from game.storage.games import SLOTS
from game.storage.home import Home
from game.storage.honors import FEATS
from game.storage.old_folder import ASIDE
from game.storage.rulebook import Rulebook
from game.talk.conversation import HEARD, Conversation, Memory
from game.talk.history import History
from game.words.dates import day_name
from game.words.rules_text import describe

OLD_FOLDER = Path(__file__).resolve().parents[2] / "tests" / "samples" / "folder-1.1.0"
DAY = date(2026, 12, 30)
_played: set[int] = set()
# Both are pure, and most cases leave most games as they were.
_UNPACK, _REPLAY = lru_cache(maxsize=64)(games.unpack), lru_cache(maxsize=64)(Record.replay)


@contextmanager
def _scratch() -> Iterator[Path]:
    ids = (f"{number:016x}" for number in count(1))
    with (
        tempfile.TemporaryDirectory() as top,
        patch.object(database, "SYNC", "PRAGMA synchronous = OFF;"),
        patch.object(players, "new_id", ids.__next__),
        patch.object(folder, "_alone", lambda *__: nullcontext()),  # nobody else is here to lock out
        patch.object(games, "unpack", _UNPACK),
        patch.object(Record, "replay", _REPLAY),
    ):
        log_to(Path(top, "error.log"))
        try:
            yield Path(top)
        finally:
            log_to(None)


def _use(home: Home) -> None:
    """A notice counts as a refusal. Many cases leave the very same store, which need be played only once."""
    if (contents := hash((home.folder / FILE).read_bytes())) not in _played:
        _play(home)
        _played.add(contents)
    if home.notices:
        raise BadInput(home.notices[0].replace("\n", " "))


def _play(home: Home) -> None:
    for player in home.players:
        home.choose(player)
        home.load_settings(), progress.load(home), progress.mistakes(home)
        road_words.match_words(road.road_of(home), "owl")
        for slot in SLOTS:
            if record := Autosave(home, slot).record:
                record.replay()
        days.Field(home, Worker(), days.day_in(home, DAY, RULES)), days.month_margins(home, DAY, RULES)
        if home.last_played:
            queries.list_games(home.whose, "all"), bests.achievements(home.whose)
        "".join(map(day_name, home.all(FEATS).values()))
        talk = Conversation(("", "", "owl", ""), 0, home.get(HEARD) or Memory())
        talk.history = History({}, 0)
        talk.greeting(new_game(RULES))
    for saved in Rulebook(home).sets:
        describe(saved.rules)


def in_an_old_folder(name: str) -> Callable[[Path], None]:
    def reader(path: Path) -> None:
        with _scratch() as top:
            (top / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(path, top / name)
            os.utime(top / name, (1e9, 1e9))
            home = Home(top, saves=False)
            assert (top / ASIDE / name).read_bytes() == path.read_bytes(), "the file was not kept"
            _use(home)
            if (top / "error.log").exists():
                raise BadInput("Something was left out, and logged.")

    return reader


def old_field() -> str:
    """Of one hand, for speed."""
    head, body = (OLD_FOLDER / "days" / f"{DAY}.field").read_text("utf-8").split("\n", 1)
    return f"{head}\n{json.dumps(json.loads(body)[:1])}"


@cache
def backups() -> list[bytes]:
    """A backup and a snapshot of a small house, with every kind of thing that an old folder has."""
    with _scratch() as top:
        shutil.copytree(OLD_FOLDER, top / "home", ignore=shutil.ignore_patterns("games", "*-29*", "*.field"))
        shutil.copy(min((OLD_FOLDER / "games").iterdir()), top / "home" / "current-2.rook")
        (top / "home" / "days" / f"{DAY}.field").write_text(old_field(), "utf-8")
        household.back_up(Home(top / "home", saves=False), top / "backup")
        return [(top / "backup").read_bytes(), (top / "home" / FILE).read_bytes()]


def backup_lines() -> str:
    return gzip.decompress(backups()[0]).decode()


def read_backup_lines(path: Path) -> None:
    """Packed anew, so that the damage gets past the checksum."""
    with _scratch() as top:
        (top / "backup").write_bytes(gzip.compress(path.read_bytes(), 1))
        read_backup(top / "backup")


def read_backup(path: Path) -> None:
    source = Backup(path)
    with _scratch() as top:
        try:
            household.restore(Home(top, saves=False), source)
        except BadInput:
            with database.connect(top / FILE) as db:
                assert not db.execute("SELECT 1 FROM items UNION SELECT 1 FROM games").fetchall(), (
                    "half came in"
                )
            raise
        home = Home(top, saves=False)
        assert not home.notices, "a restore damaged the store"
        _use(home)


def read_store(path: Path) -> None:
    """However it is damaged, the game must start."""
    with _scratch() as top:
        shutil.copy(path, top / FILE)
        try:
            home = Home(top, saves=False)
        except database.Unavailable as error:
            raise AssertionError("the game would not start") from error
        for kept in top.glob(f"damaged-*/{FILE}"):
            assert kept.read_bytes() == path.read_bytes(), "the damaged store was not kept"
        _use(home)
