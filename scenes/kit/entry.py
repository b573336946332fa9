"""A line that the player types into."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.elements import UITextEntryLine

from assets import ASSETS
from scenes.kit.canvas import Canvas
from scenes.kit.controls import RADIUS, Control, draw_ring
from scenes.kit.text import FONT_FILES
from scenes.kit.theme import BODY, BRASS, INK, IVORY

_MOVING_KEYS = (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)


@dataclass
class Entry(Control):
    """`changed` hears every edit; `action` is Enter. The label is spoken, and its scene draws it."""

    value: str = ""
    changed: Callable[[str], object] = lambda text: None
    longest: int = 200
    suggested: bool = False  # the value is only a default, which typing replaces

    @property
    def spoken(self) -> str:
        return f"{self.label}: {self.value}"

    def make_widget(self, canvas: Canvas, manager: UIManager) -> UIElement:
        size = canvas.px(min(BODY * canvas.theme.text_scale, self.box.height * 0.55))
        manager.get_theme().load_theme(_theme(size))
        manager.resource_loader.start()
        manager.resource_loader.update()
        line = _Line(canvas.pixels(self._field), manager=manager)
        line.set_text_length_limit(self.longest)
        line.set_text(self.value)
        line.suggested = self.suggested
        return line

    @property
    def _field(self) -> FRect:
        return self.box.inflate(-28, -10)

    def takes_key(self, key: int) -> bool:
        return key not in _MOVING_KEYS

    def follow(self, focused: bool) -> None:
        """Keep the widget's caret with the scene's focus, and report an edit."""
        line = self.widget
        assert isinstance(line, _Line)
        if focused and not line.is_focused:
            line.focus()  # type: ignore[no-untyped-call]
            line.edit_position = len(line.get_text())
            line.cursor_has_moved_recently = True
        elif line.is_focused and not focused:
            line.unfocus()  # type: ignore[no-untyped-call]
        if focused and line.suggested and not line.selection_in_progress:
            line.suggested, line.select_range = False, [0, len(line.get_text())]
        if line.get_text() != self.value:
            self.value = line.get_text()
            self.changed(self.value)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_ring(canvas, self.box)
        canvas.panel(self.box, IVORY, radius=RADIUS)
        if self.widget and self.widget.image:
            canvas.put_pixels(
                self.widget.image, canvas.pixels(self._field).topleft, pygame.BLEND_PREMULTIPLIED
            )


class _Line(UITextEntryLine):
    """A paste is typed in letter by letter, so a long one or one of several lines is cut, not refused."""

    suggested = False

    def process_event(self, event: pygame.Event) -> bool:
        command = event.type == pygame.KEYDOWN and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        # AltGr, which types letters, arrives as Ctrl and Alt.
        if not (self.is_focused and command and event.key == pygame.K_v) or event.mod & pygame.KMOD_ALT:
            return super().process_event(event)
        for letter in filter(str.isprintable, pygame.scrap.get_text()[: self.length_limit]):
            super().process_event(pygame.Event(pygame.TEXTINPUT, text=letter))
        return True


def _theme(size: int) -> dict[str, object]:
    path = str(ASSETS / "fonts" / FONT_FILES["regular"])
    return {
        "text_entry_line": {
            "colours": {
                "dark_bg": IVORY,
                "normal_text": INK,
                "selected_bg": BRASS,
                "selected_text": INK,
                "text_cursor": INK,
            },
            "font": {"name": "lexend", "size": str(size), "regular_path": path},
            "misc": {"shape": "rectangle", "border_width": "0", "shadow_width": "0"},
        }
    }
