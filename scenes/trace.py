"""`rook --trace FILE`: what can be clicked, and where, for a program that tests the game from outside.

A line of JSON is added whenever that changes. It holds only what the player sees.
"""

import json
from pathlib import Path
from typing import Any

from pygame import Vector2

from game.core.cards import Card
from game.storage.import_export import refusing_to_save
from scenes.app import App
from scenes.kit.controls import Button, Control
from scenes.table.table_scene import TableScene

INDEX = -0.36  # from a card's centre to its index, which no neighbour covers, across and down, in its widths


class Trace:
    def __init__(self, app: App, path: Path) -> None:
        self._app, self._path, self._last = app, path, ""

    def after_frame(self, __: float) -> None:
        if (line := json.dumps(describe(self._app))) != self._last:
            self._last = line
            with refusing_to_save(self._path), self._path.open("a", encoding="utf-8") as file:
                file.write(line + "\n")


def describe(app: App) -> dict[str, Any]:
    """Points are in the surface's pixels. Each has its colour, to compare with a picture of the screen."""
    scene, surface = app.scene, app.canvas.surface

    def spot(point: Vector2) -> dict[str, object]:
        x, y = (min(max(round(at), 0), side - 1) for at, side in zip(point, surface.size, strict=True))
        return {"at": (x, y), "colour": tuple(surface.get_at((x, y)))[:3]}

    def control(control: Control) -> dict[str, object]:
        point = Vector2(control.spot)
        if (
            isinstance(scene, TableScene)
            and isinstance(control.name, Card)
            and not isinstance(control, Button)
        ):
            place = next(place for place in scene.table.places if place.card == control.name)
            point = Vector2(place.x, place.y) + Vector2(INDEX * place.width).rotate(place.angle)
        named = {"name": str(control.name), "label": control.label, "card": isinstance(control.name, Card)}
        return named | spot(point * app.canvas.scale)

    hand = scene if isinstance(scene, TableScene) and scene.follows_game else None
    return {
        "scene": hand.name if hand else type(scene).__name__,
        "waiting": hand.table.my_turn if hand else True,
        "size": surface.size,
        "corners": [spot(Vector2(x, y)) for x in (4, surface.width - 5) for y in (4, surface.height - 5)],
        "focus": str(scene.focus_name),
        "controls": [control(one) for one in scene.controls if one.enabled],
    }
