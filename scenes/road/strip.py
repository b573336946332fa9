"""The road as a picture on paper: each table's hosts, joined from the Porch to the Castle."""

import pygame
from pygame import FRect, Surface

from game.contests.road import TABLES, Road, hosts
from game.contests.road_words import place_name
from game.live.lineup import regular_of
from scenes.art.portraits import portrait
from scenes.art.shapes import tick
from scenes.kit.canvas import Canvas, columns
from scenes.kit.theme import BRASS_DARK, INK, IVORY, RULED, SMALL

_WON = "#8A5A00"


def draw_strip(canvas: Canvas, box: FRect, road: Road, partner: str, named: bool = True) -> None:
    """A table that is won has a tick, the next is larger, and those beyond it are grey."""
    reached = len(TABLES) if road.at_the_castle else road.table - 1
    line = canvas.line(SMALL) if named else 0
    cells = columns(box, len(TABLES))
    size, y = min((box.height - line - 8) / 1.3, cells[0].width * 0.47), box.centery - line / 2
    for index, (place, cell) in enumerate(zip(TABLES, cells, strict=True)):
        if index < len(TABLES) - 1:
            colour, thick = (_WON, 8) if index < reached else (RULED, 5)
            canvas.rule(FRect(cell.centerx, y - thick / 2, cell.width, thick), colour)
        across = size * (1.3 if index == reached else 1)
        for way, host in zip((-1, 1), hosts(place, partner), strict=True):
            face = canvas.picture(_face, regular_of(host), canvas.px(across), index > reached, way > 0)
            canvas.put(face, (cell.centerx + way * 0.36 * across, y))
        if place in road.keepsakes and index < reached:
            canvas.put(
                canvas.picture(tick, canvas.px(0.44 * size), _WON, IVORY), (cell.centerx, y + 0.4 * size)
            )
        if named:
            below = FRect(cell.x - 8, y + 0.65 * size + 4, cell.width + 16, line)
            ink = INK if index <= reached else canvas.theme.pencil
            canvas.text(
                place_name(place), below, SMALL, ink, "bold" if index == reached else "regular", "centre"
            )


def _face(regular: str, size: int, grey: bool, flip: bool) -> Surface:
    face = portrait(regular, size, "calm", False, BRASS_DARK, flip)
    return pygame.transform.grayscale(face) if grey else face
