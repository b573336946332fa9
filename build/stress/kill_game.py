"""Kill the game in play, at a game's end, between a match's games, in a day's deals and in the editor.

Its folder must then open with no complaint, lack at most the action under way, and hold nothing twice.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import takewhile
from pathlib import Path

from game.course import progress
from game.formats.record import Record, read_record
from game.home import honours
from game.home.autosave import Autosave
from game.home.folder import Home
from game.home.rulebook import Rulebook

PLACES = ("game", "ending", "match", "day", "editor")
KILLS_IN_A_FOLDER = 5
WRITES = 18  # more than it takes to finish a game, file it and begin the next
NEVER = -1
BUILD = Path(__file__).resolve().parents[1]


def kill(where: str, folder: Path, rng: random.Random) -> list[list[str]]:
    """Half the kills come at a random time, and half between two steps on the disk. Gives what was told."""
    write = rng.choice((NEVER, rng.randrange(WRITES)))
    command = [sys.executable, "-m", "stress.victim", where, str(folder), str(write)]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (BUILD.parent, BUILD)))}
    env["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # the worker would greet us in the middle of a line
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env, text=True) as victim:
        assert victim.stdout
        told = list(takewhile(lambda line: line != "armed\n", victim.stdout))
        if write == NEVER:
            time.sleep(rng.uniform(0, 0.06))
            victim.kill()
        told += victim.stdout.readlines()
    assert victim.returncode != 1 or sys.platform == "win32", "the game crashed by itself"
    whole = (line for line in told if line.endswith("\n"))  # the kill may cut the last one short
    return [line.rstrip().split(" ", 2) for line in whole if line.startswith(("game", "rules"))]


def reopen(folder: Path) -> dict[Path, Record]:
    """Every game in the folder, once the next launch has taken it in."""
    home = Home(folder)
    home.load_settings(), progress.load(home), honours.load(home)
    Autosave(home), Autosave(home, "match")
    assert not home.notices and not Rulebook(home.rules).skipped, "something was damaged"
    return {path: read_record(path) for path in folder.rglob("*.rook")}


def name_of(game: Record) -> str:
    sitting = game.sitting
    return f"{sitting.day}/{game.actions[0]}" if sitting.day else str(sitting.deal_number)


def check(folder: Path, told: list[list[str]]) -> None:
    games = reopen(folder)
    kept = {name_of(game): len(game.actions) for game in games.values()}
    assert len(kept) == len(games), "a game is stored twice"
    assert not any(path.parent.name == "unfinished" for path in games), "a game was put away"
    for kind, number, name in told:
        if kind == "game":
            assert kept.get(name, 0) >= int(number) - 1, f"{number} actions were taken, and fewer saved"
    matches = {name_of(game): game for game in games.values() if game.sitting.road_table}
    finished = {name for name, game in matches.items() if game.replay().winners}
    assert finished <= honours.load(Home(folder)).road.keys() <= matches.keys(), "the road has lost count"
    if targets := [int(number) for kind, number, __ in told if kind == "rules"]:
        (saved,) = Rulebook(folder / "rules").sets
        assert saved.rules.target not in targets[-2:-1], "the last change to the rules was lost"


def run(kills: int, seed: int) -> Counter[str]:
    """How many kills there were in each place."""
    rng, done = random.Random(seed), Counter[str]()
    with tempfile.TemporaryDirectory() as top:
        for number in range(kills):
            where = PLACES[number % len(PLACES)]
            folder = Path(top) / f"{where}-{done[where] // KILLS_IN_A_FOLDER}"
            check(folder, kill(where, folder, rng))
            done[where] += 1
    return done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(f"Nothing was lost, damaged or doubled. Kills: {dict(run(args.kills, args.seed))}")


if __name__ == "__main__":
    main()
