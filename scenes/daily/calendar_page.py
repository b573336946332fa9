"""A month of days, each with the player's total. Any that has come can be opened, and made up."""

import calendar
from collections.abc import Callable, Hashable
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from game.contests.daily import HANDS, Day, Played
from game.contests.days import hands_of
from game.core.names import with_sign
from game.language import _
from game.words.dates import day_name, month_name
from scenes.daily.month_page import MonthScene
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.controls import Button, Control, OptionPicker, button_width
from scenes.kit.input.keyboard import PAGE_KEYS
from scenes.kit.page import Page
from scenes.kit.theme import SMALL
from scenes.stage import Stage


class CalendarScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, day: Day, choose: Callable[[date], object]) -> None:
        super().__init__(stage)
        self._day, self._rules, self._choose = day.date, day.rules, choose
        self._month = day.date.replace(day=1)
        stage.home.day_hands(self._month.isoformat()[:7])

    @property
    def title(self) -> str:
        return _("Calendar")

    @property
    def spoken(self) -> str:
        return f"{self.title}. {month_name(self._month.isoformat())}."

    def build_page(self) -> None:
        stage, month, today = self.stage, self._month, date.today()
        weeks = calendar.Calendar(calendar.SUNDAY).monthdayscalendar(month.year, month.month)
        grid = FRect(self.body.x, self.body.y + 64, self.body.width, self.body.height - 64)
        for week, line in zip(weeks, rows(grid, len(weeks), 14), strict=True):
            for number, box in zip(week, columns(line, 7, 14), strict=True):
                if number:
                    day = month.replace(day=number)
                    hands = hands_of(stage.home, Day(day, self._rules))
                    brief, whole = _standing(hands)
                    button = Button(box, str(number), partial(self._open, day), day, hint=brief, left=True)
                    button.told = f"{day_name(day.isoformat())}. {whole}"
                    button.enabled = day <= today or any(hands) or day == self._day
                    button.style = "chosen" if day == today else "plain"
                    self.add(button)
        dial = self.footer.move_to(width=stage.canvas.grown(540)).move_to(right=self.footer.right)
        later, earlier, name = partial(self._turn, 1), partial(self._turn, -1), month_name(month.isoformat())
        self.add(OptionPicker(dial, "", later, "month", value=name, back=earlier))
        table = self.footer.move_to(
            width=min(button_width(stage.canvas, _("Standings")) + 60, dial.x - self.footer.x - 24)
        )
        self.button(
            table, _("Standings"), lambda: stage.push(MonthScene(stage, month, self._rules)), name="standings"
        )

    def handle(self, event: pygame.Event) -> bool:
        if turns := event.type == pygame.KEYDOWN and event.key in PAGE_KEYS:
            self._turn(PAGE_KEYS[event.key])
        return turns

    def first_focus(self, usable: list[Control]) -> Hashable:
        return self._day if self._day.replace(day=1) == self._month else "month"

    def _turn(self, by: int) -> None:
        year, month = divmod(12 * self._month.year + self._month.month - 1 + by, 12)
        if date.min.year <= year <= date.max.year:
            self.stage.home.day_hands(f"{year:04}-{month + 1:02}")  # one read, and before anything changes
            self._month = date(year, month + 1, 1)
            self.rebuild()

    def _open(self, day: date) -> None:
        self.back()
        self._choose(day)

    def draw_page(self, canvas: Canvas) -> None:
        weekdays = _("Sun Mon Tue Wed Thu Fri Sat").split()
        for name, box in zip(weekdays, columns(self.body.move_to(height=56), 7, 14), strict=False):
            canvas.text(name, box, SMALL, canvas.theme.muted, "bold", "centre")


def _standing(hands: list[Played | None]) -> tuple[str, str]:
    """For a day's square, and for speech."""
    over = [hand for hand in hands if hand and hand.over]
    if len(over) == HANDS:
        total = with_sign(sum(hand.margin for hand in over))
        return total, ": ".join((_("Total"), total))
    if not any(hands):
        return "", _("Not played yet.")
    return f"{len(over)}/{HANDS}", _("{done} of {count} hands played.").format(done=len(over), count=HANDS)
