from itertools import product

import pytest

from game.core.endless import why_endless
from game.core.rulecheck import fault_in
from game.formats.rulefile import presets
from game.words.rule_finder import QUESTIONS, answered, found_rules
from tests.support.tables import rules


def replies(keys):
    pairs = zip(QUESTIONS, keys.split(), strict=True)
    return [next(reply for reply in question.replies if reply.key == key) for question, key in pairs]


@pytest.mark.parametrize(
    ("preset", "keys"),
    [
        ("kentucky", "pairs no no high 14 all dealer"),
        ("tournament", "pairs no no high 14 none left-of-dealer"),
        ("one-high", "pairs all no high 14 none bidder"),
        ("eastern-kentucky", "pairs all no high 14 none left-of-bidder"),
        ("low-ones", "pairs low yes low 14 none bidder"),
        ("full-deck", "pairs all yes low last none bidder"),
        ("red-one", "pairs red no high 14 none bidder"),
        ("no-rook", "pairs no no none 14 none left-of-bidder"),
        ("thirteens", "pairs no no none 13 none left-of-dealer"),
        ("call-partner", "four all yes middle last none bidder"),
        ("five-player", "five all no high last none bidder"),
    ],
)
def test_a_family_that_plays_a_preset_is_told_so(preset, keys):
    found = found_rules(replies(keys))
    assert (found, found.preset) == (presets()[preset], preset)


def test_other_replies_change_the_nearest_preset():
    found = found_rules(replies("pairs all no low 14 all dealer"))
    assert found == rules(preset="one-high", rook="low", widow_shown="all", first_lead="dealer")


def test_each_deck_and_table_tried_is_playable_and_agrees_with_every_reply():
    for turn, first in enumerate(list(product(*(question.replies for question in QUESTIONS[:5])))[::3]):
        chosen = [*first, QUESTIONS[5].replies[turn % 3], QUESTIONS[6].replies[turn // 4 % 4]]
        found = found_rules(chosen)
        assert not fault_in(found) and not why_endless(found) and found.widow > 1, chosen
        assert all(answered(found, reply) == found for reply in chosen)
