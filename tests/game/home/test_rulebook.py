from dataclasses import replace

import pytest

from game.core.rules import Rules
from game.errors import BadInput
from game.formats.rulefile import presets, read_rules, rules_to_toml
from game.home.import_export import file_stem
from game.home.rulebook import Rulebook, renamed, title_of

AWKWARD = [
    "../../settings", "..\\..\\x", "/etc/x", "C:evil", "..", ".hidden", "CON", "nul.txt", "com1", "LPT²",
    "a:b*?|", "Ñandú de la abuela", "<b>&amp;{name}%s", "W" * 200, "𠀀" * 200, "???", 'say "hi"\\',
]  # fmt: skip


@pytest.mark.parametrize("name", AWKWARD, ids=range(len(AWKWARD)))
def test_a_name_stays_text_and_its_file_stays_in_the_folder(home, name):
    saved = Rulebook(home.rules).save(renamed(Rules(), name))
    assert [path for path in home.folder.parent.rglob("*") if path.is_file()] == [saved.path]
    assert saved.path.parent == home.rules and saved.path.stem.replace("-", "").isalnum()
    assert saved.path.stem not in ("con", "nul", "com1", "lpt2")
    assert [saved.rules.name for saved in Rulebook(home.rules).sets] == [name]


def test_file_names_keep_their_accents():
    assert file_stem(" Reglas de Mama\u0301! ") == "Reglas-de-Mamá"


def test_names_that_share_a_file_name_are_both_kept(home):
    for name in ("a/b", "a\\b", "A b"):
        Rulebook(home.rules).save(renamed(Rules(), name))
    assert len({saved.path.name.lower() for saved in Rulebook(home.rules).sets}) == 3


def test_a_name_that_differs_only_in_case_is_taken_until_the_player_says_to_replace_it(home):
    book = Rulebook(home.rules)
    first = book.save(renamed(Rules(), "Mamá"))
    second = renamed(Rules(target=500), "MAMA\u0301")
    with pytest.raises(BadInput, match="already have"):
        book.save(second)
    assert read_rules(first.path).target == 300
    book.save(second, replacing=first)
    assert [saved.rules.target for saved in Rulebook(home.rules).sets] == [500]


@pytest.mark.parametrize("rules", [Rules(players=3, name="Three"), Rules()])
def test_impossible_or_nameless_rules_are_not_saved(home, rules):
    with pytest.raises(BadInput):
        Rulebook(home.rules).save(rules)
    assert not home.rules.exists()


def test_a_damaged_file_is_skipped_named_and_never_written_over(home):
    home.rules.mkdir(parents=True)
    (home.rules / "ours.toml").write_text("widdow = 3")
    Rulebook(home.rules).save(renamed(Rules(), "Ours"))
    book = Rulebook(home.rules)
    assert [saved.rules.name for saved in book.sets] == ["Ours"]
    assert [(path.read_text(), "nearest is widow" in cause) for path, cause, __ in book.skipped] == [
        ("widdow = 3", True)
    ]


def test_an_import_never_replaces_a_set_nor_doubles_one(home, tmp_path):
    Rulebook(home.rules).save(renamed(Rules(), "Ours"))
    (tmp_path / "gift.toml").write_text(rules_to_toml(renamed(Rules(target=500), "ours")))
    for __ in range(2):
        Rulebook(home.rules).import_file(tmp_path / "gift.toml")
    assert [(rules.name, rules.target) for __, rules, __ in Rulebook(home.rules).sets] == [
        ("Ours", 300),
        ("ours 2", 500),
    ]


def test_a_set_with_no_name_takes_its_files(home, tmp_path):
    (tmp_path / "Uncle Joe.toml").write_text("First-Lead = bidder", encoding="utf-16")
    rules = Rulebook(home.rules).import_file(tmp_path / "Uncle Joe.toml").rules
    assert (rules.name, rules.first_lead) == ("Uncle Joe", "bidder")


def test_a_folder_that_cannot_be_used_is_reported(home):
    home.folder.mkdir()
    home.rules.write_text("in the way")
    book = Rulebook(home.rules)
    assert [skipped.path for skipped in book.skipped] == [home.rules]
    with pytest.raises(BadInput, match="could not be saved"):
        book.save(renamed(Rules(), "Ours"))


def test_a_changed_preset_does_not_pass_for_the_preset():
    assert title_of(presets()["tournament"]) == "Tournament"
    assert title_of(replace(presets()["tournament"], target=500)) == "Tournament, changed"


def test_a_slip_in_a_rule_file_costs_one_rule_and_a_newer_file_is_called_newer(tmp_path):
    (tmp_path / "ours.toml").write_text(
        'preset = "one-high"\ntargit = 300\nmoon = 500\nhold = yes\nrook = "lo'
    )
    (tmp_path / "later.toml").write_text("version = 2")
    book = Rulebook(tmp_path)
    ((__, ours, slips),) = book.sets
    assert (ours.preset, ours.moon, ours.hold, ours.target) == ("one-high", 500, True, 500)
    assert len(slips) == 2 and "Line 5" in slips[0] and "nearest is target" in slips[1]
    assert [it.newer for it in book.skipped] == [True]
