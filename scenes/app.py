"""The window and its one loop."""

import gc
import os
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from assets import ASSETS
from game.about import TITLE
from game.errors import BadInput
from game.formats.record import Record, read_record
from game.home.folder import Home
from game.home.settings import Settings
from game.language import _
from scenes import routes
from scenes.kit.canvas import SMALLEST_WINDOW
from scenes.kit.dialog import Dialog
from scenes.kit.scene import CHOOSING_KEYS
from scenes.kit.stage import Stage
from scenes.table.start import offer, sit_down

FRAME = 1 / 60
LONGEST_STEP = 0.05  # after a stall, things move on rather than jump
DOZE_AFTER, DOZE = 1.0, 0.04  # with nothing happening, look for input less often
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App(Stage):
    def __init__(self, home: Home, settings: Settings, size: tuple[int, int] | None = None) -> None:
        self.window = _open_window(size)
        self._full_screen = False
        self._held: set[int] = set()
        self._exposed = True
        self._focus_spoken = ""
        super().__init__(self.window.get_surface(), home, settings)
        self._size = self.canvas.surface.size
        routes.menu(self)

    def run(self, after_frame: Callable[[float], None] | None = None) -> None:
        """Loop until the player quits. `after_frame` is told each frame's seconds of work, and may act."""
        gc.freeze()  # what is loaded by now lives for good, and looking it over again would cost a frame
        last = stirred = time.perf_counter()
        busy = True
        while self.running:
            now, events = time.perf_counter(), pygame.event.get()
            self.clock += max(0.0, now - last - LONGEST_STEP)
            dt, last = min(now - last, LONGEST_STEP), now
            if busy or events or after_frame or self.home.notices or self.worker.busy:
                busy, stirred = self.step(dt, events), now
                if after_frame:
                    after_frame(time.perf_counter() - now)
            else:
                self.clock += dt
                self.audio.rest()
            time.sleep(max(0.0, now + (DOZE if now - stirred > DOZE_AFTER else FRAME) - time.perf_counter()))

    def step(self, dt: float, events: list[pygame.Event]) -> bool:
        """One frame. Returns whether anything is still under way."""
        busy = self.advance(dt, events)
        if self.draw() or self._exposed:
            self._exposed = False
            self.window.flip()
        self._announce(pressed=any(event.type == pygame.KEYDOWN for event in events))
        return busy or self.canvas.unfinished

    def advance(self, dt: float, events: list[pygame.Event]) -> bool:
        """All of a frame but the painting."""
        self.clock += dt
        self._follow_window()
        for event in events:
            self._take(event)
        self.worker.poll()
        self.manager.update(dt)
        scene = self.scene
        busy = scene.update(dt) | self.scene.follow_typing()
        if self.home.notices and not isinstance(self.scene, Dialog):
            self.push(Dialog(self, _("About your files"), self.home.notices.popleft()))
        self._follow_window()
        return busy or bool(events) or scene is not self.scene or self.voice.looking

    def _announce(self, pressed: bool) -> None:
        """Speak the scene on arrival, and the control that has the focus whenever that changes."""
        if not self.settings.speech:
            return
        scene, focused = self.scene, self.scene.focused
        control = focused.spoken if focused else ""
        if scene is not self.announced:
            self.say(scene.spoken if scene.introduces_itself else "")
            self.say(control)
        elif control != self._focus_spoken:
            self.say(control, interrupt=pressed and not self.just_decided)
        self.announced, self._focus_spoken = scene, control

    def open_file(self, path: str) -> None:
        """A file dropped on the window."""
        if path.lower().endswith(".toml"):
            routes.import_rules(self, Path(path))
            return
        try:
            record = read_record(path)
        except BadInput as error:
            self.refuse_file(error)
        else:
            self.play(record, ask=True)

    def refuse_file(self, error: BadInput) -> None:
        self.push(Dialog(self, _("This game cannot be opened"), str(error)))

    def play(self, record: Record, ask: bool) -> None:
        if record.sitting.practice:
            self.close_all()
            routes.practice_game(self, record)
        else:
            (offer if ask else sit_down)(self, record)

    def shut(self) -> None:
        self.close_all()
        for autosave in self.autosaves.values():
            autosave.wait()
        self.worker.close()
        self.audio.close()
        self.voice.switch(False)
        self.window.destroy()

    def _follow_window(self) -> None:
        if self.settings.full_screen != self._full_screen:
            self._full_screen = self.settings.full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        surface = self.window.get_surface()
        if surface is not self.canvas.surface or surface.size != self._size:
            self._size = surface.size
            self.fit(surface)
        # On a dense screen the surface has more pixels than the window has points.
        self.manager.mouse_pos_scale_factor = [surface.width / max(self.window.size[0], 1)] * 2

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._exposed = True
            if event.type == pygame.WINDOWSIZECHANGED:
                self.canvas.repaint()
        elif event.type == pygame.DROPFILE:
            self.open_file(event.file)
        elif event.type == pygame.KEYDOWN:
            self._take_key(event)
            self.by_mouse = False
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type in _POINTER_EVENTS:
            density = self.manager.mouse_pos_scale_factor[0] / self.canvas.scale
            self.pointer = event.point = (event.pos[0] * density, event.pos[1] * density)
            self.by_mouse |= event.type == pygame.MOUSEBUTTONDOWN
            if event.type != pygame.MOUSEBUTTONDOWN or not self.is_echo(self.pointer):
                self.scene.take(event)
        else:
            if event.type == pygame.WINDOWFOCUSLOST:
                self._held.clear()
            self.scene.take(event)

    def _take_key(self, event: pygame.Event) -> None:
        if event.key in self._held:
            return
        if event.key in (*CHOOSING_KEYS, pygame.K_ESCAPE):
            self._held.add(event.key)
        if event.key == pygame.K_F11 or (event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT):
            self.change(full_screen=not self.settings.full_screen)
        elif event.key == pygame.K_F1:
            routes.keys(self)
        elif event.key == pygame.K_F2:
            self.say(self.scene.spoken, interrupt=True)
            self._focus_spoken = ""
        elif event.key == pygame.K_F3:
            self.change(speech=not self.settings.speech)
            self.say(_("Speech is on. Press F1 for the keys."))
            self.announced = None
            self.scene.rebuild()
        elif event.key == pygame.K_F4:
            self.change(sound=not self.settings.sound)
            self.scene.rebuild()
        else:
            self.scene.take(event)


def _open_window(size: tuple[int, int] | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "rook")
    try:
        pygame.display.init()  # never `pygame.init`, which would hold the sound device open
        pygame.font.init()
        window = pygame.Window(TITLE, size or _comfortable_size(), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise BadInput(_("The window cannot be opened ({cause}).").format(cause=error)) from error
    window.minimum_size = SMALLEST_WINDOW
    window.set_icon(pygame.image.load(ASSETS / "art" / "icon.png"))
    return window


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    height = max(SMALLEST_WINDOW[1], round(min(height, width / 1.7) * 0.84))
    return max(SMALLEST_WINDOW[0], round(height * 1.7)), height
