"""The last tricks, solved: a card is ruled out if another is never worse and sometimes better."""

import random
from functools import cache
from operator import ge

from game.ai.native.bitstate import BitState
from game.ai.native.solver import Solver
from game.ai.search.beliefs import Beliefs
from game.core.view import View

DEALS = 700
_LOOK_EVERY = 20  # deals; most endings soon show that every card has its day

Outcomes = dict[int, list[int]]  # for each card, the points that it takes on each deal


@cache
def _solver() -> Solver:
    return Solver(1 << 8)


def unbeaten_cards(view: View, cards: list[int], rng: random.Random) -> list[int]:
    """Those of these cards that no other beats or equals on every deal that fits the view.

    Deals are drawn evenly, likely or not. A bidder seldom buries a trump, so a card that can gain only if
    one was buried is ruled out too.
    """
    if len(cards) == 1:
        return cards
    beliefs = Beliefs(view, rng, 1.0, evidence=False)
    deal, seen = BitState(beliefs.encoding.setup), set()
    trumps = beliefs.table.suit_cards(beliefs.table.trump) & ~beliefs.encoding.mask(
        view.discard, beliefs.table.trump
    )
    usual: Outcomes = {card: [] for card in cards}
    every: Outcomes = {card: [] for card in cards}
    for number in range(1, DEALS + 1):
        beliefs.draw(deal)
        if (hands := tuple(deal.hands)) not in seen:
            seen.add(hands)
            values = _solver().card_values(deal)
            for outcomes in (every,) if deal.discard & trumps else (every, usual):
                for card in cards:
                    outcomes[card].append(values[card])
        if number % _LOOK_EVERY == 0 and not any(_matched(usual, card) for card in cards):
            return cards
    for outcomes in (usual, every):
        cards = [card for card in cards if not _beaten(outcomes, card, cards)]
    return cards


def _matched(outcomes: Outcomes, card: int) -> bool:
    return any(other != card and all(map(ge, outcomes[other], outcomes[card])) for other in outcomes)


def _beaten(outcomes: Outcomes, card: int, rivals: list[int]) -> bool:
    own = outcomes[card]
    return any(outcomes[other] != own and all(map(ge, outcomes[other], own)) for other in rivals)
