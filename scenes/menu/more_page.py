"""All that the menu has no room for."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.storage.rulebook import title_of
from scenes import routes
from scenes.kit.canvas import rows
from scenes.kit.page import Page
from scenes.kit.theme import LARGE
from scenes.stage import Stage


class MoreScene(Page):
    stage: Stage

    @property
    def title(self) -> str:
        return _("Rules and settings")

    def build_page(self) -> None:
        stage = self.stage
        entries: dict[str, tuple[str, str, Callable[[], object]]] = {
            "settings": (_("Settings"), _("speed, sound, text size"), partial(routes.settings, stage)),
            "houserules": (
                _("House rules"),
                title_of(stage.settings.rules),
                partial(routes.house_rules, stage),
            ),
            "household": (_("Players and backup"), "", partial(routes.household, stage)),
            "howto": (_("How to play"), "", partial(routes.how_to_play, stage)),
            "about": (_("About"), "", partial(routes.about, stage)),
            "quit": (_("Quit"), "", stage.quit),
        }
        column = self.body.inflate(stage.canvas.grown(900) - self.body.width, -20)
        for box, (name, (label, hint, action)) in zip(
            rows(column, len(entries), 16), entries.items(), strict=True
        ):
            self.button(box, label, action, name=name, hint=hint, size=LARGE, left=True, typed=True)
