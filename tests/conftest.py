import os

import pytest
from msgspec.structs import replace

from game.error_log import log_to
from game.language import set_language, set_widow_word
from game.storage.home import Home

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
# No test may reach the speech of whoever runs it.
os.environ |= {"SPEECHD_ADDRESS": f"unix_socket:{os.devnull}", "SPEECHD_CMD": "/bin/false"}
os.environ["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"


@pytest.fixture(autouse=True)
def fresh_error_log():
    log_to(None)


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """Frames pass faster than any disk here, so they wait for it, and it does not wait for the hardware."""
    monkeypatch.setattr("game.storage.database.SYNC", "PRAGMA synchronous = OFF;")
    monkeypatch.setattr("game.storage.store.BRIEFLY", 10)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOK_HOME", str(tmp_path / "home"))
    yield (opened := Home())
    opened.close()


@pytest.fixture
def ear(monkeypatch):
    """It hears what a `player(speech=True)` is told."""
    from tests.support.ear import Ear

    ear = Ear()
    monkeypatch.setattr("scenes.kit.speech.Voice", lambda own_language: ear)
    return ear


@pytest.fixture
def player(home):
    """`player(size=…, **settings)` opens the window, in English, silent, at instant speed, among Clubs."""
    from tests.support.window import Player

    opened = []

    def sit(size=(1024, 640), home=home, **settings):
        usual = {"language": "en", "sound": False, "speed": "instant", "partner": "club"}
        opened.append(Player(home, replace(home.load_settings(), **(usual | settings)), size))
        return opened[-1]

    yield sit
    for player in opened:
        player.app.shut()
    set_language("en")
    set_widow_word("widow")
