"""The moments of a hand, as scripts for the director: the Rook, the deciding trick, the discard."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.core.state import Result
from game.core.view import View
from game.language import _, ngettext
from game.live.session import ShownView
from game.words.narration import listed, verdict_of
from game.words.readout import decided
from scenes.kit.canvas import Canvas, Point, box_at
from scenes.kit.motion import IN_CUBIC
from scenes.kit.theme import BRASS_DARK, BRASS_LIGHT, CLARET, INK, IVORY
from scenes.table.layout import TableOverrides
from scenes.table.sprites import Motion

if TYPE_CHECKING:
    from scenes.table.table import Table

Script = Iterator[float]  # does something, then says how many seconds to wait


class Banner(NamedTuple):
    """Words across the middle of the table."""

    words: str
    good: bool | None = None  # news of the contract, for the player's side; None for anything else

    @property
    def size(self) -> float:
        return 31 if self.good is None else 56


def announce(table: Table, banner: Banner, seconds: float) -> Script:
    table.banner = banner if seconds else None
    yield seconds
    table.banner = None


def rook_falls(table: Table, shown_view: ShownView) -> Script:
    """It is raised high, and brought down."""
    seat = shown_view.view.trick.seats[-1]
    table.show(shown_view, Motion(0.42, IN_CUBIC, swell=0.55, sound="snap"))
    yield 0.42
    table.stage.audio.play("rook")
    table.effects.flare(table.geometry.trick(seat))
    table.effects.cheer([seat])
    yield 0.55


def deciding_trick(table: Table, before: View) -> Script:
    """If a trick or a partner has just made or set the bid, say so. The last trick is left to the count."""
    view = table.view
    made = decided(view)
    if made is None or decided(before) is not None or len(view.tricks) == view.rules.hand_size:
        return
    good = made == view.with_bidder(view.seat)
    words = verdict_of(made, None if table.me is None else bool(view.with_bidder(view.seat)))
    table.stage.say(words)
    table.stage.audio.play("made" if good else "set")
    table.effects.cheer(seat for seat in view.rules.seats if view.with_bidder(seat) == made)
    if good:
        table.effects.flare(table.geometry.near_centre(0, 0))
    yield from announce(table, Banner(words, good), 1.3)


def discard_turned_over(table: Table, result: Result) -> Script:
    if not result.discard:
        return
    points = table.view.rules.count(result.discard)
    takers = [
        seat for seat in table.view.rules.seats if (seat in result.side) == bool(result.bidders.discard)
    ]
    if not points:
        words = _("No points in the discard.")
    elif table.view.seat in takers:
        words = ngettext("The discard: {n} point to us.", "The discard: {n} points to us.", points)
    else:
        words = ngettext("The discard: {n} point to them.", "The discard: {n} points to them.", points)
    table.show(table.shown_view, Motion(0.3, apart=0.04), TableOverrides(discard_up=result.discard))
    table.stage.audio.play("reveal" if points else "flip")
    table.stage.say(f"{words.format(n=points)} {listed(result.discard)}.")
    table.effects.cheer(takers if points else ())
    yield from announce(table, Banner(words.format(n=points)), 1.45 if points else 1.1)


def banner_box(canvas: Canvas, centre: Point, banner: Banner) -> FRect:
    width, height = canvas.measure(banner.words, canvas.grown(540), banner.size, "display")
    return box_at((centre[0], centre[1] + 120 * (banner.good is None)), width + 90, height + 36)


def draw_banner(canvas: Canvas, box: FRect, banner: Banner) -> None:
    ink = draw_ribbon(canvas, box, banner.good)
    canvas.text(banner.words, box.inflate(-86, -32), banner.size, ink, "display", "centre", wrap=True)


def draw_ribbon(canvas: Canvas, box: FRect, good: bool | None) -> str:
    """Brass for good news, and claret for bad. Returns the colour to write on it in."""
    if good is None:
        canvas.panel(box, canvas.theme.sheet, BRASS_DARK, 22)
    elif good:
        canvas.panel(box, BRASS_LIGHT, "#9A7320", 22, 3, to=BRASS_DARK)
    else:
        canvas.panel(box, "#7A2B45", BRASS_DARK, 22, 3, to=CLARET)
    return INK if good else IVORY
