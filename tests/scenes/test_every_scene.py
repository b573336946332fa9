"""Each tour in tests/tours visits some scenes. Set ROOK_SHOTS to a folder to keep a picture of every stop."""

import os
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

from game.language import languages
from scenes.kit.canvas import UNITS
from scenes.main import SMALLEST_SIZE
from tests import tours
from tests.support import legibility

TOURS = [module.name for module in pkgutil.iter_modules(tours.__path__)]
LOWEST = SMALLEST_SIZE[1]
SMALLEST = (round(LOWEST * UNITS[0] / UNITS[1]), LOWEST)  # the lowest window, in the shape with least room


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", TOURS)
def test_every_page_of_every_stop_is_legible_at_the_smallest_size_with_the_largest_text(
    player, name, language
):
    me, faults = player(size=SMALLEST, text_size=150, language=language), {}
    tour = import_module(f"tests.tours.{name}")
    for stop in tour.tour(me):
        found = faults[stop] = []
        focus = me.scene.focus_name
        for page, __ in enumerate(me.pages(), 1):
            assert me.words, stop
            names = [control.name for control in me.scene.controls]
            assert len(set(names)) == len(names), f"two controls at {stop} would share the focus"
            found += me.text_faults() + me.faint_text()
            found += legibility.shrunk_text(me.app.canvas) + legibility.covered(me.app)
            found += legibility.small_targets(me.scene)
            if folder := os.environ.get("ROOK_SHOTS"):
                me.shot(Path(folder) / f"{language}-{name}-{stop}{f'-p{page}' * (page > 1)}.png")
        found += legibility.at_usual_size(me.app)
        me.scene.focus_name = focus
        me.scene.rebuild()
    assert faults
    report = [f"{stop}: {fault}" for stop, found in faults.items() for fault in dict.fromkeys(found)]
    if report:
        pytest.fail("\n".join(report), pytrace=False)
