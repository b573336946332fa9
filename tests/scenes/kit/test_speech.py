import threading

import pygame
import pytest

from game.words.narration import sentence
from scenes.kit.system import voice
from tests.support.tables import rules
from tests.support.window import record_of


@pytest.fixture
def heard(monkeypatch):
    lines = []
    monkeypatch.setattr(voice.Voice, "switch", lambda self, on: None)
    monkeypatch.setattr(voice.Voice, "say", lambda self, words, interrupt=False: lines.append(words))
    return lines


def test_the_scene_and_the_focused_control_are_spoken(player, heard):
    me = player(speech=True)
    assert heard[0].startswith("Rook.") and heard[-1].startswith("New game")
    me.click("more")
    me.click("settings")
    me.click("table")
    me.click("sound")
    assert heard[-1] == "Sound: On. The sounds of the cards and of the score."


def test_what_is_spoken_of_a_hand_is_what_the_log_shows(player, heard):
    me = player(speech=True).sit(record_of(rules()))
    assert heard[-1] == "Pass"
    while me.at != "score":
        me.key(pygame.K_RETURN)
        me.settle()
    me.key(pygame.K_g)
    logged = [sentence(*told, me.table.names) for told in me.scene.story[1:]]
    assert len(logged) > 50 and [words for words in heard if words in logged] == logged
    assert " ".join(logged) in me.scene.spoken and "Your turn." in heard


def test_keys_read_out_the_table(player, heard):
    me = player(speech=True).sit(record_of(rules(), "bid 70", "bid 75", "pass", "pass"))
    for digit, start in zip(
        "12345",
        ("Your hand: the red 12,", "No card", "Trump has not", "West bid 75", "We have 0"),
        strict=True,
    ):
        me.key(ord(digit), unicode=digit)
        assert heard[-1].startswith(start) and heard[-1] in me.words


def test_where_no_voice_is_found_the_setting_says_so(player, monkeypatch):
    monkeypatch.setattr(voice, "best_backend", lambda: int("no voice"))
    me = player()
    me.click("more")
    me.click("settings")
    me.click("seeing")
    me.click("speech")
    assert "no voice was found" in me.settle(frames=100_000).words


def test_the_voice_follows_the_language(monkeypatch):
    done = threading.Event()

    class Backend:
        voices_count, voice = 3, 0

        def get_voice_language(self, index):
            return ("en-GB", "eo", "es_ES")[index]

        def output(self, words, interrupt):
            self.said = (words, self.voice)
            done.set()

    backend, speaker = Backend(), voice.Voice()
    monkeypatch.setattr(voice, "best_backend", lambda: backend)
    monkeypatch.setattr(voice, "language", lambda: "es")
    speaker.switch(True)
    speaker.say("Paso")
    assert done.wait(60) and backend.said == ("Paso", 2)
    speaker.switch(False)
