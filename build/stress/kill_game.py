"""Kill the game in play, at a game's end, in a match, a day and the editor, and in an upgrade or restore.

Its folder must then open with no complaint, lack at most the action under way, and hold nothing twice.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from functools import cache, partial
from itertools import takewhile
from pathlib import Path

from game.formats.record import Record, record_to_json
from game.storage import database, household
from game.storage.backup import Backup
from game.storage.games import StoredGame, games_where
from game.storage.home import Home
from game.storage.honors import ROAD_GAMES
from game.storage.items import items_where
from game.storage.old_folder import ASIDE
from game.storage.players import PLAYERS
from game.storage.rulebook import Rulebook

# With each, how many steps on the disk it may last, and for how many seconds: a game's end and the next
# game's start, or the whole of an upgrade.
PLACES = {
    "game": (150, 0.06),
    "ending": (150, 0.06),
    "match": (150, 0.06),
    "day": (150, 0.06),
    "editor": (60, 0.06),
    "upgrade": (560, 0.25),
    "restore": (460, 0.25),
}
KILLS_IN_A_FOLDER = 5
NEVER = -1
BUILD = Path(__file__).resolve().parents[1]
OLD_FOLDER = BUILD.parent / "tests" / "samples" / "folder-1.1.0"


def kill(where: str, folder: Path, rng: random.Random) -> list[list[str]]:
    """Half the kills come at a random time, and half between two steps on the disk. Gives what was told."""
    steps, seconds = PLACES[where]
    step = rng.choice((NEVER, rng.randrange(steps)))
    command = [sys.executable, "-m", "stress.victim", where, str(folder), str(step)]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (BUILD.parent, BUILD)))}
    env["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # the worker would greet us in the middle of a line
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env, text=True) as victim:
        assert victim.stdout
        told = list(takewhile(lambda line: line != "armed\n", victim.stdout))
        if step == NEVER:
            time.sleep(rng.uniform(0, seconds))
            victim.kill()
        told += victim.stdout.readlines()
    assert victim.returncode != 1 or sys.platform == "win32", "the game crashed by itself"
    whole = (line for line in told if line.endswith("\n"))  # the kill may cut the last one short
    return [line.rstrip().split(" ", 2) for line in whole if line.startswith(("game", "rules", "done"))]


def reopen(folder: Path) -> tuple[Home, list[StoredGame]]:
    """The store as the next launch finds it, and every game in it."""
    home = Home(folder, saves=False)
    assert not home.notices, home.notices
    with closing(home.copy()) as db:
        database.check(db)
        games = games_where(db, "TRUE")
        assert len(games) == db.execute("SELECT count(*) FROM games").fetchone()[0], "a game is damaged"
    return home, games


def name_of(game: Record) -> str:
    sitting = game.sitting
    return f"{sitting.day}/{game.actions[0]}" if sitting.day else str(sitting.deal_number)


def check_play(folder: Path, told: list[list[str]]) -> None:
    home, games = reopen(folder)
    kept = {name_of(game.record): len(game.record.actions) for game in games}
    assert len(kept) == len(games), "a game is stored twice"
    assert all(game.slot or game.over for game in games), "a game was put away"
    turns: dict[str, list[int]] = {}  # a turn may be two actions, or a claim's several
    for kind, number, name in told:
        if kind == "game":
            turns.setdefault(name, [0]).append(int(number))
    for name, counts in turns.items():
        assert kept.get(name, 0) >= counts[-2], f"{counts[-1]} actions were taken, and {kept.get(name)} saved"
    matches = (game.record for game in games if game.record.sitting.road_table)
    finished = {name_of(game) for game in matches if game.replay().winners}
    assert finished == home.all(ROAD_GAMES).keys(), "the road has lost count"
    if targets := [int(number) for kind, number, __ in told if kind == "rules"]:
        (saved,) = Rulebook(home).sets
        assert saved.rules.target not in targets[-2:-1], "the last change to the rules was lost"


def holdings(folder: Path) -> list[object]:
    """All that a store of one player holds, without the ids that chance gave it."""
    home, games = reopen(folder)
    items = home.read(lambda db: items_where(db, "kind != ? AND owner != 'computer'", PLAYERS.name))
    return [
        *(player.name for player in home.all(PLAYERS).values()),
        *sorted((game.slot, record_to_json(game.record)) for game in games),
        *sorted((item.kind, item.key, item.value) for item in items),
    ]


@cache
def undisturbed(top: Path) -> list[object]:
    """What an upgrade gives when nobody kills it. It leaves a backup of that."""
    shutil.copytree(OLD_FOLDER, top / "whole")
    household.back_up(Home(top / "whole", saves=False), top / "backup")
    return holdings(top / "whole")


def check_upgrade(folder: Path) -> None:
    assert holdings(folder) == undisturbed(folder.parent), "the upgrade lost or doubled something"
    for old in filter(Path.is_file, OLD_FOLDER.rglob("*")):
        assert (folder / ASIDE / old.relative_to(OLD_FOLDER)).read_bytes() == old.read_bytes(), (
            f"{old} is gone"
        )


def check_restore(folder: Path) -> None:
    assert holdings(folder) in ([], undisturbed(folder.parent)), "half a backup was restored"
    household.restore(Home(folder, saves=False), Backup(folder.parent / "backup"))
    assert holdings(folder) == undisturbed(folder.parent), "the restore lost or doubled something"


def run(kills: int, seed: int, places: tuple[str, ...] = tuple(PLACES)) -> Counter[str]:
    """How many kills there were in each place. One that came after the work was done is not counted."""
    rng, done = random.Random(seed), Counter[str]()
    with tempfile.TemporaryDirectory() as top:
        while done.total() < kills:
            where = places[done.total() % len(places)]
            folder = Path(top) / f"{where}-{done[where] // KILLS_IN_A_FOLDER}"
            if where in ("upgrade", "restore"):
                undisturbed(Path(top))
                shutil.rmtree(folder, ignore_errors=True)
            if where == "upgrade":
                shutil.copytree(OLD_FOLDER, folder)
            told = kill(where, folder, rng)
            {"upgrade": check_upgrade, "restore": check_restore}.get(where, partial(check_play, told=told))(
                folder
            )
            done[where] += ["done"] not in told
    return done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=PLACES, default=PLACES)
    args = parser.parse_args()
    print(
        f"Nothing was lost, damaged or doubled. Kills: {dict(run(args.kills, args.seed, tuple(args.only)))}"
    )


if __name__ == "__main__":
    main()
