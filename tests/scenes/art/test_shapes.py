import pygame
import pytest
from coloraide import Color

from game.core.cards import Colour
from scenes.art.rounded import rounded
from scenes.art.shapes import badge, castle, coin, emblem


def alphas(surface):
    return pygame.image.tobytes(surface, "RGBA")[3::4]


def test_each_colour_has_its_own_shape():
    assert len({alphas(emblem(colour, 24, "#FFFFFF")) for colour in Colour}) == 4


@pytest.mark.parametrize("colour", Colour)
def test_a_badge_shows_on_midnight(colour):
    rim = badge(colour, 72).get_at((0, 36))
    assert Color("srgb", rim.normalized[:3]).contrast("#121C33") >= 3


@pytest.mark.parametrize("size", [(300, 200), (301, 41), (40, 40), (23, 300), (3, 3), (1, 1)])
@pytest.mark.parametrize("to", [None, (200, 90, 30, 180)])
def test_a_rounded_panel_is_evenly_translucent_and_has_no_seams(size, to):
    panel = rounded(size, 10, (20, 30, 60, 180), to=to)
    assert panel.size == size
    if min(size) > 20:
        assert set(alphas(panel.subsurface(panel.get_rect().inflate(-20, 0)))) <= {179, 180}
        assert set(alphas(panel.subsurface(panel.get_rect().inflate(0, -20)))) <= {179, 180}
        assert panel.get_at((0, 0)) == (20, 30, 60, 0)
        assert len(set(alphas(panel))) > 6  # antialiased


def test_a_rounded_panel_shades_downwards_inside_its_border():
    panel = rounded((200, 100), 12, "#FF0000", "#FFFFFF", 2, to="#0000FF")
    for edge in ((100, 0), (100, 99), (0, 50), (199, 50)):
        assert panel.get_at(edge) == pygame.Color("white")
    assert panel.get_at((100, 3)).r > 235 and panel.get_at((100, 96)).b > 235


def test_clear_pixels_are_not_black_so_scaling_leaves_no_dark_fringe():
    for piece in (castle(80), coin(60, "+10"), emblem(Colour.GREEN, 60, "#FFFFFF")):
        corner = piece.get_at((0, 0))
        assert corner.a == 0 and corner.r > 128


def test_blacks_badge_is_mostly_black():
    shades = pygame.surfarray.array3d(badge(Colour.BLACK, 72)).max(axis=2)
    assert (shades < 60).mean() > 0.7
