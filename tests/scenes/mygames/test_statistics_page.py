from scenes import routes
from tests.support.shelves import answer_here, short_game
from tests.support.store import shelve
from tests.tours.statistics import tour


def test_every_page_fits_at_the_largest_text_and_can_be_spoken(player):
    you, said = player(text_size=150), {}
    for stop in tour(you):
        assert you.text_faults() == [], stop
        said[stop] = you.scene.spoken
    assert "Games won" in said["results"] and "Ones High" in said["results"]
    assert "The widow" in said["fairness"]
    assert "no games of this kind" in said["practice"]


def test_fairness_draws_no_band_from_too_few_deals(player, home):
    shelve(home, short_game())
    you = player()
    answer_here(you.app.worker)
    routes.statistics(you.app)
    you.settle().click("fairness")
    assert "too few to tell" in you.words and "%" not in you.words + you.scene.spoken
