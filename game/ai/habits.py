"""Card play by the habits of a club player."""

from game.ai.counting import Count
from game.cards import Card, Cards
from game.legal import playable
from game.view import View


def choose_card(view: View) -> Card:
    cards = playable(view, view.hand)
    if len(cards) == 1:
        return cards[0]
    count = Count(view)
    return _follow(count, cards) if view.trick.cards else _lead(count)


def _cheapest(count: Count, cards: Cards | list[Card]) -> Card:
    points, power, suit = count.view.rules.points, count.ranking.power, count.ranking.suit
    return min(
        cards,
        key=lambda card: (
            points[card] + 7 * (suit[card] is count.trump) + 4 * count.is_top(card),
            power[card],
        ),
    )


def _lead(count: Count) -> Card:
    view, trumps = count.view, count.mine[count.trump]
    rivals = [seat for seat in count.rivals() if count.may_have_trump(seat)]
    if trumps and rivals and view.with_bidder(view.seat):
        if count.is_top(trumps[0]):
            return trumps[0]
        blanks = [card for card in trumps if not view.rules.points[card]]
        if blanks and (view.seat != view.bidder or len(trumps) > 2):
            return blanks[-1] if view.seat == view.bidder else blanks[0]
    side = [card for card in view.hand if card not in trumps]
    for card in side:
        if count.is_top(card) and not any(count.ranking.suit[card] in count.voids[seat] for seat in rivals):
            return card
    return _cheapest(count, side or trumps)


def _holds(count: Count, card: Card) -> bool:
    view, suit = count.view, count.ranking.suit
    led = suit[view.trick.cards[0]]
    for seat in count.still_to_play():
        if view.with_me(seat):
            continue
        void = led in count.voids[seat] or len(count.out[led]) < 2
        higher = any(count.may_hold(seat, other) for other in count.above(card))
        if suit[card] is led and higher:
            return False
        if void and (higher if suit[card] is count.trump else count.may_have_trump(seat)):
            return False
    return True


def _follow(count: Count, cards: Cards) -> Card:
    view, ranking = count.view, count.ranking
    trick, points, power = view.trick, view.rules.points, ranking.power
    pot = view.rules.count(trick.cards)
    ours = view.with_me(trick.winner)
    if ours and _holds(count, trick.best):
        gifts = [card for card in cards if points[card] and not count.is_top(card)]
        gifts = [card for card in gifts if ranking.suit[card] is not count.trump] or gifts
        return max(gifts, key=points.__getitem__) if gifts else _cheapest(count, cards)
    winners = [card for card in cards if ranking.beats(card, trick.best)]
    if pot < 10 and len(view.hand) > 2:
        winners = [card for card in winners if card not in view.rules.wild]
    if safe := [card for card in winners if _holds(count, card)]:
        return min(safe, key=lambda card: (card in view.rules.wild, -points[card], power[card]))
    blanks = [card for card in winners if not points[card]]
    if blanks and not ours and (pot or len(trick.cards) > 1):
        return max(blanks, key=power.__getitem__)
    return _cheapest(count, cards)
