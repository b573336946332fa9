"""What a player may want in the middle of a hand. The table stands still beneath it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.core.state import Phase
from game.language import _
from game.storage.settings import SPEED_NAMES
from scenes import routes
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas, box_at, columns, rows
from scenes.kit.controls import button_width
from scenes.kit.scene import Scene
from scenes.kit.theme import HEADING, IVORY
from scenes.stage import Stage
from scenes.table.agreements_page import open_agreements
from scenes.table.table import Table

_ROW, _GAP, _FACE = 88, 18, 96
_VOLUMES = (25, 50, 75, 100)


class PauseScene(Scene):
    stage: Stage
    covers = False

    def __init__(self, stage: Stage, table: Table, way_out: str) -> None:
        super().__init__(stage)
        self._table, self._way_out = table, way_out

    @property
    def box(self) -> FRect:
        width = min(self.stage.canvas.grown(1240), self.area.width - 48)
        return box_at(self.area.center, width, 5 * (_ROW + _GAP) + 186)

    def build(self) -> None:
        stage, table, settings, box = self.stage, self._table, self.stage.settings, self.box
        inner = FRect(box.x + 44, box.y + 156, box.width - 88, box.height - 200)
        left, right = (iter(rows(half, 5, _GAP)) for half in columns(inner, 2, 36))
        view, resting = table.view, table.director.resting
        self.button(
            next(left), _("Play on"), self.back, name="resume", hint=_("Esc"), left=True, style="primary"
        )
        entries: list[tuple[str, str, str, Callable[[], object], bool]] = [
            (
                "finish",
                _("Finish this hand for me"),
                "F",
                self._finish,
                table.session.may_finish and not resting,
            ),
            (
                "tracker",
                _("Card tracker"),
                "T",
                partial(routes.tracker_of, stage, view, table.names),
                view.phase is Phase.PLAY and not table.session.record.is_contest,
            ),
            ("rules", _("The rules in force"), "R", partial(routes.how_to_play, stage, view.rules), True),
            ("leave", self._way_out, "M", self._leave, True),
        ]
        for name, label, key, action, enabled in entries:
            self.button(
                next(left),
                label,
                action,
                name=name,
                hint=key,
                key=ord(key.lower()),
                left=True,
                enabled=enabled,
            )
        speeds = [(speed, _(name)) for speed, name in SPEED_NAMES.items()]
        volumes = [
            (0, _("Off")),
            *((volume, f"{volume}%") for volume in sorted({*_VOLUMES, settings.volume})),
        ]
        talk = [(False, _("Off")), (True, _("On"))]
        self.choice(
            next(right), _("Speed"), speeds, settings.speed, partial(self._set, "speed"), name="speed"
        )
        self.choice(
            next(right),
            _("Volume"),
            volumes,
            settings.volume * settings.sound,
            self._set_volume,
            name="volume",
        )
        self.choice(
            next(right),
            _("Table talk"),
            talk,
            settings.table_talk,
            partial(self._set, "table_talk"),
            name="talk",
        )
        self.button(
            next(right),
            _("Keys"),
            partial(routes.keys, stage),
            name="keys",
            hint="K",
            key=pygame.K_k,
            left=True,
        )
        self.button(next(right), _("Settings"), partial(routes.settings, stage), name="settings", left=True)
        if table.session.may_agree:
            label, faces = _("Our agreements"), (view.rules.players - 1) * (_FACE + 12)
            place = FRect(0, box.y + 34, button_width(stage.canvas, label) + 50, _ROW)
            place.right = box.right - 56 - faces
            talk_over = partial(open_agreements, stage, table.session)
            self.button(place, label, talk_over, name="agreements", hint="A", key=pygame.K_a)

    def _set(self, key: str, value: object) -> None:
        self.stage.change(**{key: value})

    def _set_volume(self, volume: int) -> None:
        self.stage.change(sound=bool(volume), volume=volume or self.stage.settings.volume)
        self.stage.audio.play("snap")

    def _finish(self) -> None:
        self.back()
        self._table.finish_for_me()

    def _leave(self) -> None:
        self.back()
        self.stage.close()

    def draw(self, canvas: Canvas) -> None:
        box, table = self.box, self._table
        canvas.sheet(box)
        canvas.text(
            _("Paused"), FRect(box.x + 48, box.y + 30, box.width / 2, _FACE), HEADING, IVORY, "display"
        )
        faces = [face for seat in table.view.rules.seats if (face := table.faces.regular(seat))]
        for index, regular in enumerate(reversed(faces)):
            centre = box.right - 44 - _FACE / 2 - index * (_FACE + 12), box.y + 30 + _FACE / 2
            canvas.put(canvas.picture(portrait, regular, canvas.px(_FACE), "calm", True), centre)
