"""What speaks against a card and not against a better one. The most telling fact comes first."""

from collections.abc import Iterator

from game.coach.reasons.kinds import Fault, Reason
from game.coach.reasons.trick_facts import TrickFacts
from game.core.cards import Card


def faults(trick_facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    if trick_facts.led is None:
        yield from _leading(trick_facts, card, better)
    else:
        yield from _about_this_trick(trick_facts, card, better)
        yield from _about_later_tricks(trick_facts, card, better)
    yield from _spending(trick_facts, card, better)


def is_waste(trick_facts: TrickFacts, card: Card, better: Card) -> bool:
    """Whether any club player would wince: the trick's fate is certain, and the card squanders something."""
    later, wild = trick_facts.still_to_play(), trick_facts.view.rules.wild
    if trick_facts.ours:
        return not later and card in wild and trick_facts.takes(card) and not trick_facts.takes(better)
    if (
        not trick_facts.theirs
        or trick_facts.takes(card)
        or any(trick_facts.view.with_me(seat) is not False for seat in later)
    ):
        return False
    if trick_facts.takes(better) and not later and not trick_facts.is_poor and better not in wild:
        return True
    # The last counter of a colour may be thrown on purpose, to trump that colour later.
    spare = min(
        trick_facts.points[other]
        for other in trick_facts.legal
        if trick_facts.suit[other] is trick_facts.suit[card]
    )
    return trick_facts.points[card] > max(spare, trick_facts.points[better])


def _leading(trick_facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    view, colour, points = trick_facts.view, trick_facts.suit[card], trick_facts.points[card]
    danger, against = trick_facts.danger(card), trick_facts.rival_trumps()
    bidding = view.with_bidder(view.seat)
    if card == trick_facts.last_trick_guard():
        yield Reason(Fault.SPENT_LAST_TRUMP, card, better)
    if danger and points > trick_facts.points[better] and trick_facts.suit[danger.card] is colour:
        yield Reason(Fault.LED_COUNTER, card, better, danger.card, points=points)
    if trick_facts.suit[better] is colour and trick_facts.is_top(better) and not trick_facts.is_top(card):
        yield Reason(Fault.UNDERLED, card, better, trick_facts.above(card)[0])
    if trick_facts.is_trump(card):
        if not trick_facts.is_trump(better) and not against:
            yield Reason(Fault.DREW_FOR_NOTHING, card, better)
        elif not trick_facts.is_trump(better) and bidding is False:
            yield Reason(Fault.DREW_FOR_BIDDER, card, better, seat=view.bidder)
        elif card in view.rules.specials and trick_facts.is_top(card):
            yield Reason(Fault.LED_ROOK, card, better)
        elif not trick_facts.is_trump(better) and danger:
            yield Reason(Fault.LED_LOSING_TRUMP, card, better, danger.card)
        return
    for seat in trick_facts.later_rivals:
        cuts = trick_facts.is_void(seat, colour) and trick_facts.may_have_trump(seat)
        if cuts and (trick_facts.is_trump(better) or not trick_facts.is_void(seat, trick_facts.suit[better])):
            yield Reason(Fault.LED_INTO_VOID, card, better, seat=seat, colour=colour)
    if trick_facts.is_trump(better) and against and bidding:
        yield Reason(Fault.LEFT_TRUMP_OUT, card, better)
    if against and points > trick_facts.points[better]:
        yield Reason(Fault.LED_FOR_TRUMPING, card, better, colour=colour, points=points)


def _about_this_trick(trick_facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    trick, points = trick_facts.view.trick, trick_facts.points[card]
    dearer, danger = points > trick_facts.points[better], trick_facts.danger(trick_facts.winning_after(card))
    if not trick_facts.ours and trick_facts.takes(better) and not trick_facts.takes(card):
        yield Reason(
            Fault.MISSED_TRICK, card, better, trick.best, trick.winner, points=trick_facts.pot + points
        )
    if trick_facts.theirs and dearer and not trick_facts.takes(card):
        yield Reason(Fault.GIFT, card, better, trick.best, trick.winner, points=points)
    if danger and (trick_facts.ours or trick_facts.takes(card)):
        if trick_facts.is_safe(better):
            yield Reason(Fault.TOO_LOW, card, better, danger.card, danger.seat)
        elif dearer:
            yield Reason(Fault.RISKED_COUNTER, card, better, danger.card, danger.seat, points=points)
    if trick_facts.is_safe(better) and trick_facts.points[better] > points:
        if not trick_facts.takes(better):
            yield Reason(
                Fault.MISSED_FEED, card, better, trick.best, trick.winner, points=trick_facts.points[better]
            )
        elif not trick_facts.is_top(better):
            yield Reason(
                Fault.MISSED_BANK,
                card,
                better,
                trick_facts.above(better)[0],
                points=trick_facts.points[better],
            )
    elif trick_facts.points[better] > points and not trick_facts.takes(better):
        for seat in trick_facts.later_partners:
            may_trump = not trick_facts.is_trump(trick.best) and trick_facts.may_have_trump(seat)
            if may_trump or trick_facts.beaters(seat, trick.best):
                yield Reason(
                    Fault.MISSED_HOPE, card, better, trick.best, seat, points=trick_facts.points[better]
                )


def _about_later_tricks(trick_facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    view, trick, colour = trick_facts.view, trick_facts.view.trick, trick_facts.suit[card]
    higher = trick_facts.outranks(card, better)
    if trick_facts.takes(card) and not trick_facts.takes(better) and trick_facts.is_safe(better):
        yield Reason(Fault.OVERTOOK, card, better, trick.best, trick.winner)
    if card == trick_facts.last_trick_guard():
        yield Reason(Fault.SPENT_LAST_TRUMP, card, better)
    if higher and trick_facts.takes(better) and trick_facts.is_safe(better):
        yield Reason(Fault.TOO_HIGH, card, better)
    if card in view.rules.wild and trick_facts.is_poor:
        yield Reason(Fault.WASTED_ROOK, card, better, points=trick_facts.pot)
    elif (
        trick_facts.is_trump(card)
        and not trick_facts.is_trump(better)
        and not (trick_facts.pot and trick_facts.takes(card))
    ):
        yield Reason(Fault.WASTED_TRUMP, card, better)
    if trick_facts.takes(card):
        if not trick_facts.pot and not trick_facts.takes(better) and not trick_facts.points[card] and higher:
            yield Reason(Fault.WON_NOTHING, card, better)
        return
    if trick_facts.is_top(card) and not trick_facts.is_top(better):
        yield Reason(Fault.THREW_WINNER, card, better, colour=colour)
    kept = [other for other in trick_facts.mine[colour] if other != card]
    bared = len(kept) == 1 and trick_facts.points[kept[0]] and not trick_facts.is_top(kept[0])
    if bared and not trick_facts.points[card] and trick_facts.suit[better] is not colour:
        yield Reason(Fault.BARED_COUNTER, card, better, kept[0], colour=colour)
    if (
        higher
        and not trick_facts.alike(card, better)
        and trick_facts.points[card] >= trick_facts.points[better]
    ):
        yield Reason(Fault.THREW_HIGH, card, better)


def _spending(trick_facts: TrickFacts, card: Card, better: Card) -> Iterator[Reason]:
    """A strong card goes now, where the better choice keeps it."""
    danger = trick_facts.danger(card)
    if (
        trick_facts.outranks(card, better)
        and trick_facts.takes(card)
        and danger
        and not trick_facts.alike(card, better)
    ):
        yield Reason(Fault.SPENT_HIGH, card, better, danger.card, danger.seat)
    if trick_facts.led is None and trick_facts.is_top(card) and not trick_facts.is_top(better):
        yield Reason(Fault.LED_TOP_EARLY, card, better)
