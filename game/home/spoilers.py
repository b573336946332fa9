"""The hidden cards of a game that counts: those of the hand in play, and of the deals still to come.

Whatever is about to show a record's cards asks here first, through `scenes.table.sitdown.spoiler_guard`.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.core.actions import Deal
from game.core.deals import numbered_deal
from game.core.state import State
from game.errors import BadInput
from game.formats.record import Record
from game.home.folder import Home
from game.home.shelves import Shelved, games_in, leads_to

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
    """Whether another stored game has already shown the player some hidden cards of this one."""
    clues = [*map(str, _deals(record)[-1:]), f'"deal_number": {record.sitting.deal_number}']
    others = (game.record for game in _stored((home.folder, home.unfinished, home.games), clues))
    return any(gives_away(other, record, played_on=not other.counts) for other in others)


def unfinished(home: Home) -> Iterator[Shelved]:
    """Every game in progress, whatever its file is called, and those that were put away."""
    return _stored((home.folder, home.unfinished), ("",))


def _stored(shelves: Iterable[Path], clues: Sequence[str]) -> Iterator[Shelved]:
    return (game for shelf in shelves for game in games_in(shelf, clues))


def _deals(record: Record) -> list[Deal]:
    return [action for action in record.actions if isinstance(action, Deal)]


def _cards(deal: Deal) -> _Cards:
    """The same whichever way the table is turned."""
    return frozenset(map(frozenset, deal.hands))


def state_of(game: Record) -> State | None:
    with suppress(BadInput):  # a damaged game cannot be played on
        return game.replay()
    return None
