import json

import pytest

from game.coach import review
from tests.support.hands import compiled
from tests.support.shelves import short_game, store
from tests.support.tables import command

pytestmark = compiled


@pytest.fixture
def hand():
    game = short_game(level="beginner")
    return game.until(review.scored_hands(game)[0].last)


def test_a_bad_file_is_named_and_the_rest_agree_with_the_review(capsys, tmp_path, hand):
    good, bad = store(tmp_path, "good", hand), tmp_path / "bad.rook"
    bad.write_text("{")
    status, out, errors = command(capsys, "rating", bad, good, "--seat", 1, "--json")
    table = json.loads(out)
    assert status == 2 and "bad.rook" in errors and len(errors.splitlines()) == 1
    assert list(table) == ["hands", "loss_per_hand", "stderr", "level", "themes", "weakness"]
    assert table["hands"] == 1 and table["weakness"] is None
    assert sum(table["themes"].values()) == pytest.approx(table["loss_per_hand"], abs=0.05)
    reviewed = json.loads(command(capsys, "review", good, "--seat", 1, "--json")[1])
    assert table["loss_per_hand"] == pytest.approx(reviewed["loss_per_hand"], abs=0.1)
    assert set(table["themes"]) == {each["theme"] for each in reviewed["decisions"]}
    status, out, __ = command(capsys, "rating", good, "--seat", 1)
    assert status == 0 and f"Seat 1: {table['level'].capitalize()}." in out and "over 1 hand:" in out


@pytest.mark.parametrize(
    ("actions", "sitting", "seat", "cause"),
    [
        (9, {}, 0, "none has been played to its end"),
        (999, {"practice": True}, 0, "practice"),
        (999, {}, 4, "no seat 4"),
        (999, {}, -1, "no seat -1"),
    ],
)
def test_nothing_to_rate_is_refused_with_its_cause(capsys, tmp_path, hand, actions, sitting, seat, cause):
    path = store(tmp_path, "game", hand.until(actions), **sitting)
    status, out, errors = command(capsys, "rating", path, "--seat", seat, "--json")
    assert (status, out) == (2, "") and cause in errors and len(errors.splitlines()) == 1
