"""Puzzles: a position, its clearly best answer, and why. They are data, so solving needs no search."""

from __future__ import annotations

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
from game.coach.evaluation import Players, players_in, weigh
from game.coach.grades import scale
from game.coach.judging import is_error, loss_in, speak_for
from game.coach.reasons.explain import alike, criticise, explain
from game.coach.reasons.kinds import Causes, Effect, Reason
from game.coach.themes import Theme, theme_of
from game.core.actions import Action, Deal, Discard, Play
from game.core.cards import Card
from game.core.counting import by_suit
from game.core.engine import apply
from game.core.legal import check, legal_actions
from game.core.scoring import scores_in
from game.core.state import Result
from game.core.view import View, view_of
from game.errors import IllegalAction
from game.formats.record import Record

EVEN_RATING = 1200  # of a puzzle that half of the trial players solve
WIDE_MARGIN = 40  # a mistake this large is plain to a careful player


class Why(Struct, frozen=True):
    """What was measured for an answer. The facts of its reason are found again in the position."""

    rival: Action | None = None  # the choice that the causes set the answer beside
    causes: Causes = ()

    def swapped(self, one: Card, other: Card) -> Why:
        """The same, told of a hand in which these two cards have changed places."""
        swap: dict[Card | None, Card] = {one: other, other: one}
        causes = tuple(replace(cause, card=swap.get(cause.card, cause.card)) for cause in self.causes)
        rival = self.rival
        return Why(Play(swap.get(rival.card, rival.card)) if isinstance(rival, Play) else rival, causes)

    def causes_in(self, view: View) -> Causes:
        """Versions 1 and 2 did not store whose contract a chance is of."""
        contract: dict[Effect, dict[str, int | None]] = {
            Effect.MAKE: {"bid": view.bid},
            Effect.SET: {"seat": view.bidder},
        }
        return tuple(replace(cause, **contract.get(cause.effect, {})) for cause in self.causes)


class Puzzle(Struct, frozen=True):
    record: Record  # one hand, which stops where seat 0 is to choose
    answers: tuple[Action, ...]  # as good as each other; the reason speaks of the first
    why: Why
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
        view = self.view
        return explain(view, self.answers[0], self.why.rival, self.why.causes_in(view))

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
        measured = self.why.rival and alike(view, action, self.why.rival)
        return criticise(view, action, best, self.why.causes_in(view) if measured else ())

    def after(self, answer: Action) -> Puzzle | None:
        """The sequel. If the answer is only alike the stored one, the two cards change places in it."""
        return self.swapped(self.answers[0], answer).sequel

    def swapped(self, one: Action, other: Action, start: int | None = None) -> Puzzle:
        if not (isinstance(one, Play) and isinstance(other, Play)):
            return self if one == other else replace(self, answers=(other,), why=Why())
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
    """The choice at the end of a one-hand record. Its answers are the choices that the review accepts."""
    players, record = _from_seat_0(record)
    view = view_of(record.replay(), 0)
    found = weigh(view, players, stop=stop)
    if isinstance(found.best, Discard):
        found = weigh(view, players, choices_beside(view, found.best), stop)
    wrong = [action for action in found.appraisals if is_error(view, action, found)]
    if not wrong:
        return None
    right = [action for action in found.appraisals if action not in wrong]
    answers = tuple(
        it for at, it in enumerate(right) if not any(alike(view, it, other) for other in right[:at])
    )
    reason, margin = speak_for(view, found.best, found), min(loss_in(found, it) for it in wrong)
    puzzle = Puzzle(record, answers, Why(reason.rival, reason.causes), round(margin), theme_of(view))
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


def _from_seat_0(record: Record) -> tuple[Players, Record]:
    """The players and the same hand, with the table turned so that the seat to act is seat 0."""
    state, deal = record.replay(), record.actions[0]
    assert state.to_act is not None and isinstance(deal, Deal)
    seat = state.to_act
    deal = Deal(deal.hands[seat:] + deal.hands[:seat], deal.widow)
    dealer, scores = (record.dealer - seat) % record.rules.players, state.scores[seat:] + state.scores[:seat]
    turned = Record(
        record.rules, dealer, scores, (deal, *record.actions[1:]), hands_played=record.hands_played
    )
    players = players_in(record)
    return (*players[seat:], *players[:seat]), turned
