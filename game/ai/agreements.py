"""The agreements between partners: which moves keep them, and what they say of a partner's hand.

A seat's agreements are in its view. `temperament.agreed_actions` adds the one exception, a game at stake.
"""

from collections.abc import Callable, Iterator

from game.core.actions import Action, Bid, Play
from game.core.cards import ROOK, Card, Cards, Colour, NoTrump, Suit
from game.core.counting import Count
from game.core.legal import open_bids, playable
from game.core.rules import Rules
from game.core.state import Trick
from game.core.view import Agreement, View

ENDING = 3  # tricks; in these, the best card is found exactly and no whim or convention overrules it
BIG_COUNTER = 10
LONG_COLOR = 5
LAPSE = 0.15  # how much less likely a hand is, if with it a partner would have broken an agreement


def agreed_cards(count: Count) -> list[Card]:
    """The legal cards that keep the seat's agreements. Never empty."""
    cards = list(playable(count.view, count.view.hand))
    for key in count.view.agreements or ():
        if key in _IN_PLAY:
            cards = _IN_PLAY[key](count, cards) or cards
    return cards


def breaks(view: View, action: Action, key: Agreement) -> bool:
    """Whether this legal action goes against an agreement, be that one of the seat's own or not."""
    if isinstance(action, Bid) and key in _IN_BIDDING:
        return not _IN_BIDDING[key](view, action.amount)
    if isinstance(action, Play) and key in _IN_PLAY:
        cards = _IN_PLAY[key](Count(view), list(playable(view, view.hand)))
        return bool(cards) and action.card not in cards
    return False


def is_good_enough_to_bid(rules: Rules, hand: Cards) -> bool:
    plain = [card for card in hand if card not in rules.specials]
    tops = len(hand) - len(plain) + sum(card.rank == rules.ranks[-1] for card in plain)
    longest = max(sum(card.colour is color for card in plain) for color in Colour)
    return ROOK in hand or tops >= 2 or longest >= LONG_COLOR


def only_partners_left(view: View) -> bool:
    """Whether a partner has the bid, and every opponent has passed."""
    return view.bidder is not None and all(
        view.with_me(seat) or seat in view.passed for seat in view.rules.seats
    )


def _safe_counters(count: Count, cards: list[Card]) -> list[Card]:
    view = count.view
    if not view.trick.cards or len(view.hand) <= ENDING or view.with_me(view.trick.winner) is not False:
        return cards
    if not any(_is_blank(view, card) for card in cards):
        return cards
    return [card for card in cards if not _is_thrown_counter(view, view.trick.cards[0], card)]


def _lead_trump(count: Count, cards: list[Card]) -> list[Card]:
    view = count.view
    if view.trick.cards or view.seat == view.bidder or not view.with_bidder(view.seat):
        return cards
    if isinstance(count.trump, NoTrump) or not any(map(count.may_have_trump, count.rivals())):
        return cards
    return [card for card in cards if count.ranking.suit[card] is count.trump]


def _lead_back(count: Count, cards: list[Card]) -> list[Card]:
    view = count.view
    if view.trick.cards or len(view.hand) <= ENDING or view.with_bidder(view.seat) is not False:
        return cards
    color = _first_lead(view, view.tricks, _partners(view))
    opponents = [seat for seat in view.rules.seats if view.with_me(seat) is False]
    if color is None or any(count.is_void(seat, color) for seat in opponents):
        return cards
    return [card for card in cards if count.ranking.suit[card] is color]


_IN_BIDDING: dict[str, Callable[[View, int], bool]] = {
    "no-outbid": lambda view, __: not only_partners_left(view),
    "small-steps": lambda view, amount: amount == open_bids(view)[0],
    "sound-bids": lambda view, __: is_good_enough_to_bid(view.rules, view.hand),
}
_IN_PLAY: dict[str, Callable[[Count, list[Card]], list[Card]]] = {
    "safe-counters": _safe_counters,
    "lead-trump": _lead_trump,
    "lead-back": _lead_back,
}


def unlikely_cards(view: View) -> dict[int, set[Card]]:
    """For each partner, the cards that it cannot hold if it has kept the agreements in the play so far."""
    if not view.agreements or view.trump is None:
        return {}
    return {seat: cards for seat in _partners(view) if (cards := set(_ruled_out(view, seat)))}


def sound_bidders(view: View) -> list[int]:
    """The partners whose bids have promised good cards, and who still have the hand that they bid on."""
    bidders = {seat for seat, action in view.turns if isinstance(action, Bid)}
    if "sound-bids" not in (view.agreements or ()) or view.rules.teams != "fixed":
        return []
    return [
        seat for seat in _partners(view) if seat in bidders and not (view.widow_taken and seat == view.bidder)
    ]


def _ruled_out(view: View, partner: int) -> Iterator[Card]:
    agreed, ranking, deck = view.agreements or (), view.ranking, view.rules.deck
    opponents = [seat for seat in view.rules.seats if view.with_me(seat) is False]
    shown_out: set[tuple[int, Suit]] = set()
    for number, (seats, cards, __) in enumerate((*view.tricks, view.trick)):
        early, expected = view.rules.hand_size - number > ENDING, None
        if partner in seats[1:]:
            place = seats.index(partner)
            at_risk = (
                early and "safe-counters" in agreed and seats[_winning(view, cards[:place])] in opponents
            )
            if at_risk and _is_thrown_counter(view, cards[0], cards[place]):
                yield from (card for card in deck if _is_blank(view, card))
        elif partner in seats and view.seat == view.bidder and "lead-trump" in agreed:
            if any((seat, ranking.trump) not in shown_out for seat in opponents):
                expected = ranking.trump
        elif partner in seats and early and not view.with_bidder(partner) and "lead-back" in agreed:
            color = _first_lead(view, view.tricks[:number], [view.seat])
            if all((seat, color) not in shown_out for seat in opponents):
                expected = color
        if isinstance(expected, Colour) and ranking.suit[cards[0]] is not expected:
            yield from (card for card in deck if ranking.suit[card] is expected)
        for seat, card in zip(seats, cards, strict=True):
            if ranking.suit[card] is not ranking.suit[cards[0]] and card not in view.rules.wild:
                shown_out.add((seat, ranking.suit[cards[0]]))


def _winning(view: View, cards: Cards) -> int:
    """The place of the best of these cards in a trick."""
    best = 0
    for place, card in enumerate(cards):
        if view.ranking.beats(card, cards[best]):
            best = place
    return best


def _partners(view: View) -> list[int]:
    return [seat for seat in view.rules.seats if seat != view.seat and view.with_me(seat)]


def _first_lead(view: View, tricks: tuple[Trick, ...], seats: list[int]) -> Suit | None:
    return next((view.ranking.suit[trick.cards[0]] for trick in tricks if trick.seats[0] in seats), None)


def _is_blank(view: View, card: Card) -> bool:
    return not view.rules.points[card] and view.ranking.suit[card] is not view.trump


def _is_thrown_counter(view: View, lead: Card, card: Card) -> bool:
    suit = view.ranking.suit
    return view.rules.points[card] >= BIG_COUNTER and suit[card] not in (suit[lead], view.trump)
