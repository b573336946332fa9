"""Small spectacles: points rising from a trick, a burst for the Rook, coins for a win."""

import math
import random
from collections.abc import Callable

from scenes.art import shapes
from scenes.kit.canvas import Canvas, Point
from scenes.kit.motion import OUT_CUBIC, Tween
from scenes.kit.theme import BRASS_LIGHT

Painter = Callable[[Canvas, float], None]


class Effects:
    def __init__(self) -> None:
        self._running: list[tuple[Tween, Painter]] = []

    def gain(self, at: Point, points: int) -> None:
        def paint(canvas: Canvas, t: float) -> None:
            canvas.opacity = min(1, 4 * (1 - t))
            canvas.put(
                canvas.picture(shapes.coin, canvas.px(72), f"+{points}"), (at[0], at[1] - 40 * OUT_CUBIC(t))
            )

        self._start(1.1, paint)

    def burst(self, at: Point) -> None:
        def paint(canvas: Canvas, t: float) -> None:
            canvas.opacity = min(1, 2 * (1 - t))
            for index in range(18):
                turn, reach = index * math.tau / 18, (110 + (60 + 50 * (index % 2)) * OUT_CUBIC(t))
                spark = canvas.picture(
                    shapes.rounded, (canvas.px(14 - 4 * (index % 2)),) * 2, 99, BRASS_LIGHT
                )
                canvas.put(spark, (at[0] + reach * math.cos(turn), at[1] + 1.2 * reach * math.sin(turn)))

        self._start(0.7, paint)

    def shower(self) -> None:
        rng = random.Random(0)
        coins = [(rng.random(), rng.random(), rng.choice((34, 44, 56))) for __ in range(46)]

        def paint(canvas: Canvas, t: float) -> None:
            for across, late, size in coins:
                fall = (t - 0.55 * late) / 0.45
                if 0 < fall < 1:
                    x = canvas.area.width * across + 40 * math.sin(6 * fall + 9 * late)
                    y = (canvas.area.height + 120) * (0.4 * fall + 0.6 * fall**2) - 60
                    canvas.put(
                        canvas.picture(shapes.coin, canvas.px(size), "+10" if size > 40 else "+5"), (x, y)
                    )

        self._start(3.6, paint)

    def _start(self, seconds: float, paint: Painter) -> None:
        self._running.append((Tween(seconds, float), paint))

    def update(self, dt: float) -> bool:
        moving = bool(self._running)
        for tween, __ in self._running:
            tween.advance(dt)
        self._running = [effect for effect in self._running if not effect[0].done]
        return moving

    def draw(self, canvas: Canvas) -> None:
        if not canvas.theme.still:
            for tween, paint in self._running:
                paint(canvas, tween.value)
            canvas.opacity = 1
