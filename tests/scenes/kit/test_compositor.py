import random

import pygame
from pygame import Surface

from scenes.kit.compositor import Compositor, Layer

SIZE = (60, 40)


def tile(rng, size, alpha):
    image = Surface(size, pygame.SRCALPHA)
    image.fill((*rng.choices(range(256), k=3), alpha))
    return image


def test_painting_only_what_changed_gives_the_picture_that_painting_everything_gives():
    rng = random.Random(1)
    cloth = Layer(tile(rng, SIZE, 255), (0, 0, *SIZE))
    pieces = [
        Layer(tile(rng, (20, 15), rng.choice((120, 255))), (rng.randrange(50), rng.randrange(30), 20, 15))
        for _ in range(8)
    ] + [Layer(None, (0, 0, *SIZE), 100)]
    surface, layers = Surface(SIZE), []
    compositor = Compositor(surface)
    for _ in range(1500):
        for _ in range(rng.randint(1, 3)):
            taken = layers and rng.random() < len(layers) / 10 and layers.pop(rng.randrange(len(layers)))
            if rng.random() < 0.7:
                layers.insert(rng.randint(0, len(layers)), taken or rng.choice(pieces))
        compositor.paint([cloth, *layers])
        fresh = Surface(SIZE)
        Compositor(fresh).paint([cloth, *layers])
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(fresh, "RGB")
