"""Expert and Master: play each sensible choice out on many likely deals, and take the best."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from game.ai.auction import sensible_actions
from game.ai.club import player as club
from game.ai.club.habits import conventional_cards, habitual_cards
from game.ai.regulars import PLAIN, Temperament
from game.ai.search.exact_ending import unbeaten_cards
from game.ai.search.race import BATCH, Race
from game.ai.search.rollouts import Rollouts
from game.ai.search.shortlist import shortlist
from game.ai.temperament import ENDING, Chance, calls_in_character, rook_is_tempting
from game.core.actions import Action, Bid, Play
from game.core.cards import ROOK
from game.core.counting import Count
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import View


@dataclass(frozen=True)
class Effort:
    """The most that one decision may take. Counts, not the clock, so that an answer can be repeated."""

    work: int  # as Policy counts it
    deals: int
    chance_deals: int = 1  # on which the chance of making a bid is judged


EFFORTS = {"expert": Effort(450_000, 320, 128), "master": Effort(2_000_000, 4_800, 320)}
# A wilder bid pays only if the opponents can be pushed, and a partner stops believing the others.
LEAST_CHANCE = 0.33
# What a card must gain, as a share of the points in a hand, to be worth a partner's surprise.
BAD_MANNERS, UNREADABLE_LEAD = 0.01, 4 / 120


def decide(
    view: View, rng: random.Random, level: str, stop: Callable[[], bool], temperament: Temperament = PLAIN
) -> Action:
    choices = sensible_actions(view) if view.phase is Phase.BID else legal_actions(view, view.hand)
    if len(choices) == 1:
        return choices[0]
    if temperament.hasty_rook and rook_is_tempting(view):
        return Play(ROOK)
    partners = tuple(seat for seat in view.rules.seats if seat != view.seat and view.with_me(seat))
    effort, rollouts = EFFORTS[level], Rollouts(view, rng, stop, people=partners * temperament.reads_people)
    encoding, table = rollouts.beliefs.encoding, rollouts.beliefs.table
    habit = encoding.encode(club.decide(view, rng), table.trump)
    opinions, costs = shortlist(rollouts.beliefs, habit), {}
    if view.phase is Phase.BID:
        opinions = _in_character(rollouts, opinions, temperament, effort)
    elif view.phase is Phase.PLAY:
        costs = _surprises(rollouts, temperament)
        if len(view.hand) <= ENDING:
            opinions = _unbeaten(rollouts, opinions, rng)
    race = Race(opinions, habit, costs, view)
    budget = rollouts.policy.work + effort.work
    while len(race.batches) > 1 and rollouts.policy.work < budget and race.rounds * BATCH < effort.deals:
        actions, totals = list(race.batches), [0.0] * len(race.batches)
        for __ in range(BATCH):
            for index, ending in enumerate(rollouts.endings(actions)):
                totals[index] += rollouts.value(ending)
        race.add([total / BATCH for total in totals])
    return encoding.decode(race.winner(), table)


def _in_character(
    rollouts: Rollouts, opinions: dict[int, float], temperament: Temperament, effort: Effort
) -> dict[int, float]:
    """The calls that this temperament would make. If the net has rated none of its bids, the lowest runs."""
    encoding, trump = rollouts.beliefs.encoding, rollouts.beliefs.table.trump
    sound = temperament._replace(least_chance=max(temperament.least_chance, LEAST_CHANCE))
    calls = calls_in_character(rollouts.view, sound, _chance_of_making(rollouts, effort.chance_deals))
    codes = [encoding.encode(call, trump) for call in calls]
    bids = [code for code, call in zip(codes, calls, strict=True) if isinstance(call, Bid)]
    kept = {code: opinions[code] for code in codes if code in opinions}
    if bids and kept.keys().isdisjoint(bids):
        kept[bids[0]] = min(opinions.values())
    return kept or {codes[0]: 0}


def _chance_of_making(rollouts: Rollouts, deals: int) -> Chance:
    """The share of likely deals on which this seat makes a bid, were that to end the auction."""
    view, table = rollouts.view, rollouts.beliefs.table
    endings = []
    for __ in range(deals):
        list(rollouts.endings([]))
        endings.append(rollouts.contract(view.seat, table.price()))

    @cache
    def chance(bid: int) -> float:
        code = rollouts.beliefs.encoding.encode(Bid(bid), table.trump)
        for ending in endings:
            ending.bid = code
        return sum(ending.made() for ending in endings) / deals

    return chance


def _unbeaten(rollouts: Rollouts, opinions: dict[int, float], rng: random.Random) -> dict[int, float]:
    """The cards that an exact ending leaves, even one that the net had thought hopeless."""
    rated = rollouts.policy.ratings(rollouts.beliefs.table)
    stand_ins = {max(card for card in rated if card <= chosen): chosen for chosen in opinions}
    cards = unbeaten_cards(rollouts.view, [stand_ins.get(card, card) for card in rated], rng)
    return {card: opinions.get(card, min(opinions.values())) for card in cards}


def _surprises(rollouts: Rollouts, temperament: Temperament) -> dict[int, float]:
    """What each card costs by breaking a habit or a convention."""
    view, count = rollouts.view, Count(rollouts.view)
    habitual, conventional = habitual_cards(count), conventional_cards(count)
    unreadable = UNREADABLE_LEAD if temperament.readable_leads else BAD_MANNERS
    if set(habitual).isdisjoint(conventional):
        habitual = conventional
    return {
        rollouts.beliefs.encoding.number(card, rollouts.beliefs.table.trump): (
            unreadable if card not in conventional else BAD_MANNERS * (card not in habitual)
        )
        for card in view.hand
    }
