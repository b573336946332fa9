"""Feed the readers damaged input. Each case must end, within its caps, in a result or a one-line refusal."""

import argparse
import faulthandler
import json
import random
import re
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.cli.arena import random_player
from game.contests import daily, road
from game.core.rules import Rules
from game.core.view import view_of
from game.course.puzzle_file import puzzle_from
from game.errors import BadInput
from game.formats.notation import parse_action
from game.formats.protocol import request_of, view_from
from game.formats.reading import parse_json
from game.formats.record import Record, read_record, record_to_json
from game.formats.rulefile import presets, read_rules, rules_to_toml, table_of
from game.keepscore.ledger import ledger_csv
from game.keepscore.lines import HandLine, Misdeal, Penalty, most_tricks_choices
from game.keepscore.sheet import Person, Sheet, Tally
from game.keepscore.words import standing
from game.live.session import Session
from game.words.dates import day_name
from game.words.rules_text import describe
from stress import fuzz_store
from stress.fuzz_store import in_an_old_folder
from tests.support.referee import random_rules

SAMPLES = Path(__file__).resolve().parents[2] / "tests" / "samples"
MOST_SECONDS = 2  # of processor time for one case, so that a busy machine does not fail it
HANG_SECONDS = 60
MOST_MEMORY = 500_000_000
LONGEST_REFUSAL = 10_000  # a bot is told every legal action, and an auction may have a thousand

_TOKEN = re.compile(rb'"[^"\n]*"|[\w-]+|\[[^][]*\]')
_ODD_VALUES = [
    *b'null true TRUE -1 0 1 2 3 6 14 70 0.5 1e308 1e999 NaN inf [] {} [[]] [{}] "" "ROOK" / ='.split(),
    *rb'"\ud800" "\u0000" "\n" "{0}" "../x" "%s" 2026-01-10 {"a":1} {a=1} [1,1] "none" "called"'.split(),
    "\u2028é²٣\ufeff".encode(),
    b"9" * 30,
    b"9" * 5_000,
    b"0x" + b"f" * 5_000,
    b"[" * 300 + b"]" * 300,
    b"[" * 5_000,
    b'{"a":' * 900 + b"1" + b"}" * 900,
    b"a." * 20_000,
    b'"' + b"x" * 50_000 + b'"',
]

Reader = Callable[[Path], object]


def readers() -> dict[str, tuple[Reader, Sequence[str | bytes]]]:
    """Each reader, with good input to damage. Its result is put to use, where a misreading would fail."""
    rng = random.Random(0)
    new_rules = [random_rules(rng) for __ in range(12)]
    records = [read_record(path).until(100) for path in sorted(SAMPLES.glob("*.rook"))]
    records += _new_games(new_rules)
    states = [state for record in records for state in record.states()]
    views = [view_of(state, state.to_act) for state in states if state.to_act is not None]
    house = (SAMPLES / "house-v1.toml").read_text(encoding="utf-8")
    return {
        "record": (
            lambda path: record_to_json(read_record(path)).encode(),
            [record_to_json(record.until(count)) for record in records for count in (0, 12, 100)],
        ),
        "notation": (
            lambda path: str(parse_action(_loosely(path))),
            [str(action) for record in records for action in record.actions],
        ),
        "rule file": (
            lambda path: describe(read_rules(path)),
            [house, *map(rules_to_toml, [*presets().values(), *new_rules])],
        ),
        "old settings": (in_an_old_folder("settings.toml"), _texts("folder-*/settings.toml")),
        "old progress": (in_an_old_folder("progress.json"), _texts("progress-*.json")),
        "puzzle": (lambda path: puzzle_from(parse_json(_loosely(path))).key, _texts("puzzle-*.json")),
        "old honours": (in_an_old_folder("honours.toml"), _texts("honours-*.toml")),
        "old save": (
            in_an_old_folder("match.rook"),
            [record_to_json(game) for game in _new_games(new_rules)],
        ),
        "old rules": (in_an_old_folder("rules/ours.toml"), [house, *map(rules_to_toml, new_rules)]),
        "old table talk": (in_an_old_folder("talk.json"), _texts("folder-*/talk.json")),
        "old field": (in_an_old_folder("days/2026-12-30.field"), [fuzz_store.old_field()]),
        "backup lines": (fuzz_store.read_backup_lines, [fuzz_store.backup_lines()]),
        "backup": (fuzz_store.read_backup, fuzz_store.backups()),
        "store": (fuzz_store.read_store, fuzz_store.backups()[-1:]),
        "score sheet": (_read_sheet, [_sheet(rules) for rules in new_rules]),
        "protocol": (
            lambda path: random_player.decide(view_from(parse_json(_loosely(path))), random.Random(0)),
            [json.dumps(request_of(view)) for view in views],
        ),
    }


def _sheet(rules: Rules) -> str:
    lines = (HandLine(1, rules.min_bid, 0, None, most_tricks_choices(rules)[0]), Misdeal(), Penalty(0, 40))
    people = tuple(Person(f"Ann {seat}") for seat in rules.seats)
    return msgspec.json.encode(Sheet("2027-01-31", table_of(rules), people, 0, lines)).decode()


def _read_sheet(path: Path) -> None:
    """As it comes out of the store, where a backup may have put it."""
    try:
        sheet = msgspec.json.decode(_loosely(path), type=Sheet)
    except (ValueError, RecursionError):  # which the store logs, and leaves the sheet out
        raise BadInput("The sheet cannot be read.") from None
    (standing(Tally(sheet)) + ledger_csv([sheet]) + day_name(sheet.day)).encode()


def _texts(pattern: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob(pattern))]


def _new_games(rule_sets: list[Rules]) -> list[Record]:
    """Random play under the newer switches, in a match, and in a day's hand."""
    games, rng = [], random.Random(0)
    begun = [road.next_game(road.Road(), "owl", rules) for rules in rule_sets]
    for record in (*begun, daily.dealt(daily.Day(date(2027, 1, 31)), 0)):
        session = Session(replace(record, sitting=replace(record.sitting, deal_number=7, started="")))
        while len(session.record.actions) < 24 and not session.over:
            if session.to_act is None:
                session.deal()
            else:
                session.act(random_player.decide(session.view_to_act(), rng))
        games.append(session.record)
    return games


def _loosely(path: Path) -> str:
    return path.read_bytes().decode(errors="surrogateescape")


def damaged_bytes(data: bytes, rng: random.Random) -> bytes:
    """As a disk or a cut-off copy would leave it. Most bytes of a store are padding, and are passed over."""
    used = [at for at in rng.choices(range(len(data)), k=200) if data[at]]
    for start in used[: rng.choice((0, 1, 1, 1, 3, 20))]:
        size = rng.choice((1, 1, 1, 4, 512))
        patch = rng.choice((rng.randbytes(size), bytes(size), bytes([data[start] ^ 1 << rng.randrange(8)])))
        data = data[:start] + patch + data[start + len(patch) :]
    return data[: rng.randrange(len(data))] if rng.random() < 0.1 else data


@lru_cache(maxsize=256)
def _tokens(data: bytes) -> list[tuple[int, int]]:
    return [token.span() for token in _TOKEN.finditer(data)]


def damaged(text: str | bytes, rng: random.Random) -> bytes:
    if isinstance(text, bytes):
        return damaged_bytes(text, rng)
    data = text.encode()
    for __ in range(rng.choice((1, 1, 1, 2, 5))):
        tokens = _tokens(data)
        if tokens and rng.random() < 0.7:  # most damage keeps the syntax, to reach the checks behind it
            start, end = rng.choice(tokens)
            patch = rng.choice(_ODD_VALUES) if rng.random() < 0.5 else data[slice(*rng.choice(tokens))]
        else:
            start = rng.randint(0, len(data))
            end = start + rng.choice((0, 1, 1, 20, len(data)))
            patch = rng.choice((b"", rng.randbytes(rng.randint(1, 4)), data[start:end] * 3))
        data = data[:start] + patch + data[end:]
    if rng.random() < 0.05:
        return data.decode(errors="replace").encode(
            rng.choice(("utf-16", "utf-16-be", "utf-32", "utf-8-sig"))
        )
    return data


def refusal(read: Reader, path: Path) -> str:
    """Why the reader refuses this file, if it does. Anything but a result or a clear refusal raises."""
    began = time.process_time()
    try:
        read(path)
        cause = None
    except BadInput as error:
        cause = str(error)
    if time.process_time() - began > MOST_SECONDS:
        raise TimeoutError(f"a case took over {MOST_SECONDS} s")
    if cause is not None and not (cause.isprintable() and 0 < len(cause) < LONGEST_REFUSAL):
        raise AssertionError(f"the refusal is not one short line: {cause[:300]!r}")
    return cause or ""


def cap_memory() -> None:
    if sys.platform == "linux":  # the others do not enforce this limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20_000, help="for each reader (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--only", nargs="+", metavar="READER")
    args = parser.parse_args()
    cap_memory()
    folder = Path(tempfile.mkdtemp(prefix="rook-fuzz-"))
    path = folder / "case"
    print(f"A case that fails is left in {path}", file=sys.stderr)
    for name, (read, samples) in readers().items():
        if args.only and name not in args.only:
            continue
        rng, refused = random.Random(f"{args.seed}/{name}"), 0
        for __ in range(args.cases):
            path.unlink(missing_ok=True)  # overwriting would make some file systems wait for the disk
            path.write_bytes(damaged(rng.choice(samples), rng))
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            refused += bool(refusal(read, path))
        print(f"{name}: {args.cases - refused} read, {refused} refused", flush=True)
    path.unlink(missing_ok=True)
    folder.rmdir()


if __name__ == "__main__":
    main()
