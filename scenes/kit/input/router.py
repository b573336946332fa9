"""The one way from the keyboard, the mouse and a finger to a scene. Only what the player meant gets by."""

import math
import sys
from collections.abc import Callable, Hashable

import pygame

from scenes.kit.base_stage import BaseStage
from scenes.kit.canvas import Point
from scenes.kit.input.finger import BRUSH, FINGER_EVENTS, Touch
from scenes.kit.input.keyboard import CHOOSING_KEYS, as_meant, function_key, is_command, is_modified
from scenes.kit.scene import Scene
from scenes.kit.screen_keyboard import ScreenKeyboard

_PUZZLED = 4  # after so many presses that did nothing, the player is told why
_NOWHERE = (-1, -1)


class InputRouter:
    def __init__(self, stage: BaseStage, on_function_key: Callable[[int], None]) -> None:
        self._stage, self._on_function_key = stage, on_function_key
        self._held: set[int] = set()
        self._muted = False  # the key that is down has done its job, and must not type a letter too
        self._touch: Touch | None = None
        self._brushed = -math.inf  # when a second finger last came down

    def follow(self) -> None:
        """Once a frame, when the scene has moved on."""
        stage = self._stage
        stage.scene.follow_input()
        if stage.scene.waiting:
            stage.intent.waiting(stage.clock)

    def take(self, event: pygame.Event) -> None:
        stage = self._stage
        match event.type:
            case pygame.KEYDOWN:
                self._take_key(event)
            case pygame.KEYUP:
                self._held.discard(_place(event))
                self._muted = False
            case pygame.TEXTINPUT if self._muted:
                pass
            case pygame.MOUSEWHEEL:
                step = stage.intent.wheel_step(stage.clock, event.y)
                if step and not is_modified(pygame.key.get_mods()):  # a pinch arrives as Ctrl and the wheel
                    stage.scene.take(pygame.Event(pygame.MOUSEWHEEL, x=0, y=step, touch=False))
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                if not event.dict.get("touch"):  # SDL sends the first finger as a mouse too
                    self._take_pointer(event)
            case kind if kind in FINGER_EVENTS:
                self._take_finger(event)
            case _:
                if event.type == pygame.WINDOWFOCUSLOST:
                    self._held, self._muted, self._touch = set(), False, None
                stage.scene.take(event)

    def _take_pointer(self, event: pygame.Event) -> None:
        stage = self._stage
        across, down = stage.pointer_scale
        stage.pointer = event.point = (event.pos[0] * across, event.pos[1] * down)
        event.touch = False
        if event.type != pygame.MOUSEMOTION and event.button != pygame.BUTTON_LEFT:
            return  # the wheel arrives as buttons too
        stage.by_mouse |= event.type == pygame.MOUSEBUTTONDOWN
        if event.type != pygame.MOUSEBUTTONDOWN or self._is_meant(stage.pointer):
            stage.scene.take(event)

    def _take_finger(self, event: pygame.Event) -> None:
        """A tap reaches the scene as a click once the finger lifts, and a swipe as a turn of the wheel."""
        stage, touch, finger = self._stage, self._touch, (event.touch_id, event.finger_id)
        point = event.x * stage.canvas.area.width, event.y * stage.canvas.area.height
        if event.type == pygame.FINGERDOWN:
            self._land(finger, point)
        elif touch and touch.finger == finger:
            stage.pointer = point
            touch.follow(point)
            if touch.meant and touch.moved and not touch.dragging and stage.scene.drags(touch.start):
                touch.dragging = True
                self._as_mouse(pygame.MOUSEBUTTONDOWN, touch.start)
            if touch.dragging:
                self._as_mouse(pygame.MOUSEMOTION, point)
            if event.type == pygame.FINGERUP:
                self._lift(touch, point)
                self._touch, stage.pointer = None, _NOWHERE

    def _land(self, finger: tuple[int, int], point: Point) -> None:
        """Two fingers at once are a palm or a pinch, and choose nothing."""
        stage, touch = self._stage, self._touch
        if touch and touch.dragging:
            return
        if touch or stage.clock - self._brushed < BRUSH:
            self._touch, self._brushed, stage.pointer = None, stage.clock, _NOWHERE
            return
        stage.pointer, stage.by_mouse = point, True
        self._touch = Touch(finger, point, self._is_meant(point), _under(stage.scene, point))

    def _lift(self, touch: Touch, point: Point) -> None:
        stage, scene = self._stage, self._stage.scene
        if touch.dragging:
            self._as_mouse(pygame.MOUSEBUTTONUP, point)
        elif touch.moved:
            if step := touch.swipe(point):
                scene.take(pygame.Event(pygame.MOUSEWHEEL, x=0, y=step, touch=True))
        elif touch.meant and _under(scene, touch.start) == touch.target:
            self._as_mouse(pygame.MOUSEBUTTONDOWN, touch.start)
            if scene is stage.scene:
                self._as_mouse(pygame.MOUSEBUTTONUP, touch.start)
            line = scene.typing
            if line and line.box.collidepoint(touch.start) and not isinstance(scene, ScreenKeyboard):
                stage.push(ScreenKeyboard(stage, line))

    def _as_mouse(self, kind: int, point: Point) -> None:
        stage = self._stage
        pos = [units / scale for units, scale in zip(point, stage.pointer_scale, strict=True)]
        stage.pointer = point
        stage.scene.take(pygame.Event(kind, pos=pos, point=point, button=pygame.BUTTON_LEFT, touch=True))

    def _take_key(self, pressed: pygame.Event) -> None:
        stage, scene, event = self._stage, self._stage.scene, as_meant(pressed)
        line = scene.typing
        editing = line is not None and line.takes_key(event.key)
        again, job = _place(pressed) in self._held, function_key(event)
        self._held.add(_place(pressed))
        if job:
            if not again:
                self._on_function_key(job)
        elif editing:
            scene.take(event)
        elif not (again or is_modified(event.mod)):
            if event.key not in CHOOSING_KEYS:
                stage.intent.attending()
                scene.hurry()
            if event.key not in CHOOSING_KEYS or self._is_meant(None):
                scene.take(event)
            stage.by_mouse = False
        self._muted = not _types(event.mod) or (not editing and stage.scene.typing is not None)

    def _is_meant(self, point: Point | None) -> bool:
        stage, scene = self._stage, self._stage.scene
        meant = stage.intent.means(stage.clock, point, scene.waiting)
        under = (control for control in scene.controls if point and control.box.collidepoint(point))
        if not (meant and next(under, None if point else scene.focused)):
            scene.hurry()
        if stage.intent.refused == _PUZZLED:
            scene.ask_to_pause()
        return meant


def _under(scene: Scene, point: Point) -> list[Hashable]:
    """What a tap here would choose. If that changes while the finger is down, the tap is void."""
    return [scene, *(each.name for each in scene.controls if each.box.collidepoint(point))]


def _place(event: pygame.Event) -> int:
    """The same when a key comes up as when it went down, even if the layout has changed between."""
    return int(event.dict.get("scancode") or -event.key)


def _types(mod: int) -> bool:
    """AltGr types letters, and so does a Mac's Option. The other Alt, Ctrl and Cmd give commands."""
    alt = mod & pygame.KMOD_LALT and not mod & pygame.KMOD_CTRL and sys.platform != "darwin"
    return not (alt or is_command(mod))
