"""Mine the built-in puzzles from hands that the computer plays against itself."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from bench.coach import played_hand
from game.ai.levels import require_level
from game.cancel import never
from game.coach import review
from game.coach.evaluation import SURVEY, survey
from game.coach.puzzles import BUILT_IN, Puzzle, Topic, puzzle_to_table, set_puzzle, topic_of
from game.coach.reasons.explain import alike, merits, no_choice
from game.coach.reasons.kinds import Merit
from game.core.rules import Rules
from game.core.state import Phase
from game.core.view import View
from game.formats.record import Record
from game.home.atomic import write_text

WANTED = {Topic.BIDDING: 24, Topic.DISCARD: 16, Topic.PLAY: 40, Topic.DEFENCE: 40}
# Discards that differ by one card are always close, so a smaller margin is clear for them.
MARGINS = {Topic.BIDDING: 8, Topic.DISCARD: 5, Topic.PLAY: 10, Topic.DEFENCE: 10}
SPARES = 2  # mining of a topic ends with this many times the puzzles wanted


def is_promising(view: View) -> bool:
    """A quick look, which most positions fail."""
    if view.phase is Phase.TRUMP or no_choice(view) or len(view.hand) < 3:
        return False
    found = survey(view, never, SURVEY // 6)
    gaps = [gap for action, gap in found.gaps.items() if not alike(view, action, found.best)]
    return any(merits(view, found.best)) and all(gap.mean >= MARGINS[topic_of(view)] for gap in gaps)


def is_clear(puzzle: Puzzle) -> bool:
    view = puzzle.view
    one_answer = all(alike(view, puzzle.answers[0], answer) for answer in puzzle.answers)
    return one_answer and puzzle.margin >= MARGINS[puzzle.topic] and isinstance(puzzle.reason.kind, Merit)


def puzzles_in(record: Record, topics: set[Topic]) -> Iterator[Puzzle]:
    """At most one of each topic, so that no two puzzles look alike."""
    topics = set(topics)
    turns = [each for seat in record.rules.seats for each in review.decisions(record, seat)]
    random.Random(str(record.actions[0])).shuffle(turns)
    for turn in turns:
        if topic_of(turn.view) in topics and is_promising(turn.view):
            # Its deals are not those of the quick look, and it asks twice.
            puzzle = set_puzzle(record.until(turn.number - 1), sample=1)
            if puzzle and is_clear(puzzle):
                topics.remove(puzzle.topic)
                yield puzzle


def pick(found: list[Puzzle], count: int) -> list[Puzzle]:
    """As many different reasons and difficulties as there are, and of each the clearest."""
    found = list(found)
    chosen: list[Puzzle] = []
    kinds: Counter[str] = Counter()
    levels: Counter[int] = Counter()
    while found and len(chosen) < count:
        puzzle = min(found, key=lambda p: (2 * kinds[p.reason.kind] + levels[p.difficulty], -p.margin))
        found.remove(puzzle)
        chosen.append(puzzle)
        kinds[puzzle.reason.kind] += 1
        levels[puzzle.difficulty] += 1
    return chosen


def in_order(found: dict[Topic, list[Puzzle]]) -> list[Puzzle]:
    """By difficulty, with the topics spread evenly through each level, and the widest margins first."""
    places = []
    for topic, puzzles in found.items():
        chosen = sorted(pick(puzzles, WANTED[topic]), key=lambda puzzle: -puzzle.margin)
        for level in {puzzle.difficulty for puzzle in chosen}:
            row = [puzzle for puzzle in chosen if puzzle.difficulty == level]
            places += [((level, (index + 0.5) / len(row)), puzzle) for index, puzzle in enumerate(row)]
    return [puzzle for __, puzzle in sorted(places, key=lambda place: place[0])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=400, help="the most to play (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=7, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=BUILT_IN, help="default: the game's own puzzles")
    args = parser.parse_args()
    require_level("master")
    rules = Rules()
    found: dict[Topic, list[Puzzle]] = {topic: [] for topic in Topic}
    for index in (progress := tqdm(range(args.hands), unit="hand", mininterval=5)):
        topics = {topic for topic in Topic if len(found[topic]) < SPARES * WANTED[topic]}
        if not topics:
            break
        for puzzle in puzzles_in(played_hand(rules, args.seed, index, ["club"] * rules.players), topics):
            found[puzzle.topic].append(puzzle)
        progress.set_postfix({topic: len(puzzles) for topic, puzzles in found.items()}, refresh=False)
    chosen = in_order(found)
    write_text(args.out, "".join(json.dumps(puzzle_to_table(puzzle)) + "\n" for puzzle in chosen))
    print(f"{len(chosen)} puzzles:", dict(Counter(str(puzzle.topic) for puzzle in chosen)))


if __name__ == "__main__":
    main()
