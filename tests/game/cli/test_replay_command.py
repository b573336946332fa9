import json

import pytest

from game.core.state import Phase
from game.formats.record import Record, read_record, record_to_json
from tests.support.tables import SAMPLES, command, deal_with, random_hand, refusal, rules

FINISHED, UNFINISHED = SAMPLES / "finished-v1.rook", SAMPLES / "unfinished-v1.rook"
TEXT = FINISHED.read_text(encoding="utf-8")
DEAL = str(deal_with(rules()))


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields).encode()


BAD = {
    "empty": (b" \n", "empty"),
    "cut": (TEXT[:900].encode(), "cut short"),
    "cut utf-16": (TEXT.encode("utf-16")[:901], "cut short"),
    "binary": (bytes(range(256)), "binary"),
    "deep": (b"[" * 200_000, "nested too deeply"),
    "a list": (b"[]", "table of keys"),
    "another format": (changed(format="pgn"), "not a game record"),
    "newer": (changed(version=2, rules={"jokers": 2}), "newer release"),
    "no version": (changed(version=None), '"version" is missing'),
    "no dealer": (changed(dealer=None), '"dealer" is missing'),
    "over 5 MB": (TEXT.encode() + b" " * 5_000_000, "limit of 5 MB"),
    "dealer 9": (changed(dealer=9), '"dealer" must be a seat from 0 to 3, not 9'),
    "dealer true": (changed(dealer=True), '"dealer"'),
    "a key twice": (TEXT.replace("{", '{"Dealer": 0,', 1).encode(), "'dealer' is given twice"),
    "a huge number": (TEXT.replace('"version": 1', '"version": ' + "9" * 9000).encode(), "too many digits"),
    "huge scores": (changed(scores=[10**30] * 4), '"scores"'),
    "three scores": (changed(scores=[0] * 3), '"scores"'),
    "partners apart": (changed(scores=[5, 0, 0, 0]), "partners"),
    "an unknown rule": (changed(rules={"widdow": 5}), "nearest is widow"),
    "no actions": (changed(actions="pass"), '"actions"'),
    "a number for an action": (changed(actions=[DEAL, 70]), "Action 2"),
    "a lone surrogate": (changed(actions=["play \ud800"]), "Action 1"),
    "a line break": (changed(actions=["a\nb\u2028c"]), "Action 1"),
    "a huge action": (changed(actions=["deal " + "/" * 1_000_000]), "not an action"),
    "a card twice": (changed(actions=[DEAL.replace("R6", "R5")]), "R5 appears twice"),
    "a strange card": (changed(actions=[DEAL.replace("R6", "R2")]), "R2 is not in this deck"),
    "a short deal": (changed(actions=[DEAL.replace("R6", "")]), "4 hands of 9 cards"),
    "an illegal action": (
        changed(actions=[DEAL, "bid 85", "bid 80"]),
        "Action 3, 'bid 80': A bid must be above",
    ),
    "play after the end": (changed(actions=[*json.loads(TEXT)["actions"], DEAL]), "game is over"),
}


def standing(capsys, tmp_path, record):
    (tmp_path / "game.rook").write_text(record_to_json(record), encoding="utf-8")
    return json.loads(command(capsys, "replay", "--json", tmp_path / "game.rook")[1])


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_record_is_refused_in_one_line_with_its_name_and_the_cause(tmp_path, capsys, fault):
    data, cause = BAD[fault]
    (tmp_path / "bad.rook").write_bytes(data)
    assert cause in refusal(capsys, "replay", tmp_path / "bad.rook")


def test_a_folder_and_a_missing_file_are_refused(tmp_path, capsys):
    assert "folder" in refusal(capsys, "replay", tmp_path)
    assert "no such file" in refusal(capsys, "replay", tmp_path / "gone.rook")


def test_a_bad_file_among_several_is_named_and_the_rest_still_print(capsys):
    status, out, err = command(capsys, "replay", "--json", FINISHED, "gone.rook", UNFINISHED)
    assert [json.loads(line)["phase"] for line in out.splitlines()] == ["over", "call"]
    assert (status, err) == (2, "rook: gone.rook: There is no such file.\n")


def test_a_finished_game_has_winners_and_nobody_to_act(capsys):
    status, out, __ = command(capsys, "replay", "--json", FINISHED)
    found = json.loads(out)
    assert found.pop("hands")[2] == {"bidder": 0, "bid": 80, "trump": "G", "points": 60, "made": False}
    over = {"phase": "over", "to_act": None, "legal": [], "scores": [305, 240, 305, 240], "winners": [0, 2]}
    assert (status, found) == (0, over)


def test_before_a_deal_nobody_is_to_act(tmp_path, capsys):
    found = standing(capsys, tmp_path, Record(rules(), 0))
    assert (found["phase"], found["to_act"], found["legal"]) == ("deal", None, [])


def test_in_a_discard_the_legal_list_is_bare_cards(tmp_path, capsys):
    record = read_record(FINISHED)
    count, state = next(step for step in enumerate(record.states()) if step[1].phase is Phase.DISCARD)
    assert standing(capsys, tmp_path, record.until(count))["legal"] == [str(card) for card in state.hands[1]]


def test_a_moon_bid_is_given_as_a_word(tmp_path, capsys):
    table = rules(moon=500, min_bid=120)
    record = Record(table, 0, (), tuple(action for __, action in random_hand(table, 0)))
    assert standing(capsys, tmp_path, record)["hands"][0]["bid"] == "moon"


def test_the_score_pad_has_a_line_a_hand_and_a_column_a_side(capsys):
    lines = [
        " ".join(line.split()) for line in command(capsys, "replay", FINISHED, UNFINISHED)[1].splitlines()
    ]
    assert "3 Seat 0 80 green 60 set 30 190" in lines
    assert "1 Seat 4 145 green 200 made 0 0 0 200 200" in lines
    assert "Seat 1 is to call a card." in lines


def test_the_pad_counts_on_from_the_hands_already_played(capsys, tmp_path):
    table = rules(hands=8, all_pass="dealer")
    actions = tuple(action for __, action in random_hand(table, 0))
    (tmp_path / "late.rook").write_text(record_to_json(Record(table, 0, (), actions, hands_played=5)))
    assert command(capsys, "replay", tmp_path / "late.rook")[1].splitlines()[2].split()[0] == "6"
