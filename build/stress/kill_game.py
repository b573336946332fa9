"""Kill a game at random moments. Its save must open whole, and lack at most the action under way."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.ai.levels import decide
from game.formats.record import read_record
from game.formats.rulefile import rules_from
from game.home.autosave import Autosave
from game.home.folder import Home
from game.live.session import Session, new_record


def play_on(folder: Path) -> None:
    """Continue the saved game as fast as it can be saved, printing how many actions have been taken."""
    autosave = Autosave(Home(folder))
    record = autosave.record or new_record(rules_from({"target": 100_000}), ("club",) * 4, 1)
    session = Session(record, save=autosave.save)
    while True:
        session.deal() if session.to_act is None else session.act(decide(session.view_to_act(), "club"))
        session.pending_events.clear()
        print(len(session.record.actions), flush=True)


def run(kills: int, seed: int) -> int:
    """How many of the saves lacked the action under way."""
    rng, lacking = random.Random(seed), 0
    with tempfile.TemporaryDirectory() as top:
        for kill in range(kills):
            folder = Path(top) / str(kill // 10)
            env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
            with subprocess.Popen(
                [sys.executable, __file__, "--play", folder], stdout=subprocess.PIPE, env=env
            ) as game:
                assert game.stdout
                told = game.stdout.readline() + game.stdout.readline()
                time.sleep(rng.uniform(0, 0.05))
                game.kill()
                taken = int((told + game.stdout.read()).split()[-1])
            saved = len(read_record(folder / "current.rook").actions)
            assert saved >= taken - 1, f"kill {kill + 1}: {taken} actions were taken and {saved} saved"
            assert list(folder.rglob("*.rook")) == [folder / "current.rook"], "a save was set aside"
            lacking += saved < taken
    return lacking


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play_on(args.play)
    lacking = run(args.kills, args.seed)
    print(f"{args.kills} kills: every save opened whole, and {lacking} lacked the action under way.")


if __name__ == "__main__":
    main()
