import pytest
from pygame import Rect

from scenes.kit.system.screens import Borders, fitted, inside

LAPTOP, SECOND = Rect(0, 0, 1920, 1020), Rect(-2560, -200, 2560, 1400)
BORDERS = Borders(45, 11, 11, 11)


@pytest.mark.parametrize("scaling", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize(
    "screen", [(1024, 600), (1280, 720), (1366, 768), (1080, 1920), (1920, 1080), (3440, 1440), (3840, 2160)]
)
@pytest.mark.parametrize("saved", [None, Rect(900, 500, 3000, 2000), Rect(-5000, 0, 1, 1)])
def test_the_window_and_its_title_bar_fit_above_the_task_bar(screen, scaling, saved):
    usable = Rect(0, 0, screen[0], screen[1] - round(40 * scaling))
    top, side = round(31 * scaling), round(8 * scaling)
    box = fitted(saved, [usable], Borders(top, side, side, side))
    assert usable.contains(box.x - side, box.y - top, box.width + 2 * side, box.height + top + side)
    assert box.width >= 990 and box.height >= min(640, usable.height - top - side)


def test_a_first_window_is_large_and_centred_on_the_main_screen():
    box = fitted(None, [LAPTOP, SECOND], BORDERS)
    assert box.center == inside(LAPTOP, BORDERS).center and 800 < box.height < 950


def test_a_window_stays_on_its_screen_and_comes_back_when_that_has_gone():
    saved = Rect(-2000, 100, 1400, 800)
    assert fitted(saved, [LAPTOP, SECOND], BORDERS) == saved
    assert fitted(saved, [LAPTOP], BORDERS) == saved.move_to(center=inside(LAPTOP, BORDERS).center)


def test_a_window_left_hanging_over_an_edge_is_moved_no_more_than_it_must_be():
    assert fitted(Rect(1000, -20, 1400, 800), [LAPTOP], BORDERS) == Rect(509, 45, 1400, 800)
