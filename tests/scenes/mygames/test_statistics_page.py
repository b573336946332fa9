import pytest

from game.coach.judging import can_judge
from scenes import routes
from tests.support.shelves import answer_here, short_game, store
from tests.tours.statistics import tour


def test_every_page_fits_at_the_largest_text_and_can_be_spoken(player):
    you, said = player(text_size=150), {}
    for stop in tour(you):
        assert you.text_faults() == [], stop
        said[stop] = you.scene.spoken
    assert "Games won" in said["results"] and "Ones High" in said["results"]
    assert "Your accuracy is" in said["accuracy"] and "The widow" in said["fairness"]
    assert "no games of this kind" in said["practice"]


@pytest.mark.skipif(not can_judge(), reason="the coach needs the compiled solver")
def test_the_coach_grades_only_once_accuracy_is_asked_for(player, home):
    game = short_game()
    store(home.games, "a", game)
    you = player()
    answer_here(you.app.worker)
    routes.statistics(you.app)
    assert you.settle().scene.answer.accuracy == []
    you.click("accuracy")
    (period,) = you.settle().scene.answer.accuracy
    assert f"{period.accuracy.value:.0f}%" in you.words and period.accuracy.value > 50


def test_fairness_draws_no_band_from_too_few_deals(player, home):
    store(home.games, "a", short_game())
    you = player()
    answer_here(you.app.worker)
    routes.statistics(you.app)
    you.settle().click("fairness")
    assert "too few to tell" in you.words and "%" not in you.words + you.scene.spoken
