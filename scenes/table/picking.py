"""A scene in which the player picks cards: by a click, a drag or the keyboard."""

from collections.abc import Hashable
from functools import partial

import pygame

from game.core.cards import Card
from game.core.names import card_label
from game.language import _
from scenes.kit.canvas import Point, box_at
from scenes.kit.controls import Control
from scenes.kit.input.keyboard import CHOOSING_KEYS
from scenes.stage import Stage
from scenes.table.geometry import CARD_SHAPE
from scenes.table.layout import Place
from scenes.table.sprites import LIFT, Highlight, Motion
from scenes.table.table import Table
from scenes.table.table_scene import TableScene

FOCUS_GLOW = "#FFFFFF"
SLIP = 28  # units that the pointer may wander during a click


class PickingScene(TableScene):
    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage, table)
        self._places: list[Place] = []
        self._pressed: tuple[Place, Point] | None = None

    def may_pick(self, card: Card) -> bool:
        """Whether the card is a good choice. The others are dimmed, and `pick` says why."""
        raise NotImplementedError

    def pick(self, card: Card) -> None:
        raise NotImplementedError

    def tap(self, card: Card) -> None:
        """A finger has picked it."""
        self.stage.decided()
        self.pick(card)

    def drop(self, card: Card) -> None:
        """A card has been dragged out of where it lay."""
        self.pick(card)

    def add_cards(self) -> None:
        self._places = [place for place in self.table.places if place.zone in ("hand", "aside")]
        for place in self._places:
            assert place.card
            box = box_at(
                (place.x, place.y if place.zone == "aside" else self._places[0].y),
                40,
                place.width * CARD_SHAPE,
            )
            pick = partial(self.pick, place.card)
            label = card_label(place.card)
            label = _("{card}, in the discard").format(card=label) if place.zone == "aside" else label
            self.add(Control(box, label, pick, place.card, self.may_pick(place.card)))

    def build(self) -> None:
        self._places = []
        super().build()

    def drop_widgets(self) -> None:
        super().drop_widgets()
        self._let_go()

    @property
    def _focus_is_hidden(self) -> bool:
        """To a player with a mouse, a card that lifts by itself would look like advice."""
        if not (self.stage.by_mouse and isinstance(self.focus_name, Card)):
            return False
        pointed = self._pressed[0] if self._pressed else self._under(self.stage.pointer)
        return pointed is None or pointed.card != self.focus_name

    def highlights(self) -> dict[Card, Highlight]:
        shown = None if self._focus_is_hidden else self.focus_name
        return {
            place.card: Highlight(FOCUS_GLOW, lifted=place.zone == "hand")
            if place.card == shown
            else Highlight(dim=not self.may_pick(place.card))
            for place in self._places
            if place.card
        }

    def handle(self, event: pygame.Event) -> bool:
        if super().handle(event):
            self._let_go()
            return True
        if event.type == pygame.MOUSEMOTION:
            self._move(event.point)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._let_go()
            if place := self._under(event.point):
                self._pressed = place, event.point
                return True
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._pressed:
            self._release(event.point, event.touch)
            return True
        elif event.type in (pygame.KEYDOWN, pygame.WINDOWFOCUSLOST):
            self._let_go()
            # A first Enter shows an unlit card, and only a second picks it.
            lit = [card for card, highlights in self.table.sprites.highlights.items() if highlights.glow]
            return (
                event.dict.get("key") in CHOOSING_KEYS
                and self._focus_is_hidden
                and self.focus_name not in lit
            )
        return False

    def drags(self, point: Point) -> bool:
        return self._under(point) is not None

    def _under(self, point: Point) -> Place | None:
        """The hit area stays still while a card lifts, and takes in the room that it lifts into."""
        top_first = sorted(self._places, key=lambda place: -place.z)
        hits = (place for headroom in (0, LIFT) for place in top_first if place.covers(point, headroom))
        return next(hits, None)

    def _move(self, point: Point) -> None:
        if not self._pressed:
            place = self._under(point)
            if place and place.card and self.may_pick(place.card):
                self.focus_name: Hashable = place.card
            return
        place, start = self._pressed
        sprite = place.card and self.table.sprites.find(place.card)
        if sprite and (sprite.held_at or pygame.Vector2(point).distance_to(start) > SLIP):
            sprite.held_at = place.x + point[0] - start[0], place.y + point[1] - start[1]

    def _release(self, point: Point, by_finger: bool) -> None:
        assert self._pressed
        (place, start), hand_top = self._pressed, self.table.geometry.hand_top
        assert place.card
        self._let_go()
        if place not in self._places:
            return
        in_place = pygame.Vector2(point).distance_to(start) <= SLIP or self._under(point) == place
        if in_place and by_finger:
            self.tap(place.card)
        elif in_place:
            self.stage.decided()
            self.pick(place.card)
        elif (point[1] < hand_top) == (place.zone == "hand"):
            self.stage.decided()
            self.drop(place.card)

    def _let_go(self) -> None:
        self._pressed = None
        for sprite in self.table.sprites.all:
            if sprite.held_at:
                sprite.send(sprite.place, Motion())
