"""What the road's illustrated scenes share: a picture, a title over it, and faces that speak in turn."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.language import _
from game.talk.moods import Mood
from game.words.cast import regular_name
from scenes.art import svg
from scenes.art.places import backdrops
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas, Point, box_at, spread
from scenes.kit.controls import Control, button_width
from scenes.kit.scene import Scene
from scenes.kit.theme import BODY, BRASS_DARK, INK, IVORY
from scenes.stage import Stage

FACE = 250
_TITLE, _PAD = 84, (76, 44)


class Saying(NamedTuple):
    regular: str
    words: str
    mood: Mood = "calm"


class PlaceButton(NamedTuple):
    name: str
    label: str
    action: Callable[[], object]


def draw_picture(canvas: Canvas, name: str, plain: bool) -> None:
    """`plain` is for high contrast, where the picture is only hinted at."""
    canvas.put_pixels(canvas.picture(_picture, canvas.surface.size, name, plain), (0, 0))


def _picture(size: tuple[int, int], name: str, plain: bool) -> Surface:
    picture = backdrops.scene(size, name)
    if plain:
        picture.fill("#585858", special_flags=pygame.BLEND_RGB_MULT)
    return picture


class PlaceScene(Scene):
    """Fill in `title`, `subtitle`, `chairs` and `script`. The last saying of the script stays."""

    stage: Stage
    title = subtitle = ""

    def __init__(self, stage: Stage, picture: str) -> None:
        super().__init__(stage)
        self.picture = picture
        self.chairs: dict[str, Point] = {}  # each regular's face, in the picture
        self.script: list[Saying] = []
        self._turn, self._since = 0, stage.clock

    def spot(self, point: Point) -> Point:
        """Where a point of the picture lies in the window."""
        return backdrops.in_window(self.area.size, point)

    def choices(self, *choices: PlaceButton) -> None:
        """A row of buttons on the table. The last is the one that Enter takes."""
        widths = [button_width(self.stage.canvas, choice.label) for choice in choices]
        widths = [max(width, 240) for width in widths[:-1]] + [max(widths[-1], 400)]
        row = box_at((self.area.centerx, self.area.centery + 456), sum(widths) + 24 * (len(widths) - 1), 88)
        for choice, box in zip(choices, spread(row, widths, 24), strict=True):
            style = "primary" if choice is choices[-1] else "plain"
            self.button(box, choice.label, choice.action, name=choice.name, style=style)

    def first_focus(self, usable: list[Control]) -> Hashable:
        return usable[-1].name

    def recite(self, script: Sequence[Saying]) -> None:
        self.script, self._turn, self._since = list(script), 0, self.stage.clock

    @property
    def saying(self) -> Saying:
        return self.script[self._turn]

    @property
    def spoken(self) -> str:
        return " ".join((f"{self.title}.", self.subtitle, _quoted(self.saying)))

    def next_saying(self) -> None:
        self._turn, self._since = self._turn + 1, self.stage.clock
        self.stage.say(_quoted(self.saying))

    @property
    def _next_at(self) -> float:
        more = self._turn + 1 < len(self.script)
        return self._since + 2.2 + len(self.saying.words) / 22 if more else math.inf

    def update(self, dt: float) -> bool:
        if self.stage.clock >= self._next_at and not self.stage.speech.busy:
            self.next_saying()
        self.stage.wake_at = self._next_at
        return False

    def draw(self, canvas: Canvas) -> None:
        draw_picture(canvas, self.picture, self.stage.settings.high_contrast)
        head = box_at((self.area.centerx, self.area.centery - 424), self.area.width - 80, canvas.line(_TITLE))
        canvas.text(self.title, head, _TITLE, IVORY, "display", "centre")
        width, height = canvas.measure(self.subtitle, 1560)
        plate = box_at((head.centerx, head.bottom + height / 2 + 10), width + 60, height + 16)
        canvas.panel(plate, "#0C0818D8", radius=canvas.line() / 2 + 8)
        canvas.text(self.subtitle, plate.inflate(-50, -12), BODY, IVORY, align="centre", wrap=True)
        self.draw_faces(canvas)
        self.draw_bubble(canvas)

    def draw_faces(self, canvas: Canvas) -> None:
        for regular, chair in self.chairs.items():
            mood = self.saying.mood if regular == self.saying.regular else "calm"
            face = canvas.picture(portrait, regular, canvas.px(FACE), mood, False, BRASS_DARK, chair[0] > 960)
            canvas.put(face, self.spot(chair))

    def draw_bubble(self, canvas: Canvas) -> None:
        """Beside the speaker, on the side toward the middle."""
        words, (x, y) = self.saying.words, self.spot(self.chairs[self.saying.regular])
        way = 1 if x < self.area.centerx else -1
        width, height = canvas.measure(words, 660, BODY, "bold")
        box = box_at(
            (x + way * (FACE / 2 + 44 + (width + _PAD[0]) / 2), y), width + _PAD[0], height + _PAD[1]
        )
        draw_speech(canvas, box, words, (box.left if way > 0 else box.right, y), 90 + 90 * way)


def draw_speech(canvas: Canvas, box: FRect, words: str, root: Point, turn: int) -> None:
    """A bubble whose tail leaves it at `root`, `turn` degrees clockwise from the right."""
    canvas.panel(box.move(3, 7), "#03050C55", radius=28)
    canvas.put(canvas.picture(_tail, canvas.px(80), turn), root)
    canvas.panel(box, IVORY, radius=28)
    canvas.text(words, box.inflate(4 - _PAD[0], 4 - _PAD[1]), BODY, INK, "bold", "centre", wrap=True)


def _tail(size: int, turn: int) -> Surface:
    tail = svg.placed(f'<path d="M-6-18L38 0L-6 18Z" fill="{IVORY}"/>', 40, 40, turn=turn)
    return svg.draw(tail, (size, size), (80, 80))


def _quoted(saying: Saying) -> str:
    return _("{name} says: {words}").format(name=regular_name(saying.regular), words=saying.words)
