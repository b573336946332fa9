"""The game's one loop."""

import gc
import math
import os
import time
from collections import deque
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

import pygame

from game.errors import BadInput
from game.formats.record import Record, read_record
from game.language import _
from game.storage.database import Unavailable
from game.storage.home import Home
from game.storage.items import Kind
from game.storage.one_window import Request
from game.storage.settings import Settings
from scenes import routes
from scenes.kit.announcer import Announcer
from scenes.kit.dialog import Dialog
from scenes.kit.input.router import InputRouter
from scenes.kit.system.window import Placement, Window
from scenes.stage import Stage

LONGEST_STEP = 0.05  # after a stall, things move on rather than jump
DOZE_AFTER, DOZE = 1.0, 0.05  # with nothing happening, look for input less often
SLEEP = 0.3  # and hardly at all while minimised
TEND_AFTER = 3.0  # seconds, which keeps the day's snapshot off the way to the menu
PLACEMENT = Kind("window", Placement, scope="computer")


class App(Stage):
    def __init__(self, home: Home, settings: Settings, size: tuple[int, int] | None = None) -> None:
        self.window = Window(size, home.get(PLACEMENT), partial(home.put, PLACEMENT, ""))
        self.requests: deque[Request] = deque()  # from later launches
        self._input = InputRouter(self, self._function_key)
        super().__init__(self.window.surface, home, settings)
        self._announcer = Announcer(self)
        self._size = self.canvas.surface.size
        routes.menu(self)

    def run(self, after_frame: Callable[[float], None] | None = None) -> None:
        """Loop until the player quits. `after_frame` is told each frame's seconds of work, and may act."""
        gc.freeze()  # what is loaded by now lives for good, and looking it over again would cost a frame
        gc.enable()
        last = stirred = due = time.perf_counter()
        busy = True
        while self.running:
            now, events = time.perf_counter(), pygame.event.get()
            self.clock += max(0.0, now - last - LONGEST_STEP)
            dt, last = min(now - last, LONGEST_STEP), now
            at_table = any(scene.in_the_room for scene in self.scenes)
            if busy or events or after_frame or self.home.notices or self.requests or self.worker.busy:
                busy, stirred = self.step(dt, events), now
                if at_table:
                    self.audio.wake()
                if after_frame:
                    after_frame(time.perf_counter() - now)
            elif self.clock >= self.wake_at and not self.window.minimised:
                busy = self.step(dt, events)  # a blink is one frame, and does not end the doze
            else:
                self.clock += dt
                busy = self._announcer.doze()
                self.audio.rest((at_table or bool(self.audio.looping)) and not self.window.minimised)
            busy |= self.grade()
            self.window.rest()
            if self.clock > TEND_AFTER:
                self.home.tend()
            # Counted from when the last frame was due, or each sleep's overrun would slow the rate.
            frame = self.window.frame_seconds
            if now - stirred > DOZE_AFTER and not busy:
                frame = SLEEP if self.window.minimised else DOZE
            due = max(due + frame, time.perf_counter())
            time.sleep(max(0.0, due - time.perf_counter()))

    def grade(self) -> bool:
        """Keep the coach at work, which needs no frame. Returns whether there is news to show."""
        if not self.worker.busy:  # or a scene's answer might be collected while the window dozes
            self.worker.poll()
        return self.grader.poll()

    def step(self, dt: float, events: list[pygame.Event]) -> bool:
        """One frame. Returns whether anything is still under way."""
        self.wake_at = math.inf
        busy = self.advance(dt, events)
        if self.draw() or self.window.exposed:
            self.window.flip(self.canvas.take_painted())
        self._announcer.end_frame()
        return busy or self.canvas.unfinished

    def advance(self, dt: float, events: list[pygame.Event]) -> bool:
        """All of a frame but the painting."""
        try:
            return self._advance(dt, events)
        except Unavailable as error:  # something that the player asked for had to be read
            self.push(Dialog(self, _("Please try again"), str(error)))
            return True

    def _advance(self, dt: float, events: list[pygame.Event]) -> bool:
        self.clock += dt
        self._follow_window()
        self._announcer.begin_frame(events)
        for event in events:
            self.window.notice(event)
            self._take(event)
        if self.requests:
            self._answer(self.requests.popleft())
        self.worker.poll()
        self.update_widgets(dt)
        scene = self.scene
        busy = scene.update(dt)
        self._input.follow()
        if self.home.notices and not isinstance(self.scene, Dialog):
            self.push(Dialog(self, _("About your files"), self.home.notices.popleft()))
        self._follow_window()
        return busy or bool(events) or scene is not self.scene

    def _answer(self, request: Request) -> None:
        self.window.come_forward()
        if request.file:
            self.open_file(os.fsdecode(request.file))
        elif day := request.day:
            self._leave_unsaved(partial(self._open_day, day))

    def _open_day(self, day: date) -> None:
        self.close_all()
        routes.daily(self, day)

    def open_file(self, path: str) -> None:
        """A file dropped on the window."""
        if path.lower().endswith(".toml"):
            routes.import_rules(self, Path(path))
            return
        if path.lower().endswith(".rookbackup"):
            self._leave_unsaved(partial(routes.restore, self, Path(path)))
            return
        try:
            record = read_record(path)
        except BadInput as error:
            self.refuse_file(error)
        else:
            self._leave_unsaved(partial(self.play, record, ask=True))

    def _leave_unsaved(self, go: Callable[[], object]) -> None:
        if message := next(filter(None, (scene.unsaved for scene in self.scenes)), ""):
            answers = [(_("Go on changing"), None), (_("Open the game"), go)]
            self.push(Dialog(self, _("Leave without saving?"), message, answers))
        else:
            go()

    def refuse_file(self, error: BadInput) -> None:
        self.push(Dialog(self, _("This game cannot be opened"), str(error)))

    def play(self, record: Record, ask: bool) -> None:
        if record.sitting.practice and record != self.autosave.record:
            self.close_all()
            routes.practice_game(self, record)
        else:
            routes.stored_game(self, record, ask)

    def quit(self) -> None:
        if self.home.flush():
            super().quit()
            return
        from scenes.leaving import UnsavedDialog

        if not isinstance(self.scene, UnsavedDialog):
            self.push(UnsavedDialog(self))

    def shut(self) -> None:
        self.close_all()
        self.worker.close()
        self.audio.close()
        self.speech.close()
        self.window.close()
        self.home.close()

    def _follow_window(self) -> None:
        self.window.show_full_screen(self.settings.full_screen)
        surface = self.window.surface
        if surface is not self.canvas.surface or surface.size != self._size:
            self._size = surface.size
            self.fit(surface)
        self.pointer_scale = [each / self.canvas.scale for each in self.window.density]

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.canvas.repaint()
        elif event.type == pygame.DROPFILE:
            self.open_file(event.file)
        else:
            self._input.take(event)

    def _function_key(self, key: int) -> None:
        if key == pygame.K_F11:
            self.change(full_screen=not self.settings.full_screen)
        elif key == pygame.K_F1:
            routes.keys(self)
        elif key == pygame.K_F2:
            self._announcer.read_screen()
        elif key == pygame.K_F3:
            self.switch_speech(not self.speaks)
            self.scene.rebuild()
        elif key == pygame.K_F4:
            self.change(sound=not self.settings.sound)
            self.scene.rebuild()
