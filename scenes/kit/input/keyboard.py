"""What a key means, whatever the keyboard's layout, and which keys belong to the system."""

import pygame

CHOOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
_SIGNS = {"+": "+", "=": "+", "-": "-"}
_TOP_ROW = {pygame.KSCAN_1 + place: digit for place, digit in enumerate("1234567890")}
_LETTERS = {pygame.KSCAN_A + place: letter for place, letter in enumerate("abcdefghijklmnopqrstuvwxyz")}


def as_meant(event: pygame.Event) -> pygame.Event:
    """The key press with the `key` and `unicode` that it stands for: a Latin letter, a digit, + or -."""
    typed, place = event.dict.get("unicode", ""), event.dict.get("scancode", 0)
    if place == pygame.KSCAN_1 and not event.mod & pygame.KMOD_SHIFT:  # a Czech keyboard types + here
        meant = "1"
    elif typed in _SIGNS:
        meant = _SIGNS[typed]
    elif typed in _TOP_ROW.values():
        meant = typed
    elif pygame.K_a <= event.key <= pygame.K_z:
        meant = chr(event.key)
    else:  # such as Russian's п or French's &: the key counts as the American one in its place
        meant = _TOP_ROW.get(place) or _LETTERS.get(place, "")
    return pygame.Event(event.type, event.dict | {"key": ord(meant), "unicode": meant}) if meant else event


def is_modified(mod: int) -> bool:
    """Whether Ctrl, Alt, AltGr, Cmd or the Windows key is down."""
    return bool(mod & _MODIFIERS)


def is_command(mod: int) -> bool:
    """Whether Ctrl or Cmd is down, alone. Ctrl with Alt is how Windows reports AltGr, which types letters."""
    return not mod & pygame.KMOD_ALT and bool(mod & pygame.KMOD_CTRL) != bool(mod & pygame.KMOD_GUI)


def function_key(event: pygame.Event) -> int | None:
    """The F key that a press stands for. Each has a twin, for keyboards whose F keys need fn."""
    if not is_modified(event.mod):
        known = (pygame.K_F1, pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_F11)
        return event.key if event.key in known else None
    if is_command(event.mod) and pygame.K_1 <= event.key <= pygame.K_4:
        return pygame.K_F1 + int(event.key) - pygame.K_1
    if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and event.mod & pygame.KMOD_ALT:
        return pygame.K_F11
    return None
