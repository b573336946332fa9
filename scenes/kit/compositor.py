"""Painting only what changed since the last frame, so that a still table costs nothing."""

from collections import Counter
from typing import Literal, NamedTuple

import pygame

_SHADE = (84, 88, 104)

Role = Literal["", "card", "panel", "text"]  # the tours check that nothing lies over a face-up card


class Layer(NamedTuple):
    image: pygame.Surface | None  # None darkens all that lies beneath
    box: tuple[int, int, int, int]
    alpha: int = 255
    blend: int = 0
    role: Role = ""


class Compositor:
    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self._shown: list[Layer] = []
        self._painted: list[pygame.Rect] = []

    def take_painted(self) -> list[pygame.Rect]:
        """The areas that have been painted since this was last asked."""
        areas, self._painted = self._painted, []
        return areas

    def paint(self, layers: list[Layer]) -> bool:
        """Bring the surface up to date. Images are told apart by identity, so never draw on a shown one."""
        if layers == self._shown:
            return False
        areas, boxes = _merged(self._changed(layers)), [layer.box for layer in layers]
        for area in areas:
            self._surface.set_clip(area)
            for index in area.collidelistall(boxes):
                self._paint(layers[index])
        self._painted = _merged(self._painted + areas)
        self._surface.set_clip(None)
        self._shown = layers
        return True

    def _changed(self, layers: list[Layer]) -> list[pygame.Rect]:
        # A layer may be there twice, as when two backs pass through one spot.
        old, new = Counter(self._shown), Counter(layers)
        differing = {layer for layer, __ in old.items() ^ new.items()}
        before = [layer for layer in self._shown if layer not in differing]
        after = [layer for layer in layers if layer not in differing]
        reordered = [now for was, now in zip(before, after, strict=True) if was != now]
        return [pygame.Rect(layer.box) for layer in (*differing, *reordered)]

    def _paint(self, layer: Layer) -> None:
        if layer.image is None:
            self._surface.fill(
                pygame.Color("white").lerp(_SHADE, layer.alpha / 255), layer.box, pygame.BLEND_RGB_MULT
            )
        elif layer.alpha < 255:
            faded = layer.image.copy()
            faded.fill((255, 255, 255, layer.alpha), None, pygame.BLEND_RGBA_MULT)
            self._surface.blit(faded, layer.box)
        else:
            self._surface.blit(layer.image, layer.box, None, layer.blend)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Areas that cover all of these. Two become one only where that is fewer pixels to paint."""
    kept: list[pygame.Rect] = []
    for area in areas:
        while near := [at for at in area.collidelistall(kept) if _saves(area, kept[at])]:
            area = area.union(kept.pop(near[0]))
        kept.append(area)
    return kept


def _saves(one: pygame.Rect, other: pygame.Rect) -> bool:
    both = one.union(other)
    return both.w * both.h <= one.w * one.h + other.w * other.h
