"""The coach sets puzzles: the position, the player's move, and the verdict with its reason."""

from collections.abc import Sequence
from functools import partial

from game.coach import progress
from game.coach.puzzles import HARDEST, Puzzle, built_in
from game.coach.themes import Theme, theme_of
from game.coach.words import action_label, puzzle_prompt, say
from game.core.actions import Action, Discard, Play
from game.language import _
from scenes import routes
from scenes.kit.stage import Stage
from scenes.kit.theme import BRASS, WARNING
from scenes.learning.teacher import Teacher
from scenes.table.companion import Offer
from scenes.table.note_panel import Note
from scenes.table.table_scene import TableScene


def start_puzzle(stage: Stage, puzzles: Sequence[Puzzle], index: int) -> None:
    teacher = PuzzleTeacher(puzzles, index, set(progress.load(stage.home).solved))
    teacher.sit(stage, teacher.puzzle.record)
    teacher.ask()


def practise(stage: Stage, theme: Theme) -> None:
    puzzles = [puzzle for puzzle in built_in() if theme_of(puzzle.view) is theme] or built_in()
    solved = progress.load(stage.home).solved
    start_puzzle(stage, puzzles, next((at for at, it in enumerate(puzzles) if it.key not in solved), 0))


class PuzzleTeacher(Teacher):
    def __init__(self, puzzles: Sequence[Puzzle], index: int, solved: set[str]) -> None:
        super().__init__()
        self.puzzles, self.index, self.solved = puzzles, index, solved
        self.right = False  # whether the move on the table is an answer
        self._given_away = False

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.index]

    def ask(self) -> None:
        self.right = False
        title = _("Puzzle {number}").format(number=self.index + 1)
        footer = _("Difficulty {level} of {hardest}").format(level=self.puzzle.difficulty, hardest=HARDEST)
        self.tell(Note(title, text=puzzle_prompt(self.puzzle), footer=footer), asking=True)

    def answered(self, actions: tuple[Action, ...]) -> None:
        puzzle, move, stage = self.puzzle, actions[0], self.table.stage
        words = say(puzzle.verdict(move), self.table.names)
        self.right = puzzle.accepts(move)
        self._put_down(move)
        if not self.right:
            # The fault's full text would name the answer.
            self.tell(Note(_("Not quite"), words.headline, words.idea), edge=WARNING)
            return
        self.tell(Note(_("Well done!"), words.headline, words.text), edge=BRASS)
        stage.audio.play("made")
        if not self._given_away:
            self.solved.add(puzzle.key)
            progress.mark_solved(stage.home, puzzle)

    def _put_down(self, move: Action) -> None:
        """Show the move and nothing after it, since a widow turned up would spoil a second try."""
        session = self.table.session
        self.table.notice = ""
        if isinstance(move, Discard):
            self.table.rearrange(aside=move.cards)
            return
        session.act(move)
        while len(session.pending_events) > 1:
            session.pending_events.pop()

    def _try_again(self) -> None:
        self.table.load(self.puzzle.record)
        self.ask()

    def _show_answer(self) -> None:
        puzzle, answer = self.puzzle, self.puzzle.answers[0]
        words = say(puzzle.reason, self.table.names)
        self.right = self._given_away = True
        self.table.load(puzzle.record)
        self._put_down(answer)
        if isinstance(answer, Discard):
            title, cards = _("Discard these"), answer.cards
        else:
            title, cards = action_label(answer), (answer.card,) if isinstance(answer, Play) else ()
        self.tell(Note(title, words.headline, words.text), cards)

    def _next(self) -> None:
        """On to the next puzzle that is not solved, or else simply the next."""
        later = range(self.index + 1, len(self.puzzles))
        self.index = next((at for at in later if self.puzzles[at].key not in self.solved), later[0])
        self._given_away = False
        self._try_again()

    def corner(self, scene: TableScene) -> list[Offer]:
        if self.lets_player_move and not self.table.my_turn:
            return []  # the cards are still being dealt, and an early Enter must not give the answer away
        look = Offer(
            _("Look back"), partial(routes.look_back, self.table.stage, self.table), "look back", "L"
        )
        again = Offer(_("Try again"), self._try_again, "again", primary=not self.right)
        if not self.right:
            offers = [look, Offer(_("Show answer"), self._show_answer, "answer")]
            return offers if self.lets_player_move else [*offers, again]
        if self.index == len(self.puzzles) - 1:
            return [look, again, Offer(_("Finish"), self.table.stage.close, "next", primary=True)]
        return [look, again, Offer(_("Next"), self._next, "next", primary=True)]
