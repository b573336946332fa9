import subprocess
import sys
from itertools import combinations

import pygame
import pytest
from coloraide import Color

from assets import ASSETS
from game.core.cards import ALL_CARDS, RED_ONE, ROOK, Colour, card_of
from scenes.art import card_faces
from scenes.art.card_faces import ASPECT, BACKS, LINE, back, face, glow, plain_face, shadow
from scenes.art.card_stock import IVORY
from scenes.art.shapes import FILL, INK


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def strip(card):
    """What a tight fan shows."""
    return card.subsurface(0, 0, int(card.width * 0.38), card.height)


def changed(one, other):
    """The box around every pixel that differs."""
    mask = pygame.mask.from_threshold(one, (0, 0, 0), (1, 1, 1, 255), other)
    mask.invert()
    first, *rest = mask.get_bounding_rects()
    return first.unionall(rest)


@pytest.mark.parametrize("blindness", ["protan", "deutan", "tritan"])
def test_the_four_colours_stay_apart_for_colour_blind_players(blindness):
    seen = [Color(fill).filter(blindness).fit("srgb") for fill in FILL.values()]
    assert min(one.delta_e(other, method="2000") for one, other in combinations(seen, 2)) > 20


@pytest.mark.parametrize("colour", Colour)
def test_ink_meets_aa_contrast(colour):
    assert Color(INK[colour]).contrast(FILL[colour]) >= 4.5
    assert Color(LINE[colour]).contrast(IVORY) >= 4.5


@pytest.mark.parametrize(
    "printed",
    [
        lambda card, top_trump: face(card, 80, 0, False, top_trump),
        lambda card, top_trump: face(card, 80, 0, True, top_trump),
        lambda card, top_trump: plain_face(card, 80, top_trump, covered=True, from_widow=False),
    ],
)
def test_every_card_is_distinct_in_greyscale_in_a_tight_fan(printed):
    faces = [*(printed(card, False) for card in ALL_CARDS), printed(RED_ONE, True)]
    greys = [pixels(pygame.transform.grayscale(strip(card)))[::4] for card in faces]
    for one, other in combinations(greys, 2):
        assert sum(abs(a - b) > 64 for a, b in zip(one, other, strict=True)) >= 15


@pytest.mark.parametrize("large_index", [False, True])
@pytest.mark.parametrize("card", [card_of(Colour.GREEN, 14), ROOK])
def test_a_counter_wears_its_coin_where_a_fan_shows_it(card, large_index):
    assert changed(face(card, 200, 0, large_index), face(card, 200, 100, large_index)).right <= 76


@pytest.mark.parametrize("word", ["AMARILLO", "A VERY LONG WORD FOR A COLOR"])
def test_a_translated_colour_fits_the_edge_that_a_fan_hides(monkeypatch, word):
    card = card_of(Colour.YELLOW, 7)
    english = face(card, 200, 0)
    monkeypatch.setattr(card_faces, "_", lambda message: word)
    assert pygame.Rect(160, 20, 25, 105).contains(changed(english, face(card, 200, 0)))


@pytest.mark.parametrize("width", [12, 50, 221, 700])
def test_a_card_is_solid_with_clear_corners_that_leave_no_dark_fringe(width):
    for card in (face(ROOK, width, 20), face(RED_ONE, width, 0), back(width, "claret")):
        assert card.size == (width, round(width * ASPECT))
        inside = card.subsurface(card.get_rect().inflate(-2, -width // 6))
        assert set(pixels(inside)[3::4]) == {255}
        corner = card.get_at((width - 1, 0))
        assert corner.a < 255 and min(corner[:3]) > 100


def test_drawing_on_a_face_does_not_spoil_the_next():
    before = pixels(face(RED_ONE, 90, 5))
    face(RED_ONE, 90, 5).fill("black")
    assert pixels(face(RED_ONE, 90, 5)) == before


def test_cards_can_be_drawn_after_pygame_has_quit():
    script = (
        "import pygame; from game.core.cards import ALL_CARDS; from scenes.art.card_faces import face;"
        "face(ALL_CARDS[0], 90, 5); pygame.quit(); face(ALL_CARDS[1], 90, 10)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent).returncode == 0


def test_each_back_is_its_own_and_an_unknown_one_is_the_first():
    backs = [pixels(back(90, style)) for style in BACKS]
    assert len(set(backs)) == len(BACKS)
    assert pixels(back(90, "tartan")) == backs[0]


@pytest.mark.parametrize("width", [50, 221, 700])
def test_shadow_and_glow_surround_the_card_and_fade_out_before_their_edge(width):
    for halo in (shadow(width), glow(width, "#8FDBFF")):
        margin = (halo.width - width) / 2
        assert margin == int(margin) == (halo.height - round(width * ASPECT)) / 2
        row = [halo.get_at((x, halo.height // 2)).a for x in range(halo.width)]
        assert max(row[0], row[-1]) <= 2
        assert min(row[int(margin) - 1], row[-int(margin)]) > 30
        assert max(abs(left - right) for left, right in zip(row, reversed(row), strict=True)) <= 16


@pytest.mark.parametrize("large", [False, True])
def test_a_covered_card_has_no_number_but_that_on_its_banner(large):
    def past_the_banner(rank, covered):
        picture = face(card_of(Colour.RED, rank), 200, 0, large, covered=covered)
        return pygame.image.tobytes(picture.subsurface(80, 0, 120, 280), "RGBA")

    assert past_the_banner(11, covered=True) == past_the_banner(13, covered=True)
    assert past_the_banner(11, covered=False) != past_the_banner(13, covered=False)
