"""The end of a hand: the counters are counted out, and the score is written on the pad."""

from functools import partial

import pygame
from pygame import FRect

from game.core.cards import Card, Cards
from game.core.names import signed
from game.core.scoring import points_needed
from game.core.state import Phase, Result
from game.language import _, ngettext
from game.words.narration import bonus_lines, contract_story, side_names, verdict
from game.words.readout import read_score, why_not_over, why_over
from scenes import routes
from scenes.kit.canvas import Canvas, Point, box_at, spread
from scenes.kit.controls import button_width
from scenes.kit.motion import OUT_QUAD, Tween
from scenes.kit.theme import BRASS, IVORY, WARNING
from scenes.stage import Stage
from scenes.table.furniture.score_pad import draw_pad
from scenes.table.furniture.seats import draw_face
from scenes.table.geometry import FACE, Geometry
from scenes.table.layout import counting_order
from scenes.table.notes.note import Offer
from scenes.table.pacing.moments import draw_ribbon
from scenes.table.sprites import Highlight, Motion
from scenes.table.table import Table
from scenes.table.table_scene import TableScene

COUNTER_SECONDS = 0.13
WATCHING_SECONDS = 3.0


class ScoreScene(TableScene):
    name = "score"
    settled = False

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage, table)
        self.result: Result = table.view.results[-1]
        self._order = counting_order(self.result)
        self._counting = Tween(min(2.4, COUNTER_SECONDS * len(self._order)) + 0.3, float, -0.45)
        self._writing = Tween(0.8, OUT_QUAD)
        self._told = FRect()  # the room that the verdict takes
        self._watching = Tween(WATCHING_SECONDS)

    @property
    def note_room(self) -> FRect:
        """The count leaves room only along the bottom."""
        row, corner = self.table.geometry.counting_row(1), self.table.geometry.button_box(0)
        right, bottom = (
            (row.right, corner.bottom + 8)
            if self.table.mode.leads_on
            else (corner.x - 30, corner.bottom - 100)
        )
        return FRect(row.x, row.bottom + 6, right - row.x, bottom - row.bottom - 6)

    def answers(self) -> list[Offer]:
        """A bubble that leads on takes the whole foot of the table, so the corner's buttons join it."""
        return super().answers() + super().corner() * self._is_led

    def corner(self) -> list[Offer]:
        return super().corner() * (not self._is_led)

    @property
    def _is_led(self) -> bool:
        return self.table.mode.leads_on and self.table.mode.note is not None

    def build_always(self) -> None:
        if self.table.mode.leads_on:
            return
        over = self.table.session.over and (
            self.view.phase is Phase.OVER or bool(self.table.session.pending_events)
        )
        geometry = self.table.geometry
        left, menu = geometry.counting_row(1).left, geometry.button_box(0)
        row = FRect(left, menu.bottom - 90, menu.left - 30 - left, 90)
        labels = (
            _("All the hands"),
            _("Review"),
            _("See the result") if over else self.table.mode.after_hand,
        )
        widths = [button_width(self.stage.canvas, label) + 50 for label in labels]
        hands, review, onward = spread(row, widths, 20)
        self.button(onward, labels[2], self._go_on, name="go on", style="primary")
        show_hands = partial(routes.hands_as_dealt, self.stage, self.table)
        self.button(hands, labels[0], show_hands, name="hands", hint="A", key=pygame.K_a)
        self.button(review, labels[1], self._review, name="review", hint="V", key=pygame.K_v)

    def drop_widgets(self) -> None:
        """Behind a dialog the pad stands still, so it must not stop at a total that never was."""
        super().drop_widgets()
        if self._writing.clock > 0:
            self._writing.advance(99)

    def _review(self) -> None:
        session, self.focus_name = self.table.session, "go on"  # or the Enter that ends it would reopen it
        routes.review(self.stage, record=session.record, seat=session.seat, hand=len(self.view.results) - 1)

    def hurry(self) -> None:
        super().hurry()
        self._counting.advance(99)

    def _go_on(self) -> None:
        """A first press finishes the count, so that nobody misses the score."""
        if self._counting.done:
            self.table.go_on()
        self._counting.advance(99)

    def highlights(self) -> dict[Card, Highlight]:
        return dict.fromkeys(self.result.discard, Highlight(BRASS))

    def update(self, dt: float) -> bool:
        table, paced = self.table, dt * self.table.director.pace
        under_way = not self._writing.done
        self.settled = self._writing.done
        self._counting.advance(paced)
        counted = min(len(self._order), int(self._counting.value * (len(self._order) + 2)))
        if counted > table.overrides.counted and table.director.resting:
            table.rearrange(Motion(0.26), counted=counted)
            self.stage.audio.play("tick", counted * 11 // len(self._order))
        if self._counting.done:
            if self._writing.clock == 0 and paced:
                good = self.result.made == (self.view.seat in self.result.side)
                self.stage.audio.play("made" if good else "set")
                self.stage.say(read_score(self.view, table.names))
                result = self.result
                table.effects.cheer(
                    seat for seat in self.view.rules.seats if (seat in result.side) == result.made
                )
                table.feats.look()
            self._writing.advance(paced)
        if not under_way and not table.has_human and not table.mode.holds:
            under_way = True
            watched = self._watching.clock > 0
            self._watching.advance(paced)
            if self._watching.done and watched:
                table.go_on()
        return super().update(dt) or under_way

    def draw_furniture(self, canvas: Canvas) -> None:
        table, geometry = self.table, self.table.geometry
        if "pad" not in table.mode.hidden:
            written, title = self._writing.value, table.mode.pad_title
            canvas.part(
                "pad", draw_pad, geometry.pad_box, self.view, table.names, table.regulars, written, title
            )
        canvas.part("count", self._draw_count, table.overrides.counted, self._counting.done, geometry)

    def draw_seats(self, canvas: Canvas, covers: list[FRect]) -> list[FRect]:
        """Each side's faces stand at the head of its row."""
        for seat in self.view.rules.seats:
            face = self.face_box(seat)
            draw_face(canvas, self.table, seat, face.center, face.width)
        return [*map(self.table.geometry.counting_row, (0, 1)), self._told]

    def face_box(self, seat: int) -> FRect:
        row = int(seat not in self.result.side)
        box, seats = self.table.geometry.counting_row(row), self._side(row)
        size = FACE if len(seats) < 3 else 290 / (0.2 + 0.8 * len(seats))
        across = (seats.index(seat) - (len(seats) - 1) / 2) * size * (1.02 if len(seats) < 3 else 0.8)
        return box_at((box.x + 164 + across, box.y + 92), size, size)

    def speaker_at(self, seat: int) -> Point | None:
        return self.face_box(seat).center if self._counting.done else None

    def _side(self, row: int) -> list[int]:
        return [seat for seat in self.view.rules.seats if (seat in self.result.side) == (row == 0)]

    def _draw_count(self, canvas: Canvas, counted: int, done: bool, geometry: Geometry) -> None:
        result, me, first = self.result, self.table.me, geometry.counting_row(0)
        right = first.right if "pad" in self.table.mode.hidden else geometry.pad_box.left - 24
        box = FRect(first.left, 0, right - first.left, 0)
        width, line = box.width - 64, canvas.line(52)
        story = [contract_story(result, me, self.table.names), why_not_over(self.view) or why_over(self.view)]
        if canvas.measure(" ".join(story), width, 26)[1] > first.top - line - 56:
            story = story[1:]
        words = " ".join(filter(None, story))
        height = canvas.measure(words, width, 26)[1]
        box.height = line + height + geometry.by_text(48, 24)
        box.bottom = first.top - 14
        ink = draw_ribbon(canvas, box, result.made == (self.view.seat in result.side) if done else None)
        head = FRect(box.x + 32, box.y + geometry.by_text(18, 6), width, line)
        title = canvas.text(verdict(result, me) if done else _("Counting…"), head, 52, ink, "display")
        self._told = title.union(
            canvas.text(words * done, FRect(head.bottomleft, (width, height)), 26, ink, wrap=True)
        )
        for row in (0, 1):
            cards = tuple(card for where, card in self._order[:counted] if where == row)
            self._draw_row(canvas, geometry, row, cards, done)

    def _draw_row(self, canvas: Canvas, geometry: Geometry, row: int, counted: Cards, done: bool) -> None:
        result, view, box = self.result, self.view, geometry.counting_row(row)
        haul, muted = (result.bidders, result.defenders)[row], canvas.theme.muted
        canvas.panel(box, radius=22)
        name = (
            side_names(view, result.side)[row]
            if self.table.has_human
            else (_("Bidders"), _("Defenders"))[row]
        )
        canvas.text(name, FRect(box.x + 14, box.y + 170, 300, 70), 31, IVORY, "display", "centre")
        column = FRect(box.x + 324, box.y + 8, geometry.counted_from - 336, box.height - 20)
        points = haul.points if done else view.rules.count(counted)
        figure = FRect(column.x, column.y + geometry.by_text(26, 0), column.width, canvas.line(68))
        canvas.text(str(points), figure, 68, BRASS, "display", "centre")
        if row == 0:
            needed = _("of {needed} needed").format(needed=points_needed(view.rules, result.bid))
            canvas.text(
                needed,
                FRect(column.x, figure.bottom - 6, column.width, canvas.line(23)),
                23,
                muted,
                align="centre",
            )
        if done:
            scored = result.scored[self._side(row)[0]]
            words, line = (
                _("Scores {points}").format(points=signed(scored)),
                FRect(column.x, box.y + 178, column.width, 56),
            )
            canvas.text(words, line, 28, WARNING if scored < 0 else IVORY, "bold", "centre")
        notes = [ngettext("{n} trick", "{n} tricks", haul.tricks).format(n=haul.tricks)]
        if haul.discard and haul.discard[0] in counted:
            notes.append(_("{points} from the discard").format(points=view.rules.count(haul.discard)))
        notes += bonus_lines(view.rules, haul) if done else []
        top = box.y + geometry.by_text(198, 154)
        room = FRect(
            box.x + geometry.counted_from, top, box.width - geometry.counted_from - 20, box.bottom - top - 4
        )
        if canvas.measure(" · ".join(notes), room.width, 22)[1] > room.height + 6:
            notes = notes[1:]
        canvas.text(" · ".join(notes), room, 22, muted, wrap=True)
