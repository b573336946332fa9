from dataclasses import replace

import pytest

from game.core.rules import Rules
from game.errors import BadInput
from game.formats.rulefile import presets, read_rules, rules_to_toml
from game.storage.import_export import file_stem
from game.storage.rulebook import Rulebook, renamed, title_of
from scenes import main
from tests.support.store import reopened

AWKWARD = [
    "../../settings", "..\\..\\x", "/etc/x", "C:evil", "..", ".hidden", "CON", "nul.txt", "com1", "LPT²",
    "a:b*?|", "Ñandú de la abuela", "<b>&amp;{name}%s", "W" * 200, "𠀀" * 200, "???", 'say "hi"\\',
]  # fmt: skip


@pytest.mark.parametrize("name", AWKWARD, ids=range(len(AWKWARD)))
def test_a_name_stays_text_and_its_file_stays_in_the_folder(home, name, tmp_path):
    Rulebook(home).save(renamed(Rules(), name))
    assert [saved.rules.name for saved in Rulebook(reopened(home)).sets] == [name]
    assert main.run(["export", str(tmp_path / "out")]) == 0
    (path,) = (path for path in tmp_path.rglob("*") if path.is_file() and home.folder not in path.parents)
    assert path.parent == tmp_path / "out" / "rules" and path.stem not in ("con", "nul", "com1", "lpt2")
    assert read_rules(path).name == name


def test_file_names_keep_their_accents():
    assert file_stem(" Reglas de Mama\u0301! ") == "Reglas-de-Mamá"
    assert (file_stem("घर के नियम"), file_stem("กติกาบ้านเรา")) == ("घर-के-नियम", "กติกาบ้านเรา")


def test_a_name_that_differs_only_in_case_is_taken_until_the_player_says_to_replace_it(home):
    book = Rulebook(home)
    first = book.save(renamed(Rules(), "Mamá"))
    second = renamed(Rules(target=500), "MAMA\u0301")
    with pytest.raises(BadInput, match="already have"):
        book.save(second)
    assert Rulebook(home).sets[0].rules.target == 300
    book.save(second, replacing=first)
    assert [saved.rules.target for saved in Rulebook(home).sets] == [500]


@pytest.mark.parametrize("rules", [Rules(players=3, name="Three"), Rules()])
def test_impossible_or_nameless_rules_are_not_saved(home, rules):
    with pytest.raises(BadInput):
        Rulebook(home).save(rules)
    assert not Rulebook(home).sets


def test_an_import_never_replaces_a_set_nor_doubles_one(home, tmp_path):
    Rulebook(home).save(renamed(Rules(), "Ours"))
    (tmp_path / "gift.toml").write_text(rules_to_toml(renamed(Rules(target=500), "ours")))
    for __ in range(2):
        Rulebook(home).import_file(tmp_path / "gift.toml")
    assert [(rules.name, rules.target) for __, rules in Rulebook(home).sets] == [
        ("Ours", 300),
        ("ours 2", 500),
    ]


def test_a_set_with_no_name_takes_its_files(home, tmp_path):
    (tmp_path / "Uncle Joe.toml").write_text("First-Lead = bidder", encoding="utf-16")
    rules = Rulebook(home).import_file(tmp_path / "Uncle Joe.toml").rules
    assert (rules.name, rules.first_lead) == ("Uncle Joe", "bidder")


def test_a_changed_preset_does_not_pass_for_the_preset():
    assert title_of(presets()["tournament"]) == "Tournament"
    assert title_of(replace(presets()["tournament"], target=500)) == "Tournament, changed"
