"""Painting only what changed since the last frame, so that a still table costs nothing."""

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
        old, new = set(self._shown), set(layers)
        before = [layer for layer in self._shown if layer in new]
        after = [layer for layer in layers if layer in old]
        if len(before) != len(after):
            return [self._surface.get_rect()]
        reordered = [now for was, now in zip(before, after, strict=True) if was != now]
        return [pygame.Rect(layer.box) for layer in (*(old ^ new), *reordered)]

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
    """Areas that do not overlap and cover all of these."""
    apart: list[pygame.Rect] = []
    for area in areas:
        while (index := area.collidelist(apart)) >= 0:
            area = area.union(apart.pop(index))
        apart.append(area)
    return apart
