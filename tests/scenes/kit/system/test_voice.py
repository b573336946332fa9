"""Prism's backends, imitated from their source: OneCore replaces what it is saying, and the others queue."""

import sys
import threading
from types import SimpleNamespace

import pytest

from scenes.kit.system.voice import Voice


def hear(monkeypatch, best, sentences, sapi_works=True):
    """What is left to be heard after these sentences, and from which backend."""
    heard, done = [], threading.Event()

    def backend(name):
        def output(words, interrupt):
            if words == "end":
                done.set()
            elif "\0" not in words and not (name == "SAPI" and words.startswith("<")):
                heard[: len(heard) if name == "OneCore" else 0] = []
                heard.append((name, words))

        if name == "SAPI" and not sapi_works:
            raise ValueError(name)
        return SimpleNamespace(name=name, output=output)

    context = SimpleNamespace(create_best=lambda: backend(best), create=backend, name_of=str)
    ids = SimpleNamespace(ONE_CORE="OneCore", SAPI="SAPI")
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context, BackendId=ids))
    voice = Voice()
    voice.switch(True)
    for words in (*sentences, "end"):
        voice.say(words)
    assert done.wait(60)
    voice.switch(False)
    return heard


@pytest.mark.parametrize(("best", "used"), [("OneCore", "SAPI"), ("NVDA", "NVDA")])
def test_on_windows_every_sentence_is_heard(monkeypatch, best, used):
    sentences = ["West passed.", "North bid 75.", "Your turn."]
    assert hear(monkeypatch, best, sentences) == [(used, words) for words in sentences]


def test_without_sapi_there_is_still_a_voice(monkeypatch):
    assert hear(monkeypatch, "OneCore", ["Your turn."], sapi_works=False) == [("OneCore", "Your turn.")]


def test_no_name_silences_its_sentence(monkeypatch):
    heard = hear(monkeypatch, "OneCore", ["<Ann> passed.", "Bo\0 bid 75."])
    assert [words.split() for __, words in heard] == [["Ann", "passed."], ["Bo", "bid", "75."]]
