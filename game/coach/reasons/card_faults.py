"""What speaks against a card and not against a better one. The most telling fact comes first."""

from collections.abc import Iterator

from game.coach.reasons.kinds import Fault, Reason
from game.coach.reasons.trick_facts import Spot
from game.core.cards import Card


def faults(spot: Spot, card: Card, better: Card) -> Iterator[Reason]:
    if spot.led is None:
        yield from _leading(spot, card, better)
    else:
        yield from _about_this_trick(spot, card, better)
        yield from _about_later_tricks(spot, card, better)
    yield from _spending(spot, card, better)


def is_waste(spot: Spot, card: Card, better: Card) -> bool:
    """Whether any club player would wince: the trick's fate is certain, and the card squanders something."""
    later, wild = spot.still_to_play(), spot.view.rules.wild
    if spot.ours:
        return not later and card in wild and spot.takes(card) and not spot.takes(better)
    if not spot.theirs or spot.takes(card) or any(spot.view.with_me(seat) is not False for seat in later):
        return False
    if spot.takes(better) and not later and not spot.is_poor and better not in wild:
        return True
    # The last counter of a colour may be thrown on purpose, to trump that colour later.
    spare = min(spot.points[other] for other in spot.legal if spot.suit[other] is spot.suit[card])
    return spot.points[card] > max(spare, spot.points[better])


def _leading(spot: Spot, card: Card, better: Card) -> Iterator[Reason]:
    view, colour, points = spot.view, spot.suit[card], spot.points[card]
    danger, against = spot.danger(card), spot.rival_trumps()
    bidding = view.with_bidder(view.seat)
    if card == spot.last_trick_guard():
        yield Reason(Fault.SPENT_LAST_TRUMP, card, better)
    if danger and points > spot.points[better] and spot.suit[danger.card] is colour:
        yield Reason(Fault.LED_COUNTER, card, better, danger.card, points=points)
    if spot.suit[better] is colour and spot.is_top(better) and not spot.is_top(card):
        yield Reason(Fault.UNDERLED, card, better, spot.above(card)[0])
    if spot.is_trump(card):
        if not spot.is_trump(better) and not against:
            yield Reason(Fault.DREW_FOR_NOTHING, card, better)
        elif not spot.is_trump(better) and bidding is False:
            yield Reason(Fault.DREW_FOR_BIDDER, card, better, seat=view.bidder)
        elif card in view.rules.specials and spot.is_top(card):
            yield Reason(Fault.LED_ROOK, card, better)
        elif not spot.is_trump(better) and danger:
            yield Reason(Fault.LED_LOSING_TRUMP, card, better, danger.card)
        return
    for seat in spot.later_rivals:
        cuts = spot.is_void(seat, colour) and spot.may_have_trump(seat)
        if cuts and (spot.is_trump(better) or not spot.is_void(seat, spot.suit[better])):
            yield Reason(Fault.LED_INTO_VOID, card, better, seat=seat, colour=colour)
    if spot.is_trump(better) and against and bidding:
        yield Reason(Fault.LEFT_TRUMP_OUT, card, better)
    if against and points > spot.points[better]:
        yield Reason(Fault.LED_FOR_TRUMPING, card, better, colour=colour, points=points)


def _about_this_trick(spot: Spot, card: Card, better: Card) -> Iterator[Reason]:
    trick, points = spot.view.trick, spot.points[card]
    dearer, danger = points > spot.points[better], spot.danger(spot.winning_after(card))
    if not spot.ours and spot.takes(better) and not spot.takes(card):
        yield Reason(Fault.MISSED_TRICK, card, better, trick.best, trick.winner, points=spot.pot + points)
    if spot.theirs and dearer and not spot.takes(card):
        yield Reason(Fault.GIFT, card, better, trick.best, trick.winner, points=points)
    if danger and (spot.ours or spot.takes(card)):
        if spot.is_safe(better):
            yield Reason(Fault.TOO_LOW, card, better, danger.card, danger.seat)
        elif dearer:
            yield Reason(Fault.RISKED_COUNTER, card, better, danger.card, danger.seat, points=points)
    if spot.is_safe(better) and spot.points[better] > points:
        if not spot.takes(better):
            yield Reason(
                Fault.MISSED_FEED, card, better, trick.best, trick.winner, points=spot.points[better]
            )
        elif not spot.is_top(better):
            yield Reason(Fault.MISSED_BANK, card, better, spot.above(better)[0], points=spot.points[better])
    elif spot.points[better] > points and not spot.takes(better):
        for seat in spot.later_partners:
            may_trump = not spot.is_trump(trick.best) and spot.may_have_trump(seat)
            if may_trump or spot.beaters(seat, trick.best):
                yield Reason(Fault.MISSED_HOPE, card, better, trick.best, seat, points=spot.points[better])


def _about_later_tricks(spot: Spot, card: Card, better: Card) -> Iterator[Reason]:
    view, trick, colour = spot.view, spot.view.trick, spot.suit[card]
    higher = spot.outranks(card, better)
    if spot.takes(card) and not spot.takes(better) and spot.is_safe(better):
        yield Reason(Fault.OVERTOOK, card, better, trick.best, trick.winner)
    if card == spot.last_trick_guard():
        yield Reason(Fault.SPENT_LAST_TRUMP, card, better)
    if higher and spot.takes(better) and spot.is_safe(better):
        yield Reason(Fault.TOO_HIGH, card, better)
    if card in view.rules.wild and spot.is_poor:
        yield Reason(Fault.WASTED_ROOK, card, better, points=spot.pot)
    elif spot.is_trump(card) and not spot.is_trump(better) and not (spot.pot and spot.takes(card)):
        yield Reason(Fault.WASTED_TRUMP, card, better)
    if spot.takes(card):
        if not spot.pot and not spot.takes(better) and not spot.points[card] and higher:
            yield Reason(Fault.WON_NOTHING, card, better)
        return
    if spot.is_top(card) and not spot.is_top(better):
        yield Reason(Fault.THREW_WINNER, card, better, colour=colour)
    kept = [other for other in spot.mine[colour] if other != card]
    bared = len(kept) == 1 and spot.points[kept[0]] and not spot.is_top(kept[0])
    if bared and not spot.points[card] and spot.suit[better] is not colour:
        yield Reason(Fault.BARED_COUNTER, card, better, kept[0], colour=colour)
    if higher and not spot.alike(card, better) and spot.points[card] >= spot.points[better]:
        yield Reason(Fault.THREW_HIGH, card, better)


def _spending(spot: Spot, card: Card, better: Card) -> Iterator[Reason]:
    """A strong card goes now, where the better choice keeps it."""
    danger = spot.danger(card)
    if spot.outranks(card, better) and spot.takes(card) and danger and not spot.alike(card, better):
        yield Reason(Fault.SPENT_HIGH, card, better, danger.card, danger.seat)
    if spot.led is None and spot.is_top(card) and not spot.is_top(better):
        yield Reason(Fault.LED_TOP_EARLY, card, better)
