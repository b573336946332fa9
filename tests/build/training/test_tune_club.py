"""The scripts that set Club's weights."""

import random

from game.ai.club import bidding, hand_value
from game.ai.club.weights import tables
from game.core.rules import Rules
from training import tune_bids, tune_cards, tune_no_trump
from training.tune_shared import best_weights


def test_the_merit_that_goes_with_a_gain_gets_the_weight():
    turns = [[({"good": 1, "idle": 1}, 10), ({"bad": 1, "idle": 1}, 0)]] * 20
    weights = best_weights(turns, restraint=5)
    assert weights["bad"] < -1 < weights["idle"] < 1 < weights["good"]


def test_a_gain_that_needs_two_features_at_once_gets_their_product():
    def turn(late):
        others = {f"idle_{number}": 0 for number in range(4)}
        return [({"top": 1, "late": late} | others, 10 if late else -10), ({"top": 0, "late": late}, 0)]

    weights = best_weights([turn(0), turn(1)] * 20, restraint=1, products=1)
    assert weights["top"] < -1 and weights["top"] + weights["top * late"] > 1


def test_the_shipped_card_weights_name_only_features_that_exist():
    rng = random.Random(1)
    practice = [choice for __ in range(4) for choice in tune_cards.choices(Rules(), rng)]
    features = {name for __, options in practice for option, __ in options for name in option}
    for table in {table for table, __ in practice}:
        assert {name for names in tables()[table] for name in names.split(" * ")} <= features


def test_tuning_no_trump_names_the_weights_that_are_shipped():
    rng = random.Random(1)
    trials = [tune_no_trump.practice(tune_no_trump.some_rules(rng), rng) for __ in range(2)]
    assert tune_no_trump.fit(trials).keys() == tables()["no_trump"].keys()


def test_tuning_the_bids_names_only_weights_that_are_shipped():
    rng = random.Random(1)
    deals = [tune_bids.practice_deal(Rules(), rng) for __ in range(6)]
    tuned = tune_bids.fit_prospects("kentucky", deals) | tune_bids.learn(deals, 1, rng)
    assert "kentucky_raises" in tuned
    assert all(weights.keys() == tables()[name].keys() for name, weights in tuned.items())
    assert tune_bids.duel(deals, bidding.choose_bid, bidding.choose_bid) == (0, 0)


def test_practice_rules_belong_to_the_family_being_tuned():
    rng = random.Random(2)
    for family in ("kentucky", "thirteens", "fixed", "called", "solo"):
        assert {hand_value.family(tune_bids.some_rules(family, rng)) for __ in range(10)} == {family}
