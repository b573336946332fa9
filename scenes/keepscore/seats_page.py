"""A new score sheet: the rules, and who sits where."""

from collections.abc import Hashable
from datetime import date
from functools import partial

from pygame import FRect

from game.core.rules import Rules
from game.formats.rulefile import presets, table_of
from game.keepscore.ledger import stored_sheets
from game.keepscore.sheet import SHEETS, Person, Sheet, tables_for
from game.language import _, ngettext
from game.storage.players import new_id, plain_name, tidy_name
from game.storage.rulebook import Rulebook, title_of
from game.storage.settings import LONGEST_NAME
from scenes.keepscore.sheet_page import SheetScene
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.controls import Control
from scenes.kit.dialog import Dialog
from scenes.kit.entry import Entry
from scenes.kit.page import Page
from scenes.kit.theme import BODY, BRASS, RIVAL, SMALL
from scenes.stage import Stage

_MOST_KNOWN, _MOST_SEATS = 12, 6


class SeatsScene(Page):
    """It begins as the last sheet was, or else with the rules in use."""

    stage: Stage

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        home = stage.home
        self.sheets = stored_sheets(home)
        last = next(reversed(self.sheets.values()), None)
        self.house = {plain_name(player.name): player for player in home.players if player.name}
        guests = (person.name for sheet in reversed(self.sheets.values()) for person in sheet.people)
        known: dict[str, str] = {}
        for name in (*(player.name for player in self.house.values()), *guests):
            known.setdefault(plain_name(name), name)
        self.known = list(known.values())[:_MOST_KNOWN]
        self.names = [person.name for person in last.people] if last else []
        self.names += [""] * (_MOST_SEATS - len(self.names))
        self.chosen = self.rules = last.rules if last else stage.settings.rules
        saved = (it.rules for it in Rulebook(home).sets)
        every = (self.chosen, stage.settings.rules, *saved, *presets().values())
        self.rule_sets = list({(rules, rules.name): rules for rules in every}.values())

    @property
    def title(self) -> str:
        return _("Who is at the table?")

    @property
    def spoken(self) -> str:
        return f"{self.title} {self._advice}"

    @property
    def _advice(self) -> str:
        if self.rules.teams == "fixed":
            return _("Start with the first dealer, and go left. The teams take alternate seats.")
        return _("Start with the first dealer, and go left.")

    def first_focus(self, usable: list[Control]) -> Hashable:
        return next((("seat", seat) for seat in self.rules.seats if not self.names[seat].strip()), "start")

    def build_page(self) -> None:
        body, top = self.body, self.body.move_to(height=84)
        options = [(index, title_of(rules)) for index, rules in enumerate(self.rule_sets)]
        at = next(
            i for i, it in enumerate(self.rule_sets) if (it, it.name) == (self.chosen, self.chosen.name)
        )
        self.choice(
            top.move_to(width=body.width * 0.62),
            _("Rules"),
            options,
            at,
            self._choose,
            name="rules",
            typed=True,
        )
        tables = tables_for(self.chosen)
        counts = [(n, ngettext("{count} player", "{count} players", n).format(count=n)) for n in tables]
        box = top.move_to(width=body.width * 0.38 - 20).move_to(right=body.right)
        self.choice(
            box, "", counts, self.rules.players, lambda n: setattr(self, "rules", tables[n]), name="players"
        )
        left, right = columns(FRect(body.x, top.bottom + 90, body.width, body.height - 174), 2, 40)
        self._seats = rows(left, _MOST_SEATS, 14)[: self.rules.players]
        for seat, box in enumerate(self._seats):
            label = _("First dealer") if seat == 0 else _("Seat {number}").format(number=seat + 1)
            field = FRect(box.x + 70, box.y, box.width - 70, box.height)
            named, onward = partial(self.names.__setitem__, seat), partial(self._next_seat, seat)
            self.add(
                Entry(
                    field,
                    label,
                    onward,
                    ("seat", seat),
                    value=self.names[seat],
                    changed=named,
                    longest=LONGEST_NAME,
                    suggested=True,
                )
            )
        seated = [plain_name(name) for name in self.names[: self.rules.players]]
        boxes = (box for row in rows(right, _MOST_KNOWN // 2, 14) for box in columns(row, 2, 14))
        for name, box in zip(self.known, boxes, strict=False):
            style = "chosen" if plain_name(name) in seated else "plain"
            self.button(box, name, partial(self._seat, name), name=("known", name), style=style, typed=True)
        start = self.footer.move_to(width=520).move_to(right=self.footer.right)
        self.button(start, _("Start"), self._start, name="start", style="primary")

    def _choose(self, index: int) -> None:
        self.chosen = self.rules = self.rule_sets[index]

    def _next_seat(self, seat: int) -> None:
        self.focus_name = ("seat", seat + 1) if seat + 1 < self.rules.players else "start"
        self.rebuild()

    def _seat(self, name: str) -> None:
        """Take the first empty seat, or get up."""
        seated = [plain_name(it) for it in self.names[: self.rules.players]]
        if plain_name(name) in seated:
            self.names[seated.index(plain_name(name))] = ""
        elif "" in seated:
            self.names[seated.index("")] = name
        else:
            self._refuse(_("Every seat is taken. Choose a name that is lit to free its seat."))
            return
        self.focus_name = self.first_focus(self.controls)  # so that the next name can be typed
        self.rebuild()

    def _start(self) -> None:
        names = [tidy_name(name) for name in self.names[: self.rules.players]]
        plain = list(map(plain_name, names))
        if not all(names):
            self._refuse(_("Every seat needs a name."))
        elif twice := next((name for name in names if plain.count(plain_name(name)) > 1), ""):
            self._refuse(_("{name} is in two seats. Add an initial to tell them apart.").format(name=twice))
        else:
            people = (
                Person(name, self.house[key].id if key in self.house else "")
                for name, key in zip(names, plain, strict=True)
            )
            self._begin(self.rules, tuple(people))

    def _begin(self, rules: Rules, people: tuple[Person, ...]) -> None:
        stage, key = self.stage, new_id()
        sheet = Sheet(date.today().isoformat(), table_of(rules), people)
        with stage.home.together():
            for blank in [key for key, sheet in self.sheets.items() if not sheet.lines]:
                stage.home.delete(SHEETS, blank)
            stage.home.put(SHEETS, key, sheet)
        stage.swap(lambda: stage.push(SheetScene(stage, key, sheet)))

    def _refuse(self, reason: str) -> None:
        self.stage.push(Dialog(self.stage, self.title, reason))

    def draw_page(self, canvas: Canvas) -> None:
        line = FRect(self.body.x, self.body.y + 96, self.body.width, 68)
        canvas.text(self._advice, line, SMALL + 2, canvas.theme.muted)
        for seat, box in enumerate(self._seats):
            colour = RIVAL if self.rules.teams == "fixed" and seat % 2 else BRASS
            canvas.text(str(seat + 1), box.move_to(width=56), BODY + 8, colour, "display", "centre")
