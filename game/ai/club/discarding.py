"""The bidder's three choices: trump, the discard, and the card that calls a partner."""

from itertools import product
from math import fsum

from game.core.cards import Card, Cards, Colour, NoTrump
from game.core.counting import COLOURS, by_suit
from game.core.rules import Rules
from game.core.view import View

# What a side card is worth keeping, by how many missing cards outrank it.
KEEP = (10.0, 2.5, 0.5, 0.0)
LENGTH = 4.0  # each card after the second in a colour, which may be set up
VOID = 5.0
HEIGHT = 0.45  # what the highest card of a colour adds to its claim to be trump, beyond the lowest
LOOSE_COUNTER = 2.0  # the cost of keeping a twelfth of the points on a card that will not win


def best_trump(rules: Rules, hand: Cards) -> Colour:
    """The longest colour; of two alike, the stronger."""

    def strength(colour: Colour) -> float:
        held = [card for card in hand if card.colour is colour and card not in rules.specials]
        return fsum(1 + HEIGHT * rules.ranks.index(card.rank) / len(rules.ranks) for card in held)

    return max(COLOURS, key=strength)


def best_discard(view: View) -> Cards:
    """Keep trumps and top cards, and empty the short colours."""
    rules, power = view.rules, view.ranking.power
    suits = by_suit(view, view.hand)
    trumps = suits.pop(view.ranking.trump)
    barred = rules.discard_counters == "banned"
    free = [[card for card in cards if not (barred and rules.points[card])] for cards in suits.values()]
    if sum(map(len, free)) <= rules.widow:
        spare = [card for cards in free for card in cards]
        rest = sorted(
            (card for card in view.hand if card not in spare),
            key=lambda card: (barred and rules.points[card] > 0, card in trumps, power[card]),
        )
        return tuple(sorted((spare + rest)[: rules.widow]))
    missing = by_suit(view, tuple(card for card in rules.deck if card not in view.hand))
    options = [
        [
            (_holding(view, [card for card in held if card not in gone], missing[colour]), gone)
            for gone in (cards[len(cards) - size :] for size in range(min(len(cards), rules.widow) + 1))
        ]
        for (colour, held), cards in zip(suits.items(), free, strict=True)
    ]
    whole = (ways for ways in product(*options) if sum(len(gone) for __, gone in ways) == rules.widow)
    best = max(whole, key=lambda ways: fsum(worth for worth, __ in ways))
    return tuple(sorted(card for __, gone in best for card in gone))


def _holding(view: View, kept: list[Card], missing: list[Card]) -> float:
    """What it is worth to keep these cards of one side colour, strongest first."""
    rules, power, no_trump = view.rules, view.ranking.power, isinstance(view.trump, NoTrump)
    if not kept:
        return 0 if no_trump else VOID
    worth = LENGTH * max(0, len(kept) - 2)
    if no_trump:  # nobody trumps in, so a colour is worth its length only once the others have run out of it
        worth = LENGTH * max(0, len(kept) - len(missing) / 2)
    for place, card in enumerate(kept):
        higher = sum(power[other] > power[card] for other in missing)
        worth += KEEP[min(higher, len(KEEP) - 1)] - 0.01 * higher
        if higher:
            worth -= LOOSE_COUNTER * 12 * rules.points[card] / rules.total_points
        elif place == 0:
            worth += VOID  # a top card stops the colour as well as a void does
    return worth


def best_call(view: View) -> Card:
    """The card that the bidder misses most: a high trump, else the top of a colour with losers in it."""
    rules, ranking = view.rules, view.ranking
    mine = by_suit(view, view.hand)
    missing = by_suit(view, tuple(card for card in rules.deck if card not in view.hand + view.discard))

    def need(card: Card) -> float:
        held = mine[ranking.suit[card]]
        over = sum(ranking.power[other] > ranking.power[card] for other in held)
        points = 12 * rules.points[card] / rules.total_points
        if ranking.suit[card] is ranking.trump:
            return 6 - 1.5 * over + points
        return min(len(held) - over, 2) - over + points

    wanted = [cards[0] for cards in missing.values() if cards]
    return max(wanted + [card for card in rules.specials if card in missing[ranking.trump]], key=need)
