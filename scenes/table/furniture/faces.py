"""The regulars in their chairs: their faces, their blinks and their remarks."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING

from game.core.cards import Cards
from game.core.events import Event
from game.core.view import View
from game.language import _
from game.live.lineup import faces, regulars_of
from game.live.worker import Ticket
from game.stats.memories import history
from game.talk.conversation import HEARD, Conversation, Memory, Remark
from game.talk.history import History
from game.talk.moods import MOODS, Mood, mood_at_rest
from game.talk.occasions import cues
from scenes.art.portraits import GUEST, player_face, portrait
from scenes.kit.canvas import Canvas, Point
from scenes.kit.theme import BRASS_DARK

if TYPE_CHECKING:
    from scenes.table.table import Table

# Real seconds, at any speed.
MOOD_SECONDS = 2.0
REMARK_SECONDS = 3.6
BLINK_SECONDS = 0.16
BLINKS = (2.1, 5.8, 8.3, 13.0, 16.9)  # in each round; uneven, and seldom, since each costs two frames
ROUND = 19.0
FACES_KEPT = 48


class Faces:
    """Of the view it passes on only the public part, and a widow that everyone was shown."""

    def __init__(self, table: Table) -> None:
        self._table, self._stage = table, table.stage
        record = table.session.record
        self._faces = (
            ("",) * record.rules.players if table.mode.real_people else faces(record, table.session.seat)
        )
        self._conversation = Conversation(
            regulars_of(record), table.session.seat, self._stage.home.get(HEARD) or Memory()
        )
        self._conversation.greeted = bool(record.sitting.road_table)  # on arriving at the place
        self._history: Ticket[History | None] | None = None
        self._moods: dict[int, tuple[Mood, float]] = {}  # each with the time at which it fades
        self._remarks: list[tuple[Remark, float]] = []  # each with the time at which it ends
        # Kept here, since the canvas would drop a mood between two uses, and each costs most of a frame.
        self._portrait = lru_cache(maxsize=FACES_KEPT)(portrait)

    def regular(self, seat: int) -> str | None:
        """Whose face a seat has. The player's own has none."""
        return self._faces[seat] or None

    def face(self, seat: int) -> str:
        """The portrait of any seat: a regular's, the one that the player chose, or a guest's outline."""
        mine = seat == self._table.session.seat
        return self._faces[seat] or (player_face(self._stage.home.player.face) if mine else GUEST)

    @property
    def remark(self) -> tuple[int, str] | None:
        """Who is speaking, and the words."""
        spoken = (remark for remark, until in self._remarks if self._stage.clock < until)
        remark = next(spoken, None) if self._stage.settings.table_talk else None
        return (remark.seat, remark.words) if remark else None

    def mood(self, seat: int) -> Mood:
        view = self._table.view
        mood, until = self._moods.get(seat, ("calm", 0.0))
        if self._stage.clock < until:
            return mood
        return (
            "thinking" if seat == view.to_act and self._table.director.pondering else mood_at_rest(view, seat)
        )

    def heard(self, event: Event, view: View) -> None:
        """An event is about to be shown."""
        stage, table = self._stage, self._table
        shown = shown_widow(view)
        talks = stage.settings.table_talk and table.has_human and any(self._conversation.regulars)
        remarks = self._hear(event, view, shown) if talks else []
        for seat, cue in (cues(event, view, shown) | {it.seat: it.cue for it in remarks[:1]}).items():
            if MOODS.get(cue.occasion, "calm") != "calm":
                self._moods[seat] = MOODS[cue.occasion], stage.clock + MOOD_SECONDS
        if remarks:
            self._remarks = [(it, stage.clock + turn * REMARK_SECONDS) for turn, it in enumerate(remarks, 1)]
        for remark in remarks:
            stage.say(_("{name} says: {words}").format(name=table.names[remark.seat], words=remark.words))

    def _hear(self, event: Event, view: View, shown: Cards) -> list[Remark]:
        if self._history is None:
            self._history = self._stage.worker.ask(history, self._stage.home.whose, view.rules)
        # If games are going unsaved, the stored ones would tell an old story.
        self._conversation.history = None if self._stage.home.failure else self._history.answer
        return self._conversation.hear(event, view, shown)

    def hush(self) -> None:
        """The game has leapt to another point, of which nothing said so far need be true."""
        self._moods, self._remarks = {}, []

    def leave(self) -> None:
        if self._history:
            self._history.cancel()
            self._stage.home.put(HEARD, "", self._conversation.memory)

    @property
    def next_change(self) -> float:
        """When a face or a bubble next changes by itself. The window may sleep until then."""
        now = self._stage.clock
        times = [until for __, until in (*self._remarks, *self._moods.values())]
        if not self._stage.canvas.theme.still:
            start = now - now % ROUND
            times += [start + at + shut for at in (*BLINKS, ROUND + BLINKS[0]) for shut in (0, BLINK_SECONDS)]
        return min((time for time in times if time > now), default=math.inf)

    def blinks(self, seat: int) -> bool:
        """They take turns."""
        rounds, now = divmod(self._stage.clock, ROUND)
        seats = [other for other, face in enumerate(self._faces) if face]
        return (
            seat in seats
            and not self._stage.canvas.theme.still
            and any(
                at <= now < at + BLINK_SECONDS and seat == seats[(int(rounds) + turn) % len(seats)]
                for turn, at in enumerate(BLINKS)
            )
        )

    @property
    def turtle_blinks(self) -> bool:
        """With one of the regulars, so that it costs no frame of its own."""
        now, stage = self._stage.clock % ROUND, self._stage
        return stage.scene.covers and not stage.canvas.theme.still and 0 <= now - BLINKS[1] < BLINK_SECONDS

    def draw_face(
        self, canvas: Canvas, seat: int, centre: Point, diameter: float, ring: str = BRASS_DARK
    ) -> None:
        blink = self.blinks(seat) and self._stage.scene.covers  # behind a dialog the table stands still
        inward = centre[0] > canvas.area.centerx + diameter
        mood = self.mood(seat) if self.regular(seat) else "calm"
        look = self.face(seat), canvas.px(diameter), mood, blink and mood != "glad", ring, inward
        canvas.put(self._portrait(*look), centre)


def shown_widow(view: View) -> Cards:
    """The widow cards that every seat has seen."""
    return {"all": view.widow, "top": view.widow[:1]}.get(view.rules.widow_shown, ())
