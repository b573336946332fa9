from itertools import groupby

import numpy as np
import pygame
import pytest
from coloraide import Color

from scenes.art.card_stock import IVORY
from scenes.art.cloth import CLOTHS, cloth
from scenes.art.shapes import FILL


def brightest(surface):
    return Color("srgb", list(pygame.surfarray.array3d(surface).max(axis=(0, 1)) / 255))


@pytest.mark.parametrize("style", CLOTHS)
def test_ivory_text_meets_aa_even_under_the_lamp_and_no_cloth_is_a_suit(style):
    lit = brightest(cloth((640, 400), style))
    assert lit.contrast(IVORY) >= 4.5
    assert min(lit.delta_e(fill, method="2000") for fill in FILL.values()) > 15


def test_the_plain_cloth_is_near_black():
    assert brightest(cloth((64, 40), "midnight", plain=True)).contrast(IVORY) > 17


def test_the_lamp_lights_the_middle_without_bands():
    blue = pygame.surfarray.array_blue(cloth((1920, 1080), "midnight")).astype(int)
    assert blue[900:1000, 450:550].mean() > 2 * blue[:100, :100].mean()
    assert max(len(list(run)) for __, run in groupby(blue[:, 500])) < 12
    assert np.abs(np.diff(blue.mean(axis=1))).max() < 2


def test_an_unknown_cloth_is_the_first():
    assert brightest(cloth((64, 40), "tartan")) == brightest(cloth((64, 40), next(iter(CLOTHS))))
