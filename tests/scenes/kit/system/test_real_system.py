"""What other tests replace with a fake, against this computer."""

from pathlib import Path

import pygame
import pytest

from game.storage import import_export
from scenes.kit import fonts


def test_an_installed_font_is_found_and_a_missing_one_is_not():
    pygame.font.init()
    if not (families := sorted(pygame.font.get_fonts())[:5]):
        pytest.skip("this computer lists no fonts")
    assert any(path and Path(path).is_file() for path in (fonts.system_font(it, False) for it in families))
    assert fonts.system_font("nosuchfamily", False) is None


def test_the_known_folders_exist():
    found = [path for __, path in import_export.places()]
    assert Path.home() in found and all(path.is_dir() for path in found)
