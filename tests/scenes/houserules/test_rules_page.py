from dataclasses import replace

import pygame
import pytest

from game.core.rulecheck import LIMITS
from game.core.rules import Rules
from game.formats.rulefile import SWITCHES, presets, read_rules
from game.storage import import_export
from game.storage.rulebook import Rulebook, renamed
from scenes import routes
from scenes.houserules.editor import TABS
from scenes.houserules.rules_page import import_rules
from tests.support.legibility import shrunk_text
from tests.tours.houserules import tour


@pytest.fixture
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "Documents"
    (folder / "Cards").mkdir(parents=True)
    monkeypatch.setattr(import_export, "places", lambda: [("Documents", folder)])
    return folder


def opened(player, *clicks):
    you = player()
    routes.house_rules(you.app)
    for name in clicks:
        box = you.control(name).box
        you.click_at((box.right - 30, box.centery))
    return you


def rename(you, name):
    you.click("name")
    you.key(pygame.K_a, pygame.KMOD_CTRL)
    you.type(name)


def saved(home):
    return [(rules.name, rules.target) for __, rules in Rulebook(home).sets]


def test_every_switch_is_on_a_tab():
    assert {key for __, keys in TABS.values() for key in keys} == set(SWITCHES)


def test_a_preset_on_another_page_is_put_to_use_by_keyboard(player, home):
    you = opened(player)
    for key in [pygame.K_DOWN] * 11 + [pygame.K_RETURN] * 3:
        you.key(key)
    assert you.at == "menu" and home.load_settings().rules == presets()["five-player"]


def test_a_family_changes_names_saves_and_uses_its_rules(player, home):
    you = opened(player, "edit", "first_lead", "target")
    you.type("425")
    you.click(("tab", "ranks"))
    you.click(("rank", 1))
    assert "45 cards, 10 cards each, 180 points" in you.words
    rename(you, "<i>Mamá</i>")
    you.click("use")
    rules = home.load_settings().rules
    assert (rules.name, rules.first_lead, rules.target, rules.total_points) == (
        "<i>Mamá</i>",
        "bidder",
        425,
        180,
    )
    assert Rulebook(home).sets[0].rules == rules and "<i>Mamá</i>" in you.words


def test_impossible_rules_say_why_cannot_be_saved_and_offer_a_cure(player, home):
    you = opened(player, "edit", ("tab", "table"), "players", "use", "save")
    assert "Fixed teams need 4 or 6 players" in you.words and saved(home) == []
    you.click("remedy")
    assert "do not divide evenly" in you.words
    you.click("remedy")
    you.click("use")
    rules = you.app.settings.rules
    assert (rules.players, rules.teams, rules.widow) == (5, "called", 6)


def test_the_arrows_and_page_keys_reach_the_editor_and_every_counter(player):
    you = opened(player)
    for key in (pygame.K_DOWN, pygame.K_RETURN, pygame.K_LEFT, pygame.K_RETURN, *[pygame.K_PAGEDOWN] * 3):
        you.key(key)
    you.key(pygame.K_RIGHT)
    reached = set()
    for key in [pygame.K_UP] * 8 + [pygame.K_DOWN] * 20:
        if you.scene.focus_name[0] == "counter":
            reached.add(you.scene.focus_name)
        if (key, you.scene.focus_name) != (pygame.K_UP, ("counter", "5")):
            you.key(key)
    assert len(reached) == 11


def test_saving_over_another_set_asks_first(player, home):
    Rulebook(home).save(renamed(Rules(target=500), "Ours"))
    you = opened(player, "edit")
    rename(you, "OURS")
    you.click("save")
    you.key(pygame.K_RETURN, pause=1)
    assert saved(home) == [("Ours", 500)]
    you.click("save")
    you.click("Replace")
    assert saved(home) == [("OURS", 300)] and you.app.settings.rules.name == ""


def test_changing_the_set_in_use_changes_the_next_game(player, home):
    Rulebook(home).save(renamed(Rules(), "Ours"))
    you = opened(player, ("row", 0), "use", "edit", "target", "save")
    assert saved(home) == [("Ours", 350)] and you.app.settings.rules.target == 350


def test_leaving_with_changes_and_deleting_both_ask_first(player, home):
    Rulebook(home).save(renamed(Rules(), "Ours"))
    you = opened(player, ("row", 0), "edit", "target", "back")
    assert you.at == "dialog"
    for name in ("Leave", "delete", "Keep"):
        you.click(name)
    assert saved(home) == [("Ours", 300)]
    you.click("delete")
    you.click("Delete")
    assert saved(home) == [] and "Ours" not in you.words


def test_rules_are_exported_to_a_chosen_folder_and_imported_again(player, home, documents):
    you = opened(player, ("row", 2), "export", ("row", 0))
    rename(you, "../gift.TOML")
    you.key(pygame.K_RETURN)
    assert read_rules(documents / "Cards" / "gift.toml") == presets()["one-high"]
    for name in ("OK", "import"):
        you.click(name)
    you.key(pygame.K_RETURN)
    you.key(pygame.K_RETURN)
    assert you.at == "rules" and saved(home) == [("gift", 500)] and "180 points" in you.words


def test_an_export_asks_before_it_replaces_a_file(player, documents):
    precious = documents / "Kentucky-Discard.toml"
    precious.write_text("precious")
    you = opened(player, "export", "save", "Keep")
    assert precious.read_text() == "precious"
    you.click("save")
    you.click("Replace")
    assert read_rules(precious) == Rules()


def test_a_folder_that_has_gone_is_said_to_be_closed(player, documents):
    you = opened(player, "import")
    (documents / "Cards").rmdir()
    you.click(("row", 0))
    assert "cannot be opened" in you.words
    you.key(pygame.K_BACKSPACE)
    assert you.scene.folder == documents


def test_a_bad_file_is_refused_with_its_cause(player, home, tmp_path):
    (tmp_path / "bad.toml").write_text("players = 3")
    you = player()
    import_rules(you.app, tmp_path / "bad.toml")
    you.step()
    assert "bad.toml" in you.words and "Fixed teams" in you.words and saved(home) == []


@pytest.mark.parametrize("size", [100, 115])
def test_spanish_fits_on_either_side_of_where_the_tabs_move(player, documents, size):
    you = player(text_size=size, language="es")
    assert {stop: it for stop in tour(you) if (it := you.text_faults() + shrunk_text(you.app.canvas))} == {}


@pytest.mark.parametrize("digits", ["0", "99999"])
def test_any_number_typed_on_any_switch_is_taken_or_explained(player, digits):
    you, typed_on = opened(player, "edit"), set()
    for tab, (__, keys) in TABS.items():
        you.click(("tab", tab))
        for key in keys:
            if type(getattr(Rules(), key)) is int:
                you.scene.change(Rules())
                you.scene.focus_name = key
                you.type(digits)
                assert you.scene.fault or abs(getattr(you.scene.rules, key)) == int(digits), key
                typed_on.add(key)
    assert {"players", "widow", "min_bid", "target"} <= typed_on


def test_typing_replaces_the_suggested_name(player):
    you = opened(player, ("row", 0), "edit", "name")
    you.type("Abuela")
    you.step()
    you.type(" Inés")
    assert you.control("name").value == "Abuela Inés"


def test_added_ones_count_15_and_counters_step_by_5(player):
    you = opened(player, "edit", ("tab", "ranks"), ("rank", 1), ("tab", "counters"))
    assert you.control(("counter", "1")).value == "15"
    you.scene.focus_name = ("counter", "13")
    you.key(pygame.K_RIGHT)
    assert you.control(("counter", "13")).value == "5"


def test_the_later_switches_are_set_and_their_clash_with_the_teams_has_a_cure(player):
    clicks = ("tab", "bidding"), "first_bid", "hold", ("tab", "trump"), "no_trump", ("tab", "table"), "teams"
    you = opened(player, "edit", *clicks)
    assert "Passing to partner needs fixed teams" in you.words
    you.click("remedy")
    you.click("use")
    assert you.app.settings.rules == Rules(first_bid="dealer", no_trump="high", teams="called")


def test_rules_that_may_never_end_are_warned_of_and_can_still_be_saved(player):
    you = opened(player, "edit")
    you.scene.change(Rules(min_bid=120, all_pass="dealer"))
    you.step()
    assert "may never end" in you.words and you.control("save").enabled


def test_a_file_with_a_slip_is_refused_with_the_cause(player, home, tmp_path):
    (tmp_path / "ours.toml").write_text("target = 1.000\nmoon = lots")
    you = player()
    import_rules(you.app, tmp_path / "ours.toml")
    you.step()
    assert "moon" in you.words and saved(home) == []


def test_every_tab_opens_on_rules_that_cannot_be_played(player):
    you = opened(player, "edit")
    editor, sound = you.scene, you.scene.rules
    numbers = [{key: number} for key in LIMITS for number in (0, 999_999)]
    for changes in (
        *numbers,
        {"ranks": ()},
        {"ranks": (), "rook": "none"},
        {"ranks": (5,), "rook": "middle"},
    ):
        editor.change(replace(sound, **changes))
        for __ in TABS if editor.fault else ():
            you.key(pygame.K_PAGEDOWN)
            assert "cannot be played yet" in you.words, changes
