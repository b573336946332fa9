"""Whether what was measured bears a fact out. A true fact is a reason only if the gain comes from it."""

from game.coach.reasons.kinds import Cause, Effect, Fault, Merit, Reason
from game.core.actions import Play
from game.core.counting import Count
from game.core.view import View

MEANS = {
    *(Effect.SWEEP, Effect.SWEPT, Effect.MOST_TRICKS, Effect.LAST_TRICK, Effect.COUNTER),
    *(Effect.THIS_TRICK, Effect.LATER_TRICK, Effect.KEPT, Effect.POINTS),
}
# Each kind of fact about a card, under what it says will happen.
_FEEDS = {
    *(Merit.FEED, Merit.FEED_LIKELY, Merit.FEED_HOPING, Merit.FEED_VOID, Merit.FEED_AHEAD),
    *(Fault.MISSED_FEED, Fault.MISSED_HOPE),
}
_GIFTS = {Merit.GIVE_NOTHING, Merit.GIVE_LEAST, Merit.TRICK_LOST, Fault.GIFT}
_SAVES_A_COUNTER = {
    *(Merit.LEAD_BLANK, Merit.LEAD_HOPING, Merit.BANK, Merit.GIVE_NOTHING, Merit.GIVE_LEAST),
    *(Merit.TRICK_LOST, Merit.FORCE_OUT, Fault.LED_TRUMP_COUNTER),
    *_FEEDS,
    *(Fault.LED_COUNTER, Fault.LED_FOR_TRUMPING, Fault.GIFT, Fault.RISKED_COUNTER, Fault.BARED_COUNTER),
    Fault.MISSED_BANK,
    *(Merit.CASH_LIKELY, Fault.LED_INTO_VOID),
}
_WINS_THIS_TRICK = {
    *(Merit.CASH, Merit.CASH_LIKELY, Merit.LEAD_TO_VOID, Merit.PROTECT, Merit.ROOK_IN, Merit.TRUMP_IN),
    *(Merit.WIN, Merit.WIN_LIKELY, Merit.FORCE_HIGH),
    *(Fault.LED_INTO_VOID, Fault.UNDERLED, Fault.MISSED_TRICK, Fault.TOO_LOW),
    *(Fault.LEFT_PARTNER, Fault.MISSED_POINTS),
}
_KEEPS_A_WINNER = {
    *(Merit.SPARE_TRUMPS, Merit.LEAVE_TO_PARTNER, Merit.WIN_CHEAPLY, Merit.SAVE_ROOK, Merit.SAVE_TRUMP),
    *(Merit.DUCK, Merit.PLAY_LOW, Merit.KEEP_FOR_LAST),
    *(Fault.LED_LOSING_TRUMP, Fault.DREW_FOR_NOTHING, Fault.DREW_FOR_BIDDER, Fault.SPENT_LAST_TRUMP),
    *(Fault.TOO_HIGH, Fault.SPENT_HIGH, Fault.OVERTOOK, Fault.WASTED_TRUMP, Fault.WON_NOTHING),
    *(Fault.THREW_WINNER, Fault.THREW_HIGH),
}
_WAITS_TO_CAPTURE = {Merit.SAVE_ROOK, Fault.LED_ROOK, Fault.LED_TOP_EARLY, Fault.WASTED_ROOK}
_GUARDS_SIDE_CARDS = {
    *(Merit.DRAW_TRUMP, Merit.FORCE_OUT, Merit.DRIVE_OUT_TRUMP, Merit.FORCE_TRUMP),
    Fault.LEFT_TRUMP_OUT,
}
_MAKES_A_RUFF = {Merit.LEAD_SHORT, Merit.MAKE_VOID}


def bears_out(view: View, cause: Cause, fact: Reason, better: Play, worse: Play) -> bool:
    kind, card, suit = fact.kind, cause.card, view.ranking.suit
    spared = fact.other if isinstance(kind, Merit) and fact.other in view.hand else None
    if spared and kind in _KEEPS_A_WINNER and suit[spared] is not suit[worse.card]:
        return False  # the rival keeps that card too
    keeps_control = suit[worse.card] is view.trump or Count(view).is_top(worse.card)
    match cause.effect:
        case Effect.COUNTER if card in view.trick.cards:
            return kind in _WINS_THIS_TRICK
        case Effect.COUNTER if card == worse.card and isinstance(kind, Fault):
            return True
        case Effect.COUNTER if card in (better.card, worse.card, fact.other) and card in view.hand:
            return kind in _SAVES_A_COUNTER or (kind in _GUARDS_SIDE_CARDS and card == worse.card)
        case Effect.COUNTER if card in view.hand and kind in _FEEDS | _GIFTS:
            return True  # what is done with one counter decides the chances left for another
        case Effect.COUNTER if card:
            if kind in _KEEPS_A_WINNER:
                return keeps_control
            if kind in _MAKES_A_RUFF:
                return suit[card] is fact.colour
            return kind in _WAITS_TO_CAPTURE or (kind in _GUARDS_SIDE_CARDS and suit[card] is not view.trump)
        case Effect.THIS_TRICK:
            return kind in _WINS_THIS_TRICK
        case Effect.LAST_TRICK:
            return keeps_control and (kind in _KEEPS_A_WINNER or kind in _WAITS_TO_CAPTURE)
        case Effect.LATER_TRICK | Effect.KEPT if card:
            if kind is Merit.SET_UP:
                return suit[card] is fact.colour
            if kind in _KEEPS_A_WINNER:
                return card in (worse.card, spared)
            return kind in (_MAKES_A_RUFF if suit[card] is view.trump else _GUARDS_SIDE_CARDS)
    return False
