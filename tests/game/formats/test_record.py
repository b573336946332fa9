import json

import pytest
from msgspec.structs import replace

from game.core import engine
from game.core.scoring import score_hand
from game.formats.record import Record, Sitting, open_record, read_record, record_from, record_to_json
from game.formats.rulefile import read_rules
from game.storage.atomic import write_text
from tests.support.tables import SAMPLES, deal_with, random_hand, rules

FINISHED = SAMPLES / "finished-v1.rook"
TEXT = FINISHED.read_text(encoding="utf-8")


def test_a_finished_game_of_version_1_opens_whole():
    record, state = open_record(FINISHED)
    assert (state.phase, state.scores, state.winners, len(state.results)) == (
        "over",
        (305, 240) * 2,
        (0, 2),
        7,
    )
    assert record.sitting == Sitting(7, ("human", "club", "club", "club"), False, "2026-01-10T19:30:00")


def test_an_unfinished_game_of_version_1_opens_at_its_very_action():
    record, state = open_record(SAMPLES / "unfinished-v1.rook")
    assert (len(record.actions), state.phase, state.to_act, state.scores) == (
        75,
        "call",
        1,
        (0, 0, 0, 200, 200),
    )


def test_a_house_rule_file_of_version_1_opens_whole():
    house = read_rules(SAMPLES / "house-v1.toml")
    assert (house.name, house.first_lead, house.no_counter_redeal) == ("Abuela Inés", "left-of-bidder", True)
    assert (house.min_bid, house.moon, house.total_points, house.target) == (90, 500, 185, 500)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.upper().replace("TRUE", "true").replace("FALSE", "false").encode(),
        TEXT.replace("play ", "  Play   ").replace("first_lead", "First-Lead").encode(),
        TEXT.replace("{", '{"note": "año", "x": [{}], "y": NaN, "z": "\\ud800",', 1).encode("cp1252"),
        TEXT.replace('"version": 1', '"version": "1"').replace("[0, 0,", "[0.0, 0,").encode(),
    ],
    ids=["bom", "utf-16", "utf-16 without bom", "crlf", "capitals", "spacing", "extra fields", "numbers"],
)
def test_a_record_saved_another_way_reads_like_a_clean_one(tmp_path, data):
    (tmp_path / "game.rook").write_bytes(data)
    assert read_record(tmp_path / "game.rook") == read_record(FINISHED)


def test_half_a_character_is_replaced_so_that_the_game_can_be_saved_again(tmp_path):
    notes = r'"half\ud800": "\udc00a", "whole": "\ud83d\ude00", "path": "c:\\ud800",'
    (tmp_path / "game.rook").write_text(TEXT.replace("{", "{" + notes, 1), encoding="utf-8")
    saved = json.loads(record_to_json(read_record(tmp_path / "game.rook")).encode())
    assert [saved["half\ufffd"], saved["whole"], saved["path"]] == ["\ufffda", "\U0001f600", r"c:\ud800"]


def test_the_hands_played_are_written_only_where_they_count():
    def written(**switches):
        return json.loads(record_to_json(Record(rules(**switches), 0, hands_played=2)))

    assert "hands_played" not in written() and written(hands=8)["hands_played"] == 2


def test_rules_and_scores_are_optional():
    record = record_from({"format": "rook-record", "version": 1, "dealer": 2, "actions": []})
    assert record == Record(rules(), 2, (0, 0, 0, 0))


@pytest.mark.parametrize(
    "sitting", ["by the fire", {"players": 4}, {"players": ["human"]}, {"started": "noon"}, {"day": "Sunday"}]
)
def test_a_sitting_that_makes_no_sense_is_dropped_and_the_game_kept(sitting):
    assert record_from(json.loads(TEXT) | {"sitting": sitting}) == replace(
        read_record(FINISHED), sitting=Sitting()
    )


@pytest.mark.parametrize("number", [7, 7.0, "7"])
def test_one_odd_field_of_a_sitting_does_not_cost_the_others(number):
    sitting = {"deal_number": number, "practice": True, "started": "31/01/2026", "players": 4, "mood": []}
    assert record_from(json.loads(TEXT) | {"sitting": sitting}).sitting == Sitting(7, practice=True)


@pytest.mark.parametrize("ending", ["", " /"])
def test_with_no_widow_a_deal_may_leave_out_its_last_slash(ending):
    table = {"rook": "none", "widow": 0}
    deal = deal_with(rules(**table))
    text = str(deal).removesuffix(" /") + ending
    assert record_from(json.loads(TEXT) | {"rules": table, "actions": [text]}).replay().deal == deal


def test_a_replay_ends_where_the_states_do():
    record = read_record(FINISHED)
    assert record.replay() == list(record.states())[-1]
    assert record.until(3).replay() == list(record.states())[3]


def test_replaying_a_hand_does_not_copy_the_hands_before_it(monkeypatch):
    table, carried = rules(teams="solo", all_pass="dealer", target=100_000), []
    hands = (random_hand(table, seed) for seed in range(4))
    record = Record(table, 0, (), tuple(action for hand in hands for __, action in hand))
    monkeypatch.setattr(
        engine, "score_hand", lambda state: carried.append(state.results) or score_hand(state)
    )
    assert (len(record.replay().results), carried) == (4, [()] * 4)


def test_a_failed_write_leaves_the_old_file_whole_and_no_draft(tmp_path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError("No space left on device")

    write_text(tmp_path / "game.rook", "old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_text(tmp_path / "game.rook", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
