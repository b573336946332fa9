from game.coach.themes import Theme
from scenes import routes
from tests.support.hands import compiled
from tests.support.shelves import answer_here, grade_all, store_graded
from tests.tours.rating import improving, tour

pytestmark = compiled


def rated(player, home, **settings):
    store_graded(home, improving())
    you = player(**settings)
    answer_here(you.app.worker)
    routes.statistics(you.app)
    you.settle().click("rating")
    grade_all(you.app.grader, you.app.worker)
    return you.settle()


def test_each_page_is_spoken_with_its_figures(player):
    you = player()
    said = {}
    for stop in tour(you):
        assert you.text_faults() == [], stop
        said[stop] = you.scene.spoken
    assert "Play 10 more hands" in said["no-rating"]
    assert ", improving" in said["rating"] and "weakness: bidding to the score" in said["rating"]
    assert said["themes"].index("Bidding to the score") < said["themes"].index("The discard")
    assert "Improving" in said["trend"]


def test_one_button_practises_the_weakness(player, home, monkeypatch):
    you, asked = rated(player, home, opponents="master"), []
    monkeypatch.setattr(routes, "puzzles", lambda stage, theme: asked.append(theme))
    assert "outgrown" not in you.words
    you.click("practise")
    assert asked == [Theme.SCORE]


def test_one_button_seats_stronger_opponents(player, home):
    you = rated(player, home, opponents="beginner")
    assert "You have outgrown Beginner opponents." in you.words
    you.click("move up")
    assert you.at == "new_game" and you.app.settings.opponents == you.app.grader.standing.rating.at_worst
