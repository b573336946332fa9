import pygame
import pytest

from game.coach.blame import BLAME
from game.coach.praise import PRAISE
from scenes.coaching.panel import Note, draw_panel
from scenes.table.geometry import Geometry


@pytest.mark.parametrize("text_size", [100, 150])
def test_every_reason_fits_the_panel_clear_of_west_and_the_hand(player, text_size):
    me = player(text_size=text_size)
    canvas = me.app.canvas
    table = Geometry(canvas.area, text_scale=text_size / 100, coach=True)
    longest = sorted((*PRAISE.values(), *BLAME.values()), key=lambda words: -len(words[0] + words[1]))
    for headline, text, __ in longest[:8]:
        canvas.begin()
        box = draw_panel(canvas, table, Note("Coach", headline, text, "Bid made: 84% (71% with the red 13)"))
        assert me.text_faults() == []
        assert box.top > table.plate(1).bottom and box.right < table.hand_room[0]
        assert all(pygame.Rect(canvas.pixels(box)).contains(words.rect) for words in canvas.words)
