"""The choices that are played out, and those of them that a player would make."""

import random
from itertools import combinations
from math import fsum
from typing import NamedTuple

from game.ai.agreements import ENDING, only_partners_left
from game.ai.club import player as club
from game.ai.club.habits import conventional_cards, habitual_cards
from game.ai.native.bits import REDEAL
from game.ai.regulars import Temperament
from game.ai.search.beliefs import Beliefs
from game.ai.search.exact_ending import unbeaten_cards
from game.ai.temperament import Chance, agreed_actions, calls_in_character
from game.core.actions import Action, Bid
from game.core.counting import Count
from game.core.legal import legal_actions, may_redeal
from game.core.rules import BID_STEP
from game.core.state import Phase

DISCARDS = 10
HOPELESS = 0.35  # of the points in a hand: the net is seldom this wrong
# A wilder bid pays only if the opponents can be pushed, and a partner stops believing the others.
LEAST_CHANCE = 0.33
# What a card must gain, as a share of the points in a hand, to be worth a partner's surprise.
BAD_MANNERS, UNREADABLE_LEAD = 0.01, 4 / 120


class Shortlist(NamedTuple):
    """Choices as the compiled code numbers them."""

    codes: dict[Action, int]  # cards that are as good as each other share one
    opinions: dict[int, float]  # the net's, in points below its favorite, of those that it rates
    contenders: list[int]  # those that could be the top choice
    barred: set[int]  # by the temperament, an agreement or an exact ending, whatever the playouts say
    habit: int  # Club's choice
    costs: dict[int, float]  # of surprising a partner


def shortlist(beliefs: Beliefs, rng: random.Random, temperament: Temperament, chance: Chance) -> Shortlist:
    view, table, encoding = beliefs.view, beliefs.table, beliefs.encoding
    habit = encoding.encode(club.decide(view, rng), table.trump)
    table.discard = encoding.mask(view.discard, table.trump)
    ratings, costs = beliefs.policy.ratings(table), {}
    if view.phase is Phase.DISCARD:
        ratings = _discards(beliefs, ratings, habit)
        codes = {encoding.decode(code, table): code for code in ratings}
    else:
        codes = {action: encoding.encode(action, table.trump) for action in legal_actions(view, view.hand)}
    allowed = list(codes.values())
    if view.phase is Phase.CALL:
        codes = {action: code for action, code in codes.items() if code in ratings or code == habit}
    elif view.phase is Phase.BID:
        ratings |= _rare_bids(beliefs, ratings)
        sound = temperament._replace(least_chance=max(temperament.least_chance, LEAST_CHANCE))
        calls = calls_in_character(view, sound, chance)
        jumps = [call for call in calls if isinstance(call, Bid)][1:]
        wild = [jump for jump in jumps if chance(jump.amount) < temperament.least_jump_chance]
        allowed = [codes[call] for call in calls if call not in wild]
        if only_partners_left(view) and habit in allowed:  # whatever a search might think of taking over
            allowed = [habit]
    elif view.phase is Phase.PLAY:
        # A rated card stands for its equals above it, unless Club would play one of those.
        ratings[habit] = ratings.pop(usual := max(card for card in ratings if card <= habit))
        rated = {usual if card == habit else card: card for card in ratings}
        codes = {action: rated[max(it for it in rated if it <= code)] for action, code in codes.items()}
        allowed, costs = [codes[action] for action in agreed_actions(view)], _surprises(beliefs, temperament)
    allowed, top = list(dict.fromkeys(allowed)), max(ratings.values())
    floor = top - HOPELESS * table.setup.total * (2 if view.phase is Phase.BID else 1)
    hopeful = [code for code in allowed if ratings.get(code, floor - 1) >= floor or code == habit]
    if view.phase is Phase.PLAY and len(view.hand) <= ENDING:
        hopeful = allowed = unbeaten_cards(view, allowed, rng)
    bids = [code for action, code in codes.items() if isinstance(action, Bid) and code in allowed]
    if set(bids).isdisjoint(hopeful):
        hopeful = hopeful + bids[:1]
    opinions = {code: rating - top for code, rating in ratings.items()}
    barred = set(codes.values()) - set(allowed)
    return Shortlist(codes, opinions, hopeful or allowed[:1], barred, habit, costs)


def _surprises(beliefs: Beliefs, temperament: Temperament) -> dict[int, float]:
    """What each card costs by breaking a habit or a convention."""
    view, count = beliefs.view, Count(beliefs.view)
    habitual, conventional = habitual_cards(count), conventional_cards(count)
    unreadable = UNREADABLE_LEAD if temperament.readable_leads else BAD_MANNERS
    if set(habitual).isdisjoint(conventional):
        habitual = conventional
    return {
        beliefs.encoding.number(card, beliefs.table.trump): (
            unreadable if card not in conventional else BAD_MANNERS * (card not in habitual)
        )
        for card in view.hand
    }


def _rare_bids(beliefs: Beliefs, ratings: dict[int, float]) -> dict[int, float]:
    """Those that the net does not rate. They start level with its best, and the rollouts decide."""
    view, rules, rare = beliefs.view, beliefs.view.rules, {}
    if may_redeal(view, view.hand):
        rare[REDEAL] = max(ratings.values())
    if rules.moon:
        rare[rules.max_bid + BID_STEP] = max(ratings.values())
    return rare


def _discards(beliefs: Beliefs, ratings: dict[int, float], habit: int) -> dict[int, float]:
    """The net's own discard, and the best of those that differ from it by a card or two."""
    table = beliefs.table

    def rate(discard: int) -> float:
        return fsum(rating for card, rating in ratings.items() if discard >> card & 1)

    def is_legal(discard: int) -> bool:
        return not (
            table.setup.counters_banned
            and discard & table.setup.counters
            and table.discardable(discard) & ~table.setup.counters
        )

    first = beliefs.policy.choose(table)
    cards = [1 << card for card in sorted(ratings, key=ratings.__getitem__)]
    going, staying = (
        [card for card in cards if card & first][:5],
        [card for card in cards if not card & first][-6:],
    )
    near = [
        first - sum(back) + sum(out)
        for size in range(3)
        for back in combinations(going, size)
        for out in combinations(staying, size)
    ]
    best = sorted(filter(is_legal, near), key=rate, reverse=True)[:DISCARDS]
    return {discard: rate(discard) for discard in (*best, habit)}
