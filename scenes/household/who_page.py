"""Who's playing? It is asked only in a house of two or more."""

from collections.abc import Hashable
from functools import partial

from game.language import _
from game.storage.players import Player
from scenes import routes
from scenes.art.portraits import player_face
from scenes.household.tiles import PlayerChoice, add_people
from scenes.kit.controls import Control, button_width
from scenes.kit.page import Page
from scenes.stage import Stage


class WhoScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, first: Player | None = None) -> None:
        """`first` has the focus, in place of whoever played last."""
        super().__init__(stage)
        self.focus_name = (first or stage.home.player).id

    @property
    def title(self) -> str:
        return _("Who’s playing?")

    def build_page(self) -> None:
        (box,) = self.toolbar(
            [width := button_width(self.stage.canvas, label := _("Players and backup")) + 40]
        )
        people = [
            PlayerChoice(
                player.id,
                player.called,
                player_face(player.face),
                partial(routes.change_player, self.stage, player),
            )
            for player in self.stage.home.players
        ]
        add_people(self, self.body, people)
        box = box.move_to(width=width).move_to(right=box.right)
        self.button(box, label, partial(routes.household, self.stage), name="household")

    def first_focus(self, usable: list[Control]) -> Hashable:
        return next((it.name for it in usable if it.name != "page"), None)
