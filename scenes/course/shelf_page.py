"""The puzzles of one theme, by difficulty."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.course import progress
from game.course.puzzles import Puzzle
from game.language import N_, _
from scenes.course.puzzle import start_puzzle
from scenes.course.tile import NUMBER, Tile
from scenes.kit.canvas import Canvas, columns
from scenes.kit.controls import button_width
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, IVORY, LARGE

_DIFFICULTIES = (N_("Easiest"), N_("Easy"), N_("Medium"), N_("Hard"), N_("Hardest"))
_TALLEST = 110  # of a line


def standing(puzzles: Sequence[Puzzle], solved: set[str]) -> str:
    done = sum(puzzle.key in solved for puzzle in puzzles)
    return _("Solved: {done} of {count}").format(done=done, count=len(puzzles))


class ShelfScene(Page):
    def __init__(self, stage: Stage, label: str, puzzles: Sequence[Puzzle]) -> None:
        """The puzzles come in rising difficulty."""
        super().__init__(stage)
        self._label, self.puzzles = label, puzzles
        self.solved: set[str] | None = None
        self._labels: list[tuple[str, FRect]] = []

    @property
    def title(self) -> str:
        return self._label

    @property
    def spoken(self) -> str:
        return f"{self.title}. {standing(self.puzzles, self.solved or set())}"

    def _lines(self, across: int) -> list[tuple[int, list[int]]]:
        """Each line of the shelf: a difficulty, and the puzzles on it."""
        lines = []
        for level in range(len(_DIFFICULTIES)):
            same = [at for at, puzzle in enumerate(self.puzzles) if puzzle.difficulty == level]
            lines += [(level, same[start : start + across]) for start in range(0, len(same), across)]
        return lines

    def build_page(self) -> None:
        footer, puzzles, canvas = self.footer, self.puzzles, self.stage.canvas
        across = 8 if canvas.theme.large else 10
        lines = self._lines(across)
        solved = set(progress.load(self.stage.home).solved)
        coming = next((index for index, puzzle in enumerate(puzzles) if puzzle.key not in solved), None)
        turn_to = next((at for at, line in enumerate(lines) if coming in line[1]), None)
        turn_to, self.solved = turn_to if solved != self.solved else None, solved
        play = partial(start_puzzle, self.stage, puzzles)
        if coming is not None:
            box = footer.move_to(width=max(440, button_width(canvas, _("Next unsolved"))))
            box.right = footer.right
            self.button(box, _("Next unsolved"), partial(play, coming), name="next", style="primary")
        self._labels = []
        indent = max(canvas.width(_(each), BODY, "bold") for each in _DIFFICULTIES) + 40
        names, dial = [("line", at) for at in range(len(lines))], self.dial.move_to(left=footer.left)
        room, height = self.body.inflate(-64, -56), canvas.line(NUMBER) + 12
        shown = self.pager.cells(room, dial, names, height, gap=18, tallest=_TALLEST, show=turn_to)
        for at, box in shown:
            level, indices = lines[at]
            line = FRect(box.x + indent, box.y, box.width - indent, box.height)
            if at == shown[0][0] or level != lines[at - 1][0]:
                self._labels.append((_(_DIFFICULTIES[level]), box.move_to(width=indent)))
            for index, cell in zip(indices, columns(line, across, 18), strict=False):
                done = puzzles[index].key in solved
                tile = self.add(Tile(cell, "", partial(play, index), index, number=index + 1, done=done))
                tile.style = "primary" if index == coming else "plain"

    def draw_page(self, canvas: Canvas) -> None:
        header, muted = self.header, canvas.theme.muted
        canvas.panel(self.body, canvas.theme.sheet, canvas.theme.edge)
        for label, box in self._labels:
            canvas.text(label, box, BODY, muted, "bold")
        if self.puzzles:
            right = FRect(header.right - header.width / 3, header.y, header.width / 3, header.height)
            canvas.text(standing(self.puzzles, self.solved or set()), right, BODY, muted, align="right")
            return
        words = _(
            "Nothing here yet. When the tutor or a review finds a blunder of yours, "
            "it is kept here to try again."
        )
        canvas.text(words, self.body.inflate(-500, -300), LARGE, IVORY, align="centre", wrap=True)
