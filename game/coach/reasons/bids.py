"""The reason for a bid or a pass. Each is set beside the other, and a bid says what it is for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.ai.auction import pass_wins
from game.ai.regulars import REGULARS
from game.coach.grades import THRESHOLDS, Grade, scale
from game.coach.reasons.contrast import Contrast
from game.coach.reasons.explain import faults, merits
from game.coach.reasons.kinds import Cause, Effect, Fault, Kind, Merit, Plain, Purpose, Reason
from game.core.actions import Action, Bid, Pass
from game.core.legal import open_bids
from game.core.view import View

if TYPE_CHECKING:
    from game.ai.search.appraisal import Appraisal

SOUND = REGULARS["owl"].temperament.least_chance  # of making a bid that a partner can believe
FIRM = 2 / 3  # of making a bid that it can be an error to pass up
SAFE = 0.75
DECISIVE = 10  # per cent: where the game is won or lost this much more often, the score comes first

Appraisals = Mapping[Action, "Appraisal"]


def is_sound(bid: Appraisal, passing: Appraisal) -> bool:
    """Whether it is likely enough to be made, or a pass would probably lose the game anyway."""
    return bid.made >= SOUND or fmean(ending.game < 0 for ending in passing.endings) > 0.5


def is_fair_pass(view: View, action: Action, advised: Action, found: Appraisals) -> bool:
    """Whether it is a pass that declines a doubtful bid, with the game not at stake. That is no error."""
    if not (isinstance(action, Pass) and isinstance(advised, Bid)):
        return False
    bid, passing = found[advised], found[action]
    return bid.made < FIRM and not _at_stake(view, bid, passing)


def is_lurking(view: View, bid: Appraisal, passing: Appraisal) -> bool:
    """Whether a pass can beat this safe bid only if the other side goes on to bid too high."""
    if not passing.if_cheap or bid.made < SAFE or (view.bidder is not None and view.with_me(view.bidder)):
        return False
    return fmean(ending.value for ending in bid.if_left) > fmean(passing.if_cheap) + _least(view)


def is_push(view: View, bid: Appraisal, passing: Appraisal) -> bool:
    """Whether it keeps up with a pass only because an opponent often bids over it."""
    behind = bid.value < passing.value - _least(view) <= fmean(bid.values)
    return behind and not is_lurking(view, bid, passing)


def reason_for(view: View, action: Action, found: Appraisals, advised: Action) -> Reason:
    """What a choice that is no error is for. It never says "you"."""
    facts = list(merits(view, action))
    bid = next((each for each in (action, advised) if isinstance(each, Bid)), Bid(open_bids(view)[0]))
    if Pass() not in found:
        return replace(facts[0], causes=(_chance(found[bid]),))
    bidding, passing = found[bid], found[Pass()]
    gain = bidding.value - passing.value
    lurks = Cause(Effect.PASS_LURKS) if gain < -_least(view) and is_lurking(view, bidding, passing) else None
    if pass_wins(view):
        return Reason(Purpose.PASS_TO_WIN) if action == Pass() else _risking_a_sure_win(found[action])
    if isinstance(action, Bid):
        game = _at_stake(view, bidding, passing)
        purpose = _purpose(view, bidding, passing, game)
        also = _strengths(facts) or _of(facts, Merit.BID_PUSH, Merit.BID_CHEAP)
        reason = Reason(
            purpose, bid=bid.amount, also=also * (purpose is Purpose.TO_MAKE), compared=(bid, Pass())
        )
        verdict = _verdict(view, gain, sure=gain > 0) if purpose is Purpose.TO_MAKE else None
        return _beside(reason, bidding, passing, lurks or verdict, game)
    if not isinstance(action, Pass):
        return facts[0]
    game, kinds = _game(view, passing, bidding), {fact.kind: fact for fact in facts}
    if Merit.PASS_PARTNER in kinds:
        reason = kinds[Merit.PASS_PARTNER]
    elif (after := _after(passing)).effect is Effect.THEY_PLAY and after.chance <= 50 and gain < 0:
        reason = Reason(Purpose.PASS_TO_SET, also=_of(facts, Merit.PASS_DEFEND))
    elif not is_sound(bidding, passing):
        reason = Reason(Purpose.PASS_TOO_RISKY, also=_of(facts, Merit.PASS_WEAK))
    else:
        reason = Reason(Purpose.PASS_CLOSE)
    reason = replace(reason, compared=(action, bid))
    # What a doubtful bid, or one over a partner, might gain is not held against a pass.
    excused = reason.kind is not Purpose.PASS_CLOSE or is_fair_pass(view, action, bid, found)
    verdict = None if gain > 0 and excused else _verdict(view, gain, sure=gain < 0)
    return _beside(reason, bidding, passing, lurks or verdict, game)


def reason_against(view: View, action: Action, found: Appraisals, better: Action, loss: float) -> Reason:
    if pass_wins(view):
        return replace(_risking_a_sure_win(found[action]), against=True)
    fact = next(faults(view, action, better), Reason(Plain.FIGURES, points=round(loss)))
    game = _game(view, found[better], found[action])
    match action, better:
        case Bid(made), Bid(amount):
            if fact.kind is not Fault.JUMPED:
                fact = Reason(Purpose.BID_TOO_LITTLE, bid=amount)
            chances = _percent(found[action].made), _percent(found[better].made)
            causes = (*game, Cause(Effect.BID_CHANCES, *chances, bid=made, points=amount))
            if Pass() in found:
                causes += (_verdict(view, found[action].value - found[Pass()].value),)
            fact = replace(fact, causes=causes)
        case Bid(amount), __:
            kind = _overbid(view, fact, found[action], found[better], game)
            if kind is not fact.kind:
                fact = Reason(kind, bid=amount, also=_of(merits(view, better), Merit.PASS_DEFEND))
            fact = _beside(fact, found[action], found[better], _verdict(view, -loss), game)
        case __, Bid(amount):
            fact = Reason(Purpose.PASSED_UP_GAME, bid=amount) if game else fact
            fact = replace(fact, also=_strengths(list(merits(view, better)))[:1])
            fact = _beside(fact, found[better], found[action], _verdict(view, loss), game)
    return replace(fact, compared=(better, action), against=True)


def _risking_a_sure_win(choice: Appraisal) -> Reason:
    return Reason(Purpose.RISKED_SURE_WIN, causes=(_chance(choice),) if choice.if_left else ())


def _at_stake(view: View, bidding: Appraisal, passing: Appraisal) -> tuple[Cause, ...]:
    """How the game itself speaks for this bid, if it does."""
    return _game(view, bidding, passing) or _last_chance(bidding, passing)


def _last_chance(bidding: Appraisal, passing: Appraisal) -> tuple[Cause, ...]:
    """Where a pass probably loses the game, that comes first, however little a bid improves on it."""
    with_bid, with_pass = (_percent(fmean(each.game < 0 for each in it.endings)) for it in (bidding, passing))
    return (Cause(Effect.LOSE_GAME, with_bid, with_pass),) if with_pass > max(50, with_bid) else ()


def _purpose(view: View, bidding: Appraisal, passing: Appraisal, game: tuple[Cause, ...]) -> Purpose:
    if game:
        return Purpose.TO_GO_OUT if game[0].effect is Effect.WIN_GAME else Purpose.TO_SAVE
    if is_push(view, bidding, passing):
        return Purpose.TO_PUSH
    if bidding.made >= SOUND:
        return Purpose.TO_MAKE
    keeps_up = bidding.value >= passing.value - _least(view)
    return Purpose.TO_BLOCK if keeps_up and _after(passing).effect is Effect.THEY_PLAY else Purpose.GAMBLE


def _overbid(view: View, fact: Reason, bidding: Appraisal, quiet: Appraisal, game: tuple[Cause, ...]) -> Kind:
    if game:
        return Purpose.RISKED_GAME
    if fact.kind is Fault.OUTBID_PARTNER or not isinstance(quiet.action, Pass):
        return fact.kind
    after = _after(quiet)
    if after.effect is Effect.THEY_PLAY and (after.chance <= 50 or fact.missed) and bidding.made >= SOUND:
        return Purpose.MISSED_SET
    return Fault.OVERBID if fact.kind is Fault.OVERBID and bidding.made < SOUND else Purpose.PASS_DOES_BETTER


def _beside(
    reason: Reason, bidding: Appraisal, passing: Appraisal, verdict: Cause | None, game: tuple[Cause, ...]
) -> Reason:
    """The chance of the bid, what a pass leads to, and which does better. The game outweighs the last two."""
    causes = (*game, _chance(bidding)) if game else (_chance(bidding), _after(passing), verdict)
    return replace(reason, causes=tuple(filter(None, causes)))


def _game(view: View, better: Appraisal, worse: Appraisal) -> tuple[Cause, ...]:
    shift = Contrast(view, better, worse).game()
    return (shift.cause,) if shift and abs(shift.cause.chance - shift.cause.otherwise) >= DECISIVE else ()


def _chance(bidding: Appraisal) -> Cause:
    assert isinstance(bidding.action, Bid)
    return Cause(Effect.BID_CHANCE, _percent(bidding.made), bid=bidding.action.amount)


def _after(passing: Appraisal) -> Cause:
    """Who is likeliest to play the hand after a pass, and how often they then make it."""
    ways = {Effect.THEY_PLAY: False, Effect.PARTNER_PLAYS: True, Effect.THROWN_IN: None}
    made = {
        way: [each.made for each in passing.endings if each.bidding is ours] for way, ours in ways.items()
    }
    likeliest = max(made, key=lambda way: len(made[way]))
    return Cause(likeliest, _percent(fmean(made[likeliest])))


def _least(view: View) -> float:
    return max(THRESHOLDS[Grade.INACCURACY] * scale(view.rules), 2)


def _verdict(view: View, gain: float, sure: bool = True) -> Cause:
    """What the bid gains over a pass. A loss that was not proven gets no figure."""
    if abs(gain) < _least(view):
        return Cause(Effect.BID_OR_PASS)
    if not sure:
        return Cause(Effect.BID_MAY_GAIN if gain > 0 else Effect.PASS_MAY_GAIN)
    return Cause(Effect.BID_GAINS if gain > 0 else Effect.PASS_GAINS, points=round(abs(gain)))


def _strengths(facts: list[Reason]) -> tuple[Reason, ...]:
    """Its top cards and its trumps, once each."""
    return _of(facts, Merit.BID_TOPS) + _of(facts, Merit.BID_ROOK, Merit.BID_LONG)


def _of(facts: Iterable[Reason], *kinds: Merit) -> tuple[Reason, ...]:
    return tuple(fact for fact in facts if fact.kind in kinds)[:1]


def _percent(chance: float) -> int:
    return round(100 * chance)
