"""A card as it lies on the cloth: its face or back, its shadow or glow, turned to an angle."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.cards import Card
from game.core.rules import Rules
from game.language import language
from game.storage.settings import Settings
from scenes.art import card_faces
from scenes.art.card_backs import BACKS, KEEPSAKES
from scenes.kit.canvas import Canvas, Point

_DIM = (176, 178, 190)


class Print(NamedTuple):
    """All that decides how one side of a card looks."""

    card: Card | None  # None is the back
    points: int = 0
    large_index: bool = False
    top_trump: bool = False
    back: str = ""
    language: str = ""  # of the words on a face
    covered: bool = False  # in part, by another card
    from_widow: bool = False
    plain: bool = False


class Deck(NamedTuple):
    """The player's deck under a set of rules."""

    rules: Rules
    settings: Settings
    coins: bool = True  # counters show their points

    def print_of(self, card: Card | None, covered: bool = False, from_widow: bool = False) -> Print:
        if card is None:
            back = self.settings.back
            return Print(None, back=back if back in BACKS or back in KEEPSAKES else next(iter(BACKS)))
        top_trump = card.colour is not None and card in self.rules.specials
        points = self.rules.points.get(card, 0) * self.coins
        large, plain = self.settings.large_index, self.settings.plain_faces
        return Print(card, points, large, top_trump, "", language(), covered, from_widow, plain)

    def draw(
        self,
        canvas: Canvas,
        card: Card | None,
        centre: Point,
        width: float,
        angle: float = 0,
        glow: str | None = None,
        dim: bool = False,
        covered: bool = False,
    ) -> None:
        """Show a card that does not move."""
        image = canvas.picture(_posed, self.print_of(card, covered), canvas.px(width), angle, glow, dim)
        canvas.put(image, centre, "" if card is None else "card")


def _posed(side: Print, width: int, angle: float, glow: str | None, dim: bool) -> Surface:
    image = turned(lying(side, width, glow), angle)
    return dimmed(image) if dim else image


def lying(side: Print, width: int, glow: str | None) -> Surface:
    if side.card is None:
        top = card_faces.back(width, side.back)
    elif side.plain:
        top = card_faces.plain_face(side.card, width, side.top_trump, side.covered, side.from_widow)
    else:
        top = card_faces.face(
            side.card, width, side.points, side.large_index, side.top_trump, side.covered, side.from_widow
        )
    halo = card_faces.glow(width, glow) if glow else card_faces.shadow(width)
    clear = min(halo.get_bounding_rect(min_alpha=3).topleft)  # every pixel costs, to turn and to paint
    image = halo.subsurface(halo.get_rect().inflate(-2 * clear, -2 * clear)).copy()
    image.blit(top, ((image.width - top.width) // 2, (image.height - top.height) // 2))
    return image


def turned(image: Surface, angle: float, scale: float = 1) -> Surface:
    """Clockwise, smoothly."""
    if scale < 0.7 or (scale != 1 and not angle):  # rotozoom skips pixels when it shrinks by much
        image, scale = pygame.transform.smoothscale_by(image, scale), 1
    return pygame.transform.rotozoom(image, -angle, scale) if angle else image


def in_flight(image: Surface, size: tuple[int, int], angle: float) -> Surface:
    """Quickly and roughly: nobody can tell while it moves."""
    image = image if size == image.size else pygame.transform.scale(image, size)
    return pygame.transform.rotate(image, -angle) if angle else image


def dimmed(image: Surface) -> Surface:
    image = image.copy()
    image.fill(_DIM, None, pygame.BLEND_RGB_MULT)
    return image
