"""What speaks against a card and not against a better one. The most telling fact comes first."""

from collections.abc import Iterator

from game.coach.reasons.kinds import Fault, Reason
from game.coach.reasons.trick_facts import TrickFacts
from game.core.cards import Card, Colour


def faults(facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    if facts.led is None:
        yield from _leading(facts, card, better)
    else:
        yield from _about_this_trick(facts, card, better)
        yield from _about_later_tricks(facts, card, better)
    yield from _spending(facts, card, better)


def is_waste(facts: TrickFacts, card: Card, better: Card) -> bool:
    """Whether any club player would wince: the trick's fate is certain, and the card squanders something."""
    later, wild = facts.still_to_play(), facts.view.rules.wild
    if facts.ours:
        return not later and card in wild and facts.takes(card) and not facts.takes(better)
    if not facts.theirs or facts.takes(card) or any(facts.view.with_me(seat) is not False for seat in later):
        return False
    if facts.takes(better) and not later and not facts.is_poor and better not in wild:
        return True
    # The last counter of a colour may be thrown on purpose, to trump that colour later.
    spare = min(facts.points[other] for other in facts.legal if facts.suit[other] is facts.suit[card])
    return facts.points[card] > max(spare, facts.points[better])


def _leading(facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    view, colour, points = facts.view, facts.suit[card], facts.points[card]
    danger, against = facts.danger(card), facts.rival_trumps()
    bidding = view.with_bidder(view.seat)
    if card == facts.last_trick_guard():
        yield Reason(Fault.SPENT_LAST_TRUMP, card, better)
    if danger and points > facts.points[better] and facts.suit[danger.card] is colour:
        blank_trump = facts.is_trump(card) and facts.is_trump(better) and not facts.points[better]
        kind = Fault.LED_TRUMP_COUNTER if blank_trump and not facts.is_top(better) else Fault.LED_COUNTER
        yield Reason(kind, card, better, danger.card, points=points)
    if facts.suit[better] is colour and facts.is_top(better) and not facts.is_top(card):
        yield Reason(Fault.UNDERLED, card, better, facts.above(card)[0])
    if facts.is_trump(card):
        if not facts.is_trump(better) and not against:
            yield Reason(Fault.DREW_FOR_NOTHING, card, better)
        elif not facts.is_trump(better) and bidding is False and isinstance(facts.trump, Colour):
            yield Reason(Fault.DREW_FOR_BIDDER, card, better, seat=view.bidder)
        elif card in view.rules.specials and facts.is_top(card):
            yield Reason(Fault.LED_ROOK, card, better)
        elif not facts.is_trump(better) and danger:
            yield Reason(Fault.LED_LOSING_TRUMP, card, better, danger.card)
        return
    for seat in facts.later_rivals:
        cuts = facts.is_void(seat, colour) and facts.may_have_trump(seat)
        if cuts and (facts.is_trump(better) or not facts.is_void(seat, facts.suit[better])):
            yield Reason(Fault.LED_INTO_VOID, card, better, seat=seat, colour=colour)
    if facts.is_trump(better) and against and bidding:
        yield Reason(Fault.LEFT_TRUMP_OUT, card, better)
    if against and points > facts.points[better]:
        yield Reason(Fault.LED_FOR_TRUMPING, card, better, colour=colour, points=points)


def _about_this_trick(facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    trick, points = facts.view.trick, facts.points[card]
    dearer, danger = points > facts.points[better], facts.danger(facts.winning_after(card))
    if not facts.ours and facts.takes(better) and not facts.takes(card):
        for seat, fed in zip(trick.seats, trick.cards, strict=True):
            if facts.theirs and facts.view.with_me(seat) and facts.points[fed]:
                yield Reason(Fault.LEFT_PARTNER, card, better, fed, seat, points=facts.pot)
        kind = Fault.MISSED_POINTS if facts.pot else Fault.MISSED_TRICK
        yield Reason(kind, card, better, trick.best, trick.winner, points=facts.pot)
    if facts.theirs and dearer and not facts.takes(card):
        yield Reason(Fault.GIFT, card, better, trick.best, trick.winner, points=points)
    if danger and (facts.ours or facts.takes(card)):
        if facts.is_safe(better):
            yield Reason(Fault.TOO_LOW, card, better, danger.card, danger.seat)
        elif dearer:
            yield Reason(Fault.RISKED_COUNTER, card, better, danger.card, danger.seat, points=points)
    if facts.is_safe(better) and facts.points[better] > points:
        if not facts.takes(better):
            yield Reason(
                Fault.MISSED_FEED, card, better, trick.best, trick.winner, points=facts.points[better]
            )
        elif not facts.is_top(better):
            yield Reason(
                Fault.MISSED_BANK,
                card,
                better,
                facts.above(better)[0],
                points=facts.points[better],
            )
    elif facts.points[better] > points and not facts.takes(better):
        for seat in facts.later_partners:
            may_trump = not facts.is_trump(trick.best) and facts.may_have_trump(seat)
            if may_trump or facts.beaters(seat, trick.best):
                yield Reason(Fault.MISSED_HOPE, card, better, trick.best, seat, points=facts.points[better])


def _about_later_tricks(facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    view, trick, colour = facts.view, facts.view.trick, facts.suit[card]
    higher = facts.outranks(card, better)
    if facts.takes(card) and not facts.takes(better) and facts.is_safe(better):
        yield Reason(Fault.OVERTOOK, card, better, trick.best, trick.winner)
    if card == facts.last_trick_guard():
        yield Reason(Fault.SPENT_LAST_TRUMP, card, better)
    if higher and facts.takes(better) and facts.is_safe(better):
        yield Reason(Fault.TOO_HIGH, card, better)
    if card in view.rules.wild and facts.is_poor:
        yield Reason(Fault.WASTED_ROOK, card, better, points=facts.pot)
    elif facts.is_trump(card) and not facts.is_trump(better) and not (facts.pot and facts.takes(card)):
        yield Reason(Fault.WASTED_TRUMP, card, better)
    if facts.takes(card):
        if not facts.pot and not facts.takes(better) and not facts.points[card] and higher:
            yield Reason(Fault.WON_NOTHING, card, better)
        return
    if facts.is_top(card) and not facts.is_top(better):
        yield Reason(Fault.THREW_WINNER, card, better, colour=colour)
    kept = [other for other in facts.mine[colour] if other != card]
    bared = len(kept) == 1 and facts.points[kept[0]] and not facts.is_top(kept[0])
    if bared and not facts.points[card] and facts.suit[better] is not colour:
        yield Reason(Fault.BARED_COUNTER, card, better, kept[0], colour=colour)
    if higher and not facts.alike(card, better) and facts.points[card] >= facts.points[better]:
        yield Reason(Fault.THREW_HIGH, card, better)


def _spending(facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    """A strong card goes now, where the better choice keeps it."""
    danger = facts.danger(card)
    spared = facts.outranks(card, better) and facts.points[better] <= facts.points[card]
    if spared and facts.takes(card) and danger and not facts.alike(card, better):
        yield Reason(Fault.SPENT_HIGH, card, better, danger.card, danger.seat)
    if facts.led is None and facts.is_top(card) and not facts.is_top(better):
        yield Reason(Fault.LED_TOP_EARLY, card, better)
