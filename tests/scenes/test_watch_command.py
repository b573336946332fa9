import pytest

from game.errors import BadInput
from game.formats.rulefile import read_rules
from scenes.watch_command import Watcher
from tests.support.tables import SAMPLES


@pytest.mark.parametrize(("name", "why"), [("always-redeal", "thrown in"), ("never-ends", "may never end")])
def test_watching_rules_that_never_end_stops_and_says_why(player, monkeypatch, name, why):
    monkeypatch.setattr("scenes.watch_command.MOST_DEALS_IN_A_GAME", 2)
    app = player(rules=read_rules(SAMPLES / "cases" / f"{name}.toml"), partner="club", opponents="club").app
    app.deal_number = 1
    watcher = Watcher(app, 100, None)
    with pytest.raises(BadInput, match=why):
        for __ in range(5000):
            app.advance(0.5, [])
            watcher.after_frame(0)
