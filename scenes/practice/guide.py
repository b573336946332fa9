"""One hand with Turtle: a guided hand of the path, or a fresh deal for one skill."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.coach.judging import Judgement
from game.core.deals import fresh_number
from game.core.scoring import scores_in
from game.core.state import Phase
from game.core.view import View
from game.course import path
from game.course.guided_hands import GUIDED_HANDS, Guidance, goal_words, unasked_hint, went_well
from game.course.lesson_marks import named_marks
from game.course.lessons import Furniture, worded
from game.course.path import Stop
from game.course.skill_deals import Skill, SkillDeal, find_deal, skill_plan, skill_title
from game.formats.record import Record, Sitting
from game.language import _, ngettext
from game.live.session import Session, seating
from game.storage.settings import Aid
from game.words.readout import read_trump
from scenes import routes
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.dialog import Dialog
from scenes.kit.scene import Scene
from scenes.kit.theme import BRASS, COACH, HEADING, IVORY
from scenes.practice.aids import is_available
from scenes.practice.coach import Coach
from scenes.practice.why_not import Move
from scenes.stage import Stage
from scenes.table.notes.note import Note, Offer
from scenes.table.table import Table
from scenes.table.table_scene import TableScene


class Task(NamedTuple):
    stop: Stop
    title: str
    plan: str  # untranslated
    record: Record
    guidance: Guidance | None = None  # None leaves it to the player's own aids
    par: int | None = None  # a margin that is good enough, even if the hand goes the other way
    another: Callable[[], object] | None = None
    hidden: tuple[Furniture, ...] = ()


def guided_hand(stage: Stage, key: str) -> None:
    hand = GUIDED_HANDS[key]
    stop = Stop("guided", key)
    _sit_down(stage, Task(stop, _(hand.title), hand.plan, hand.record, hand.guidance, hidden=hand.hidden))


def _sit_down(stage: Stage, task: Task) -> None:
    """What came before the player took over is not theirs, so no review grades it."""
    record = task.record
    given = tuple(range(2, len(record.actions) + 1))
    sitting = Sitting(players=seating(record.rules, "club", "club"), practice=True, auto_played=given)
    session = Session(replace(record, sitting=sitting))
    table = Table(stage, session, Guide(stage, session, task))
    table.director.deal_out()
    table.open()


class Shuffling(Scene):
    """While the worker looks for a deal."""

    stage: Stage
    covers = False

    def __init__(self, stage: Stage, skill: Skill, again: bool) -> None:
        super().__init__(stage)
        self._skill, self._again = skill, again
        self._ticket = stage.worker.ask(find_deal, stage.settings.rules, skill, fresh_number(), first=True)

    def update(self, dt: float) -> bool:
        if self._ticket.done:
            self.stage.swap(partial(self._deal, self._ticket.answer))
        return True

    def _deal(self, found: SkillDeal | None) -> None:
        stage, skill = self.stage, self._skill
        if found is None:
            stage.push(Dialog(stage, skill_title(skill), _("My thinking was cut short.")))
            return
        another = partial(routes.skill_hand, stage, skill) if self._again else None
        stop = Stop("skill", skill)
        _sit_down(
            stage, Task(stop, skill_title(skill), skill_plan(skill), found.record, None, found.par, another)
        )

    def leave(self) -> None:
        self._ticket.cancel()

    def draw(self, canvas: Canvas) -> None:
        box = box_at(self.area.center, canvas.grown(560), 180)
        canvas.sheet(box)
        canvas.text(_("Shuffling…"), box, HEADING, IVORY, "display", "centre")


class Guide(Coach):
    leads_on = True
    graded = pauses = False

    def __init__(self, stage: Stage, session: Session, task: Task) -> None:
        self.task, self.pad_title = task, _("one hand")
        super().__init__(stage, session, again=self._play_again)
        self.begun = self.lets_player_move = False
        self.hidden, self.plays_itself = task.hidden, task.guidance is None
        self.stars = 0  # once the hand is over
        self._warnings, self._opening_tricks = 0, len(session.shown_view.view.tricks)
        self._prompted: object = None  # the last turn at which a hint could have come unasked

    def _has(self, aid: Aid) -> bool:
        if self.task.guidance is None:
            return super()._has(aid)
        return is_available(aid) and (
            aid == "tutor" or (aid == "hint" and self.task.guidance > Guidance.TUTOR)
        )

    def update(self, dt: float) -> bool:
        self.holds |= not self.begun
        if self.table.scene_name == "score" and not self.stars:
            self._award()
        return self._refresh() if self.stars else super().update(dt)

    def build(self, scene: TableScene) -> None:
        """An unasked hint waits for the turn's controls, or laying them out would move the focus off it."""
        self._follow_game()
        if (turn := self._my_turn) and turn is not self._prompted:
            self._prompted, turn.hint_step = turn, self._unasked(turn.view)
        super().build(scene)

    def _unasked(self, view: View) -> int:
        return unasked_hint(self.task.guidance or Guidance.TUTOR, view)

    def _rule_on(self, move: Move, judgement: Judgement | None) -> None:
        self._warnings += bool(judgement and judgement.serious)
        super()._rule_on(move, judgement)

    def _award(self) -> None:
        result, par = self.table.view.results[-1], self.task.par
        ours, theirs = scores_in(result)
        well = went_well(result) or (par is not None and ours - theirs >= par)
        self.stars = 1 + well + (well and not self._warnings)
        self.looks_back = False  # the review does
        path.award(self._stage.home, self.task.stop, self.stars)

    def _next_note(self, scene: TableScene) -> Note | None:
        view = self.table.view
        if not self.begun:
            plan = worded(self.task.plan, self.table.names)
            marks = named_marks("count", view) if scene.name == "bid" and self.task.guidance else ()
            return Note() if scene.name == "deal" else Note(self.task.title, plan, marks=marks, mood="glad")
        if scene.name == "score":
            return self._verdict() if scene.settled and self.stars else None
        note, turn = super()._next_note(scene), self._my_turn
        if not turn or turn.proposed:
            return note
        if turn.thinking and not turn.advice and self._unasked(turn.view):
            return Note(mood="thinking")  # nobody has asked, so Turtle need not say that it is thinking
        first_turn = view.phase is Phase.PLAY and len(view.tricks) == self._opening_tricks
        if first_turn and note and not note.headline:
            return note._replace(headline=goal_words(view))
        return note

    def _verdict(self) -> Note:
        headline = ngettext("{n} star", "{n} stars", self.stars).format(n=self.stars) + "."
        words = (
            _("That one got away. Play it again, or go on."),
            _("Well played! Do it with no warning from me for the third star."),
            _("Beautifully played!"),
        )[self.stars - 1]
        glad = self.stars > 1
        return Note(headline, words, edge=BRASS if glad else COACH, mood="glad" if glad else "calm")

    def answers(self, scene: TableScene) -> list[Offer]:
        if not self.begun:
            return [Offer(_("Start"), self._begin, "start", primary=True)] * (scene.name != "deal")
        if scene.name != "score":
            return super().answers(scene)
        if not scene.settled:
            return []
        stage, session, another = self._stage, self._session, self.task.another
        onward = Offer(_("Continue"), stage.close, "next", primary=True)
        return [
            onward._replace(label=_("Next hand"), action=partial(stage.swap, another)) if another else onward,
            Offer(_("Play it again"), self._play_again, "again"),
            Offer(_("Review"), lambda: routes.review(stage, session.record, session.seat, 0), "review", "V"),
        ]

    def corner(self, scene: TableScene) -> list[Offer]:
        own_aids = self.begun and self.task.guidance is None and scene.name != "score"
        return super().corner(scene) if own_aids else []

    def _has_summary(self, scene: TableScene) -> bool:
        return False

    def _begin(self) -> None:
        self.begun = self.lets_player_move = True
        self.holds = False
        if self.table.view.trump:
            self._stage.say(read_trump(self.table.view))

    def _play_again(self) -> None:
        self._stage.swap(partial(_sit_down, self._stage, self.task))
