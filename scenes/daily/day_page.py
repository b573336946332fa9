"""A day's standings: the player among the regulars, hand by hand. A score opens the hand that made it."""

from datetime import date
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.about import TITLE
from game.contests import daily
from game.contests.daily import HANDS, Played
from game.contests.days import Field, own_hands
from game.core.names import with_sign
from game.language import _
from game.words.cast import regular_name
from game.words.dates import day_name
from scenes import routes
from scenes.daily import hand as one_hand
from scenes.daily.calendar_page import CalendarScene
from scenes.kit.canvas import Canvas, columns, rows, spread
from scenes.kit.controls import PaperButton, button_width
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, BRASS_LIGHT, CLARET, INK, IVORY, LARGE, RULED, SMALL
from scenes.table.furniture.seats import draw_still_face


class _Row(NamedTuple):
    regular: str  # "" for the player
    hands: list[Played | None]  # only those that the player has finished, or a score would give cards away

    @property
    def name(self) -> str:
        return regular_name(self.regular) if self.regular else _("You")

    @property
    def total(self) -> int:
        return sum(hand.margin for hand in self.hands if hand)


class DayScene(Page):
    def __init__(self, stage: Stage, day: date) -> None:
        """The day stays as it is, whatever the clock does."""
        super().__init__(stage)
        self.day, self.field = day, Field(stage.home, stage.worker, day)
        self._remark = ""
        self._mine: list[Played | None] = []
        self._stale = True

    @property
    def title(self) -> str:
        return _("Today’s deals") if self.day == date.today() else _("A day’s deals")

    def drop_widgets(self) -> None:
        """Another scene has come on top, and may play a hand."""
        super().drop_widgets()
        self._stale, self._remark = True, ""

    def leave(self) -> None:
        self.field.stop()

    def update(self, dt: float) -> bool:
        if self.field.poll():
            self.rebuild()
            if not self.field.working and any(self._own.hands):
                self.stage.say(self._verdict)
        return self.field.working

    # The standings.

    @property
    def _next(self) -> int | None:
        return next((hand for hand, it in enumerate(self._mine) if not (it and it.over)), None)

    def _standings(self) -> list[_Row]:
        mine = [it if it and it.over else None for it in self._mine]
        others = (
            _Row(regular, [it and self.field.hands.get((hand, regular)) for hand, it in enumerate(mine)])
            for regular in daily.FIELD
        )
        return [_Row("", mine), *others]

    @property
    def _is_ranked(self) -> bool:
        counts = [sum(map(bool, row.hands)) for row in self._rows]
        return min(counts) == max(counts) > 0

    def _place(self, row: _Row) -> int:
        return daily.place_of(row.total, (other.total for other in self._rows))

    @property
    def _own(self) -> _Row:
        return next(row for row in self._rows if not row.regular)

    @property
    def _verdict(self) -> str:
        if not any(self._own.hands):
            return _(
                "Four hands, the same for everyone. The regulars play them in your seat, with the same "
                "partner and opponents. Only your first try counts."
            )
        if not self._is_ranked and self.field.failed:
            return _("The regulars could not finish their hands just now. Go back and try again.")
        if not self._is_ranked:
            done, count = self.field.progress
            return _("The regulars are still playing: {done} of {count} hands.").format(
                done=done, count=count
            )
        return " ".join((self._placed, _("Choose a score to see how that hand was bid and played.")))

    @property
    def _placed(self) -> str:
        if not all(it.record.counts for it in self._mine if it):
            return _("You had seen these cards, so the day counts only as practice.")
        words = (
            _("Place {place} of {count}.") if self._next is None else _("Place {place} of {count} so far.")
        )
        return words.format(place=self._place(self._own), count=len(self._rows))

    @property
    def result_line(self) -> str:
        margins = ", ".join(with_sign(it.margin) for it in self._own.hands if it)
        line = f"{TITLE}, {day_name(self.day.isoformat())}: {with_sign(self._own.total)} ({margins})."
        return f"{line} {self._placed}" if self._is_ranked else line

    @property
    def spoken(self) -> str:
        totals = (f"{row.name}: {with_sign(row.total)}." for row in self._rows if self._is_ranked)
        return " ".join((f"{self.title}. {day_name(self.day.isoformat())}.", self._verdict, *totals))

    # Controls.

    def build_page(self) -> None:
        canvas = self.stage.canvas
        if self._stale:
            self._mine = own_hands(self.stage.home, self.day)
            self._stale = self is not self.stage.scene
        self._rows = self._standings()
        if self._is_ranked:
            self._rows.sort(key=lambda row: -row.total)
        if (hand := self._next) is None:
            label, action = _("Copy my result"), self._copy
        else:
            words = _("Continue hand {number}") if self._mine[hand] else _("Play hand {number}")
            label, action = words.format(number=hand + 1), self._play
        widths = [button_width(canvas, each) for each in (_("Calendar"), label)]
        calendar, onward = spread(self.footer, widths, 24)
        self.button(onward, label, action, name="copy" if hand is None else "play", style="primary")
        self.button(calendar, _("Calendar"), self._open_calendar, name="calendar")
        for row, line in zip(self._rows, self._lines()[1:], strict=True):
            for hand, (it, box) in enumerate(zip(row.hands, self._cells(line)[1:], strict=False)):
                if it:
                    self._add_score(box.inflate(-16, -16), row, hand, it)

    def _add_score(self, box: FRect, row: _Row, hand: int, it: Played) -> None:
        label, contract = with_sign(it.margin), _contract(it)
        told = _("{name}, hand {number}: {score}").format(name=row.name, number=hand + 1, score=label)
        replay = partial(routes.review, self.stage, it.record, 0, coached=not row.regular)
        hint = "" if self.stage.canvas.theme.large else contract
        self.add(
            PaperButton(
                box, label, replay, (row.regular, hand), hint=hint, size=BODY - 2, told=f"{told}. {contract}"
            )
        )

    def _play(self) -> None:
        assert self._next is not None
        self._stale = True
        one_hand.sit_down(self.stage, self.day, self._next, self.field)

    def _open_calendar(self) -> None:
        self.stage.push(CalendarScene(self.stage, self.day, self._turn_to_day))

    def _turn_to_day(self, day: date) -> None:
        self.stage.swap(partial(routes.daily, self.stage, day))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.result_line)
        except pygame.error:
            self._remark = _("It could not be copied: {line}").format(line=self.result_line)
        else:
            self._remark = _("Copied: {line}").format(line=self.result_line)
        self.stage.say(self._remark, interrupt=True)

    # Drawing.

    @property
    def _paper(self) -> FRect:
        above = 2 * self.stage.canvas.line(BODY - 2) + 10
        return FRect(self.body.x, self.body.y + above - 10, self.body.width, self.body.height - above + 14)

    def _lines(self) -> list[FRect]:
        inner, head = self._paper.inflate(-32, -20), self.stage.canvas.line(SMALL)
        below = FRect(inner.x, inner.y + head, inner.width, inner.height - head)
        return [inner.move_to(height=head), *rows(below, len(self._rows))]

    def _cells(self, line: FRect) -> list[FRect]:
        """The name, each hand, and the total."""
        name, total = self.stage.canvas.grown(190) + 150, self.stage.canvas.grown(150)
        hands = columns(FRect(line.x + name, line.y, line.width - name - total, line.height), HANDS)
        return [line.move_to(width=name), *hands, FRect(line.right - total, line.y, total, line.height)]

    def draw_page(self, canvas: Canvas) -> None:
        paper, pencil = self._paper, canvas.theme.pencil
        corner = FRect(self.header.right - 640, self.header.y + 16, 640, self.header.height - 16)
        canvas.text(day_name(self.day.isoformat()), corner, BODY - 2, BRASS, "bold", "right")
        above = FRect(paper.x, self.body.y - 16, paper.width, paper.top - self.body.y + 10)
        canvas.text(self._remark or self._verdict, above, BODY - 2, IVORY, wrap=True)
        canvas.paper(paper)
        head, *lines = self._lines()
        titles = [*(_("Hand {number}").format(number=hand + 1) for hand in range(HANDS)), _("Total")]
        for title, cell in zip(titles, self._cells(head)[1:], strict=True):
            canvas.text(title, cell, SMALL, pencil, "bold", "centre")
        for row, line in zip(self._rows, lines, strict=True):
            if row.regular:
                canvas.rule(FRect(line.x, line.y, line.width, 1.5), RULED)
            else:
                canvas.rule(line, BRASS_LIGHT)
            name, *hands, total = self._cells(line)
            place = str(self._place(row)) if self._is_ranked else ""
            canvas.text(place, name.move_to(width=56), LARGE, CLARET, "display", "centre")
            draw_still_face(canvas, row.regular or None, (name.x + 98, name.centery), 76)
            canvas.text(
                row.name, FRect(name.x + 148, name.y, name.width - 148, name.height), BODY, INK, "bold"
            )
            for it, mine, cell in zip(row.hands, self._own.hands, hands, strict=True):
                canvas.text("" if it else "…" if mine else "–", cell, BODY, pencil, align="centre")
            canvas.text(with_sign(row.total) * self._is_ranked, total, LARGE, INK, "display", "centre")


def _contract(hand: Played) -> str:
    if not hand.result:
        return _("thrown in")
    words = _("we bid {bid}") if 0 in hand.result.side else _("they bid {bid}")
    return words.format(bid=hand.result.bid)
