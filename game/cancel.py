"""Giving up on a long computation."""


class Stopped(Exception):
    """The answer is no longer wanted."""


def never() -> bool:
    return False
