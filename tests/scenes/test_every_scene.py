"""Each tour in tests/tours visits some scenes. Set ROOK_SHOTS to a folder to keep a picture of every stop."""

import os
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

from game.language import languages
from tests import tours

TOURS = [module.name for module in pkgutil.iter_modules(tours.__path__)]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", TOURS)
def test_no_text_is_cut_overlapped_or_faint_at_the_smallest_size_with_the_largest_text(
    player, name, language
):
    me, faults = player(size=(1024, 640), text_size=150, language=language), {}
    for stop in import_module(f"tests.tours.{name}").tour(me):
        assert me.words, stop
        names = [control.name for control in me.scene.controls]
        assert len(set(names)) == len(names), f"two controls at {stop} would share the focus"
        faults[stop] = me.text_faults() + me.faint_text()
        if folder := os.environ.get("ROOK_SHOTS"):
            me.shot(Path(folder) / f"{language}-{name}-{stop}.png")
    assert faults and {stop: found for stop, found in faults.items() if found} == {}
