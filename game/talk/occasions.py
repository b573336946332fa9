"""What an event means to each seat, as far as an onlooker can tell."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.core import events
from game.core.cards import ROOK, Cards
from game.core.events import Event
from game.core.scoring import points_needed
from game.core.state import Public, Result, Trick

Occasion = Literal[
    "hello",
    "first_meeting",  # these eight are of the speaker's history with the player
    "long_absence",
    "you_set_me",  # in their last game
    "i_set_you",
    "your_run",  # of wins
    "my_run",
    "our_run",
    "your_highest",  # contract
    "thrown_in",  # everyone passed
    "high_bid",  # by an opponent
    "rich_widow",
    "bare_widow",
    "my_rook",  # took a trick with it, when nobody else knew where it was
    "their_rook",
    "trumped",  # a 14 that was winning its trick
    "i_took",  # a rich trick
    "partner_took",
    "they_took",
    "fed",  # took a trick to which partner gave a counter
    "i_made",
    "partner_made",
    "i_was_set",
    "partner_was_set",
    "we_set",
    "they_made",
    "close_call",  # the side made its bid with nothing to spare
    "just_short",  # it was set by five
    "set_again",  # the speaker's own bid, and not for the first time in this game
    "won",
    "lost",
]
Occasions = Iterator[tuple[int, Occasion]]

HIGH_BID = 0.83  # of the points in the deck, as are the next two
RICH_TRICK = 0.25
RICH_WIDOW = 0.2


class Cue(Struct, frozen=True):
    """An occasion, with the figures that a line may quote."""

    occasion: Occasion
    bid: int = 0  # the points that the contract needs
    points: int = 0  # in the trick
    count: int = 0  # of days, games or sets


def cues(event: Event, public: Public, shown: Cards = ()) -> dict[int, Cue]:
    """The one that matters most to each seat. `public` follows the event; all saw the widow cards `shown`."""
    bid = points_needed(public.rules, public.bid)
    points = event.points if isinstance(event, events.TrickWon) else 0
    found: dict[int, Cue] = {}
    for seat, occasion in _occasions(event, public, shown):
        found.setdefault(seat, Cue(occasion, bid, points, _sets(public, seat)))
    return found


def _occasions(event: Event, public: Public, shown: Cards) -> Occasions:
    rules = public.rules
    match event:
        case events.ThrownIn(None):
            yield from ((seat, "thrown_in") for seat in rules.seats)
        case events.AuctionWon(bidder, bid) if HIGH_BID * rules.total_points <= bid <= rules.max_bid:
            yield from (
                (seat, "high_bid") for seat in rules.seats if _partners(public, seat, bidder) is False
            )
        case events.WidowTaken(bidder) if shown and rules.widow_shown == "all":
            if not rules.count(shown):
                yield bidder, "bare_widow"
            elif rules.count(shown) >= RICH_WIDOW * rules.total_points:
                yield bidder, "rich_widow"
        case events.TrickWon(trick, points):
            made = _settled(public, public.tricks)
            sides_are_news = public.called in trick.cards
            if made is not None and (sides_are_news or _settled(public, public.tricks[:-1]) is None):
                yield from verdicts(public, public.side_with(public.partner), made)
            yield from _trick(public, trick, points, ROOK not in shown)
        case events.HandScored(result):
            yield from _scored(public, result)
            if _settled(public, public.tricks) != result.made:
                yield from verdicts(public, result.side, result.made)
        case events.GameOver(winners):
            yield from ((seat, "won" if seat in winners else "lost") for seat in rules.seats)


def _scored(public: Public, result: Result) -> Occasions:
    spare = result.bidders.points - points_needed(public.rules, result.bid)
    if not result.made and _sets(public, result.bidder) > 1:
        yield result.bidder, "set_again"
    if spare == -5 or (spare == 0 and result.bidders.points < public.rules.total_points):
        yield from ((seat, "close_call" if result.made else "just_short") for seat in result.side)


def _sets(public: Public, seat: int) -> int:
    return sum(result.bidder == seat and not result.made for result in public.results)


def _sides_known(public: Public) -> bool:
    return public.rules.teams != "called" or public.partner is not None


def _partners(public: Public, seat: int, other: int) -> bool | None:
    """None while the called card is hidden: even its holder must not give that away."""
    if not _sides_known(public):
        return None
    side = public.side_with(public.partner)
    return (seat in side) == (other in side)


def _settled(public: Public, tricks: tuple[Trick, ...]) -> bool | None:
    """Whether these tricks alone make the bid, or set it. None if they do neither, or may yet be undone."""
    rules = public.rules
    if not _sides_known(public):
        return None
    side, taken = public.side_with(public.partner), {True: 0, False: 0}
    for trick in tricks:
        taken[trick.winner in side] += rules.count(trick.cards) + rules.trick_points
    needed = points_needed(rules, public.bid)
    return True if taken[True] >= needed else False if rules.total_points - taken[False] < needed else None


def verdicts(public: Public, side: tuple[int, ...], made: bool) -> Occasions:
    for seat in public.rules.seats:
        if seat == public.bidder:
            yield seat, "i_made" if made else "i_was_set"
        elif seat in side:
            yield seat, "partner_made" if made else "partner_was_set"
        else:
            yield seat, "they_made" if made else "we_set"


def _trick(public: Public, trick: Trick, points: int, rook_was_hidden: bool) -> Occasions:
    rules, winner = public.rules, trick.winner
    rich = points >= RICH_TRICK * rules.total_points
    surprise = trick.best == ROOK and rook_was_hidden
    if surprise:
        yield winner, "my_rook"
    for seat, card in zip(trick.seats, trick.cards, strict=True):
        partners = _partners(public, seat, winner)
        if seat == winner or partners is None:
            continue
        if partners:
            if rules.points[card] >= 10:
                yield winner, "fed"
            if rich:
                yield seat, "partner_took"
        elif card.rank == 14 and _was_trumped(public, trick, seat):
            yield seat, "trumped"
        elif surprise:
            yield seat, "their_rook"
        elif rich:
            yield seat, "they_took"
    if rich:
        yield winner, "i_took"


def _was_trumped(public: Public, trick: Trick, seat: int) -> bool:
    ranking, turn = public.ranking, trick.seats.index(seat)
    card = trick.cards[turn]
    was_winning = all(ranking.beats(card, earlier) for earlier in trick.cards[:turn])
    return was_winning and ranking.suit[card] is not ranking.suit[trick.best]
