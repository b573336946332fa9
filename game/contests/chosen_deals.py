"""Choosing a day's deals from many, so that the player's seat has something to decide in each.

Only whole numbers and SHA-256 are used, and no computer player, so every computer and release chooses alike.
Changing anything here gives every date other cards.
"""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from typing import NamedTuple

from game.core.actions import Deal
from game.core.cards import Cards, Colour
from game.core.deals import lot, numbered_deal
from game.core.rules import Rules

CANDIDATES = 100  # for each hand


class Shape(NamedTuple):
    """Of a deal: what the player holds, and how strong each hand is."""

    specials: int
    longest: int
    own: int
    left: int
    across: int
    right: int


# What is looked for, as percentiles among the candidates, so that it suits any rules. With high cards,
# few trumps and little help, a hand is worth a bid, and is easily bid too high or played badly.
HIGH_CARDS = Shape(specials=90, longest=30, own=90, left=32, across=10, right=75)
LONG_COLOR = Shape(specials=35, longest=70, own=80, left=18, across=20, right=70)
WEIGHTS = Shape(specials=3, longest=1, own=4, left=3, across=1, right=2)


@lru_cache(maxsize=16)
def chosen_deal(rules: Rules, seed: str, hand: int) -> Deal:
    """One of a day's four hands, by chance, is of the second shape."""
    wanted = LONG_COLOR if hand == lot(seed)[0] % 4 else HIGH_CARDS
    number = int.from_bytes(lot(f"{seed}/{hand}"))
    deals = [numbered_deal(rules, number, index) for index in range(CANDIDATES)]
    shapes = [_shape(rules, deal) for deal in deals]
    columns = [sorted(column) for column in zip(*shapes, strict=True)]

    def distance(index: int) -> int:
        total = 0
        for value, column, target, weight in zip(shapes[index], columns, wanted, WEIGHTS, strict=True):
            percentile = 50 * (bisect_left(column, value) + bisect_right(column, value)) // CANDIDATES
            total += weight * (percentile - target) ** 2
        return total

    return deals[min(range(CANDIDATES), key=distance)]


def _shape(rules: Rules, deal: Deal) -> Shape:
    own = deal.hands[0]
    longest = max(sum(card.colour is colour for card in own) for colour in Colour)
    strengths = (strength(rules, deal.hands[seat]) for seat in (0, 1, 2, -1))
    return Shape(sum(card in rules.specials for card in own), longest, *strengths)


def strength(rules: Rules, cards: Cards) -> int:
    """With its best color as trump. A trump is worth about 10."""
    total, as_trump = 0, dict.fromkeys(Colour, 0)
    for card in cards:
        if card in rules.specials or not card.colour:
            total += 25 if card.colour or rules.rook == "high" else 12
            continue
        below_top = len(rules.ranks) - 1 - rules.ranks.index(card.rank)
        total += (as_side_card := max(0, 8 - 5 * below_top))
        as_trump[card.colour] += max(8, 16 - 2 * below_top) - as_side_card
    return total + max(as_trump.values())
