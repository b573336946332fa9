"""What speaks for playing a card. Each function yields every fact that holds, the most telling first."""

from collections.abc import Iterator

from game.coach.reasons.kinds import Merit, Reason
from game.coach.reasons.trick_facts import TrickFacts
from game.core.cards import Card


def merits(facts: TrickFacts, card: Card) -> Iterator[Reason]:
    if facts.led is None:
        return _leading_trump(facts, card) if facts.is_trump(card) else _leading_colour(facts, card)
    return _taking(facts, card) if facts.takes(card) else _staying_under(facts, card)


def _leading_trump(facts: TrickFacts, card: Card) -> Iterator[Reason]:
    against = facts.rival_trumps()
    if against and facts.is_sure(card):
        yield Reason(Merit.DRAW_TRUMP, card)
    elif against and facts.view.with_bidder(facts.view.seat):
        if not facts.points[card] and facts.view.seat == facts.view.bidder:  # or it may be a partner's
            yield Reason(Merit.FORCE_OUT, card, other=against[0])
        yield Reason(Merit.DRIVE_OUT_TRUMP, card, other=against[0])
    elif not against:
        yield Reason(Merit.CASH, card)


def _leading_colour(facts: TrickFacts, card: Card) -> Iterator[Reason]:
    view, colour, trumps = facts.view, facts.suit[card], facts.mine[facts.trump]
    cutters = [
        seat for seat in facts.still_to_play() if facts.is_void(seat, colour) and facts.may_have_trump(seat)
    ]
    if facts.is_sure(card):
        yield Reason(Merit.CASH, card)
    elif facts.is_top(card) and not facts.danger(card):
        yield Reason(Merit.CASH_LIKELY, card, colour=colour)
    for seat in cutters:
        if view.with_me(seat) and not set(cutters) & set(facts.later_rivals):
            yield Reason(Merit.LEAD_TO_VOID, card, seat=seat, colour=colour)
        elif view.with_me(seat) is False and not facts.points[card]:
            yield Reason(Merit.FORCE_TRUMP, card, seat=seat, colour=colour)
    yield from _keeping_for_last(facts, card)
    above, held = facts.above(card), facts.mine[colour]
    heirs = [other for other in held if other != card and facts.above(other) == above]
    if len(above) == 1 and heirs:
        yield Reason(Merit.SET_UP, card, better=heirs[0], other=above[0], colour=colour)
    if trumps and not facts.rival_trumps():
        yield Reason(Merit.SPARE_TRUMPS, card)
    if facts.gains_by_void() and len(held) == 1 and len(view.hand) > 2:
        yield Reason(Merit.LEAD_SHORT, card, colour=colour)
    if above and not facts.points[card] and view.rules.count(view.hand):
        yield Reason(Merit.LEAD_BLANK, card)
    for seat in facts.later_partners:
        if above and facts.points[card] and facts.may_hold(seat, above[0]):
            yield Reason(Merit.LEAD_HOPING, card, other=above[0], seat=seat, points=facts.points[card])


def _taking(facts: TrickFacts, card: Card) -> Iterator[Reason]:
    trick, points = facts.view.trick, facts.points[card]
    sure, danger, haul = facts.is_sure(card), facts.danger(card), facts.pot + points
    wild = card in facts.view.rules.wild
    if points and not danger and not facts.is_top(card) and (sure or facts.is_trump(card)):
        yield Reason(Merit.BANK, card, other=facts.above(card)[0], points=points)
    if facts.ours and not danger and (threat := facts.danger(trick.best)):
        yield Reason(Merit.PROTECT, card, other=trick.best, seat=threat.seat)
    if not facts.ours and facts.is_trump(card) and facts.led is not facts.trump:
        if not wild:
            yield Reason(Merit.TRUMP_IN, card, other=trick.best, colour=facts.led)
        elif not facts.is_poor:
            yield Reason(Merit.ROOK_IN, card, points=facts.pot)
    higher = [other for other in facts.mine[facts.suit[card]] if facts.power[other] > facts.power[card]]
    if sure and higher and not facts.alike(card, higher[0]):
        yield Reason(Merit.WIN_CHEAPLY, card, other=higher[0])
    elif sure and not wild and (spared := [other for other in facts.legal if other in facts.view.rules.wild]):
        yield Reason(Merit.WIN_CHEAPLY, card, other=spared[0])
    if sure:
        yield Reason(Merit.WIN, card, points=haul)
    elif not danger and not facts.is_trump(card):
        yield Reason(Merit.WIN_LIKELY, card, colour=facts.led)
    elif danger and facts.theirs:
        yield Reason(Merit.FORCE_HIGH, card, other=trick.best, seat=danger.seat)


def _staying_under(facts: TrickFacts, card: Card) -> Iterator[Reason]:
    view, trick, points = facts.view, facts.view.trick, facts.points[card]
    if points:
        yield from _feeding(facts, card)
    winners = [other for other in facts.legal if facts.takes(other)]
    if facts.is_safe(card) and winners:
        yield Reason(Merit.LEAVE_TO_PARTNER, card, other=trick.best, seat=trick.winner)
    yield from _keeping_for_last(facts, card)
    wild = [other for other in winners if other in view.rules.wild]
    if wild and len(wild) == len(winners) and facts.is_poor:
        yield Reason(Merit.SAVE_ROOK, card, other=wild[0], points=facts.pot)
    off_colour = facts.suit[card] not in (facts.led, facts.trump)
    if off_colour and winners and not facts.pot:
        yield Reason(Merit.SAVE_TRUMP, card)
    if off_colour and facts.gains_by_void() and len(facts.mine[facts.suit[card]]) == 1 and len(view.hand) > 2:
        yield Reason(Merit.MAKE_VOID, card, colour=facts.suit[card])
    worth = [facts.points[other] for other in facts.legal if not facts.takes(other)]
    if not facts.is_safe(card) and points == min(worth) < max(worth):
        if facts.is_lost(card) and not points:
            yield Reason(Merit.TRICK_LOST, card, other=trick.best, seat=trick.winner)
        else:
            yield Reason(Merit.GIVE_LEAST if points else Merit.GIVE_NOTHING, card, points=points)
    if winners and facts.later_partners and not points and not facts.is_lost(card):
        yield Reason(
            Merit.DUCK, card, other=min(winners, key=facts.power.__getitem__), seat=facts.later_partners[-1]
        )
    held = facts.mine[facts.suit[card]]
    if not points and not facts.alike(card, held[0]) and facts.alike(card, held[-1]):
        yield Reason(Merit.PLAY_LOW, card, other=held[0])


def _feeding(facts: TrickFacts, card: Card) -> Iterator[Reason]:
    trick, points = facts.view.trick, facts.points[card]
    if facts.is_safe(card):
        kind = Merit.FEED if facts.is_sure(trick.best) else Merit.FEED_LIKELY
        yield Reason(kind, card, other=trick.best, seat=trick.winner, points=points)
    elif points > min(facts.points[other] for other in facts.legal):
        if facts.ours:
            yield Reason(Merit.FEED_HOPING, card, other=trick.best, seat=trick.winner, points=points)
        for seat in facts.later_partners:
            if cards := facts.beaters(seat, trick.best):
                void = facts.suit[cards[0]] is not facts.led
                kind = Merit.FEED_VOID if void else Merit.FEED_AHEAD
                yield Reason(kind, card, other=trick.best, seat=seat, colour=facts.led, points=points)


def _keeping_for_last(facts: TrickFacts, card: Card) -> Iterator[Reason]:
    guard = facts.last_trick_guard()
    if guard and guard != card and guard in facts.legal:
        yield Reason(Merit.KEEP_FOR_LAST, card, other=guard)
