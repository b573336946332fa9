"""The days in the store: each player's one try at each hand, and how the regulars played it."""

import calendar
from collections import defaultdict
from datetime import date
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.contests import daily
from game.contests.daily import HANDS, Day, Played
from game.core.rules import Rules
from game.error_log import logged
from game.errors import BadInput
from game.formats.notation import parse_action
from game.formats.record import Record
from game.formats.rulefile import rules_from, table_of
from game.live.worker import Ticket, Worker
from game.storage.games import DAYS
from game.storage.home import Home
from game.storage.items import Kind
from game.storage.players import Player


class _FieldHand(NamedTuple):
    hand: int
    regular: str
    actions: list[str]
    margin: int | None = None  # so that a month's table need replay nothing


FIELDS = Kind("field", list[_FieldHand], scope="house", on_demand=True)
DAILY_RULES = Kind("daily_rules", dict[str, Any], scope="house")  # so that the family plays the same deals


def usual_rules(home: Home) -> Rules:
    if chosen := home.get(DAILY_RULES):
        with logged("The rules of the daily deals cannot be used", BadInput):
            return rules_from(chosen)
    return daily.RULES


def choose_rules(home: Home, rules: Rules) -> None:
    home.put(DAILY_RULES, "", table_of(rules))


def save_name(day: Day, hand: int) -> str:
    """For its `Autosave`. A hand stays in that slot when it is over, so there is only ever one first try."""
    return f"{DAYS}{day.date}-{hand + 1}{day.suffix}"


def day_in(home: Home, when: date, rules: Rules) -> Day:
    """A day keeps the cards that it was begun with: by this player, or else by anybody in the house."""
    day, first = Day(when, rules), Day(when, rules, first_draw=True)
    stored = home.day_hands(when.isoformat())
    for player, hand in product((home.player, *home.players), range(HANDS)) if not day.suffix else ():
        if game := stored.get((player.id, save_name(day, hand))):
            return first if game.record.actions[:1] == (daily.deal_of(first, hand),) else day
    return day


def own_hands(home: Home, when: date) -> list[Played | None]:
    """Under the rules that the house has chosen."""
    return hands_of(home, Day(when, usual_rules(home)))


def hands_of(home: Home, day: Day, player: Player | None = None) -> list[Played | None]:
    """None for a hand not yet begun."""
    stored, owner = home.day_hands(day.date.isoformat()), (player or home.player).id
    games = (stored.get((owner, save_name(day, hand))) for hand in range(HANDS))
    return [daily.played(game.record) if game else None for game in games]


def house_hands(home: Home, day: Day, mine: list[Played | None]) -> dict[Player, list[Played | None]]:
    """The others' hands that the player may see: those that both have finished, with the same cards."""

    def seen(theirs: Played | None, own: Played | None) -> Played | None:
        if not (theirs and own and theirs.over and own.over and theirs.record.counts):
            return None
        return theirs if theirs.record.actions[0] == own.record.actions[0] else None

    others = (player for player in home.players if player != home.player)
    return {player: list(map(seen, hands_of(home, day, player), mine)) for player in others}


def month_margins(home: Home, month: date, rules: Rules) -> dict[Player | str, list[int]]:
    """Each player's and regular's margins, on the month's hands that this player has finished."""
    stored, own = home.day_hands(month.isoformat()[:7]), home.player.id
    begun = {slot.removeprefix(DAYS)[:10] for player, slot in stored if player == own}
    margins: dict[Player | str, list[int]] = defaultdict(list)
    for number in range(1, calendar.monthrange(month.year, month.month)[1] + 1):
        if (when := month.replace(day=number)).isoformat() not in begun:
            continue
        day = day_in(home, when, rules)
        mine = [it if it and it.over and it.record.counts else None for it in hands_of(home, day)]
        if not any(mine):
            continue
        for player, hands in ({home.player: mine} | house_hands(home, day, mine)).items():
            margins[player] += [it.margin for it in hands if it]
        for it in home.get(FIELDS, _key(day)) or ():
            if it.hand in range(HANDS) and mine[it.hand] and it.regular in daily.FIELD:
                with logged("A regular's hand cannot be read", BadInput):
                    margins[it.regular].append(_replayed(day, it).margin if it.margin is None else it.margin)
    return {who: each for who, each in margins.items() if each}


def _key(day: Day) -> str:
    return f"{day.date}/first-draw" if day.first_draw else f"{day.date}{day.suffix}"


def _replayed(day: Day, it: _FieldHand) -> Played:
    record = daily.undealt(day, it.hand, it.regular)
    return daily.played(replace(record, actions=tuple(map(parse_action, it.actions))))


class Field:
    """The regulars' hands, worked out one at a time in the worker. They are kept, so a place stays put."""

    def __init__(self, home: Home, worker: Worker, day: Day) -> None:
        self._home, self._worker, self._day = home, worker, day
        self._wanted = list(product(range(HANDS), daily.FIELD))
        self._ticket: Ticket[Record] | None = None
        self.failed = False
        self.hands: dict[tuple[int, str], Played] = {}
        for it in home.get(FIELDS, _key(day)) or ():
            with logged("A regular's hand is played again", BadInput):
                if it[:2] in self._wanted:
                    self.hands[it.hand, it.regular] = _replayed(day, it)

    @property
    def progress(self) -> tuple[int, int]:
        return sum(key in self.hands for key in self._wanted), len(self._wanted)

    @property
    def working(self) -> bool:
        return self._ticket is not None

    def poll(self) -> bool:
        """Collect an answer and ask for the next. It never waits. Returns whether there is news."""
        news = bool(self._ticket and self._ticket.done)
        if self._ticket and news:
            record, self._ticket = self._ticket.answer, None
            self.failed = record is None
            if record and self._next:
                self.hands[self._next] = daily.played(record)
                kept = [
                    _FieldHand(*key, list(map(str, it.record.actions)), it.margin)
                    for key, it in self.hands.items()
                ]
                self._home.put(FIELDS, _key(self._day), kept)
        if self._next and not (self._ticket or self.failed):
            self._ticket = self._worker.ask(daily.play_for, self._day, *self._next)
        return news

    def stop(self) -> None:
        if self._ticket:
            self._ticket.cancel()
        self._ticket = None

    @property
    def _next(self) -> tuple[int, str] | None:
        return next((key for key in self._wanted if key not in self.hands), None)
