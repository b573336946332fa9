"""The coach gives a lesson: speaks, points, asks, and plays a wrong move out before taking it back."""

from collections.abc import Callable
from functools import partial

from game.core import events
from game.core.actions import Action
from game.core.cards import Colour
from game.core.events import Event
from game.core.state import Phase
from game.course import progress
from game.course.lessons import Lesson, Outcome, Step, all_lessons, play_out, worded
from game.formats.notation import parse_cards
from game.formats.record import Record
from game.language import _
from game.live.session import ShownView
from scenes.course.teacher import Teacher
from scenes.kit.stage import Stage
from scenes.kit.theme import BRASS, WARNING
from scenes.table.notes.note import Note, Offer
from scenes.table.table_scene import TableScene


def start_lesson(stage: Stage, lesson: Lesson, leads_on: bool = True) -> None:
    teacher, position = LessonTeacher(lesson, leads_on), lesson.steps[0].position
    assert position, "a lesson's first step has a record"
    teacher.sit(stage, position)
    teacher.begin_step()


class LessonTeacher(Teacher):
    def __init__(self, lesson: Lesson, leads_on: bool) -> None:
        super().__init__()
        self._leads_on = leads_on  # to the next lesson
        self.lesson, self.index = lesson, 0
        self.outcome: Outcome | None = None  # of the move that the learner has just tried
        self._asked_at: Record | None = None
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

    def _show(self, actions: tuple[Action, ...], then: Callable[[], None]) -> None:
        session = self.table.session
        if actions:
            session.act(*actions)
            if isinstance(session.pending_events[-1][0], events.TrickWon) and not self._is_question:
                self._held = [session.pending_events.pop()]
        self._when_shown = then
        self.tell(Note(text=_("Watch the table…")))

    def update(self, dt: float) -> bool:
        super().update(dt)
        showing = self._when_shown
        if showing and self.at_rest:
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
        self.tell(self._note(_(step.title), step.text), parse_cards(step.point), asking=bool(step.answers))
        self._mark_if_done()

    # A question.

    def answered(self, actions: tuple[Action, ...]) -> None:
        self.table.notice = ""
        self.outcome = play_out(self.step, self.table.session.record.replay(), actions[0])
        self._show(self.outcome.actions, self._judge)

    def _judge(self) -> None:
        assert self.outcome
        answer = self.outcome.answer
        title, edge = (_("Well done!"), BRASS) if answer.right else (_("Not quite"), WARNING)
        self.tell(
            self._note(title, answer.text)._replace(edge=edge, mood="glad" if answer.right else "thinking")
        )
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
            progress.mark_lesson(self.table.stage.home, self.lesson.key)
            self.table.stage.audio.play("made")

    def answers(self, scene: TableScene) -> list[Offer]:
        return [] if self._when_shown or self.lets_player_move else [self._onward()._replace(primary=True)]

    def _onward(self) -> Offer:
        if not self._may_go_on:
            return Offer(_("Try again"), self._try_again, "again")
        if not self._finished:
            return Offer(_("Next"), partial(self._go_to, self.lesson, self.index + 1), "next")
        if self._leads_on and (later := all_lessons()[all_lessons().index(self.lesson) + 1 :]):
            return Offer(_("Next lesson"), partial(self._go_to, later[0], 0), "next lesson")
        return Offer(_("Finish"), self.table.stage.close, "finish")

    def _go_to(self, lesson: Lesson, index: int) -> None:
        self.lesson, self.index = lesson, index
        if position := self.step.position:
            self._held = []
            self.table.load(position)
        self.begin_step()
