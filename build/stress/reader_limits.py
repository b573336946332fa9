"""Time each reader at the usual size and ten times it, and past each limit, under the fuzzer's caps."""

import gzip
import json
import random
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path

from msgspec.structs import replace

from game.cli.arena import random_player
from game.cli.bot_command import reply_to
from game.core.rules import Rules
from game.core.view import view_of
from game.errors import BadInput
from game.formats.protocol import LONGEST_LINE, request_of
from game.formats.reading import DEEPEST, LARGEST_FILE, LARGEST_TOML
from game.formats.record import Record, read_record, record_to_json
from game.formats.rulefile import read_rules, rules_from, rules_to_toml
from game.live.session import Session, new_record
from game.storage import backup, household
from game.storage.home import Home
from stress.fuzz_readers import Reader, cap_memory, refusal
from stress.fuzz_store import in_an_old_folder

HANDS, GAMES = 8, 10  # the usual size of a game, and of a folder here
HEAD = b'{"format": "rook-backup", "version": 1}\n'


def game(hands: int, number: int = 1) -> Record:
    session = Session(new_record(rules_from({"target": 100_000}), ("club",) * 4, number))
    while len(session.shown_view.view.results) < hands:
        if session.to_act is None:
            session.deal()
        else:
            session.act(random_player.decide(session.view_to_act(), random.Random(0)))
    return session.record


def request(padding: int) -> str:
    """A history cannot grow, so a larger request has more of a field that is passed over."""
    state = game(1).until(20).replay()
    assert state.to_act is not None
    table = request_of(view_of(state, state.to_act))
    return json.dumps(table | {"note": list(islice(cycle([table]), padding))})


def ask_bot(path: Path) -> None:
    if error := reply_to(path.read_bytes(), "club", 0).get("error"):
        raise BadInput(error)


def seconds(job: Callable[[], object]) -> float:
    """Of processor time: the least of three."""

    def once() -> float:
        began = time.process_time()
        job()
        return time.process_time() - began

    return min(once() for __ in range(3))


def costs(top: Path, times: int) -> Iterator[tuple[str, float]]:
    path, record = top / "file", record_to_json(game(HANDS * times))
    rules = rules_to_toml(Rules()) + "# As we have always played it.\n" * 22 * (times - 1)
    texts: dict[str, tuple[Reader, str]] = {
        "record": (read_record, record),
        "mailed record": (read_record, "Hi Jo,\n" + record.replace('"pass",', "“pass”")),
        "rule file": (read_rules, rules),
        "typed rule file": (read_rules, "name = Sundays\n" + rules),
        "bot request": (ask_bot, request(times - 1)),
    }
    for name, (read, text) in texts.items():
        path.write_text(text, "utf-8")
        yield name, seconds(lambda: read(path))  # noqa: B023
    (games := top / "old" / "games").mkdir(parents=True)
    for number in range(GAMES * times):
        played = game(1, number)
        played = replace(played, sitting=replace(played.sitting, started=""))
        (games / f"{number}.rook").write_text(record_to_json(played), "utf-8")

    def upgraded() -> Home:
        return Home(shutil.copytree(games.parent, Path(tempfile.mkdtemp(dir=top), "home")), saves=False)

    yield "old folder", seconds(upgraded)
    home = upgraded()
    yield "store", seconds(lambda: Home(home.folder, saves=False).unfinished())
    household.back_up(home, path)
    yield (
        "backup",
        seconds(lambda: household.restore(Home(Path(tempfile.mkdtemp(dir=top))), backup.Backup(path))),
    )


def past_the_limits() -> Iterator[tuple[str, Reader, bytes | int]]:
    """A number stands for a file of that many zeros."""
    deep = b"[" * DEEPEST + b"]" * DEEPEST
    read: Reader
    json_files = {"record": read_record, "old progress": in_an_old_folder("progress.json")}
    for name, read in json_files.items():
        yield f"{name}, too large", read, LARGEST_FILE + 1
        yield f"{name}, too deep", read, b'{"a": %s}' % deep
        yield f"{name}, all brackets", read, b"[" * LARGEST_FILE
    for name, read in {"rule file": read_rules, "old settings": in_an_old_folder("settings.toml")}.items():
        yield f"{name}, too large", read, LARGEST_TOML + 1
        yield f"{name}, too deep", read, b"a = " + deep
        yield f"{name}, all brackets", read, b"a = " + b"[" * (LARGEST_TOML - 4)
        yield f"{name}, all dots", read, b"a." * (LARGEST_TOML // 2 - 3) + b"a = 1"
    yield "record, 100 GB", read_record, 10**11
    yield "bot request, too large", ask_bot, LONGEST_LINE + 1
    yield "bot request, too deep", ask_bot, b'{"a": %s}' % deep
    yield "backup, too large", backup.Backup, backup.LARGEST + 1
    yield "backup, one line", backup.Backup, gzip.compress(HEAD) + gzip.compress(b"0" * 10**7) * 999
    yield "backup, too deep", backup.Backup, gzip.compress(HEAD + b'{"a":' + b"[" * 10**6 + b"\n")
    items = gzip.compress(b'{"item": ["", "", "", null, 0, 0]}\n' * 10**6)
    yield "backup, packed too far", backup.Backup, gzip.compress(HEAD) + items * 99


def main() -> None:
    cap_memory()
    with tempfile.TemporaryDirectory() as usual, tempfile.TemporaryDirectory() as large:
        for (name, one), (__, ten) in zip(costs(Path(usual), 1), costs(Path(large), 10), strict=True):
            print(f"{name}: {1000 * one:.1f} ms, and {1000 * ten:.1f} at ten times the size")
        path = Path(usual, "case")
        for name, read, data in past_the_limits():
            with path.open("wb") as file:
                file.truncate(data) if isinstance(data, int) else file.write(data)
            began = time.process_time()
            cause, spent = refusal(read, path), time.process_time() - began
            assert re.search("over the limit|too deeply|unpacks to more|damaged", cause), f"{name}: {cause}"
            print(f"{name}: refused in {1000 * spent:.0f} ms")


if __name__ == "__main__":
    main()
