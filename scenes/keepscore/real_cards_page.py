"""All that the game offers for a night with real cards."""

from collections.abc import Callable, Hashable
from functools import partial

from game.keepscore import words
from game.keepscore.ledger import stored_sheets
from game.keepscore.sheet import Tally
from game.language import _
from game.storage.rulebook import title_of
from scenes import routes
from scenes.keepscore.sheet_page import SheetScene
from scenes.kit.canvas import rows
from scenes.kit.controls import Control
from scenes.kit.page import Page
from scenes.kit.theme import LARGE
from scenes.stage import Stage


class RealCardsScene(Page):
    stage: Stage

    @property
    def title(self) -> str:
        return _("With real cards")

    def _entries(self) -> dict[str, tuple[str, str, Callable[[], object]]]:
        """A label, a hint and an action for each button."""
        stage = self.stage
        entries: dict[str, tuple[str, str, Callable[[], object]]] = {}
        key, sheet = next(reversed(stored_sheets(stage.home).items()), ("", None))
        rules = stage.settings.rules
        if sheet and not (tally := Tally(sheet)).winners:
            rules = tally.rules  # an argument is about the game on the table
            entries["score"] = (
                _("Keep score"),
                words.totals(tally),
                lambda: stage.push(SheetScene(stage, key, sheet)),
            )
            entries["new"] = _("Start a new sheet"), "", partial(routes.new_sheet, stage)
        else:
            entries["score"] = _("Keep score"), "", partial(routes.new_sheet, stage)
        entries["ledger"] = _("Who is ahead"), "", partial(routes.ledger, stage)
        named = title_of(rules)
        entries["argument"] = _("Settle an argument"), named, partial(routes.argument, stage, rules)
        entries["print"] = _("Print our rules"), named, partial(routes.print_rules, stage, rules)
        return entries

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "score"

    def build_page(self) -> None:
        column = self.body.inflate(self.stage.canvas.grown(900) - self.body.width, -40)
        for box, (name, (label, hint, action)) in zip(
            rows(column, 5, 20), self._entries().items(), strict=False
        ):
            style = "primary" if name == "score" else "plain"
            self.button(
                box, label, action, name=name, hint=hint, size=LARGE, left=True, typed=True, style=style
            )
