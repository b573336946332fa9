"""The player's history with each regular, for their talk. The worker reads it from the stored games."""

import time
from collections import defaultdict
from datetime import date

from game.cancel import Stop, never
from game.core.rules import Rules
from game.stats.derived import opened
from game.stats.digest import Game
from game.storage.players import Whose
from game.talk.history import History, Meeting, highest_of


def history(whose: Whose, rules: Rules, stop: Stop = never) -> History | None:
    """None while some games are still unread, since any of them might make a memory false."""
    with opened(whose) as derived:
        rows = sorted(derived.rows("TRUE"), key=lambda row: -row.played)
        games = list(derived.summaries(rows, stop))
    if len(games) < len(rows):
        return None
    meetings: dict[str, list[Meeting]] = defaultdict(list)
    for row, game in zip(rows, games, strict=True):
        days_ago = (date.today() - date.fromtimestamp(min(max(row.played / 1e6, 1e6), time.time()))).days
        for regular in game.beside + game.against if game.hands else ():
            meetings[regular].append(_meeting(game, regular, days_ago))
    own = (contract.bid for game in games for contract in game.contracts if contract.own)
    return History(dict(meetings), highest_of(rules, own))


def _meeting(game: Game, regular: str, days_ago: int) -> Meeting:
    partners, counts = regular in game.beside, game.finished and not (game.practice or game.of_a_day)
    own_set = any(contract.own and not contract.made for contract in game.contracts)
    return Meeting(
        days_ago,
        partners,
        game.won if counts else None,
        regular in game.regulars_set,
        own_set and not partners,
    )
