"""The panel that says what is trump, what was bid, and how near each side is."""

from pygame import FRect

from game.core.names import capital, card_name, colour_name, rules_name
from game.core.scoring import points_needed
from game.core.state import Phase
from game.core.view import View
from game.language import _, pgettext
from game.words.readout import bid_so_far, points_to_set, tally
from scenes.art import shapes
from scenes.kit.canvas import Canvas, rows
from scenes.kit.theme import BRASS, IVORY, RIVAL, SMALL, TRACK


def draw_contract(canvas: Canvas, box: FRect, view: View, names: tuple[str, ...]) -> None:
    inner = box.inflate(-40, -28)
    choosing = view.phase in (Phase.TRUMP, Phase.DISCARD, Phase.CALL)  # the bidder's panel needs the room
    canvas.panel(FRect(box.topleft, (box.width, inner.height / 2 + 28)) if choosing else box)
    head = FRect(inner.x + 86, inner.y, inner.width - 86, inner.height * 0.5)
    body = FRect(inner.x, head.bottom + 6, inner.width, inner.bottom - head.bottom - 6)
    emblem = (shapes.badge, view.trump) if view.trump else (shapes.castle,)
    canvas.put(canvas.picture(*emblem, canvas.px(72)), (inner.x + 36, head.centery))
    title, subtitle = _heading(view, names)
    canvas.text(title, FRect(head.x, head.y, head.width, head.height * 0.56), 34, IVORY, "display")
    below = FRect(head.x, head.y + head.height * 0.56, head.width, head.height * 0.44)
    canvas.text(subtitle, below, SMALL - 1, canvas.theme.muted)
    if view.phase is Phase.PLAY:
        _draw_progress(canvas, body, view)
    elif not choosing:
        rules = view.rules
        words = _("{rules}: {points} points in a hand, and the lowest bid is {bid}.")
        words = words.format(rules=rules_name(rules)[:30], points=rules.total_points, bid=rules.min_bid)
        canvas.text(words, body, SMALL - 1, canvas.theme.muted, wrap=True)


def _heading(view: View, names: tuple[str, ...]) -> tuple[str, str]:
    if view.bidder is None or view.phase is Phase.DEAL:
        return _("Hand {number}").format(number=len(view.results) + 1), _("No bid yet")
    bid = bid_so_far(view, names)
    if view.trump is None:
        return _("The auction") if view.phase is Phase.BID else _("Naming trump"), bid
    title = capital(_("{colour} is trump").format(colour=colour_name(view.trump)))
    if view.phase is not Phase.PLAY:
        return title, bid
    trick = min(len(view.tricks) + 1, view.rules.hand_size)
    return title, bid + " · " + _("trick {number} of {count}").format(
        number=trick, count=view.rules.hand_size
    )


def _draw_progress(canvas: Canvas, box: FRect, view: View) -> None:
    bidders, others = tally(view)
    needed, to_set = points_needed(view.rules, view.bid), points_to_set(view)
    bidding = bool(view.with_bidder(view.seat))
    secret = view.called is not None and view.known_partner is None
    ours, theirs = pgettext("side", "We"), pgettext("side", "They")
    made = _("{points} of {needed}") if bidders < needed else _("{points}: bid made")
    made = made.format(points=bidders, needed=needed)
    lines = [(_("Bidder") if secret else ours if bidding else theirs, bidders / needed, made, bidding)]
    if not secret:
        words = _("{points} of {needed} to set") if others < to_set else _("{points}: bid set")
        words = words.format(points=others, needed=to_set)
        lines.insert(bidding, (theirs if bidding else ours, others / to_set, words, not bidding))
    upper, lower = rows(box, 2)
    # A long name for a side takes its room from the bars.
    longest = max(canvas.measure(line[0], box.width, SMALL, "bold")[0] for line in lines)
    named = min(max(longest, box.width * 0.23), box.width * 0.33)
    for row, (label, share, words, mine) in zip((upper, lower), lines, strict=False):
        canvas.text(label, FRect(row.x, row.y, named, row.height), SMALL, IVORY, "bold")
        bar = FRect(row.x + named + 5, row.centery - 8, row.width * 0.5 - named, 16)
        canvas.panel(bar, TRACK, radius=8)
        if share:
            canvas.panel(
                FRect(bar.topleft, (max(16, bar.width * min(share, 1)), 16)),
                BRASS if mine else RIVAL,
                radius=8,
            )
        canvas.text(
            words, FRect(bar.right + 6, row.y, row.right - bar.right - 6, row.height), SMALL, align="right"
        )
    if secret and view.called:
        canvas.text(_("Partner: whoever holds {card}").format(card=card_name(view.called)), lower, SMALL - 1)
