import random

import pytest

from game.errors import BadRules
from game.formats.rulefile import read_rules, rules_to_toml
from tests.support.referee import random_rules
from tests.support.tables import SAMPLES, rules

HOUSE = SAMPLES / "house-v1.toml"
TEXT = HOUSE.read_text(encoding="utf-8")
FORMS = {
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "windows-1252": TEXT.encode("cp1252"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "comments": TEXT.replace("\n", " # note = True\n").encode(),
    "capitals": TEXT.upper().replace("ABUELA INÉS", "Abuela Inés").encode(),
    "hyphens": TEXT.replace("_", "-").encode(),
    "underscores": TEXT.replace("-", "_").encode(),
    "no quotation marks": TEXT.replace('"one-high"', "one-high").encode(),
    "curly quotation marks": TEXT.replace('= "', "= “").replace('"', "”").encode("cp1252"),
    "no-break spaces": TEXT.replace(" = ", "\xa0=\xa0").encode(),
    "loose accents": TEXT.replace("é", "e\u0301").encode(),
    "a number in quotation marks": TEXT.replace("90", '"90"').encode(),
    "a rules heading": ("[rules]\n" + TEXT.replace("[counters]", "[rules.counters]")).encode(),
    "a version": ("version = 1\n" + TEXT).encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_rule_file_saved_another_way_reads_like_a_clean_one(tmp_path, form):
    (tmp_path / "house.toml").write_bytes(FORMS[form])
    assert rules_to_toml(read_rules(tmp_path / "house.toml")) == rules_to_toml(read_rules(HOUSE))


def test_any_rule_set_reads_back_from_its_file(tmp_path):
    rng, path = random.Random(0), tmp_path / "house.toml"
    for house in (random_rules(rng) for __ in range(20)):
        path.write_text(rules_to_toml(house), encoding="utf-8")
        assert read_rules(path) == house


@pytest.mark.parametrize("name", ["../../x", "<b>{0}</b>", 'a = "True" # b', "“Us”", "." * 200])
def test_a_name_stays_text(tmp_path, name):
    (tmp_path / "house.toml").write_text(rules_to_toml(rules(name=name)), encoding="utf-8")
    assert read_rules(tmp_path / "house.toml").name == name


def test_a_name_is_one_printable_line():
    assert rules(name=" Our\n\x1b\ud800game ").name == "Our game"


@pytest.mark.parametrize(
    ("switches", "keys", "reason"),
    [
        ({"widow": 4}, {"players", "widow"}, "do not divide"),
        ({"ranks": [14], "widow": 5}, {"ranks", "widow"}, "do not divide"),
        ({"players": 3}, {"teams", "players"}, "Fixed teams"),
        ({"min_bid": 125}, {"min_bid"}, "above the 120 points"),
        ({"min_bid": 72}, {"min_bid"}, "multiple of 5"),
        ({"ranks": [5, 6, 5]}, {"ranks"}, "5 is listed twice"),
        ({"ranks": [15]}, {"ranks"}, "from 1 to 14"),
        ({"ranks": [13, 14], "rook": "middle"}, {"rook", "ranks"}, "no 10"),
        ({"players": 7}, {"players"}, "from 3 to 6"),
        ({"players": True}, {"players"}, "whole number"),
        ({"target": 10**30}, {"target"}, "from 1 to 100000"),
        ({"lose_at": 5}, {"lose_at"}, "to 0"),
        ({"counters": {"king": 5}}, {"counters"}, "not a rank"),
        ({"counters": {"5": -5}}, {"counters"}, "from 0 to 500"),
        ({"trick_points": 500, "last_trick_bonus": 500}, {"trick_points"}, "up to 5000"),
        ({"first_lead": "me"}, {"first_lead"}, "left-of-dealer"),
        ({"red_one": 1}, {"red_one"}, "true, false"),
        ({"preset": "texas"}, {"preset"}, "kentucky"),
        ({"name": "x" * 201}, {"name"}, "200"),
    ],
)
def test_an_impossible_rule_set_names_its_keys_and_says_why(switches, keys, reason):
    with pytest.raises(BadRules, match=reason) as refusal:
        rules(**switches)
    assert keys <= set(refusal.value.keys)
