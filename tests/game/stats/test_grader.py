import pytest

from game.coach import judging, prepared, review
from game.coach.grades import Grade
from game.live.worker import Worker
from game.stats import grading, standing
from game.stats.grader import Grader
from tests.support.hands import compiled
from tests.support.shelves import answer_here, grade_all, short_game
from tests.support.store import reopened, shelve, sql, stored

pytestmark = compiled


@pytest.fixture
def judged(monkeypatch):
    """The coach's search is left out: a choice loses as many points as there are cards in the trick."""
    views = []

    def judge(view, actions, players, stop):
        views.append(view)
        return judging.Judgement(actions, Grade.GOOD, actions, len(view.trick.cards), None)

    monkeypatch.setattr(judging, "judge", judge)
    monkeypatch.setattr(review, "chances", lambda *args: [(1, 0.5)])
    monkeypatch.setattr(review, "luck", lambda *args: review.Luck(1, None))
    yield views
    prepared._kept.clear()


def launch(home):
    """A new run of the game, with nothing in memory."""
    prepared._kept.clear()
    worker = Worker()
    answer_here(worker)
    return Grader(worker, reopened(home)), worker


def caught_up(home):
    grader, worker = launch(home)
    assert grader.standing is not None
    found = grade_all(grader, worker)
    grader._home.flush()
    return found


@pytest.fixture
def games(home):
    games = [short_game(number) for number in range(1, 11)]
    for day, game in enumerate(games, 10):
        shelve(home, game, started=f"2026-01-{day}T10:00")
    return games


def test_the_rating_is_the_mean_loss_and_a_copy_or_practice_adds_nothing(home, games, judged):
    shelve(home, games[0])
    shelve(home, short_game(11), practice=True)
    hands = sum(len(game.replay().results) for game in games)
    own = [each for game in games for each in review.decisions(game, 0) if not each.auto]
    lost = sum(len(each.view.trick.cards) for each in own)
    rating = caught_up(home).rating
    assert (rating.hands, rating.loss_per_hand) == (hands, pytest.approx(lost / hands))


def test_the_next_launch_knows_the_rating_without_the_worker(home, games, judged):
    before = caught_up(home)
    grader, worker = launch(home)
    assert grader.standing == before and not grader.poll() and not worker._waiting


def test_missing_grades_and_those_of_another_method_are_worked_out_again(home, games, judged, monkeypatch):
    before = caught_up(home)
    sql(home, "DROP TABLE derived")
    sql(home, "DELETE FROM items WHERE kind = 'standing'")
    for __ in range(2):
        judged.clear()
        assert caught_up(home) == before and judged
        for module in "grading", "grader":
            monkeypatch.setattr(f"game.stats.{module}.VERSION", -1)


def test_grades_are_kept_and_a_deleted_game_leaves_the_rating(home, games, judged):
    before = caught_up(home)
    home.delete_game(stored(home)[0].id)
    judged.clear()
    grader, worker = launch(home)
    grader.refresh()
    assert grade_all(grader, worker).hands == before.hands - len(games[0].replay().results) and not judged


def test_old_hands_wait_until_they_are_asked_for(home, games, judged, monkeypatch):
    monkeypatch.setattr(grading, "RATED", 1)
    monkeypatch.setattr(standing, "RATED", 1)
    grader, worker = launch(home)
    grader.refresh()
    assert grade_all(grader, worker).hands == 2
    assert judged[0].hand in [each.view.hand for each in review.decisions(games[-1], 0)]
    grader.refresh(every=True)
    assert grade_all(grader, worker).ungraded == 0


def test_a_hand_is_graded_as_it_is_played_and_once(home, judged):
    game = short_game()
    hand = review.cut(game, review.hands(game)[0])
    grader, worker = launch(home)
    for count in range(1, len(hand.actions) + 1):
        assert grader.standing.hands == 0
        grader.follow(game.until(count), 0)
        grade_all(grader, worker)
        assert len(judged) == len(review.decisions(game.until(min(count, len(hand.actions) - 1)), 0))
    ready = prepared.so_far(hand, 0)
    assert len(ready.judgements) == sum(not it.auto for it in review.decisions(hand, 0))
    assert ready.chances and ready.luck
    assert grader.standing.hands == 1
