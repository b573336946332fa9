"""Changing a rule set, a few switches to a tab, with a live summary."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.core.cards import RANKS
from game.core.endless import why_endless
from game.core.rulecheck import fault_in
from game.core.rules import Rules
from game.errors import BadRules
from game.language import N_, _
from game.storage.players import same_name
from game.storage.rulebook import Rulebook, Saved, renamed
from game.words import switches
from game.words.rules_text import glance
from scenes import routes
from scenes.houserules.counter_picker import CounterPicker
from scenes.houserules.name_field import add_name_field, draw_name_label
from scenes.kit.canvas import Canvas, columns, rows, spread
from scenes.kit.controls import Control, button_width
from scenes.kit.dialog import Dialog
from scenes.kit.file_notices import refusals
from scenes.kit.focus import in_order
from scenes.kit.page import Page
from scenes.kit.row_list import GAP
from scenes.kit.theme import BODY, BRASS, INK, LARGE, RED_INK, SMALL
from scenes.stage import Stage

TABS = {
    "common": (N_("Common"), switches.COMMON),
    "table": (N_("Players"), ("players", "teams", "call_own", "widow")),
    "ranks": (N_("Numbers"), ("ranks",)),
    "counters": (N_("Counters"), ("counters",)),
    "bidding": (N_("Bidding"), ("min_bid", "first_bid", "hold", "all_pass", "no_counter_redeal", "moon")),
    "discard": (
        N_("The widow"),
        (
            "widow",
            "widow_shown",
            "discard_counters",
            "discarded_trumps_shown",
            "discarded_counters_shown",
            "discard_goes_to",
        ),
    ),
    "trump": (
        N_("Trump"),
        ("rook", "rook_any_time", "red_one", "no_trump", "trump_before_widow", "first_lead"),
    ),
    "scoring": (
        N_("Scoring"),
        ("made_scores", "trick_points", "last_trick_bonus", "most_tricks_bonus", "sweep_bonus"),
    ),
    "winning": (N_("Winning"), ("target", "going_out", "win_by", "lose_at", "hands")),
}
_MOST_ROWS = 6
_LONGEST_NUMBER = 6  # digits


class Editor(Page):
    """`original` is the saved set that is being changed, if any. `done` hears of the set that was saved."""

    stage: Stage

    def __init__(
        self, stage: Stage, rules: Rules, original: Saved | None, done: Callable[[Saved], object]
    ) -> None:
        super().__init__(stage)
        self._unnamed = not rules.name
        if self._unnamed:
            rules = renamed(rules, Rulebook(stage.home).free_name(_("Our house rules")))
        self.rules = self.untouched = rules
        self.name, self.original, self.done = rules.name, original, done
        self.tab = "common"
        self.fault: BadRules | None = None
        self._numbers: dict[Hashable, Callable[[int], None]] = {}  # by control, what takes a typed number
        self._typed: tuple[Hashable, str] = (None, "")

    @property
    def title(self) -> str:
        return _("Your rules")

    @property
    def spoken(self) -> str:
        return f"{self.title}\n{self.summary}"

    @property
    def summary(self) -> str:
        if self.fault:
            return self.fault.reason
        return "\n".join(filter(None, (glance(self.rules), why_endless(self.rules))))

    @property
    def _tabs_on_top(self) -> bool:
        """Large text needs the whole width for each switch."""
        return self.stage.canvas.theme.large

    @property
    def sheet(self) -> FRect:
        body, (left, top) = self.body, (0, 146) if self._tabs_on_top else (324, 0)
        return FRect(body.x + left, body.y + top, body.width - left, self.strip.top - GAP - body.y - top)

    @property
    def strip(self) -> FRect:
        canvas = self.stage.canvas
        height = canvas.line() + 2 * canvas.line(SMALL) + (14 if self._tabs_on_top else 22)
        return self.body.move_to(height=height).move_to(bottom=self.body.bottom + 14 * self._tabs_on_top)

    def change(self, rules: Rules) -> None:
        before = self.summary
        self.rules, self.fault, self._typed = rules, fault_in(rules), (None, "")
        self.rebuild()
        if self.summary != before:
            self.stage.say(self.summary)

    # The controls.

    def build_page(self) -> None:
        self._numbers = {}
        add_name_field(self, self.name, self._unnamed, self._rename, self._named)
        for (tab, (label, __)), box in zip(TABS.items(), self._tab_boxes(), strict=True):
            style = "chosen" if tab == self.tab else "plain"
            self.button(
                box, _(label), partial(self._turn_to, tab), name=("tab", tab), style=style, size=BODY - 2
            )
        {"ranks": self._build_ranks, "counters": self._build_counters}.get(self.tab, self._build_switches)()
        if remedy := self._remedy():
            label, changes = remedy
            cure = partial(self.change, replace(self.rules, **changes))
            self.button(self._remedy_box, label, cure, name="remedy", style="primary", size=BODY - 2)
        playable = not self.fault
        read, save, use = columns(self.footer, 3, 24)
        self.button(read, _("Read in full"), self._read, name="read", enabled=playable)
        self.button(save, _("Save"), partial(self._save, False), name="save", enabled=playable)
        self.button(
            use, _("Save and use"), partial(self._save, True), name="use", enabled=playable, style="primary"
        )

    def _tab_boxes(self) -> list[FRect]:
        if not self._tabs_on_top:
            return rows(FRect(self.body.topleft, (300, self.sheet.height)), len(TABS), 2)
        widths = [button_width(self.stage.canvas, _(label), BODY - 2) for label, __ in TABS.values()]
        upper, lower = rows(FRect(self.body.x, self.body.y - 12, self.body.width, 138), 2, 6)
        return spread(upper, widths[:4], 10) + spread(lower, widths[4:], 10)

    @property
    def _remedy_box(self) -> FRect:
        box = self.strip.inflate(-48, -32)
        return box.move_to(width=self.stage.canvas.grown(360)).move_to(right=box.right)

    def first_focus(self, usable: list[Control]) -> Hashable:
        return usable[1 + len(TABS)].name

    def _rename(self, name: str) -> None:
        self.name, self._unnamed = name, False

    def _named(self) -> None:
        self.focus_name = ("tab", self.tab) if self.fault else "use"

    def _build_switches(self) -> None:
        for key, box in zip(TABS[self.tab][1], rows(self.sheet, _MOST_ROWS, 6), strict=False):
            switch, choose = switches.IN_WORDS[key], partial(self._set, key)
            self.choice(
                box,
                _(switch.label),
                switches.options(self.rules, key),
                getattr(self.rules, key),
                choose,
                name=key,
                enabled=not _idle(self.rules, key),
            )
            if switch.steps:
                self._numbers[key] = choose

    def _set(self, key: str, value: Any) -> None:
        self.change(replace(self.rules, **{key: -abs(value) if key == "lose_at" else value}))

    def _build_ranks(self) -> None:
        deck, order = (
            columns(FRect(panel.x + 24, top, panel.width - 48, panel.bottom - 14 - top), len(RANKS), 12)
            for panel in rows(self.sheet, 2, GAP)
            for top in [panel.y + self.stage.canvas.line() + self.stage.canvas.line(SMALL) + 14]
        )
        for rank, box in zip(RANKS, deck, strict=True):
            used = rank in self.rules.ranks
            said = _("{rank}: in the deck") if used else _("{rank}: not in the deck")
            self._add_rank(box, rank, "rank", used, said.format(rank=rank), switches.toggle_rank)
        for place, (rank, box) in enumerate(zip(self.rules.ranks, order, strict=False), 1):
            said = _("{rank}: place {place} from the weakest").format(rank=rank, place=place)
            self._add_rank(box, rank, "order", True, said, switches.raise_rank)

    def _add_rank(
        self, box: FRect, rank: int, row: str, lit: bool, said: str, edit: Callable[[Rules, int], Rules]
    ) -> None:
        tile = self.button(box, str(rank), lambda: self.change(edit(self.rules, rank)), name=(row, rank))
        tile.size, tile.told, tile.style = LARGE, said, "chosen" if lit else "plain"

    def _build_counters(self) -> None:
        grid = FRect(self.sheet.x, self.sheet.y + 68, self.sheet.width, self.sheet.height - 68)
        cells = [cell for row in rows(grid, 4, 10) for cell in columns(row, 4, GAP)]
        for (key, points), cell in zip(switches.counters(self.rules).items(), cells, strict=False):
            choose = self._numbers["counter", key] = partial(self._set_counter, key)
            steps = sorted({*switches.POINTS, points})
            more, fewer = (partial(choose, steps[(steps.index(points) + by) % len(steps)]) for by in (1, -1))
            self.add(
                CounterPicker(
                    cell,
                    switches.counter_name(key),
                    more,
                    ("counter", key),
                    value=str(points),
                    back=fewer,
                    card_width=self.stage.canvas.grown(88),
                )
            )

    def _set_counter(self, key: str, points: int) -> None:
        self.change(switches.with_counter(self.rules, key, points))

    def _remedy(self) -> tuple[str, dict[str, Any]] | None:
        """The usual stumbles have one-step cures: a label, and the switches to change."""
        keys = self.fault.keys if self.fault else ()
        if "hold" in keys:
            return _("Play without passing to partner"), {"hold": False}
        if "going_out" in keys:
            return _("Let the higher total win"), {"going_out": "highest"}
        if "teams" in keys:
            return _("Let the bidder call a partner"), {"teams": "called"}
        if "widow" in keys and (size := switches.fitting_widow(self.rules)) is not None:
            return _("Make the widow {size}").format(size=size), {"widow": size}
        return None

    def handle(self, event: pygame.Event) -> bool:
        return self._take_digit(event) or (event.type == pygame.KEYDOWN and self._move(event.key))

    def _move(self, key: int) -> bool:
        """Left and Right change a value here, so other keys must reach the tabs and every counter."""
        if key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            tabs = list(TABS)
            tab = tabs[(tabs.index(self.tab) + (1 if key == pygame.K_PAGEDOWN else -1)) % len(tabs)]
            self.focus_name = ("tab", tab)
            self._turn_to(tab)
            return True
        if key in (pygame.K_UP, pygame.K_DOWN) and isinstance(self.focused, CounterPicker):
            usable = [control for control in self.controls if control.enabled]
            self.focus_name = in_order(usable, self.focused, 1 if key == pygame.K_DOWN else -1).name
            return True
        return False

    def _take_digit(self, event: pygame.Event) -> bool:
        """Digits typed on a number set it, for values that the arrows step over."""
        name = self.focus_name
        digits = self._typed[1] if self._typed[0] == name else ""
        if name in self._numbers and event.type == pygame.TEXTINPUT and event.text.isdecimal():
            digits = (digits if len(digits) < _LONGEST_NUMBER else "") + event.text[0]
        elif digits and event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            digits = digits[:-1]
        else:
            if not digits:
                self._typed = (None, "")
            return False
        self._numbers[name](int(digits or 0))
        self._typed = (name, digits)
        return True

    # Leaving.

    def _read(self) -> None:
        routes.how_to_play(self.stage, rules=renamed(self.rules, self.name))

    def _save(self, use: bool) -> None:
        rules, book = renamed(self.rules, self.name), Rulebook(self.stage.home)
        self.focus_name = "name"
        if self.original in book.sets and self.original and same_name(self.original.rules.name, rules.name):
            self._keep(book, rules, self.original, use)
        elif other := book.named(rules.name):
            message = _("You already have rules called “{name}”.").format(name=other.rules.name)
            answers = [
                (_("Choose another name"), None),
                (_("Replace"), partial(self._keep, book, rules, other, use)),
            ]
            self.stage.push(Dialog(self.stage, _("Replace those rules?"), message, answers))
        else:
            self._keep(book, rules, None, use)

    def _keep(self, book: Rulebook, rules: Rules, replacing: Saved | None, use: bool) -> None:
        with refusals(self.stage, _("Nothing was saved")):
            saved, in_use = book.save(rules, replacing), self.stage.settings.rules
            if use:
                self.stage.choose_rules(rules)
            elif replacing and (replacing.rules, replacing.rules.name) == (in_use, in_use.name):
                self.stage.change(rules=rules)
            self.stage.close()
            self.done(saved)

    @property
    def unsaved(self) -> str:
        changed = (self.rules, self.name) != (self.untouched, self.untouched.name)
        return _("Your changes to these rules have not been saved.") if changed else ""

    def back(self) -> None:
        if not self.unsaved:
            self.stage.close()
            return
        answers = [(_("Go on changing"), None), (_("Leave"), self.stage.close)]
        self.stage.push(Dialog(self.stage, _("Leave without saving?"), self.unsaved, answers))

    # The picture.

    def draw_page(self, canvas: Canvas) -> None:
        sheet = self.sheet
        draw_name_label(self, canvas)
        if self.tab == "ranks":
            captions = (
                (_("The numbers in each color"), _("Choose a number to put it in or take it out.")),
                (
                    _("From weakest to strongest"),
                    _("Choose a number to move it up. The strongest moves to the bottom."),
                ),
            )
            for (heading, advice), panel in zip(captions, rows(sheet, 2, GAP), strict=True):
                canvas.panel(panel)
                line = FRect(panel.x + 24, panel.y + 6, panel.width - 48, canvas.line())
                canvas.text(heading, line, BODY, BRASS, "bold")
                canvas.text(advice, line.move_to(top=line.bottom - 6), SMALL, canvas.theme.muted)
        elif self.tab == "counters":
            box = FRect(sheet.x + 8, sheet.y, sheet.width - 16, 60)
            canvas.text(_("The points that each card is worth"), box, BODY, BRASS, "bold")
        self._draw_summary(canvas)

    def _draw_summary(self, canvas: Canvas) -> None:
        strip, warning = self.strip, self.fault.reason if self.fault else why_endless(self.rules)
        canvas.paper(strip, RED_INK if warning else None, width=6)
        width = strip.width - 64 - (self._remedy_box.width if self._remedy() else 0)
        first = FRect(strip.x + 32, strip.y + (8 if self._tabs_on_top else 16), width, canvas.line())
        second = FRect(first.bottomleft, (width, strip.bottom - 4 - first.bottom))
        if self.fault:
            canvas.text(_("These rules cannot be played yet"), first, BODY, RED_INK, "display")
            canvas.text(warning, second, SMALL, INK, wrap=True)
        else:
            canvas.text(glance(self.rules), first, BODY, INK, "display")
            canvas.text(
                warning or self._note(), second, SMALL, RED_INK if warning else canvas.theme.pencil, wrap=True
            )

    def _note(self) -> str:
        rules = self.rules
        if self.focus_name in self._numbers:
            return _("Use the arrows, or type any number.")
        if rules.hands:
            note = _("Bids go from {low} to {high}. The game ends after hand {hands}.")
        else:
            note = _("Bids go from {low} to {high}. The game is played to {target}.")
        return note.format(low=rules.min_bid, high=rules.max_bid, target=rules.target, hands=rules.hands)


def _idle(rules: Rules, key: str) -> bool:
    """Whether the other switches leave this one no part to play."""
    if key == "call_own":
        return rules.teams != "called"
    return key in ("target", "going_out", "win_by", "lose_at") and rules.hands > 0
