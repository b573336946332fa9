"""The panel that says what is trump and what was bid, with one bar that the two sides fill from its ends."""

from pygame import FRect

from game.core.cards import NoTrump
from game.core.names import bid_name, capital, card_label, colour_name, rules_name, trump_title
from game.core.scoring import points_needed
from game.core.state import Phase
from game.core.view import View
from game.language import _
from game.words.readout import bid_so_far, points_to_set, tally, why_not_over
from scenes.art import shapes
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.theme import BRASS, IVORY, RIVAL, TRACK

_TITLE, _SMALL, _BADGE = 31, 23, 66


def draw_contract(
    canvas: Canvas,
    box: FRect,
    view: View,
    names: tuple[str, ...],
    filled: tuple[float, float] | None = None,
    hand: int = 0,
    bid: bool = True,
) -> None:
    """`filled` is what the bar shows of the bidders' points and the others', while it catches up.

    `hand` is this hand's number, if that is not its place in the game. Without `bid`, only trump shows.
    """
    inner = box.inflate(-40, -24)
    head = FRect(inner.x + _BADGE + 14, inner.y, inner.width - _BADGE - 14, canvas.line(_TITLE))
    below = FRect(head.x, head.bottom - 2, head.width, canvas.line(_SMALL))
    body = FRect(inner.x, below.bottom + 4, inner.width, inner.bottom - below.bottom)
    aside = _aside(canvas, view, body)
    foot = below.bottom + 14 + (canvas.measure(aside, body.width, _SMALL)[1] + 4 if aside else 0)
    if not bid:
        head.centery = (head.y + below.bottom) / 2
    canvas.panel(box if view.phase is Phase.PLAY and bid else FRect(box.topleft, (box.width, foot - box.y)))
    emblem = (shapes.badge, view.trump) if view.trump else (shapes.castle,)
    canvas.put(
        canvas.picture(*emblem, canvas.px(_BADGE)), (inner.x + _BADGE / 2, (inner.y + below.bottom) / 2)
    )
    canvas.text(
        canvas.wording(head.width, _TITLE, "display", *_titles(view, hand)), head, _TITLE, IVORY, "display"
    )
    if not bid:
        return
    subtitle = canvas.wording(below.width, _SMALL, "regular", *_subtitles(view, names))
    canvas.text(subtitle, below, _SMALL, canvas.theme.muted)
    if view.phase is Phase.PLAY:
        _draw_race(canvas, body, view, filled or tally(view))
    elif aside:
        canvas.text(aside, body, _SMALL, canvas.theme.muted, wrap=True, valign="top")


def _titles(view: View, hand: int) -> list[str]:
    """From the fullest to the shortest."""
    if view.bidder is None or view.phase is Phase.DEAL:
        return [_("Hand {number}").format(number=hand or view.hands_played + 1)]
    if view.trump is None:
        return [_("The auction")] if view.phase is Phase.BID else [_("Naming trump"), _("Trump")]
    return [
        trump_title(view.trump),
        _("No trump") if isinstance(view.trump, NoTrump) else capital(colour_name(view.trump)),
    ]


def _subtitles(view: View, names: tuple[str, ...]) -> list[str]:
    if view.bidder is None or view.phase is Phase.DEAL:
        return [_("No bid yet")]
    bids = [bid_so_far(view, names), capital(_("bid {bid}").format(bid=bid_name(view.bid)))]
    if view.phase is not Phase.PLAY:
        return bids
    number = min(len(view.tricks) + 1, view.rules.hand_size)
    trick = _("trick {number} of {count}").format(number=number, count=view.rules.hand_size)
    more = _("low cards win") if view.trump is NoTrump.LOW else trick
    return [*(f"{bid} · {more}" for bid in bids), *bids]


def _aside(canvas: Canvas, view: View, room: FRect) -> str:
    """During the auction: why the game goes on, or else what there is to bid for."""
    if view.phase not in (Phase.DEAL, Phase.BID):
        return ""
    rules = view.rules
    facts = {"rules": rules_name(rules)[:30], "points": rules.total_points, "bid": rules.min_bid}
    choices = (
        why_not_over(view),
        _("Make a bid to win") if why_not_over(view) and rules.going_out == "must-bid" else "",
        _("Bid or set to win") if why_not_over(view) and rules.going_out == "bid-or-set" else "",
        _("{rules}: {points} points in a hand, and the lowest bid is {bid}.").format(**facts),
        _("{points} points in a hand").format(**facts),
    )
    return next(
        (each for each in choices if each and canvas.measure(each, room.width, _SMALL)[1] <= room.height), ""
    )


def _draw_race(canvas: Canvas, box: FRect, view: View, filled: tuple[float, float]) -> None:
    """The player's side fills from the left. Whichever passes the mark has its way."""
    rules, bidding = view.rules, bool(view.with_bidder(view.seat))
    needed = points_needed(rules, view.bid)
    bar = FRect(box.x, box.y + 12, box.width, 22)
    canvas.panel(bar, TRACK, radius=11)
    for points, mine in ((filled[0], bidding), (filled[1] * view.sides_known, not bidding)):
        if points:
            part = FRect(bar.topleft, (max(22, bar.width * min(points / rules.total_points, 1)), bar.height))
            canvas.panel(part if mine else part.move_to(right=bar.right), BRASS if mine else RIVAL, radius=11)
    share = (needed - (needed + points_to_set(view) - rules.total_points) / 2) / rules.total_points
    mark = bar.x + bar.width * (share if bidding else 1 - share)
    canvas.panel(box_at((mark, bar.centery), 8, 42), "#FFFFFF", canvas.theme.sheet, 3, 2)
    line = FRect(box.x, box.bottom - canvas.line(_SMALL) - 2, box.width, canvas.line(_SMALL))
    for ours, theirs in _needs(view):
        if canvas.width(ours + theirs, _SMALL, "bold") + 16 <= line.width:
            break
    canvas.text(ours, line, _SMALL, BRASS, "bold")
    canvas.text(theirs, line, _SMALL, RIVAL, "bold", "right")


def _needs(view: View) -> list[tuple[str, str]]:
    """What to write under each end of the bar, from the fullest to the shortest."""
    bidders, others = tally(view)
    to_make, to_set = points_needed(view.rules, view.bid) - bidders, points_to_set(view) - others
    bidding = view.with_bidder(view.seat)
    if to_make <= 0:
        pairs = [(_("Made, with {points}").format(points=bidders), str(others))]
    elif not view.sides_known:
        assert view.called
        partner = _("Called: {card}").format(card=card_label(view.called))
        needs = _("{points} to make").format(points=to_make)
        pairs = [(needs, partner), (needs, card_label(view.called)), ("", partner)]
    elif to_set <= 0:
        pairs = [(_("We are set") if bidding else _("They are set"), str(others))]
    else:
        we, they = _("We need {points}"), _("They need {points}")
        make, stop = (we, they) if bidding else (they, we)
        pairs = [(make.format(points=to_make), stop.format(points=to_set)), (str(to_make), str(to_set))]
    return [pair if bidding else (pair[1], pair[0]) for pair in pairs]
