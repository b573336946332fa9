"""A day's deals: four hands chosen from the date, and the regulars who play them in the player's seat."""

from collections.abc import Iterable
from dataclasses import fields
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from game.cancel import Stop, never
from game.contests.chosen_deals import chosen_deal
from game.core.actions import Deal
from game.core.deals import lot, numbered_deal
from game.core.engine import new_game
from game.core.rules import Rules
from game.core.state import Result
from game.formats.record import HUMAN, Record, Sitting
from game.live.lineup import playable
from game.live.session import local_time, seated
from game.live.unattended import play_hand
from game.storage.items import fingerprint

HANDS = 4
RULES = Rules()
# From the player's left. All play at Club level, which is the same on every computer.
TABLES = {
    3: ("rabbit:club", "raccoon:club"),
    4: ("rabbit:club", "cardinal", "raccoon:club"),
    5: ("rabbit:club", "cardinal", "club", "raccoon:club"),
    6: ("rabbit:club", "cardinal", "club", "club", "raccoon:club"),
}
FIELD = ("owl", "fox", "bear", "jay", "wren")


class Day(NamedTuple):
    """One set of four deals. Each rule set has its own, so playing one gives away nothing of another."""

    date: date
    rules: Rules = RULES
    first_draw: bool = False  # as release 1.1.0 dealt it, for a day that was begun then

    @property
    def suffix(self) -> str:
        """Empty for Kentucky Discard. The same switches give the same one, whatever they are called."""
        if self.rules == RULES:
            return ""
        values = ((it.name, getattr(self.rules, it.name)) for it in fields(Rules) if it.compare)
        changed = sorted(pair for pair in values if pair[1] != getattr(RULES, pair[0]))
        return f"-{fingerprint(changed) >> 31:08x}"


class Played(NamedTuple):
    """One of the day's hands, as far as somebody has played it."""

    record: Record
    over: bool
    result: Result | None  # none for a hand that was thrown in

    @property
    def margin(self) -> int:
        """The player's score, less the other side's average."""
        if not (result := self.result):
            return 0
        others = [it for seat, it in enumerate(result.scored) if (seat in result.side) != (0 in result.side)]
        return result.scored[0] - sum(others) // len(others)


def deal_of(day: Day, hand: int) -> Deal:
    """Hands count from 0. No deal number that can be typed gives these cards."""
    if day.first_draw:
        return numbered_deal(RULES, int.from_bytes(lot(f"daily/{day.date}")), hand)
    return chosen_deal(day.rules, f"daily/{day.date}{day.suffix}", hand)


def undealt(day: Day, hand: int, player: str = HUMAN) -> Record:
    """Each hand starts from no score, so that one does not bear on the next. The deal goes round."""
    rules, started = day.rules, local_time() if player == HUMAN else ""
    sitting = seated(Sitting(started=started, day=day.date.isoformat()), (player, *TABLES[rules.players]))
    return Record(rules, (hand - 1) % rules.players, (0,) * rules.players, (), sitting)


def dealt(day: Day, hand: int) -> Record:
    return replace(undealt(day, hand), actions=(deal_of(day, hand),))


def played(record: Record) -> Played:
    state = record.replay()
    return Played(record, state.to_act is None, next(iter(state.results), None))


def play_for(day: Day, hand: int, regular: str, stop: Stop = never) -> Record:
    """The hand as a regular plays it in the player's seat."""
    players = playable(regular), *TABLES[day.rules.players]
    record = undealt(day, hand, players[0])
    actions, __ = play_hand(new_game(day.rules, record.dealer), deal_of(day, hand), players, stop)
    return replace(record, actions=actions)


def place_of(total: int, others: Iterable[int]) -> int:
    """From 1. Those who are level share the better place."""
    return 1 + sum(other > total for other in others)
