"""What the scenes of a hand share: the table beneath them, and the buttons at its corner."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect

from game.coach.marks import TrumpsOut
from game.coach.reasons.wording import Dots
from game.core.actions import Action
from game.core.cards import Card
from game.core.view import View
from game.language import _, pgettext
from game.live.agreed import partner_seat
from game.words import readout
from scenes import routes
from scenes.kit import focus
from scenes.kit.canvas import Canvas, Point
from scenes.kit.controls import TARGET, ArrowButton, BackArrowButton, Button, ClearButton, Control
from scenes.kit.scene import Scene
from scenes.stage import Stage
from scenes.table.agreements_page import PartnerButton, open_agreements
from scenes.table.furniture.contract_panel import draw_contract
from scenes.table.furniture.score_pad import draw_pad
from scenes.table.furniture.seats import Seats, draw_piles, seat_boxes
from scenes.table.landmarks import landmarks_of, obstacles_of
from scenes.table.layout import Z_MY_HAND
from scenes.table.notes import notices
from scenes.table.notes.bubble import Bubble, button_for
from scenes.table.notes.figures_page import fitted_bubble
from scenes.table.notes.mark_places import Landmarks
from scenes.table.notes.note import Offer
from scenes.table.pacing.moments import banner_box, draw_banner
from scenes.table.sprites import Highlight
from scenes.table.table import Table

_ARROW = TARGET


class TableScene(Scene):
    """It follows the view being shown, and gives way to the next scene when the phase moves on."""

    stage: Stage
    name: routes.HandScene
    introduces_itself = False
    in_the_room = True
    follows_game = True  # False where it shows a record, and so never gives way
    dialled = 0  # the bid that the player has in mind
    settled = True  # False while the scene is still telling its story

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        self.table, self.own_cloth = table, table.mode.cloth
        self.bubble: Bubble | None = None
        self._seats = Seats(table)
        self.furniture: list[FRect] = []  # the room taken by what is neither a card nor a choice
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

    @property
    def sheet(self) -> FRect | None:
        """The panel for the player's decision, while it is up."""
        return None

    @property
    def caption(self) -> FRect | None:
        """A line of that panel on which the hand's count may be added up."""
        return None

    def build_decision(self) -> None:
        """Add the controls for the player's turn."""

    def build_always(self) -> None:
        """Add the controls that do not wait for the player's turn."""

    def draw_under(self, canvas: Canvas) -> None:
        """Show what lies on the cloth, beneath the cards."""

    def suggest(self, actions: tuple[Action, ...]) -> None:
        """Set the controls to a move, so that Enter would make it."""

    @property
    def pointed_move(self) -> tuple[Action, ...]:
        """The move that the pointer or the focus is on, if any. It need not be legal."""
        return ()

    @property
    def pointed_name(self) -> Hashable:
        control = self.noticed
        left = self._pointing and not (control and control.box.collidepoint(self.stage.pointer))
        return control.name if control and not left else None

    def highlights(self) -> dict[Card, Highlight]:
        return {}

    # Controls.

    def add_offer(self, offer: Offer, box: FRect, kind: type[Button] = Button, size: float = 26) -> None:
        if offer.back_arrow:
            self.add_offer(offer.back_arrow, box.move_to(width=_ARROW), BackArrowButton)
            box = FRect(box.x + _ARROW + 10, box.y, box.width - _ARROW - 10, box.height)
        if offer.arrow:
            box = FRect(box.topleft, (box.width - _ARROW - 10, box.height))
        button = self.add(button_for(offer, box, kind, size))
        if not (offer.primary or offer.focused):
            self.set_apart(button)
        if offer.arrow:
            self.add_offer(offer.arrow, FRect(box.right + 10, box.y, _ARROW, box.height), ArrowButton)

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
        table.mode.build(self)
        self._build_note()
        for row, offer in enumerate(self.corner()):
            self.add_offer(offer, table.geometry.button_box(row))
        if self.name != "result" and table.mode.looks_back and "pad" not in table.mode.hidden:
            open_pad = partial(routes.score_pad, self.stage, table)
            key = pygame.K_s if table.has_human else None
            self.set_apart(
                self.add(ClearButton(table.geometry.pad_box, _("Score pad"), open_pad, "pad", key=key))
            )
        if self.name != "result":
            self._add_partners_face()

    def face_box(self, seat: int) -> FRect:
        return seat_boxes(self.stage.canvas, self.table.geometry, seat, self.table.names[seat], "").face

    def _add_partners_face(self) -> None:
        table, seat = self.table, partner_seat(self.table.session.record)
        if seat is not None and table.session.may_agree:
            face = self.face_box(seat)
            talk_over = partial(open_agreements, self.stage, table.session)
            if face.width >= TARGET:
                self.set_apart(self.add(PartnerButton(face, _("Our agreements"), talk_over, "agreements")))

    @property
    def note_room(self) -> FRect:
        return self.table.geometry.note_room

    def answers(self) -> list[Offer]:
        """The buttons that go with Turtle's note."""
        return self.table.mode.answers(self)

    def _build_note(self) -> None:
        table, note, room, geometry = self.table, self.table.mode.note, self.note_room, self.table.geometry
        ceiling = room.top - 20 if self.name == "score" else geometry.note_ceiling
        self.bubble = note and fitted_bubble(self.stage, room, ceiling, note, self.answers())
        table.marks.show(note.marks if note else ())
        table.speech.follow(note, table.names)
        if self.bubble:
            for offer, box in self.bubble.buttons:
                self.add(button := button_for(offer, box, self.bubble.button_kind))
                if not (offer.primary or offer.focused):
                    self.set_apart(button)

    @property
    def way_out(self) -> str:
        """The label of the button that leaves the table."""
        if not self.table.mode.pauses:
            return _("Leave")
        if len(self.stage.scenes) <= 2:
            return _("Menu")
        return _("Leave") if self._pauses else _("Back")  # in the pause menu, Back would seem to resume

    def corner(self) -> list[Offer]:
        """The buttons of the lower right corner, from the bottom up."""
        mode = self.table.mode
        label = pgettext("at the table", "Pause") if self._pauses else self.way_out
        offers = [Offer(label, self.back, "menu", _("Esc")), *mode.corner(self)]
        if mode.looks_back:
            offers.append(Offer(_("Look back"), self._look_back, "look back", "L"))
        if self.table.session.may_take_back and mode.takes_back:
            offers.append(Offer(_("Take back"), self.table.take_back, "take back", "U"))
        return offers

    def first_focus(self, usable: list[Control]) -> Hashable:
        return next((control.name for control in usable if control not in self._apart), None)

    @property
    def _pauses(self) -> bool:
        return self.table.has_human and self.table.mode.pauses and not self.view.winners

    def back(self) -> None:
        if self._pauses:
            routes.pause(self.stage, self.table, self.way_out)
        else:
            self.stage.close()

    def leave(self) -> None:
        if not self._handing_over:
            self.table.leave()

    def _look_back(self) -> None:
        routes.look_back(self.stage, self.table)

    # Running.

    @property
    def _moment(self) -> Hashable:
        table, view = self.table, self.view
        counts = len(view.turns), len(view.tricks), view.widow_taken
        return table.my_turn, table.session.may_take_back, view.phase, counts

    @property
    def waiting(self) -> bool:
        table = self.table
        still = table.director.idle or table.director.resting  # a game's end is queued behind its last score
        return not (table.my_turn or (still and self.settled and self.focused))

    def hurry(self) -> None:
        self.table.director.hurry()

    def ask_to_pause(self) -> None:
        self.table.tell(_("Wait a moment, then choose."))

    def take(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.table.marks.finish()
        super().take(event)

    def handle(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in focus.ARROWS and self.table.has_human and not (self.table.my_turn or self.focused):
            return True  # reaching for a card too early must not land on Menu
        if event.key in focus.ARROWS and self.focused and not self.table.mode.pauses:
            usable = [control for control in self.controls if control.enabled]
            return focus.toward(usable, self.focused, event.key).name == "menu"  # nor past the last choice
        if event.key in (pygame.K_g, pygame.K_w) and self.table.mode.looks_back:  # the log and the widow
            self._look_back()
            return True
        return self.read_out(event)

    def read_out(self, event: pygame.Event) -> bool:
        """The keys 1 to 5 say how things stand."""
        if event.type != pygame.KEYDOWN or event.dict.get("unicode") not in tuple("12345"):
            return False
        words = self._readings()[int(event.unicode) - 1]
        self.table.tell(words, aloud=False)
        self.stage.say(words, interrupt=True)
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
        return " ".join((*[self.prompt] * self.table.my_turn, *self.table.speech.parts, *self._readings()))

    @property
    def outdated(self) -> bool:
        return self.follows_game and (self.table.scene_name != self.name or self.table.jumps != self._jumps)

    def update(self, dt: float) -> bool:
        table = self.table
        moving = table.update(dt)
        if self is not self.stage.scene:
            return True
        self.stage.wake_at = table.faces.next_change
        if self.outdated:
            self._handing_over = True
            self.stage.swap(table.open)
            table.sprites.highlights = {}
            return True
        if self._built_for != self._moment:
            self.rebuild()
        highlights = self._marked(self.highlights())
        moving |= highlights != table.sprites.highlights
        table.sprites.highlights = highlights
        return moving

    def _marked(self, own: dict[Card, Highlight]) -> dict[Card, Highlight]:
        """The marks' highlights go over the scene's, but never hide the card that is pointed at."""
        table, hand = self.table, self.view.hand
        marked = table.marks.highlights(tuple(card for card in hand if card not in table.overrides.aside))
        if table.overrides.tried:
            marked[table.overrides.tried] = Highlight(table.mode.note and table.mode.note.edge)
        pointed = [card for card in hand if card in marked and card in own and own[card].glow]
        return own | marked | {card: own[card] for card in pointed if not marked[card].lifted}

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        table, covers = self.table, self._covers
        self.draw_furniture(canvas)
        table.effects.draw(canvas, under=True)
        hidden = ("widow", "discard") * ("discard" in table.mode.hidden)
        in_its_place = table.marks.has(Dots) or table.marks.has(TrumpsOut)
        hidden += ("widow",) * (in_its_place and not table.shown_view.open_cards)
        hidden += ("trick",) * table.peek.showing
        table.sprites.draw(canvas, table.deck, below=Z_MY_HAND, without=hidden)
        self.furniture = self.draw_seats(canvas, covers)
        self.draw_under(canvas)
        table.sprites.draw(canvas, table.deck, above=Z_MY_HAND, without=hidden)
        if self.bubble:
            canvas.part("bubble", self.bubble.draw, table.faces.turtle_blinks)
        table.mode.draw(canvas)

    @property
    def _covers(self) -> list[FRect]:
        """The panels that lie on the cloth."""
        banner = self.table.banner and banner_box(
            self.stage.canvas, self.table.geometry.centre, self.table.banner
        )
        return [box for box in (self.sheet, *(self.bubble.boxes if self.bubble else ()), banner) if box]

    def speaker_at(self, seat: int) -> Point | None:
        """Where a seat's face is, if it may be seen to speak now."""
        return self.table.geometry.face(seat)

    def draw_furniture(self, canvas: Canvas) -> None:
        table, view, geometry, names = self.table, self.view, self.table.geometry, self.table.names
        mode = table.mode
        if "contract" not in mode.hidden:
            canvas.part(
                "contract",
                draw_contract,
                geometry.contract_box,
                view,
                names,
                table.effects.filled,
                mode.hand_number,
                "bid" not in mode.hidden,
                lags=True,
            )
        if "pad" not in mode.hidden:
            box, title = geometry.pad_box, mode.pad_title
            canvas.part("pad", draw_pad, box, view, names, table.regulars, 1, title, lags=True)

    def draw_seats(self, canvas: Canvas, covers: list[FRect]) -> list[FRect]:
        """Returns the room that they and the other furniture took."""
        table = self.table
        if not (table.overrides.discard_up or table.overrides.peek == "discard" or table.director.dealing):
            watching, under = not table.has_human, covers + table.marks.boxes
            hidden = table.mode.hidden
            canvas.part("piles", draw_piles, table.geometry, self.view, watching, under, hidden, lags=True)
        return [table.geometry.contract_box, *self._seats.draw(canvas, covers)]

    def draw_over(self, canvas: Canvas) -> None:
        table, geometry = self.table, self.table.geometry
        table.effects.draw(canvas)
        table.marks.draw(
            canvas, (self.bubble, table.shown_view, table.overrides, table.banner), self._landmarks
        )
        remark = table.faces.remark
        over: list[FRect] = []
        if table.banner:
            draw_banner(canvas, banner_box(canvas, geometry.centre, table.banner), table.banner)
        if table.notice:
            feat = table.notice_feat
            box, pages = notices.notice_room(canvas, geometry, table.notice, self._obstacles(over), feat)
            notices.draw_notice(canvas, box, pages[int(table.notice_age * len(pages))], feat)
            over.append(box)
        if remark and (face := self.speaker_at(remark[0])):
            name, obstacles = table.names[remark[0]], self._obstacles(over)
            box, words = notices.remark_room(canvas, geometry, face, name, remark[1], obstacles)
            if box.collidelist(over) < 0:
                notices.draw_remark(canvas, box, words, face)

    @property
    def _buttons(self) -> dict[Hashable, FRect]:
        return {control.name: control.box for control in self.controls if isinstance(control, Button)}

    def _landmarks(self) -> Landmarks:
        return landmarks_of(self.table, self._buttons, self.furniture + self._covers, self.caption)

    def _obstacles(self, also: list[FRect]) -> notices.Obstacles:
        return obstacles_of(self.table, [*also, *self._buttons.values(), *self._covers], self.furniture)
