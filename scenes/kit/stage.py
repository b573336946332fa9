"""What all scenes share: the stack of scenes, the canvas, the settings, the sound and the worker."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pygame
from msgspec.structs import replace

from game.core.rules import Rules
from game.language import set_language, set_widow_word, system_language
from game.live.worker import Worker
from game.stats.grader import Grader
from game.storage.autosave import Autosave
from game.storage.home import Home
from game.storage.players import Player
from game.storage.settings import Settings
from scenes.art.cloth import cloth
from scenes.art.room import room
from scenes.kit.canvas import Canvas, Point
from scenes.kit.input.intent import Intent
from scenes.kit.scene import Scene
from scenes.kit.speech import Speech
from scenes.kit.system.audio import Audio
from scenes.kit.theme import appearance_for

if TYPE_CHECKING:
    from pygame_gui import UIManager

_UNPAINTED = {"button": {"misc": {"border_width": "0", "shadow_width": "0"}}}  # the canvas paints them
# These change the layout.
_LOOKS = {"language", "widow_word", "text_size", "high_contrast", "reduced_motion", "hand_order"}


def use_language(choice: str) -> None:
    if choice == "system":
        choice = system_language(str(locale["language"]) for locale in pygame.system.get_pref_locales())
    set_language(choice)


class Stage:
    def __init__(self, surface: pygame.Surface, home: Home, settings: Settings) -> None:
        self.home, self.settings = home, settings
        self.scenes: list[Scene] = []
        self.audio, self.speech = Audio(), Speech()
        self.worker = Worker()
        self.grader = Grader(self.worker, home)
        self._manager: UIManager | None = None
        self.pointer_scale = [1.0, 1.0]  # from the points of the window to units
        self.clock = 0.0
        self.wake_at = math.inf  # when a still scene next wants a frame; it says so in every update
        self.pointer: Point = (-1, -1)
        self.by_mouse = False  # a click has come since the last key
        self.running = True
        self.announced: Scene | None = None  # the last scene that was read out
        self.deal_number: int | None = None  # of the next new game, if the player has named one
        self.intent = Intent()
        self._backdrops: dict[bool, tuple[object, pygame.Surface]] = {}
        self._follow_sound()
        self.fit(surface)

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

    def saved_game(self, slot: str) -> Autosave:
        """A game in progress, such as "current" or "practice"."""
        return Autosave(self.home, slot)

    @property
    def autosave(self) -> Autosave:
        return self.saved_game("current")

    @property
    def practice_save(self) -> Autosave:
        return self.saved_game("practice")

    def switch_player(self, player: Player) -> None:
        """Go back to the menu, as this player. Call it too after a restore, or after removing somebody."""
        self.close_all()
        self.home.choose(player)
        self.grader, self.settings = Grader(self.worker, self.home), self.home.load_settings()
        self._follow_sound()
        self.fit(self.canvas.surface)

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

    # Settings and size.

    def change(self, **changes: Any) -> None:
        """Change some settings, at once and for good."""
        self.settings = replace(self.settings, **changes)
        self.home.save_settings(**changes)
        if set(changes) & _LOOKS:
            self.fit(self.canvas.surface)
        self._follow_sound()

    def choose_rules(self, rules: Rules) -> None:
        """Use a whole rule set from now on. It is the player's own choice, even if a flag named it too."""
        self.home.flags.pop("rules", None)
        self.change(rules=rules)

    def say(self, words: str, interrupt: bool = False) -> None:
        """Speak, if speech is on. Any key or click interrupts already."""
        if interrupt:
            self.speech.interrupt()
        self.speech.say(words)

    @property
    def speaks(self) -> bool:
        return self.settings.speech or (self.speech.reader_running and self.settings.speech_with_reader)

    def switch_speech(self, on: bool) -> None:
        if self.speech.reader_running:
            self.change(speech_with_reader=on)
        self.change(speech=on)

    def _follow_sound(self) -> None:
        self.audio.enabled, self.audio.volume = self.settings.sound, self.settings.volume / 100
        self.audio.allow_loops(self.settings.place_sounds)

    def fit(self, surface: pygame.Surface) -> None:
        """Lay everything out again, for this surface and the present settings."""
        use_language(self.settings.language)
        set_widow_word(self.settings.widow_word)
        self.canvas = Canvas(surface, appearance_for(self.settings))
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

    def backdrop(self, in_the_room: bool, style: str = "") -> pygame.Surface:
        look = (self.canvas.surface.size, style or self.settings.cloth, self.settings.high_contrast)
        self._backdrops = {kind: kept for kind, kept in self._backdrops.items() if kept[0] == look}
        if in_the_room not in self._backdrops:
            self._backdrops[in_the_room] = look, (room if in_the_room else cloth)(*look)
        return self._backdrops[in_the_room][1]

    def decided(self) -> None:
        """The player has chosen something, so the second half of a double press must not choose again."""
        self.intent.decided(self.clock, self.pointer)
