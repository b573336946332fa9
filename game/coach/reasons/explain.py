"""The reason for any choice, and against it, from the seat's view and whatever was measured. No search."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.coach.marks import Instead
from game.coach.reasons import bids, card_faults, card_merits, contract_facts
from game.coach.reasons.contrast import highest_bid
from game.coach.reasons.evidence import MEANS, bears_out
from game.coach.reasons.kinds import HINGES, Causes, Effect, Merit, Plain, Reason
from game.coach.reasons.pictures import picture
from game.coach.reasons.settling import settled
from game.coach.reasons.trick_facts import TrickFacts
from game.core.actions import Action, Discard, Play
from game.core.counting import Count
from game.core.legal import discardable, legal_actions
from game.core.state import Phase
from game.core.view import View

# Who gets the trick is the first thing to know, though the rival may heed it too.
_FATES = (Merit.FEED, Merit.TRICK_LOST)
# These say what is gained but not how, so any true fact about the choice teaches more.
_VAGUE = (Effect.COUNTER, Effect.LATER_TRICK, Effect.KEPT, Effect.THIS_TRICK)


def explain(view: View, action: Action, rival: Action | None = None, causes: Causes = ()) -> Reason:
    """What speaks for a legal choice. `causes` are its figures beside the `rival`."""
    reason = no_choice(view) or _reason(view, action, rival, causes, False)
    return replace(reason, choice=action, rival=rival, causes=causes)


def criticise(view: View, action: Action, better: Action, causes: Causes = ()) -> Reason:
    """Why one legal choice is worse than another. `causes` are the figures of the better one beside it."""
    reason = _reason(view, better, action, causes, True)
    marks = (*reason.marks, Instead(better))
    return replace(reason, choice=action, rival=better, against=True, causes=causes, marks=marks)


def merits(view: View, action: Action) -> Iterator[Reason]:
    if isinstance(action, Play):
        return card_merits.merits(TrickFacts(view), action.card)
    return contract_facts.merits(view, action)


def faults(view: View, action: Action, better: Action) -> Iterator[Reason]:
    if isinstance(action, Play) and isinstance(better, Play):
        return card_faults.faults(TrickFacts(view), action.card, better.card)
    return contract_facts.faults(view, action, better)


def _reason(view: View, better: Action, worse: Action | None, causes: Causes, against: bool) -> Reason:
    if view.phase is Phase.BID:
        return bids.reason_for(view, better, worse, causes)
    shared = {merit.kind for merit in merits(view, worse)} if worse else set()
    own = list(merits(view, better))
    praise = [merit for merit in own if merit.kind not in shared]
    blame = list(faults(view, worse, better)) if worse else []
    if not isinstance(better, Play):
        praise.sort(key=lambda merit: merit.kind is Merit.KEEP_STRENGTH)
        praise, blame = (praise, blame) if against else (praise or own, [])
    facts = blame + praise if against else praise + blame
    spare = facts if against else praise + own + blame
    fate = own[0] if own and own[0].kind in _FATES and not against else None
    reason = settled(view, better, worse) or fate or _borne_out(view, facts, causes, better, worse)
    if reason is None or reason.kind in _VAGUE:
        reason = next(iter(spare), reason or Reason(Plain.SMALL_GAINS if against else Plain.CLOSE))
    bid = reason.bid if reason.seat is None else highest_bid(view, reason.seat)
    reason = replace(reason, bid=bid, causes=causes)
    return replace(reason, marks=tuple(picture(view, reason, better)))


def _borne_out(
    view: View, facts: list[Reason], causes: Causes, better: Action, worse: Action | None
) -> Reason | None:
    """The most telling fact from which a measured gain comes. Failing that, the largest gain itself."""
    means = [cause for cause in causes if cause.effect in MEANS]
    if not (means and isinstance(better, Play) and isinstance(worse, Play)):
        points = [
            Reason(Effect.POINTS, points=it.points - it.otherwise)
            for it in means
            if it.effect is Effect.POINTS
        ]
        return next(iter(facts + points), None)
    borne = [fact for fact in facts if any(bears_out(view, cause, fact, better, worse) for cause in means)]
    hinge = next((cause for cause in causes if cause.effect in HINGES), None)
    if hinge and hinge.ours:  # the choice counts on a partner, so a fact about that partner says why
        borne = [fact for fact in facts if fact.seat == hinge.seat] + borne
    if borne:
        return borne[0]
    # A gain with cards that the player can see is easier to follow.
    gain = min(means, key=lambda cause: cause.card not in (None, *view.hand, *view.trick.cards))
    return Reason(gain.effect, worse.card, better.card, gain.card, points=gain.points)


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
        likeness = Count(view).likeness
        return Counter(map(likeness, one.cards)) == Counter(map(likeness, other.cards))
    return one == other


def same_discard(one: Action, other: Action | None) -> bool:
    return isinstance(one, Discard) and isinstance(other, Discard) and set(one.cards) == set(other.cards)
