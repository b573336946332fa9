"""What must hold of any reason's words and marks, checked with none of the coach's code."""

import re

from game.coach import marks as m

LONGEST = 35


def check_words(words):
    for text in filter(None, (words.headline, words.text, words.idea, words.more)):
        assert re.fullmatch(r"[^a-z].*[.?]", text) and not re.search(r"[{}]|None|  | [.,]|\. [a-z]", text), (
            text
        )
    assert words.headline and "%" not in words.sentence, words.sentence
    assert len(words.sentence.split()) <= LONGEST, words.sentence


def check_marks(view, marks):
    """A ghost has not been seen, any other card has, an arrow is a true one, and points add up."""
    seen, ghosts = {*view.hand, *view.played, *view.discard}, set()
    for mark in marks:
        match mark:
            case m.Ghost(card, seat):
                assert card not in seen | ghosts and seat != view.seat, marks
                ghosts.add(card)
            case m.Takes(card, taken):
                suit, led = view.ranking.suit, view.trick.cards[:1]
                follows = led and suit[card] is suit[led[0]] and suit[taken] not in (suit[card], view.trump)
                assert {card, taken} <= seen | ghosts and (follows or view.ranking.beats(card, taken)), marks
            case m.PointsTo(points, cards):
                assert set(cards) <= seen | ghosts and points == view.rules.count(cards), marks
            case m.Focus(cards):
                assert set(cards) <= {*view.hand, *view.trick.cards}, marks
            case m.TrumpsOut(gone, held, out):
                assert set(gone) <= seen and set(held) <= set(view.hand) and seen.isdisjoint(out), marks
            case m.CountUp(tokens=tokens):
                assert {card for card, __ in tokens} <= set(view.hand), marks
