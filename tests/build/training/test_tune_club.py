"""The scripts that set Club's weights."""

import random

from game.ai.club import bidding, hand_value
from game.ai.club.weights import tables
from game.core.rules import Rules
from training import tune_bids, tune_cards
from training.tune_shared import best_weights


def test_the_merit_that_goes_with_a_gain_gets_the_weight():
    turns = [[({"good": 1, "idle": 1}, 10), ({"bad": 1, "idle": 1}, 0)]] * 20
    weights = best_weights(turns, restraint=5)
    assert weights["bad"] < -1 < weights["idle"] < 1 < weights["good"]


def test_tuning_the_cards_names_only_weights_that_are_shipped():
    choices = tune_cards.choices(Rules(), random.Random(1))
    tuned = tune_cards.fit_all([next(choices) for __ in range(2)])
    assert tuned
    assert all(weights.keys() <= tables()[name].keys() for name, weights in tuned.items())


def test_tuning_the_bids_names_only_weights_that_are_shipped():
    rng = random.Random(1)
    deals = [tune_bids.practice_deal("kentucky", rng) for __ in range(6)]
    tuned = tune_bids.fit_prospects("kentucky", deals) | tune_bids.learn(deals, 1, rng)
    assert "kentucky_raises" in tuned
    assert all(weights.keys() == tables()[name].keys() for name, weights in tuned.items())
    assert tune_bids.duel(deals, bidding.choose_bid, bidding.choose_bid) == (0, 0)


def test_practice_rules_belong_to_the_family_being_tuned():
    rng = random.Random(2)
    for family in ("kentucky", "fixed", "called", "solo"):
        assert {hand_value.family(tune_bids.some_rules(family, rng)) for __ in range(10)} == {family}
