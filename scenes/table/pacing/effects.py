"""The table's spectacles. Each lasts under a second and a half, and reduced motion shows none."""

import math
import random
from collections.abc import Callable, Iterable

from scenes.art import shapes
from scenes.kit.canvas import Canvas, Point
from scenes.kit.motion import OUT_CUBIC, Tween, toward
from scenes.kit.theme import BRASS_LIGHT

Painter = Callable[[Canvas, float], None]
SUNBURST = 560  # across
_FILLING = 90  # points a second, on the contract's bar


class Effects:
    def __init__(self) -> None:
        self._running: list[tuple[Tween, Painter, bool]] = []
        self._hopping: dict[int, Tween] = {}
        self.filled = (0.0, 0.0)  # the contract's bar: the bidders' points and the others'

    def gain(self, at: Point, points: int) -> None:
        def paint(canvas: Canvas, t: float) -> None:
            canvas.opacity = min(1, 4 * (1 - t))
            coin = canvas.picture(shapes.coin, canvas.px(72), f"+{points}")
            canvas.put(coin, (at[0], at[1] - 40 * OUT_CUBIC(t)))

        self._start(1.1, paint)

    def flare(self, at: Point) -> None:
        """The lamp blazes beneath whatever lies there, and sparks fly from it."""

        def rays(canvas: Canvas, t: float) -> None:
            canvas.opacity = round(min(1, 8 * t, 2.2 * (1 - t)), 1)
            canvas.put(canvas.picture(shapes.sunburst, canvas.px(SUNBURST)), at)

        def sparks(canvas: Canvas, t: float) -> None:
            canvas.opacity = min(1, 2 * (1 - t))
            for index in range(18):
                turn, reach = index * math.tau / 18, 110 + (70 + 60 * (index % 2)) * OUT_CUBIC(t)
                spark = canvas.picture(shapes.spark, canvas.px(30 - 10 * (index % 2)), BRASS_LIGHT)
                canvas.put(spark, (at[0] + reach * math.cos(turn), at[1] + 1.1 * reach * math.sin(turn)))

        self._start(1.0, rays, under=True)
        self._start(0.8, sparks)

    def shower(self) -> None:
        rng = random.Random(0)
        coins = [(rng.random(), rng.random(), rng.choice((34, 44, 56))) for __ in range(40)]

        def paint(canvas: Canvas, t: float) -> None:
            for across, late, size in coins:
                fall = (t - 0.35 * late) / 0.65
                if 0 < fall < 1:
                    x = canvas.area.width * across + 40 * math.sin(6 * fall + 9 * late)
                    y = (canvas.area.height + 120) * (0.4 * fall + 0.6 * fall**2) - 60
                    canvas.put(
                        canvas.picture(shapes.coin, canvas.px(size), "+10" if size > 40 else "+5"), (x, y)
                    )

        self._start(1.45, paint)

    def cheer(self, seats: Iterable[int]) -> None:
        """These seats' faces hop, one just after another."""
        self._hopping = {seat: Tween(0.7, float, -0.07 * index) for index, seat in enumerate(seats)}

    def hop(self, seat: int) -> float:
        """How high a face is, as a share of its size."""
        t = self._hopping[seat].value if seat in self._hopping else 0
        return 0.11 * (1 - 0.6 * t) * abs(math.sin(math.tau * t))

    def _start(self, seconds: float, paint: Painter, under: bool = False) -> None:
        self._running.append((Tween(seconds, float), paint, under))

    def stop(self) -> None:
        self._running, self._hopping = [], {}

    def update(self, dt: float, points: tuple[int, int], plain: bool) -> bool:
        """`plain` is reduced motion or high contrast."""
        moving, before = bool(self._running or self._hopping), self.filled
        if plain:
            self.stop()
        for tween in (*(effect[0] for effect in self._running), *self._hopping.values()):
            tween.advance(dt)
        self._running = [effect for effect in self._running if not effect[0].done]
        self._hopping = {seat: tween for seat, tween in self._hopping.items() if not tween.done}
        bidders, others = (
            goal if plain or goal < now else toward(now, goal, _FILLING * dt)
            for now, goal in zip(before, points, strict=True)
        )
        self.filled = bidders, others
        return moving or before != self.filled

    def draw(self, canvas: Canvas, under: bool = False) -> None:
        for tween, paint, beneath in self._running:
            if beneath == under and tween.clock:
                paint(canvas, tween.value)
        canvas.opacity = 1
