import random

import numpy as np

from game.ai.point_count import Terms, point_counts
from game.core.rules import Rules
from tests.support.hands import compiled
from training.fit_count import DEALS, Sample, fit, measure, self_play


def test_the_fit_finds_planted_points_and_measures_a_planted_error():
    rng, planted = np.random.default_rng(1), Terms(50, 5, 20, 0, 10, 5, 10)
    terms = rng.integers(0, 3, (600, 1, len(planted))).repeat(DEALS, axis=1).astype(float)
    terms[..., 0], terms[..., 3] = 1, 0
    taken = terms @ planted + rng.normal(0, 4, (600, 1)) + rng.normal(0, 20, (600, DEALS))
    assert fit(Sample(terms, taken))[1:] == planted[1:]
    figures = measure(planted, Sample(terms, taken))
    assert 3 < figures.error < 5 and 19 < figures.scatter < 22


@compiled
def test_a_bid_of_the_shipped_count_is_made_about_as_often_as_the_lessons_say():
    figures = measure(point_counts()["kentucky"].points, self_play(Rules(), 150, random.Random(9)))
    assert 0.5 < figures.made < 0.66 and figures.error < 6
