"""Where Tab and the arrows take the focus. pygame_gui's buttons know nothing of the keyboard."""

import pygame

from scenes.kit.controls import Control

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


def in_order(controls: list[Control], start: Control | None, step: int) -> Control:
    index = next((index for index, control in enumerate(controls) if control is start), -1)
    return controls[(index + step) % len(controls)]


def toward(controls: list[Control], start: Control, key: int) -> Control:
    """The nearest control in an arrow's direction; at the edge, the next in order."""
    way = pygame.Vector2(ARROWS[key])

    def distance(control: Control) -> float:
        a, b = start.box, control.box
        ahead = (pygame.Vector2(b.center) - a.center).dot(way)
        aside = max(a.top - b.bottom, b.top - a.bottom) if way.x else max(a.left - b.right, b.left - a.right)
        beyond = ahead > (min(a.width, b.width) if way.x else min(a.height, b.height)) / 2
        return ahead + 6 * max(aside + 20, 0) if beyond else float("inf")

    nearest = min(controls, key=distance)
    return nearest if distance(nearest) < float("inf") else in_order(controls, start, int(way.x + way.y))
