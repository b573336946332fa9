"""Speech that no scene has to ask for: a screen on arrival, the focused control, and silence at a key."""

import pygame

from game.language import _
from scenes.kit.base_stage import BaseStage
from scenes.kit.focus import ARROWS
from scenes.kit.input.keyboard import CHOOSING_KEYS
from scenes.kit.scene import Scene

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)
_ANSWERED_KEYS = {*ARROWS, *CHOOSING_KEYS, pygame.K_TAB}  # silence after one of these would seem a fault


class Announcer:
    def __init__(self, stage: BaseStage) -> None:
        self._stage, self._speech = stage, stage.speech
        self._scene: Scene | None = None
        self._focus: str | None = None
        self._trouble = ""
        self._wants_answer = False
        if stage.speaks:
            self._speech.switch(True)

    def doze(self) -> bool:
        """Keep speaking with no frame. Returns whether a frame is needed."""
        speech = self._speech
        speech.update()
        before, self._trouble = self._trouble, speech.trouble
        return before != self._trouble or speech.on != self._stage.speaks

    def begin_frame(self, events: list[pygame.Event]) -> None:
        presses = [event for event in events if event.type in _PRESSES]
        self._wants_answer = any(press.dict.get("key") in _ANSWERED_KEYS for press in presses)
        if presses:
            self._speech.interrupt()
        else:
            self._speech.update()

    def end_frame(self) -> None:
        """Call once the frame is painted, since a scene's words are read from the canvas."""
        self._follow_switch()
        if self._speech.on:
            self._follow_scene()
        self._speech.update()

    def read_screen(self) -> None:
        self._speech.say(self._stage.scene.spoken)
        self._focus = None

    def _follow_switch(self) -> None:
        stage, speech = self._stage, self._speech
        if speech.on == stage.speaks:
            return
        speech.say(_("Speech is off. F3 switches it on."))
        speech.switch(stage.speaks)
        speech.say(_("Speech is on. F3 switches it off, and F1 lists the keys."))
        stage.announced = stage.scene
        self.read_screen()

    def _follow_scene(self) -> None:
        stage, speech, scene = self._stage, self._speech, self._stage.scene
        if scene is not stage.announced:
            # The scenes of a hand are one screen.
            if scene.introduces_itself or (self._scene and self._scene.introduces_itself):
                speech.interrupt()
            speech.say(scene.spoken if scene.introduces_itself else "")
            self._focus = None
        control = scene.focused.spoken if scene.focused else ""
        if control != self._focus or (self._wants_answer and not speech.has_news):
            speech.name_focus(control)
        stage.announced = self._scene = scene
        self._focus = control
