"""A value on its way from 0 to 1."""

from collections.abc import Callable
from dataclasses import dataclass

import pytweening

Curve = Callable[[float], float]
OUT_QUAD: Curve = pytweening.easeOutQuad
OUT_CUBIC: Curve = pytweening.easeOutCubic
IN_CUBIC: Curve = pytweening.easeInCubic
IN_OUT_SINE: Curve = pytweening.easeInOutSine


@dataclass
class Tween:
    seconds: float
    curve: Curve = OUT_CUBIC
    clock: float = 0.0  # below zero while it waits to start

    @property
    def done(self) -> bool:
        return self.clock >= self.seconds

    @property
    def value(self) -> float:
        return 1.0 if self.done else self.curve(max(0.0, self.clock) / self.seconds) if self.seconds else 0.0

    def advance(self, dt: float) -> None:
        self.clock = min(self.seconds, self.clock + dt)


def toward(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)
