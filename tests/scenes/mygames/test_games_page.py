import pygame

from game.core.actions import Deal
from game.formats.record import read_record
from game.storage import import_export
from scenes import routes
from tests.support.shelves import answer_here, short_game
from tests.support.store import damage, put_away, shelve, stored
from tests.tours.mygames import tour


def opened(player):
    you = player()
    answer_here(you.app.worker)
    routes.my_games(you.app)
    return you.settle()


def test_the_worker_lists_the_games_and_launch_leaves_them_alone(player, home):
    shelve(home, short_game(), started="2026-03-09T19:30")
    damage(home, shelve(home, short_game(2)))
    you = player().settle()
    routes.my_games(you.app)
    you.step()
    assert "Reading your games" in you.words
    you.settle()
    assert "March 9, 2026, 7:30 PM" in you.words and "A damaged game" in you.words


def test_deleting_asks_first(player, home):
    game = shelve(home, short_game())
    you = opened(player)
    you.key(pygame.K_DELETE)
    you.key(pygame.K_RETURN)
    assert stored(home) == [game]
    you.click("delete")
    you.click("Delete")
    assert not stored(home) and "No games yet" in you.settle().words


def test_an_export_is_the_same_game(player, home, tmp_path, monkeypatch):
    monkeypatch.setattr(import_export, "places", lambda: [("Documents", tmp_path)])
    game = shelve(home, short_game(), started="2026-03-09T19:30")
    you = opened(player)
    you.click("export")
    you.key(pygame.K_RETURN)
    assert read_record(tmp_path / "rook-2026-03-09-1930.rook") == game.record


def test_resuming_games_in_turn_piles_up_no_copies(player, home):
    shelve(home, short_game(1).until(1))
    shelve(home, short_game(2).until(1))
    you, numbers = opened(player), []
    for __ in range(3):
        you.click("resume")
        if you.at == "dialog":
            you.click("Continue this game")
        numbers.append(you.settle().table.session.record.sitting.deal_number)
        you.app.close_all()
        routes.my_games(you.app)
        you.settle()
        assert len(put_away(home)) == 1
    assert numbers[0] == numbers[2] != numbers[1]


def test_a_put_away_practice_game_resumes_as_practice(player, home):
    shelve(home, short_game().until(1), practice=True)
    you = opened(player)
    you.click("resume")
    assert you.table.session.record.sitting.practice and you.app.autosave.record is None
    assert put_away(home) == []


def test_playing_again_is_practice_with_the_records_own_cards(player, home):
    shelve(home, short_game(), deal_number=None)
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
    shelve(home, short_game(), players=("club", "club", "human", "club"))
    you = opened(player)
    you.click("replay")
    assert (you.at, you.scene.review.seat, you.scene.review.coached) == ("review", 2, False)


def test_a_game_that_was_damaged_since_the_list_was_made_is_named(player, home):
    game = shelve(home, short_game())
    you = opened(player)
    damage(home, game)
    you.click("replay")
    assert "The stored game is damaged" in you.words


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
