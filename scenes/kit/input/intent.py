"""Telling a press that is meant from a double click, a run of hurrying presses or a trackpad's flick."""

from math import dist, inf

from scenes.kit.canvas import Point

# Seconds.
DOUBLE_CLICK, DOUBLE_KEY = 0.6, 0.2  # after a decision, a press this soon is the same press
REACTION = 0.2  # nobody answers a question sooner
PAUSE = 0.7  # ends any run of hurrying presses
LOOK, TAP = 1.0, 0.28  # a question that has stood for LOOK takes a key slower than TAP, or a click elsewhere
FLICK = 0.15  # the wheel's ticks are one gesture until they stop for this long

SAME_SPOT = 24  # units


class Intent:
    """A press is a click, which has a point, or Enter or Space, which have None."""

    def __init__(self) -> None:
        self._decided: tuple[float, Point] = (-inf, (0, 0))
        self._pressed: tuple[float, Point | None] = (-inf, None)
        self._waited = -inf  # when the player last had nothing to decide
        self._hurrying = False
        self.refused = 0  # presses in a row that came while there was something to decide, but only hurried
        self._ticked, self._stepped = -inf, 0

    def waiting(self, now: float) -> None:
        """The game is moving on by itself."""
        self._waited = now

    def decided(self, now: float, pointer: Point) -> None:
        self._decided = (now, pointer)
        self.attending()

    def attending(self) -> None:
        """The player has done something other than hurry, so their next press is meant."""
        self._hurrying, self._waited = False, -inf

    def just_decided(self, now: float) -> bool:
        return now - self._decided[0] < DOUBLE_KEY

    def means(self, now: float, point: Point | None, waiting: bool) -> bool:
        """Whether this press may choose something. If not, all it does is hurry."""
        (then, where), self._pressed = self._pressed, (now, point)
        offered = now - self._waited
        if self._hurrying and now - then < PAUSE:
            if point:
                meant = (where is None or dist(point, where) > SAME_SPOT) and (waiting or offered >= LOOK)
            else:
                meant = now - then >= TAP and offered >= LOOK
            self._hurrying = waiting or not meant
        elif self._is_echo(now, point):
            meant, self._hurrying = False, self._waited >= self._decided[0]
        else:
            meant = waiting or offered >= REACTION
            self._hurrying = waiting or not meant
        self.refused = 0 if meant or waiting or not self._hurrying else self.refused + 1
        return meant

    def _is_echo(self, now: float, point: Point | None) -> bool:
        when, where = self._decided
        return (
            now - when < DOUBLE_CLICK and dist(point, where) < SAME_SPOT if point else self.just_decided(now)
        )

    def wheel_step(self, now: float, ticks: int) -> int:
        """One step, up (1) or down (-1), for a whole gesture, and 0 for the rest of it."""
        way = (ticks > 0) - (ticks < 0)
        if now - self._ticked > FLICK:
            self._stepped = 0
        self._ticked = now
        if way in (0, self._stepped):
            return 0
        self._stepped = way
        return way
