"""Ask: a player says what it inferred, and what it was trying to do."""

from collections.abc import Sequence

from game.coach.marks import Ghost
from game.coach.reasons.kinds import HINGES, Cause, Effect, Fault, Kind, Merit, Reason
from game.core.names import bid_name, card_name, colour_name
from game.language import N_, _

_HOPES = (Merit.FEED_AHEAD, Merit.FEED_VOID, Merit.LEAD_HOPING, Fault.MISSED_HOPE)  # in a partner's card
_AIMS: dict[str, tuple[Kind, ...]] = {
    N_("I expected our side to win the trick, so I added points to it."): (
        Merit.FEED,
        Merit.FEED_LIKELY,
        Fault.MISSED_FEED,
    ),
    N_("I gambled that our side would take the trick, and my points with it."): (
        Merit.FEED_HOPING,
        *_HOPES,
    ),
    N_("I thought that they still had trumps, so I drew them."): (
        Merit.DRAW_TRUMP,
        Merit.FORCE_OUT,
        Merit.DRIVE_OUT_TRUMP,
        Fault.LEFT_TRUMP_OUT,
    ),
    N_("Nobody had a better card of that color, so I led it while it could win."): (
        Merit.CASH_LIKELY,
        Fault.UNDERLED,
    ),
    N_("I thought that my card could take the trick, so I went for it."): (
        *(Merit.WIN, Merit.WIN_LIKELY, Merit.ROOK_IN, Merit.TRUMP_IN, Merit.PROTECT, Merit.BANK),
        *(Fault.LEFT_PARTNER, Fault.MISSED_POINTS, Fault.MISSED_TRICK, Fault.MISSED_BANK),
    ),
    N_("I thought that they might win the trick, so I gave it as little as I could."): (
        Merit.TRICK_LOST,
        Merit.GIVE_NOTHING,
        Merit.GIVE_LEAST,
        Merit.LEAD_BLANK,
    ),
    N_("I saved a stronger card for a trick where it could do more."): (
        *(Merit.LEAVE_TO_PARTNER, Merit.WIN_CHEAPLY, Merit.SAVE_ROOK, Merit.SAVE_TRUMP, Merit.DUCK),
        *(Merit.PLAY_LOW, Fault.TOO_HIGH, Fault.OVERTOOK, Fault.WASTED_ROOK, Fault.WASTED_TRUMP),
    ),
    N_("I emptied that color, so that I could trump it next time."): (Merit.LEAD_SHORT, Merit.MAKE_VOID),
}


def aim(reason: Reason) -> str:
    """What the choice was for, in the first person. Empty if the coach's own words say it as well."""
    return next((_(words) for words, kinds in _AIMS.items() if reason.kind in kinds), "")


def inference(reason: Reason, names: Sequence[str], asker: int) -> str:
    """The hidden fact that the choice counted on, if there was one."""
    hinge = reason.cause(*HINGES)
    ghost = next((mark for mark in reason.marks if isinstance(mark, Ghost)), None)
    if ghost and reason.kind in _HOPES and not (hinge and hinge.ours):
        hinge = Cause(Effect.HOLDS, card=ghost.card, seat=ghost.seat, bid=reason.bid, ours=True)
    if hinge is None:
        return ""
    if hinge.effect is Effect.RIVAL_HOLDS:
        words = _("I thought that an opponent might have {card}.")
    elif hinge.effect is Effect.VOID:
        words = _("I thought that {seat} might be out of {colour}.")
        if hinge.seat == asker:
            words = _("I thought that you might be out of {colour}.")
    elif hinge.seat != asker:
        words = (
            _("I hoped that {seat} had {card}.")
            if hinge.ours
            else _("I thought that {seat} might have {card}.")
        )
    elif not hinge.ours:
        words = _("I thought that you might have {card}.")
    elif hinge.bid:
        words = _("You bid {bid}, so I hoped that you had {card}.")
    else:
        words = _("I hoped that you had {card}.")
    return words.format(
        seat="" if hinge.seat is None else names[hinge.seat],
        card=hinge.card and card_name(hinge.card),
        colour=hinge.colour and colour_name(hinge.colour),
        bid=bid_name(hinge.bid),
    )
