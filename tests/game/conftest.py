import pytest

from game.coach import evaluation, review


@pytest.fixture
def few_deals(monkeypatch):
    """For tests of what comes back, not of how exact it is."""
    monkeypatch.setattr(evaluation, "ROUNDS", 2)
    monkeypatch.setattr(evaluation, "FEWEST_DEALS", 5)
    monkeypatch.setattr(evaluation, "MOST_DEALS", 6)
    monkeypatch.setattr(review, "CHANCE_WORK", 1)
    monkeypatch.setattr(review, "FEWEST_DEALS", 4)
