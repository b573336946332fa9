"""A hand whose score no choice can change any more.

This looks at every hand, as no player may. The table turns them all face up when it acts on the answer.
"""

import random
from collections.abc import Generator, Iterable

from msgspec.structs import replace

from game.core.actions import Play
from game.core.cards import Card
from game.core.claim import sure_line
from game.core.counting import likeness
from game.core.engine import hand_to_act, steps
from game.core.legal import playable
from game.core.scoring import score_hand
from game.core.state import Phase, State, Trick
from game.core.view import view_of

PROBES = 48  # random endings, which nearly always differ if any do
SLICE = 100  # positions tried between two frames
SLICES = 50  # after so many the hand goes on, and is looked at again a trick later

Scores = tuple[int, ...]


def claims(state: State) -> bool:
    """Whether the seat on lead can tell from its own cards that it takes every trick left."""
    return state.to_act is not None and bool(sure_line(view_of(state, state.to_act)))


def is_foregone(state: State) -> Generator[float, None, bool]:
    """Whether every legal way of playing on puts the same scores on the pad. It yields between frames."""
    if state.phase is not Phase.PLAY:
        return False
    state = replace(state, results=(), turns=())
    if _plain_scores(state):
        return True
    rng = random.Random(0)
    wanted = _some_ending(state, rng)
    for probe in range(1, PROBES):
        if _some_ending(state, rng) != wanted:
            return False
        if probe % 8 == 0:
            yield 0
    waiting, seen, side = [state], set(), state.bidding_side
    for tried in range(1, SLICE * SLICES):
        if not waiting:
            return True
        if tried % SLICE == 0:
            yield 0
        state = waiting.pop()
        if not state.trick.cards:
            won = [trick for trick in state.tricks if trick.winner in side]
            points = sum(state.rules.count(trick.cards) for trick in won)
            if (key := (state.hands, state.to_act, len(won), points)) in seen and state.to_act is not None:
                continue
            seen.add(key)
            if scores := _plain_scores(state):
                if scores != wanted:
                    return False
                continue
        waiting += [_after(state, card) for card in _distinct(state)]
    return not waiting


def _distinct(state: State) -> Iterable[Card]:
    """The playable cards, with one standing for all that equal it."""
    hand = hand_to_act(state)
    others = [card for cards in state.hands if cards is not hand for card in cards]
    return {likeness(state, card, others): card for card in playable(state, hand)}.values()


def _after(state: State, card: Card) -> State:
    return steps(state, Play(card))[-1][1]


def _some_ending(state: State, rng: random.Random) -> Scores:
    """Each seat plays high, low or at random. Pure chance would seldom keep the one card that matters."""
    leanings, power = [rng.choice((-1, 0, 1)) for __ in state.hands], state.ranking.power
    while state.to_act is not None:
        cards, leaning = playable(state, hand_to_act(state)), leanings[state.to_act]
        state = _after(state, max(cards, key=lambda card: leaning * power[card] + 9 * rng.random()))
    return state.results[-1].scored


def _plain_scores(state: State) -> Scores | None:
    """The scores, if they are clear with no search: nothing is left to win, or one side must win it all."""
    if state.to_act is None:
        return state.results[-1].scored
    if state.trick.cards:
        return None
    side = state.bidding_side
    sides = [side, tuple(seat for seat in state.rules.seats if seat not in side)]
    ends = [_if_all_go_to(state, seats[0]) for seats in sides]
    if ends[0] == ends[1]:
        return ends[0]
    return next((end for end, seats in zip(ends, sides, strict=True) if _cannot_lose(state, seats)), None)


def _if_all_go_to(state: State, seat: int) -> Scores:
    rest = (Trick(tuple(state.rules.seats), cards, seat) for cards in zip(*state.hands, strict=True))
    return score_hand(replace(state, tricks=(*state.tricks, *rest))).scored


def _cannot_lose(state: State, seats: tuple[int, ...]) -> bool:
    """One of them holds nothing but the top trumps, or the lead can never pass from them."""
    ranking = state.ranking
    theirs = [card for seat, hand in enumerate(state.hands) if seat not in seats for card in hand]
    safe = [
        not any(ranking.beats(other, card) for card in state.hands[seat] for other in theirs)
        for seat in seats
    ]
    trumps = [all(ranking.suit[card] is ranking.trump for card in state.hands[seat]) for seat in seats]
    if state.to_act in seats:
        hand = hand_to_act(state)
        others = [card for cards in state.hands if cards is not hand for card in cards]
        if all(safe) or not any(ranking.beats(other, card) for card in hand for other in others):
            return True
    return any(map(all, zip(safe, trumps, strict=True)))
