"""What the regulars remember of the player, from the stored games."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.core.rules import Rules
from game.core.scoring import points_needed
from game.core.state import Public
from game.talk.occasions import Cue

LONG_ABSENCE = 14  # days
RUN = 3  # games
NOTABLE_BID = 100 / 120  # of the points in a hand


class Meeting(NamedTuple):
    """A game that the player and one regular both sat at."""

    days_ago: int
    partners: bool
    won: bool | None  # by the player; None if it was not finished, or did not count
    regular_was_set: bool  # on its own bid, with the player defending
    player_was_set: bool  # on the player's own bid, with the regular defending


class History(NamedTuple):
    meetings: Mapping[str, Sequence[Meeting]]  # by regular, the latest first
    highest: int  # the most that the player has bid to take under these rules, as the bidder


def greetings(history: History, regular: str, partners: bool) -> Iterator[Cue]:
    """All that this regular could truly say on sitting down, the most telling first."""
    meetings = history.meetings.get(regular, ())
    if not meetings:
        yield Cue("first_meeting")
        return
    last = meetings[0]
    if last.days_ago >= LONG_ABSENCE:
        yield Cue("long_absence", count=last.days_ago)
    results = [game.won for game in meetings if game.partners == partners and game.won is not None]
    if (wins := _run(results, True)) >= RUN:
        yield Cue("our_run" if partners else "your_run", count=wins)
    if not partners and (losses := _run(results, False)) >= RUN:
        yield Cue("my_run", count=losses)
    if not partners and last.regular_was_set:
        yield Cue("you_set_me")
    if not partners and last.player_was_set:
        yield Cue("i_set_you")


def is_highest_yet(history: History, public: Public, player: int) -> bool:
    """Whether the player has just won the auction with a high bid, and one higher than ever before."""
    rules = public.rules
    earlier = highest_of(rules, (result.bid for result in public.results if result.bidder == player))
    notable = NOTABLE_BID * rules.total_points <= public.bid <= rules.max_bid
    return public.bidder == player and notable and public.bid > max(history.highest, earlier)


def highest_of(rules: Rules, bids: Iterable[int]) -> int:
    return max((points_needed(rules, bid) for bid in bids), default=0)


def _run(results: list[bool], result: bool) -> int:
    return len(list(takewhile(lambda other: other == result, results)))
