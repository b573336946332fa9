"""The hidden cards of a game that counts: those of the hand in play, and of the deals still to come.

Whatever is about to show a record's cards asks here first, through `scenes.table.sitdown.spoiler_guard`.
"""

from contextlib import suppress

from game.core.actions import Deal
from game.core.deals import numbered_deal
from game.core.state import State
from game.errors import BadInput
from game.formats.record import Record
from game.storage.games import StoredGame, leads_to, same_game
from game.storage.home import Home

_Cards = frozenset[frozenset[int]]


def is_secret(game: Record) -> bool:
    """Whether it counts and is unfinished, so that its deal number would give its cards away."""
    return game.counts and (state := state_of(game)) is not None and not state.winners


def gives_away(shown: Record, game: Record, played_on: bool) -> bool:
    """Whether looking through `shown`, or playing on from it, could show a hidden card of `game`."""
    if not played_on and leads_to(shown, game):  # a review keeps an unfinished hand hidden
        return False
    seen, dealt, number = _deals(shown), _deals(game), game.sitting.deal_number
    # A number puts the cards in the same order under any rules.
    alike = number is not None and number == shown.sitting.deal_number
    coming = range(len(dealt), len(dealt) + len(seen)) if shown.sitting.deal_number is None else ()
    met = set(map(_cards, seen))
    if number is not None and any(_cards(numbered_deal(game.rules, number, at)) in met for at in coming):
        return is_secret(game)
    if alike and (played_on or len(seen) > len(dealt)):
        return is_secret(game)
    if dealt and (_cards(dealt[-1]) in met or (alike and len(seen) == len(dealt))):
        return game.counts and (state := state_of(game)) is not None and state.to_act is not None
    return False


def has_been_seen(home: Home, record: Record) -> bool:
    """Whether another stored game has already shown the player some hidden cards of this one, or its end."""
    return any(
        gives_away(other.record, record, played_on=not other.record.counts)
        or (other.over and same_game(other.record, record) and is_secret(record))
        for other in home.related(record)
    )


def at_risk(home: Home, shown: Record) -> list[StoredGame]:
    """The unfinished games whose cards a record might hold. One with no number may hold any deal to come."""
    games = home.unfinished() if shown.sitting.deal_number is None else home.related(shown)
    return [game for game in games if not (game.over or game.kind == "day")]


def _deals(record: Record) -> list[Deal]:
    return [action for action in record.actions if isinstance(action, Deal)]


def _cards(deal: Deal) -> _Cards:
    """The same whichever way the table is turned."""
    return frozenset(map(frozenset, deal.hands))


def state_of(game: Record) -> State | None:
    with suppress(BadInput):  # a damaged game cannot be played on
        return game.replay()
    return None
