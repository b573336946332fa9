"""Watching the computer play every seat, with pause, step and the reason for each move."""

from collections.abc import Hashable

from game.coach.reasons.explain import explain
from game.coach.reasons.kinds import Plain
from game.coach.words import action_label, say
from game.core.actions import Action
from game.core.names import level_name
from game.core.view import View
from game.language import _
from game.live.duplicate import strongest_level
from game.live.session import Session, new_record
from scenes.kit.stage import Stage
from scenes.practice.coach import AFTER_THE_HAND
from scenes.table.mode import Mode, Offer
from scenes.table.notes.note_panel import Note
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
    has_panel = True

    def __init__(self, session: Session) -> None:
        self._session = session
        self.paused = False
        self._stepping = False  # one move may be made, though paused
        self._reading = 0.0  # seconds
        self._count = 0
        self._before: View | None = None  # of the seat to act
        self._last: tuple[View, Action] | None = None
        self._scene: TableScene | None = None
        self._shown: Hashable = None

    def update(self, dt: float) -> bool:
        session, table = self._session, self.table
        if len(session.record.actions) != self._count:
            self._last = (self._before, session.record.actions[self._count]) if self._before else None
            self._count, self._stepping = len(session.record.actions), False
            self._before = None if session.to_act is None else session.view_to_act()
            told = self._note().text
            self._reading = len(told) / LETTERS_A_SECOND if self._last else 0
            table.stage.say(told)
        self._reading = max(0.0, self._reading - dt * table.director.pace)
        held, self.holds = self.holds, not self._stepping if self.paused else self._reading > 0
        shown = (self._count, self.paused)
        if self._scene and shown != self._shown:
            self._shown = shown
            self._scene.rebuild()
        return held != self.holds or (self.holds and not self.paused)

    def _note(self) -> Note:
        names = self.table.names
        footer = _("Paused") if self.paused else ""
        if not self._last:
            text = _("{level} plays every seat, and each sees only its own cards.")
            return Note(_("Watching"), "", text.format(level=level_name(strongest_level())), footer)
        view, action = self._last
        reason = explain(view, action)
        words = say(reason, names)
        headline = action_label(action) if isinstance(reason.kind, Plain) else words.headline
        return Note(names[view.seat], headline, words.text, footer)

    def corner(self, scene: TableScene) -> list[Offer]:
        label, playing = _("Go on") if self.paused else _("Pause"), scene.name not in AFTER_THE_HAND
        pause = Offer(label, self._pause, "pause", "P", repeats=True, focused=playing)
        step = Offer(_("Step"), self._step, "step", "S", repeats=True)
        return [pause, step] if playing else [pause] * (scene.name == "score")

    def tab(self) -> Offer:
        return Offer(_("Cards"), self._turn_cards, "open", "O")

    def build(self, scene: TableScene) -> None:
        self._scene, self.note = scene, None if scene.name in AFTER_THE_HAND else self._note()

    def _pause(self) -> None:
        self.paused, self._stepping, self._reading = not self.paused, False, 0
        self.holds = self.paused

    def _step(self) -> None:
        self.paused = self._stepping = True

    def _turn_cards(self) -> None:
        self._session.open_cards = not self._session.open_cards
        self.table.catch_up()
