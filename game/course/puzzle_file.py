"""A puzzle as a JSON object, in the game's own file and in a player's progress."""

import json
from functools import cache
from textwrap import shorten
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from assets import ASSETS
from game.coach.reasons.figure_words import CLAUSES, SENTENCES
from game.coach.reasons.kinds import Cause, Effect
from game.coach.themes import Theme, theme_of
from game.core.actions import Bid
from game.core.cards import Colour
from game.core.legal import check
from game.course.puzzles import Puzzle, Why
from game.errors import BadInput
from game.formats.notation import parse_action, parse_card
from game.formats.reading import check_version
from game.formats.record import record_from, record_to_json
from game.language import _

VERSION = 3
BUILT_IN = ASSETS / "puzzles" / "puzzles.jsonl"
FIRST_RATINGS = (850, 1020, 1170, 1350, 1550)  # for the five difficulties of version 1

_EFFECTS = {*CLAUSES, *SENTENCES, Effect.GAIN}
_Percent = Annotated[int, Meta(ge=0, le=100)]


class _Cause(Struct, omit_defaults=True):
    effect: str  # version 2 had some that no reason uses now
    chance: int = 0
    otherwise: int = 0
    card: str | None = None
    seat: int | None = None
    colour: Colour | None = None  # no trump has no cards to be out of
    bid: int = 0
    points: int = 0
    ours: bool = False


class _Step(Struct, omit_defaults=True):
    answers: Annotated[list[str], Meta(min_length=1)]
    margin: Annotated[int, Meta(ge=0)]
    causes: tuple[_Cause, ...] = ()
    rival: str | None = None
    chance: _Percent | None = None  # of making the bid; version 1 measured nothing else
    then: tuple[str, ...] = ()  # what follows the first answer, up to the next step


class _Stored(Struct):
    version: int
    theme: Theme
    rating: Annotated[int, Meta(ge=0, le=9999)]
    steps: Annotated[list[_Step], Meta(min_length=1)]
    record: dict[str, Any]


class _Version1(Struct):
    """Its one step lay beside these."""

    difficulty: Annotated[int, Meta(ge=1, le=len(FIRST_RATINGS))]
    record: dict[str, Any]


@cache
def built_in() -> tuple[Puzzle, ...]:
    """By rising rating. The tests check them through, which would make the page slow to open."""
    lines = BUILT_IN.read_bytes().splitlines()
    return tuple(_unchecked(msgspec.json.decode(line, type=_Stored)) for line in lines)


@cache
def built_in_of(theme: Theme) -> tuple[Puzzle, ...]:
    return tuple(puzzle for puzzle in built_in() if puzzle.theme is theme)


def puzzle_to_table(puzzle: Puzzle) -> dict[str, Any]:
    record = json.loads(record_to_json(puzzle.record))
    stored = _Stored(VERSION, puzzle.theme, puzzle.rating, list(map(_stored_step, puzzle.steps)), record)
    table: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(stored))
    return table


def _stored_step(step: Puzzle) -> _Step:
    why, then = step.why, step.sequel.record.actions[len(step.record.actions) + 1 :] if step.sequel else ()
    causes = tuple(
        msgspec.convert(asdict(it) | {"card": it.card and str(it.card)}, _Cause) for it in why.causes
    )
    answers, rival = list(map(str, step.answers)), str(why.rival) if why.rival else None
    return _Step(answers, step.margin, causes, rival, then=tuple(map(str, then)))


def puzzle_from(table: object) -> Puzzle:
    """The puzzle that a JSON object holds, checked through. Raises `BadInput`."""
    try:
        fields = msgspec.convert(table, dict[str, Any])
        check_version(fields.get("version"), VERSION)
        if is_old := "steps" not in fields:
            old = msgspec.convert(fields, _Version1, strict=False)
            rating = FIRST_RATINGS[old.difficulty - 1]
            fields = fields | {"theme": Theme.BIDDING, "rating": rating, "steps": [fields]}
        puzzle = _unchecked(msgspec.convert(fields, _Stored, strict=False))
    except msgspec.ValidationError as error:
        cause = shorten(str(error), 150, placeholder="…")  # it may quote a value of any length
        raise BadInput(_("This puzzle is damaged: {cause}").format(cause=cause)) from error
    for step in puzzle.steps:
        if step.record.replay().to_act != 0:
            raise BadInput(_("A puzzle must stop where seat 0 is to act."))
        view = step.view
        for answer in (*step.answers, *filter(None, [step.why.rival])):
            check(view, view.hand, answer)
        if any(cause.seat not in (None, *view.rules.seats) for cause in step.why.causes):
            raise BadInput(_("This puzzle is damaged: {cause}").format(cause="seat"))
        if any(cause.card not in (None, *view.rules.deck) for cause in step.why.causes):
            raise BadInput(_("This puzzle is damaged: {cause}").format(cause="card"))
    return replace(puzzle, theme=theme_of(puzzle.view)) if is_old else puzzle


def _unchecked(stored: _Stored) -> Puzzle:
    record, steps = record_from(stored.record), []
    for step in stored.steps:
        answers = tuple(map(parse_action, step.answers))
        causes = [_cause_from(it) for it in step.causes if it.effect in _EFFECTS]
        if step.chance is not None and isinstance(answers[0], Bid):
            causes.append(Cause(Effect.BID_CHANCE, step.chance, bid=answers[0].amount))
        why = Why(parse_action(step.rival) if step.rival else None, tuple(causes))
        steps.append(Puzzle(record, answers, why, step.margin, stored.theme, stored.rating))
        record = replace(record, actions=(*record.actions, answers[0], *map(parse_action, step.then)))
    puzzle = steps.pop()
    while steps:
        puzzle = replace(steps.pop(), sequel=puzzle)
    return puzzle


def _cause_from(stored: _Cause) -> Cause:
    card = parse_card(stored.card) if stored.card else None
    return replace(Cause(**asdict(stored)), effect=Effect(stored.effect), card=card)
