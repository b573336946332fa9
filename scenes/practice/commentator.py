"""Watching the computer play every seat, with pause, step and the reason for each move."""

from collections.abc import Hashable

from game.coach.reasons.explain import explain
from game.coach.reasons.wording import say
from game.core.actions import Action
from game.core.names import level_name
from game.core.view import View
from game.language import _
from game.live.duplicate import strongest_level
from game.live.session import Session, new_record
from scenes.practice.coach import AFTER_THE_HAND
from scenes.stage import Stage
from scenes.table.mode import Mode
from scenes.table.notes.note import Note, Offer, reason_note
from scenes.table.table import Table
from scenes.table.table_scene import TableScene

LETTERS_A_SECOND = 35


def watch(stage: Stage, number: int | None = None) -> None:
    """Nothing is saved, so the player's own games are left alone."""
    rules = stage.settings.rules
    session = Session(new_record(rules, (strongest_level(),) * rules.players, number))
    session.open_cards = True
    Table(stage, session, Commentator(session)).open()


class Commentator(Mode):
    has_turtle = True
    takes_back = False

    def __init__(self, session: Session) -> None:
        self._session = session
        self.paused = False
        self._stepping = False  # one move may be made, though paused
        self._reading = 0.0  # seconds
        self._count = 0
        self._before: View | None = None  # of the seat to act
        self._last: tuple[View, Action] | None = None
        self._note: Note | None = None
        self._scene: TableScene | None = None
        self._shown: Hashable = None

    def update(self, dt: float) -> bool:
        session, table = self._session, self.table
        if len(session.record.actions) != self._count:
            self._last = (self._before, session.record.actions[self._count]) if self._before else None
            self._count, self._stepping = len(session.record.actions), False
            self._before = None if session.to_act is None else session.view_to_act()
            self._note = self._explain()
            self._reading = len(self._note.text) / LETTERS_A_SECOND if self._last else 0
        self._reading = max(0.0, self._reading - dt * table.director.pace)
        held, self.holds = self.holds, not self._stepping if self.paused else self._reading > 0
        shown = (self._count, self.paused)
        if self._scene and shown != self._shown:
            self._shown = shown
            self._scene.rebuild()
        return held != self.holds or (self.holds and not self.paused)

    def _explain(self) -> Note:
        names = self.table.names
        if not self._last:
            text = _("{level} plays every seat, and each sees only its own cards.")
            return Note(_("Watching"), text.format(level=level_name(strongest_level())))
        view, action = self._last
        note = reason_note(say(explain(view, action), names))
        return Note(names[view.seat], note.spoken, marks=note.grounds, seat=view.seat)

    def answers(self, scene: TableScene) -> list[Offer]:
        return [
            self._pause_offer._replace(focused=True),
            Offer(_("Step"), self._step, "step", "S", repeats=True),
        ]

    def corner(self, scene: TableScene) -> list[Offer]:
        if scene.name in AFTER_THE_HAND:
            return [self._pause_offer] * (scene.name == "score")
        return [Offer(_("Cards"), self._turn_cards, "open", "O")]

    @property
    def _pause_offer(self) -> Offer:
        return Offer(_("Go on") if self.paused else _("Pause"), self._pause, "pause", "P", repeats=True)

    def build(self, scene: TableScene) -> None:
        self._scene, self.note = (
            scene,
            None if scene.name in AFTER_THE_HAND else self._note or self._explain(),
        )

    def _pause(self) -> None:
        self.paused, self._stepping, self._reading = not self.paused, False, 0
        self.holds = self.paused

    def _step(self) -> None:
        self.paused = self._stepping = True

    def _turn_cards(self) -> None:
        self._session.open_cards = not self._session.open_cards
        self.table.catch_up()
