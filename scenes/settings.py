"""The settings, on a few tabs. Each change is kept at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game import switches
from game.ai.levels import LEVELS, NOT_COMPILED, available_levels
from game.language import N_, _, languages, own_name
from game.names import level_name
from game.narration import seat_names
from game.rulebook import title_of
from game.rules import Rules
from game.settings import LONGEST_NAME
from scenes.kit.canvas import Canvas
from scenes.kit.cardart import BACKS
from scenes.kit.cloth import CLOTHS
from scenes.kit.entry import Entry
from scenes.kit.page import Page
from scenes.kit.theme import BODY, LARGE

_TABS = {"game": N_("Game"), "table": N_("Table"), "seeing": N_("Seeing"), "names": N_("Names")}
_SPEEDS = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("Instant")}
_ORDERS = {
    "trump-first": N_("Trump first"),
    "trump-last": N_("Trump last"),
    "low-first": N_("Low to high"),
    "by-colour": N_("Colours stay put"),
}
_ROW, _GAP = 80, 16


class SettingsScene(Page):
    tab = "game"

    @property
    def title(self) -> str:
        return _("Settings")

    def build_page(self) -> None:
        self.tabs({tab: _(label) for tab, label in _TABS.items()})
        self._rows = 0
        {"game": self._game, "table": self._table, "seeing": self._seeing, "names": self._names}[self.tab]()

    def _game(self) -> None:
        levels = [(level, level_name(level)) for level in available_levels()]
        self._setting("partner", _("Your partner"), levels)
        self._setting("opponents", _("Your opponents"), levels)
        for key in ("first_lead", "discard_goes_to", "target"):
            self._rule(key)
        rules = title_of(self.stage.settings.rules)
        self.button(self._next_row(), _("House rules"), partial(self.stage.open, "houserules"), hint=rules)

    def _table(self) -> None:
        self._setting("speed", _("Speed"), _named(_SPEEDS))
        self._switch("sound", _("Sound"))
        self._setting("hand_order", _("Order of your hand"), _named(_ORDERS))
        self._switch("play_forced", _("Play a forced card for me"))
        self._switch("confirm_cards", _("Confirm each card"))
        self._setting("cloth", _("Cloth"), _named(CLOTHS))
        self._setting("back", _("Card backs"), _named(BACKS))

    def _seeing(self) -> None:
        named = [(code, own_name(code)) for code in languages()]
        self._setting("language", _("Language"), [("system", _("As the computer")), *named])
        self._setting("text_size", _("Text size"), [(size, f"{size}%") for size in (100, 115, 130, 150)])
        self._switch("large_index", _("Large numbers on the cards"))
        self._switch("high_contrast", _("High contrast"))
        self._switch("reduced_motion", _("Reduced motion"))
        self._switch("full_screen", _("Full screen"))
        self._voice_found = self.stage.voice.found
        on = _("On, but no voice was found") if self._voice_found is False else _("On")
        self._setting("speech", _("Speak the game aloud"), [(False, _("Off")), (True, on)])

    def _names(self) -> None:
        for place, (seat, name) in enumerate(
            zip(seat_names(Rules()), self.stage.settings.names, strict=True)
        ):
            row = self._next_row()
            box = FRect(row.x + 420, row.y, row.width - 420, row.height)
            onward = partial(setattr, self, "focus_name", place + 1 if place < 3 else "back")
            self.add(
                Entry(
                    box,
                    seat,
                    onward,
                    place,
                    value=name,
                    changed=partial(self._rename, place),
                    longest=LONGEST_NAME,
                )
            )

    def _rename(self, place: int, name: str) -> None:
        names = self.stage.settings.names
        self.stage.change(names=(*names[:place], name, *names[place + 1 :]))

    def update(self, dt: float) -> bool:
        if self.tab == "seeing" and self._voice_found != self.stage.voice.found:
            self.rebuild()
        return False

    def _next_row(self) -> FRect:
        self._rows += 1
        return FRect(self.body.x, self.body.y + (self._rows - 1) * (_ROW + _GAP), self.body.width, _ROW)

    def _setting(self, key: str, label: str, options: Sequence[tuple[Any, str]]) -> None:
        def choose(value: object) -> None:
            self.stage.change(**{key: value})

        self.choice(self._next_row(), label, options, getattr(self.stage.settings, key), choose, name=key)

    def _switch(self, key: str, label: str) -> None:
        self._setting(key, label, [(False, _("Off")), (True, _("On"))])

    def _rule(self, key: str) -> None:
        rules = self.stage.settings.rules

        def choose(value: Any) -> None:
            self.stage.change(rules=replace(rules, **{key: value}))

        self.choice(
            self._next_row(),
            _(switches.IN_WORDS[key].label),
            switches.options(rules, key),
            getattr(rules, key),
            choose,
            name=key,
        )

    def _note(self) -> str:
        if self.tab == "game":
            note = _("Changes on this page apply from your next game.")
            return note if available_levels() == LEVELS else f"{note}\n{_(NOT_COMPILED)}"
        if self.tab == "seeing" and self._voice_found is False:
            return _("Start your screen reader (on Linux, Speech Dispatcher), then switch speech on again.")
        return _("Leave a name empty to keep the usual one.") if self.tab == "names" else ""

    def draw_page(self, canvas: Canvas) -> None:
        for control in self.controls:
            if isinstance(control, Entry):
                canvas.text(
                    control.label, FRect(self.body.x + 22, control.box.y, 380, _ROW), LARGE, face="bold"
                )
        top = self.body.y + self._rows * (_ROW + _GAP)
        box = FRect(self.body.x + 22, top, self.body.width - 44, self.body.bottom + 20 - top)
        canvas.text(self._note(), box, BODY - 2, canvas.theme.muted, wrap=True, valign="top")


def _named(names: dict[str, str]) -> list[tuple[str, str]]:
    return [(key, _(name)) for key, name in names.items()]


SCENE = SettingsScene
