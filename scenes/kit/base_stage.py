"""What all scenes share: the stack of scenes, the canvas, sound and speech. `Stage` adds the game."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from scenes.kit.canvas import Canvas, Point
from scenes.kit.input.intent import Intent
from scenes.kit.scene import Scene
from scenes.kit.speech import Speech
from scenes.kit.system.audio import Audio
from scenes.kit.theme import Appearance

if TYPE_CHECKING:
    from pygame_gui import UIManager

_UNPAINTED = {"button": {"misc": {"border_width": "0", "shadow_width": "0"}}}  # the canvas paints them


class BaseStage(ABC):
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.audio, self.speech = Audio(), Speech()
        self._manager: UIManager | None = None
        self.pointer_scale = [1.0, 1.0]  # from the points of the window to units
        self.clock = 0.0
        self.wake_at = math.inf  # when a still scene next wants a frame; it says so in every update
        self.pointer: Point = (-1, -1)
        self.by_mouse = False  # a click has come since the last key
        self.running = True
        self.announced: Scene | None = None  # the last scene that was read out
        self.intent = Intent()

    # What the game fills in.

    @property
    @abstractmethod
    def appearance(self) -> Appearance: ...

    @property
    @abstractmethod
    def speaks(self) -> bool: ...

    @abstractmethod
    def backdrop(self, in_the_room: bool, style: str = "") -> pygame.Surface: ...

    # Widgets.

    @property
    def manager(self) -> "UIManager":
        """Made on first use, since loading pygame_gui would be a fifth of the launch."""
        if self._manager is None:
            from pygame_gui import UIManager

            size = pygame.Rect(self.canvas.area).size
            self._manager = UIManager(size, _UNPAINTED, enable_live_theme_updates=False)
        self._manager.mouse_pos_scale_factor = self.pointer_scale
        return self._manager

    def update_widgets(self, dt: float) -> None:
        if self._manager:
            self.manager.update(dt)

    # The stack. Scenes open one another through `scenes.routes`.

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.drop_widgets()
        self.scenes.append(scene)
        scene.rebuild()

    def close(self) -> None:
        self._pop()
        self.scene.rebuild()

    def swap(self, open_next: Callable[[], object]) -> None:
        """Put another scene in the top one's place, without waking the one beneath."""
        self._pop()
        open_next()

    def close_all(self) -> None:
        """Go back to the first scene, the menu."""
        while len(self.scenes) > 1:
            self._pop()
        self.scene.rebuild()

    def quit(self) -> None:
        self.running = False

    def _pop(self) -> None:
        scene = self.scenes.pop()
        scene.drop_widgets()
        scene.leave()

    # Speech and painting.

    def say(self, words: str, interrupt: bool = False) -> None:
        """Speak, if speech is on. Any key or click interrupts already."""
        if interrupt:
            self.speech.interrupt()
        self.speech.say(words)

    def fit(self, surface: pygame.Surface) -> None:
        """Lay everything out again, for this surface and the present appearance."""
        self.canvas = Canvas(surface, self.appearance)
        if self._manager:
            self._manager.set_window_resolution(pygame.Rect(self.canvas.area).size)
        for scene in self.scenes:
            scene.drop_widgets()
            scene.rebuild()

    def draw(self) -> bool:
        """Paint a frame. Returns whether it differs from the last."""
        canvas = self.canvas
        canvas.begin()
        first = max(index for index, scene in enumerate(self.scenes) if scene.covers)
        canvas.put_pixels(self.backdrop(self.scenes[first].in_the_room, self.scenes[first].own_cloth), (0, 0))
        for scene in self.scenes[first:]:
            if not scene.covers:
                canvas.shade(scene.shade)
            scene.draw_all(canvas)
        return canvas.finish()

    def decided(self) -> None:
        """The player has chosen something, so the second half of a double press must not choose again."""
        self.intent.decided(self.clock, self.pointer)
