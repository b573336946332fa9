"""What lessons and puzzles share: a table that moves only when Turtle says so."""

from __future__ import annotations

from game.coach.marks import Focus
from game.core.actions import Action
from game.core.cards import Cards
from game.formats.record import Record
from game.live.session import Session
from game.words.readout import read_trick, read_trump
from scenes.stage import Stage
from scenes.table.mode import Mode
from scenes.table.notes.note import Note
from scenes.table.table import Table
from scenes.table.table_scene import TableScene

_LONG_SHOW = 14  # events; the rest of a puzzle's hand is hurried through until only its end is left


class Teacher(Mode):
    has_turtle = holds = leads_on = trump_alone = True
    graded = plays_itself = pauses = looks_back = takes_back = False

    def __init__(self) -> None:
        self.note = Note()
        self.lets_player_move = False
        self.scene: TableScene | None = None
        self._jumps = 0  # the table's, when that scene was opened

    # What a lesson or a puzzle fills in.

    def answered(self, actions: tuple[Action, ...]) -> None:
        raise NotImplementedError

    # Setting the table.

    def sit(self, stage: Stage, record: Record) -> None:
        table = Table(stage, Session(record), self)
        table.director.deal_out()
        table.open()

    def tell(self, note: Note, pointed: Cards = (), asking: bool = False) -> None:
        self.note = note._replace(marks=(*note.marks, Focus(pointed))) if pointed else note
        self.lets_player_move = asking
        if self.scene:
            self.scene.focus_name = None
            self.scene.rebuild()

    def read_position(self) -> None:
        """For a player who listens: what a glance at a new position would tell."""
        view = self.table.view
        trump = [read_trump(view)] * bool(view.trump and "contract" not in self.hidden)
        self.table.stage.say(" ".join(trump + [read_trick(view, self.table.names)] * bool(view.trick.cards)))

    @property
    def at_rest(self) -> bool:
        """Whether all that has happened has been shown."""
        table, scene = self.table, self.scene
        if scene is None or scene.name != table.scene_name or self._jumps != table.jumps:
            return False
        return table.director.idle and scene.settled

    # At the table.

    def update(self, dt: float) -> bool:
        if len(self.table.session.pending_events) > _LONG_SHOW:
            self.table.director.hurry()
        return False

    def permits(self, actions: tuple[Action, ...]) -> bool:
        self.answered(actions)
        return False

    def build(self, scene: TableScene) -> None:
        if scene is not self.scene:
            self.scene, self._jumps = scene, self.table.jumps
