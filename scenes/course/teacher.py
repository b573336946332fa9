"""What lessons and puzzles share: a table that moves only when the coach says so."""

from __future__ import annotations

from collections.abc import Mapping

import pygame
from pygame import Surface

from game.core.actions import Action
from game.core.cards import Card, Cards
from game.formats.record import Record
from game.live.session import Session
from scenes.kit.canvas import Canvas
from scenes.kit.controls import chevron
from scenes.kit.stage import Stage
from scenes.kit.theme import COACH, INK
from scenes.table.geometry import CARD_SHAPE
from scenes.table.mode import Mode
from scenes.table.notes.note_panel import Note
from scenes.table.sprites import LIFT, Highlight
from scenes.table.table import Table
from scenes.table.table_scene import TableScene

_LONG_SHOW = 14  # events; a whole hand is hurried through until only its end is left


class Teacher(Mode):
    has_panel = wants_room = holds = leads_on = trump_alone = True
    graded = plays_itself = pauses = looks_back = takes_back = False

    def __init__(self) -> None:
        self.note = Note("")
        self.pointed: Cards = ()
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

    def tell(self, note: Note, pointed: Cards = (), edge: str = COACH, asking: bool = False) -> None:
        self.note, self.pointed, self.lets_player_move = note._replace(edge=edge), pointed, asking
        if note.text:
            self.table.stage.say(note.spoken)
        if self.scene:
            self.scene.focus_name = None
            self.scene.rebuild()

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

    def marks(self) -> Mapping[Card, Highlight]:
        """While the player chooses, only the card that has the focus is lifted."""
        focus = self.scene.focus_name if self.scene else None
        hand = set(self.table.view.hand) - set(self.table.overrides.aside)
        return {
            card: Highlight(COACH, lifted=card in hand and (card == focus or not self.lets_player_move))
            for card in self.pointed
        }

    def draw(self, canvas: Canvas) -> None:
        for card in self.pointed:
            if sprite := self.table.sprites.find(card):
                pose = sprite.pose
                x, y = pygame.Vector2(-0.31 * pose.width, -pose.width * CARD_SHAPE / 2 - 16).rotate(
                    pose.angle
                )
                canvas.put(
                    canvas.picture(_pointer, canvas.px(52)), (pose.x + x, pose.y + y - LIFT * sprite.lift)
                )


def _pointer(size: int) -> Surface:
    """An arrowhead with a dark rim, so that it shows on the cloth and on a card alike."""
    arrow, inner = chevron(size, 1, INK), chevron(round(size * 0.74), 1, COACH)
    arrow.blit(inner, inner.get_rect(center=arrow.get_rect().center).move(-size // 36, 0))
    return pygame.transform.rotate(arrow, -90)
