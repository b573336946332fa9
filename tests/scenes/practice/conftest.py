import pytest

from game.ai import levels
from game.ai.search.analysis import BUDGETS, Budget


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    """These tests are of what the window does with an answer, not of how exact it is."""
    monkeypatch.setitem(BUDGETS, "coach", Budget(200_000, 48, 24, 24))


@pytest.fixture
def not_compiled(monkeypatch):
    with monkeypatch.context() as patch:  # undone first, or a window that closes later would cache it again
        patch.setattr(levels, "EXTENSION_SUFFIXES", [])
        levels.available_levels.cache_clear()
        yield
    levels.available_levels.cache_clear()
