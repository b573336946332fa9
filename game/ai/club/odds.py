"""A club player's estimate of where the cards still out lie, and of who is on whose side."""

from math import fsum, prod

from game.ai.agreements import LAPSE, unlikely_cards
from game.core.cards import Card, NoTrump, Suit
from game.core.counting import Count

# How much likelier than another hand the bidder's hand, and the discard, are to hold a card.
_LEANINGS = {
    # (trump, top card)
    (True, True): (3.0, 0.001),
    (True, False): (2.0, 0.01),
    (False, True): (1.3, 0.01),
    (False, False): (0.5, 1.5),
}
_AT_NO_TRUMP = {True: (2.5, 0.01), False: (0.9, 1.2)}  # for a side card, by whether it is a top card
_CALLS_OWN_CARD = 0.05
_SELDOM = 0.001
_ROUNDS = 3


class Odds:
    def __init__(self, count: Count) -> None:
        self.count = count
        self.friend = _friends(count)  # for each seat, the chance that it is on our side
        self.holder = _holders(count)  # for each card still out, the chance that each seat has it

    def has_any(self, seat: int, cards: list[Card]) -> float:
        return 1 - prod([1 - self.holder[card][seat] for card in cards])

    def ruffs(self, seat: int, led: Suit, trumps: list[Card]) -> float:
        """The chance that a seat is out of the colour led and has one of these trumps."""
        return (1 - self.has_any(seat, self.count.out[led])) * self.has_any(seat, trumps)

    def beats(self, seat: int, best: Card, led: Suit) -> float:
        """The chance that a seat can beat this card, short of a wild card played out of suit."""
        count = self.count
        above = count.above(best)
        if count.ranking.suit[best] is not led:
            return self.ruffs(seat, led, above)
        if led is count.trump:
            return self.has_any(seat, above)
        return self.has_any(seat, above) + self.ruffs(seat, led, count.out[count.trump])


def leaning(count: Count, card: Card) -> tuple[float, float]:
    """How an unseen card leans to the bidder's hand, and to the discard: 0 where it cannot be there."""
    view, rules = count.view, count.view.rules
    trump = count.ranking.suit[card] is count.trump
    top = card.rank == count.ranking.ranks[-1] or card in rules.specials
    kept, buried = (
        _AT_NO_TRUMP[top] if isinstance(count.trump, NoTrump) and not trump else _LEANINGS[trump, top]
    )
    if rules.points[card] and rules.discard_counters == "banned":
        buried = _SELDOM
    would_show = (rules.discarded_trumps_shown or rules.discarded_counters_shown) and view.face_up((card,))
    if card == view.called and not rules.call_own:
        return 0, 0
    return kept, 0 if would_show else buried


def _friends(count: Count) -> list[float]:
    view = count.view
    known = [view.with_me(seat) for seat in view.rules.seats]
    if None not in known:
        return [float(bool(friend)) for friend in known]
    assert view.called is not None
    suspects = [seat for seat in view.rules.seats if known[seat] is None]
    suspects = [seat for seat in suspects if count.may_hold(seat, view.called)]
    alone = 0 if view.seat == view.bidder or not view.rules.call_own else _CALLS_OWN_CARD
    partners = [(seat in suspects) / (len(suspects) + alone or 1) for seat in view.rules.seats]
    return [
        float(friend) if friend is not None else chance if view.seat == view.bidder else 1 - chance
        for friend, chance in zip(known, partners, strict=True)
    ]


def _holders(count: Count) -> dict[Card, list[float]]:
    """Share out each kind of card, then scale until every hand, and the discard, holds what it should."""
    view, rules = count.view, count.view.rules
    assert view.bidder is not None
    room = [float(view.cards_held(seat) * (seat != view.seat)) for seat in rules.seats]
    room.append(rules.widow - len(view.discard))
    kinds: dict[tuple[Suit, tuple[float, float], bool, tuple[int, ...]], list[Card]] = {}
    unlikely = unlikely_cards(view)
    for suit, cards in count.out.items():
        for card in cards:
            doubted = tuple([seat for seat in unlikely if card in unlikely[seat]])
            kinds.setdefault((suit, leaning(count, card), card in view.widow, doubted), []).append(card)
    rows = []
    for suit, (kept, buried), from_widow, doubted in kinds:
        row = [float(not from_widow and suit not in void) for void in count.voids]
        row[view.bidder] = kept * (suit not in count.voids[view.bidder])
        for seat in doubted:
            row[seat] *= LAPSE
        rows.append([*row, buried])
    scales = room
    for __ in range(_ROUNDS):
        filled = [0.0] * len(room)
        for row, cards in zip(rows, kinds.values(), strict=True):
            row[:] = [lean * scale for lean, scale in zip(row, scales, strict=True)]
            whole = fsum(row) or 1
            row[:] = [lean / whole for lean in row]
            filled = [full + share * len(cards) for full, share in zip(filled, row, strict=True)]
        scales = [space / (full or 1) for space, full in zip(room, filled, strict=True)]
    return {card: row for row, cards in zip(rows, kinds.values(), strict=True) for card in cards}
