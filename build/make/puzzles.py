"""Mine the built-in puzzles from hands that the computer plays against itself.

Positions are found first, and then given the coach's reasons. Both stages keep their work in a folder, so
a run that is stopped goes on from where it was. Empty that folder to mine afresh.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from msgspec.structs import replace
from tqdm import tqdm

from game.ai.levels import require_level
from game.cancel import never
from game.coach.evaluation import SURVEY, survey
from game.coach.reasons.explain import alike
from game.coach.reasons.kinds import Plain
from game.coach.reasons.sketch import sketch_of
from game.coach.teaching import speak_for
from game.coach.themes import theme_of
from game.core.actions import Bid
from game.core.view import view_of
from game.course.puzzle_file import BUILT_IN, built_in, puzzle_from, puzzle_to_table
from game.course.puzzles import Puzzle, margin_in, rating_of
from game.storage.atomic import write_text
from make.puzzle_search import Found
from make.puzzle_stock import Stock

WORK = Path(__file__).parents[2] / ".work" / "puzzles"


def explained(found: Found) -> Puzzle | None:
    """The steps for which the coach's own search, on other deals again, agrees and has a reason."""
    steps: list[Puzzle] = []
    for at, clear in found.steps.items():
        record = replace(found.record, actions=found.record.actions + found.line[:at])
        view = view_of(record.replay(), 0)
        figures = survey(view, never, SURVEY // 2)
        best = next((answer for answer in clear.answers if alike(view, answer, figures.best)), None)
        if best is None:
            break
        reason = speak_for(view, figures.best, figures)
        if isinstance(reason.kind, Plain) and reason.kind is not Plain.MEASURED:
            break
        # A bid that the coach would fault is no answer, though it does well enough.
        others = [it for it in clear.answers if not (isinstance(it, Bid) and figures.gaps[it].is_clear(5))]
        why = sketch_of(reason)
        if best != figures.best:
            why = Puzzle(record, (figures.best,), why, 0, theme_of(view)).swapped(figures.best, best).why
        theme = steps[0].theme if steps else theme_of(view)
        steps.append(Puzzle(record, tuple(dict.fromkeys((best, *others))), why, clear.margin, theme))
    puzzle = None
    for step in reversed(steps):
        puzzle = replace(step, sequel=puzzle)
    if puzzle is None or not is_borne_out(puzzle, found):
        return None
    return replace(puzzle, rating=rating_of(puzzle))


def is_borne_out(puzzle: Puzzle, found: Found) -> bool:
    """Whether the answer does no worse than the next best on the deal that the player will see played out."""
    right, wrong = (puzzle.played_out(move)[1] for move in (puzzle.answers[0], found.steps[0].runner_up))
    return margin_in(right) >= margin_in(wrong)


def varied(puzzles: list[Puzzle]) -> list[Puzzle]:
    """The first found, so far as no one reason takes more than two thirds of a theme."""
    themes = Counter(puzzle.theme for puzzle in puzzles)
    kinds = Counter((puzzle.theme, puzzle.why.kind) for puzzle in puzzles)
    room = {key: 2 * (themes[key[0]] - count) for key, count in kinds.items()}
    kept = []
    for puzzle in puzzles:
        room[puzzle.theme, puzzle.why.kind] -= 1
        if room[puzzle.theme, puzzle.why.kind] >= 0:
            kept.append(puzzle)
    return kept


def line_of(puzzle: Puzzle) -> str:
    """Each is set under a preset, whose name says it all."""
    table = puzzle_to_table(puzzle)
    table["record"]["rules"] = {"preset": puzzle.record.rules.preset}
    del table["record"]["sitting"]
    return json.dumps(table, separators=(",", ":")) + "\n"


def explain_all(stock: list[Found], path: Path) -> list[Puzzle]:
    """The file has a line for each position, which is empty if that made no puzzle."""
    path.touch()
    for found in tqdm(stock[len(path.read_bytes().splitlines()) :], unit="position", mininterval=10):
        puzzle = explained(found)
        with path.open("a", encoding="utf-8") as file:
            file.write(line_of(puzzle) if puzzle else "\n")
    puzzles = (puzzle_from(json.loads(line)) for line in path.read_bytes().splitlines() if line)
    return list({puzzle.key: puzzle for puzzle in puzzles}.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=28000, help="the most to play (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=7, help="default: %(default)s")
    parser.add_argument("--work", type=Path, default=WORK, help="default: .work/puzzles")
    parser.add_argument("--out", type=Path, default=BUILT_IN, help="default: the game's own puzzles")
    args = parser.parse_args()
    require_level("master")
    args.work.mkdir(parents=True, exist_ok=True)
    stock = Stock(args.work / "found.jsonl")
    if not stock.found:
        stock.retry((puzzle.record, puzzle.answers[0]) for puzzle in built_in())
    stock.mine(args.seed, args.hands)
    puzzles = varied(explain_all(stock.found, args.work / "explained.jsonl"))
    write_text(args.out, "".join(map(line_of, sorted(puzzles, key=lambda it: (it.rating, it.key)))))
    print(f"{len(puzzles)} puzzles:", dict(Counter(str(puzzle.theme) for puzzle in puzzles)))


if __name__ == "__main__":
    main()
