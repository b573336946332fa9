"""What lessons and puzzles share: a table that moves only when the coach says so."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import pygame
from pygame import FRect, Surface

from game.core import events
from game.core.actions import Action
from game.core.cards import Card, Cards
from game.core.state import Phase
from game.formats.record import Record
from game.language import _
from game.live.session import Session
from scenes import routes
from scenes.kit.canvas import Canvas
from scenes.kit.controls import chevron
from scenes.kit.stage import Stage
from scenes.kit.theme import COACH, INK, IVORY
from scenes.table.companion import Companion
from scenes.table.director import Director
from scenes.table.geometry import CARD_SHAPE
from scenes.table.layout import TableOverrides
from scenes.table.note_panel import Note, draw_panel, panel_box
from scenes.table.sprites import LIFT, Highlight
from scenes.table.table import Table
from scenes.table.table_scene import TableScene


class Teacher(Companion):
    has_panel = holds = sets_the_task = True

    def __init__(self) -> None:
        self.note, self.edge = Note(""), COACH
        self.pointed: Cards = ()
        self.asking = False  # only then may the player move
        self.scene: TableScene | None = None
        self._jumps = 0  # the table's, when that scene was opened

    # What a lesson or a puzzle fills in.

    def add_buttons(self) -> None:
        raise NotImplementedError

    def answered(self, actions: tuple[Action, ...]) -> None:
        raise NotImplementedError

    # Setting the table.

    def sit(self, stage: Stage, record: Record) -> None:
        table = _Classroom(stage, Session(record), self)
        table.overrides = TableOverrides(gathered=True)
        self._deal()
        table.open()

    def lay_out(self, record: Record) -> None:
        """Go back to an earlier point of these cards, or else gather them up and deal the new position."""
        table = self.table
        if table.session.record.until(len(record.actions)) == record:
            table.session.go_to(len(record.actions))
            table.catch_up()
            return
        table.session = Session(record)
        table.director = Director(table)
        table.notice = table.banner = ""
        self._deal()

    def _deal(self) -> None:
        table = self.table
        table.director.resting = False
        table.session.pending_events.append(
            (events.Dealt(table.session.record.dealer), table.session.shown_view)
        )
        table.director.update(0)

    def tell(self, note: Note, pointed: Cards = (), edge: str = COACH, asking: bool = False) -> None:
        self.note, self.pointed, self.edge, self.asking = note, pointed, edge, asking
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

    def permits(self, actions: tuple[Action, ...]) -> bool:
        self.answered(actions)
        return False

    def build(self, scene: TableScene) -> None:
        """The corner keeps only its way out, and the score has no next hand to go on to."""
        if scene is not self.scene:
            self.scene, self._jumps = scene, self.table.jumps
        way_out = next(control for control in scene.controls if control.box == self._corner(0))
        way_out.label = _("Leave")
        decision = [control for control in scene.controls if self.asking and control.box.x != way_out.box.x]
        scene.controls = [*decision, way_out]
        self.add_buttons()

    def button(self, row: int, label: str, action: Callable[[], object], **options: Any) -> None:
        """Add a button to the corner. The first that is added has the focus, unless a move is awaited."""
        assert self.scene
        self.scene.button(self._corner(row), label, action, size=28, **options)

    def _corner(self, row: int) -> FRect:
        return self.table.geometry.button_box(row)

    def update(self, dt: float) -> bool:
        self.panel = panel_box(self.table.stage.canvas, self.table.geometry, self.note)
        return False

    def marks(self) -> Mapping[Card, Highlight]:
        """While the player chooses, only the card that has the focus is lifted."""
        focus = self.scene.focus_name if self.scene else None
        hand = set(self.table.view.hand) - set(self.table.overrides.aside)
        return {
            card: Highlight(COACH, lifted=card in hand and (card == focus or not self.asking))
            for card in self.pointed
        }

    def draw(self, canvas: Canvas) -> None:
        if self.scene and self.scene.name == "score":
            self._draw_strip(canvas)
            return
        draw_panel(canvas, self.table.geometry, self.note, self.edge)
        for card in self.pointed:
            if sprite := self.table.sprites.find(card):
                pose = sprite.pose
                x, y = pygame.Vector2(-0.31 * pose.width, -pose.width * CARD_SHAPE / 2 - 16).rotate(
                    pose.angle
                )
                canvas.put(
                    canvas.picture(_pointer, canvas.px(52)), (pose.x + x, pose.y + y - LIFT * sprite.lift)
                )

    def _draw_strip(self, canvas: Canvas) -> None:
        """The counting of the score leaves room only along the bottom."""
        row, corner = self.table.geometry.counting_row(1), self._corner(0)
        box = FRect(row.x, row.bottom + 14, corner.x - row.x - 24, corner.bottom - row.bottom - 6)
        canvas.panel(box, IVORY, self.edge, 18, 3)
        inner = box.inflate(-48, -14)
        canvas.text(self.note.title, FRect(inner.topleft, (230, inner.height)), 32, INK, "display", wrap=True)
        text = FRect(inner.x + 250, inner.y, inner.width - 250, inner.height)
        canvas.text(self.note.text, text, 28, INK, wrap=True)


class _Classroom(Table):
    companion: Teacher

    @property
    def my_turn(self) -> bool:
        return super().my_turn and self.companion.asking

    @property
    def scene_name(self) -> routes.HandScene:
        name = super().scene_name
        return "trump" if name == "widow" and self.view.phase is Phase.TRUMP else name


def _pointer(size: int) -> Surface:
    """An arrowhead with a dark rim, so that it shows on the cloth and on a card alike."""
    arrow, inner = chevron(size, 1, INK), chevron(round(size * 0.74), 1, COACH)
    arrow.blit(inner, inner.get_rect(center=arrow.get_rect().center).move(-size // 36, 0))
    return pygame.transform.rotate(arrow, -90)
