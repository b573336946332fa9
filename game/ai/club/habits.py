"""The habits that a partner can rely on. They narrow the choice before anything is weighed."""

from game.core.cards import Card
from game.core.counting import Count
from game.core.legal import playable


def habitual_cards(count: Count) -> list[Card]:
    """The legal cards that break no habit, weakest first."""
    view = count.view
    cards = sorted(playable(view, view.hand), key=count.ranking.power.__getitem__)
    for habit in _FOLLOWING if view.trick.cards else _LEADING:
        cards = habit(count, cards) or cards
    return cards


def _draw_trump(count: Count, cards: list[Card]) -> list[Card]:
    """On the bidder's side, lead trump from strength while a rival may have some, and then stop."""
    view, trumps = count.view, count.mine[count.trump]
    if not trumps or not view.with_bidder(view.seat) or len(cards) <= 2:
        return cards
    if not any(count.may_have_trump(seat) for seat in count.rivals()):
        return [card for card in cards if card not in trumps]
    out = count.out[count.trump]
    long = len(trumps) > len(out) > 1 and any(not view.rules.points[card] for card in trumps)
    return [card for card in cards if card in trumps] if count.is_top(trumps[0]) or long else cards


def _feed_partner(count: Count, cards: list[Card]) -> list[Card]:
    """Give partner's safe trick a counter, but keep one that is about to be a winner."""
    view, suit = count.view, count.ranking.suit
    if not view.with_me(view.trick.winner) or not count.is_sure(view.trick.best):
        return cards
    led = suit[view.trick.cards[0]]
    spare = [
        card
        for card in cards
        if not count.is_top(card) and (suit[card] is led or suit[card] is not count.trump)
    ]
    if most := max((view.rules.points[card] for card in spare), default=0):
        return [card for card in spare if view.rules.points[card] == most]
    return spare if len(view.hand) > 2 else cards


def _starve_rivals(count: Count, cards: list[Card]) -> list[Card]:
    """Give a worthless card, not a counter, to a trick that only a surprise from partner could save."""
    view, points = count.view, count.view.rules.points
    friends = [seat for seat in count.still_to_play() if view.with_me(seat) is not False]
    hope = any(count.beaters(seat, view.trick.best) for seat in friends)
    if hope or view.with_me(view.trick.winner) is not False:
        return cards
    losers = [card for card in cards if not count.ranking.beats(card, view.trick.best)]
    if all(points[card] or count.is_top(card) for card in losers):
        return cards
    return [card for card in cards if card not in losers or not points[card]]


def _keep_the_rook(count: Count, cards: list[Card]) -> list[Card]:
    """Early in the hand, a top wild card waits for a trick with something in it."""
    view, rules = count.view, count.view.rules
    trump_led = count.ranking.suit[view.trick.cards[0]] is count.trump
    if trump_led or rules.count(view.trick.cards) or 2 * len(view.hand) <= rules.hand_size:
        return cards
    return [card for card in cards if not (card in rules.wild and count.is_top(card))]


def _lose_cheaply(count: Count, cards: list[Card]) -> list[Card]:
    """Of cards that will not win, and that count the same in one suit, play the lowest."""
    ranking, points, best = count.ranking, count.view.rules.points, count.view.trick.best
    lowest: dict[object, Card] = {}
    for card in cards:
        lowest.setdefault(card if ranking.beats(card, best) else (ranking.suit[card], points[card]), card)
    return list(lowest.values())


def _win_cheaply(count: Count, cards: list[Card]) -> list[Card]:
    """Of cards that are sure to win, and that count the same in one suit, play the lowest."""
    ranking, points, best = count.ranking, count.view.rules.points, count.view.trick.best
    lowest: dict[object, Card] = {}
    for card in cards:
        sure = ranking.beats(card, best) and count.is_sure(card)
        lowest.setdefault((ranking.suit[card], points[card]) if sure else card, card)
    return list(lowest.values())


_LEADING = (_draw_trump,)
_FOLLOWING = (_feed_partner, _starve_rivals, _keep_the_rook, _lose_cheaply, _win_cheaply)
