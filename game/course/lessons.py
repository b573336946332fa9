"""Lessons: positions, what the coach says about them, and an answer to every move. They need no search."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from assets import ASSETS
from game.core.actions import Action, Bid, Call, Discard, Pass, Play, Trump
from game.core.cards import Card
from game.core.engine import apply, hand_to_act
from game.core.legal import playable
from game.core.names import card_name, colour_name
from game.core.state import Phase, State
from game.core.view import view_of
from game.errors import BadInput
from game.formats.notation import parse_action, parse_cards
from game.formats.reading import check_version, naming, parse_toml, read_text
from game.formats.record import Record, record_from
from game.language import _
from game.words.readout import decided

FOLDER = ASSETS / "lessons"
VERSION = 1
LEARNER = 0

# The trump panel, the bid in it and at the seats, the pad, the widow or discard, piles' names, cards' points.
Furniture = Literal["contract", "bid", "pad", "discard", "piles", "coins"]
MarkName = Literal["", "length", "count", "trumps"]


class Answer(Struct, frozen=True, forbid_unknown_fields=True):
    """What the coach says to some moves, and how the other seats play on."""

    text: str
    moves: str = ""  # cards, bids, "pass" or trump colours; none stands for every other move
    right: bool = False
    calls: tuple[str, ...] | None = None  # the auction stops after these; without any it is passed out
    tricks: int = 1  # how many are played out
    until_decided: bool = False  # or as many as it takes to make or set the bid
    mark: MarkName = ""
    then: tuple[str, ...] = ()  # the trump and discard, if the tricks have not begun
    cards: str = ""  # each seat plays the first of these that it may, or else its cheapest card
    check: dict[str, int] = {}  # the figures that the text relies on; the tests hold them to the engine

    def covers(self, move: Action) -> bool:
        return not self.moves or set(_words_of(move)) <= set(self.moves.split())


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """The coach speaks. If there are answers, it is a question, and the learner moves."""

    title: str
    text: str
    record: dict[str, Any] | None = None  # a new position; without one, the last step's goes on
    first: tuple[str, ...] = ()  # actions shown before the coach speaks
    point: str = ""  # cards
    mark: MarkName = ""
    check: dict[str, int] = {}
    answers: tuple[Answer, ...] = ()  # the first that covers the move is given
    drill: bool = False  # after a wrong move the coach asks again, but does not point the way

    @property
    def position(self) -> Record | None:
        return None if self.record is None else record_from(self.record)

    @property
    def opening(self) -> tuple[Action, ...]:
        return tuple(map(parse_action, self.first))

    @property
    def goal(self) -> list[str]:
        """The right moves, spelt as in `Answer.moves`."""
        return [word for answer in self.answers if answer.right for word in answer.moves.split()]


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    version: int
    title: str
    about: str
    steps: tuple[Step, ...]
    themes: tuple[str, ...] = ()  # errors of these themes lead here
    hidden: tuple[Furniture, ...] = ()  # what has not been taught yet

    @property
    def drill(self) -> list[Step]:
        return [step for step in self.steps if step.drill]


class Outcome(NamedTuple):
    answer: Answer
    actions: tuple[Action, ...]  # the learner's move, and all that is played out after it
    ours: int  # the points taken meanwhile, or in the whole hand if it has ended
    theirs: int
    skipped: int = 0  # how many of the actions come before the deciding trick, and need not be watched


def keys() -> list[str]:
    """Each lesson's key, in order, without reading it."""
    return [_key_of(path) for path in sorted(FOLDER.glob("*.toml"))]


@cache
def all_lessons() -> tuple[Lesson, ...]:
    return tuple(map(read_lesson, sorted(FOLDER.glob("*.toml"))))


def lesson_named(key: str) -> Lesson:
    return all_lessons()[keys().index(key)]


def lesson_for(theme: str) -> Lesson | None:
    """The lesson that teaches a `Theme`."""
    return next((lesson for lesson in all_lessons() if theme in lesson.themes), None)


def read_lesson(path: Path) -> Lesson:
    with naming(path):
        table = parse_toml(read_text(path))
        check_version(table.get("version"), VERSION)
        try:
            return msgspec.convert(table | {"key": _key_of(path)}, Lesson)
        except msgspec.ValidationError as error:
            raise BadInput(str(error)) from error


def _key_of(path: Path) -> str:
    """The number in a file's name only orders it, so that progress survives a new lesson."""
    return path.stem.partition("-")[2]


def messages() -> list[str]:
    """Every text of every lesson, once, for the catalogue."""
    return list(dict.fromkeys(text for lesson in all_lessons() for text in texts(lesson)))


def texts(lesson: Lesson) -> Iterator[str]:
    yield from (lesson.title, lesson.about)
    for step in lesson.steps:
        yield from (step.title, step.text, *(answer.text for answer in step.answers))


def worded(text: str, names: Sequence[str], outcome: Outcome | None = None) -> str:
    """A lesson's text in the player's language, with its blanks filled."""
    blanks: dict[str, object] = dict(zip(("west", "partner", "east"), names[1:], strict=False))
    if outcome:
        blanks |= {"ours": outcome.ours, "theirs": outcome.theirs, **_blanks_of(outcome.actions[0])}
    return _(text).format(**blanks)


def _blanks_of(move: Action) -> Mapping[str, object]:
    match move:
        case Play(card):
            return {"card": card_name(card)}
        case Bid(amount):
            return {"bid": amount}
        case Trump(colour):
            return {"colour": colour_name(colour)}
    return {}


def _words_of(move: Action) -> list[str]:
    words = str(move).split()
    return words[1:] if isinstance(move, Play | Bid | Trump | Discard | Call) else words


def play_out(step: Step, state: State, move: Action) -> Outcome:
    """What comes of a legal move. Any auction is passed out, and then the answer's tricks are played."""
    answer = next(answer for answer in step.answers if answer.covers(move))
    if answer.calls is not None:
        return Outcome(answer, (move, *map(parse_action, answer.calls)), 0, 0)
    script, cards = map(parse_action, answer.then), parse_cards(answer.cards)
    start, actions = state, [move]
    state = apply(state, move)[0]
    while state.to_act is not None and (
        state.phase is Phase.BID
        or (
            decided(view_of(state, LEARNER)) is None
            if answer.until_decided
            else len(state.tricks) < len(start.tricks) + answer.tricks
        )
    ):
        if state.phase is Phase.PLAY:
            actions.append(Play(_scripted_card(state, cards)))
        else:
            actions.append(Pass() if state.phase is Phase.BID else next(script))
        state = apply(state, actions[-1])[0]
    skipped = len(actions) - state.rules.players if answer.until_decided else 0
    if state.results:
        result = state.results[-1]
        points = (result.bidders.points, result.defenders.points)
        ours, theirs = points if LEARNER in result.side else points[::-1]
        return Outcome(answer, tuple(actions), ours, theirs, skipped)
    gained = [state.points_taken(seat) - start.points_taken(seat) for seat in state.rules.seats]
    return Outcome(answer, tuple(actions), sum(gained[::2]), sum(gained[1::2]), skipped)


def _scripted_card(state: State, wanted: Sequence[Card]) -> Card:
    legal, ranking = playable(state, hand_to_act(state)), state.ranking

    def cost(card: Card) -> tuple[bool, int, int]:
        return ranking.suit[card] is state.trump, state.rules.points[card], ranking.power[card]

    return next((card for card in wanted if card in legal), min(legal, key=cost))
