"""Train every file of nets, by the whole recipe. Run it again after an interruption, and it carries on."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from game.ai.search.netfile import FOLDER
from game.formats.rulefile import presets

# Each stage is the file that it makes, the rules, the file it goes on from, the rounds and the first rate.
Stage = tuple[str, str, str, int, float]
_CHAIN = {  # from nothing, each preset's nets go on from those of a game like it
    "thirteens": "kentucky", "one-high": "kentucky", "tournament": "kentucky", "no-rook": "kentucky",
    "eastern-kentucky": "one-high", "two-hundred": "one-high", "red-one": "one-high", "full-deck": "one-high",
    "low-ones": "full-deck", "call-partner": "general", "five-player": "general", "three-player": "general",
}  # fmt: skip
FROM_NOTHING: tuple[Stage, ...] = (
    ("general-0", "general", "", 10_000, 0.003),
    ("kentucky-0", "kentucky", "general-0", 60_000, 0.0015),
    *((f"{name}-0", name, f"{start}-0", 10_000, 0.0012) for name, start in _CHAIN.items()),
)
GOING_ON: tuple[Stage, ...] = (
    ("general", "general", "general-0", 8_000, 0.0008),
    ("kentucky", "kentucky", "kentucky-0", 24_000, 0.0006),
    *((name, name, f"{name}-0", 16_000, 0.0008) for name in _CHAIN),
)
CLUB_HANDS = 4_000
NAMES = ("general", *presets(), "habits")


def run(script: str, *arguments: object) -> None:
    subprocess.run([sys.executable, "-m", f"training.{script}", *map(str, arguments)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path(".work/nets"), help="where the nets are made")
    parser.add_argument("--from-nothing", action="store_true", help="and not from the nets in place")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the length of every stage")
    parser.add_argument("--install", action="store_true", help=f"copy the new nets into {FOLDER.name}/")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    def path(name: str) -> Path:
        return Path(args.folder, f"{name}.nets")

    def train(stages: tuple[Stage, ...], *flags: object) -> None:
        for name, games, start, rounds, rate in stages:
            if not path(name).exists():
                length = ("--rounds", max(round(rounds * args.scale), 1), "--rate", rate)
                origin = ("--start", path(start)) if start else ()
                run("train", games, path(name), *origin, *length, *flags)

    args.folder.mkdir(parents=True, exist_ok=True)
    run("compile_selfplay")
    if args.from_nothing:
        train(FROM_NOTHING, "--seed", -args.seed % 2**31)
    else:
        for name in NAMES:
            shutil.copy(FOLDER / f"{name}.nets", path(f"{name}-0"))
    if not path("habits").exists():
        start = path("general-0" if args.from_nothing else "habits-0")
        run("imitate", start, path("habits"), "--hands", max(round(CLUB_HANDS * args.scale), 1))
    train(GOING_ON, "--habits", path("habits"), "--seed", args.seed)
    for name in NAMES if args.install else ():
        shutil.copy(path(name), FOLDER)
    print(f"The nets are in {FOLDER if args.install else args.folder}.")


if __name__ == "__main__":
    main()
