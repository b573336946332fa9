"""What speaks for playing a card. Each function yields every fact that holds, the most telling first."""

from collections.abc import Iterator

from game.coach.reasons.kinds import Merit, Reason
from game.coach.reasons.trick_facts import TrickFacts
from game.core.cards import Card


def merits(trick_facts: TrickFacts, card: Card) -> Iterator[Reason]:
    if trick_facts.led is None:
        return (
            _leading_trump(trick_facts, card)
            if trick_facts.is_trump(card)
            else _leading_colour(trick_facts, card)
        )
    return _taking(trick_facts, card) if trick_facts.takes(card) else _staying_under(trick_facts, card)


def _leading_trump(trick_facts: TrickFacts, card: Card) -> Iterator[Reason]:
    against = trick_facts.rival_trumps()
    if against and trick_facts.is_sure(card):
        yield Reason(Merit.DRAW_TRUMP, card)
    elif against and trick_facts.view.with_bidder(trick_facts.view.seat):
        yield Reason(Merit.DRIVE_OUT_TRUMP, card, other=against[0])
    elif not against:
        yield Reason(Merit.CASH, card)


def _leading_colour(trick_facts: TrickFacts, card: Card) -> Iterator[Reason]:
    view, colour, trumps = trick_facts.view, trick_facts.suit[card], trick_facts.mine[trick_facts.trump]
    cutters = [
        seat
        for seat in trick_facts.still_to_play()
        if trick_facts.is_void(seat, colour) and trick_facts.may_have_trump(seat)
    ]
    if trick_facts.is_sure(card):
        yield Reason(Merit.CASH, card)
    elif trick_facts.is_top(card) and not trick_facts.danger(card):
        yield Reason(Merit.CASH_LIKELY, card, colour=colour)
    for seat in cutters:
        if view.with_me(seat) and not set(cutters) & set(trick_facts.later_rivals):
            yield Reason(Merit.LEAD_TO_VOID, card, seat=seat, colour=colour)
        elif view.with_me(seat) is False and not trick_facts.points[card]:
            yield Reason(Merit.FORCE_TRUMP, card, seat=seat, colour=colour)
    yield from _keeping_for_last(trick_facts, card)
    above, held = trick_facts.above(card), trick_facts.mine[colour]
    heirs = [other for other in held if other != card and trick_facts.above(other) == above]
    if len(above) == 1 and heirs:
        yield Reason(Merit.SET_UP, card, better=heirs[0], other=above[0], colour=colour)
    if trumps and not trick_facts.rival_trumps():
        yield Reason(Merit.SPARE_TRUMPS, card)
    if trumps and len(held) == 1 and len(view.hand) > 2:
        yield Reason(Merit.LEAD_SHORT, card, colour=colour)
    if above and not trick_facts.points[card] and view.rules.count(view.hand):
        yield Reason(Merit.LEAD_BLANK, card)
    for seat in trick_facts.later_partners:
        if above and trick_facts.points[card] and trick_facts.may_hold(seat, above[0]):
            yield Reason(Merit.LEAD_HOPING, card, other=above[0], seat=seat, points=trick_facts.points[card])


def _taking(trick_facts: TrickFacts, card: Card) -> Iterator[Reason]:
    trick, points = trick_facts.view.trick, trick_facts.points[card]
    sure, danger, haul = trick_facts.is_sure(card), trick_facts.danger(card), trick_facts.pot + points
    wild = card in trick_facts.view.rules.wild
    if points and not danger and not trick_facts.is_top(card) and (sure or trick_facts.is_trump(card)):
        yield Reason(Merit.BANK, card, other=trick_facts.above(card)[0], points=points)
    if trick_facts.ours and not danger and (threat := trick_facts.danger(trick.best)):
        yield Reason(Merit.PROTECT, card, other=trick.best, seat=threat.seat)
    if not trick_facts.ours and trick_facts.is_trump(card) and trick_facts.led is not trick_facts.trump:
        if not wild:
            yield Reason(Merit.TRUMP_IN, card, other=trick.best, colour=trick_facts.led)
        elif trick_facts.pot:
            yield Reason(Merit.ROOK_IN, card, points=trick_facts.pot)
    higher = [
        other
        for other in trick_facts.mine[trick_facts.suit[card]]
        if trick_facts.power[other] > trick_facts.power[card]
    ]
    if sure and higher and not trick_facts.alike(card, higher[0]):
        yield Reason(Merit.WIN_CHEAPLY, card, other=higher[0])
    if sure:
        yield Reason(Merit.WIN, card, points=haul)
    elif not danger and not trick_facts.is_trump(card):
        yield Reason(Merit.WIN_LIKELY, card, colour=trick_facts.led)
    elif danger and trick_facts.theirs:
        yield Reason(Merit.FORCE_HIGH, card, other=trick.best, seat=danger.seat)


def _staying_under(trick_facts: TrickFacts, card: Card) -> Iterator[Reason]:
    view, trick, points = trick_facts.view, trick_facts.view.trick, trick_facts.points[card]
    if points:
        yield from _feeding(trick_facts, card)
    winners = [other for other in trick_facts.legal if trick_facts.takes(other)]
    if trick_facts.is_safe(card) and winners:
        yield Reason(Merit.LEAVE_TO_PARTNER, card, other=trick.best, seat=trick.winner)
    yield from _keeping_for_last(trick_facts, card)
    wild = [other for other in winners if other in view.rules.wild]
    if wild and len(wild) == len(winners) and trick_facts.is_poor:
        yield Reason(Merit.SAVE_ROOK, card, other=wild[0], points=trick_facts.pot)
    off_colour = trick_facts.suit[card] not in (trick_facts.led, trick_facts.trump)
    if off_colour and winners and not trick_facts.pot:
        yield Reason(Merit.SAVE_TRUMP, card)
    if (
        off_colour
        and trick_facts.mine[trick_facts.trump]
        and len(trick_facts.mine[trick_facts.suit[card]]) == 1
        and len(view.hand) > 2
    ):
        yield Reason(Merit.MAKE_VOID, card, colour=trick_facts.suit[card])
    worth = [trick_facts.points[other] for other in trick_facts.legal if not trick_facts.takes(other)]
    if not trick_facts.is_safe(card) and points == min(worth) < max(worth):
        kind = Merit.GIVE_LEAST if points else Merit.GIVE_NOTHING
        yield Reason(kind, card, points=points)
    if winners and trick_facts.later_partners and not points:
        yield Reason(Merit.DUCK, card, other=winners[-1], seat=trick_facts.later_partners[-1])
    held = trick_facts.mine[trick_facts.suit[card]]
    if not points and not trick_facts.alike(card, held[0]) and trick_facts.alike(card, held[-1]):
        yield Reason(Merit.PLAY_LOW, card, other=held[0])


def _feeding(trick_facts: TrickFacts, card: Card) -> Iterator[Reason]:
    trick, points = trick_facts.view.trick, trick_facts.points[card]
    if trick_facts.is_safe(card):
        kind = Merit.FEED if trick_facts.is_sure(trick.best) else Merit.FEED_LIKELY
        yield Reason(kind, card, other=trick.best, seat=trick.winner, points=points)
    elif points > min(trick_facts.points[other] for other in trick_facts.legal):
        if trick_facts.ours:
            yield Reason(Merit.FEED_HOPING, card, other=trick.best, seat=trick.winner, points=points)
        for seat in trick_facts.later_partners:
            if cards := trick_facts.beaters(seat, trick.best):
                void = trick_facts.suit[cards[0]] is not trick_facts.led
                kind = Merit.FEED_VOID if void else Merit.FEED_AHEAD
                yield Reason(kind, card, other=trick.best, seat=seat, colour=trick_facts.led, points=points)


def _keeping_for_last(trick_facts: TrickFacts, card: Card) -> Iterator[Reason]:
    guard = trick_facts.last_trick_guard()
    if guard and guard != card and guard in trick_facts.legal:
        yield Reason(Merit.KEEP_FOR_LAST, card, other=guard)
