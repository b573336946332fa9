"""A day's standings: the house and the regulars, hand by hand. A score opens the hand that made it."""

from datetime import date
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.about import TITLE
from game.contests import daily, days
from game.contests.daily import HANDS, Day, Played
from game.contests.days import Field, hands_of
from game.core.names import bid_name, with_sign
from game.core.rules import Rules
from game.language import _
from game.letters import shown_name
from game.storage.rulebook import Rulebook, title_of
from game.words.dates import day_name
from scenes import routes
from scenes.daily import hand as one_hand
from scenes.daily.calendar_page import CalendarScene
from scenes.daily.entrants import Entrant, draw_entrant, entrant
from scenes.kit.canvas import Canvas, box_at, columns, rows, spread
from scenes.kit.controls import PaperButton, button_width
from scenes.kit.page import Page
from scenes.kit.theme import BODY, INK, IVORY, LARGE, SMALL
from scenes.stage import Stage


class _Row(NamedTuple):
    who: Entrant
    hands: list[Played | None]  # only those that the player has finished, or a score would give cards away

    @property
    def total(self) -> int:
        return sum(hand.margin for hand in self.hands if hand)


class DayScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, day: date, rules: Rules | None = None) -> None:
        """The day stays as it is, whatever the clock does."""
        super().__init__(stage)
        self.day = days.day_in(stage.home, day, rules or days.usual_rules(stage.home))
        self.field = Field(stage.home, stage.worker, self.day)
        self._rule_sets = _rule_sets(stage, self.day)
        self._remark = ""
        self._mine: list[Played | None] = []
        self._stale = True

    @property
    def title(self) -> str:
        return _("Today’s deals") if self.day.date == date.today() else _("A day’s deals")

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
        home = self.stage.home
        house = [_Row(entrant(home, who), hands) for who, hands in self._house.items() if any(hands)]
        regulars = (
            _Row(
                entrant(home, who), [it and self.field.hands.get((hand, who)) for hand, it in enumerate(mine)]
            )
            for who in daily.FIELD
        )
        return [_Row(entrant(home, home.player), mine), *house, *regulars]

    @property
    def _ranked(self) -> list[_Row]:
        """Those who have played all that the player has. Nobody is, until the regulars have."""
        done = sum(map(bool, self._own.hands))
        level = [row for row in self._rows if sum(map(bool, row.hands)) == done > 0]
        return level if {row.who.key for row in level} >= set(daily.FIELD) else []

    def _place(self, row: _Row) -> int:
        return daily.place_of(row.total, (other.total for other in self._ranked))

    @property
    def _own(self) -> _Row:
        return next(row for row in self._rows if row.who.is_me)

    @property
    def _verdict(self) -> str:
        if not any(self._own.hands):
            return _(
                "Four hands, chosen to give you something to decide, and the same for everyone. "
                "The regulars play them in your seat. Only your first try counts."
            )
        if not self._ranked and self.field.failed:
            return _("The regulars could not finish their hands just now. Go back and try again.")
        if not self._ranked:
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
        return words.format(place=self._place(self._own), count=len(self._ranked))

    @property
    def result_line(self) -> str:
        margins = ", ".join(with_sign(it.margin) for it in self._own.hands if it)
        game = f"{TITLE} ({title_of(self.day.rules)})" if self.day.suffix else TITLE
        line = f"{game}, {day_name(self.day.date.isoformat())}: {with_sign(self._own.total)} ({margins})."
        return f"{line} {self._placed}" if self._ranked else line

    @property
    def spoken(self) -> str:
        totals = (f"{row.who.name}: {with_sign(row.total)}." for row in self._ranked)
        return " ".join((f"{self.title}. {day_name(self.day.date.isoformat())}.", self._verdict, *totals))

    # Controls.

    def build_page(self) -> None:
        canvas = self.stage.canvas
        if self._stale:
            self._mine = hands_of(self.stage.home, self.day)
            self._house = days.house_hands(self.stage.home, self.day, self._mine)
            self._stale = self is not self.stage.scene
        self._rows = self._standings()
        if ranked := self._ranked:
            self._rows.sort(key=lambda row: (row not in ranked, -row.total))
        if (hand := self._next) is None:
            label, action = _("Copy my result"), self._copy
        else:
            words = _("Continue hand {number}") if self._mine[hand] else _("Play hand {number}")
            label, action = words.format(number=hand + 1), self._play
        widths = [button_width(canvas, each) for each in (_("Calendar"), label)]
        calendar, onward = spread(self.footer, widths, 24)
        self.button(onward, label, action, name="copy" if hand is None else "play", style="primary")
        self.button(calendar, _("Calendar"), self._open_calendar, name="calendar")
        if len(self._rule_sets) > 1:
            box = self.header.move_to(y=self.header.y + 16, height=80, width=canvas.grown(560))
            names = [(rules, shown_name(title_of(rules), 20)) for rules in self._rule_sets]
            self.choice(
                box.move_to(right=self.header.right),
                "",
                names,
                self.day.rules,
                self._turn_to_rules,
                name="rules",
            )
        self._lay_out_rows()
        for row, line in self._lines:
            for hand, (it, box) in enumerate(zip(row.hands, self._cells(line)[1:], strict=False)):
                if it:
                    self._add_score(box.inflate(-16, -16), row, hand, it)

    def _add_score(self, box: FRect, row: _Row, hand: int, it: Played) -> None:
        label, contract = with_sign(it.margin), _contract(it)
        told = _("{name}, hand {number}: {score}").format(name=row.who.name, number=hand + 1, score=label)
        replay = partial(routes.review, self.stage, it.record, 0, coached=row.who.is_me)
        hint = "" if self.stage.canvas.theme.large else contract
        self.add(
            PaperButton(
                box,
                label,
                replay,
                (row.who.key, hand),
                hint=hint,
                stacked=True,
                size=BODY - 2,
                told=f"{told}. {contract}",
            )
        )

    def _play(self) -> None:
        assert self._next is not None
        self._stale = True
        one_hand.sit_down(self.stage, self.day, self._next, self.field)

    def _open_calendar(self) -> None:
        self.stage.push(CalendarScene(self.stage, self.day, self._turn_to_day))

    def _turn_to_day(self, day: date) -> None:
        page = DayScene(self.stage, day, self.day.rules)
        self.stage.swap(partial(self.stage.push, page))

    def _turn_to_rules(self, rules: Rules) -> None:
        home = self.stage.home
        day = days.day_in(home, self.day.date, rules)
        field = Field(home, self.stage.worker, day)
        self.field.stop()
        self.day, self.field, self._stale, self._remark = day, field, True, ""
        days.choose_rules(home, rules)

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

    def _lay_out_rows(self) -> None:
        """The regulars and the player fill a page. With more of the house, the last line turns it."""
        inner, head = self._paper.inflate(-32, -20), self.stage.canvas.line(SMALL)
        self._head, full = inner.move_to(height=head), len(daily.FIELD) + 1
        below = FRect(inner.x, inner.y + head, inner.width, inner.height - head)
        fit = full if self.stage.canvas.theme.large else full + 1
        lines = rows(below, min(fit, len(self._rows)))
        shown = len(lines) - (len(self._rows) > fit)
        dial = box_at(lines[-1].center, self.pager.width, 68)
        first = shown * self.pager.build(dial, -(-len(self._rows) // shown))
        self._lines = list(zip(self._rows[first : first + shown], lines, strict=False))

    def _cells(self, line: FRect) -> list[FRect]:
        """The name, each hand, and the total."""
        name, total = self.stage.canvas.grown(190) + 150, self.stage.canvas.grown(150)
        hands = columns(FRect(line.x + name, line.y, line.width - name - total, line.height), HANDS)
        return [line.move_to(width=name), *hands, FRect(line.right - total, line.y, total, line.height)]

    def draw_page(self, canvas: Canvas) -> None:
        paper, pencil = self._paper, canvas.theme.pencil
        above = FRect(paper.x, self.body.y - 16, paper.width, paper.top - self.body.y + 10)
        canvas.text(self._remark or self._verdict, above, BODY - 2, IVORY, wrap=True)
        canvas.paper(paper)
        corner, when = self._cells(self._head)[0].move(16, 0), self.day.date.isoformat()
        canvas.text(
            canvas.wording(corner.width, SMALL, "bold", day_name(when), when), corner, SMALL, pencil, "bold"
        )
        titles = [*(_("Hand {number}").format(number=hand + 1) for hand in range(HANDS)), _("Total")]
        for title, cell in zip(titles, self._cells(self._head)[1:], strict=True):
            canvas.text(title, cell, SMALL, pencil, "bold", "centre")
        ranked = self._ranked
        for row, line in self._lines:
            name, *hands, total = self._cells(line)
            draw_entrant(canvas, row.who, line, name, self._place(row) if row in ranked else None)
            for it, mine, cell in zip(row.hands, self._own.hands, hands, strict=True):
                waiting = mine and row.who.key in daily.FIELD
                canvas.text("" if it else "…" if waiting else "–", cell, BODY, pencil, align="centre")
            canvas.text(with_sign(row.total) * (row in ranked), total, LARGE, INK, "display", "centre")


def _rule_sets(stage: Stage, day: Day) -> list[Rules]:
    """Kentucky Discard, the house's own, and any under which somebody has played that day."""
    played = (game.record.rules for game in stage.home.day_hands(day.date.isoformat()).values())
    named = (saved.rules for saved in Rulebook(stage.home).sets)
    return list(dict.fromkeys((daily.RULES, *named, stage.settings.rules, day.rules, *played)))


def _contract(hand: Played) -> str:
    if not hand.result:
        return _("thrown in")
    words = _("we bid {bid}") if 0 in hand.result.side else _("they bid {bid}")
    return words.format(bid=bid_name(hand.result.bid))
