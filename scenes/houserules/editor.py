"""Changing a rule set, a few switches to a tab, with a live summary."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.core.cards import RANKS
from game.core.rulecheck import LONGEST_NAME, check_rules
from game.core.rules import Rules
from game.errors import BadRules
from game.home.rulebook import Rulebook, Saved, renamed, same_name
from game.language import N_, _
from game.words import switches
from game.words.rules_text import glance
from scenes import routes
from scenes.houserules.rank_tiles import Counter, RankTile
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.controls import Control
from scenes.kit.dialog import Dialog
from scenes.kit.entry import Entry
from scenes.kit.file_notices import refusals
from scenes.kit.focus import in_order
from scenes.kit.page import Page
from scenes.kit.row_list import GAP
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, INK, IVORY, LARGE, RED_INK, SMALL

TABS = {
    "common": (N_("Common"), switches.COMMON),
    "table": (N_("Players and deck"), ("players", "teams", "widow", "rook", "rook_any_time", "red_one")),
    "ranks": (N_("Numbers"), ("ranks",)),
    "counters": (N_("Counters"), ("counters",)),
    "bidding": (N_("Bidding"), ("min_bid", "all_pass", "no_counter_redeal", "moon")),
    "discard": (
        N_("The widow"),
        (
            "widow",
            "widow_shown",
            "trump_before_widow",
            "discard_counters",
            "discarded_trumps_shown",
            "discard_goes_to",
        ),
    ),
    "scoring": (
        N_("Scoring"),
        ("made_scores", "trick_points", "last_trick_bonus", "most_tricks_bonus", "target", "lose_at"),
    ),
}
_LONGEST_NUMBER = 6  # digits


class Editor(Page):
    """`original` is the saved set that is being changed, if any. `done` hears of the set that was saved."""

    def __init__(
        self, stage: Stage, rules: Rules, original: Saved | None, done: Callable[[Saved], object]
    ) -> None:
        super().__init__(stage)
        self._unnamed = not rules.name
        if self._unnamed:
            rules = renamed(rules, Rulebook(stage.home.rules).free_name(_("Our house rules")))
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
        return self.fault.reason if self.fault else glance(self.rules)

    @property
    def sheet(self) -> FRect:
        return FRect(self.body.x + 324, self.body.y, self.body.width - 324, 604)

    @property
    def strip(self) -> FRect:
        return FRect(self.body.x, self.body.bottom - 132, self.body.width, 132)

    def change(self, rules: Rules) -> None:
        before = self.summary
        self.rules, self.fault, self._typed = rules, None, (None, "")
        try:
            check_rules(rules)
        except BadRules as error:
            self.fault = error
        self.rebuild()
        if self.summary != before:
            self.stage.say(self.summary)

    # The controls.

    def build_page(self) -> None:
        self._numbers = {}
        field = FRect(self.header.right - 700, self.header.y + 16, 700, 80)
        self.add(
            Entry(
                field,
                _("Name"),
                self._named,
                "name",
                value=self.name,
                changed=self._rename,
                longest=LONGEST_NAME,
                suggested=self._unnamed,
            )
        )
        side = FRect(self.body.topleft, (300, self.sheet.height))
        for (tab, (label, __)), box in zip(TABS.items(), rows(side, len(TABS), GAP), strict=True):
            style = "chosen" if tab == self.tab else "plain"
            self.button(
                box, _(label), partial(self._turn_to, tab), name=("tab", tab), style=style, size=BODY - 2
            )
        {"ranks": self._build_ranks, "counters": self._build_counters}.get(self.tab, self._build_switches)()
        if remedy := self._remedy():
            box = FRect(self.strip.right - 404, self.strip.y + 20, 380, self.strip.height - 40)
            self.button(box, remedy[0], partial(self._set, *remedy[1:]), name="remedy", style="primary")
        playable = not self.fault
        read, save, use = columns(self.footer, 3, 24)
        self.button(read, _("Read in full"), self._read, name="read", enabled=playable)
        self.button(save, _("Save"), partial(self._save, False), name="save", enabled=playable)
        self.button(
            use, _("Save and use"), partial(self._save, True), name="use", enabled=playable, style="primary"
        )

    def first_focus(self, usable: list[Control]) -> Hashable:
        return usable[1 + len(TABS)].name

    def _rename(self, name: str) -> None:
        self.name, self._unnamed = name, False

    def _named(self) -> None:
        self.focus_name = ("tab", self.tab) if self.fault else "use"

    def _build_switches(self) -> None:
        for key, box in zip(TABS[self.tab][1], rows(self.sheet, 6, GAP), strict=False):
            switch, choose = switches.IN_WORDS[key], partial(self._set, key)
            self.choice(
                box,
                _(switch.label),
                switches.options(self.rules, key),
                getattr(self.rules, key),
                choose,
                name=key,
            )
            if switch.steps:
                self._numbers[key] = choose

    def _set(self, key: str, value: Any) -> None:
        self.change(replace(self.rules, **{key: -abs(value) if key == "lose_at" else value}))

    def _build_ranks(self) -> None:
        sheet = self.sheet
        for rank, box in zip(
            RANKS, columns(FRect(sheet.x + 24, sheet.y + 120, sheet.width - 48, 130), 14, 12), strict=True
        ):
            used = rank in self.rules.ranks
            said = _("{rank}: in the deck") if used else _("{rank}: not in the deck")
            self._add_rank(box, rank, "rank", used, said.format(rank=rank), switches.toggle_rank)
        places = columns(FRect(sheet.x + 24, sheet.y + 440, sheet.width - 48, 130), 14, 12)
        for place, (rank, box) in enumerate(zip(self.rules.ranks, places, strict=False), 1):
            said = _("{rank}: place {place} from the weakest").format(rank=rank, place=place)
            self._add_rank(box, rank, "order", True, said, switches.raise_rank)

    def _add_rank(
        self, box: FRect, rank: int, row: str, lit: bool, said: str, edit: Callable[[Rules, int], Rules]
    ) -> None:
        tile = RankTile(
            box, str(rank), lambda: self.change(edit(self.rules, rank)), (row, rank), size=LARGE, said=said
        )
        tile.style = "chosen" if lit else "plain"
        self.add(tile)

    def _build_counters(self) -> None:
        grid = FRect(self.sheet.x, self.sheet.y + 84, self.sheet.width, self.sheet.height - 84)
        cells = [cell for row in rows(grid, 4, GAP) for cell in columns(row, 4, GAP)]
        for (key, points), cell in zip(switches.counters(self.rules).items(), cells, strict=False):
            choose = self._numbers["counter", key] = partial(self._set_counter, key)
            steps = sorted({*switches.POINTS, points})
            more, fewer = (partial(choose, steps[(steps.index(points) + by) % len(steps)]) for by in (1, -1))
            self.add(
                Counter(
                    cell, switches.counter_name(key), more, ("counter", key), value=str(points), back=fewer
                )
            )

    def _set_counter(self, key: str, points: int) -> None:
        self.change(switches.with_counter(self.rules, key, points))

    def _remedy(self) -> tuple[str, str, object] | None:
        """The two usual stumbles have one-step cures: a label, a switch and its value."""
        keys = self.fault.keys if self.fault else ()
        if "teams" in keys:
            return _("Let the bidder call a partner"), "teams", "called"
        if "widow" in keys and (size := switches.fitting_widow(self.rules)) is not None:
            return _("Make the widow {size}").format(size=size), "widow", size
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
        if key in (pygame.K_UP, pygame.K_DOWN) and isinstance(self.focused, Counter):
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
        rules, book = renamed(self.rules, self.name), Rulebook(self.stage.home.rules)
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
            if use or (replacing and (replacing.rules, replacing.rules.name) == (in_use, in_use.name)):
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
        canvas.text(
            _("Name"), FRect(self.header.right - 860, self.header.y + 16, 140, 80), BODY, IVORY, align="right"
        )
        if self.tab == "ranks":
            captions = (
                (_("The numbers in each colour"), _("Choose a number to put it in or take it out.")),
                (
                    _("From weakest to strongest"),
                    _("Choose a number to move it up. The strongest moves to the bottom."),
                ),
            )
            for (heading, advice), top in zip(captions, (sheet.y, sheet.y + 320), strict=True):
                canvas.panel(FRect(sheet.x, top, sheet.width, 284))
                canvas.text(
                    heading, FRect(sheet.x + 24, top + 10, sheet.width - 48, 54), BODY + 2, BRASS, "bold"
                )
                canvas.text(
                    advice, FRect(sheet.x + 24, top + 64, sheet.width - 48, 44), SMALL, canvas.theme.muted
                )
        elif self.tab == "counters":
            box = FRect(sheet.x + 8, sheet.y, sheet.width - 16, 72)
            canvas.text(_("The points that each card is worth"), box, BODY + 2, BRASS, "bold")
        self._draw_summary(canvas)

    def _draw_summary(self, canvas: Canvas) -> None:
        strip = self.strip
        canvas.paper(strip, RED_INK if self.fault else None, width=6)
        width = strip.width - 64 - 400 * bool(self.fault)
        first, second = (
            FRect(strip.x + 32, strip.y + 12, width, 58),
            FRect(strip.x + 32, strip.y + 68, width, 54),
        )
        if self.fault:
            canvas.text(_("These rules cannot be played yet"), first, LARGE, RED_INK, "display")
            canvas.text(self.fault.reason, second, BODY - 2, INK, wrap=True)
            return
        canvas.text(self.summary, first, LARGE, INK, "display")
        note = _("Bids go from {low} to {high}. The game is played to {target}.")
        if self.focus_name in self._numbers:
            note = _("Use the arrows, or type any number.")
        note = note.format(low=self.rules.min_bid, high=self.rules.max_bid, target=self.rules.target)
        canvas.text(note, second, SMALL + 2, canvas.theme.pencil)
