"""Each seat's name plate: whose turn it is, who dealt, and what they bid."""

from pygame import FRect

from game.core.actions import MOON, Bid
from game.core.names import bid_name
from game.core.state import Phase
from game.core.view import View
from game.language import _, pgettext
from scenes.art import shapes
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.theme import BRASS, BRASS_DARK, INK, IVORY, RIVAL, SMALL
from scenes.table.geometry import Geometry

_UNKNOWN_SIDE = "#D9DCE6"


def last_bid(view: View, seat: int) -> int | None:
    bids = [action.amount for who, action in view.turns if who == seat and isinstance(action, Bid)]
    return bids[-1] if bids else None


def standing(view: View, seat: int, name: str) -> str:
    """A few words on a seat's part in this hand."""
    bid = last_bid(view, seat)
    if seat == view.known_partner and seat != view.bidder:
        return _("bidder’s partner")
    if seat in view.passed and not bid:
        return passed(name)
    if seat in view.passed:
        words = pgettext("you", "passed after {bid}") if name == _("You") else _("passed after {bid}")
    else:
        words = pgettext("you", "bid {bid}") if name == _("You") else _("bid {bid}")
    return words.format(bid=bid_name(bid)) if bid else ""


def passed(name: str) -> str:
    return pgettext("you", "passed") if name == _("You") else _("passed")


def draw_middle(canvas: Canvas, table: Geometry) -> None:
    """The brass ring that the plates stand around."""
    size = (canvas.px(840), canvas.px(min(640, table.hand_top - 236)))
    canvas.put(canvas.picture(shapes.ellipse_ring, size, "#F0CB7840", max(1, canvas.px(2))), table.centre)


def draw_plate(
    canvas: Canvas, table: Geometry, view: View, seat: int, name: str, to_act: bool, my_turn: bool
) -> None:
    box = table.plate(seat)
    if to_act:
        canvas.panel(box.inflate(16, 16), "#F0CB7838", radius=99)
    canvas.panel(box, IVORY if to_act else None, BRASS_DARK if to_act else None, 99, 3 if to_act else 1.5)
    disc = box_at((box.x + 39, box.centery), 56, 56)
    canvas.panel(disc, {True: BRASS, False: RIVAL, None: _UNKNOWN_SIDE}[view.with_me(seat)], radius=99)
    canvas.text(_initials(name), disc.inflate(-12, -10), 27, INK, "display", "centre")
    words = FRect(disc.right + 12, box.y + 5, box.right - disc.right - 32, box.height - 10)
    note = standing(view, seat, name) or (_("your turn") if my_turn else "")
    if note:
        words.height *= 0.55
        below = FRect(words.x, words.bottom - 2, words.width, box.bottom - words.bottom - 3)
        canvas.text(note, below, SMALL - 1, canvas.theme.pencil if to_act else canvas.theme.muted)
    canvas.text(name, words, 29, INK if to_act else IVORY, "bold", wrap=not note)
    if seat == view.dealer:
        tag = table.dealer_tag(seat)
        canvas.panel(tag, BRASS, radius=99)
        canvas.text(_("Dealer"), tag.inflate(-14, 0), 21, INK, "bold", "centre")


def draw_bubble(canvas: Canvas, table: Geometry, view: View, seat: int) -> None:
    """A seat's last word in the auction."""
    bid = last_bid(view, seat)
    if view.phase is not Phase.BID or not (bid or seat in view.passed):
        return
    box = box_at(table.bubble(seat), 140, 60)
    if seat == view.dealer and box.bottom < table.plate(seat).centery:
        box.y -= 18 * table.roomy
    if seat in view.passed:
        canvas.panel(box, radius=20)
        canvas.text(
            pgettext("said in the auction", "Pass"),
            box.inflate(-16, 0),
            30,
            canvas.theme.muted,
            "bold",
            "centre",
        )
    else:
        canvas.panel(box, BRASS if seat == view.bidder else IVORY, BRASS_DARK, 20)
        canvas.text(_("Moon") if bid == MOON else str(bid), box.inflate(-16, 0), 42, INK, "display", "centre")


def draw_takings(canvas: Canvas, table: Geometry, view: View) -> None:
    """While sides are a secret, each seat's own points lie on its tricks."""
    if view.phase is Phase.PLAY and view.called and view.known_partner is None:
        for seat in view.rules.seats:
            if points := view.points_taken(seat):
                canvas.put(canvas.picture(shapes.coin, canvas.px(62), str(points)), table.pile(seat))


def _initials(name: str) -> str:
    return "".join(part[0] for part in name.split("-")[:2] if part).upper()[:2]
