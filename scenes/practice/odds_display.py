"""The coach's figures for each choice: on the cards in the play, and on the panel otherwise."""

from pygame import FRect

from game.coach.hints import Advice
from game.coach.reasons.wording import Dots, bid_chance
from game.core.actions import Play, Trump
from game.core.cards import Card
from game.core.names import capital, colour_name
from game.language import _, ngettext
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.controls import Control
from scenes.kit.motion import OUT_QUAD
from scenes.kit.theme import COACH, INK
from scenes.table.geometry import INDEX_SHARE
from scenes.table.notes.note import Note
from scenes.table.sprites import LIFT, Sprites


def _points_by_card(advice: Advice) -> dict[Card, int]:
    return {each.action.card: round(each.points) for each in advice.choices if isinstance(each.action, Play)}


def draw_points(canvas: Canvas, sprites: Sprites, advice: Advice) -> None:
    """Each legal card wears its figure under its banner. A crowded one drops below the last."""
    points = _points_by_card(advice)
    last = FRect()
    for sprite in sorted(sprites.all, key=lambda sprite: sprite.pose.x):
        if (pose := sprite.pose).card not in points:
            continue
        figure, strip = str(points[pose.card]), pose.width * INDEX_SHARE - 6
        words = canvas.wording(strip - 6, 24, "bold", f"≈{figure}", figure)
        across = pose.width * (INDEX_SHARE - 1) / 2 + 2
        y = pose.y - LIFT * OUT_QUAD(sprite.lift) + pose.width * 0.14 + across * pose.angle / 57
        chip = box_at(
            (pose.x + across, y), max(strip, canvas.width(words, 24, "bold") + 6), canvas.line(24) + 6
        )
        last = chip.move_to(top=last.bottom + 2) if chip.colliderect(last) else chip
        canvas.panel(last, COACH, INK, 12, 2)
        canvas.text(words, last, 24, INK, "bold", "centre")


def label_cards(controls: list[Control], advice: Advice) -> None:
    """A card's label is only spoken, so this is how a blind player hears its figure."""
    points = _points_by_card(advice)
    for control in controls:
        if isinstance(control.name, Card) and control.name in points:
            words = ngettext("{card}: expect {n} point", "{card}: expect {n} points", points[control.name])
            control.label = words.format(card=control.label, n=points[control.name])


def trump_figures(advice: Advice) -> Note | None:
    lines = [
        capital(_("{colour}: {points}").format(colour=colour_name(c.action.colour), points=round(c.points)))
        for c in advice.choices
        if isinstance(c.action, Trump)
    ]
    return Note(_("Points to expect with each trump"), " · ".join(lines)) if lines else None


def bid_dots(advice: Advice, bid: int) -> tuple[Dots, ...]:
    """The chance of making a bid, if the coach has weighed it."""
    return (bid_chance(bid, advice.bid_chances[bid]),) if bid in advice.bid_chances else ()
