"""SDL's "disk" driver stands in for a loudspeaker: it writes what would be heard to a file."""

import os
import threading
import time
import wave

import numpy as np
import pygame
import pytest

from assets import ASSETS
from scenes.art.card_backs import KEEPSAKES
from scenes.kit.system import audio as audio_module
from scenes.kit.system.audio import TAKES, Audio

SOUNDS = ASSETS / "sounds"


@pytest.fixture
def heard(tmp_path, monkeypatch):
    pygame.mixer.quit()
    path = tmp_path / "heard.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    monkeypatch.setattr(audio_module, "LATE", 60)
    return path


@pytest.fixture
def audio(heard):
    audio = Audio()
    yield audio
    audio.close()
    pygame.mixer.quit()  # so that the next test chooses its driver afresh


def eventually(holds):
    deadline = time.monotonic() + 10
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.01)
    return holds()


def speakers():
    return [thread for thread in threading.enumerate() if thread.name == "audio"]


def audible(path):
    return path.exists() and any(path.read_bytes())


def samples(name):
    with wave.open(str(SOUNDS / name)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def test_the_device_opens_for_a_sound_closes_at_rest_and_opens_again(audio, heard, monkeypatch):
    before = speakers()
    for __ in range(2):
        assert not heard.exists()
        audio.play("snap")
        assert eventually(lambda: audible(heard))
        monkeypatch.setattr(audio_module, "QUIET", -1)
        audio.rest()
        assert eventually(lambda: speakers() == before)
        heard.unlink()


def test_resting_does_not_cut_a_sound_short(audio, heard):
    audio.play("win")
    audio.rest()
    assert eventually(lambda: heard.exists() and heard.stat().st_size > 40_000)


def test_muted_audio_opens_nothing(audio, heard):
    audio.enabled = False
    audio.play("win")
    audio.close()
    assert not heard.exists()


@pytest.mark.filterwarnings("error")  # an exception on the thread
def test_with_no_device_the_game_is_silent(audio, heard, monkeypatch):
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard / "no such folder" / "heard.raw"))
    before = speakers()
    for name in TAKES:
        audio.play(name, step=99)
    audio.close()
    assert not heard.exists() and speakers() == before


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_the_game_runs_on_while_the_device_is_slow_to_open(audio, heard):
    os.mkfifo(heard)  # opening it blocks until this thread comes to read
    audio.play("snap")
    time.sleep(0.1)
    with heard.open("rb") as pipe:
        assert any(any(pipe.read(2048)) for __ in range(200))
        audio.close()


def test_every_take_ships_quiet_distinct_and_without_a_click():
    names = {f"{name}-{take + 1}.wav" for name, takes in TAKES.items() for take in range(takes)}
    assert {path.name for path in SOUNDS.iterdir()} == names | {f"place-{place}.wav" for place in KEEPSAKES}
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 3_200_000  # 0.7 MB without the places
    assert len({samples(name).tobytes() for name in names}) == len(names)
    for name in names:
        sound = samples(name)
        assert 0.05 < np.abs(sound).max() < 0.35
        assert sound[0] == sound[-1] == 0


def test_ticks_rise():
    ticks = [samples(f"tick-{take + 1}.wav") for take in range(TAKES["tick"])]
    pitches = [np.abs(np.fft.rfft(tick)).argmax() for tick in ticks]
    assert pitches == sorted(set(pitches))


def test_at_the_table_the_device_is_ready_and_stays_open_until_the_player_has_gone(audio, heard, monkeypatch):
    clock = [time.monotonic()]
    monkeypatch.setattr(audio_module, "monotonic", lambda: clock[0])
    before = speakers()
    audio.wake()
    assert eventually(heard.exists)
    clock[0] += 600
    audio.rest(at_table=True)
    size = heard.stat().st_size
    assert eventually(lambda: heard.stat().st_size > size + 20_000)
    clock[0] += 600
    audio.rest(at_table=True)
    assert eventually(lambda: speakers() == before)


def test_half_the_volume_is_a_quarter_of_the_amplitude(audio, heard):
    def peak():
        return np.abs(np.fromfile(heard, "<i2") / 32768).max(initial=0) if heard.exists() else 0

    whole = np.abs(samples("click-1.wav")).max()
    audio.volume = 0.5
    audio.play("click")
    assert eventually(lambda: peak() > 0.2 * whole)
    audio.close()
    assert peak() < 0.3 * whole


def test_a_places_sound_goes_on_until_it_is_switched_off(audio, heard):
    def lately():
        return any(heard.read_bytes()[-8000:]) if heard.exists() else None

    audio.loop("porch")
    assert eventually(lately)
    audio.allow_loops(False)
    assert eventually(lambda: lately() is False) and not audio.looping
    audio.allow_loops(True)
    assert eventually(lately)


@pytest.mark.parametrize("place", KEEPSAKES)
def test_each_place_has_a_quiet_loop_with_no_seam(place):
    loop = samples(f"place-{place}.wav")
    assert 0.01 < abs(loop).max() < abs(samples("snap-1.wav")).max() / 4
    assert abs(loop[0] - loop[-1]) < abs(np.diff(loop)).max() / 2
