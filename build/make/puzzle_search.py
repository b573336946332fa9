"""Finding positions with a clear answer in the bare nets' own play. The cheapest tests come first."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.club import player as club
from game.ai.levels import rng_for
from game.ai.native.bits import BID, DISCARD, OVER, PASS, PLAY
from game.ai.native.bitstate import BitState
from game.ai.native.policy import Policy
from game.ai.search.beliefs import Beliefs
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import nets_for
from game.coach.grades import scale
from game.coach.reasons.explain import alike, explain, no_choice
from game.coach.themes import Theme, theme_of
from game.core.actions import Action, Bid, Discard, Pass, Play, Trump
from game.core.deals import numbered_deal
from game.core.legal import may_pass, open_bids
from game.core.rules import BID_STEP, Rules
from game.core.state import Phase
from game.core.view import View, view_of
from game.course.puzzles import choices_beside
from game.formats.record import Record
from make.puzzle_trial import Trial

GLANCE, ROUND, ROUNDS = 16, 48, 5  # deals
OPENING_WORK = 3  # times as many, since a whole hand's luck follows the first lead
# Points of score, in a hand of 120. A wrong choice loses at least LEAST against every kind of opponent.
LEAST, SLACK = 3, 3
MARGINS = {
    Theme.DISCARD: 3,
    Theme.OPENING: 3,
    Theme.CALL: 3,
    Theme.LEADING: 4,
}  # for a first step; otherwise FIRST_MARGIN
FIRST_MARGIN = 5
MOST_STEPS, DISCARDS = 4, 20


class Clear(NamedTuple):
    """A decision with a clear answer."""

    answers: tuple[Action, ...]  # the best first
    runner_up: Action  # the best of the wrong choices
    margin: int  # by which that loses, against the opponents that it suits best


class Found(NamedTuple):
    record: Record  # it stops at the first step
    line: tuple[Action, ...]  # from the first answer up to the last step
    steps: dict[int, Clear]  # by the actions of the line that come before each


class Candidate(NamedTuple):
    record: Record  # it stops where seat 0 is to choose
    guess: Action  # the net's choice
    lead: float  # see `_sure_choice`
    next_lead: float  # the same at seat 0's next choice


def candidates(rules: Rules, scores: tuple[int, ...], seed: int, index: int) -> Iterator[Candidate]:
    """Seat 0's decisions in one hand that the net is fairly sure of, in any order."""
    rng, encoding, policy = random.Random(f"{seed} {index}"), encoding_of(rules), Policy(nets_for(rules))
    record = Record(
        rules, index % rules.players, scores or (0,) * rules.players, (numbered_deal(rules, seed, index),)
    )
    table, actions, turns = encoding.open_table(record.replay()), list[Action](), []
    policy.limits = [
        policy.worth(table, seat % rules.players) + rng.gauss(-0.02, 0.04) * rules.total_points
        for seat in range(6)
    ]
    policy.jump = rules.min_bid + BID_STEP * rng.randrange(4)
    while table.phase != OVER:
        if table.turn == 0 and len(policy.ratings(table)) > 1:
            guess, lead = _sure_choice(policy, table)
            turns.append((len(actions), encoding.decode(guess, table), lead))
        code = policy.choose(table)
        actions.append(encoding.decode(code, table))
        table.apply(code)
    found = [
        Candidate(replace(record, actions=(*record.actions, *actions[:count])), action, lead, after[2])
        for (count, action, lead), after in pairwise([*turns, (0, Pass(), 0)])
        if lead >= LEAST
    ]
    yield from rng.sample(found, len(found))


def _sure_choice(policy: Policy, table: BitState) -> tuple[int, float]:
    """The net's choice, and the drop in its ratings from the best few to all the rest.

    That is 0 unless it does better than the next best on this very deal, which the player will see.
    """
    ratings = policy.ratings(table)
    ranked = sorted(ratings, key=lambda code: -ratings[code])
    if table.phase == DISCARD:
        last, first = ranked[table.setup.widow_size - 1 : table.setup.widow_size + 1]
        return policy.choose(table), ratings[last] - ratings[first]
    if table.phase == BID and PASS in ratings:
        ranked = [code for code in ranked if code in (PASS, table.price())]
    close = sum(ratings[ranked[0]] - ratings[code] < 1 for code in ranked)
    if 2 * close > len(ranked):
        return ranked[0], 0
    margins, trial = [], BitState(table.setup)
    for code in (ranked[0], ranked[close]):
        trial.copy(table)
        trial.apply(code)
        policy.finish(trial)
        margins.append(trial.margin(0))
    return ranked[0], (ratings[ranked[0]] - ratings[ranked[close]]) * (margins[0] > margins[1])


def traits_of(view: View, answer: Action) -> list[str]:
    """The puzzle's idea, which makes two of one theme feel alike, and whether it is "easy" or a "bid"."""
    side = "bidder" if view.bidder == 0 else "nobody" if view.bidder is None else view.with_me(view.bidder)
    easy = alike(view, answer, club.decide(view, rng_for(view, 0)))
    match answer:
        case Discard(cards):
            detail = view.rules.count(cards) // 10
        case Trump(colour):
            lengths = Counter(card.colour for card in view.hand)
            detail = sum(length >= lengths[colour] for length in lengths.values())  # type: ignore[index]
        case _:
            detail = view.bid // 15 * (view.phase is Phase.BID)
    idea = f"{explain(view, answer).kind} {side} {easy} {detail}"
    return [idea] + ["easy"] * easy + ["bid"] * isinstance(answer, Bid)


def clear_answer(view: View, guess: Action, first: bool = True) -> Clear | None:
    """The answer is picked at a glance, and then has to hold on fresh deals."""
    if no_choice(view) or (view.phase is Phase.BID and not may_pass(view)):
        return None
    every, unit = _choices(view, guess), scale(view.rules)
    choices: list[Action] = []
    for choice in (guess, *every):
        if not any(alike(view, choice, other) for other in choices):
            choices.append(choice)
    margin = unit * (MARGINS.get(theme_of(view), FIRST_MARGIN) if first else LEAST)
    glance = Trial(view, choices, rng_for(view, 101))
    work = OPENING_WORK if theme_of(view) is Theme.OPENING else 1
    glance.play(GLANCE * work)
    best = glance.best() if glance.gaps(glance.best(), guess).all_beyond(LEAST * unit, 1) else guess
    near = [it for it in choices if glance.gaps(best, it).means.mean() < margin / 2]
    if len(near) > _most_answers(view, choices) + 2 * (view.phase is not Phase.PLAY):
        return None
    trial = Trial(view, choices, rng_for(view, 102))
    for done in range(ROUNDS):
        trial.play(ROUND * work)
        gaps = {it: trial.gaps(best, it) for it in trial.running}
        if done and view.phase is Phase.BID and _is_toss_up(trial, best, margin):
            return None
        if not isinstance(best, Bid) and any(
            (gap.means + 2 * gap.errors < -SLACK * unit).any() for gap in gaps.values()
        ):
            return None
        trial.running = [it for it, gap in gaps.items() if not gap.all_beyond(margin, 3.5) or it == best]
        doubtful = [it for it in trial.running if (gaps[it].means + gaps[it].errors < margin).any()]
        if len(doubtful) > _most_answers(view, choices) and done:
            return None
        if done and (len(trial.running) == 1 or (isinstance(best, Bid) and Pass() not in trial.running)):
            break
    gaps = {it: trial.gaps(best, it) for it in choices}
    wrong = [it for it in choices if gaps[it].all_beyond(LEAST * unit)]
    right = [best, *(it for it in choices if it not in wrong and it != best)]
    if not wrong or len(right) > _most_answers(view, choices):
        return None
    runner_up = min(wrong, key=lambda it: gaps[it].means.min())
    if isinstance(best, Bid):  # the question is whether to bid; how much is a matter of taste
        runner_up = Pass()
        holds = runner_up in wrong
        right = [it for it in right if holds and trial.gaps(it, runner_up).all_beyond(0, 1)]
    else:
        holds = all(
            (abs(gaps[it].means) <= np.maximum(SLACK * unit, gaps[it].errors * 2)).all() for it in right
        )
    if not holds or gaps[runner_up].means.min() < margin:
        return None
    return Clear(tuple(right), runner_up, round(gaps[runner_up].means.min()))


def _is_toss_up(trial: Trial, best: Action, margin: float) -> bool:
    """Whether bidding and passing are close against some kind of opponent."""
    gaps = trial.gaps(best, Pass() if best != Pass() else Bid(open_bids(trial.view)[0]))
    return bool((gaps.means + gaps.errors < margin).any())


def _choices(view: View, guess: Action) -> list[Action]:
    """Of the discards, those that the net likes best."""
    every = choices_beside(view, guess)
    if not isinstance(guess, Discard):
        return every
    beliefs = Beliefs(view, rng_for(view, 0), 0, evidence=False)
    ratings, trump = beliefs.policy.ratings(beliefs.table), beliefs.table.trump
    of = {card: ratings[beliefs.encoding.number(card, trump)] for card in view.hand}
    liking = {it: sum(of[card] for card in it.cards) for it in every if isinstance(it, Discard)}
    return [*sorted(liking, key=lambda it: -liking[it])[:DISCARDS]]


def _most_answers(view: View, choices: list[Action]) -> int:
    if view.phase is Phase.BID:
        return len(choices)
    return 6 if view.phase is Phase.DISCARD else max(1, min(len(choices) // 2, 3 + (not view.played)))


def puzzle_at(record: Record, guess: Action) -> Found | None:
    """A card's puzzle runs on for as long as each of seat 0's next choices is clear too."""
    first = clear_answer(view_of(record.replay(), 0), guess)
    if first is None:
        return None
    found, last = Found(record, (), {0: first}), first
    while isinstance(last.answers[0], Play) and len(last.answers) == 1 and len(found.steps) < MOST_STEPS:
        onward = _to_next_choice(record, (*found.line, last.answers[0]))
        if onward is None or (step := clear_answer(*onward[1:], first=False)) is None:
            break
        found, last = Found(record, onward[0], found.steps | {len(onward[0]): step}), step
    return found


def _to_next_choice(
    record: Record, line: tuple[Action, ...]
) -> tuple[tuple[Action, ...], View, Action] | None:
    """The line played on to seat 0's next real choice, its view there, and the net's choice."""
    encoding, policy = encoding_of(record.rules), Policy(nets_for(record.rules))
    table = encoding.open_table(replace(record, actions=record.actions + line).replay())
    while table.phase == PLAY:
        code = policy.choose(table)
        action = encoding.decode(code, table)
        if table.turn == 0:
            view = view_of(replace(record, actions=record.actions + line).replay(), 0)
            if not no_choice(view):
                return line, view, action
        line += (action,)
        table.apply(code)
    return None
