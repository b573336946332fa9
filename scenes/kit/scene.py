"""One screen: it lists its controls in `build`, and shows itself in `draw`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import pygame
from pygame import FRect

from scenes.kit import focus
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button, Control, OptionPicker, PointerButton
from scenes.kit.entry import Entry

if TYPE_CHECKING:
    from scenes.kit.stage import Stage

C = TypeVar("C", bound=Control)
T = TypeVar("T")
CHOOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Scene:
    covers = True  # False for a dialog, which is drawn over the scene beneath it
    shade = 1.0  # how much a dialog darkens that scene
    introduces_itself = True  # False where speech already follows what happens

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.controls: list[Control] = []
        self.focus_name: Hashable = None
        self._pointing = False  # the pointer has been used since the last key

    # What a scene fills in.

    def build(self) -> None:
        """Add the controls. Called again after a resize, a change of settings, or `rebuild`."""

    def draw(self, canvas: Canvas) -> None:
        """Show all but the controls."""

    def draw_over(self, canvas: Canvas) -> None:
        """Show what lies over the controls."""

    def update(self, dt: float) -> bool:
        """Move on by `dt` seconds. Returns whether anything is under way; if not, the window sleeps."""
        return False

    def handle(self, event: pygame.Event) -> bool:
        """Take an event before the controls do. Pointer events carry `point`, in units."""
        return False

    @property
    def spoken(self) -> str:
        """What a blind player hears on arriving: by default, all the text but that on the controls."""
        canvas = self.stage.canvas
        boxes = [canvas.pixels(control.box) for control in self.controls]
        texts = (words.text for words in canvas.words if words.rect.collidelist(boxes) < 0)
        return " ".join(text if text[-1] in ".!?:" else f"{text}." for text in texts)

    def back(self) -> None:
        """Esc."""
        self.stage.close()

    def leave(self) -> None:
        """The scene is taken off the stack."""

    # Controls.

    @property
    def area(self) -> FRect:
        return self.stage.canvas.area

    @property
    def focused(self) -> Control | None:
        return next((control for control in self.controls if control.name == self.focus_name), None)

    @property
    def noticed(self) -> Control | None:
        """The control to explain: that under the pointer if it was used last, else that with the focus."""
        under = (control for control in self.controls if control.box.collidepoint(self.stage.pointer))
        return next(under, self.focused) if self._pointing else self.focused

    def add(self, control: C) -> C:
        self.controls.append(control)
        return control

    def button(self, box: FRect, label: str, action: Callable[[], object], **options: Any) -> Button:
        return self.add(Button(box, label, action, **options))

    def choice(
        self,
        box: FRect,
        label: str,
        options: Sequence[tuple[T, str]],
        value: T,
        choose: Callable[[T], object],
        **more: Any,
    ) -> OptionPicker:
        """A row that steps through `options`, each a value and its name."""
        values = [option for option, __ in options]
        index = values.index(value) if value in values else 0

        def step(by: int) -> None:
            choose(values[(index + by) % len(values)])
            self.rebuild()

        return self.add(
            OptionPicker(box, label, lambda: step(1), value=options[index][1], back=lambda: step(-1), **more)
        )

    def rebuild(self) -> None:
        """List the controls anew. One that has not moved keeps its widget, so a click under way survives."""
        if self not in self.stage.scenes:
            return
        old = {(control.name, *control.box): control.widget for control in self.controls if control.widget}
        self.controls = []
        self.build()
        if self is self.stage.scene:
            for control in self.controls:
                kept = old.pop((control.name, *control.box), None)
                control.widget = kept or control.make_widget(self.stage.canvas, self.stage.manager)
        for widget in old.values():
            widget.kill()
        usable = [control for control in self.controls if control.enabled]
        if not any(control.name == self.focus_name for control in usable):
            self.focus_name = self.first_focus(usable)

    def first_focus(self, usable: list[Control]) -> Hashable:
        return usable[0].name if usable else None

    def drop_widgets(self) -> None:
        for control in self.controls:
            if control.widget:
                control.widget.kill()
                control.widget = None

    def draw_all(self, canvas: Canvas) -> None:
        self.draw(canvas)
        for control in self.controls:
            control.draw(canvas, control.name == self.focus_name and self is self.stage.scene)
        self.draw_over(canvas)

    def follow_typing(self) -> bool:
        """Returns whether a caret is blinking."""
        for control in self.controls:
            if isinstance(control, Entry) and control.widget:
                control.follow(control.name == self.focus_name)
        return isinstance(self.focused, Entry)

    # Input.

    def take(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEMOTION):
            self._pointing = event.type == pygame.MOUSEMOTION
        if self.handle(event):
            return
        if event.type == pygame.KEYDOWN:
            self._take_key(event)
            return
        self.stage.manager.process_events(event)
        for control in self.controls:
            widget = control.widget
            if isinstance(widget, PointerButton) and widget.pressed_event:
                widget.pressed_event = False
                if control.enabled:
                    self.focus_name = control.name
                    self._chosen(control)
                    control.click(event.point)
                return
            if widget and event.type == pygame.MOUSEBUTTONDOWN and isinstance(control, Entry):
                self.focus_name = control.name if control.box.collidepoint(event.point) else self.focus_name

    def _take_key(self, event: pygame.Event) -> None:
        focused, key = self.focused, event.key
        usable = [control for control in self.controls if control.enabled]
        if focused and focused.takes_key(key):
            self.stage.manager.process_events(event)
        elif key == pygame.K_ESCAPE:
            self.back()
        elif shortcut := next((control for control in usable if control.key == key), None):
            self._chosen(shortcut)
            shortcut.action()
        elif key in CHOOSING_KEYS and focused and not self.stage.just_decided:
            self._chosen(focused)
            focused.action()
        elif key == pygame.K_TAB and usable:
            self.focus_name = focus.in_order(usable, focused, -1 if event.mod & pygame.KMOD_SHIFT else 1).name
        elif key in focus.ARROWS and usable:
            self.focus_name = (focus.toward(usable, focused, key) if focused else usable[0]).name

    def _chosen(self, control: Control) -> None:
        if control.widget:
            self.stage.audio.play("click")
        if not control.repeats:
            self.stage.decided()
