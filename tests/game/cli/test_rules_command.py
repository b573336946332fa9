import json

import pytest

from game.formats.rulefile import SWITCHES, presets, rules_from
from tests.support.tables import SAMPLES, command, refusal

BAD = {
    "empty": (b"", "empty"),
    "cut": (b'preset = "one-hi', "cut short"),
    "binary": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
    "deep": (b"ranks = " + b"[" * 20_000, "nested too deeply"),
    "a deep key": (b"a" + b".a" * 20_000 + b" = 1", "nested too deeply"),
    "a deep inline key": (b"a = {" + b"a." * 20_000 + b"a = 1}", "nested too deeply"),
    "newer": (b"version = 2\njokers = 2", "newer release"),
    "too large": (b"#" * 5_000_001, "over the limit"),
    "an unknown key": (b"minimum_bid = 70", "'minimum_bid'. The nearest is min_bid"),
    "a key twice": (b"min_bid = 70\nMin-Bid = 75", "'min_bid' is given twice"),
    "impossible": (b"players = 3", "teams, players: Fixed teams"),
    "a huge number": (b"target = " + b"9" * 9000, "too many digits"),
    "a huge hexadecimal": (b"rook = 0x" + b"f" * 9000, "rook: "),
    "infinity": (b"target = inf", "target: A whole number"),
    "a date": (b"target = 2026-01-10", "target: A whole number"),
    "a lone surrogate": (b'name = "\\ud800"', "not TOML"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_rule_file_is_refused_in_one_line_with_its_name_and_the_cause(tmp_path, capsys, fault):
    data, cause = BAD[fault]
    (tmp_path / "bad.toml").write_bytes(data)
    assert cause in refusal(capsys, "rules", tmp_path / "bad.toml")


def test_an_empty_name_is_not_taken_for_the_present_folder(capsys):
    assert "neither a file nor a preset" in command(capsys, "rules", "")[2]


def test_a_folder_and_a_missing_file_are_refused(tmp_path, capsys):
    assert "folder" in refusal(capsys, "rules", tmp_path)
    assert "no such file" in refusal(capsys, "rules", tmp_path / "gone.toml")


@pytest.mark.parametrize("name", ["texas", "é" * 300])
def test_an_unknown_preset_is_answered_with_the_known_ones(capsys, name):
    status, out, err = command(capsys, "rules", name)
    assert (status, out) == (2, "") and "kentucky, tournament" in err


@pytest.mark.parametrize("preset", presets())
def test_json_gives_every_switch_and_serves_as_a_records_rules(capsys, preset):
    table = json.loads(command(capsys, "rules", preset.upper().replace("-", "_"), "--json")[1])
    assert set(table) == {*SWITCHES, "preset"} and rules_from(table) == presets()[preset]


def test_the_words_describe_kentucky_or_the_file_given(capsys):
    assert command(capsys, "rules")[1].startswith("Kentucky Discard\n4 players, 41 cards")
    status, out, __ = command(capsys, "rules", SAMPLES / "house-v1.toml")
    assert status == 0 and out.startswith("Abuela Inés\n") and "shoot the moon" in " ".join(out.split())
