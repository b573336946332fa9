import pygame

from game.live.lineup import players_of
from game.storage.home import Home
from scenes import launch, main
from tests.support.shelves import answer_here, short_game
from tests.support.store import in_slot, shelve, stored
from tests.support.tables import rules


def seated(player):
    return players_of(player.table.session.record)[1:]


def test_a_table_is_picked_by_face_and_enter_takes_it_again_next_time(player):
    me = player()
    me.click("new")
    me.click(1)
    me.click("rabbit")
    me.click(3)
    me.scene.focus_name = "level"
    me.key(pygame.K_RIGHT)
    me.click("fox")
    assert "Rabbit" in me.words and "Pushes you one too high" in me.words
    me.key(pygame.K_RETURN)
    assert seated(me) == ("rabbit", "owl:club", "fox:beginner")
    assert me.table.names == ("You", "Rabbit", "Owl", "Fox")
    me.app.close_all()
    me.app.home.delete_game(stored(me.app.home)[0].id)
    later = player()
    later.key(pygame.K_RETURN, pause=0.7)
    later.key(pygame.K_RETURN)
    assert seated(later) == ("rabbit", "owl:club", "fox:beginner")


def test_choosing_somebody_at_the_table_changes_their_places(player):
    me = player(rules=rules(preset="five-player"))
    me.click("new")
    before = [me.control(seat).label for seat in (1, 2, 3, 4)]
    me.click(1)
    me.click(before[3].lower())
    assert [me.control(seat).label for seat in (4, 2, 3, 1)] == before


def test_a_level_chosen_in_the_settings_reaches_a_chair_that_had_its_own(player):
    me = player(regulars=("owl", "jay", "fox:club"), opponents="club")
    me.click("more")
    me.click("settings")
    me.scene.focus_name = "opponents"
    me.key(pygame.K_LEFT)
    me.key(pygame.K_ESCAPE)
    me.click("back")
    me.click("new")
    me.click("play")
    assert seated(me) == ("jay:beginner", "owl:club", "fox:beginner")


def test_each_face_has_the_record_in_that_role_and_practice_does_not_count(player, home):
    games = [short_game(number) for number in range(1, 5)]
    for number, game in enumerate(games):
        shelve(home, game, regulars=("", "jay", "owl", "bear"), practice=number == 3)
    won = sum(0 in game.replay().winners for game in games[:3])
    me = player()
    answer_here(me.app.worker)
    me.click("new")
    me.settle()
    assert [me.control(seat).record for seat in (1, 2, 3)] == [f"You won {won} of 3"] * 2 + ["No games yet"]
    me.click(1)
    assert me.control("owl").record == "No games yet" and "of 3" in me.control("bear").spoken


def test_the_level_flag_seats_a_regular_for_one_run(home, monkeypatch):
    monkeypatch.setattr(launch.App, "run", lambda app: app.change(sound=False))
    assert main.run(["--new", "--level", "Rabbit"]) == 0
    assert players_of(in_slot(Home())) == ("human", "rabbit", "rabbit", "rabbit")
    assert Home().load_settings().regulars == () and Home().load_settings().opponents == "club"
