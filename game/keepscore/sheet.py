"""A score sheet: who is playing, under which rules, and its lines. The engine's scoring does the rest."""

from __future__ import annotations

from dataclasses import replace
from operator import add
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, structs

from game.core.rulecheck import LIMITS, fault_in
from game.core.rules import Rules
from game.core.scoring import hand_scores, may_go_out, points_needed, winners
from game.errors import BadInput
from game.formats.rulefile import rules_from
from game.keepscore.lines import HandLine, Line, Misdeal, Penalty, check_line, side_of
from game.storage.items import Kind
from game.storage.settings import Name
from game.words.switches import fitting_widow


class Person(Struct, frozen=True):
    name: Name
    player: str = ""  # the id of somebody of the house, whom a new name then follows


class Sheet(Struct, frozen=True):
    day: Annotated[str, Meta(pattern=r"\A[0-9]{4}-(0[1-9]|1[0-2])-[0-9]{2}\Z")]
    table: dict[str, Any]  # the rules, as `table_of` writes them
    people: tuple[Person, ...]  # by seat
    first_dealer: int = 0
    lines: tuple[Line, ...] = ()

    def __post_init__(self) -> None:
        """msgspec calls this as it reads, so a damaged sheet is never shown."""
        try:
            rules = self.rules
            for line in self.lines:
                check_line(rules, line)
        except BadInput as error:
            raise ValueError(str(error)) from error
        if len(self.people) != rules.players:
            raise ValueError("the people do not fill the seats")

    @property
    def rules(self) -> Rules:
        return rules_from(self.table)

    def written(self, line: Line | None, at: int) -> Sheet:
        """With line number `at` added, corrected or, for None, removed."""
        return structs.replace(self, lines=(*self.lines[:at], *[line] * bool(line), *self.lines[at + 1 :]))


SHEETS = Kind("score_sheet", Sheet, scope="house")


class Row(NamedTuple):
    line: Line
    scored: tuple[int, ...]  # by seat
    made: bool = False


class Tally:
    """What a sheet comes to. A correction can end the game early: the lines after that are not counted."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.rules = sheet, sheet.rules
        rules = self.rules
        self.rows = [row_for(rules, line) for line in sheet.lines]
        self.totals: tuple[int, ...] = (0,) * rules.players
        self.winners: tuple[int, ...] = ()
        self.out: tuple[int, ...] = ()  # who could go out by the last line counted
        self.counted = self.hands = deals = 0
        for line, scored, made in self.rows:
            if self.winners:
                break
            self.counted += 1
            self.hands += isinstance(line, HandLine)
            deals += isinstance(line, HandLine) or line == Misdeal(thrown_in=True)
            self.totals = tuple(map(add, self.totals, scored))
            self.out = may_go_out(rules, line.side(rules), made) if isinstance(line, HandLine) else ()
            self.winners = winners(rules, self.totals, self.out, self.hands)
        self.dealer = (sheet.first_dealer + deals) % rules.players


def row_for(rules: Rules, line: Line) -> Row:
    if isinstance(line, HandLine):
        bidders, defenders = line.points(rules)
        scored = hand_scores(rules, line.side(rules), line.bid, bidders, defenders)
        return Row(line, scored, bidders >= points_needed(rules, line.bid))
    if isinstance(line, Penalty):
        return Row(line, tuple(-line.points * (seat in side_of(rules, line.seat)) for seat in rules.seats))
    return Row(line, (0,) * rules.players)


def tables_for(rules: Rules) -> dict[int, Rules]:
    """These rules for each number of players that could play them, changed no more than that takes."""
    found = {}
    for players in range(LIMITS["players"][0], LIMITS["players"][1] + 1):
        table = replace(rules, players=players)
        if rules.teams == "fixed" and players % 2:
            table = replace(
                table, teams="solo" if players == 3 else "called", hold=False, going_out="highest"
            )
        if fault_in(table):
            table = replace(table, widow=fitting_widow(table) or 0)
        if not fault_in(table):
            found[players] = table
    return found
