import pytest
from msgspec.structs import replace

from game.formats.record import record_to_json
from game.storage import import_export
from game.storage.honors import ROAD_GAMES
from scenes import routes
from tests.support.shelves import short_game
from tests.support.store import finished, held_by_another_program


@pytest.mark.parametrize(("sitting", "counts"), [({}, True), ({"road_trip": 1, "road_table": 1}, False)])
def test_a_file_is_added_to_my_games_once_and_never_to_the_road(
    player, home, tmp_path, monkeypatch, sitting, counts
):
    (folder := tmp_path / "mail").mkdir()
    monkeypatch.setattr(import_export, "places", lambda: [("Documents", folder)])
    game = short_game()
    (folder / "a.rook").write_text(record_to_json(replace(game, sitting=replace(game.sitting, **sitting))))
    me = player()
    routes.my_games(me.app)
    for told in "Hands played", "already in My games":
        for name in "open", ("row", 0), "Add to My games":
            me.settle().click(name)
        assert told in me.settle().words
    assert [(it.actions, it.counts) for it in finished(home)] == [(game.actions, counts)] and not home.all(
        ROAD_GAMES
    )


def test_the_window_goes_on_drawing_while_a_busy_store_is_waited_for(player, home, tmp_path, monkeypatch):
    monkeypatch.setattr(import_export, "places", lambda: [("Documents", tmp_path)])
    (tmp_path / "a.rook").write_text(record_to_json(short_game()))
    me = player()
    home.save_settings(speed="fast")
    me.waits_for_files = False
    routes.my_games(me.app)
    me.settle().click("open")
    me.click("a.rook")
    with held_by_another_program(home):
        me.click("Add to My games")
        assert "One moment" in me.words
    assert "Hands played" in me.settle().words
