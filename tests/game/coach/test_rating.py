import pytest

from game.coach.rating import BOUNDS, LADDER, HandLoss, Trend, Weakness, height_of, rate, trend
from game.coach.themes import Flaw, Theme


def rating(*losses, scale=1.0):
    return rate([HandLoss({Theme.BIDDING: loss}, scale) for loss in losses])


def test_the_themes_add_up_to_the_mean_loss():
    found = rate([HandLoss({Theme.BIDDING: 4, Theme.LEADING: 12}), HandLoss({Theme.BIDDING: 4})])
    assert (found.hands, found.loss_per_hand, found.stderr) == (2, 10, pytest.approx(6))
    assert list(found.themes.items()) == [(Theme.LEADING, 6), (Theme.BIDDING, 4)]


def test_a_weakness_needs_repeated_evidence():
    clean, slip = HandLoss({}), HandLoss({Theme.FEEDING: 6})
    once = [HandLoss({Theme.LEADING: 90}), *[clean] * 6]
    assert rate(once).weakness is None and rate([*once, slip, slip]).weakness is None
    assert rate([*once, slip, slip, slip]).weakness == Weakness(Theme.FEEDING, pytest.approx(1.8))


def test_a_flaw_is_named_where_it_makes_up_most_of_a_theme():
    def weakness(part):
        return rate([HandLoss({Theme.BIDDING: 20}, 1, {Flaw.BIDS_TOO_HIGH: part})] * 3).weakness

    assert weakness(15) == Weakness(Theme.BIDDING, 15, Flaw.BIDS_TOO_HIGH) and weakness(5).flaw is None


def test_each_bound_is_a_step_down_the_ladder():
    assert [rating(loss).level for loss in (0, *BOUNDS)] == list(LADDER)
    assert [height_of(loss) for loss in (0, *BOUNDS, 9999)] == pytest.approx([1, 0.8, 0.6, 0.4, 0.2, 0])


def test_a_larger_hand_allows_a_larger_loss():
    assert rating(1.5 * BOUNDS[1], scale=2).level == "expert" != rating(1.5 * BOUNDS[1]).level


def test_a_few_clean_hands_prove_little():
    assert rating(0).stderr > 0 and rating(0, 0).at_worst != "master" == rating(*[0] * 50).at_worst


def test_a_player_outgrows_a_level_only_beyond_doubt():
    steady, lucky = rating(*[BOUNDS[1]] * 50), rating(*[0] * 9, 10 * BOUNDS[1])
    assert steady.level == lucky.level == "club"
    assert steady.has_outgrown("beginner") and not steady.has_outgrown("club")
    assert not lucky.has_outgrown("beginner")


def test_noise_is_no_trend():
    poor, noisy, good = rating(*[18, 22] * 10), rating(*[0, 34] * 10), rating(*[4, 8] * 10)
    assert [trend(poor, good), trend(good, poor), trend(poor, noisy)] == [
        Trend.BETTER,
        Trend.WORSE,
        Trend.STEADY,
    ]
