"""The reason for a bid or a pass: the score where it matters, then the hand's count against the price."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.auction import pass_wins
from game.ai.club.hand_value import making_chance
from game.ai.point_count import longest_colour
from game.coach.marks import Focus, Ghost, HasBid, Mark, Needs, PointsTo, count_mark
from game.coach.reasons.kinds import Cause, Causes, Effect, Purpose, Reason
from game.coach.reasons.pictures import trumps_out
from game.core.actions import Action, Bid, Hold, Redeal
from game.core.cards import Card, Colour
from game.core.legal import may_pass, open_bids
from game.core.rules import BID_STEP
from game.core.view import View

# In per cent: the chance of a bid that is safe, of one that is usually made, and of one that often fails.
SAFE, USUAL, DOUBTFUL = 75, 55, 65
NEAR = 0.6  # of the points in a hand: a side that needs no more than this is close to going out
DECISIVE = 8  # a change this large in the chance of winning or losing the game is the reason
FOR_THE_GAME = (
    Purpose.TO_SAVE,
    Purpose.TO_GO_OUT,
    Purpose.PASS_TO_WIN,
    Purpose.HOPE_TO_SET,
    Purpose.NEAR_GOAL,
)


def reason_for(view: View, call: Action, rival: Action | None, causes: Causes) -> Reason:
    """Why this call, beside its rival. With no figures, Club's estimate of the hand stands in for them."""
    bid = next((it.amount for it in (call, rival) if isinstance(it, Bid)), open_bids(view)[0])
    figures = {cause.effect: cause for cause in reversed(causes)}
    own = figures.setdefault(
        Effect.BID_CHANCE, Cause(Effect.BID_CHANCE, round(100 * making_chance(view, bid)))
    )
    counted = count_mark(view)
    count = counted.total if counted else _worth(view, own)
    if isinstance(call, Bid):
        if not isinstance(rival, Bid):
            purpose = _bidding(view, bid, count, figures)
        else:
            purpose = Purpose.NO_JUMP if rival.amount > bid else _jump(view)
    else:
        quiet: dict[Action, Purpose] = {Hold(): Purpose.HOLD, Redeal(): Purpose.THROW_IN}
        purpose = quiet.get(call) or _passing(view, bid, count, figures)
    reason = Reason(purpose, _top_card(view), seat=view.bidder, bid=bid, count=count, points=view.bid)
    marks = (*_score(view, figures, purpose), *_picture(view, reason))
    return replace(reason, marks=marks)


def _bidding(view: View, bid: int, count: int, figures: dict[Effect, Cause]) -> Purpose:
    made, after_pass = figures[Effect.BID_CHANCE].chance, figures.get(Effect.THEY_PLAY)
    won, lost, jump = figures.get(Effect.WIN_GAME), figures.get(Effect.LOSE_GAME), bid > open_bids(view)[0]
    if not may_pass(view) and not jump:
        return Purpose.MUST_BID
    if lost and lost.otherwise - lost.chance >= DECISIVE:
        return Purpose.TO_SAVE
    if won and won.chance - won.otherwise >= DECISIVE:
        return Purpose.TO_GO_OUT
    if made >= USUAL and bid <= count:
        if _partner_has_it(view):
            return Purpose.OVER_PARTNER
        return _jump(view) if jump else Purpose.SAFE if made >= SAFE else Purpose.IN_REACH
    if made >= USUAL:
        return Purpose.WITH_HELP
    if Effect.OUTBID in figures:
        return Purpose.PUSH
    return Purpose.BLOCK if after_pass and after_pass.chance >= USUAL else Purpose.GAMBLE


def _jump(view: View) -> Purpose:
    return Purpose.SCORE_THE_BID if view.rules.made_scores == "bid" else Purpose.JUMP


def _passing(view: View, bid: int, count: int, figures: dict[Effect, Cause]) -> Purpose:
    made, theirs = figures[Effect.BID_CHANCE].chance, figures.get(Effect.THEY_PLAY)
    won, lost = figures.get(Effect.WIN_GAME), figures.get(Effect.LOSE_GAME)
    opposed = view.bidder is not None and not _partner_has_it(view)
    if pass_wins(view):
        return Purpose.PASS_TO_WIN
    if theirs and lost and min(lost.chance, lost.otherwise) >= 50:
        return Purpose.HOPE_TO_SET
    if theirs and won and won.chance - won.otherwise >= DECISIVE:
        return Purpose.NEAR_GOAL
    if _partner_has_it(view):
        return Purpose.PARTNER_HAS_IT
    if _boss(view) and (theirs.chance <= 50 if theirs else opposed and len(figures) == 1 and made >= USUAL):
        return Purpose.LIE_LOW
    if bid > count and made < DOUBTFUL:
        return Purpose.TOO_HIGH
    if opposed and theirs and theirs.chance <= 50:
        return Purpose.LET_THEM_TRY
    if made < DOUBTFUL:
        return Purpose.NO_ROOK if _top_card(view) and not _boss(view) else Purpose.LITTLE_TO_SPARE
    if Effect.PARTNER_PLAYS in figures:
        return Purpose.LEAVE_ROOM
    return Purpose.OUTBID_ANYWAY if Effect.OUTBID in figures else Purpose.DEFEND


def _score(view: View, figures: dict[Effect, Cause], purpose: Purpose) -> Iterator[Mark]:
    """What the side that is nearer to going out still needs, where this hand may well end the game."""
    rules = view.rules
    won, lost = (figures.get(effect) for effect in (Effect.WIN_GAME, Effect.LOSE_GAME))
    ours, theirs = view.scores[view.seat], max(view.scores[seat] for seat in rules.rivals_of(view.seat))
    if purpose in (Purpose.TO_GO_OUT, Purpose.NEAR_GOAL, Purpose.PASS_TO_WIN):
        we = True
    elif won or lost:
        we = ours > theirs and purpose not in (Purpose.TO_SAVE, Purpose.HOPE_TO_SET)
    else:
        return
    needed = rules.target - (ours if we else theirs)
    if not rules.hands and 0 < needed <= rules.total_points * (1 if purpose in FOR_THE_GAME else NEAR):
        yield Needs(needed, we, game=True)


def _picture(view: View, reason: Reason) -> Iterator[Mark]:
    kind, top = reason.kind, reason.card
    if view.bidder is not None and kind in _ABOUT_THE_BIDDER:
        yield HasBid(view.bidder, view.bid)
    if kind is Purpose.LIE_LOW and top:
        yield from (Focus((top,)), PointsTo(view.rules.points[top], (top,), True))
    elif counted := count_mark(view):
        yield from (Focus(tuple(card for card, __ in counted.tokens)), counted)
    else:
        trumps = trumps_out(view, longest_colour(view.rules, view.hand))
        yield from (Focus(trumps.held), trumps)
    if kind is Purpose.NO_ROOK and top:
        yield Ghost(top)


_ABOUT_THE_BIDDER = (
    *(Purpose.HOLD, Purpose.OVER_PARTNER, Purpose.PARTNER_HAS_IT, Purpose.LET_THEM_TRY),
    *(Purpose.LIE_LOW, Purpose.BLOCK, Purpose.HOPE_TO_SET),
)


def _worth(view: View, measured: Cause) -> int:
    """What the hand takes, under rules that have no count."""
    even = (bid for bid in range(0, view.rules.max_bid + 1, BID_STEP) if making_chance(view, bid or 1) >= 0.5)
    return BID_STEP * round(measured.points / BID_STEP) or max(even, default=0)


def _partner_has_it(view: View) -> bool:
    return view.bidder is not None and bool(view.with_me(view.bidder))


def _top_card(view: View) -> Card | None:
    """The card that wins any trick whatever is trump, if the deck has one."""
    card = max(view.rules.deck, key=view.rules.rankings[Colour.GREEN].power.__getitem__)
    return card if card in view.rules.specials else None


def _boss(view: View) -> Card | None:
    return card if (card := _top_card(view)) in view.hand else None
