"""The end of a hand: the counters are counted out, and the score is written on the pad."""

import pygame
from pygame import FRect

from game.core.cards import Cards
from game.core.names import signed
from game.core.scoring import points_needed, winners
from game.core.state import Phase, Result
from game.language import _, ngettext
from game.words.narration import contract_story, side_names, verdict
from game.words.readout import read_score
from scenes import routes
from scenes.kit.canvas import Canvas, columns
from scenes.kit.motion import OUT_QUAD, Tween
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, HEADING, IVORY, LARGE, SMALL, TITLE, WARNING
from scenes.table.companion import Offer
from scenes.table.layout import counted_places, counting_order, in_order
from scenes.table.score_pad import draw_pad
from scenes.table.sprites import Motion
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
        self._watching = Tween(WATCHING_SECONDS)

    @property
    def note_room(self) -> FRect:
        """The count leaves room only along the bottom."""
        row, corner = self.table.geometry.counting_row(1), self.table.geometry.button_box(0)
        return FRect(row.x, row.bottom + 12, corner.x - row.x - 24, corner.bottom - row.bottom - 4)

    def build_always(self) -> None:
        if self.table.companion.sets_the_task:
            return
        over = self.table.session.over and (
            self.view.phase is Phase.OVER or bool(self.table.session.pending_events)
        )
        geometry = self.table.geometry
        left, menu = geometry.counting_row(1).left, geometry.button_box(0)
        row = FRect(left, menu.bottom - 96, menu.left - 40 - left, 96)
        hands, review, onward = columns(row, 3, 24)
        label = _("See the result") if over else _("Next hand")
        self.button(onward, label, self._go_on, name="go on", style="primary", size=LARGE)
        self.button(hands, _("See all the hands"), self._show_hands, name="hands", hint="A", key=pygame.K_a)
        self.button(review, _("Review the hand"), self._review, name="review", hint="V", key=pygame.K_v)

    def drop_widgets(self) -> None:
        """Behind a dialog the pad stands still, so it must not stop at a total that never was."""
        super().drop_widgets()
        if self._writing.clock > 0:
            self._writing.advance(99)

    def _review(self) -> None:
        session = self.table.session
        routes.review(self.stage, record=session.record, seat=session.seat, hand=len(self.view.results) - 1)

    def looks_back(self) -> list[Offer]:
        return []

    def hurry(self) -> None:
        super().hurry()
        self._counting.advance(99)

    def _go_on(self) -> None:
        """A first press finishes the count, so that nobody misses the score."""
        if self._counting.done:
            self.table.go_on()
        self._counting.advance(99)

    def _show_hands(self) -> None:
        view, result, names = self.view, self.result, self.table.names
        order = self.stage.settings.hand_order
        rows: list[tuple[str, Cards, list[str]]] = [
            (names[seat], in_order(result.deal.hands[seat], view, order), []) for seat in view.rules.seats
        ]
        if result.discard:
            rows += [(_("Widow"), result.deal.widow, []), (_("Discard"), result.discard, [])]
        number = self.table.session.record.sitting.deal_number
        title = (
            _("The hands as dealt") if number is None else _("The hands as dealt, in deal number {number}")
        )
        routes.card_rows(self.stage, title=title.format(number=number), deck=self.table.deck, rows=rows)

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
                if good and not self.result.made:
                    table.effects.burst((self.area.centerx, self.area.centery - 390))
            self._writing.advance(paced)
        if not under_way and not table.has_human and not table.companion.holds:
            under_way = True
            watched = self._watching.clock > 0
            self._watching.advance(paced)
            if self._watching.done and watched:
                table.go_on()
        return super().update(dt) or under_way

    def draw_furniture(self, canvas: Canvas) -> None:
        geometry, result, view = self.table.geometry, self.result, self.view
        draw_pad(canvas, geometry.pad_box, view, self.table.names, self._writing.value)
        left = geometry.counting_row(0).left
        head = FRect(left, self.area.centery - 470, min(1150, geometry.pad_box.left - left - 30), 130)
        if self._counting.done:
            canvas.text(verdict(result, self.table.me), head, TITLE + 16, IVORY, "display")
            story = contract_story(result, self.table.me, self.table.names)
            if max(view.scores) >= view.rules.target and not winners(view.rules, view.scores):
                story += "\n" + _("The top scores are level, so another hand is played.")
            canvas.text(story, head.move(0, 124), LARGE, canvas.theme.muted, wrap=True, valign="top")
        else:
            canvas.text(_("Counting…"), head, TITLE + 16, canvas.theme.muted, "display")
        for row in (0, 1):
            self._draw_row(canvas, row)

    def _draw_row(self, canvas: Canvas, row: int) -> None:
        result, view, geometry = self.result, self.view, self.table.geometry
        box, haul, done = (
            geometry.counting_row(row),
            (result.bidders, result.defenders)[row],
            self._counting.done,
        )
        counted = tuple(card for where, card in self._order[: self.table.overrides.counted] if where == row)
        canvas.panel(box, radius=22)
        left = FRect(box.x + 32, box.y + 12, 370, 62)
        canvas.text(self._side_name(row), left, HEADING, IVORY, "display", wrap=True)
        points = haul.points if done else view.rules.count(counted)
        canvas.text(str(points), FRect(left.x, left.bottom, 190, 116), 96, BRASS, "display")
        if row == 0:
            needed = _("of {needed} needed").format(needed=points_needed(view.rules, result.bid))
            canvas.text(
                needed, FRect(left.x + 196, left.bottom, 170, 116), SMALL, canvas.theme.muted, wrap=True
            )
        if done:
            seat = next(seat for seat in view.rules.seats if (seat in result.side) == (row == 0))
            scored = result.scored[seat]
            words = _("Scores {points}").format(points=signed(scored))
            canvas.text(
                words, FRect(left.x, box.bottom - 76, 370, 56), BODY, WARNING if scored < 0 else IVORY, "bold"
            )
        self._draw_notes(canvas, row, counted)

    def _draw_notes(self, canvas: Canvas, row: int, counted: tuple[object, ...]) -> None:
        geometry, haul = self.table.geometry, (self.result.bidders, self.result.defenders)[row]
        box, muted = geometry.counting_row(row), canvas.theme.muted
        line = FRect(box.x + 540, box.bottom - 48, 560, 40)
        words = ngettext("{n} trick", "{n} tricks", haul.tricks).format(n=haul.tricks)
        if haul.bonus and self._counting.done:
            words += " · " + ngettext("{n} bonus point", "{n} bonus points", haul.bonus).format(n=haul.bonus)
        taken = canvas.text(words, line, SMALL - 1, muted)
        if haul.discard and haul.discard[0] in counted:
            first = counted_places(geometry, self.result, row)[len(haul.counters)]
            width = canvas.measure(_("from the discard"), 400, SMALL - 1)[0]
            x = min(max(first.x - first.width / 2, taken.right + 30), box.right - width - 20)
            canvas.text(_("from the discard"), FRect(x, line.y, width, 40), SMALL - 1, BRASS)

    def _side_name(self, row: int) -> str:
        view, side = self.view, self.result.side
        if view.rules.teams == "fixed" or row == 1:
            return side_names(view, side)[row]
        return " + ".join(self.table.names[seat] for seat in side)
