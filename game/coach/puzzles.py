"""Puzzles: a position, its one clearly best answer, and why. They are data, so solving needs no search."""

from __future__ import annotations

import json
import random
from collections.abc import Callable
from enum import StrEnum, auto
from functools import cache
from hashlib import sha256
from itertools import chain, product
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from assets import ASSETS
from game.ai import beginner
from game.ai.club import player as club
from game.ai.levels import rng_for
from game.cancel import never
from game.coach.evaluation import SURVEY, Choice, Stop, survey
from game.coach.grades import THRESHOLDS, Grade, scale
from game.coach.reasons.explain import alike, criticise, explain, merits
from game.coach.reasons.kinds import Reason
from game.coach.reasons.settling import settled
from game.core.actions import Action, Bid, Deal, Discard
from game.core.counting import by_suit
from game.core.legal import check, legal_actions, playable
from game.core.state import Phase
from game.core.view import View, view_of
from game.errors import BadInput, IllegalAction
from game.formats.notation import parse_action
from game.formats.reading import check_version
from game.formats.record import Record, record_from, record_to_json
from game.language import _

VERSION = 1
BUILT_IN = ASSETS / "puzzles" / "puzzles.jsonl"
HARDEST = 5


class Topic(StrEnum):
    BIDDING = auto()
    DISCARD = auto()  # also trump and the call
    PLAY = auto()
    DEFENCE = auto()


class Puzzle(Struct, frozen=True):
    record: Record  # one hand, which stops where seat 0 is to choose
    answers: tuple[Action, ...]  # as good as each other; the reason speaks of the first
    reason: Reason
    margin: int  # the points by which the answer beats the next best choice
    difficulty: int  # from 1 to HARDEST

    @property
    def key(self) -> str:
        """A name that stays the same for the same position."""
        position = " ".join(map(str, (self.record.dealer, *self.record.actions)))
        return sha256(position.encode()).hexdigest()[:12]

    @property
    def view(self) -> View:
        return view_of(self.record.replay(), 0)

    @property
    def topic(self) -> Topic:
        return topic_of(self.view)

    def accepts(self, action: Action) -> bool:
        view = self.view
        return any(alike(view, action, answer) for answer in self.answers)

    def verdict(self, action: Action) -> Reason:
        """Why a legal choice is the answer, or why it is not."""
        if not self.accepts(action):
            return criticise(self.view, action, self.answers[0], self.margin)
        if action == self.answers[0]:
            return self.reason
        return explain(self.view, action)


def topic_of(view: View) -> Topic:
    if view.phase is Phase.PLAY:
        return Topic.PLAY if view.with_bidder(view.seat) else Topic.DEFENCE
    return Topic.BIDDING if view.phase is Phase.BID else Topic.DISCARD


@cache
def built_in() -> tuple[Puzzle, ...]:
    """In rising difficulty."""
    return tuple(puzzle_from(json.loads(line)) for line in BUILT_IN.read_text("utf-8").splitlines())


def from_blunder(record: Record, number: int, stop: Stop = never) -> Puzzle | None:
    """The position before action `number` of a one-hand record, if that action was clearly not the answer."""
    puzzle = set_puzzle(record.until(number - 1), stop)
    return None if puzzle is None or puzzle.accepts(record.actions[number - 1]) else puzzle


def set_puzzle(record: Record, stop: Stop = never, sample: int = 0) -> Puzzle | None:
    """The choice at the end of a one-hand record. Every choice that is not clearly worse is an answer."""
    record = _from_seat_0(record)
    view = view_of(record.replay(), 0)
    best = survey(view, stop, SURVEY, sample).best
    found = survey(view, stop, 2 * SURVEY, sample + 1, _rivals(view, best))
    least = THRESHOLDS[Grade.INACCURACY] * scale(view.rules)
    wrong = [action for action, gap in found.gaps.items() if gap.is_clear(least)]
    if not wrong or best in wrong:
        return None
    answers = (found.best, *(c.action for c in found.choices[1:] if c.action not in wrong))
    runner_up = min(wrong, key=lambda action: found.gaps[action].mean)
    reason = _with_chance(_telling(view, found.best, runner_up), found.choices)
    return Puzzle(record, answers, reason, round(found.gaps[runner_up].mean), _difficulty(view, answers))


def _with_chance(reason: Reason, choices: tuple[Choice, ...]) -> Reason:
    """A reason that speaks of a bid, with the chance of making that bid."""
    made = [choice.made for choice in choices if choice.action == Bid(reason.bid)]
    return replace(reason, chance=round(100 * made[0])) if made else reason


def _telling(view: View, answer: Action, runner_up: Action) -> Reason:
    """For a card, a merit that the next best lacks. The next best bid or discard is too like the answer."""
    shared = {reason.kind for reason in merits(view, runner_up)} if view.phase is Phase.PLAY else set()
    reason = next((it for it in merits(view, answer) if it.kind not in shared), explain(view, answer))
    return replace(reason, causes=settled(view, answer))


def _rivals(view: View, best: Action) -> list[Action]:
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


def _difficulty(view: View, answers: tuple[Action, ...]) -> int:
    """It is harder if Beginner misses it, more so if Club does, and if there is much to choose from."""

    def finds(player: Callable[[View, random.Random], Action], seed: int) -> bool:
        choice = player(view, rng_for(view, seed))
        return any(alike(view, choice, answer) for answer in answers)

    wide = view.phase is Phase.DISCARD or (view.phase is Phase.PLAY and len(playable(view, view.hand)) > 3)
    return (
        1
        + (sum(finds(beginner.decide, seed) for seed in range(8)) < 6)
        + 2 * (not finds(club.decide, 0))
        + wide
    )


def _from_seat_0(record: Record) -> Record:
    """The same hand, with the table turned so that the seat to act is seat 0."""
    state, deal = record.replay(), record.actions[0]
    assert state.to_act is not None and isinstance(deal, Deal)
    seat = state.to_act
    deal = Deal(deal.hands[seat:] + deal.hands[:seat], deal.widow)
    dealer, scores = (record.dealer - seat) % record.rules.players, state.scores[seat:] + state.scores[:seat]
    return Record(record.rules, dealer, scores, (deal, *record.actions[1:]), hands_played=record.hands_played)


class _Stored(Struct):
    version: int
    difficulty: Annotated[int, Meta(ge=1, le=HARDEST)]
    answers: Annotated[list[str], Meta(min_length=1)]
    margin: Annotated[int, Meta(ge=0)]
    reason: str  # only its kind: the facts are checked against the position whenever it is read
    chance: Annotated[int, Meta(ge=0, le=100)] | None
    record: dict[str, Any]


def puzzle_to_table(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle as a JSON object."""
    answers, reason = list(map(str, puzzle.answers)), puzzle.reason
    record = json.loads(record_to_json(puzzle.record))
    return asdict(
        _Stored(VERSION, puzzle.difficulty, answers, puzzle.margin, reason.kind.value, reason.chance, record)
    )


def puzzle_from(table: object) -> Puzzle:
    """The puzzle that a JSON object holds, checked through. Raises `BadInput`."""
    try:
        check_version(msgspec.convert(table, dict[str, Any]).get("version"), VERSION)
        stored = msgspec.convert(table, _Stored, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(_("This puzzle is damaged: {cause}").format(cause=error)) from error
    record, answers = record_from(stored.record), tuple(map(parse_action, stored.answers))
    state = record.replay()
    if state.to_act != 0:
        raise BadInput(_("A puzzle must stop where seat 0 is to act."))
    view = view_of(state, 0)
    for answer in answers:
        check(view, view.hand, answer)
    holding = (reason for reason in merits(view, answers[0]) if reason.kind == stored.reason)
    reason = next(holding, None) or explain(view, answers[0])
    reason = replace(reason, chance=stored.chance, causes=settled(view, answers[0]))
    return Puzzle(record, answers, reason, stored.margin, stored.difficulty)
