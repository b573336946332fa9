"""Records that this game would not write itself still open at the table and in My games."""

import json

import pygame
import pytest
from msgspec.structs import replace

from game.core.deals import numbered_deal
from game.formats.record import Sitting, record_to_json
from scenes import routes
from tests.support.tables import rules
from tests.support.window import record_of

SITTINGS = {
    "another seat is the human": ({"players": ["club", "club", "human", "club"]}, 2),
    "people's names": ({"players": ["Ann", "Bo\ud800", "<b>", ""]}, 0),
    "a huge deal number": ({"deal_number": -(10**4000)}, 0),
    "the first day": ({"started": "0001-01-01T00:00+23:59"}, 0),
}


@pytest.mark.parametrize(("sitting", "seat"), SITTINGS.values(), ids=SITTINGS)
def test_the_player_gets_their_seat_and_the_game_is_kept(player, home, tmp_path, sitting, seat):
    path = tmp_path / "odd.rook"
    path.write_text(json.dumps(json.loads(record_to_json(record_of(rules()))) | {"sitting": sitting}))
    me = player()
    me.step(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert me.settle().table.my_turn and me.table.view.seat == seat
    me.sit(
        replace(record_of(rules(), dealer=1, deal=numbered_deal(rules(), 2)), sitting=Sitting(2))
    ).app.close_all()
    routes.my_games(me.app)
    assert "Unfinished, 0 to 0" in me.settle().words
    me.click("resume")
    me.click("Continue this game")
    assert me.settle().table.my_turn and me.table.view.seat == seat and not home.notices
