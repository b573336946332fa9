"""Mine the built-in puzzles from hands that the computer plays against itself.

The puzzles found so far are kept in a file, so a run that is stopped goes on from where it was. Delete that
file to mine afresh.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from game.ai.levels import require_level
from game.course.puzzle_file import BUILT_IN, built_in, puzzle_to_table
from game.course.puzzles import Puzzle
from make.puzzle_stock import Stock

WORK = Path(__file__).parents[2] / ".work" / "puzzles.jsonl"


def varied(puzzles: list[Puzzle]) -> list[Puzzle]:
    """The first found, so far as no one reason takes more than two thirds of a theme."""
    ideas = [(puzzle.theme, puzzle.reason.kind) for puzzle in puzzles]
    themes = Counter(puzzle.theme for puzzle in puzzles)
    room = {idea: 2 * (themes[idea[0]] - count) for idea, count in Counter(ideas).items()}
    kept = []
    for puzzle, idea in zip(puzzles, ideas, strict=True):
        room[idea] -= 1
        if room[idea] >= 0:
            kept.append(puzzle)
    return kept


def line_of(puzzle: Puzzle) -> str:
    """Each is set under a preset, whose name says it all."""
    table = puzzle_to_table(puzzle)
    table["record"]["rules"] = {"preset": puzzle.record.rules.preset}
    del table["record"]["sitting"]
    return json.dumps(table, separators=(",", ":")) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=400, help="the most to play (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=8, help="default: %(default)s")
    parser.add_argument("--work", type=Path, default=WORK, help="default: .work/puzzles.jsonl")
    parser.add_argument("--out", type=Path, default=BUILT_IN, help="default: the game's own puzzles")
    args = parser.parse_args()
    require_level("master")
    args.work.parent.mkdir(parents=True, exist_ok=True)
    stock = Stock(args.work)
    if not stock.hands:
        kept = {puzzle.key for puzzle in stock.found}
        stock.retry([puzzle.record for puzzle in built_in() if puzzle.key not in kept])
    stock.mine(args.seed, args.hands)
    puzzles = varied(list({puzzle.key: puzzle for puzzle in stock.found}.values()))
    lines = map(line_of, sorted(puzzles, key=lambda it: (it.rating, it.key)))
    args.out.write_text("".join(lines), "utf-8", newline="\n")
    print(f"{len(puzzles)} puzzles:", dict(Counter(str(puzzle.theme) for puzzle in puzzles)))


if __name__ == "__main__":
    main()
