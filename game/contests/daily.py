"""A day's deals: four hands drawn from the date, and the regulars who play them in the player's seat."""

import time
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from game.cancel import Stop, never
from game.core.actions import Deal
from game.core.deals import lot, numbered_deal
from game.core.engine import new_game
from game.core.rules import Rules
from game.core.state import Result
from game.formats.record import HUMAN, Record, Sitting
from game.live.lineup import playable
from game.live.session import seated
from game.live.unattended import play_hand

HANDS = 4
RULES = Rules()
# From the player's left. All play at Club level, which is the same on every computer.
TABLE = ("rabbit:club", "cardinal", "raccoon:club")
FIELD = ("owl", "fox", "bear", "jay", "wren")


class Played(NamedTuple):
    """One of the day's hands, as far as somebody has played it."""

    record: Record
    over: bool
    result: Result | None  # none for a hand that was thrown in

    @property
    def margin(self) -> int:
        return self.result.scored[0] - self.result.scored[1] if self.result else 0


def deal_of(day: date, hand: int) -> Deal:
    """Hands count from 0. The number is too long to be typed as a deal number."""
    return numbered_deal(RULES, int.from_bytes(lot(f"daily/{day}")), hand)


def dealt(day: date, hand: int, player: str = HUMAN) -> Record:
    """Each hand starts from no score, so that one does not bear on the next. Everybody deals once."""
    started = time.strftime("%Y-%m-%dT%H:%M:%S") if player == HUMAN else ""
    sitting = seated(Sitting(started=started, day=day.isoformat()), (player, *TABLE))
    return Record(RULES, (hand - 1) % RULES.players, (0,) * RULES.players, (deal_of(day, hand),), sitting)


def played(record: Record) -> Played:
    state = record.replay()
    return Played(record, state.to_act is None, next(iter(state.results), None))


def play_for(day: date, hand: int, regular: str, stop: Stop = never) -> Record:
    """The hand as a regular plays it in the player's seat."""
    player = playable(regular)
    record = dealt(day, hand, player)
    actions, __ = play_hand(new_game(RULES, record.dealer), deal_of(day, hand), (player, *TABLE), stop)
    return replace(record, actions=actions)


def place_of(total: int, others: Iterable[int]) -> int:
    """From 1. Those who are level share the better place."""
    return 1 + sum(other > total for other in others)
