"""Puzzles: a position, its clearly best answer, and why. They are data, so solving needs no search."""

from __future__ import annotations

from bisect import bisect
from hashlib import sha256
from itertools import chain, product
from math import log10
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from game.ai import beginner
from game.ai.club import player as club
from game.ai.levels import rng_for
from game.cancel import Stop, never
from game.coach.evaluation import SURVEY, survey
from game.coach.grades import THRESHOLDS, Grade, scale
from game.coach.reasons.explain import alike, criticise, explain
from game.coach.reasons.kinds import Reason
from game.coach.reasons.sketch import Sketch, filled_in, sketch_of
from game.coach.teaching import speak_for
from game.coach.themes import Theme, theme_of
from game.core.actions import Action, Deal, Discard, Play
from game.core.counting import by_suit
from game.core.engine import apply
from game.core.legal import check, legal_actions
from game.core.scoring import scores_in
from game.core.state import Result
from game.core.view import View, view_of
from game.errors import IllegalAction
from game.formats.record import Record

EVEN_RATING = 1200  # of a puzzle that half of the trial players solve
BANDS = (950, 1100, 1250, 1450)  # the ratings at which each difficulty after the first begins
WIDE_MARGIN = 40  # a mistake this large is plain to a careful player


class Puzzle(Struct, frozen=True):
    record: Record  # one hand, which stops where seat 0 is to choose
    answers: tuple[Action, ...]  # as good as each other; the reason speaks of the first
    why: Sketch
    margin: int  # the points by which the answer beats the best of the wrong choices
    theme: Theme
    rating: int = EVEN_RATING
    sequel: Puzzle | None = None  # seat 0's next choice, after the first answer and the cards that follow it

    @property
    def key(self) -> str:
        """A name that stays the same for the same position."""
        position = " ".join(map(str, (self.record.dealer, *self.record.actions)))
        return sha256(position.encode()).hexdigest()[:12]

    @property
    def view(self) -> View:
        return view_of(self.record.replay(), 0)

    @property
    def reason(self) -> Reason:
        return filled_in(self.why, self.view, self.answers[0])

    @property
    def difficulty(self) -> int:
        """From 0, for the easiest."""
        return bisect(BANDS, self.rating)

    @property
    def steps(self) -> list[Puzzle]:
        return [self, *(self.sequel.steps if self.sequel else ())]

    def accepts(self, action: Action) -> bool:
        view = self.view
        return any(alike(view, action, answer) for answer in self.answers)

    def verdict(self, action: Action) -> Reason:
        """Why a legal choice is the answer, or why it is not."""
        view, best = self.view, self.answers[0]
        if self.accepts(action):
            return (self.swapped(best, action).reason) if alike(view, action, best) else explain(view, action)
        fault = criticise(view, action, best, self.margin)
        measured = isinstance(action, Play) and self.why.rival and alike(view, action, self.why.rival)
        return replace(fault, causes=self.why.causes) if measured else fault

    def after(self, answer: Action) -> Puzzle | None:
        """The sequel. If the answer is only alike the stored one, the two cards change places in it."""
        return self.swapped(self.answers[0], answer).sequel

    def swapped(self, one: Action, other: Action, start: int | None = None) -> Puzzle:
        if not (isinstance(one, Play) and isinstance(other, Play)):
            return self if one == other else replace(self, answers=(other,), why=Sketch())
        start = len(self.record.actions) if start is None else start
        swap: dict[Action, Action] = {one: other, other: one}
        actions = self.record.actions
        return replace(
            self,
            record=replace(
                self.record, actions=(*actions[:start], *(swap.get(a, a) for a in actions[start:]))
            ),
            answers=tuple(swap.get(answer, answer) for answer in self.answers),
            why=self.why.swapped(one.card, other.card),
            sequel=self.sequel and self.sequel.swapped(one, other, start),
        )

    def played_out(self, move: Action) -> tuple[tuple[Action, ...], Result | None]:
        """A move and the rest of the hand, with its result. Where the puzzle's line ends, Club plays on."""
        if self.accepts(move) and (sequel := self.after(move)):
            rest, result = sequel.played_out(sequel.answers[0])
            return (*sequel.record.actions[len(self.record.actions) :], *rest), result
        state, actions = apply(self.record.replay(), move)[0], [move]
        while state.to_act is not None:
            view = view_of(state, state.to_act)
            actions.append(club.decide(view, rng_for(view, 0)))
            state = apply(state, actions[-1])[0]
        return tuple(actions), state.results[-1] if state.results else None


def margin_in(result: Result | None) -> int:
    ours, theirs = scores_in(result)
    return ours - theirs


def from_blunder(record: Record, number: int, stop: Stop = never) -> Puzzle | None:
    """The position before action `number` of a one-hand record, if that action was clearly not the answer."""
    puzzle = set_puzzle(record.until(number - 1), stop)
    return None if puzzle is None or puzzle.accepts(record.actions[number - 1]) else puzzle


def set_puzzle(record: Record, stop: Stop = never) -> Puzzle | None:
    """The choice at the end of a one-hand record. Every choice that is not clearly worse is an answer."""
    record = _from_seat_0(record)
    view = view_of(record.replay(), 0)
    best = survey(view, stop).best
    found = survey(view, stop, 2 * SURVEY, 1, choices_beside(view, best))
    least = THRESHOLDS[Grade.INACCURACY] * scale(view.rules)
    wrong = [action for action, gap in found.gaps.items() if gap.is_clear(least)]
    if not wrong or best in wrong:
        return None
    answers = (found.best, *(c.action for c in found.choices[1:] if c.action not in wrong))
    margin = round(min(found.gaps[action].mean for action in wrong))
    puzzle = Puzzle(record, answers, sketch_of(speak_for(view, found.best, found)), margin, theme_of(view))
    return replace(puzzle, rating=rating_of(puzzle))


def choices_beside(view: View, best: Action) -> list[Action]:
    """Every legal choice. Of discards, those one card from the best, and those of the lowest side cards."""
    if not isinstance(best, Discard):
        return legal_actions(view, view.hand)
    kept = [card for card in view.hand if card not in best.cards]
    swaps = [{*best.cards, out} - {back} for back in best.cards for out in kept]
    sides = [cards for colour, cards in by_suit(view, view.hand).items() if colour is not view.trump]
    tails = product(*([cards[start:] for start in range(len(cards) + 1)] for cards in sides))
    discards = (
        Discard(tuple(sorted(cards))) for cards in (best.cards, *swaps, *map(chain.from_iterable, tails))
    )
    return [discard for discard in dict.fromkeys(discards) if _is_legal(view, discard)]


def _is_legal(view: View, action: Action) -> bool:
    try:
        check(view, view.hand, action)
    except IllegalAction:
        return False
    return True


def rating_of(puzzle: Puzzle) -> int:
    """On Elo's scale, from how often a guesser, Beginner, Club and a careful player find every step."""
    guesser = novice = habit = careful = 1.0
    for step in puzzle.steps:
        view = step.view

        def finds(choice: Action, view: View = view, step: Puzzle = step) -> bool:
            return any(alike(view, choice, answer) for answer in step.answers)

        guesser *= fmean(map(finds, choices_beside(view, step.answers[0])))
        novice *= fmean(finds(beginner.decide(view, rng_for(view, seed))) for seed in range(8))
        habit *= finds(club.decide(view, rng_for(view, 0)))
        careful *= 0.4 + 0.6 * min(step.margin / (WIDE_MARGIN * scale(view.rules)), 1)
    share = min(max(fmean((guesser, novice, habit, careful)), 0.02), 0.98)
    return int(round(EVEN_RATING + 400 * log10((1 - share) / share), -1))


def _from_seat_0(record: Record) -> Record:
    """The same hand, with the table turned so that the seat to act is seat 0."""
    state, deal = record.replay(), record.actions[0]
    assert state.to_act is not None and isinstance(deal, Deal)
    seat = state.to_act
    deal = Deal(deal.hands[seat:] + deal.hands[:seat], deal.widow)
    dealer, scores = (record.dealer - seat) % record.rules.players, state.scores[seat:] + state.scores[:seat]
    return Record(record.rules, dealer, scores, (deal, *record.actions[1:]), hands_played=record.hands_played)
