"""Positions in which the first release looked foolish."""

import json

import pytest

from game.ai.levels import decide
from game.formats.protocol import view_from
from tests.support.tables import SAMPLES

POSITIONS = [json.loads(line) for line in (SAMPLES / "positions.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position["kind"])
def test_club_finds_the_right_reply(position):
    assert str(decide(view_from(position["request"]), "club")) in position["accept"]
