"""Our use of the real Prism. Its own registry holds the stand-ins for a screen reader and a voice."""

import shutil
import subprocess
import sys
import threading
import time
from functools import partial
from types import SimpleNamespace

import pytest

from scenes.kit.system import voice as module
from scenes.kit.system.voice import Voice, best_backend, screen_reader_is_running, seconds_to_say

prism = pytest.importorskip("prism")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a voice")


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def reader(monkeypatch):
    """`reader(**methods)` opens a voice on a backend that outranks this computer's own."""
    state = SimpleNamespace(said=[], opened=0, voice=None)

    class Reader(prism.CustomBackend):
        def initialize(self):
            state.opened += 1

        def output(self, text, interrupt):
            state.said.append(text)

        def stop(self):
            state.said.append("stop")

    def start(own_language="en", **methods):
        builder = prism.RegistryBuilder()
        builder.add_backend(
            "Gone", type("Gone", (Reader,), {"is_supported": lambda self: False}), priority=300
        )
        builder.add_backend("Reader", type("Reader", (Reader,), methods), priority=200)
        monkeypatch.setattr(prism, "Context", partial(prism.Context, builder.freeze()))
        state.voice = Voice(own_language)
        until(lambda: not state.voice.busy)
        return state

    monkeypatch.setattr(module, "RETRY", 0)
    monkeypatch.setattr(module, "STARTING", 0)
    monkeypatch.setattr(module, "seconds_to_say", lambda sentence: 1000 if "long" in sentence else 0)
    yield start
    state.voice.close()


def say(state, sentence, language="en"):
    state.voice.speak(sentence, language)
    until(lambda: not state.voice.busy)


@on_linux
def test_with_nothing_running_the_choice_of_backend_says_so_and_the_failure_is_logged(caplog):
    with pytest.raises(OSError, match="no screen reader or voice"):
        best_backend()
    voice = Voice("en")
    until(lambda: not voice.busy)
    voice.close()
    assert "no screen reader" in voice.trouble and "Speech failed" in caplog.text


def test_the_best_backend_that_is_running_is_chosen(reader):
    reader()
    assert best_backend().name == "Reader"


def test_a_sentence_lasts_until_the_backend_says_that_it_is_over(reader):
    over, asked = threading.Event(), threading.Event()
    state = reader(is_speaking=lambda self: asked.set() or not over.is_set())
    state.voice.speak("A long one.", "en")
    assert asked.wait(60) and state.voice.busy
    over.set()
    until(lambda: not state.voice.busy)


def test_a_backend_that_cannot_tell_is_given_time_and_can_be_stopped(reader):
    state = reader()
    state.voice.speak("A long one.", "en")
    until(lambda: state.said)
    assert state.voice.busy
    state.voice.stop()
    say(state, "Next.")
    assert state.said == ["A long one.", "stop", "Next."]


def test_a_screen_reader_is_not_stopped_when_the_game_has_said_nothing(reader):
    state = reader()
    state.voice.stop()
    say(state, "First.")
    assert state.said == ["First."]


def test_a_backend_that_fails_is_logged_and_opened_again(reader, caplog):
    def output(self, text, interrupt):
        if text == "Lost.":
            raise RuntimeError
        state.said.append(text)

    state = reader(output=output)
    say(state, "Lost.")
    assert state.voice.trouble and "Speech failed" in caplog.text
    say(state, "Heard.")
    assert state.said == ["Heard."] and not state.voice.trouble


def test_a_backend_that_hangs_is_noticed(reader, monkeypatch):
    freed = threading.Event()
    state = reader(output=lambda self, text, interrupt: freed.wait(60))
    monkeypatch.setattr(module, "STUCK", 0.05)
    state.voice.speak("Hello.", "en")
    until(lambda: state.voice.stuck)
    freed.set()
    until(lambda: not (state.voice.stuck or state.voice.busy))


def test_no_name_silences_its_sentence(reader):
    state = reader()
    say(state, "<Ann> and Bo\0 passed.")
    assert state.said[0].split() == ["Ann", "and", "Bo", "passed."]


def test_the_voice_changes_only_for_another_language_and_then_to_an_american_one(reader):
    tags, chosen = ("en-029", "en-US", "eo", "es_ES", "es-MX"), []
    state = reader(
        count_voices=lambda self: len(tags),
        get_voice_language=lambda self, at: tags[at],
        set_voice=lambda self, at: chosen.append(tags[at]),
    )
    for language in ("en", "es", "es", "en"):
        say(state, "Rook.", language)
    assert chosen == ["es-MX", "en-US"]


def test_numbers_take_longer_to_say_than_their_letters():
    assert seconds_to_say("Owl bids 125.") > seconds_to_say("Owl bids 5.") + 0.4


@on_linux
def test_orca_is_found_by_its_process(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "ORCA", b"not-quite-orca")  # or a game that is open might begin to speak
    (program := tmp_path / "not-quite-orca").symlink_to(shutil.which("sh"))
    with subprocess.Popen([program, "-c", "read line"], stdin=subprocess.PIPE):
        until(screen_reader_is_running)
    assert not screen_reader_is_running()
