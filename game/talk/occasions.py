"""What an event means to each seat, as far as an onlooker can tell."""

from collections.abc import Iterator
from typing import Literal

from game.core import events
from game.core.cards import ROOK, Cards
from game.core.events import Event
from game.core.scoring import points_needed
from game.core.state import Public, Trick

Occasion = Literal[
    "hello",
    "thrown_in",  # everyone passed
    "i_bought",  # won the auction
    "partner_bought",
    "high_bid",  # by somebody not known to be a partner
    "rich_widow",
    "bare_widow",
    "my_rook",  # took a trick with it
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
    "won",
    "lost",
]
Occasions = Iterator[tuple[int, Occasion]]

HIGH_BID = 0.87  # of the points in the deck, as are the next two
RICH_TRICK = 0.2
RICH_WIDOW = 0.2


def occasions(event: Event, public: Public, widow: Cards = ()) -> dict[int, Occasion]:
    """The one that matters most to each seat. `public` follows the event; `widow` is given if all saw it."""
    found: dict[int, Occasion] = {}
    for seat, occasion in _occasions(event, public, widow):
        found.setdefault(seat, occasion)
    return found


def _occasions(event: Event, public: Public, widow: Cards) -> Occasions:
    rules = public.rules
    match event:
        case events.Dealt() if not public.results and not any(public.scores):
            yield from ((seat, "hello") for seat in rules.seats)
        case events.ThrownIn(None):
            yield from ((seat, "thrown_in") for seat in rules.seats)
        case events.AuctionWon(bidder, bid):
            yield bidder, "i_bought"
            for seat in rules.seats:
                if _partners(public, seat, bidder):
                    yield seat, "partner_bought"
                elif points_needed(rules, bid) >= HIGH_BID * rules.total_points:
                    yield seat, "high_bid"
        case events.WidowTaken(bidder) if widow:
            if not rules.count(widow):
                yield bidder, "bare_widow"
            elif rules.count(widow) >= RICH_WIDOW * rules.total_points:
                yield bidder, "rich_widow"
        case events.TrickWon(trick, points):
            made = _settled(public, public.tricks)
            sides_are_news = public.called in trick.cards
            if made is not None and (sides_are_news or _settled(public, public.tricks[:-1]) is None):
                yield from verdicts(public, public.side_with(public.partner), made)
            yield from _trick(public, trick, points)
        case events.HandScored(result) if _settled(public, public.tricks) != result.made:
            yield from verdicts(public, result.side, result.made)
        case events.GameOver(winners):
            yield from ((seat, "won" if seat in winners else "lost") for seat in rules.seats)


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


def _trick(public: Public, trick: Trick, points: int) -> Occasions:
    rules, winner = public.rules, trick.winner
    rich = points >= RICH_TRICK * rules.total_points
    if trick.best == ROOK:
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
        elif trick.best == ROOK:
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
