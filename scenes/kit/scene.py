"""One screen: it lists its controls in `build`, and shows itself in `draw`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import pygame
from pygame import FRect

from scenes.kit import focus
from scenes.kit.canvas import Canvas, Point
from scenes.kit.controls import Button, Control, OptionPicker, PageDial
from scenes.kit.entry import Entry
from scenes.kit.input.keyboard import CHOOSING_KEYS, PAGE_KEYS

if TYPE_CHECKING:
    from scenes.kit.base_stage import BaseStage

C = TypeVar("C", bound=Control)
T = TypeVar("T")
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Scene:
    covers = True  # False for a dialog, which is drawn over the scene beneath it
    shade = 1.0  # how much a dialog darkens that scene
    in_the_room = False  # drawn on the whole table, not on its bare cloth
    own_cloth = ""  # in place of the one in the settings
    introduces_itself = True  # False where speech already follows what happens

    def __init__(self, stage: BaseStage) -> None:
        self.stage = stage
        self.controls: list[Control] = []
        self.focus_name: Hashable = None
        self._pointing = False  # the pointer has been used since the last key
        self._clicked: list[Hashable] = []
        self._selecting = False  # a press in a text line is being dragged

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
        """Take an event before the controls do. Pointer events carry `point`, in units, and `touch`."""
        return False

    def drags(self, point: Point) -> bool:
        """Whether a finger that sets off from here carries something. If not, it swipes."""
        return False

    @property
    def waiting(self) -> bool:
        """Whether the game is moving on by itself. Presses that begin now never decide what comes next."""
        return False

    def hurry(self) -> None:
        """A click or a key has come that chooses nothing."""

    def ask_to_pause(self) -> None:
        """The player is still hurrying, though it is their turn."""

    @property
    def spoken(self) -> str:
        """What a blind player hears on arriving: by default, all the text but that on the controls."""
        canvas = self.stage.canvas
        boxes = [canvas.pixels(control.box) for control in self.controls]
        texts = (words.text for words in canvas.words if words.rect.collidelist(boxes) < 0)
        return " ".join(text if text[-1] in ".!?:" else f"{text}." for text in texts)

    @property
    def unsaved(self) -> str:
        """What would be lost if the scene were closed from outside, as a sentence."""
        return ""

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

        picker = OptionPicker(
            box, label, lambda: step(1), value=options[index][1], back=lambda: step(-1), **more
        )
        picker.make_room(self.stage.canvas, (name for __, name in options))
        return self.add(picker)

    def rebuild(self) -> None:
        """List the controls anew. One that has not moved keeps its widget, so a click under way survives."""
        if self not in self.stage.scenes:
            return
        old = {(control.name, *control.box): control for control in self.controls if control.widget}
        self.controls = []
        self.build()
        for control in self.controls:
            if kept := old.pop((control.name, *control.box), None):
                control.widget = kept.widget
        for control in old.values():
            control.drop_widget()
        usable = [control for control in self.controls if control.enabled]
        if not any(control.name == self.focus_name for control in usable):
            self.focus_name = self.first_focus(usable)
        self.follow_input()

    def first_focus(self, usable: list[Control]) -> Hashable:
        return usable[0].name if usable else None

    def drop_widgets(self) -> None:
        for control in self.controls:
            control.drop_widget()

    def draw_all(self, canvas: Canvas) -> None:
        self.draw(canvas)
        for control in self.controls:
            control.draw(canvas, control.name == self.focus_name and self is self.stage.scene)
        self.draw_over(canvas)

    # Input.

    @property
    def typing(self) -> Entry | None:
        """The text line that has the focus."""
        focused = self.focused
        return focused if isinstance(focused, Entry) else None

    def follow_input(self) -> None:
        """Widgets are dear, so only the button under the pointer and the focused text line have one."""
        if self is not self.stage.scene:
            return
        typing = self.typing
        for control in self.controls:
            if isinstance(control, Button) and control.box.collidepoint(self.stage.pointer):
                heard = partial(self._clicked.append, control.name)
                control.follow_pointer(self.stage.manager, heard)
            elif control is not typing and not (
                isinstance(control, Button) and control.widget and control.widget.held
            ):
                control.drop_widget()
        if typing:
            typing.hold_caret(self.stage.manager)

    def take(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEMOTION) or event.dict.get("touch"):
            self._pointing = event.type == pygame.MOUSEMOTION and not event.touch
        if self.handle(event):
            return
        self.follow_input()
        if event.type == pygame.KEYDOWN:
            self._take_key(event)
        elif event.type == pygame.TEXTINPUT and self.typing:
            self.typing.type(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            self._turn_dial(-event.y)
        elif event.type in _POINTER_EVENTS:
            self._place_caret(event)
            self._take_pointer(event)

    def _take_pointer(self, event: pygame.Event) -> None:
        for control in self.controls:
            if isinstance(control, Button) and control.widget:
                control.widget.process_event(event)
            if control.name in self._clicked:
                self._clicked.clear()
                if control.enabled:
                    self.focus_name = control.name
                    self._chosen(control)
                    control.click(event.point)
                return

    def _place_caret(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            if self._selecting and self.typing:
                self.typing.point_at(self.stage.canvas, event.point, select=True)
            return
        self._selecting = False
        for control in self.controls if event.type == pygame.MOUSEBUTTONDOWN else ():
            if isinstance(control, Entry) and control.box.collidepoint(event.point):
                self._selecting = control is self.typing or not control.suggested
                self.focus_name = control.name
                self.follow_input()
                if self._selecting:
                    control.point_at(self.stage.canvas, event.point, select=False)

    def _turn_dial(self, pages: int) -> None:
        if dial := next((control for control in self.controls if isinstance(control, PageDial)), None):
            dial.turn(pages)

    def _take_key(self, event: pygame.Event) -> None:
        focused, key = self.focused, event.key
        usable = [control for control in self.controls if control.enabled]
        if focused and focused.takes_key(key):
            if isinstance(focused, Entry):
                focused.edit(event)
        elif key == pygame.K_ESCAPE:
            self.back()
        elif shortcut := next((control for control in usable if control.key == key), None):
            self._chosen(shortcut)
            shortcut.action()
        elif key in CHOOSING_KEYS and focused:
            self._chosen(focused)
            focused.action()
        elif key == pygame.K_TAB and usable:
            self.focus_name = focus.in_order(usable, focused, -1 if event.mod & pygame.KMOD_SHIFT else 1).name
        elif key in focus.ARROWS and usable:
            self.focus_name = (focus.toward(usable, focused, key) if focused else usable[0]).name
        elif key in PAGE_KEYS:
            self._turn_dial(PAGE_KEYS[key])

    def _chosen(self, control: Control) -> None:
        if isinstance(control, Button | Entry):
            self.stage.audio.play("click")
        if control.repeats:
            self.stage.intent.attending()
        else:
            self.stage.decided()
