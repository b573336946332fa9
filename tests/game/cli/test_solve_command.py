import json

from game.cli import solve_command
from game.formats.notation import parse_action
from game.formats.record import Record, record_to_json
from tests.support.tables import SAMPLES, command, deal_with, refusal, rules

TINY = rules(ranks=[10, 14], widow=1, min_bid=20)
DEAL = deal_with(TINY, "ROOK R10", "R14 Y10", "G14 G10", "B14 B10", widow="Y14")


def saved(tmp_path, *actions, table=TINY, deal=DEAL):
    path = tmp_path / "hand.rook"
    path.write_text(
        record_to_json(Record(table, 0, (), (deal, *map(parse_action, actions)))), encoding="utf-8"
    )
    return path


def in_the_play(tmp_path):
    return saved(tmp_path, "bid 20", "pass", "pass", "pass", "trump R", "discard Y10")


def test_each_legal_card_gets_the_points_that_its_side_ends_with(tmp_path, capsys):
    status, out, __ = command(capsys, "solve", in_the_play(tmp_path), "--json")
    # The Rook draws the 14, and the 10 takes the last trick and the discard. Leading the 10 loses a trick.
    assert (status, json.loads(out)) == (0, {"play ROOK": 100, "play R10": 60})


def test_people_see_the_best_card_first(tmp_path, capsys):
    __, out, __ = command(capsys, "solve", in_the_play(tmp_path))
    assert out.split()[-4:] == ["ROOK", "100", "R10", "60"]


def test_a_record_that_is_not_in_the_play_is_refused(tmp_path, capsys):
    assert "not in the play" in refusal(capsys, "solve", saved(tmp_path, "bid 20"))
    assert "not in the play" in refusal(capsys, "solve", SAMPLES / "finished-v1.rook")


def test_a_bad_file_does_not_stop_the_next(tmp_path, capsys):
    status, out, err = command(capsys, "solve", tmp_path / "none.rook", in_the_play(tmp_path), "--json")
    assert (status, out.count("\n"), err.count("\n")) == (2, 1, 1)


def test_a_position_out_of_reach_says_so(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(solve_command, "NODES", 1)
    assert "too many cards" in refusal(capsys, "solve", in_the_play(tmp_path))
