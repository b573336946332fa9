"""What would make the last frame hard to read. Each check returns its faults in words."""

import dataclasses
from collections import Counter, defaultdict
from copy import copy
from functools import cache
from itertools import combinations, product
from math import dist

import pygame
from coloraide import Color
from msgspec.structs import replace
from pygame import Rect

from game.core.cards import Card
from scenes.kit.controls import Button
from scenes.kit.entry import Entry
from scenes.stage import appearance_for
from scenes.table.layout import my_hand

LEAST_GROWTH = 1.4
LEAST_TARGET, PIXELS_TO_A_UNIT = 44, 720 / 1080


def text_faults(canvas):
    """Text on the top scene that is cut, off the window, or on other text."""
    words, window = canvas.words, canvas.surface.get_rect()
    return [f"cut: {w.text!r}" for w in words if w.cut or not window.contains(w.rect)] + [
        f"overlap: {a.text!r} and {b.text!r}" for a, b in combinations(words, 2) if a.rect.colliderect(b.rect)
    ]


def faint_text(canvas):
    """Text that falls short of WCAG AA against what is really painted behind it."""
    surface, faint = canvas.surface, []
    for words in canvas.words:
        rect, ink = words.rect.clip(surface.get_rect()), pygame.Color(words.colour)
        points = product(range(rect.left, rect.right, rect.width // 24 + 1), range(rect.top, rect.bottom, 3))
        # The ground is the commonest colour that is not the ink's own.
        shades = Counter(_coarse(surface.get_at(point)) for point in points)
        ground = max(shades, key=lambda shade: (shade != _coarse(ink), shades[shade]), default=None)
        if ground and (ratio := _contrast(words.colour, ground)) < 4.5:
            faint.append(f"faint: {words.text!r}, {words.colour} on {ground}, {ratio:.1f}")
    return faint


def _coarse(colour):
    return "#" + "".join(f"{part & 0xF8 | 4:02x}" for part in colour[:3])


@cache
def _contrast(ink, ground):
    return Color(ink).contrast(ground)


def shrunk_text(canvas):
    """Where nothing is made smaller to fit, neighbours that ask for one size share it."""
    return [f"shrunk: {words.text!r}" for words in canvas.words if words.shrunk]


def small_targets(scene):
    """What a finger would miss in a window of 1280 by 720. A card's target is the strip of it that shows."""
    sizes = {}
    for control in scene.controls:
        sizes[control.name] = control.box.size
        if isinstance(control.name, Card) and not isinstance(control, Button):
            sizes[control.name] = _width_in_sight(scene.table, control.name), control.box.height
    return [
        f"too small for a finger: {name!r}, {pixels} pixels"
        for name, size in sizes.items()
        if (pixels := round(min(size) * PIXELS_TO_A_UNIT)) < LEAST_TARGET
    ]


def _width_in_sight(table, card):
    wide = dataclasses.replace(table.geometry, area=pygame.FRect(0, 0, 1920, 1080))
    places = [place for place in table.places if place.zone != "hand"] + my_hand(wide, table.hand)
    own = next(place for place in places if place.card == card)
    above = (place for place in places if place.zone == own.zone and place.z > own.z)
    return min([own.width, *(dist((own.x, own.y), (place.x, place.y)) for place in above)])


def at_usual_size(app):
    """Text that is not clearly smaller at 100%, and targets that are too small there. Rebuild afterwards."""
    canvas, settings = app.canvas, app.settings
    app.settings, app.canvas = replace(settings, text_size=100), copy(canvas)  # which shares its pictures
    app.canvas.theme = appearance_for(app.settings)
    app.canvas.begin()
    app.canvas.begin()
    app.scene.rebuild()
    app.scene.draw_all(app.canvas)
    usual, large = _sizes(app.canvas), _sizes(canvas)
    targets = small_targets(app.scene)
    app.settings, app.canvas = settings, canvas
    return targets + [
        f"hardly grown: {text!r}, from {small} to {big} pixels"
        for text, sizes in large.items()
        if len(sizes) == len(usual[text])
        for small, big in zip(sorted(usual[text]), sorted(sizes), strict=True)
        if big < LEAST_GROWTH * small - 0.01
    ]


def _sizes(canvas):
    sizes = defaultdict(list)
    for words in canvas.words:
        sizes[words.text].append(words.size)
    return sizes


def covered(app):
    """A panel on a face-up card or on a button, or a card on a button or on text.

    A dialog that darkens the scene beneath it may cover that scene. A small tag may lie on a card.
    """
    canvas, top = app.canvas, app.scene
    modal = not top.covers and top.shade == 1
    start = max((at for at, layer in enumerate(canvas.layers) if layer.image is None and modal), default=0)
    layers = [(layer.role, _solid(layer)) for layer in canvas.layers[start:] if layer.role]
    scenes = [top] if top.covers or modal else app.scenes[-2:]
    controls = (
        control for scene in scenes for control in scene.controls if isinstance(control, Button | Entry)
    )
    buttons = {tuple(canvas.pixels(control.box)): control.label or control.name for control in controls}
    faults = []
    for (under, below), (over, above) in combinations(layers, 2):
        common = below.clip(above)
        if min(common.size) <= canvas.px(4):
            continue
        if under == "card" and over == "panel" and above.w * above.h > below.w * below.h / 2:
            faults.append(f"a card is covered, by {buttons.get(tuple(above), above)}")
        elif under == "text" and over == "card":
            texts = [
                words.text
                for words in canvas.words
                if words.rect.colliderect(above) and below.contains(words.rect)
            ]
            faults += [f"a card covers {text!r}" for text in texts]
        elif (
            tuple(below) in buttons
            and over != "text"
            and not below.inflate(canvas.px(24), canvas.px(24)).contains(above)
        ):
            faults.append(
                f"{buttons[tuple(below)]!r} is covered, by a {over} {buttons.get(tuple(above), '')}"
            )
    return faults


def _solid(layer):
    """A card's picture has its shadow round it, and empty corners if it is turned."""
    box = Rect(layer.box)
    return box.inflate(-box.w * 0.22, -box.w * 0.22) if layer.role == "card" else box
