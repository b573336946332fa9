"""The cards on the table. Each chases the place that the layout gives it, so any change animates."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

import pygame

from game.core.cards import Card
from scenes.cardview import Deck, Print, dimmed, in_flight, lying, turned
from scenes.kit.canvas import Canvas, Point
from scenes.kit.motion import IN_OUT_SINE, OUT_CUBIC, OUT_QUAD, Curve, Tween, toward
from scenes.table.geometry import HAND_CARD
from scenes.table.layout import Place, covered_cards

LIFT = 30
LIFT_SECONDS = 0.1
FLIP_SECONDS = 0.18
# Turning a card smoothly costs a millisecond, so a frame makes only so many pictures. The rest wait.
_BUDGET, _SMOOTH_COST, _PRINT_COST = 5.0, 4.0, 2.0


class Motion(NamedTuple):
    seconds: float = 0.24
    curve: Curve = OUT_CUBIC
    apart: float = 0.0  # seconds between the starts of cards that change zone
    arc: float = 0.0  # how far their path bows, as a share of its length
    sound: str | None = None  # played as they land
    swell: float = 0.0  # how much larger they are at the top of their flight


class Highlight(NamedTuple):
    glow: str | None = None
    lifted: bool = False
    dim: bool = False


_PLAIN = Highlight()


class _Look(NamedTuple):
    side: Print
    glow: str | None
    dim: bool
    width: float
    squeeze: float  # 1 lying flat, 0 on edge
    angle: float
    smooth: bool


class Sprite:
    def __init__(self, place: Place) -> None:
        self.place = self.start = place
        self.tween = Tween(0)
        self.arc = self.swell = 0.0
        self.covered = False
        self.sound: str | None = None
        self.face = place.card if place.up else None  # forgotten once the card is face down
        self.turn = float(place.up)
        self.lift = 0.0
        self.held_at: Point | None = None
        self.look: _Look | None = None
        self.image: pygame.Surface | None = None
        self.at_rest: tuple[Deck, Highlight] | None = None  # set while its picture is right and nothing moves

    @property
    def pose(self) -> Place:
        """Where it is now."""
        if self.held_at:
            return self.place._replace(x=self.held_at[0], y=self.held_at[1], z=1000)
        if self.tween.done or self.tween.clock < 0:
            return self.place if self.tween.done else self.start
        a, b, t = self.start, self.place, self.tween.value
        bow = self.arc * 4 * t * (1 - t)
        # A back looks much the same upside down, so no card need turn more than a quarter.
        swing = (b.angle - a.angle + 90) % 180 - 90
        return b._replace(
            x=a.x + (b.x - a.x) * t + (b.y - a.y) * bow,
            y=a.y + (b.y - a.y) * t - (b.x - a.x) * bow,
            width=(a.width + (b.width - a.width) * t) * (1 + self.swell * self._height),
            angle=b.angle - swing * (1 - t),
        )

    @property
    def _height(self) -> float:
        """In flight, from 0 to 1 and back. It rises slowly and falls fast."""
        return math.sin(math.pi * (self.tween.clock / self.tween.seconds) ** 1.8)

    @property
    def has_landed(self) -> bool:
        face = self.place.card if self.place.up else None
        return self.tween.done and self.face == face and self.turn == (face is not None)

    def send(self, place: Place, motion: Motion, delay: float = 0) -> None:
        travels = place.zone != self.place.zone
        start = self.pose
        if travels:
            start = start._replace(y=start.y - LIFT * OUT_QUAD(self.lift))
            self.lift = 0
        self.start, self.place, self.held_at, self.at_rest = start, place, None, None
        self.tween = Tween(motion.seconds, motion.curve if travels else OUT_CUBIC, -delay)
        self.arc, self.swell, self.sound = (
            (motion.arc, motion.swell, motion.sound) if travels else (0, 0, None)
        )

    def update(self, dt: float, lifted: bool, still: bool) -> bool:
        if self.at_rest and self.lift == lifted:
            return False
        before = self.tween.clock, self.turn, self.lift
        self.tween.advance(dt)
        if self.tween.clock >= 0:
            if still:
                self.tween.clock, dt = self.tween.seconds, 1
            face = self.place.card if self.place.up else None
            if self.turn <= 0.5 or dt >= FLIP_SECONDS:
                self.face = face
            self.turn = toward(self.turn, float(face is not None and face == self.face), dt / FLIP_SECONDS)
        self.lift = toward(self.lift, float(lifted), dt / LIFT_SECONDS)
        return before != (self.tween.clock, self.turn, self.lift)

    def wanted(self, pose: Place, deck: Deck, highlights: Highlight) -> _Look:
        face = self.face if self.turn > 0.5 else None
        side, glow, dim = (
            deck.print_of(face, self.covered, self.place.from_widow),
            highlights.glow if face else None,
            bool(highlights.dim and face),
        )
        if self.turn in (0, 1) and (self.tween.done or self.tween.clock < 0):
            return _Look(side, glow, dim, round(pose.width, 1), 1, pose.angle, smooth=True)
        old, flat = self.look, self.turn in (0, 1)
        alike = old and old[:5] == (side, glow, dim, round(pose.width, 1), 1)
        if old and alike and flat and abs(old.angle - pose.angle) < 4:
            return old  # sliding along the hand: it turns the last degrees when it stops
        squeeze = max(0.06, abs(2 * IN_OUT_SINE(self.turn) - 1))
        return _Look(
            side, glow, dim, round(pose.width / 4) * 4, squeeze, round(pose.angle / 3) * 3, smooth=False
        )


class Sprites:
    def __init__(self, play: Callable[[str], None]) -> None:
        self.all: list[Sprite] = []
        self.highlights: Mapping[Card, Highlight] = {}
        self._play = play

    def find(self, card: Card) -> Sprite | None:
        return next((sprite for sprite in self.all if sprite.place.card == card), None)

    def chase(self, places: list[Place], motion: Motion) -> None:
        """Give each place a sprite: the one with its card, else one from its zone, else any that is left."""
        if len(places) != len(self.all):
            self.settle(places)
            return
        known = {sprite.place.card: sprite for sprite in self.all if sprite.place.card}
        chosen = [known.get(place.card) if place.card else None for place in places]
        free: dict[Hashable, list[Sprite]] = {}
        for sprite in sorted(set(self.all) - set(chosen), key=lambda sprite: sprite.place.z):
            free.setdefault(sprite.place.zone, []).append(sprite)
        for index, place in enumerate(places):
            if chosen[index] is None and free.get(place.zone):
                chosen[index] = free[place.zone].pop(0)
        left = [sprite for sprites in free.values() for sprite in sprites]
        self.all = [sprite or left.pop() for sprite in chosen]
        travellers = 0
        for sprite, place in zip(self.all, places, strict=True):
            if place != sprite.place:
                travels = place.zone != sprite.place.zone
                sprite.send(place, motion, travellers * motion.apart if travels else 0)
                if travels and travellers % (3 if motion.apart else len(places)):
                    sprite.sound = None  # a pile lands with one sound, and a deal with a patter
                travellers += travels
        self._cover(places)

    def settle(self, places: list[Place]) -> None:
        """Stand in these places at once."""
        self.all = [Sprite(place) for place in places]
        self._cover(places)

    def _cover(self, places: list[Place]) -> None:
        covered = covered_cards(places)
        for sprite in self.all:
            if sprite.covered != (sprite.place.card in covered):
                sprite.covered, sprite.at_rest = not sprite.covered, None

    def update(self, dt: float, still: bool) -> bool:
        moving, sounds = False, set()
        for sprite in self.all:
            moving |= sprite.update(dt, self._dress(sprite).lifted, still)
            if sprite.sound and sprite.tween.value > 0.97:
                sounds.add(sprite.sound)
                sprite.sound = None
        for sound in sounds:
            self._play(sound)
        return moving

    def draw(
        self,
        canvas: Canvas,
        deck: Deck,
        above: float = 0,
        below: float = math.inf,
        without: tuple[str, ...] = (),
    ) -> None:
        """The cards whose places are from one height up to another, so that something can lie between.

        `without` names zones that are left out.
        """
        sprites = (it for it in self.all if above <= it.place.z < below and it.place.zone not in without)
        poses = sorted(((sprite.pose, sprite) for sprite in sprites), key=lambda pair: pair[0].z)
        stale = []
        for pose, sprite in poses:
            dressed = deck, self._dress(sprite)
            if sprite.at_rest != dressed:
                look = sprite.wanted(pose, *dressed)
                sprite.at_rest = dressed if look == sprite.look and sprite.has_landed else None
                stale += [(sprite, look)] * (look != sprite.look)
        self._refresh(canvas, stale)
        # Of cards that lie exactly on one another, only the top one is drawn.
        stacks = {(pose.x, pose.y, pose.width, pose.angle): (pose, sprite) for pose, sprite in poses}
        for pose, sprite in stacks.values():
            assert sprite.image
            centre = pose.x, pose.y - LIFT * OUT_QUAD(sprite.lift)
            canvas.put(
                sprite.image, centre, "card" if sprite.look and sprite.look.side.card is not None else ""
            )

    def _dress(self, sprite: Sprite) -> Highlight:
        return self.highlights.get(sprite.place.card, _PLAIN) if sprite.place.card else _PLAIN

    def _refresh(self, canvas: Canvas, stale: list[tuple[Sprite, _Look]]) -> None:
        stale.sort(key=lambda pair: -_wrongness(*pair))
        budget = whole = _BUDGET / max(1, canvas.scale)  # larger pictures take longer
        width = canvas.px(HAND_CARD)
        for sprite, look in stale:
            cost = 0.0
            if not canvas.has(_picture, canvas, look):
                cost = (_SMOOTH_COST if look.smooth else 1) * max(0.5, (look.width / HAND_CARD) ** 2)
                cost += _PRINT_COST * (not canvas.has(lying, look.side, width, look.glow))
            if cost > budget and budget < whole and sprite.image:
                canvas.unfinished = True
                continue
            budget -= cost
            keep = look.smooth or (look.side.card is None and look.squeeze == 1)
            sprite.look, sprite.image = (
                look,
                canvas.picture(_picture, canvas, look) if keep else _picture(canvas, look),
            )


def _wrongness(sprite: Sprite, look: _Look) -> float:
    old = sprite.look
    if old is None:
        return 1000
    return (
        60 * (old.side != look.side)
        + 40 * (old.glow != look.glow)
        + 20 * (old.dim != look.dim)
        + abs(old.width * old.squeeze - look.width * look.squeeze)
        + abs(old.angle - look.angle)
    )


def _picture(canvas: Canvas, look: _Look) -> pygame.Surface:
    if look.dim and look.smooth:
        return dimmed(canvas.picture(_picture, canvas, look._replace(dim=False)))
    image = canvas.picture(lying, look.side, canvas.px(HAND_CARD), look.glow)
    scale = look.width / HAND_CARD
    if look.smooth and look.side.card is None:  # many backs share a size, so it is scaled once for all
        return turned(canvas.picture(turned, image, 0, scale), look.angle)
    if look.smooth:
        return turned(image, look.angle, scale)
    size = round(image.width * scale * look.squeeze), round(image.height * scale)
    image = in_flight(image, size, look.angle)
    return dimmed(image) if look.dim else image
