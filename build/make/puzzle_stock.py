"""The puzzles found so far, kept in a file so that mining can stop and go on."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from game.coach.grades import scale
from game.coach.themes import Theme, theme_of
from game.core.rules import Rules
from game.core.view import view_of
from game.course.puzzle_file import puzzle_from, puzzle_to_table
from game.course.puzzles import Puzzle
from game.formats.record import Record
from game.formats.rulefile import rules_from
from make.puzzle_search import Candidate, candidates, puzzle_at, traits_of

# For each theme: the positions wanted, and the least lead that the net must give its choice for a position
# to be worth a trial. Half of that is enough where Club would go wrong.
WANTED = {
    Theme.BIDDING: (130, 12),
    Theme.SCORE: (90, 12),
    Theme.TRUMP: (45, 7),
    Theme.DISCARD: (70, 10),
    Theme.CALL: (20, 5),
    Theme.OPENING: (45, 6),
    Theme.LEADING: (130, 12),
    Theme.FEEDING: (130, 15),
    Theme.FOLLOWING: (190, 16),
    Theme.ENDINGS: (140, 12),
}
MOST = {"easy": 0.6, "bid": 0.55, "single": 0.55}  # of a theme
MOST_ALIKE = 12  # with one idea
RUNNING_ON = (Theme.LEADING, Theme.FEEDING, Theme.FOLLOWING, Theme.ENDINGS)
OBVIOUS_BID = 70  # a lead beyond which nobody would think twice
NEXT_LEAD = 10  # at the next choice, for a position to be likely to run on
CLOSE_SCORES = [(ours, theirs) * 2 for ours in range(150, 300, 15) for theirs in range(145, 300, 15)]


class Stock:
    def __init__(self, path: Path) -> None:
        self.path, self.hands = path, 0
        self.found: list[Puzzle] = []
        self.counts = Counter[tuple[Theme, str]]()  # by trait; "" counts them all
        for line in path.read_text("utf-8").splitlines() if path.exists() else ():
            table = json.loads(line)
            self.hands = table["hands"]
            self._count(puzzle_from(table))

    def retry(self, positions: Iterable[Record]) -> None:
        """Puzzles that players may have solved already stay, if they are still clear."""
        for record in tqdm(positions, unit="puzzle", mininterval=10):
            if found := puzzle_at(record):
                self._add(found)

    def mine(self, seed: int, hands: int) -> None:
        called = rules_from({"preset": "five-player"})
        for index in (progress := tqdm(range(self.hands, hands), unit="hand", mininterval=10)):
            if not (short := [it for it in Theme if self.counts[it, ""] < WANTED[it][0]]):
                break
            self.hands, rules, scores = index + 1, Rules(), tuple[int, ...]()
            if Theme.SCORE in short and index % 5 == 0:
                scores, short = CLOSE_SCORES[index // 5 * 37 % len(CLOSE_SCORES)], [Theme.SCORE]
            elif Theme.CALL in short and index % 23 == 0:
                rules, short = called, [Theme.CALL]
            any(self._tries(candidate, short) for candidate in candidates(rules, scores, seed, index))
            progress.set_postfix({theme: self.counts[theme, ""] for theme in Theme}, refresh=False)

    def _tries(self, candidate: Candidate, themes: list[Theme]) -> bool:
        """Whether it became a puzzle. A deal gives only one."""
        view = view_of(candidate.record.replay(), 0)
        theme, lead = theme_of(view), candidate.lead / scale(view.rules)
        least = WANTED[theme][1]
        if theme not in themes or lead < least / 2 or (theme is Theme.BIDDING and lead > OBVIOUS_BID):
            return False
        traits = traits_of(view, candidate.guess)
        if "easy" in traits and lead < least:
            return False
        alone = self._has_room(theme, _as_counted(theme, traits, 1))
        onward = theme in RUNNING_ON and self._has_room(theme, _as_counted(theme, traits, 2))
        if not (alone or (onward and candidate.next_lead >= NEXT_LEAD)):
            return False
        found = puzzle_at(candidate.record)
        if found is None or (len(found.steps) == 1 and not alone):
            return False
        self._add(found)
        return True

    def _has_room(self, theme: Theme, traits: list[str]) -> bool:
        wanted = WANTED[theme][0]
        return all(
            self.counts[theme, it] < (MOST[it] * wanted if it in MOST else MOST_ALIKE) for it in traits
        )

    def _count(self, found: Puzzle) -> None:
        theme, traits = found.theme, traits_of(found.view, found.answers[0])
        self.found.append(found)
        self.counts.update((theme, trait) for trait in ("", *_as_counted(theme, traits, len(found.steps))))

    def _add(self, found: Puzzle) -> None:
        self._count(found)
        table = puzzle_to_table(found) | {"hands": self.hands}
        with self.path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(table) + "\n")


def _as_counted(theme: Theme, traits: list[str], steps: int) -> list[str]:
    """A puzzle that runs on is scarce, so it competes only with others of its idea that do."""
    return [f"{traits[0]} runs on"] if steps > 1 else traits + ["single"] * (theme in RUNNING_ON)
