"""The puzzles, by topic and difficulty, and the player's own mistakes."""

from functools import partial

from pygame import FRect

from game.coach import progress
from game.coach.puzzles import HARDEST, Puzzle, Topic, built_in
from game.language import N_, _
from scenes.kit.canvas import Canvas, columns, spread
from scenes.kit.controls import button_width
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, IVORY, LARGE
from scenes.learning.puzzle import start_puzzle
from scenes.learning.tile import NUMBER, Tile

OWN = "own"
_SHELVES = {
    Topic.BIDDING: N_("Bidding"),
    Topic.DISCARD: N_("The discard"),
    Topic.PLAY: N_("Card play"),
    Topic.DEFENCE: N_("Defence"),
    OWN: N_("Your own mistakes"),
}
_DIFFICULTIES = (N_("Easiest"), N_("Easy"), N_("Medium"), N_("Hard"), N_("Hardest"))
_TASKS = {
    Topic.BIDDING: N_("Bid or pass? Judge what your hand is worth."),
    Topic.DISCARD: N_("You have won the auction. Choose the cards to put aside."),
    Topic.PLAY: N_("Your side holds the bid. Find the card that helps to make it."),
    Topic.DEFENCE: N_("The other side holds the bid. Find the card that helps to set them."),
    OWN: N_("Moves from your own games, to try again."),
}
ACROSS = 10
_TALLEST = 130  # of a line


class PuzzlesScene(Page):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.shelves: dict[str, list[Puzzle]] = {name: [] for name in _SHELVES}
        for puzzle in built_in():
            self.shelves[puzzle.topic].append(puzzle)
        self.shelves[OWN] = sorted(progress.mistakes(stage.home), key=lambda puzzle: puzzle.difficulty)
        self._keys = {name: [puzzle.key for puzzle in puzzles] for name, puzzles in self.shelves.items()}
        self.solved = set(progress.load(stage.home).solved)
        self.shelf = next((name for name in _SHELVES if self._coming(name) is not None), str(Topic.BIDDING))
        self._labels: list[tuple[str, FRect]] = []
        self._turn_to(self.shelf)

    @property
    def title(self) -> str:
        return _("Puzzles")

    @property
    def spoken(self) -> str:
        return f"{self.title}. {_(_SHELVES[self.shelf])}. {self._standing(self.shelf)}"

    @property
    def sheet(self) -> FRect:
        return FRect(self.body.x, self.body.y + 112, self.body.width, self.body.height - 112)

    def _coming(self, shelf: str) -> int | None:
        return next((index for index, key in enumerate(self._keys[shelf]) if key not in self.solved), None)

    def _standing(self, shelf: str) -> str:
        keys = self._keys[shelf]
        return _("Solved: {done} of {count}").format(
            done=len(self.solved.intersection(keys)), count=len(keys)
        )

    def _lines(self) -> list[tuple[int, list[int]]]:
        """Each line of the shelf: a difficulty, and the puzzles on it."""
        lines = []
        for level in range(1, HARDEST + 1):
            same = [at for at, puzzle in enumerate(self.shelves[self.shelf]) if puzzle.difficulty == level]
            lines += [(level, same[start : start + ACROSS]) for start in range(0, len(same), ACROSS)]
        return lines

    def _turn_to(self, shelf: str) -> None:
        self.shelf, coming = shelf, self._coming(shelf)
        self._line_to_show: int | None = next(
            (at for at, line in enumerate(self._lines()) if coming in line[1]), 0
        )
        self.rebuild()

    @property
    def task(self) -> FRect:
        room = FRect(self.sheet.x + 32, self.sheet.y + 20, self.sheet.width - 64, 0)
        return room.move_to(
            height=self.stage.canvas.measure(_(_TASKS[self.shelf]), room.width, LARGE, "display")[1]
        )

    def build_page(self) -> None:
        self.solved = set(progress.load(self.stage.home).solved)
        body, footer, puzzles, canvas = self.body, self.footer, self.shelves[self.shelf], self.stage.canvas
        play = partial(start_puzzle, self.stage, puzzles)
        if (coming := self._coming(self.shelf)) is not None:
            box = footer.move_to(width=max(440, button_width(canvas, _("Next unsolved"))))
            box.right = footer.right
            self.button(box, _("Next unsolved"), partial(play, coming), name="next", style="primary")
        tabs = spread(
            body.move_to(height=92), [button_width(canvas, _(each), 28) for each in _SHELVES.values()], 18
        )
        for (shelf, label), box in zip(_SHELVES.items(), tabs, strict=True):
            style = "chosen" if shelf == self.shelf else "plain"
            self.button(box, _(label), partial(self._turn_to, shelf), name=shelf, style=style, size=28)
        lines, self._labels = self._lines(), []
        indent = max(canvas.width(_(each), BODY, "bold") for each in _DIFFICULTIES) + 40
        room = self.task.move_to(top=self.task.bottom + 24, height=self.sheet.bottom - self.task.bottom - 44)
        names, dial = [("line", at) for at in range(len(lines))], self.dial.move_to(left=footer.left)
        shown = self.pager.cells(
            room, dial, names, canvas.line(NUMBER) + 12, gap=18, tallest=_TALLEST, show=self._line_to_show
        )
        self._line_to_show = None
        for at, box in shown:
            level, indices = lines[at]
            line = FRect(box.x + indent, box.y, box.width - indent, box.height)
            if at == shown[0][0] or level != lines[at - 1][0]:
                self._labels.append((_(_DIFFICULTIES[level - 1]), box.move_to(width=indent)))
            for index, box in zip(indices, columns(line, ACROSS, 22), strict=False):
                done = self._keys[self.shelf][index] in self.solved
                tile = self.add(Tile(box, "", partial(play, index), index, number=index + 1, done=done))
                tile.style = "primary" if index == coming else "plain"

    def draw_page(self, canvas: Canvas) -> None:
        header, muted = self.header, canvas.theme.muted
        canvas.panel(self.sheet, canvas.theme.sheet, canvas.theme.edge)
        canvas.text(_(_TASKS[self.shelf]), self.task, LARGE, BRASS, "display", wrap=True)
        for label, box in self._labels:
            canvas.text(label, box, BODY, muted, "bold")
        if self.shelves[self.shelf]:
            right = FRect(header.centerx, header.y, header.width / 2, header.height)
            canvas.text(self._standing(self.shelf), right, BODY, muted, align="right")
            return
        words = _(
            "Nothing here yet. When the tutor or a review finds a blunder of yours, "
            "it is kept here to try again."
        )
        canvas.text(words, self.sheet.inflate(-500, -300), LARGE, IVORY, align="centre", wrap=True)
