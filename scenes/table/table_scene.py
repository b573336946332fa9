"""What the scenes of a hand share: the table beneath them, and the buttons at its corner."""

from collections.abc import Hashable

import pygame
from pygame import FRect

from game.core.actions import Action
from game.core.cards import Card
from game.core.view import View
from game.language import _, pgettext
from game.words import readout
from scenes import routes
from scenes.kit import focus
from scenes.kit.canvas import Canvas, Point, box_at
from scenes.kit.controls import ArrowButton, Button, Control
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, INK, IVORY, LARGE, SMALL
from scenes.table.companion import Offer
from scenes.table.contract_panel import draw_contract
from scenes.table.name_plates import draw_bubble, draw_middle, draw_plate, draw_takings
from scenes.table.note_panel import NotePanel
from scenes.table.score_pad import draw_pad
from scenes.table.sprites import Highlight
from scenes.table.table import Table

_ARROW = 64


class TableScene(Scene):
    """It follows the view being shown, and gives way to the next scene when the phase moves on."""

    name: routes.HandScene
    introduces_itself = False
    covers_my_plate = False  # with the panel for the player's decision
    dialled = 0  # the bid that the player has in mind
    settled = True  # False while the scene is still telling its story

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        self.table = table
        self.panel: NotePanel | None = None  # the companion's
        self._page = 0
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

    def _offer(self, offer: Offer, box: FRect, kind: type[Button] = Button) -> None:
        if offer.arrow:
            box = FRect(box.topleft, (box.width - _ARROW - 10, box.height))
        key = ord(offer.letter.lower()) if len(offer.letter) == 1 else None
        button = kind(box, offer.label, offer.action, offer.name, offer.enabled, key, offer.repeats, size=26)
        button.hint, button.style = offer.letter, "primary" if offer.primary else "plain"
        self.add(button)
        if not (offer.primary or offer.focused):
            self.set_apart(button)
        if offer.arrow:
            self._offer(offer.arrow, FRect(box.right + 10, box.y, _ARROW, box.height), ArrowButton)

    def set_apart(self, control: Control) -> None:
        """It is never the first to get the focus: Enter, pressed early, must not leave the game."""
        self._apart.append(control)

    def build(self) -> None:
        table = self.table
        table.fit()
        if self._built_for != self._moment and table.my_turn:
            self.focus_name = None
            self.stage.say(self.prompt)
        self._built_for, self._apart = self._moment, []
        if table.my_turn:
            self.build_decision()
        self.build_always()
        table.companion.build(self)
        self._build_panel()
        for row, offer in enumerate(self.corner()):
            self._offer(offer, table.geometry.button_box(row))

    @property
    def note_room(self) -> FRect:
        return self.table.geometry.note_room

    def _build_panel(self) -> None:
        note, tab = self.table.companion.note, self.table.companion.tab()
        if not (self.panel and self.panel.note == note):
            self._page = 0
        self.panel = NotePanel(self.stage.canvas, self.note_room, note, bool(tab)) if note else None
        if not self.panel:
            return
        if tab:
            self._offer(tab, self.panel.tab_box)
        if (pages := len(self.panel.pages)) > 1:
            self._page %= pages
            label = _("More {page}/{pages}").format(page=self._page + 1, pages=pages)
            unread = self._page < pages - 1 and self.table.companion.sets_the_task
            self._offer(
                Offer(label, self._turn_page, "more", "N", repeats=True, focused=unread), self.panel.more_box
            )

    def _turn_page(self) -> None:
        self._page += 1
        if self.focus_name == "more" and self.table.companion.sets_the_task:
            self.focus_name = None
        self.rebuild()

    @property
    def way_out(self) -> str:
        """The label of the button that leaves the table."""
        if self.table.companion.sets_the_task:
            return _("Leave")
        return _("Menu") if len(self.stage.scenes) <= 2 else _("Back")

    def corner(self) -> list[Offer]:
        """The buttons of the lower right corner, from the bottom up."""
        companion = self.table.companion
        label = pgettext("at the table", "Pause") if self._pauses else self.way_out
        offers = [Offer(label, self.back, "menu", _("Esc")), *companion.corner(self)]
        if companion.sets_the_task:
            return offers
        offers += self.looks_back()
        if self.table.session.may_take_back and not companion.has_panel:  # the coach has an undo of its own
            offers.append(Offer(_("Take back"), self.table.take_back, "take back", "U"))
        return offers

    def looks_back(self) -> list[Offer]:
        offers = [] if self.table.companion.has_panel else [Offer(_("Log"), self._log, "log", "G")]
        if self.view.tricks:
            offers.append(Offer(_("Last trick"), self._last_trick, "last trick", "L"))
        if self.view.widow_taken and self.view.widow:
            offers.append(Offer(_("Widow"), self._widow, "widow", "W"))
        return offers

    def first_focus(self, usable: list[Control]) -> Hashable:
        return next((control.name for control in usable if control not in self._apart), None)

    @property
    def _pauses(self) -> bool:
        return self.table.has_human and not (self.table.companion.sets_the_task or self.view.winners)

    def back(self) -> None:
        if self._pauses:
            routes.pause(self.stage, self.table, self.way_out)
        else:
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

    @property
    def waiting(self) -> bool:
        table = self.table
        return not (table.my_turn or (table.director.idle and self.settled and self.focused))

    def hurry(self) -> None:
        self.table.director.hurry()

    def handle(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in focus.ARROWS and self.table.has_human and not (self.table.my_turn or self.focused):
            return True  # reaching for a card too early must not land on Menu
        if event.key in focus.ARROWS and self.focused and self.table.companion.sets_the_task:
            usable = [control for control in self.controls if control.enabled]
            return focus.toward(usable, self.focused, event.key).name == "menu"  # nor past the last choice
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
        self.draw_companion(canvas)

    def draw_companion(self, canvas: Canvas) -> None:
        if self.panel:
            self.panel.draw(canvas, self._page)
        self.table.companion.draw(canvas)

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
        table, panel = self.table, self.panel
        if panel and panel.box.colliderect(table.geometry.plate(self.view.seat)):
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
