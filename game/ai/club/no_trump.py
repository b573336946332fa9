"""Whether a hand is better played at no trump, high or low, than in its best colour."""

from itertools import takewhile
from math import fsum

from game.ai.club.discarding import best_trump
from game.ai.club.weights import linear_score
from game.core.cards import Cards, Colour, NoTrump, Suit
from game.core.rules import Rules

SWEEP_GAIN = 0.05  # for a hand that is sure of every trick, which is too rare to be tuned on


def best_suit(rules: Rules, hand: Cards, leads: bool) -> Suit:
    """What to name, for a bidder who `leads` to the first trick or not."""
    gains = no_trump_gains(rules, hand, leads)
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > 0 else best_trump(rules, hand)


def no_trump_gains(rules: Rules, hand: Cards, leads: bool) -> dict[NoTrump, float]:
    """The share of the points that each kind of no trump allowed would add to the best colour's."""
    kinds = (kind for kind in rules.trump_choices if isinstance(kind, NoTrump))
    return {kind: _gain(rules, hand, no_trump_features(rules, hand, kind, leads)) for kind in kinds}


def _gain(rules: Rules, hand: Cards, features: dict[str, float]) -> float:
    gain = linear_score("no_trump", features)
    winners = round(features["sure_winners"] * len(hand)) + len(rules.specials)
    if features["colours_stopped"] == 1 and not features["specials_missing"] and winners >= rules.hand_size:
        return max(gain, SWEEP_GAIN)
    return gain


def no_trump_features(rules: Rules, hand: Cards, kind: NoTrump, leads: bool) -> dict[str, float]:
    """Cards are counted as shares of the hand, so that it may be judged with or without the widow."""
    ours = _ladders(rules, hand, kind)
    theirs = _ladders(rules, hand, trump := best_trump(rules, hand))
    runs = [sum(takewhile(bool, held)) for held in ours.values()]
    return {
        "base": 1,
        "low": kind is NoTrump.LOW,
        "leads": leads,
        "players": rules.players - 4,
        "before_widow": len(hand) == rules.hand_size,
        "sure_winners": sum(runs) / len(hand),
        "colours_stopped": sum(map(bool, runs)) / 4,
        "height": fsum(map(_height, ours.values())) / len(hand),
        "long_colour": max(sum(held) * _height(held[:3]) for held in ours.values()) / len(hand),
        "specials_missing": sum(card not in hand for card in rules.specials),
        "low_rook_held": rules.rook in ("low", "middle") and rules.specials[0] in hand,
        "trumps": sum(theirs[trump]) / len(hand),
        "trump_height": _height(theirs[trump]) / len(hand),
        "height_with_trumps": fsum(map(_height, theirs.values())) / len(hand),
    }


def _ladders(rules: Rules, hand: Cards, trump: Suit) -> dict[Colour, list[bool]]:
    """For each colour, which of its cards the hand holds, from the strongest down."""
    ranking = rules.rankings[trump]
    deck = sorted(rules.deck, key=ranking.power.__getitem__, reverse=True)
    return {colour: [card in hand for card in deck if ranking.suit[card] is colour] for colour in Colour}


def _height(held: list[bool]) -> float:
    return fsum(0.6**place for place, mine in enumerate(held) if mine)
