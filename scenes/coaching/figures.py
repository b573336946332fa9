"""The coach's figures for each choice: on the cards in the play, and on the panel otherwise."""

from game.actions import Bid, Play, Trump
from game.coach.hints import Advice
from game.language import _
from game.names import bid_name, capital, card_name, colour_name
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.motion import OUT_QUAD
from scenes.kit.theme import COACH, INK
from scenes.table.geometry import INDEX_SHARE
from scenes.table.sprites import LIFT, Sprites

BIDS_LISTED = 5


def percent(chance: float) -> int:
    return round(100 * chance)


def draw_points(canvas: Canvas, sprites: Sprites, advice: Advice) -> None:
    """Each legal card wears its figure under its banner, in the strip that any fan leaves showing."""
    for choice in advice.choices:
        if isinstance(choice.action, Play) and (sprite := sprites.find(choice.action.card)):
            pose = sprite.pose
            width = pose.width * INDEX_SHARE - 6
            across = pose.width * (INDEX_SHARE - 1) / 2 + 2
            y = pose.y - LIFT * OUT_QUAD(sprite.lift) + pose.width * 0.14 + across * pose.angle / 57
            chip = box_at((pose.x + across, y), width, max(34, width * 0.62))
            canvas.panel(chip, COACH, INK, 12, 2)
            canvas.text(str(round(choice.points)), chip.inflate(-6, 0), 30, INK, "bold", "centre")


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


def footnote(advice: Advice) -> str:
    """How the advised move changes the chance that the contract is made."""
    if not advice.choices or not isinstance(advice.choices[0].action, Play | Trump):
        return ""
    best = advice.choices[0]
    for other in advice.choices[1:]:
        if isinstance(other.action, Play) and other.action not in advice.alike:
            if percent(other.made) == percent(best.made):
                break
            words = _("Bid made: {chance}% ({other}% with {card})")
            return words.format(
                chance=percent(best.made), other=percent(other.made), card=card_name(other.action.card)
            )
    return _("Bid made: {chance}%").format(chance=percent(best.made))


def bid_footnote(advice: Advice, dialled: int) -> str:
    made = [choice.made for choice in advice.choices if choice.action == Bid(dialled)]
    words = _("Chance of making {bid}: {chance}%")
    return words.format(bid=bid_name(dialled), chance=percent(made[0])) if made else ""
