"""The window: its size and place, full screen, and the surface that the game is painted on."""

import os
import time
from collections.abc import Callable, Sequence
from typing import Annotated

import pygame
from msgspec import Meta, Struct
from msgspec.structs import replace
from pygame import Rect, Surface

from assets import ASSETS
from game.about import TITLE
from game.errors import BadInput
from game.language import _
from scenes.kit.system import screens, sdl
from scenes.kit.system.screens import Borders, Size

USUAL_RATE, RATES = 60, range(24, 361)  # frames a second, and the refresh rates that are believed
SETTLE = 0.5  # seconds. Maximising or dragging sends a burst of events, and only its outcome counts
LEAST_SURFACE = (640, 400)  # nothing can be laid out in less, so a smaller window shows this shrunk
GUESSED_BORDERS = Borders(top=32)
_HINTS = {
    # Real pixels everywhere. SDL_WINDOWS_DPI_SCALING mixes points with pixels, and full screen goes astray.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "rook",
}
_MOVES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


_Place = Annotated[int, Meta(ge=-100_000, le=100_000)]
_Side = Annotated[int, Meta(ge=1, le=100_000)]


class Placement(Struct, frozen=True):
    """The inside of the window, as it is when not maximised."""

    x: _Place
    y: _Place
    width: _Side
    height: _Side
    maximised: bool = False


class Window:
    """It opens where the player last left it. With a `size` it has just that, and remembers nothing."""

    def __init__(
        self,
        size: Size | None = None,
        left_at: Placement | None = None,
        keep: Callable[[Placement], object] | None = None,
    ) -> None:
        self._keep = None if size else keep
        self._full_screen = False
        self._stand_in: Surface | None = None
        self._moved_at: float | None = None
        self._has_icon = False
        self.minimised = False
        self.exposed = True  # the screen has lost the last frame
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()  # never `pygame.init`, which would hold the sound device open
            pygame.font.init()
            if pygame.display.get_driver() == "x11":  # OpenGL would slow the launch, and send whole frames
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            self._open(size, None if size else left_at)
        except pygame.error as error:
            raise BadInput(_("The window cannot be opened ({cause}).").format(cause=error)) from error
        self.frame_seconds = self._frame_seconds()

    def _open(self, size: Size | None, saved: Placement | None) -> None:
        usable = screens.usable_screens()
        wanted = Rect(saved.x, saved.y, saved.width, saved.height) if saved else None
        box = screens.fitted(wanted, usable, GUESSED_BORDERS)
        position = pygame.WINDOWPOS_CENTERED if size else box.topleft
        self.native = pygame.Window(TITLE, size or box.size, position, resizable=True, allow_high_dpi=True)
        self.native.get_surface()  # where that takes OpenGL, SDL makes the window anew, and in another place
        borders = screens.borders_of(self.native)
        if not any(borders):
            borders = GUESSED_BORDERS
        box = screens.fitted(wanted, usable, borders)
        sizes = [
            screens.COMFORTABLE,
            size or box.size,
            *(screens.inside(one, borders).size for one in usable),
        ]
        self.native.minimum_size = [max(1, min(sides)) for sides in zip(*sizes, strict=True)]
        if not size:
            self.native.size, self.native.position = box.size, box.topleft
        self._placement = Placement(
            box.x, box.y, box.width, box.height, saved is not None and saved.maximised
        )
        if self._placement.maximised:
            self.native.maximize()

    def _frame_seconds(self) -> float:
        rate = screens.refresh_rate(self.native)
        return 1 / (rate if rate in RATES else USUAL_RATE)

    @property
    def surface(self) -> Surface:
        """What to paint on. It may be another surface, or of another size, after any event."""
        surface = self.native.get_surface()
        size = (max(surface.width, LEAST_SURFACE[0]), max(surface.height, LEAST_SURFACE[1]))
        if size == surface.size:
            self._stand_in = None
        elif self._stand_in is None or self._stand_in.size != size:
            self._stand_in = Surface(size)
        return self._stand_in or surface

    @property
    def density(self) -> tuple[float, float]:
        """The surface's pixels to each of the pointer's, across and down. A Retina screen has two."""
        surface, (width, height) = self.surface, self.native.size
        return surface.width / max(width, 1), surface.height / max(height, 1)

    def flip(self, changed: Sequence[Rect]) -> None:
        if self._stand_in:
            surface = self.native.get_surface()
            surface.blit(pygame.transform.smoothscale(self._stand_in, surface.size))
        if self._stand_in or self.exposed or not sdl.show_areas(self.native, changed):
            self.native.flip()
        self.exposed = False

    def show_full_screen(self, on: bool) -> None:
        if on and not self._full_screen:
            self._remember()
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not on:
            self.native.set_windowed()
        self._full_screen = on

    def notice(self, event: pygame.Event) -> None:
        """Keep up with what the system does to the window."""
        self.exposed |= event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self.minimised = event.type == pygame.WINDOWMINIMIZED
        if event.type in _MOVES:
            self._moved_at = time.monotonic()
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWDISPLAYCHANGED):
            self.frame_seconds = self._frame_seconds()

    def rest(self) -> None:
        """Call between frames. A move is saved once it is over, since a shutdown may not wait for `close`."""
        if not self._has_icon:  # only now, since it would delay the first picture by a twentieth
            self.native.set_icon(pygame.image.load(ASSETS / "art" / "icon.png"))
            self._has_icon = True
        if self._moved_at is not None and time.monotonic() - self._moved_at > SETTLE:
            self._remember()

    def come_forward(self) -> None:
        if self.minimised:
            self.native.restore()
        self.native.focus()

    def close(self) -> None:
        self._remember()
        self.native.destroy()

    def _remember(self) -> None:
        moved, self._moved_at = self._moved_at is not None, None
        if not (moved and self._keep and screens.is_on_the_desktop(self.native)):
            return
        if screens.is_maximised(self.native):
            placement = replace(self._placement, maximised=True)
        else:
            placement = Placement(*self.native.position, *self.native.size)
        if placement != self._placement:
            self._placement = placement
            self._keep(placement)
