"""The coach's figures for each choice: on the cards in the play, and on the panel otherwise."""

from pygame import FRect

from game.coach.hints import Advice
from game.core.actions import Bid, Play, Trump
from game.core.cards import Card
from game.core.names import bid_name, capital, card_name, colour_name
from game.core.view import View
from game.language import _, ngettext
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.controls import Control
from scenes.kit.motion import OUT_QUAD
from scenes.kit.theme import COACH, INK
from scenes.table.geometry import INDEX_SHARE
from scenes.table.sprites import LIFT, Sprites

BIDS_LISTED = 5


def percent(chance: float) -> int:
    return round(100 * chance)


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


def table_of_figures(advice: Advice, dialled: int) -> tuple[str, str]:
    """A headline and a few lines. In the auction they are the bids around the one that is dialled."""
    if chances := advice.bid_chances:
        bids = list(chances)
        first = max(0, min(bids.index(dialled) - 1 if dialled in bids else 0, len(bids) - BIDS_LISTED))
        lines = [
            _("Bid {bid}: {chance}%").format(bid=bid_name(bid), chance=percent(chances[bid]))
            for bid in bids[first : first + BIDS_LISTED]
        ]
        return _("Your chance of making it"), "\n".join(lines)
    lines = [
        capital(_("{colour}: {points}").format(colour=colour_name(c.action.colour), points=round(c.points)))
        for c in advice.choices
        if isinstance(c.action, Trump)
    ]
    return (_("Points to expect with each trump"), "\n".join(lines)) if lines else ("", "")


def footnote(advice: Advice, view: View) -> str:
    """The chance that the contract is made after the advised move, and after the next best card."""
    if not advice.choices or not isinstance(advice.choices[0].action, Play | Trump):
        return ""
    ours, chance = view.with_bidder(view.seat), percent(advice.choices[0].made)
    other = next((choice for choice in advice.choices[1:] if choice.action not in advice.alike), None)
    if other and isinstance(other.action, Play) and percent(other.made) != chance:
        words = (
            _("We make it: {chance}% ({other}% with {card})")
            if ours
            else _("They make it: {chance}% ({other}% with {card})")
        )
        return words.format(chance=chance, other=percent(other.made), card=card_name(other.action.card))
    return (_("We make it: {chance}%") if ours else _("They make it: {chance}%")).format(chance=chance)


def bid_footnote(advice: Advice, dialled: int) -> str:
    made = [choice.made for choice in advice.choices if choice.action == Bid(dialled)]
    words = _("Chance of making {bid}: {chance}%")
    return words.format(bid=bid_name(dialled), chance=percent(made[0])) if made else ""
