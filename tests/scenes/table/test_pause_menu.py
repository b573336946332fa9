import pygame

from game.core.actions import Pass
from tests.support.store import reopened
from tests.support.tables import rules
from tests.support.window import record_of


def test_the_table_stands_still_until_the_player_goes_on(player):
    me = player(speed="normal").sit(record_of(rules()))
    me.table.act(Pass())
    me.key(pygame.K_ESCAPE)
    record = me.table.session.record
    assert me.settle().at == "pause_menu" and me.table.session.record is record
    me.key(pygame.K_RETURN)
    assert len(me.settle().table.session.record.actions) > len(record.actions)


def test_speed_volume_and_talk_are_changed_and_kept(player):
    me = player(sound=True).sit(record_of(rules()))
    me.key(pygame.K_ESCAPE)
    for name in "speed", "volume", "talk":
        me.scene.focus_name = name
        me.key(pygame.K_LEFT)
    saved = reopened(me.app.home).load_settings()
    assert (saved.speed, saved.volume, saved.table_talk) == ("fast", 75, False)
    me.scene.focus_name = "volume"
    me.key(pygame.K_RIGHT)
    me.key(pygame.K_RIGHT)
    assert not me.app.audio.enabled


def test_the_tracker_the_keys_and_this_games_rules_open_and_come_back(player):
    game = rules(first_lead="bidder", target=450)
    me = player().sit(record_of(game, "bid 120", "trump B", "discard R12 Y7 Y10 Y12 G5"))
    me.key(pygame.K_ESCAPE)
    for name, words in ("tracker", "Card tracker"), ("keys", "Go back"), ("rules", "450"):
        me.click(name)
        assert any(words in me.words for __ in me.pages())
        me.key(pygame.K_ESCAPE)
        assert me.at == "pause_menu"
