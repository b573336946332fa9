"""No key, click or flick makes a decision that the player did not mean."""

import pygame
import pytest
from pygame import KMOD_CTRL, KMOD_GUI, KMOD_LALT, KMOD_RALT, KMOD_SHIFT

from game.core.actions import Bid
from scenes import routes
from scenes.kit.input.keyboard import as_meant
from tests.support.tables import rules
from tests.support.window import record_of

BIDDING = record_of(rules())
LEADING = record_of(rules(first_lead="bidder"), "bid 120", "trump B", "discard R12 Y7 Y10 Y12 G5")
TICK = 0.05


def press(kind, key, mod=0, scancode=0, unicode=""):
    return pygame.Event(kind, key=key, mod=mod, scancode=scancode, unicode=unicode)


def tap(me, point=None):
    """A click or an Enter that takes no time, and is not painted."""
    if point is None:
        me.app.advance(0, [press(kind, pygame.K_RETURN) for kind in (pygame.KEYDOWN, pygame.KEYUP)])
    else:
        pos = [units * me.app.canvas.scale for units in point]
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        me.app.advance(0, [pygame.Event(kind, pos=pos, button=1) for kind in kinds])


def keep_tapping(me, gap, seconds, point=None):
    for __ in range(round(seconds / gap)):
        for __ in range(round(gap / TICK)):
            me.app.advance(TICK, [])
        tap(me, point)


def led(player, **settings):
    """The player has just led, and the others are about to follow."""
    me = player(**settings).sit(LEADING)
    tap(me)
    return me


@pytest.mark.parametrize("mod", [KMOD_LALT, KMOD_RALT, KMOD_GUI, KMOD_CTRL, KMOD_CTRL | KMOD_RALT])
def test_a_key_with_alt_ctrl_or_cmd_does_nothing(player, mod):
    me = player().sit(BIDDING)
    before = me.scene, me.app.settings, me.table.session.record, me.words, me.scene.focus_name
    for key in (pygame.K_F4, pygame.K_SPACE, pygame.K_g, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_LEFT):
        me.key(key, mod)
    me.key(pygame.K_EQUALS, mod, "=")
    assert (me.scene, me.app.settings, me.table.session.record, me.words, me.scene.focus_name) == before


@pytest.mark.parametrize("mod", [KMOD_CTRL, KMOD_GUI])
def test_every_f_key_has_a_twin(player, mod):
    me = player()
    me.key(pygame.K_4, mod)
    me.key(pygame.K_RETURN, KMOD_LALT)
    assert me.app.settings.sound and me.app.settings.full_screen and me.at == "menu"
    me.step(press(pygame.KEYDOWN, ord("&"), mod, pygame.KSCAN_1))  # French
    assert me.scene.title == "Keys"


@pytest.mark.parametrize(
    ("key", "place", "typed", "mod", "meant"),
    [
        ("п", pygame.KSCAN_G, "п", 0, "g"),  # Russian
        ("ς", pygame.KSCAN_W, "ς", 0, "w"),  # Greek
        ("'", pygame.KSCAN_W, "'", 0, "w"),  # Hebrew
        ("a", pygame.KSCAN_Q, "a", 0, "a"),  # French, whose letters go by what is printed on them
        ("é", pygame.KSCAN_2, "é", 0, "2"),
        ("é", pygame.KSCAN_2, "2", KMOD_SHIFT, "2"),
        ("-", pygame.KSCAN_6, "-", 0, "-"),
        ("+", pygame.KSCAN_1, "+", 0, "1"),  # Czech
        ("1", pygame.KSCAN_1, "+", KMOD_SHIFT, "+"),  # Swiss
        (pygame.K_KP_3, pygame.KSCAN_KP_3, "3", 0, "3"),
        (pygame.K_KP_MINUS, pygame.KSCAN_KP_MINUS, "-", 0, "-"),
    ],
)
def test_a_key_means_the_same_on_every_layout(key, place, typed, mod, meant):
    event = as_meant(press(pygame.KEYDOWN, key if isinstance(key, int) else ord(key), mod, place, typed))
    assert (event.key, event.unicode) == (ord(meant), meant)


def test_a_russian_keyboard_reaches_a_buttons_key(player):
    me = player().sit(LEADING)
    table = me.scene
    me.step(press(pygame.KEYDOWN, ord("п"), 0, pygame.KSCAN_G, "п"))
    assert me.scene is not table


def test_keys_repeat_only_while_a_text_line_has_the_focus(player):
    me = player()
    routes.same_deal(me.app)
    me.step()
    me.type("12345")
    for __ in range(3):
        me.step(press(pygame.KEYDOWN, pygame.K_BACKSPACE))
    assert me.scene.typing.value == "12" and pygame.key.get_repeat() != (0, 0)
    me.key(pygame.K_ESCAPE)
    assert pygame.key.get_repeat() == (0, 0)


def test_any_held_key_counts_once(player):
    me = player()
    for __ in range(5):
        me.step(press(pygame.KEYDOWN, pygame.K_F4))
        assert me.app.settings.sound


def test_the_space_that_opens_a_page_is_not_typed_into_it(player):
    me = player()
    me.click("practice")
    me.click("more")
    me.scene.focus_name = next(it.name for it in me.scene.controls if it.spoken == "Same deal again")
    me.step(press(pygame.KEYDOWN, pygame.K_SPACE), pygame.Event(pygame.TEXTINPUT, text=" "))
    assert me.scene.typing.value == ""


def test_a_flick_is_one_step_and_so_is_each_notch_of_a_wheel(player):
    me = player().sit(BIDDING)
    for ticks, dt in [(2, 0.008)] * 12 + [(0, 0.1), (1, 0.1), (1, 0.3), (1, 0.3), (-1, 0.05)]:
        me.app.advance(dt, [pygame.Event(pygame.MOUSEWHEEL, x=0, y=ticks)])
    me.key(pygame.K_RETURN)
    assert Bid(80) in me.table.session.record.actions[:2]


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize(
    ("by", "gap"), [("click", 0.1), ("click", 0.25), ("click", 0.55), ("key", 0.1), ("key", 0.15)]
)
def test_a_run_of_hurrying_presses_never_plays_a_card(player, speed, by, gap):
    me = player(speed=speed).sit(LEADING)
    said = []
    me.app.say = lambda words, interrupt=False: said.append(words)
    point = me.spot_of(me.table.hand[4]) if by == "click" else None
    tap(me, point)
    keep_tapping(me, gap, 12, point)
    assert me.table.my_turn and len(me.table.view.hand) == 8
    assert any("Wait a moment" in words for words in said)
    me.wait(1)
    me.click_card(next(control.name for control in me.scene.controls if control.enabled))
    assert len(me.settle().table.view.hand) == 7


def test_a_lone_press_just_as_the_turn_arrives_plays_nothing(player):
    me = led(player, speed="normal")
    while me.table.my_turn:
        me.app.advance(TICK, [])
    while not me.table.my_turn:
        me.app.advance(TICK, [])
    tap(me)
    assert len(me.settle().table.view.hand) == 8


def test_presses_do_hurry_the_others(player):
    def seconds(tapping):
        me = led(player, speed="slow")
        start = me.app.clock
        while not (me.table.my_turn and me.table.view.tricks):
            keep_tapping(me, 0.1, 0.1) if tapping else me.app.advance(TICK, [])
        return me.app.clock - start

    assert seconds(tapping=True) < 0.8 * seconds(tapping=False)


def test_enter_at_a_steady_pace_gets_through_a_hand(player):
    me = led(player, speed="normal")
    keep_tapping(me, 0.35, 60)
    assert me.table.view.results


def test_enter_at_a_steady_pace_gets_past_a_games_last_score(player):
    me = player().sit(record_of(LEADING.rules, *LEADING.actions[1:], scores=(0, 300, 0, 300)))
    for __ in range(300):
        me.app.advance(0.3, [press(kind, pygame.K_RETURN) for kind in (pygame.KEYDOWN, pygame.KEYUP)])
        if me.at == "result":
            break
    assert me.at == "result"
