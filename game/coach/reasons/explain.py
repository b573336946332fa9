"""The reason for any choice, and against it. There is no search here, and nothing but the seat's view."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.coach.reasons import card_faults, card_merits, contract_facts
from game.coach.reasons.kinds import Plain, Reason
from game.coach.reasons.settling import settled, settled_apart
from game.coach.reasons.trick_facts import TrickFacts
from game.core.actions import Action, Discard, Play
from game.core.cards import Cards
from game.core.counting import by_suit
from game.core.legal import discardable, legal_actions
from game.core.state import Phase
from game.core.view import View


def merits(view: View, action: Action) -> Iterator[Reason]:
    if isinstance(action, Play):
        return card_merits.merits(TrickFacts(view), action.card)
    return contract_facts.merits(view, action)


def faults(view: View, action: Action, better: Action) -> Iterator[Reason]:
    """The faults of a choice, then those merits of a better one that it lacks."""
    if isinstance(action, Play) and isinstance(better, Play):
        yield from card_faults.faults(TrickFacts(view), action.card, better.card)
    else:
        yield from contract_facts.faults(view, action, better)
    shared = {reason.kind for reason in merits(view, action)}
    yield from (replace(reason, missed=True) for reason in merits(view, better) if reason.kind not in shared)


def explain(view: View, action: Action) -> Reason:
    """What speaks for a legal choice."""
    card = action.card if isinstance(action, Play) else None
    reason = no_choice(view) or next(merits(view, action), Reason(Plain.NO_RULE, card))
    return replace(reason, causes=settled(view, action))


def criticise(view: View, action: Action, better: Action, loss: float) -> Reason:
    """Why one legal choice is worse than another. Where no fact says why, the figure is all there is."""
    reason = next(faults(view, action, better), Reason(Plain.FIGURES, points=round(loss)))
    return replace(
        reason, causes=settled_apart(view, better, action), compared=(better, action), against=True
    )


def is_careless(view: View, action: Action, better: Action) -> bool:
    """Whether a card is a plain waste, which the better choice avoids."""
    if not (isinstance(action, Play) and isinstance(better, Play)):
        return False
    return card_faults.is_waste(TrickFacts(view), action.card, better.card)


def no_choice(view: View) -> Reason | None:
    """Why this turn is not a real decision, if it is not."""
    if view.phase is Phase.DISCARD:
        forced = len(discardable(view.rules, view.hand)) == view.rules.widow
        return Reason(Plain.ONLY_CHOICE) if forced else None
    first, *others = legal_actions(view, view.hand)
    if not others:
        return Reason(Plain.ONLY_CHOICE)
    return Reason(Plain.ALL_ALIKE) if all(alike(view, first, other) for other in others) else None


def alike(view: View, one: Action, other: Action) -> bool:
    """Whether two choices differ only in cards that are next in rank and worth the same."""
    if isinstance(one, Play) and isinstance(other, Play):
        return TrickFacts(view).alike(one.card, other.card)
    if isinstance(one, Discard) and isinstance(other, Discard):
        return _shape(view, one.cards) == _shape(view, other.cards)
    return one == other


def same_discard(one: Action, other: Action | None) -> bool:
    return isinstance(one, Discard) and isinstance(other, Discard) and set(one.cards) == set(other.cards)


def _shape(view: View, cards: Cards) -> list[tuple[str, int, int, bool]]:
    """All that tells these cards of the hand apart: suit, higher cards missing, points, wildness."""
    rules, suit, power = view.rules, view.ranking.suit, view.ranking.power
    missing = by_suit(view, tuple(card for card in rules.deck if card not in view.hand))
    return sorted(
        (
            suit[card],
            sum(power[other] > power[card] for other in missing[suit[card]]),
            rules.points[card],
            card in rules.wild,
        )
        for card in cards
    )
