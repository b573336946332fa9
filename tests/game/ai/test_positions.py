"""Positions in which a computer player once looked foolish."""

import json

import pytest

from game.ai.levels import available_levels, decide, default_partner
from game.formats.protocol import view_from
from tests.support.tables import SAMPLES

POSITIONS = [json.loads(line) for line in (SAMPLES / "positions.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["kind"])
@pytest.mark.parametrize("level", [*available_levels()[1:], "owl:club", default_partner()])
def test_club_and_above_find_the_right_reply(position, level):
    assert str(decide(view_from(position["request"]), level)) in position["accept"]
