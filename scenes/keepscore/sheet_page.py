"""Keep score: the sheet, and beside it the next hand's questions or the winners."""

from collections.abc import Hashable
from datetime import date
from functools import partial

import pygame
from msgspec import structs
from pygame import FRect

from game.core.names import signed
from game.keepscore import words
from game.keepscore.draft import Draft
from game.keepscore.lines import Line, Misdeal
from game.keepscore.sheet import SHEETS, Sheet, Tally
from game.language import _
from game.storage.players import new_id
from game.storage.rulebook import title_of
from scenes import routes
from scenes.keepscore.paper import Paper
from scenes.keepscore.questions import Questions
from scenes.kit.canvas import Canvas, rows, spread
from scenes.kit.controls import RADIUS, Button, Control, button_width
from scenes.kit.dialog import Answer, Dialog
from scenes.kit.page import Page
from scenes.kit.theme import BODY, BRASS, CLEAR, INK, IVORY, LARGE, SMALL, TITLE
from scenes.stage import Stage


class InkedButton(Button):
    """Something written on the paper that can be chosen. Its label is only spoken."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused or self.lit:
            canvas.panel(self.box.inflate(20, 0), CLEAR, INK, RADIUS, 4 if focused else 1.5)


class SheetScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, key: str, sheet: Sheet) -> None:
        super().__init__(stage)
        self.key = key
        self._show(sheet)
        pygame.display.set_allow_screensaver(False)  # nobody touches it while a hand is played

    def leave(self) -> None:
        pygame.display.set_allow_screensaver(True)

    def _show(self, sheet: Sheet) -> None:
        self.sheet, self.tally = sheet, Tally(sheet)
        self._turn_to_line: int | None = max(len(sheet.lines) - 1, 0)
        self._ask(Draft(self.tally.rules, len(sheet.lines)))

    def _ask(self, draft: Draft) -> None:
        self.questions = Questions(self, self.sheet, draft, partial(self._write, draft.at))
        self.focus_name = None
        self.rebuild()

    @property
    def _over(self) -> bool:
        return bool(self.tally.winners) and not self.questions.draft.correcting

    @property
    def title(self) -> str:
        return _("Correct a line") if self.questions.draft.correcting else _("Keep score")

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self._rules_words}. {words.standing(self.tally)}"

    @property
    def _rules_words(self) -> str:
        return f"{title_of(self.tally.rules)} · {words.length(self.tally)}"

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "again" if self._over else self.questions.focus

    def build_page(self) -> None:
        body, canvas = self.body, self.stage.canvas
        share = 0.52 if self.tally.rules.teams == "fixed" else 0.56
        self.paper = Paper(canvas, body.move_to(width=body.width * share), self.tally)
        self.panel = FRect(self.paper.box.right + 28, body.y, body.width * (1 - share) - 28, body.height)
        if self._over:
            self._build_ending()
        else:
            self.questions.build(self.panel)
        self._build_lines()
        buttons = {"ledger": (_("Who is ahead"), partial(routes.ledger, self.stage))}
        if not self.tally.winners:
            buttons = {"more": (_("Misdeal or penalty"), partial(self._write_in))} | buttons
        widths = [button_width(canvas, label, SMALL) for label, __ in buttons.values()]
        room = self.footer.move_to(width=max(self.panel.width, sum(widths) + 16)).move_to(right=body.right)
        for (name, (label, action)), box in zip(buttons.items(), spread(room, widths, 16), strict=True):
            self.button(box, label, action, name=name, size=SMALL)

    def _build_lines(self) -> None:
        tally, paper = self.tally, self.paper
        if self._turn_to_line is not None:
            self.pager.page, self._turn_to_line = self._turn_to_line // len(paper.lines), None
        dial = self.footer.move_to(width=self.pager.width)
        self._first = len(paper.lines) * self.pager.build(dial, -(-len(tally.rows) // len(paper.lines)))
        for number, box in zip(range(self._first, len(tally.rows)), paper.lines, strict=False):
            self.add(InkedButton(box, self._told(number), partial(self._offer, number), ("line", number)))
        if not tally.winners:
            told = _("{dealer}. Choose this to pass the deal on.").format(dealer=words.dealer(tally))
            self.add(
                InkedButton(paper.cells(paper.foot)[0].inflate(-16, -16), told, self._pass_deal, "dealer")
            )

    def _told(self, number: int) -> str:
        line, scored, __ = self.tally.rows[number]
        figures = (f"{words.named(self.sheet, side)} {signed(scored[side[0]])}" for side in self.paper.sides)
        late = _("The game had ended, so this line does not count.") * (number >= self.tally.counted)
        parts = (
            words.story(self.sheet, line),
            "" if isinstance(line, Misdeal) else ", ".join(figures) + ".",
            late,
        )
        name, bid = words.label(self.sheet, line)
        return " ".join(filter(None, (bid and f"{name} {bid}.", *parts)))

    def _build_ending(self) -> None:
        room = self.panel.inflate(-60, 0).move_to(height=200).move_to(bottom=self.panel.bottom - 30)
        again, other = rows(room, 2, 20)
        self.button(again, _("Play again"), self._play_again, name="again", style="primary", size=LARGE)
        seats = partial(self.stage.swap, partial(routes.new_sheet, self.stage))
        self.button(other, _("Change players"), seats, name="seats", size=LARGE)

    def _play_again(self) -> None:
        self.key, today = new_id(), date.today().isoformat()
        self._save(structs.replace(self.sheet, day=today, first_dealer=self.tally.dealer, lines=()))

    def _save(self, sheet: Sheet, news: str = "") -> None:
        self.stage.home.put(SHEETS, self.key, sheet)
        self._show(sheet)
        self.stage.say(f"{news} {words.standing(self.tally)}".strip())

    def _write(self, at: int, line: Line | None) -> None:
        self._save(self.sheet.written(line, at), words.story(self.sheet, line) if line else _("Removed."))
        self.questions.news = words.story(self.sheet, line) if line else ""
        self._turn_to_line = min(at, max(len(self.sheet.lines) - 1, 0))
        self.rebuild()
        if line:
            self.stage.audio.play("win" if self.tally.winners else "tick")

    def _pass_deal(self) -> None:
        draft = self.questions.draft
        self._save(
            structs.replace(self.sheet, first_dealer=self.tally.rules.left_of(self.sheet.first_dealer))
        )
        self._ask(draft)
        self.focus_name = "dealer"

    def _offer(self, number: int) -> None:
        line = self.sheet.lines[number]
        answers: list[Answer] = [(_("Keep"), None), (_("Remove"), partial(self._write, number, None))]
        if not isinstance(line, Misdeal):
            answers.insert(1, (_("Correct"), partial(self._ask, Draft(self.tally.rules, number, line=line))))
        title = _("Line {number}").format(number=number + 1)
        self.stage.push(Dialog(self.stage, title, self._told(number), answers))

    def _write_in(self) -> None:
        at = len(self.sheet.lines)
        answers: list[Answer] = [
            (_("Cancel"), None),
            (_("Misdeal"), partial(self._write, at, Misdeal())),
            (_("Thrown in"), partial(self._write, at, Misdeal(thrown_in=True))),
            (_("Penalty"), partial(self._ask, Draft(self.tally.rules, at, penalty=True))),
        ]
        message = _(
            "After a misdeal, the same player deals again. When a hand is thrown in, the deal moves on. "
            "A penalty comes off a total."
        )
        self.stage.push(Dialog(self.stage, _("Misdeal or penalty"), message, answers))

    def back(self) -> None:
        """A line that is half entered is dropped first."""
        draft = self.questions.draft
        if draft.answers or draft.asking != "bidder":
            self._ask(Draft(self.tally.rules, len(self.sheet.lines)))
        else:
            self.stage.close()

    def draw_page(self, canvas: Canvas) -> None:
        left = canvas.width(self.title, TITLE, "display") + 40
        room = FRect(self.header.x + left, self.header.y, self.header.width - left, self.header.height)
        rules = canvas.wording(room.width, BODY, "regular", self._rules_words, words.length(self.tally))
        canvas.text(rules, room, BODY, canvas.theme.muted, align="right", elide=True)
        self.paper.draw(canvas, self._first)
        if not self._over:
            self.questions.draw(canvas)
            return
        canvas.sheet(self.panel)
        inner = self.panel.inflate(-60, -40).move_to(height=self.panel.height - 270)
        top, bottom = rows(inner, 2)
        canvas.text(
            words.victory(self.tally),
            top,
            56,
            BRASS,
            "display",
            "centre",
            True,
            elide=True,
        )
        story = (
            f"{words.story(self.sheet, self.sheet.lines[self.tally.counted - 1])} {words.why_won(self.tally)}"
        )
        canvas.text(story, bottom, BODY - 3, IVORY, align="centre", wrap=True, valign="top", elide=True)
