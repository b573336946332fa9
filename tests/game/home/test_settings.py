import shutil
import tomllib
from dataclasses import replace

import pytest

from game.formats.rulefile import presets
from game.home.folder import Home
from game.home.settings import Settings
from tests.support.tables import SAMPLES, rules


@pytest.fixture
def path(home):
    home.folder.mkdir()
    return home.folder / "settings.toml"


def test_one_typo_costs_one_setting_and_is_named(home, path):
    shutil.copy(SAMPLES / "cases" / "one-typo-settings.toml", path)
    names = ("Sur", "Oeste", "Norte", "Este")
    meant = Settings(rules(target=500), opponents="master", names=names, language="es")
    assert home.load_settings() == meant and len(home.notices) == 1 and "text_size" in home.notices[0]
    later = Home()
    assert later.load_settings() == meant and not later.notices


@pytest.mark.parametrize(
    ("slip", "named"),
    [
        ("widow = 4", "widow"),
        ("min_bid = seventy", "min_bid"),
        ('first_lead = "bid', "first_lead"),
        ("Moon = 100", "moon"),
        ("what a game", "Line 6"),
        ("[rules.counters]\n1 = 15\n5 = 5\n10 = 10\n14 = 10\nrook = 20\nsound = false", "sound"),
    ],
)
def test_a_slip_among_the_rules_costs_no_other_rule(home, path, slip, named):
    path.write_text(f'speed = "fast"\n[rules]\npreset = "one-high"\nplayers = 4\nmoon = 500\n{slip}\n')
    assert home.load_settings() == Settings(rules(preset="one-high", moon=500), speed="fast")
    assert named in home.notices[0]


def test_settings_may_be_typed_loosely(home, path):
    path.write_text(
        "sound = off\naids = [Hint, undo]\nhand order = Low first\nnames = [Ann, Jo, Mamá, Al]", "utf-8"
    )
    meant = {"aids": ("hint", "undo"), "hand_order": "low-first", "names": ("Ann", "Jo", "Mamá", "Al")}
    assert home.load_settings() == Settings(sound=False, **meant) and not home.notices


def test_unknown_keys_survive_a_save(home, path):
    path.write_text("Moon-Phase = 1.125\n[rules]\njokers = 2\n[cups]\nwon = [1, 2]")
    home.save_settings(speed="fast")
    table = tomllib.loads(path.read_text())
    assert (table["Moon-Phase"], table["cups"], table["rules"]["jokers"]) == (1.125, {"won": [1, 2]}, 2)
    home.save_settings(rules=rules(target=500))
    assert "jokers" not in path.read_text()
    assert ["jokers" in notice for notice in home.notices] == [True]


def test_a_newer_file_is_used_as_far_as_it_can_be_and_left_whole(home, path):
    path.write_text(text := 'version = 2\ntext_size = 150\nspeed = "ludicrous"')
    home.save_settings(sound=False)
    assert home.load_settings() == Settings(text_size=150)
    assert [it.read_text() for it in home.folder.iterdir()] == [text]
    assert ["newer release" in notice for notice in home.notices] == [True]


def test_a_flag_never_reaches_the_file(home, path):
    shutil.copy(SAMPLES / "cases" / "own-rules-settings.toml", path)
    home.flags = {"rules": presets()["three-player"], "speed": "instant"}
    flagged = home.load_settings()
    home.save_settings(rules=replace(flagged.rules, target=250), speed=flagged.speed, sound=False)
    assert Home().load_settings() == Settings(rules(preset="one-high", moon=500), sound=False)


def test_a_choice_made_in_place_of_a_flag_is_saved_even_when_it_comes_round_again(home):
    home.flags = {"speed": "instant"}
    for speed in ("slow", "instant"):
        home.save_settings(speed=speed)
        assert Home().load_settings().speed == speed
