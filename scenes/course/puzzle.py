"""Turtle sets puzzles: the position, the player's moves, the verdict with its reason, and what follows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from game.coach.mark_words import action_label
from game.coach.marks import Mark
from game.coach.reasons.wording import say
from game.coach.themes import Theme
from game.core import events
from game.core.actions import Action, Discard, Play
from game.core.events import Event
from game.core.names import capital, with_sign
from game.core.state import Phase
from game.course import repetition
from game.course.lesson_marks import puzzle_facts, trick_marks
from game.course.puzzle_file import built_in, built_in_of
from game.course.puzzle_rating import next_puzzle, note_try, puzzle_rating
from game.course.puzzle_words import outcome_words, puzzle_prompt, puzzle_title
from game.course.puzzles import Puzzle
from game.language import _
from game.live.session import ShownView
from scenes import routes
from scenes.course.teacher import Teacher
from scenes.kit.theme import BRASS, WARNING
from scenes.stage import Stage
from scenes.table.notes.note import Note, Offer, reason_note
from scenes.table.table_scene import TableScene


def start_puzzles(
    stage: Stage,
    theme: Theme | None = None,
    count: int | None = None,
    done: Callable[[], object] | None = None,
) -> None:
    """Those that are due, and then the rating's picks without end. With a `count`, only that many picks."""
    stock = built_in_of(theme) if theme else built_in()
    due = [] if count else [it for it in repetition.due(stage.home) if theme in (None, it.theme)]
    start_with(stage, chain(due, islice(_picks(stage, stock, due), count)), done)


def _picks(stage: Stage, stock: Sequence[Puzzle], seen: Sequence[Puzzle]) -> Iterator[Puzzle]:
    seen = list(seen)
    while True:
        seen.append(next_puzzle(stage.home, stock, seen))
        yield seen[-1]


def start_with(stage: Stage, puzzles: Iterable[Puzzle], done: Callable[[], object] | None = None) -> None:
    teacher = PuzzleTeacher(iter(puzzles), done)
    teacher.sit(stage, teacher.puzzle.record)
    teacher.ask()


class PuzzleTeacher(Teacher):
    def __init__(self, puzzles: Iterator[Puzzle], done: Callable[[], object] | None) -> None:
        super().__init__()
        self.puzzle, self._coming, self._done = next(puzzles), puzzles, done
        self._following: Puzzle | None = None  # picked once this one has moved the rating
        self.step = self.puzzle  # the part of it that is being asked
        self.right = False  # whether the move on the table is an answer
        self._given_away = False
        self._question: Note | None = None  # while the table moves on to it
        self._held: list[tuple[Event, ShownView]] = []  # the trick stays on the table while the coach speaks
        self._rest: tuple[Action, ...] = ()  # of the hand, if the player wants to see it

    def ask(self) -> None:
        """Once the cards have come to rest."""
        self.right, self._held, self._rest = False, [], ()
        self._question = Note(puzzle_title(self.puzzle), text=puzzle_prompt(self.step.view))
        self.tell(Note())

    def _put_question(self, note: Note) -> None:
        self._question = None
        self.read_position()
        count = len(self.puzzle.steps)
        footer = ""
        if count > 1:
            number = count - len(self.step.steps) + 1
            footer = capital(_("card {number} of {count}").format(number=number, count=count))
        facts = puzzle_facts(self.step, say(self.step.reason, self.table.names).marks)
        self.tell(note._replace(footer=footer, marks=facts), asking=True)

    def _count(self, solved: bool) -> str:
        """Note a try. Returns the player's rating, if that moved it."""
        home = self.table.stage.home
        before = puzzle_rating(home)
        with home.together():
            note_try(home, self.puzzle, solved)
            (repetition.note_success if solved else repetition.note_miss)(home, self.puzzle)
        if (rating := puzzle_rating(home)) == before:
            return ""
        return _("Rating {rating} ({change})").format(rating=rating, change=with_sign(rating - before))

    def _finish(self) -> None:
        self.right, self._following = True, self._following or next(self._coming, None)
        if self._done and not self._following:
            self._done()

    def answered(self, actions: tuple[Action, ...]) -> None:
        step, move, stage = self.step, actions[0], self.table.stage
        words = say(step.verdict(move), self.table.names)
        self.table.notice = ""
        if not step.accepts(move):
            note = _titled(_("Not quite"), reason_note(words, answer=False), self._put_down(move))
            marks = self._trick_marks  # the reason's own marks would point at the answer
            self.tell(note._replace(footer=self._count(False), marks=marks, edge=WARNING, mood="thinking"))
        elif sequel := step.after(move):
            self._go_on(sequel, Note(_("Right. And now?"), words.sentence))
        else:
            footer = "" if self._given_away else self._count(True)
            self._finish()
            note = _titled(_("Well done!"), reason_note(words), self._put_down(move))
            self.tell(
                note._replace(footer=footer, marks=self._trick_marks or note.marks, edge=BRASS, mood="glad")
            )
            stage.audio.play("made")

    @property
    def _trick_marks(self) -> tuple[Mark, ...]:
        """Once the trick is finished, what did happen takes the place of what could."""
        pending = self.table.session.pending_events
        return trick_marks(pending[-1][1].view) if pending else ()

    def _go_on(self, sequel: Puzzle, praise: Note) -> None:
        self.table.session.act(*sequel.record.actions[len(self.step.record.actions) :])
        self.step, self._question = sequel, praise
        self.tell(Note(praise.headline, _("Watch the table…")))

    def update(self, dt: float) -> bool:
        super().update(dt)
        if self._question and self.at_rest:
            self._put_question(self._question)
            return True
        return self._question is not None

    def _put_down(self, move: Action) -> str:
        """Show the move, and a card's whole trick. Returns how the hand would end."""
        session, view = self.table.session, self.step.view
        actions, result = self.step.played_out(move)
        if isinstance(move, Discard):
            self.table.rearrange(aside=move.cards)
            shown = 0
        else:
            shown = view.rules.players - len(view.trick.cards) if isinstance(move, Play) else 1
            session.act(*actions[:shown])
            # A widow that was turned up would spoil a second try.
            while len(pending := session.pending_events) > 1 and not isinstance(
                pending[-1][0], events.CardPlayed
            ):
                self._held.insert(0, pending.pop())
        self._rest = actions[shown:]
        return outcome_words(self.step, move, result)

    def _play_out(self) -> None:
        session = self.table.session
        session.pending_events += self._held
        session.act(*self._rest)
        self._held, self._rest = [], ()
        assert self.note
        self.tell(self.note._replace(marks=()))

    def _try_again(self) -> None:
        """A miss goes back to its own step, and a finished puzzle to its start."""
        self.step = self.puzzle if self.right else self.step
        self.table.load(self.step.record)
        self.ask()

    def _show_answer(self) -> None:
        step, answer = self.step, self.step.answers[0]
        words = say(step.reason, self.table.names)
        self._count(False)
        self._given_away, self._held, self._rest = True, [], ()
        self.table.load(step.record)
        title = _("Discard these") if isinstance(answer, Discard) else action_label(answer)
        if step.sequel:
            self._go_on(step.sequel, Note(title, words.sentence))
            return
        self._finish()
        played = (answer.card,) if isinstance(answer, Play) else ()
        cards = answer.cards if isinstance(answer, Discard) else played
        self.tell(_titled(title, reason_note(words), self._put_down(answer)), cards)

    def _next(self) -> None:
        assert self._following
        self.puzzle, self._following, self._given_away = self._following, None, False
        self._try_again()

    def corner(self, scene: TableScene) -> list[Offer]:
        stage, table = self.table.stage, self.table
        look = Offer(_("Look back"), partial(routes.look_back, stage, table), "look back", "L")
        tracker = Offer(
            _("Tracker"), partial(routes.tracker_of, stage, table.view, table.names), "tracker", "T"
        )
        return [look, *[tracker] * (table.view.phase is Phase.PLAY)] * table.my_turn

    def answers(self, scene: TableScene) -> list[Offer]:
        stage, table = self.table.stage, self.table
        if self._question or (self.lets_player_move and not table.my_turn):
            return []  # the cards are still moving, and an early Enter must not give the answer away
        answer = Offer(_("Show answer"), self._show_answer, "answer")
        if self.lets_player_move:
            return [answer]
        play = [Offer(_("Play it out"), self._play_out, "play out")] * bool(self._rest)
        again = Offer(_("Try again"), self._try_again, "again", primary=not self.right)
        if not self.right:
            return [again, answer, *play]
        onward = (_("Next"), self._next) if self._following else (_("Finish"), stage.close)
        return [Offer(*onward, "next", primary=True), *play, again]


def _titled(title: str, reason: Note, outcome: str) -> Note:
    """How the hand would end goes behind More."""
    more = reason.more or Note(reason.headline)
    more = more._replace(text=f"{outcome} {more.text}".strip())
    return reason._replace(headline=title, text=reason.spoken, more=more if more.text else None)
