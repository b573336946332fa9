from itertools import combinations
from typing import get_args

import pygame
import pytest

from game.talk.lines import LINES
from game.talk.moods import Mood
from scenes.art.portraits import PLAYER_FACES, portrait


def changed(one, other):
    """The share of the picture that is plainly different."""
    alike = pygame.mask.from_threshold(one, "black", (48, 48, 48, 255), other)
    return 1 - alike.count() / (one.width * one.height)


@pytest.mark.parametrize("regular", LINES)
def test_every_mood_moves_much_more_than_the_eyes(regular):
    faces = [portrait(regular, 84, mood) for mood in get_args(Mood)]
    blink = changed(faces[0], portrait(regular, 84, blink=True))
    assert 0 < blink < 0.04
    assert min(changed(*pair) for pair in combinations(faces, 2)) > 0.04


def test_no_two_regulars_or_players_look_alike_at_36_pixels():
    faces = [portrait(key, 36) for key in (*LINES, *PLAYER_FACES)]
    assert min(changed(*pair) for pair in combinations(faces, 2)) > 0.2


@pytest.mark.parametrize("size", [1, 36, 333])
def test_a_portrait_is_a_disc_of_the_size_asked_for(size):
    face = portrait("owl", size)
    assert face.size == (size, size)
    assert size == 1 or (face.get_at((0, 0)).a, face.get_at((size // 2, size // 2)).a) == (0, 255)
