"""Telling a tap from a swipe, and both from a hand that brushes the screen."""

from dataclasses import dataclass
from math import dist

import pygame

from scenes.kit.canvas import Point

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
TAP_SLIP = 60  # units that a finger may wander during a tap
BRUSH = 0.3  # seconds after a second finger in which any more belong to the same hand


@dataclass
class Touch:
    """One finger, from landing to lifting."""

    finger: tuple[int, int]
    start: Point
    meant: bool
    target: object  # what lay under it when it landed
    moved: bool = False  # too far for a tap
    dragging: bool = False  # the scene has been told of the press

    def follow(self, point: Point) -> None:
        self.moved |= dist(self.start, point) > TAP_SLIP

    def swipe(self, end: Point) -> int:
        """As the wheel counts: -1 for up or left, which goes on, and 1 for back. 0 if it came back."""
        if dist(self.start, end) <= TAP_SLIP:
            return 0
        return 1 if max(end[0] - self.start[0], end[1] - self.start[1], key=abs) > 0 else -1
