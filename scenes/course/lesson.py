"""Turtle gives a lesson: speaks, points, asks, and plays a wrong move out before taking it back."""

from collections.abc import Callable
from functools import partial

from game.core import events
from game.core.actions import Action, Call
from game.core.cards import Colour
from game.core.events import Event
from game.core.state import Phase
from game.course import path, progress
from game.course.lesson_marks import named_marks, trick_marks
from game.course.lessons import Lesson, Outcome, Step, keys, play_out, worded
from game.formats.notation import parse_cards
from game.formats.record import Record
from game.language import N_, _
from game.live.session import ShownView
from scenes.course.teacher import Teacher
from scenes.kit.theme import BRASS, WARNING
from scenes.stage import Stage
from scenes.table.notes.note import Note, Offer
from scenes.table.table_scene import TableScene

SKIP_SECONDS = 2.0  # to find one's place again
_WATCH, _SKIPPING = N_("Watch the table…"), N_("Let’s skip to the trick that decides it.")


def start_lesson(stage: Stage, lesson: Lesson) -> None:
    teacher, position = LessonTeacher(lesson), lesson.steps[0].position
    assert position, "a lesson's first step has a record"
    teacher.sit(stage, position)
    teacher.begin_step()


class LessonTeacher(Teacher):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.hidden, self._misses = lesson.hidden, 0
        self.lesson, self.index = lesson, 0
        self.outcome: Outcome | None = None  # of the move that the learner has just tried
        self._asked_at: Record | None = None
        self._reading = 0.0  # seconds to wait before more is shown
        self._when_shown: Callable[[], None] | None = None
        self._held: list[tuple[Event, ShownView]] = []  # the trick stays on the table while the coach speaks

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def _is_question(self) -> bool:
        """Whether the step still needs a move."""
        return bool(self.step.answers) and self.outcome is None

    # A step.

    def begin_step(self) -> None:
        self.outcome = None
        if self.step.first or self.step.answers:
            self.table.session.pending_events += self._held
            self._held = []
        self._show(self.step.opening, self._speak)

    def _show(self, actions: tuple[Action, ...], then: Callable[[], None], words: str = _WATCH) -> None:
        session = self.table.session
        if actions:
            session.act(*actions)
            if isinstance(session.pending_events[-1][0], events.TrickWon) and not self._is_question:
                self._held = [session.pending_events.pop()]
        self._when_shown = then
        self.tell(Note(text=_(words) if actions else ""))

    def update(self, dt: float) -> bool:
        super().update(dt)
        showing = self._when_shown
        self._reading -= dt * self.table.director.pace
        if showing and self.at_rest and self._reading <= 0 and not self.table.stage.speech.busy:
            self._when_shown = None
            showing()
        return showing is not None

    def _note(self, title: str, text: str) -> Note:
        footer = (
            _("Your move · step {number} of {count}") if self._is_question else _("Step {number} of {count}")
        )
        footer = footer.format(number=self.index + 1, count=len(self.lesson.steps))
        if self.step.drill:
            drill = self.lesson.drill
            footer = _("Drill · question {number} of {count}")
            footer = footer.format(number=drill.index(self.step) + 1, count=len(drill))
        return Note(title, text=worded(text, self.table.names, self.outcome), footer=footer)

    def _speak(self) -> None:
        step = self.step
        self._asked_at = self.table.session.record
        if step.record:
            self.read_position()
        note = self._note(_(step.title), step.text)._replace(marks=named_marks(step.mark, self.table.view))
        self.tell(note, parse_cards(step.point), asking=bool(step.answers))
        if step.answers and self.lesson.key == keys()[0]:
            self.table.stage.say(_("Left and Right choose a card, and Enter plays it."))
        self._mark_if_done()

    # A question.

    def answered(self, actions: tuple[Action, ...]) -> None:
        self.table.notice = ""
        self.outcome = play_out(self.step, self.table.session.record.replay(), actions[0])
        self._misses += not self.outcome.answer.right
        skipped = self.outcome.actions[: self.outcome.skipped]
        if skipped:
            self.table.session.act(*skipped)
            self.table.catch_up()
            self._reading = SKIP_SECONDS
            self._when_shown = partial(
                self._show, self.outcome.actions[len(skipped) :], self._judge, _SKIPPING
            )
            self.tell(Note(text=_(_SKIPPING)))
        else:
            self._show(self.outcome.actions, self._judge)

    def _judge(self) -> None:
        assert self.outcome
        answer = self.outcome.answer
        title, edge = (_("Well done!"), BRASS) if answer.right else (_("Not quite"), WARNING)
        view, note = self.table.view, self._note(title, answer.text)
        marks = named_marks(answer.mark, view) or trick_marks(view, points="coins" not in self.hidden)
        self.tell(note._replace(marks=marks, edge=edge, mood="glad" if answer.right else "thinking"))
        self._mark_if_done()

    def _try_again(self) -> None:
        assert self._asked_at
        self.outcome, self._held = None, []
        self.table.load(self._asked_at)
        self._show((), self._help)

    def _help(self) -> None:
        """Ask again. Except in a drill, the coach now points out the way, and it has the focus."""
        if self.step.drill:
            self._speak()
            return
        step, view, goal = self.step, self.table.view, self.step.goal
        cards = tuple(card for card in self.table.hand if str(card) in goal)
        self.tell(self._note(_(step.title), step.text), cards, asking=True)
        assert self.scene
        if view.phase is Phase.BID:
            self.scene.focus_name = "pass" if "pass" in goal else "bid"
        elif view.phase is Phase.CALL:
            self.scene.suggest((Call(parse_cards(goal[0])[0]),))
        else:
            self.scene.focus_name = cards[0] if cards else Colour(goal[0])

    # Going on.

    @property
    def _may_go_on(self) -> bool:
        return not self.lets_player_move and (self.outcome is None or self.outcome.answer.right)

    @property
    def _finished(self) -> bool:
        return self._may_go_on and self.step is self.lesson.steps[-1]

    def _mark_if_done(self) -> None:
        if self._finished:
            home = self.table.stage.home
            with home.together():
                progress.mark_lesson(home, self.lesson.key)
                path.award(home, path.Stop("lesson", self.lesson.key), path.lesson_stars(self._misses))
            self.table.stage.audio.play("made")

    def answers(self, scene: TableScene) -> list[Offer]:
        return [] if self._when_shown or self.lets_player_move else [self._onward()._replace(primary=True)]

    def _onward(self) -> Offer:
        if not self._may_go_on:
            return Offer(_("Try again"), self._try_again, "again")
        if self._finished:
            return Offer(_("Finish"), self.table.stage.close, "finish")
        return Offer(_("Next"), self._next, "next")

    def _next(self) -> None:
        self.index += 1
        if position := self.step.position:
            self._held = []
            self.table.load(position)
        self.begin_step()
