import pytest

from game.ai.search.analysis import BUDGETS, Budget
from game.coach import review


@pytest.fixture
def few_deals(monkeypatch):
    """For tests of what comes back, not of how exact it is."""
    monkeypatch.setitem(BUDGETS, "coach", Budget(200_000, 48, 24, 24))
    monkeypatch.setattr(review, "CHANCE_WORK", 1)
    monkeypatch.setattr(review, "FEWEST_DEALS", 4)
