"""pygame's own copies of the SDL libraries, for the few calls that pygame lacks or makes too slowly."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache
from types import ModuleType

import pygame

from game.error_log import log_error


def loaded_library(name: str, linked_by: ModuleType) -> ctypes.CDLL:
    """The very library that a module of pygame has loaded. Raises OSError if there is none."""
    if sys.platform == "win32":
        # Not by its name alone: a frozen build would load a second copy, which knows of no window.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        if not (handle := find(f"{name}.dll")):
            raise OSError(f"{name} is not loaded")
        return ctypes.CDLL(f"{name}.dll", handle=handle)
    return ctypes.CDLL(linked_by.__file__)


@cache
def video() -> ctypes.CDLL | None:
    """SDL itself, if it can be reached."""
    try:
        sdl = loaded_library("SDL2", pygame.display)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError) as error:
        log_error("SDL cannot be reached", error)
        return None
    return sdl if pygame.get_sdl_version()[0] == 2 else None  # SDL 3 gives these names other meanings


def handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Hand only these parts of its surface to the screen, which `flip` cannot. Returns whether it did."""
    sdl, whole = video(), window.get_surface().get_rect()
    sides = [side for area in areas if (part := area.clip(whole)) for side in part]
    if not (sdl and sides):
        return False
    boxes = (ctypes.c_int * len(sides))(*sides)
    return bool(sdl.SDL_UpdateWindowSurfaceRects(handle(sdl, window), boxes, len(sides) // 4) == 0)
