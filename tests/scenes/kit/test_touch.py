import ctypes
import struct

import pygame
import pytest

from game.core.cards import Card
from game.core.names import card_label
from game.core.rules import Rules
from scenes import routes
from scenes.kit.system import sdl
from tests.support.window import record_of


@pytest.fixture
def me(player):
    me = player(text_size=150)
    me.by_finger = True
    routes.settings(me.app)
    me.click("seeing")
    return me


@pytest.mark.parametrize("by_finger", [True, False])
def test_a_tap_on_a_settings_label_only_explains(me, by_finger):
    me.by_finger, before = by_finger, me.app.settings
    for __ in range(2):
        box = me.control("text_size").box
        me.click_at((box.x + 80, box.centery))
    assert me.app.settings == before
    assert "Makes the words larger" in me.words


@pytest.mark.parametrize("onward", [(-200, 0), (0, -200)])
def test_a_swipe_turns_the_page_and_chooses_nothing(me, onward):
    before, start = me.app.settings, me.control("high_contrast").spot
    me.swipe(*onward, start=start)
    assert me.scene.pager.page == 1
    me.swipe(*(-way for way in onward))
    assert (me.scene.pager.page, me.app.settings) == (0, before)


def test_an_unsteady_tap_counts_once_though_sdl_also_sends_it_as_a_click(me):
    x, y = me.control("high_contrast").spot
    pos = [round(units * me.app.canvas.scale) for units in (x, y)]
    me.app.step(0.1, [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=1, touch=True)])
    me.app.step(0.1, [pygame.Event(pygame.MOUSEBUTTONUP, pos=pos, button=1, touch=True)])
    me.click_at((x, y), release=(x + 30, y + 40))
    assert me.app.settings.high_contrast


def test_a_palm_chooses_nothing(me):
    before, spot = me.app.settings, me.control("high_contrast").spot
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        for finger in (1, 2, 3):
            me.finger(kind, spot, finger)
    assert me.app.settings == before
    me.wait(1)
    me.click("high_contrast")
    assert me.app.settings.high_contrast


def test_a_tap_is_void_if_the_screen_changes_under_the_finger(me):
    spot = me.control("back").spot
    me.finger(pygame.FINGERDOWN, spot)
    routes.about(me.app)
    me.finger(pygame.FINGERUP, spot)
    assert me.at == "about"


def test_sdls_own_finger_events_are_understood(me):
    x, y = (at / side for at, side in zip(me.control("back").spot, me.scene.area.size, strict=True))
    pygame.event.clear()
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):  # an SDL_TouchFingerEvent, in an SDL_Event's 56 bytes
        event = struct.pack("IIqqfffffI", kind, 0, 1, 7, x, y, 0, 0, 1, me.app.window.native.id)
        assert sdl.video().SDL_PushEvent(ctypes.create_string_buffer(event, 56)) == 1
    me.step(*pygame.event.get())
    assert me.at == "menu"


def test_the_screen_keyboard_edits_at_the_caret_and_leaves_real_keys_working(me):
    me.click("names")
    me.click(1)
    for key in ("p", "e", "ñ", "a", "space", "shift", "j"):
        me.click(key, pause=0.1)
    me.by_finger = False
    me.key(pygame.K_HOME)
    me.type("!")
    me.key(pygame.K_RETURN)
    assert (me.at, me.control(1).value) == ("settings", "!Peña J")


def test_a_first_tap_lifts_a_card_and_asks_why_not(player):
    me = player(aids=("hint",))
    me.by_finger = True
    routes.practice_game(me.app, record_of(Rules(), "pass", "pass", "bid 120", dealer=3))
    for __ in range(2):
        me.settle(dt=1).click("hint")
    me.settle(dt=1)
    cards = [each.name for each in me.scene.controls if each.enabled and isinstance(each.name, Card)]
    other = next(card for card in cards if card != me.scene.focus_name)
    me.click_card(other)
    me.settle(dt=1)
    assert other in me.table.view.hand
    assert me.table.mode.note.headline == f"{card_label(other)}?"
