"""A hand's review, in pieces that can be asked for one at a time.

After `cut`, everything takes the record of one hand, finished or not, and numbers its actions from 1.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.ai.levels import rng_for
from game.cancel import Stop, never
from game.coach.evaluation import Choice, Players, players_in
from game.coach.judging import Judgement
from game.core.actions import Action, Deal, Play
from game.core.engine import apply
from game.core.scoring import bidders_score, defenders_score, points_needed
from game.core.state import Phase, State, Trick
from game.core.view import View, view_of
from game.formats.auto_played import auto_played
from game.formats.record import Record

CHANCE_WORK = 120_000  # cards played out for the whole graph
LUCK_WORK = 20_000  # and for each of the three figures behind luck
FEWEST_DEALS = 24
HINDSIGHT_NODES = 3_000_000


class Hand(NamedTuple):
    """The numbers of its deal and of its last action."""

    first: int
    last: int


class Decision(Struct, frozen=True):
    number: int
    view: View
    action: Action
    auto: bool = False  # the table took it for the player, so it is not graded
    players: Players = ()


class Graded(NamedTuple):
    decision: Decision
    judgement: Judgement


class Luck(Struct, frozen=True):
    """In points of score that the seat could expect, before anyone made use of the cards."""

    deal: float
    widow: float | None  # None if the seat did not see the widow


def hands(record: Record) -> list[Hand]:
    deals = [number for number, action in enumerate(record.actions, 1) if isinstance(action, Deal)]
    ends = [number - 1 for number in deals[1:]] + [len(record.actions)]
    return [Hand(first, last) for first, last in zip(deals, ends, strict=False)]


def scored_hands(record: Record) -> list[Hand]:
    """Those played to the end. Each begins with any deals that were thrown in just before it."""
    scored: list[Hand] = []
    cards = record.rules.players * record.rules.hand_size
    for first, last in hands(record):
        if sum(isinstance(action, Play) for action in record.actions[first:last]) == cards:
            scored.append(Hand(scored[-1].last + 1 if scored else 1, last))
    return scored


def cut(record: Record, hand: Hand) -> Record:
    """One hand alone, with the dealer and the scores that it began with."""
    before, sitting, skipped = _openings(record)[hand.first], record.sitting, hand.first - 1

    def own(numbers: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(number - skipped for number in numbers if hand.first <= number <= hand.last)

    changes = {max(0, at - skipped): keys for at, keys in sitting.agreements if at < hand.last}
    sitting = replace(sitting, agreements=tuple(changes.items()))
    return replace(
        record,
        dealer=before.dealer,
        scores=before.scores,
        actions=record.actions[skipped : hand.last],
        hands_played=before.hands_played,
        sitting=replace(
            sitting, auto_played=own(sitting.auto_played), finished_for_me=own(sitting.finished_for_me)
        ),
    )


@lru_cache(maxsize=1)
def _openings(record: Record) -> dict[int, State]:
    """The state before each deal, by its number. Remembered, so that cutting every hand takes one replay."""
    return {
        number: state
        for number, (action, state) in enumerate(zip(record.actions, record.states(), strict=False), 1)
        if isinstance(action, Deal)
    }


def decisions(record: Record, seat: int) -> list[Decision]:
    """Each turn of the seat, forced ones too, with what it could see. The record may hold many hands."""
    auto, players = auto_played(record, seat), players_in(record)
    return [
        Decision(
            number,
            replace(record.view_after(number - 1, state, seat), results=()),
            action,
            number in auto,
            players,
        )
        for number, (action, state) in enumerate(zip(record.actions, record.states(), strict=False), 1)
        if state.to_act == seat
    ]


def loss_per_hand(record: Record, graded: Iterable[Graded]) -> float | None:
    """The points that these decisions lost, over the hands that they belong to. None if there are none."""
    starts = [hand.last + 1 for hand in scored_hands(record)]
    losses: dict[int, float] = defaultdict(float)
    for decision, judgement in graded:
        losses[bisect(starts, decision.number)] += judgement.loss
    return fmean(losses.values()) if losses else None


def chances(record: Record, seat: int, stop: Stop = never) -> list[tuple[int, float]]:
    """The chance that the contract is made, as the seat saw it before the first card and after each."""
    from game.ai.search.analysis import chance_to_make

    cards = record.rules.players * record.rules.hand_size
    work = CHANCE_WORK // (2 if record.rules.teams == "called" else 1)  # a secret partner is slow to draw
    deals, graph = max(FEWEST_DEALS, 2 * work // cards // (cards + 60)), []
    for number, state in enumerate(record.states()):
        if state.phase is Phase.PLAY:
            view = view_of(state, seat)
            graph.append((number, chance_to_make(view, deals, rng_for(view, 0), stop)))
        elif state.results:
            graph.append((number, float(state.results[0].made)))
    return graph


def luck(record: Record, seat: int, stop: Stop = never) -> Luck:
    """The deal's luck is what the seat's cards are worth; the widow's, how seeing it changed that."""
    # With no score, since near the end of a game values are not in points.
    states = list(replace(record, scores=(), hands_played=0).states())
    deal = _worth(view_of(states[1], seat), stop)
    taken = next((number for number, state in enumerate(states) if state.widow_taken), None)
    if (
        taken is None
        or not record.rules.widow
        or len(view_of(states[taken], seat).widow) < record.rules.widow
    ):
        return Luck(deal, None)
    before = _worth(view_of(states[taken - 1], seat), stop, record.actions[taken - 1])
    return Luck(deal, _worth(view_of(states[taken], seat), stop) - before)


def _worth(view: View, stop: Stop, action: Action | None = None) -> float:
    """The seat's expected score less its rivals', after this action by whoever is to act."""
    from game.ai.search.rollouts import Rollouts

    rollouts = Rollouts(view, rng_for(view, 0), stop)
    code = None if action is None else rollouts.beliefs.encoding.encode(action, 0)
    deals = LUCK_WORK // (view.rules.players * view.rules.hand_size)
    return fmean(ending.margin(view.seat) for __ in range(deals) for ending in rollouts.endings([code]))


def hindsight(record: Record, number: int, stop: Stop = never) -> tuple[Choice, ...]:
    """What each card was worth at action `number` with every card open, best first. It is never graded.

    There is no answer outside the play, nor early in a long hand, where exact solving is out of reach.
    """
    from game.ai.search.hindsight import open_values

    state, rules = record.until(number - 1).replay(), record.rules
    values = open_values(state, HINDSIGHT_NODES) if state.phase is Phase.PLAY else None
    bidding, choices = state.phase is Phase.PLAY and state.to_act in state.bidding_side, []
    for action, points in (values or {}).items():
        others = rules.total_points - points
        bidders, defenders = (points, others) if bidding else (others, points)
        margin = bidders_score(rules, state.bid, bidders) - defenders_score(rules, state.bid, defenders)
        made = bidders >= points_needed(rules, state.bid)
        choices.append(Choice(action, margin if bidding else -margin, points, float(made)))
    return tuple(sorted(choices, key=lambda choice: -choice.points))


def better_line(
    record: Record, number: int, best: tuple[Action, ...], stop: Stop = never
) -> tuple[Action, ...]:
    """The rest of the hand, had `best` replaced action `number`. Nobody in it sees a hidden card."""
    return tuple(action for action, __ in _played_on(record, number, best, stop))


def trick_after(record: Record, number: int, card: Play, stop: Stop = never) -> Trick:
    """The trick of action `number`, had this card been played. It is how that card's line begins."""
    states = (state for __, state in _played_on(record, number, (card,), stop))
    return next(state.tricks[-1] for state in states if not state.trick.cards)


def _played_on(
    record: Record, number: int, instead: tuple[Action, ...], stop: Stop
) -> Iterator[tuple[Action, State]]:
    """Each action from `number` on, with the state after it."""
    from game.ai.search.analysis import top_choice

    state = record.until(number - 1).replay()
    for action in instead:
        state, __ = apply(state, action)
        yield action, state
    while state.to_act is not None:
        view = view_of(state, state.to_act)
        action = top_choice(view, rng_for(view, 0), "quick", stop)
        state, __ = apply(state, action)
        yield action, state
