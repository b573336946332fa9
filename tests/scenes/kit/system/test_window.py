"""SDL's dummy driver has no window manager. The installers' smoke test tries a real one."""

import os

import pygame
import pytest
from pygame import Rect

from scenes.kit.system import screens
from scenes.kit.system import window as window_module
from scenes.kit.system.window import Placement, Window
from tests.support.tables import rules
from tests.support.window import record_of

LEFT = Placement(200, 100, 1300, 700)


@pytest.fixture
def kept():
    return [None]


@pytest.fixture
def opened(kept, monkeypatch):
    monkeypatch.setattr(screens, "usable_screens", lambda: [Rect(0, 0, 1920, 1040)])
    windows = []

    def open_window(size=None):
        windows.append(Window(size, kept[-1], kept.append))
        return windows[-1]

    yield open_window
    for window in windows:
        window.native.destroy()


def drag(window, placement):
    window.native.position = placement.x, placement.y
    window.native.size = placement.width, placement.height
    window.notice(pygame.Event(pygame.WINDOWMOVED))


def test_it_reopens_where_it_was_left(opened):
    window = opened()
    drag(window, LEFT)
    window.close()
    again = opened().native
    assert (*again.position, *again.size) == (200, 100, 1300, 700)


def test_a_move_is_saved_once_it_is_over_without_waiting_for_the_game_to_close(opened, kept, monkeypatch):
    window = opened()
    drag(window, LEFT)
    for settle, saved in ((60, None), (-1, LEFT)):
        monkeypatch.setattr(window_module, "SETTLE", settle)
        window.rest()
        assert kept[-1] == saved


def test_maximised_it_keeps_the_size_to_go_back_to(opened, kept, monkeypatch):
    kept.append(LEFT)
    window = opened()
    monkeypatch.setattr(screens, "is_maximised", lambda window: True)
    drag(window, Placement(0, 32, 1920, 1008))
    window.close()
    assert kept[-1] == Placement(200, 100, 1300, 700, maximised=True)


def test_the_size_of_full_screen_is_not_remembered(opened, kept):
    window = opened()
    drag(window, LEFT)
    window.show_full_screen(True)
    window.notice(pygame.Event(pygame.WINDOWSIZECHANGED))
    assert window.native.size != (1300, 700)
    window.close()
    assert kept[-1] == LEFT


def test_a_size_given_by_a_flag_is_used_and_never_saved(opened, kept):
    kept.append(LEFT)
    window = opened((960, 480))
    assert window.surface.size == (960, 480)
    drag(window, Placement(5, 50, 1100, 650))
    window.close()
    assert kept[-1] == LEFT


def test_on_a_small_screen_it_may_be_smaller_than_usual(opened, monkeypatch):
    monkeypatch.setattr(screens, "usable_screens", lambda: [Rect(0, 0, 1024, 560)])
    native = opened().native
    assert native.size == native.minimum_size == (1024, 528)


@pytest.mark.parametrize(("reported", "followed"), [(144, 144), (50, 50), (0, 60), (1, 60)])
def test_frames_follow_the_screen_that_it_is_moved_to(opened, monkeypatch, reported, followed):
    window = opened()
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [reported])
    window.notice(pygame.Event(pygame.WINDOWDISPLAYCHANGED))
    assert window.frame_seconds == 1 / followed


def test_windows_is_asked_for_real_pixels(opened):
    opened()
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    assert "SDL_WINDOWS_DPI_SCALING" not in os.environ


@pytest.mark.parametrize("size", [(1, 1), (1500, 1), (2, 900), (500, 300)])
def test_a_window_forced_below_its_least_size_plays_on(player, size):
    me = player().sit(record_of(rules()))
    me.app.window.native.minimum_size = (1, 1)
    me.resize(size)
    assert me.settle().app.window.native.get_surface().size == size
    me.resize((1024, 640))
    assert me.settle().at == "bid" and not me.text_faults()


def test_clicks_land_in_a_window_that_shows_the_game_shrunk(player):
    me = player()
    me.app.window.native.minimum_size = (1, 1)
    me.resize((320, 100))
    box, area = me.control("more").box, me.app.canvas.area
    pos = (round(320 * box.centerx / area.width), round(100 * box.centery / area.height))
    me.step(pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0)))
    assert box.collidepoint(me.app.pointer)
