"""Who is ahead: what the score sheets add up to, by person and by partnership."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from typing import NamedTuple

from msgspec import structs

from game.keepscore.lines import HandLine, sides
from game.keepscore.sheet import SHEETS, Person, Sheet, Tally
from game.language import _, pgettext
from game.storage.home import Home
from game.storage.players import plain_name
from game.words.narration import joined


@dataclass
class Account:
    name: str
    games: int = 0  # finished
    won: int = 0
    made: int = 0
    times_set: int = 0


class Ledger(NamedTuple):
    """Most wins first."""

    people: list[Account]
    partners: list[Account]


def stored_sheets(home: Home) -> dict[str, Sheet]:
    """By key, the one last written on last, with the people of the house under their present names."""
    names = {player.id: player.name for player in home.players}

    def renamed(sheet: Sheet) -> Sheet:
        people = tuple(Person(names.get(it.player) or it.name, it.player) for it in sheet.people)
        return sheet if people == sheet.people else structs.replace(sheet, people=people)

    return {key: renamed(sheet) for key, sheet in home.all(SHEETS).items()}


def years(sheets: Iterable[Sheet]) -> list[str]:
    return sorted({sheet.day[:4] for sheet in sheets}, reverse=True)


def ledger(sheets: Iterable[Sheet], year: str = "") -> Ledger:
    """For one year, or for all time. The bids of an unfinished game count, but the game does not."""
    accounts: dict[tuple[str, ...], Account] = {}
    for tally in (Tally(sheet) for sheet in sheets if sheet.day.startswith(year)):
        rules = tally.rules
        hands = [(line, made) for line, __, made in tally.rows[: tally.counted] if isinstance(line, HandLine)]
        for seats in dict.fromkeys([*((seat,) for seat in rules.seats), *sides(rules)] if hands else ()):
            names = sorted((tally.sheet.people[seat].name for seat in seats), key=plain_name)
            account = accounts.setdefault(tuple(map(plain_name, names)), Account(joined(names)))
            account.games += bool(tally.winners)
            account.won += seats[0] in tally.winners
            account.made += sum(made for line, made in hands if line.bidder in seats)
            account.times_set += sum(not made for line, made in hands if line.bidder in seats)
    order = sorted(accounts, key=lambda key: (-accounts[key].won, accounts[key].games, key))
    return Ledger(*([accounts[key] for key in order if (len(key) > 1) == team] for team in (False, True)))


def headings() -> tuple[str, ...]:
    """For the figures of an `Account`."""
    return (
        pgettext("ledger", "Games"),
        pgettext("ledger", "Won"),
        pgettext("ledger", "Bids made"),
        pgettext("ledger", "Times set"),
    )


def ledger_csv(sheets: Sequence[Sheet]) -> str:
    """All time and each year. The byte-order mark makes Excel read accents."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow((_("Name"), *headings(), _("Who"), _("When")))
    for year in ("", *years(sheets)):
        for who, accounts in zip((_("People"), _("Partners")), ledger(sheets, year), strict=True):
            for name, *figures in map(astuple, accounts):
                writer.writerow((_as_text(name), *figures, who, year or _("All time")))
    return "\ufeff" + text.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, number, date or truth value."""
    truth = name.casefold() in ("true", "false", "verdadero", "falso")
    return name if name[:1].isalpha() and not any(map(str.isdigit, name)) and not truth else f"'{name}"
