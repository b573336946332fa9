"""The one search: each choice is played out on many likely deals.

Expert and Master play its top choice. Hints, grades, reasons and puzzles read the rest of its result.
"""

import random
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.auction import sensible_actions
from game.ai.native.bitstate import BitState
from game.ai.regulars import PLAIN, Temperament
from game.ai.search.appraisal import Appraisal, Ending
from game.ai.search.beliefs import Style, Styles
from game.ai.search.race import BATCH, Race
from game.ai.search.rollouts import Rollouts
from game.ai.search.shortlist import Shortlist, shortlist
from game.ai.temperament import Chance, rook_is_tempting
from game.cancel import Stop, never
from game.core.actions import Action, Bid, Play
from game.core.cards import ROOK
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import View


class Budget(NamedTuple):
    """The most that one analysis may take. Counts, not the clock, so that an answer can be repeated."""

    work: int  # as Policy counts it
    deals: int
    chance_deals: int = 1  # on which the chance of making a bid is judged
    evidence: int = 0  # deals kept for reasons. With none, only the choices that could be best are weighed


BUDGETS = {
    "quick": Budget(450_000, 320, 128),  # where the player waits for a whole hand to be played out
    "expert": Budget(1_350_000, 960, 128),
    "master": Budget(4_500_000, 4_800, 320),
    "coach": Budget(700_000, 960, 256, 160),
}


class Analysis(NamedTuple):
    best: Action
    appraisals: dict[Action, Appraisal]  # the top choice first, then by value


class _Contracts(NamedTuple):
    """How the seat fares if it wins the auction."""

    chance: Chance
    points: float


def analyse(
    view: View,
    budget: Budget,
    rng: random.Random,
    stop: Stop = never,
    temperament: Temperament = PLAIN,
    styles: Styles | None = None,
    also: Sequence[Action] = (),
) -> Analysis:
    """Weigh the choices of the seat to act. Of discards and calls it is the sensible ones, and `also`.

    `styles` are those of the other seats, where they are known. `also` change nothing for the rest.
    """
    partners = (seat for seat in view.rules.seats if seat != view.seat and view.with_me(seat))
    people = dict.fromkeys(partners, Style.PERSON) if temperament.reads_people else {}
    rollouts = Rollouts(view, rng, stop, {**people, **(styles or {})})
    encoding, table = rollouts.beliefs.encoding, rollouts.beliefs.table
    contracts = _contracts(rollouts, budget.chance_deals if view.phase is Phase.BID else 0)
    listed = shortlist(rollouts.beliefs, rng, temperament, contracts.chance)
    codes = dict(listed.codes)
    if not budget.evidence:
        codes = {action: code for action, code in codes.items() if code in listed.contenders}
    codes |= {action: encoding.encode(action, table.trump) for action in also if action not in codes}
    race = Race(view, listed.opinions, listed.contenders, listed.habit, listed.costs)
    found = _run(race, rollouts, budget, listed, list(dict.fromkeys(codes.values())))
    top, appraisals = race.winner(), {}
    worth = fmean(race.batches[top] or [0])
    for action, code in codes.items():
        gap, error = race.gap(top, code)
        each = replace(found[code], value=worth - max(gap, 0), gap=gap, error=error).swapped(action)
        if isinstance(action, Bid):
            each = replace(each, made=contracts.chance(action.amount), points=contracts.points)
        appraisals[action] = replace(each, allowed=code not in listed.barred)
    best = found[top].action
    ranked = sorted(appraisals.values(), key=lambda each: (each.action != best, -each.value, each.gap != 0))
    return Analysis(best, {each.action: each for each in ranked})


def top_choice(
    view: View, rng: random.Random, budget: str, stop: Stop, temperament: Temperament = PLAIN
) -> Action:
    """What Expert or Master does, or any player with one of the `BUDGETS`."""
    choices = sensible_actions(view) if view.phase is Phase.BID else legal_actions(view, view.hand)
    if len(choices) == 1:
        return choices[0]
    if temperament.hasty_rook and rook_is_tempting(view):
        return Play(ROOK)
    return analyse(view, BUDGETS[budget], rng, stop, temperament).best


def _run(
    race: Race, rollouts: Rollouts, budget: Budget, listed: Shortlist, codes: list[int]
) -> dict[int, Appraisal]:
    """Play until the top choice is plain and the others have been measured, or the budget is spent."""
    policy, beliefs, running = rollouts.policy, rollouts.beliefs, codes
    limit, extra = policy.work + budget.work, set(codes) - set(listed.codes.values())
    endings: dict[int, list[Ending]] = {code: [] for code in codes}
    hands, bits, spent = [], {}, policy.work
    while policy.work < limit and (deals := race.rounds * BATCH) < budget.deals:
        if not (kept := deals < budget.evidence):
            if not budget.evidence:
                running = race.contenders
            elif race.is_time_to_look:
                leader = race.leader()
                running = [it for it in running if it in race.contenders or not race.is_measured(it, leader)]
            if len(set(running) - extra) < 2:
                break
        totals = dict.fromkeys(running, 0.0)
        for __ in range(BATCH):
            for code, table in zip(running, rollouts.endings(running), strict=True):
                totals[code] += (value := rollouts.value(table))
                if kept:
                    endings[code].append(_ending(rollouts, table, value))
                    if code not in bits and rollouts.view.phase is not Phase.BID:
                        deck = rollouts.view.rules.deck
                        bits[code] = {card: 1 << beliefs.encoding.number(card, table.trump) for card in deck}
                if code in extra:  # its work is not counted
                    policy.work = spent
                spent = policy.work
            if kept:
                hands.append(tuple(rollouts.deal.hands))
        race.add({code: total / BATCH for code, total in totals.items()})
    return {
        code: Appraisal(
            beliefs.encoding.decode(code, beliefs.table),
            made=fmean([ending.made for ending in played] or [0]),
            points=fmean([ending.points for ending in played] or [0]),
            endings=tuple(played),
            hands=tuple(hands),
            bits=bits.get(code, {}),
        )
        for code, played in endings.items()
    }


def _contracts(rollouts: Rollouts, deals: int) -> _Contracts:
    view, table, endings = rollouts.view, rollouts.beliefs.table, []
    for __ in range(deals):
        rollouts.draw()
        endings.append(rollouts.contract(view.seat, table.price()))

    @cache
    def chance(bid: int) -> float:
        code = rollouts.beliefs.encoding.encode(Bid(bid), table.trump)
        for ending in endings:
            ending.bid = code
        return sum(ending.made() for ending in endings) / deals

    return _Contracts(chance, fmean([ending.points(ending.side()) for ending in endings] or [0]))


def _ending(rollouts: Rollouts, table: BitState, value: float) -> Ending:
    rules, me = rollouts.view.rules, rollouts.view.seat
    if table.bidder < 0:
        return Ending(value)
    winners = rollouts.winners(table) if rollouts.may_end else ()
    game = (1 if me in winners else -1) if winners else 0
    bidding = bool(table.side() >> me & 1)
    side = table.side() if bidding else ~table.side()
    outline = value, table.made(), bidding, game, table.points(side)
    if rollouts.view.phase is Phase.BID:
        return Ending(*outline)
    won, captured, took_last = table.won, 0, bool(side >> table.winner & 1)
    for seat in rules.seats:
        if side >> seat & 1:
            captured |= won[seat]
    tricks, to_last = captured.bit_count() // rules.players, rules.discard_goes_to == "last-trick"
    if took_last if to_last else bidding:
        captured |= table.discard
    prize = rules.last_trick_bonus + to_last * table.setup.points(table.discard)
    return Ending(*outline, tricks, took_last, prize, captured, won[me])


def chance_to_make(view: View, deals: int, rng: random.Random, stop: Stop = never) -> float:
    """The chance of the contract as this seat sees it, while it has no choice to weigh."""
    rollouts = Rollouts(view, rng, stop)
    return fmean(ending.made() for __ in range(deals) for ending in rollouts.endings([None]))
