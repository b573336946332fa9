import os

import pytest
from msgspec.structs import replace

from game.error_log import log_to
from game.home.folder import Home
from game.language import set_language, set_widow_word

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def fresh_error_log():
    log_to(None)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROOK_HOME", str(tmp_path / "home"))
    return Home()


@pytest.fixture
def player(home):
    """`player(size=…, **settings)` opens the window, in English, silent, at instant speed, among Clubs."""
    from tests.support.window import Player

    opened = []

    def sit(size=(1024, 640), **settings):
        usual = {"language": "en", "sound": False, "speed": "instant", "partner": "club"}
        own = Home(home.folder)
        opened.append(Player(own, replace(own.load_settings(), **(usual | settings)), size))
        return opened[-1]

    yield sit
    for player in opened:
        player.app.shut()
    set_language("en")
    set_widow_word("widow")
