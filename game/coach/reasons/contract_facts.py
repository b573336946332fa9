"""What speaks for and against a trump, a discard or a call. The most telling fact comes first."""

from collections.abc import Iterator
from itertools import product

from game.coach.reasons.kinds import Fault, Merit, Reason
from game.core.actions import Action, Call, Discard, Trump
from game.core.cards import Card, Cards, Colour, NoTrump, Suit
from game.core.counting import by_suit
from game.core.rules import Ranking
from game.core.view import View


def merits(view: View, action: Action) -> Iterator[Reason]:
    match action:
        case Trump(NoTrump() as trump):
            if len(tops := _tops(view, trump)) >= 2:
                yield Reason(Merit.NO_TRUMP, colour=trump, cards=tops)
        case Trump(colour):
            yield from _naming(view, colour)
        case Discard(cards):
            yield from _discarding(view, cards)
        case Call(card) if card in _missing(view) and _is_top(view, view.ranking, card):
            colour = view.ranking.suit[card]
            yield Reason(Merit.CALL_TRUMP if colour is view.trump else Merit.CALL_TOP, card, colour=colour)


def faults(view: View, action: Action, better: Action) -> Iterator[Reason]:
    match action, better:
        case Trump(NoTrump()), Trump(Colour() as colour) if _is_long(view, len(_trumps(view, colour))):
            yield Reason(Fault.NEEDS_TRUMP, colour=colour, count=len(_trumps(view, colour)))
        case Trump(Colour() as named), Trump(Colour() as colour) if (
            more := len(_trumps(view, colour))
        ) > len(_trumps(view, named)):
            yield Reason(Fault.SHORT_TRUMP, colour=colour, count=more, points=len(_trumps(view, named)))
        case Discard(cards), Discard(others):
            yield from _misdiscarding(view, cards, others)
        case Call(card), Call(other) if other in _missing(view):
            if card not in _missing(view):
                yield Reason(Fault.CALLED_OWN, card, other)
            elif _is_top(view, view.ranking, other) and not _is_top(view, view.ranking, card):
                yield Reason(Fault.CALLED_LOW, card, other)


def _missing(view: View) -> Cards:
    return tuple(card for card in view.rules.deck if card not in view.hand + view.discard)


def _is_top(view: View, ranking: Ranking, card: Card) -> bool:
    """Whether no other player can hold a higher card of its suit."""
    suit, power = ranking.suit, ranking.power
    return not any(suit[other] is suit[card] and power[other] > power[card] for other in _missing(view))


def _trumps(view: View, colour: Suit) -> list[Card]:
    """The trumps in the hand, were this colour named, strongest first."""
    ranking = view.rules.rankings[colour]
    trumps = (card for card in view.hand if ranking.suit[card] is colour)
    return sorted(trumps, key=ranking.power.__getitem__, reverse=True)


def _tops(view: View, trump: Suit) -> Cards:
    """The cards of the hand that are the strongest of their colours, were this named."""
    rules = view.rules
    top = rules.rankings[trump].ranks[-1]
    return tuple(card for card in view.hand if card.rank == top and card not in rules.specials)


def _is_long(view: View, count: int) -> bool:
    return count >= 2 and 9 * count >= 4 * view.rules.hand_size


def _naming(view: View, colour: Suit) -> Iterator[Reason]:
    def strength(named: Suit) -> int:
        return sum(map(view.rules.rankings[named].power.__getitem__, _trumps(view, named)))

    def exposed(named: Suit) -> int:
        return view.rules.count(tuple(it for it in _trumps(view, named) if it.rank != view.rules.ranks[-1]))

    count = len(_trumps(view, colour))
    rivals = [other for other in Colour if other is not colour and len(_trumps(view, other)) >= count]
    plain = [card for card in _trumps(view, colour) if card not in view.rules.specials]
    if not rivals:
        yield Reason(Merit.LONGEST, colour=colour, count=count)
    elif all(len(_trumps(view, other)) == count and strength(other) < strength(colour) for other in rivals):
        yield Reason(Merit.STRONGEST, colour=colour, count=count)
    elif all(len(_trumps(view, other)) == count and exposed(other) < exposed(colour) for other in rivals):
        yield Reason(Merit.GUARD_COUNTERS, colour=colour)
    if plain and plain[0].rank == view.rules.ranks[-1]:
        yield Reason(Merit.TOP_TRUMP, plain[0], colour=colour, count=count)


def _emptied(view: View, cards: Cards) -> list[Suit]:
    """The side colours that this discard takes out of the hand, if it leaves a trump to profit by that."""
    held = by_suit(view, view.hand)
    if set(held.pop(view.ranking.trump)) <= {*cards, *view.rules.wild}:
        return []
    return [colour for colour, suit in held.items() if suit and set(suit) <= set(cards)]


def _loose_counters(view: View, cards: Cards) -> list[Card]:
    """The side counters among these that another player may beat, dearest first."""
    points, ranking = view.rules.points, view.ranking
    side = (card for card in cards if points[card] and ranking.suit[card] is not view.trump)
    return sorted((card for card in side if not _is_top(view, ranking, card)), key=lambda card: -points[card])


def _discarding(view: View, cards: Cards) -> Iterator[Reason]:
    ranking = view.ranking
    for card in _loose_counters(view, cards):
        yield Reason(Merit.BURY, card, points=view.rules.points[card])
    for colour in _emptied(view, cards):
        yield Reason(Merit.EMPTY_COLOUR, colour=colour)
    kept = by_suit(view, tuple(card for card in view.hand if card not in cards))
    side = (held[0] for colour, held in kept.items() if held and colour is not view.trump)
    if tops := tuple(card for card in side if _is_top(view, ranking, card)):
        yield Reason(Merit.KEEP_TOPS, tops[0], cards=tops)
    if not any(ranking.suit[card] is view.trump or _is_top(view, ranking, card) for card in cards):
        yield Reason(Merit.KEEP_STRENGTH)


def _misdiscarding(view: View, cards: Cards, better: Cards) -> Iterator[Reason]:
    rules, ranking = view.rules, view.ranking
    thrown = sorted(set(cards) - set(better), key=lambda card: (-ranking.power[card], card))
    trumps = tuple(card for card in thrown if ranking.suit[card] is view.trump)
    if len(trumps) > sum(ranking.suit[card] is view.trump for card in set(better) - set(cards)):
        yield Reason(Fault.THREW_TRUMP, trumps[0], cards=trumps[:2])
    for card in thrown:
        if card not in trumps and _is_top(view, ranking, card):
            yield Reason(Fault.THREW_TOP, card, colour=ranking.suit[card])
    for colour in _emptied(view, better):
        if colour not in _emptied(view, cards):
            yield Reason(Fault.MISSED_VOID, colour=colour)
    for card in _loose_counters(view, better):
        if card not in cards:
            yield Reason(Fault.KEPT_COUNTER, card, points=rules.points[card])
    if rules.discard_goes_to == "last-trick" and rules.count(cards) > rules.count(better):
        yield Reason(Fault.BURIED_TOO_MUCH, points=rules.count(cards), cards=cards)
    for card, kept in product(thrown, sorted(set(better) - set(cards))):
        if ranking.suit[card] is ranking.suit[kept] and ranking.power[card] > ranking.power[kept]:
            yield Reason(Fault.KEPT_LOW, card, kept)
