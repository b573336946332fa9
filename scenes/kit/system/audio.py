"""The game's sounds. The device is open at the table, and elsewhere only while there is something to hear.

Opening a device can take a tenth of a second, and `pygame.mixer.init` holds the interpreter's lock for all of
it, even on another thread. So a thread calls pygame's own copy of SDL_mixer through ctypes, which lets go.
"""

import ctypes
from collections import Counter
from functools import cache
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import NamedTuple

import pygame

from assets import ASSETS
from game.error_log import log_error
from scenes.kit.system.sdl import loaded_library

# How many takes each sound has. A tick's are a rising scale; the others' are played in turn.
TAKES = {
    "slide": 4,
    "snap": 4,
    "sweep": 3,
    "flip": 1,
    "shuffle": 1,
    "tick": 12,
    "click": 1,
    "refuse": 1,
    "rook": 1,
    "made": 1,
    "set": 1,
    "win": 1,
    "lose": 1,
    "reveal": 1,
}
QUIET = 5.0  # seconds after the last sound began before `rest` closes the device
AWAY = 900.0  # the same at the table, from the last stir: an open device can keep a laptop from sleeping
RETRY = 120.0  # seconds before a missing device is looked for again; ALSA complains aloud each time
LATE = 0.3  # a sound that had to wait longer no longer matches the picture

_SIGNED_16_BIT = 0x8010
_ANY_CHANNEL, _LOOP_CHANNEL = -1, 0
_FOREVER, _FADE_MS = -1, 900
_LOUDEST = 128


class _Request(NamedTuple):
    file: str  # none, to end the loop
    asked: float
    volume: float
    loops: bool = False


class Audio:
    def __init__(self, enabled: bool = True) -> None:
        self.enabled = enabled
        self.volume = 1.0  # as it sounds, from 0 to 1
        self._loop = ""
        self._loops = True
        self._played: Counter[str] = Counter()
        self._last_wanted = 0.0
        self._speaker: _Speaker | None = None
        pygame.register_quit(self.close)

    def play(self, name: str, step: int = 0) -> None:
        """Returns at once. `step` is how far a count has got: ticks rise with it."""
        takes = TAKES[name]
        if not self.enabled:
            return
        take = min(max(step, 0), takes - 1) if name == "tick" else self._played[name] % takes
        self._played[name] += 1
        self.wake()
        assert self._speaker
        self._speaker.requests.put(_Request(f"{name}-{take + 1}.wav", self._last_wanted, self.volume))

    @property
    def looping(self) -> str:
        """The place whose sound is to be heard now, if any."""
        return self._loop if self.enabled and self._loops else ""

    def loop(self, place: str) -> None:
        """Play a place's quiet sound under the others, until another is named, or none."""
        self._loop = place
        self._follow_loop()

    def allow_loops(self, allowed: bool) -> None:
        """Call it too after a change to `enabled` or `volume`."""
        self._loops = allowed
        self._follow_loop()

    def _follow_loop(self) -> None:
        if self.looping:
            self.wake()
        elif self._speaker:
            self._speaker.ask_to_loop("", 0)

    def wake(self) -> None:
        """Have the device ready. Over Bluetooth or HDMI, one that has just opened clips its first sound."""
        if self.enabled:
            self._last_wanted = monotonic()
            if self._speaker is None or self._speaker.dismissed:
                self._speaker = _Speaker(after=self._speaker)
                self._speaker.start()
            self._speaker.ask_to_loop(self.looping, self.volume)

    def rest(self, at_table: bool = False) -> None:
        """Call while idle: an open device costs processor time even in silence."""
        if speaker := self._speaker:
            held = at_table and self.enabled and not speaker.retry_at
            if monotonic() > max(self._last_wanted + (AWAY if held else QUIET), speaker.retry_at):
                speaker.dismiss()

    def close(self) -> None:
        """Close the device and wait for it. `pygame.quit` calls this before SDL goes."""
        if self._speaker:
            self._speaker.dismiss()
            self._speaker.join(timeout=2)


class _Speaker(Thread):
    """Holds the device open and plays what is requested, until it is dismissed."""

    def __init__(self, after: Thread | None) -> None:
        super().__init__(name="audio", daemon=True)
        self.requests: SimpleQueue[_Request | None] = SimpleQueue()
        self.dismissed = False
        self.retry_at = 0.0
        self._after = after
        self._looping = "", 0.0

    def ask_to_loop(self, place: str, volume: float) -> None:
        if (wanted := (place, volume if place else 0.0)) != self._looping:
            self._looping = wanted
            self.requests.put(_Request(place and f"place-{place}.wav", 0, volume, loops=True))

    def dismiss(self) -> None:
        if not self.dismissed:
            self.dismissed = True
            self.requests.put(None)

    def run(self) -> None:
        if self._after:
            self._after.join()
            self._after = None
        mixer = _mixer()
        if mixer is None or mixer.Mix_OpenAudio(44100, _SIGNED_16_BIT, 2, 1024) != 0:
            log_error("There is no sound", pygame.get_error())
            self.retry_at = monotonic() + RETRY
            while self.requests.get():
                pass
            return
        mixer.Mix_AllocateChannels(16)
        mixer.Mix_ReserveChannels(1)
        chunks: dict[str, ctypes.c_void_p] = {}
        while request := self.requests.get():
            file, asked, volume, loops = request
            if not file:
                mixer.Mix_FadeOutChannel(_LOOP_CHANNEL, _FADE_MS)
                continue
            if file not in chunks:
                chunks[file] = ctypes.c_void_p(mixer.Mix_LoadWAV(str(ASSETS / "sounds" / file).encode()))
                if not chunks[file]:
                    log_error(f"The sound {file} cannot be read", pygame.get_error())
            if chunks[file] and loops:
                mixer.Mix_HaltChannel(_LOOP_CHANNEL)
                mixer.Mix_Volume(_LOOP_CHANNEL, round(_LOUDEST * volume**2))
                mixer.Mix_FadeInChannelTimed(_LOOP_CHANNEL, chunks[file], _FOREVER, _FADE_MS, _FOREVER)
            elif chunks[file] and monotonic() - asked < LATE:
                mixer.Mix_Volume(_ANY_CHANNEL, round(_LOUDEST * volume**2))
                mixer.Mix_PlayChannel(_ANY_CHANNEL, chunks[file], 0)
        for chunk in chunks.values():
            mixer.Mix_FreeChunk(chunk)
        mixer.Mix_CloseAudio()


@cache
def _mixer() -> ctypes.CDLL | None:
    try:
        mixer = loaded_library("SDL2_mixer", pygame.mixer)
        mixer.Mix_LoadWAV.restype = ctypes.c_void_p
    except (OSError, AttributeError, NotImplementedError) as error:  # a pygame built without sound
        log_error("SDL_mixer cannot be reached", error)
        return None
    return mixer
