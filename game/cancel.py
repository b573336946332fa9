"""Giving up on a long computation."""

from collections.abc import Callable

Stop = Callable[[], bool]  # asked now and then; True once the answer is no longer wanted


class Stopped(Exception):
    """The answer is no longer wanted."""


def never() -> bool:
    return False
