"""Finding positions with a clear answer in the bare nets' own play. The cheapest tests come first."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.club import player as club
from game.ai.levels import rng_for
from game.ai.native.bits import BID, DISCARD, OVER, PASS, PLAY
from game.ai.native.bitstate import BitState
from game.ai.native.policy import Policy
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import nets_for
from game.coach.evaluation import weigh
from game.coach.grades import scale
from game.coach.judging import is_error, loss_in
from game.coach.reasons.explain import alike, explain, no_choice
from game.coach.reasons.kinds import Plain
from game.core.actions import Action, Bid, Discard, Pass, Play, Trump
from game.core.deals import numbered_deal
from game.core.legal import legal_actions, may_pass, open_bids
from game.core.rules import BID_STEP, Rules
from game.core.state import Phase
from game.core.view import View, view_of
from game.course.puzzles import Puzzle, margin_in, rating_of, set_puzzle
from game.formats.record import HUMAN, Record

LEAST = 3  # points of score in a hand of 120, by which the net must prefer its choice
MOST_STEPS, MOST_DISCARDS = 4, 8
TABLES = ("club", HUMAN)  # beside sound players, a bid's answer must hold against each of these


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


def clear_step(record: Record) -> Puzzle | None:
    """The choice at the end of the record, if the review accepts few answers and the coach can say why."""
    view = view_of(record.replay(), 0)
    if no_choice(view) or (view.phase is Phase.BID and not may_pass(view)):
        return None
    step = set_puzzle(record)
    if step is None or step.why.rival is None or isinstance(step.reason.kind, Plain):
        return None
    if view.phase is Phase.BID:
        return _to_bid_or_not(step)
    most = max(1, min(len(legal_actions(view, view.hand)) // 2, 3 + (not view.played)))
    few = len(step.answers) <= (MOST_DISCARDS if view.phase is Phase.DISCARD else most)
    return step if few and step.margin >= LEAST * scale(view.rules) else None


def _to_bid_or_not(step: Puzzle) -> Puzzle | None:
    """That is the question, and it must have one answer whoever is at the table. How much is less clear."""
    view, bids = step.view, isinstance(step.answers[0], Bid)
    wrong = Pass() if bids else Bid(open_bids(view)[0])
    if any(isinstance(answer, Bid) != bids for answer in step.answers):
        return None
    tables = ((player,) * view.rules.players for player in TABLES)
    if not all(is_error(view, wrong, weigh(view, players)) for players in tables):
        return None
    return replace(step, margin=round(loss_in(weigh(view), wrong)))


def puzzle_at(record: Record) -> Puzzle | None:
    """A card's puzzle runs on for as long as each of seat 0's next choices is clear too."""
    steps: list[Puzzle] = []
    position: Record | None = record
    while position and len(steps) < MOST_STEPS and (step := clear_step(position)):
        steps.append(step)
        runs_on = isinstance(step.answers[0], Play) and len(step.answers) == 1
        position = _to_next_choice(position, step.answers[0]) if runs_on else None
    if not steps:
        return None
    puzzle = replace(steps[-1], theme=steps[0].theme)
    for step in reversed(steps[:-1]):
        puzzle = replace(step, theme=puzzle.theme, sequel=puzzle)
    return replace(puzzle, rating=rating_of(puzzle)) if _is_borne_out(puzzle) else None


def _is_borne_out(puzzle: Puzzle) -> bool:
    """Whether the answer does no worse than its rival on the deal that the player will see played out."""
    assert puzzle.why.rival
    right, wrong = (puzzle.played_out(move)[1] for move in (puzzle.answers[0], puzzle.why.rival))
    return margin_in(right) >= margin_in(wrong)


def _to_next_choice(record: Record, answer: Action) -> Record | None:
    """The hand played on by the nets to seat 0's next real choice."""
    encoding, policy = encoding_of(record.rules), Policy(nets_for(record.rules))
    record = replace(record, actions=(*record.actions, answer))
    table = encoding.open_table(record.replay())
    while table.phase == PLAY:
        if table.turn == 0 and not no_choice(view_of(record.replay(), 0)):
            return record
        code = policy.choose(table)
        record = replace(record, actions=(*record.actions, encoding.decode(code, table)))
        table.apply(code)
    return None
