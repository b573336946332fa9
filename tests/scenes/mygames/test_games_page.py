import pygame

from game.core.actions import Deal
from game.formats.record import read_record
from game.home import import_export
from game.stats.index import FILE
from scenes import routes
from tests.support.shelves import answer_here, short_game, store
from tests.tours.mygames import tour


def opened(player):
    you = player()
    answer_here(you.app.worker)
    routes.my_games(you.app)
    return you.settle()


def test_the_worker_lists_the_games_and_launch_leaves_them_alone(player, home):
    store(home.games, "a", short_game(), started="2026-03-09T19:30")
    (home.games / "torn.rook").write_text("{")
    you = player().settle()
    assert not (home.folder / FILE).exists()
    routes.my_games(you.app)
    you.step()
    assert "Reading your games" in you.words
    you.settle()
    assert "9 March 2026, 19:30" in you.words and "torn.rook" in you.words


def test_deleting_asks_first(player, home):
    path = store(home.games, "a", short_game())
    you = opened(player)
    you.key(pygame.K_DELETE)
    you.key(pygame.K_RETURN)
    assert path.exists()
    you.click("delete")
    you.click("Delete")
    assert not path.exists() and "No games yet" in you.settle().words


def test_an_export_is_the_same_game(player, home, tmp_path, monkeypatch):
    monkeypatch.setattr(import_export, "places", lambda: [("Documents", tmp_path)])
    path = store(home.games, "a", short_game(), started="2026-03-09T19:30")
    you = opened(player)
    you.click("export")
    you.key(pygame.K_RETURN)
    assert read_record(tmp_path / "rook-2026-03-09-1930.rook") == read_record(path)


def test_resuming_games_in_turn_piles_up_no_copies(player, home):
    store(home.unfinished, "a", short_game(1).until(1))
    store(home.unfinished, "b", short_game(2).until(1))
    you, numbers = opened(player), []
    for __ in range(3):
        you.click("resume")
        if you.at == "dialog":
            you.click("Continue this game")
        numbers.append(you.settle().table.session.record.sitting.deal_number)
        you.app.close_all()
        routes.my_games(you.app)
        you.settle()
        assert len(list(home.unfinished.iterdir())) == 1
    assert numbers[0] == numbers[2] != numbers[1]


def test_a_put_away_practice_game_resumes_as_practice(player, home):
    store(home.unfinished, "a", short_game().until(1), practice=True)
    you = opened(player)
    you.click("resume")
    assert you.table.session.record.sitting.practice and you.app.autosave.record is None
    assert list(home.unfinished.iterdir()) == []


def test_playing_again_is_practice_with_the_records_own_cards(player, home):
    store(home.games, "a", short_game(), deal_number=None)
    you = opened(player)
    you.click("again")
    record = you.settle().table.session.record
    assert record.sitting.practice and record.dealer == short_game().dealer
    assert [action for action in record.actions if isinstance(action, Deal)] == [short_game().actions[0]]


def test_statistics_are_a_button_away(player):
    you = opened(player)
    you.click("statistics")
    assert "Finish a game" in you.settle().words


def test_a_game_is_replayed_from_the_players_own_seat(player, home):
    store(home.games, "a", short_game(), players=("club", "club", "human", "club"))
    you = opened(player)
    you.click("replay")
    assert (you.at, you.scene.review.seat, you.scene.review.coached) == ("review", 2, False)


def test_a_game_that_has_gone_since_the_list_was_made_is_named(player, home):
    path = store(home.games, "gone", short_game())
    you = opened(player)
    path.unlink()
    you.click("replay")
    assert "gone.rook: There is no such file" in you.words


def test_a_worker_that_fails_is_reported(player):
    you = player()
    routes.my_games(you.app)
    you.step()
    you.step()
    you.app.worker._process.kill()
    assert "could not be read" in you.settle().words


def test_the_largest_text_fits(player):
    you = player(text_size=150)
    assert {stop: faults for stop in tour(you) if (faults := you.text_faults())} == {}
