import json

import pytest

from game.cli import review_command
from game.core.actions import Discard
from game.formats.notation import parse_action
from game.formats.record import Record, record_to_json
from tests.support.hands import compiled, last_to_a_lost_trick
from tests.support.tables import command, refusal


@pytest.fixture
def unfinished(tmp_path):
    """It stops just after seat 0 has thrown a 10 to a lost trick."""
    deal, state = last_to_a_lost_trick()
    actions = [Discard(deal.widow) if isinstance(action, Discard) else action for __, action in state.turns]
    path = tmp_path / "game.rook"
    record = Record(state.rules, 3, actions=(deal, *actions, parse_action("play R10")))
    path.write_text(record_to_json(record), encoding="utf-8")
    return path


@compiled
def test_the_json_grades_each_decision_that_was_made_and_repeats(capsys, unfinished):
    status, out, __ = command(capsys, "review", unfinished, "--seat", 0, "--json")
    table = json.loads(out)
    assert status == 0 and list(table) == ["loss_per_hand", "decisions"]
    assert [(each["number"], each["action"]) for each in table["decisions"]] == [
        (2, "pass"),
        (11, "play R10"),
    ]
    last = table["decisions"][-1]
    assert list(last) == ["number", "action", "best", "loss", "grade", "why", "more", "theme", "options"]
    assert table["loss_per_hand"] == pytest.approx(sum(each["loss"] for each in table["decisions"]), abs=0.2)
    assert [each["theme"] for each in table["decisions"]] == ["bidding", "following"]
    best, own = last["options"]
    assert (best["action"], own["action"]) == ("play R7", "play R10") and list(best) == [
        "action",
        "value",
        "chance",
    ]
    assert (
        best["value"] - own["value"] == pytest.approx(last["loss"], abs=0.2)
        and best["chance"] < own["chance"]
    )
    auction = table["decisions"][0]["options"]
    assert "pass" in [each["action"] for each in auction] and len(auction) == 12
    assert auction == sorted(auction, key=lambda each: -each["value"])
    assert (
        last["best"] == "play R7"
        and last["loss"] > 0
        and last["grade"] in ("inaccuracy", "mistake", "blunder")
    )
    assert "Seat 1 is winning this trick" in last["why"] and "%" not in last["why"] and "%" in last["more"]
    assert command(capsys, "review", unfinished, "--seat", 0, "--json")[1] == out


@compiled
def test_the_text_gives_the_reason_the_better_card_luck_and_the_loss(capsys, unfinished):
    text = " ".join(command(capsys, "review", unfinished)[1].split())
    for part in (
        "Trick 1 Red 10",
        "gives away 10 points",
        "Red 7",
        "Luck of the widow",
        "Points that seat 0 lost a hand",
    ):
        assert part in text


@compiled
def test_a_record_with_no_decision_yet_has_no_loss(capsys, tmp_path):
    path = tmp_path / "new.rook"
    path.write_text('{"format": "rook-record", "version": 1, "dealer": 0, "actions": []}', encoding="utf-8")
    assert json.loads(command(capsys, "review", path, "--json")[1]) == {
        "loss_per_hand": None,
        "decisions": [],
    }
    assert "no real decision" in command(capsys, "review", path)[1]


@pytest.mark.parametrize("seat", [4, -1])
def test_a_seat_that_is_not_at_the_table_is_refused(capsys, unfinished, seat):
    status, out, err = command(capsys, "review", unfinished, "--seat", seat)
    assert (status, out) == (2, "") and str(unfinished) in err and "seats 0 to 3" in err


def test_a_file_that_is_not_a_record_is_refused(capsys, unfinished):
    unfinished.write_text("{}", encoding="utf-8")
    assert "not a game record" in refusal(capsys, "review", unfinished)


def test_without_the_compiled_search_the_review_says_why_it_cannot_run(capsys, unfinished, monkeypatch):
    monkeypatch.setattr(review_command, "can_judge", lambda: False)
    assert "could not be compiled" in refusal(capsys, "review", unfinished)
