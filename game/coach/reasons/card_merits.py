"""What speaks for playing a card. Each function yields every fact that holds, the most telling first."""

from collections.abc import Iterator

from game.coach.reasons.kinds import Merit, Reason
from game.coach.reasons.trick_facts import Spot
from game.core.cards import Card


def merits(spot: Spot, card: Card) -> Iterator[Reason]:
    if spot.led is None:
        return _leading_trump(spot, card) if spot.is_trump(card) else _leading_colour(spot, card)
    return _taking(spot, card) if spot.takes(card) else _staying_under(spot, card)


def _leading_trump(spot: Spot, card: Card) -> Iterator[Reason]:
    against = spot.rival_trumps()
    if against and spot.is_sure(card):
        yield Reason(Merit.DRAW_TRUMP, card)
    elif against and spot.view.with_bidder(spot.view.seat):
        yield Reason(Merit.DRIVE_OUT_TRUMP, card, other=against[0])
    elif not against:
        yield Reason(Merit.CASH, card)


def _leading_colour(spot: Spot, card: Card) -> Iterator[Reason]:
    view, colour, trumps = spot.view, spot.suit[card], spot.mine[spot.trump]
    cutters = [
        seat for seat in spot.still_to_play() if spot.is_void(seat, colour) and spot.may_have_trump(seat)
    ]
    if spot.is_sure(card):
        yield Reason(Merit.CASH, card)
    elif spot.is_top(card) and not spot.danger(card):
        yield Reason(Merit.CASH_LIKELY, card, colour=colour)
    for seat in cutters:
        if view.with_me(seat) and not set(cutters) & set(spot.later_rivals):
            yield Reason(Merit.LEAD_TO_VOID, card, seat=seat, colour=colour)
        elif view.with_me(seat) is False and not spot.points[card]:
            yield Reason(Merit.FORCE_TRUMP, card, seat=seat, colour=colour)
    yield from _keeping_for_last(spot, card)
    above, held = spot.above(card), spot.mine[colour]
    heirs = [other for other in held if other != card and spot.above(other) == above]
    if len(above) == 1 and heirs:
        yield Reason(Merit.SET_UP, card, better=heirs[0], other=above[0], colour=colour)
    if trumps and not spot.rival_trumps():
        yield Reason(Merit.SPARE_TRUMPS, card)
    if trumps and len(held) == 1 and len(view.hand) > 2:
        yield Reason(Merit.LEAD_SHORT, card, colour=colour)
    if above and not spot.points[card] and view.rules.count(view.hand):
        yield Reason(Merit.LEAD_BLANK, card)
    for seat in spot.later_partners:
        if above and spot.points[card] and spot.may_hold(seat, above[0]):
            yield Reason(Merit.LEAD_HOPING, card, other=above[0], seat=seat, points=spot.points[card])


def _taking(spot: Spot, card: Card) -> Iterator[Reason]:
    trick, points = spot.view.trick, spot.points[card]
    sure, danger, haul = spot.is_sure(card), spot.danger(card), spot.pot + points
    wild = card in spot.view.rules.wild
    if points and not danger and not spot.is_top(card) and (sure or spot.is_trump(card)):
        yield Reason(Merit.BANK, card, other=spot.above(card)[0], points=points)
    if spot.ours and not danger and (threat := spot.danger(trick.best)):
        yield Reason(Merit.PROTECT, card, other=trick.best, seat=threat.seat)
    if not spot.ours and spot.is_trump(card) and spot.led is not spot.trump:
        if not wild:
            yield Reason(Merit.TRUMP_IN, card, other=trick.best, colour=spot.led)
        elif spot.pot:
            yield Reason(Merit.ROOK_IN, card, points=spot.pot)
    higher = [other for other in spot.mine[spot.suit[card]] if spot.power[other] > spot.power[card]]
    if sure and higher and not spot.alike(card, higher[0]):
        yield Reason(Merit.WIN_CHEAPLY, card, other=higher[0])
    if sure:
        yield Reason(Merit.WIN, card, points=haul)
    elif not danger and not spot.is_trump(card):
        yield Reason(Merit.WIN_LIKELY, card, colour=spot.led)
    elif danger and spot.theirs:
        yield Reason(Merit.FORCE_HIGH, card, other=trick.best, seat=danger.seat)


def _staying_under(spot: Spot, card: Card) -> Iterator[Reason]:
    view, trick, points = spot.view, spot.view.trick, spot.points[card]
    if points:
        yield from _feeding(spot, card)
    winners = [other for other in spot.legal if spot.takes(other)]
    if spot.is_safe(card) and winners:
        yield Reason(Merit.LEAVE_TO_PARTNER, card, other=trick.best, seat=trick.winner)
    yield from _keeping_for_last(spot, card)
    wild = [other for other in winners if other in view.rules.wild]
    if wild and len(wild) == len(winners) and spot.is_poor:
        yield Reason(Merit.SAVE_ROOK, card, other=wild[0], points=spot.pot)
    off_colour = spot.suit[card] not in (spot.led, spot.trump)
    if off_colour and winners and not spot.pot:
        yield Reason(Merit.SAVE_TRUMP, card)
    if off_colour and spot.mine[spot.trump] and len(spot.mine[spot.suit[card]]) == 1 and len(view.hand) > 2:
        yield Reason(Merit.MAKE_VOID, card, colour=spot.suit[card])
    worth = [spot.points[other] for other in spot.legal if not spot.takes(other)]
    if not spot.is_safe(card) and points == min(worth) < max(worth):
        kind = Merit.GIVE_LEAST if points else Merit.GIVE_NOTHING
        yield Reason(kind, card, points=points)
    if winners and spot.later_partners and not points:
        yield Reason(Merit.DUCK, card, other=winners[-1], seat=spot.later_partners[-1])
    held = spot.mine[spot.suit[card]]
    if not points and not spot.alike(card, held[0]) and spot.alike(card, held[-1]):
        yield Reason(Merit.PLAY_LOW, card, other=held[0])


def _feeding(spot: Spot, card: Card) -> Iterator[Reason]:
    trick, points = spot.view.trick, spot.points[card]
    if spot.is_safe(card):
        kind = Merit.FEED if spot.is_sure(trick.best) else Merit.FEED_LIKELY
        yield Reason(kind, card, other=trick.best, seat=trick.winner, points=points)
    elif points > min(spot.points[other] for other in spot.legal):
        if spot.ours:
            yield Reason(Merit.FEED_HOPING, card, other=trick.best, seat=trick.winner, points=points)
        for seat in spot.later_partners:
            if cards := spot.beaters(seat, trick.best):
                void = spot.suit[cards[0]] is not spot.led
                kind = Merit.FEED_VOID if void else Merit.FEED_AHEAD
                yield Reason(kind, card, other=trick.best, seat=seat, colour=spot.led, points=points)


def _keeping_for_last(spot: Spot, card: Card) -> Iterator[Reason]:
    guard = spot.last_trick_guard()
    if guard and guard != card and guard in spot.legal:
        yield Reason(Merit.KEEP_FOR_LAST, card, other=guard)
