"""The census of agreements, whose judge shares no code with the players."""

import pytest

from bench.agreements import census
from game.ai.levels import available_levels
from game.core.view import AGREEMENTS
from tests.support.tables import rules

pytestmark = pytest.mark.skipif("master" not in available_levels(), reason="the benchmarks need the nets")


def test_the_judge_sees_agreements_broken_by_a_partner_who_has_made_none():
    broken = census("jay:beginner", rules(), 40, 1, ())[0]
    assert {key for key in AGREEMENTS if broken[key]} >= {"small-steps", "sound-bids", "lead-back"}


@pytest.mark.parametrize(
    ("player", "preset", "hands"),
    [
        ("rabbit", "kentucky", 20),
        ("jay", "red-one", 10),
        ("club", "thirteens", 10),
        ("owl:club", "low-ones", 5),
        ("fox:expert", "kentucky", 5),
    ],
)
def test_no_partner_breaks_an_agreement(player, preset, hands):
    broken, chances = census(player, rules(preset=preset), hands, 1)
    assert chances.total() > hands / 2 and not broken.total()
