"""pygame's own copies of the SDL libraries, for the few calls that pygame lacks or makes too slowly."""

import ctypes
import sys
from types import ModuleType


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
