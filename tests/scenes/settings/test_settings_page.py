"""The settings say what they do."""

import pygame
import pytest

from game.core.rules import Rules
from game.storage.rulebook import Rulebook, renamed
from scenes import routes
from scenes.kit.controls import OptionPicker
from tests.support.legibility import shrunk_text


def rows(player):
    return [control for control in player.scene.controls if type(control) is OptionPicker]


@pytest.mark.parametrize("page", ["game", "table", "seeing", "practice"])
def test_every_setting_and_aid_explains_itself_under_the_pointer_whichever_has_the_focus(player, page):
    me = player()
    for name in ("practice", "more", "Aids") if page == "practice" else ("more", "settings", page):
        me.click(name)
    usable = [row for row in rows(me) if row.enabled]
    me.scene.focus_name = usable[0].name
    for row in usable:
        me.mouse(pygame.MOUSEMOTION, row.box.center)
        assert row.hint.endswith(".") and row.hint in me.words and row.hint in row.spoken


@pytest.mark.parametrize("size", [115, 150])
@pytest.mark.parametrize("page", ["game", "table", "seeing", "practice"])
def test_every_explanation_has_room_at_a_large_text_size(player, page, size):
    me = player(language="es", text_size=size)
    if page == "practice":
        routes.aids(me.app)
    else:
        routes.settings(me.app)
        me.click(page)
    for __ in me.pages():
        for row in rows(me):
            me.mouse(pygame.MOUSEMOTION, row.box.center)
            assert not shrunk_text(me.app.canvas)


def test_a_key_turns_the_explanation_from_a_resting_pointer_to_the_focus(player):
    me = player()
    me.click("more")
    me.click("settings")
    me.scene.focus_name = "partner"
    me.mouse(pygame.MOUSEMOTION, me.control("opponents").box.center)
    me.key(pygame.K_LEFT)
    assert "Beginner plays simply" in me.words


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("switch", ["first_lead", "discard_goes_to"])
def test_a_rule_changed_from_the_settings_changes_the_set_of_that_name(player, home, switch, named):
    me = player(rules=Rulebook(home).save(renamed(Rules(), "Lake house")).rules if named else Rules())
    routes.settings(me.app)
    me.click(switch)
    me.key(pygame.K_RIGHT)
    me.click("use")
    (saved,), in_use = Rulebook(home).sets, me.app.settings.rules
    assert me.at == "settings" and getattr(in_use, switch) != getattr(Rules(), switch)
    assert (saved.rules, saved.rules.name) == (in_use, in_use.name)
