"""A mark in words: the few that stand beside it on the cloth, and the sentence that speech says for it."""

from collections.abc import Sequence

from game.coach.marks import (
    CountUp,
    Focus,
    Ghost,
    HasBid,
    Instead,
    Mark,
    Needs,
    OutOf,
    PointsTo,
    Takes,
    TrumpsOut,
)
from game.core.actions import Action, Bid, Call, Discard, Hold, Pass, Play, Trump
from game.core.cards import Cards, NoTrump
from game.core.names import bid_name, capital, card_label, card_name, colour_name
from game.language import _, ngettext
from game.words.narration import joined


def mark_label(mark: Mark) -> str:
    """Empty for a mark that needs none."""
    match mark:
        case Ghost(card):
            return capital(_("{card} is still out").format(card=card_name(card)))
        case PointsTo(points, ours=True):
            return _("{points} points to us").format(points=points)
        case PointsTo(points):
            return _("{points} points to them").format(points=points)
        case OutOf(colour=colour):
            return _("Out of {colour}").format(colour=colour_name(colour))
        case TrumpsOut(out=()):
            return _("No trumps are out")
        case TrumpsOut(out=out):
            return ngettext("{n} trump is out", "{n} trumps are out", len(out)).format(n=len(out))
        case CountUp():
            return _("The hand counts {total}").format(total=mark.total)
        case Needs(points, ours, game=True):
            words = _("We need {points} to win") if ours else _("They need {points} to win")
            return words.format(points=points)
        case Needs(points, ours):
            return (_("We need {points} more") if ours else _("They need {points} more")).format(
                points=points
            )
        case HasBid():
            return _("Has the bid")
        case Instead():
            return _("This is better")
    return ""


def mark_speech(mark: Mark, names: Sequence[str]) -> str:
    match mark:
        case Focus(cards):
            return _("Look at these: {cards}.").format(cards=card_list(cards)) if cards else ""
        case Ghost(card, int(seat)) if names[seat] == _("You"):
            return _("You could have {card}.").format(card=card_name(card))
        case Ghost(card, int(seat)):
            return _("{seat} could have {card}.").format(seat=names[seat], card=card_name(card))
        case Takes(card, taken):
            return capital(_("{card} takes {other}.").format(card=card_name(card), other=card_name(taken)))
        case OutOf(seat, colour):
            return _("{seat}: out of {colour}.").format(seat=names[seat], colour=colour_name(colour))
        case CountUp(start, tokens, partner):
            terms = [_("{points} for {card}").format(points=n, card=card_name(card)) for card, n in tokens]
            terms += [_("{points} for partner’s bid").format(points=partner)] * bool(partner)
            return f"{' + '.join([str(start), *terms])}. {mark_label(mark)}."
        case HasBid(seat, bid) if names[seat] == _("You"):
            return _("You bid {bid}.").format(bid=bid_name(bid))
        case HasBid(seat, bid):
            return _("{seat} bid {bid}.").format(seat=names[seat], bid=bid_name(bid))
        case Instead(action):
            return _("Better: {choice}.").format(choice=action_label(action))
    return f"{mark_label(mark)}."


def card_list(cards: Cards) -> str:
    """As it stands inside a sentence."""
    return joined([*map(card_name, cards)] or [""])


def action_label(action: Action) -> str:
    """A choice as it stands alone, in a list."""
    match action:
        case Play(card):
            return card_label(card)
        case Bid(amount):
            return _("Bid {bid}").format(bid=bid_name(amount))
        case Pass():
            return _("Pass")
        case Hold():
            return _("Hold")
        case Trump(NoTrump() as trump):
            return capital(colour_name(trump))
        case Trump(colour):
            return _("Trump: {colour}").format(colour=colour_name(colour))
        case Discard(cards):
            return ", ".join(map(card_label, cards))
        case Call(card):
            return _("Call {card}").format(card=card_name(card))
    return _("Throw the hand in")
