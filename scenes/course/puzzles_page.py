"""The puzzles' themes, the player's own mistakes, and those that are due to be tried again."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.coach.themes import Theme, theme_name
from game.course import progress, repetition
from game.course.puzzle_file import built_in_of
from game.course.puzzles import Puzzle
from game.language import _, ngettext
from scenes.course.puzzle import start_puzzle
from scenes.course.shelf_page import ShelfScene, standing
from scenes.kit.canvas import Canvas
from scenes.kit.page import Page
from scenes.kit.theme import BODY, SMALL

OWN, DUE = "own", "due"
GAP = 20


class PuzzlesScene(Page):
    _solved = 0  # with those of earlier releases that are no longer set

    @property
    def title(self) -> str:
        return _("Puzzles")

    @property
    def tally(self) -> str:
        return ngettext("{n} solved", "{n} solved", self._solved).format(n=self._solved)

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self.tally}"

    def build_page(self) -> None:
        stage, canvas = self.stage, self.stage.canvas
        own = sorted(progress.mistakes(stage.home), key=lambda puzzle: puzzle.rating)
        solved, due = set(progress.load(stage.home).solved), repetition.due(stage.home)
        self._solved = len(solved)
        shelves: dict[str, tuple[str, Sequence[Puzzle]]] = {
            it: (theme_name(it), built_in_of(it)) for it in Theme
        }
        shelves[OWN] = _("Your own mistakes"), own
        names = [DUE] * bool(due) + list(shelves)
        height, across = canvas.line() + canvas.line(SMALL) + 36, 2 if canvas.theme.large else 3
        for index, box in self.pager.cells(self.body, self.dial, names, height, across, GAP, tallest=170):
            if (name := names[index]) == DUE:
                hint = ngettext("{n} is due today", "{n} are due today", len(due)).format(n=len(due))
                start = partial(start_puzzle, stage, due)
                self.button(box, _("Try them again"), start, name=DUE, hint=hint, style="primary")
            else:
                label, puzzles = shelves[name]
                action = partial(self._open, label, puzzles)
                self.button(box, label, action, name=name, hint=standing(puzzles, solved))

    def _open(self, label: str, puzzles: Sequence[Puzzle]) -> None:
        self.stage.push(ShelfScene(self.stage, label, puzzles))

    def draw_page(self, canvas: Canvas) -> None:
        header = self.header
        right = FRect(header.centerx, header.y, header.width / 2, header.height)
        canvas.text(self.tally, right, BODY, canvas.theme.muted, align="right")
