"""What the scenes of a hand share: the table beneath them, and the buttons at its corner."""

from collections.abc import Callable, Hashable
from typing import Any

import pygame

from game.core.actions import Action
from game.core.cards import Card
from game.core.view import View
from game.language import _
from game.words import readout
from scenes import routes
from scenes.kit.canvas import Canvas, Point, box_at
from scenes.kit.controls import Button, Control
from scenes.kit.focus import ARROWS
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, INK, IVORY, LARGE, SMALL
from scenes.table.contract_panel import draw_contract
from scenes.table.name_plates import draw_bubble, draw_middle, draw_plate, draw_takings
from scenes.table.score_pad import draw_pad
from scenes.table.sprites import Highlight
from scenes.table.table import Table


class TableScene(Scene):
    """It follows the view being shown, and gives way to the next scene when the phase moves on."""

    name: routes.HandScene
    introduces_itself = False
    covers_my_plate = False  # with the panel for the player's decision
    settled = True  # False while the scene is still telling its story

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        self.table = table
        self._corner_buttons = 0
        self._apart: list[Control] = []
        self._built_for: Hashable = None
        self._jumps = table.jumps
        self._handing_over = False

    @property
    def view(self) -> View:
        return self.table.view

    # What each phase fills in.

    @property
    def prompt(self) -> str:
        """What the player is asked on their turn."""
        return _("Your turn.")

    def build_decision(self) -> None:
        """Add the controls for the player's turn."""

    def build_always(self) -> None:
        """Add the controls that do not wait for the player's turn."""

    def draw_under(self, canvas: Canvas) -> None:
        """Show what lies on the cloth, beneath the cards."""

    def suggest(self, actions: tuple[Action, ...]) -> None:
        """Set the controls to a move, so that Enter would make it."""

    def highlights(self) -> dict[Card, Highlight]:
        return {}

    # Controls.

    def corner_button(self, label: str, action: Callable[[], object], **options: Any) -> Button:
        """Add a button above those already in the lower right corner."""
        button = self.button(
            self.table.geometry.button_box(self._corner_buttons), label, action, size=28, **options
        )
        self._corner_buttons += 1
        self.set_apart(button)
        return button

    def set_apart(self, control: Control) -> None:
        """It is never the first to get the focus: Enter, pressed early, must not leave the game."""
        self._apart.append(control)

    def build(self) -> None:
        table = self.table
        table.fit()
        if self._built_for != self._moment and table.my_turn:
            self.focus_name = None
            self.stage.say(self.prompt)
        self._built_for, self._corner_buttons, self._apart = self._moment, 0, []
        if table.my_turn:
            self.build_decision()
        self.build_always()
        self.build_corner()
        table.companion.build(self)

    @property
    def way_out(self) -> str:
        """The label of the button that leaves the table."""
        return _("Menu") if len(self.stage.scenes) <= 2 else _("Back")

    def build_corner(self) -> None:
        self.corner_button(self.way_out, self.back, name="menu", hint=_("Esc"))
        self.table.companion.build_corner(self)
        if not self.table.companion.has_panel:
            self.corner_button(_("Log"), self._log, name="log", hint="G")
        if self.view.tricks:
            self.corner_button(_("Last trick"), self._last_trick, name="last trick", hint="L", key=pygame.K_l)
        if self.view.widow_taken and self.view.widow:
            self.corner_button(_("Widow"), self._widow, name="widow", hint="W", key=pygame.K_w)

    def first_focus(self, usable: list[Control]) -> Hashable:
        return next((control.name for control in usable if control not in self._apart), None)

    def back(self) -> None:
        self.stage.close()

    def leave(self) -> None:
        if not self._handing_over:
            self.table.leave()

    def _log(self) -> None:
        routes.log(self.stage, table=self.table)

    def _last_trick(self) -> None:
        trick, names = self.view.tricks[-1], self.table.names
        row = ("", trick.cards, [names[seat] for seat in trick.seats])
        routes.card_rows(
            self.stage, title=_("The last trick"), deck=self.table.deck, rows=[row], best=trick.best
        )

    def _widow(self) -> None:
        view = self.view
        rows: list[tuple[str, tuple[Card, ...], list[str]]] = [
            (_("Widow") if view.discard else "", view.widow, [])
        ]
        if view.discard:
            rows.append((_("Discard"), view.discard, []))
        routes.card_rows(self.stage, title=_("The widow"), deck=self.table.deck, rows=rows)

    # Running.

    @property
    def _moment(self) -> Hashable:
        view = self.view
        return self.table.my_turn, view.phase, len(view.turns), len(view.tricks), view.widow_taken

    def handle(self, event: pygame.Event) -> bool:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.table.director.hurry()
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in ARROWS and self.table.has_human and not (self.table.my_turn or self.focused):
            return True  # reaching for a card too early must not land on Menu
        if event.key == pygame.K_g:
            self._log()
        elif event.dict.get("unicode") in tuple("12345"):
            words = self._readings()[int(event.unicode) - 1]
            self.table.tell(words, aloud=False)
            self.stage.say(words, interrupt=True)
        else:
            return False
        return True

    def _readings(self) -> tuple[str, ...]:
        view, names = self.view, self.table.names
        return (
            readout.read_hand(self.table.hand),
            readout.read_trick(view, names),
            readout.read_trump(view),
            readout.read_contract(view, names),
            readout.read_score(view, names),
        )

    @property
    def spoken(self) -> str:
        return " ".join(self._readings())

    def update(self, dt: float) -> bool:
        table = self.table
        moving = table.update(dt)
        if self is not self.stage.scene:
            return True
        if table.scene_name != self.name or table.jumps != self._jumps:
            self._handing_over = True
            self.stage.swap(table.open)
            table.sprites.highlights = {}
            return True
        if self._built_for != self._moment:
            self.rebuild()
        highlights = {**self.highlights(), **table.companion.marks()}
        moving |= highlights != table.sprites.highlights
        table.sprites.highlights = highlights
        return moving

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        self.draw_furniture(canvas)
        self.draw_under(canvas)
        table.sprites.draw(canvas, table.deck)
        draw_takings(canvas, table.geometry, self.view)
        table.companion.draw(canvas)

    def draw_furniture(self, canvas: Canvas) -> None:
        table, view, geometry, names = self.table, self.view, self.table.geometry, self.table.names
        canvas.part("ring", draw_middle, geometry)
        canvas.part("contract", draw_contract, geometry.contract_box, view, names)
        canvas.part("pad", draw_pad, geometry.pad_box, view, names)
        for seat in view.rules.seats:
            if seat == view.seat and self._my_plate_is_covered:
                continue
            to_act = seat == view.to_act and not table.director.dealing
            mine = to_act and seat == table.me
            canvas.part(("plate", seat), draw_plate, geometry, view, seat, names[seat], to_act, mine)
            if not table.shown_view.open_cards:
                canvas.part(("bubble", seat), draw_bubble, geometry, view, seat)
        if view.has_discarded and view.rules.widow:
            _label_pile(canvas, geometry.discard, _("Discard"))
        if any(trick.winner == view.seat for trick in view.tricks):
            _label_pile(canvas, geometry.pile(view.seat), _("Tricks"))

    @property
    def _my_plate_is_covered(self) -> bool:
        table, panel = self.table, self.table.companion.panel
        if panel and panel.colliderect(table.geometry.plate(self.view.seat)):
            return True
        return self.covers_my_plate and table.my_turn

    def draw_over(self, canvas: Canvas) -> None:
        table, geometry = self.table, self.table.geometry
        table.effects.draw(canvas)
        if table.banner:
            width, height = canvas.measure(table.banner, 540, LARGE, "display")
            box = box_at(geometry.near_centre(0, 120), width + 70, height + 36)
            canvas.panel(box, border=BRASS, radius=22)
            canvas.text(table.banner, box.inflate(-60, -30), LARGE, IVORY, "display", "centre", wrap=True)
        if table.notice:
            width, height = canvas.measure(table.notice, 580, BODY - 2, "bold")
            box = box_at((geometry.centre[0], geometry.hand_top - 30 - height / 2), width + 44, height + 24)
            canvas.panel(box, IVORY, BRASS_DARK, 18, 3)
            canvas.text(table.notice, box.inflate(-36, -20), BODY - 2, INK, "bold", "centre", wrap=True)


def _label_pile(canvas: Canvas, pile: Point, words: str) -> None:
    label = box_at((pile[0], pile[1] - 58), 126, 34)
    canvas.text(words, label, SMALL - 1, canvas.theme.muted, align="centre")
