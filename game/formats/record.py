"""The one file format: an autosave, a finished game, a shared deal, a lesson's start or a bug report."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.actions import Action, Deal
from game.core.engine import new_game, steps
from game.core.rules import Rules
from game.core.state import Result, State
from game.core.view import Agreement, View, view_of
from game.errors import BadInput, excerpt
from game.formats.notation import parse_action
from game.formats.reading import (
    check_version,
    convert,
    naming,
    parse_typed_json,
    plain_key,
    plain_keys,
    read_text,
    required,
    whole_number,
)
from game.formats.rulefile import rules_from, table_of
from game.language import _

FORMAT = "rook-record"
VERSION = 1
LARGEST_SCORE = 1_000_000_000
HUMAN = "human"


class Sitting(Struct, frozen=True, omit_defaults=True):
    """How a game came to be played. None of it changes the rules."""

    deal_number: int | None = None
    players: tuple[str, ...] = ()  # for each seat, "human" or a level
    practice: bool = False
    started: str = ""  # local time, ISO 8601
    regulars: tuple[str, ...] = ()  # for each seat, the regular who plays at that level, or ""
    take_backs: Annotated[int, Meta(ge=0, le=LARGEST_SCORE)] = 0  # moves that the player took back
    finished_for_me: tuple[int, ...] = ()  # how many actions came before each "Finish this hand for me"
    taken_back: tuple[int, ...] = ()  # how many actions were left after each take-back
    auto_played: tuple[int, ...] = ()  # the numbers, from 1, of the actions that were taken for the player
    road_trip: Annotated[int, Meta(ge=0, le=1_000_000)] = 0  # both from 1, in a game of the road
    road_table: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    road_challenge: bool = False  # that table was not the next on the road
    day: str = ""  # ISO 8601, in a hand of that day's deals
    # The player's agreements with their partner, each time that they changed, after so many actions.
    agreements: tuple[tuple[int, tuple[Agreement, ...]], ...] = ()


_KEYS = ("format", "version", "rules", "dealer", "scores", "hands_played", "sitting", "actions")
_SITTING_TYPES = {it.name: it.type for it in msgspec.structs.fields(Sitting)}


@dataclass(frozen=True)
class Unknown:
    """Fields that may be another release's, to be written back. They make no two records differ."""

    record: dict[str, Any] = field(default_factory=dict, compare=False)
    sitting: dict[str, Any] = field(default_factory=dict, compare=False)


class Record(Struct, frozen=True):
    rules: Rules
    dealer: int
    scores: tuple[int, ...] = ()
    actions: tuple[Action, ...] = ()
    sitting: Sitting = Sitting()
    hands_played: int = 0  # scored before the first action; it is stored only where the rules count hands
    unknown: Unknown = Unknown()

    @property
    def opening_scores(self) -> tuple[int, ...]:
        """One for each seat, even where `scores` is left out."""
        return self.scores or (0,) * self.rules.players

    @property
    def counts(self) -> bool:
        """Practice says nothing of the player, and nor does a game that computers played alone."""
        players = self.sitting.players
        return not self.sitting.practice and (HUMAN in players or not players)

    @property
    def is_contest(self) -> bool:
        """Whether it counts for the road or for a day's deals, and so is played without help."""
        return self.counts and bool(self.sitting.road_table or self.sitting.day)

    def as_practice(self) -> Record:
        return replace(self, sitting=replace(self.sitting, practice=True))

    @property
    def seat(self) -> int:
        """The player's own: the first that a human took, or else seat 0."""
        players = self.sitting.players
        return players.index(HUMAN) if HUMAN in players else 0

    def states(self) -> Iterator[State]:
        """The state before the first action and after each. An illegal one is named by its number."""
        state = new_game(self.rules, self.dealer, self.scores, self.hands_played)
        yield state
        for number, action in enumerate(self.actions, 1):
            state = _after(state, number, action)
            yield state

    def replay(self) -> State:
        """The state after the last action, at a cost in step with the record's length."""
        state = new_game(self.rules, self.dealer, self.scores, self.hands_played)
        results: list[Result] = []
        for number, action in enumerate(self.actions, 1):
            state = _after(state, number, action)
            if state.results:  # kept aside, or every hand would copy all the hands before it
                results += state.results
                state = replace(state, results=())
        return replace(state, results=tuple(results))

    def is_aided(self, seat: int, first: int, last: int) -> bool:
        """Whether a person in this seat had help with any of these actions, counted from 1."""
        sitting = self.sitting
        if sitting.players and sitting.players[seat] != HUMAN:
            return False
        if sitting.practice or (sitting.take_backs and not sitting.taken_back):
            return True
        return any(first <= count < last for count in sitting.taken_back + sitting.finished_for_me)

    def agreements_after(self, count: int) -> tuple[Agreement, ...] | None:
        """Those of the player and their partner after so many actions. None if they have not talked."""
        return next((keys for at, keys in reversed(self.sitting.agreements) if at <= count), None)

    def view_after(self, count: int, state: State, seat: int) -> View:
        """A seat's view of the state after so many actions, with the agreements that it was to keep."""
        view, agreements = view_of(state, seat), self.agreements_after(count)
        return (
            replace(view, agreements=agreements)
            if agreements is not None and view.with_me(self.seat)
            else view
        )

    def until(self, count: int) -> Record:
        """This record with only its first `count` actions."""
        sitting = replace(
            self.sitting,
            finished_for_me=tuple(at for at in self.sitting.finished_for_me if at < count),
            auto_played=tuple(number for number in self.sitting.auto_played if number <= count),
        )
        return replace(self, actions=self.actions[:count], sitting=sitting)


def _after(state: State, number: int, action: Action) -> State:
    try:
        return steps(state, action)[-1][1]
    except BadInput as error:
        raise at_action(number, str(action), error) from error


def read_record(path: Path | str) -> Record:
    """The record in a file, checked to its last action. Raises `BadInput` with the file's name."""
    return open_record(path)[0]


def open_record(path: Path | str) -> tuple[Record, State]:
    """The record in a file, and where it stands."""
    with naming(path):
        record = record_from(parse_typed_json(read_text(Path(path))))
        return record, record.replay()


def record_from(table: dict[str, Any]) -> Record:
    """The record that a JSON object holds. Replaying it checks the actions."""
    if str(table.get("format")).strip().lower() != FORMAT:
        raise BadInput(_('This is not a game record: its "format" is not "rook-record".'))
    check_version(required(table, "version"), VERSION)
    rules = rules_from({} if table.get("rules") is None else table["rules"])
    return Record(
        rules,
        read_seat(rules, table, "dealer"),
        read_scores(rules, table),
        tuple(_with_empty_widow(rules, action) for action in read_actions(table)),
        _sitting(rules, table.get("sitting")),
        read_hands_played(rules, table),
        _unknown(table),
    )


def _with_empty_widow(rules: Rules, action: Action) -> Action:
    """Where there is no widow, a deal may leave out its last, empty group."""
    if not rules.widow and isinstance(action, Deal) and len(action.hands) == rules.players - 1:
        return Deal((*action.hands, action.widow), ())
    return action


def read_seat(rules: Rules, table: dict[str, Any], key: str) -> int:
    seat = whole_number(required(table, key))
    if seat is None or seat not in rules.seats:
        reason = _('The "{key}" must be a seat from 0 to {last}, not {value}.')
        raise BadInput(reason.format(key=key, last=rules.players - 1, value=excerpt(table[key])))
    return seat


def read_scores(rules: Rules, table: dict[str, Any]) -> tuple[int, ...]:
    given = table.get("scores")
    if given is None:
        return (0,) * rules.players
    numbers = map(whole_number, given if isinstance(given, list) and len(given) == rules.players else [])
    scores = [score for score in numbers if score is not None and abs(score) <= LARGEST_SCORE]
    if len(scores) != rules.players:
        reason = _('The "scores" must be {players} whole numbers, one a seat, each within {limit} of zero.')
        raise BadInput(reason.format(players=rules.players, limit=LARGEST_SCORE))
    if rules.teams == "fixed" and scores != scores[:2] * (rules.players // 2):
        raise BadInput(_('In the "scores", partners must show the same number.'))
    return tuple(scores)


def read_hands_played(rules: Rules, table: dict[str, Any]) -> int:
    given = table.get("hands_played")
    if given is None or not rules.hands:
        return 0
    count = whole_number(given)
    if count is None or not 0 <= count <= LARGEST_SCORE:
        reason = _('The "hands_played" must be a whole number from 0 to {limit}, not {value}.')
        raise BadInput(reason.format(limit=LARGEST_SCORE, value=excerpt(given)))
    return count


def read_actions(table: dict[str, Any]) -> tuple[Action, ...]:
    texts = table.get("actions")
    if not isinstance(texts, list):
        raise BadInput(_('The "actions" must be a list.'))
    actions = []
    for number, text in enumerate(texts, 1):
        try:
            if not isinstance(text, str):
                raise BadInput(_("An action must be text in quotation marks."))
            actions.append(parse_action(text))
        except BadInput as error:
            raise at_action(number, text, error) from error
    return tuple(actions)


def _sitting(rules: Rules, table: object) -> Sitting:
    """Each field that makes no sense is dropped: it may be another program's, of the same name."""
    sound: dict[str, Any] = {}
    with suppress(BadInput):
        for key, value in plain_keys(table).items():
            with suppress(KeyError, ValueError):
                if key == "started" and value:
                    datetime.fromisoformat(convert(value, str))
                if key == "day" and value:
                    date.fromisoformat(convert(value, str))
                sound[key] = convert(value, _SITTING_TYPES[key])
    sitting = Sitting(**sound)

    def by_seat(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name.strip().lower() for name in names) if len(names) == rules.players else ()

    return replace(sitting, players=by_seat(sitting.players), regulars=by_seat(sitting.regulars))


def _unknown(table: dict[str, Any]) -> Unknown:
    sitting = table["sitting"] if isinstance(table.get("sitting"), dict) else {}
    return Unknown(
        {key: value for key, value in table.items() if key not in _KEYS},
        {key: value for key, value in sitting.items() if plain_key(key) not in _SITTING_TYPES},
    )


def at_action(number: int, action: object, error: BadInput) -> BadInput:
    """The refusal, with the action that it is about."""
    reason = _("Action {number}, {action}: {reason}")
    return BadInput(reason.format(number=number, action=excerpt(action), reason=error))


def record_to_json(record: Record) -> str:
    head = {
        "format": FORMAT,
        "version": VERSION,
        "rules": table_of(record.rules),
        "dealer": record.dealer,
        "scores": record.opening_scores,
        **({"hands_played": record.hands_played} if record.rules.hands and record.hands_played else {}),
        "sitting": msgspec.to_builtins(record.sitting) | record.unknown.sitting,
        **record.unknown.record,
    }
    dumps = partial(json.dumps, ensure_ascii=False)
    lines = "".join(f" {dumps(key)}: {dumps(value)},\n" for key, value in head.items())
    actions = ",".join(map(_line_of, record.actions))
    return f'{{\n{lines} "actions": [{actions}\n ]\n}}\n'


@lru_cache(maxsize=4096)
def _line_of(action: Action) -> str:
    """Remembered, because the whole record is written again after every action."""
    return f'\n  "{action}"'
