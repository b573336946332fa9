"""`rook daily --json`: a day's deals, and each regular's total margin on them."""

import json
import re
import unicodedata
from contextlib import suppress
from datetime import date

from game.contests import daily
from game.errors import BadInput, excerpt
from game.formats.rulefile import find_rules


def day_of(text: str | None) -> date:
    if text is None:
        return date.today()
    plain = unicodedata.normalize("NFKC", text).strip()
    if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", plain):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise BadInput(f"{excerpt(text)} is not a date. Write the year, month and day, as in 2027-01-31.")


def print_day(when: date, rules: str | None, player: str | None) -> int:
    if player is not None:  # the deals are everybody's, but a mistyped name is still refused
        from game.cli.opening import open_home

        open_home().named(player)
    day = daily.Day(when, find_rules(rules) if rules else daily.RULES)
    hands = range(daily.HANDS)
    field = {
        regular: sum(daily.played(daily.play_for(day, hand, regular)).margin for hand in hands)
        for regular in daily.FIELD
    }
    deals = [str(daily.deal_of(day, hand)) for hand in hands]
    print(json.dumps({"date": when.isoformat(), "deals": deals, "field": field}))
    return 0
