from typing import get_args

from game.coach import marks
from game.coach.mark_words import mark_label, mark_speech
from game.core.actions import Play
from game.core.cards import ROOK, Colour, card_of

NAMES = ("Ann", "Jay", "Owl", "Cardinal")
TEN = card_of(Colour.BLACK, 10)
SPOKEN = {
    marks.Focus((TEN, ROOK)): "Look at these: the black 10 and the Rook.",
    marks.Ghost(ROOK, 1): "Jay could have the Rook.",
    marks.Ghost(ROOK): "The Rook is still out.",
    marks.Takes(ROOK, TEN, False): "The Rook takes the black 10.",
    marks.PointsTo(30, (ROOK, TEN), False): "30 points to them.",
    marks.OutOf(2, Colour.RED): "Owl: out of red.",
    marks.TrumpsOut((), (TEN,), (ROOK,)): "1 trump is out.",
    marks.CountUp(60, ((ROOK, 20),), 5): "60 + 20 for the Rook + 5 for partner’s bid. The hand counts 85.",
    marks.Needs(5, False, game=True): "They need 5 to win.",
    marks.HasBid(2, 85): "Owl bid 85.",
    marks.Instead(Play(ROOK)): "Better: Rook.",
}


def test_speech_says_what_every_kind_of_mark_shows():
    assert {type(mark) for mark in SPOKEN} == set(get_args(marks.Mark))
    assert {mark: mark_speech(mark, NAMES) for mark in SPOKEN} == SPOKEN


def test_a_label_is_a_few_words():
    assert max(len(mark_label(mark).split()) for mark in SPOKEN) <= 6
