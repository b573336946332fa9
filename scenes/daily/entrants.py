"""Who stands in a day's table or a month's: the people of the house, and the regulars."""

from typing import NamedTuple

from pygame import FRect

from game.language import _
from game.storage.home import Home
from game.storage.players import Player
from game.words.cast import regular_name
from scenes.art.portraits import player_face
from scenes.kit.canvas import Canvas
from scenes.kit.theme import BODY, BRASS_LIGHT, CLARET, INK, LARGE, RULED
from scenes.table.furniture.seats import draw_still_face


class Entrant(NamedTuple):
    key: str  # a regular's, a player's id, or "" for whoever is playing
    name: str
    face: str

    @property
    def is_me(self) -> bool:
        return not self.key


def entrant(home: Home, who: Player | str) -> Entrant:
    if isinstance(who, str):
        return Entrant(who, regular_name(who), who)
    face = player_face(who.face)
    return Entrant("", _("You"), face) if who == home.player else Entrant(who.id, who.called, face)


def draw_entrant(canvas: Canvas, who: Entrant, line: FRect, cell: FRect, place: int | None) -> None:
    """The line's rule, and in its first cell the place, face and name."""
    canvas.rule(*((line, BRASS_LIGHT) if who.is_me else (line.move_to(height=1.5), RULED)))
    canvas.text(str(place or ""), cell.move_to(width=56), LARGE, CLARET, "display", "centre")
    draw_still_face(canvas, who.face, (cell.x + 98, cell.centery), 76)
    canvas.text(who.name, cell.move_to(x=cell.x + 148, width=cell.width - 148), BODY, INK, "bold", elide=True)
