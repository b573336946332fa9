import pygame
import pytest

from game.contests.road import TABLES
from game.stats.feat_words import FEATS
from scenes.art.badges import badge_of
from scenes.art.cloth import cloth
from scenes.art.places.backdrops import scene
from scenes.art.room import room


def brightest(surface):
    return max(
        pygame.Color(surface.get_at((x, y))).hsla[2] for x in range(0, 384, 2) for y in range(0, 216, 2)
    )


@pytest.mark.parametrize("size", [(320, 200), (510, 144), (240, 320)])
@pytest.mark.parametrize("name", [*TABLES, "map", "dawn"])
def test_a_picture_fills_a_window_of_any_shape(name, size):
    picture, (right, bottom) = scene(size, name), (size[0] - 1, size[1] - 1)
    edges = [(x, y) for x in (0, right // 2, right) for y in (0, bottom // 2, bottom)]
    assert all(max(picture.get_at(at)[:3]) > 12 for at in edges)


@pytest.mark.parametrize("place", TABLES)
def test_a_place_shows_dimly_around_the_table_but_not_on_it_or_in_high_contrast(place):
    table = room((384, 216), place)
    assert table.get_at((192, 108)) == cloth((384, 216), place).get_at((192, 108))
    assert table.get_at((6, 108)) != room((384, 216), "midnight").get_at((6, 108))
    assert brightest(table) < 80
    plain = [
        pygame.image.tobytes(room((384, 216), style, plain=True), "RGB") for style in (place, "midnight")
    ]
    assert plain[0] == plain[1]


def test_every_feat_has_a_badge_of_its_own_and_a_gray_one():
    badges = {
        pygame.image.tobytes(badge_of(feat, won)(32), "RGBA") for feat in FEATS for won in (True, False)
    }
    assert len(badges) == 2 * len(FEATS)
