"""The screens, and where a window fits on them. pygame tells too little, so ctypes asks pygame's own SDL."""

import ctypes
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from scenes.kit.system.sdl import handle, video

Size = tuple[int, int]

COMFORTABLE = (1024, 640)  # the smallest window, on any screen with room for it
SHAPE, SHARE = 1.7, 0.88  # a first window's width over its height, and how much of the screen it takes
_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80


class Borders(NamedTuple):
    """What the system draws around a window. The top is the title bar."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


def inside(screen: Rect, borders: Borders) -> Rect:
    """The largest window that leaves its borders on this screen."""
    top, left, bottom, right = borders
    return Rect(screen.x + left, screen.y + top, screen.width - left - right, screen.height - top - bottom)


def fitted(box: Rect | None, screens: Sequence[Rect], borders: Borders) -> Rect:
    """A window as like `box` as fits on one screen. If its own has gone, it is centred on the first."""
    screen = screens[0]
    if box is not None:
        screen = max(screens, key=lambda screen: screen.clip(box).width * screen.clip(box).height)
    room = inside(screen, borders)
    height = round(min(room.height, room.width / SHAPE) * SHARE)
    wanted = (round(height * SHAPE), height) if box is None else box.size
    size = [
        min(max(side, least), most) for side, least, most in zip(wanted, COMFORTABLE, room.size, strict=True)
    ]
    if box is None or not screen.colliderect(box):
        return Rect((0, 0), size).move_to(center=room.center).clamp(room)
    return Rect(box.topleft, size).clamp(room)


def usable_screens() -> list[Rect]:
    """Each screen without its task bar or dock, the main one first."""
    sizes, sdl, bounds = pygame.display.get_desktop_sizes(), video(), (ctypes.c_int * 4)()
    found = [
        Rect(*bounds)
        for index in range(len(sizes))
        if sdl and sdl.SDL_GetDisplayUsableBounds(index, bounds) == 0 and min(bounds[2:]) > 0
    ]
    return found or [Rect((0, 0), sizes[0])]


def borders_of(window: pygame.Window) -> Borders:
    """None are known on macOS and Wayland, nor on X11 until the window shows."""
    sides = [ctypes.c_int() for __ in Borders._fields]
    if sdl := video():
        sdl.SDL_GetWindowBordersSize(handle(sdl, window), *map(ctypes.byref, sides))
    return Borders(*(side.value for side in sides))


def refresh_rate(window: pygame.Window) -> int:
    """Of the screen that the window is on, or 0 if that is not known."""
    sdl, rates = video(), pygame.display.get_desktop_refresh_rates()
    index: int = sdl.SDL_GetWindowDisplayIndex(handle(sdl, window)) if sdl else 0
    return rates[index] if 0 <= index < len(rates) else 0


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_on_the_desktop(window: pygame.Window) -> bool:
    """Neither minimised nor in full screen, when its size and place say nothing of the player's wishes."""
    return not _flags(window) & (_FULL_SCREEN | _MINIMISED)


def _flags(window: pygame.Window) -> int:
    sdl = video()
    return int(sdl.SDL_GetWindowFlags(handle(sdl, window))) if sdl else 0
