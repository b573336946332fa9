"""The kit's stage, with what Rook's scenes share: the player's settings and saves, and the worker."""

import dataclasses
from typing import Any

import pygame
from msgspec.structs import replace

from game.core.rules import Rules
from game.language import set_language, set_widow_word, system_language
from game.live.worker import Worker
from game.stats.grader import Grader
from game.storage.autosave import Autosave
from game.storage.games import CURRENT, PRACTICE
from game.storage.home import Home
from game.storage.players import Player
from game.storage.settings import Settings
from scenes.art.cloth import cloth
from scenes.art.room import room
from scenes.kit.base_stage import BaseStage
from scenes.kit.theme import HIGH_CONTRAST, Appearance

# These change the layout.
_LOOKS = {"language", "widow_word", "text_size", "high_contrast", "reduced_motion", "hand_order"}


def use_language(choice: str) -> None:
    if choice == "system":
        choice = system_language(str(locale["language"]) for locale in pygame.system.get_pref_locales())
    set_language(choice)


def appearance_for(settings: Settings) -> Appearance:
    colours = HIGH_CONTRAST if settings.high_contrast else Appearance()
    return dataclasses.replace(colours, text_scale=settings.text_size / 100, still=settings.reduced_motion)


class Stage(BaseStage):
    def __init__(self, surface: pygame.Surface, home: Home, settings: Settings) -> None:
        super().__init__()
        self.home, self.settings = home, settings
        self.worker = Worker()
        self.grader = Grader(self.worker, home)
        self.deal_number: int | None = None  # of the next new game, if the player has named one
        self._backdrops: dict[bool, tuple[object, pygame.Surface]] = {}
        self._follow_sound()
        self.fit(surface)

    def saved_game(self, slot: str) -> Autosave:
        """A game in progress, such as "current" or "practice"."""
        return Autosave(self.home, slot)

    @property
    def autosave(self) -> Autosave:
        return self.saved_game(CURRENT)

    @property
    def practice_save(self) -> Autosave:
        return self.saved_game(PRACTICE)

    def switch_player(self, player: Player) -> None:
        """Go back to the menu, as this player. Call it too after a restore, or after removing somebody."""
        self.close_all()
        self.home.choose(player)
        self.grader, self.settings = Grader(self.worker, self.home), self.home.load_settings()
        self._follow_sound()
        self.fit(self.canvas.surface)

    # Settings.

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

    @property
    def appearance(self) -> Appearance:
        return appearance_for(self.settings)

    def fit(self, surface: pygame.Surface) -> None:
        use_language(self.settings.language)
        set_widow_word(self.settings.widow_word)
        super().fit(surface)

    def backdrop(self, in_the_room: bool, style: str = "") -> pygame.Surface:
        look = (self.canvas.surface.size, style or self.settings.cloth, self.settings.high_contrast)
        self._backdrops = {kind: kept for kind, kept in self._backdrops.items() if kept[0] == look}
        if in_the_room not in self._backdrops:
            self._backdrops[in_the_room] = look, (room if in_the_room else cloth)(*look)
        return self._backdrops[in_the_room][1]
