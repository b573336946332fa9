import pygame

from game.core.actions import Play
from game.formats.record import Record
from game.live import session
from tests.support.tables import random_hand, rules
from tests.support.window import record_of


def long_game(hands):
    """The same few random hands, over and over. Each has the dealer that it was played with."""
    game = rules(target=9999)
    actions = [action for hand in range(hands) for __, action in random_hand(game, hand % 4)]
    return Record(game, 0, (0,) * 4, tuple(actions), record_of(game).sitting)


def test_looking_back_replays_only_the_deal_that_is_open(player, monkeypatch):
    me, replayed = player().sit(long_game(12)), []
    steps = session.steps
    monkeypatch.setattr(
        session, "steps", lambda state, action: replayed.append(action) or steps(state, action)
    )
    me.key(pygame.K_l)
    assert "Deal 12 of 12" in me.words and sum(isinstance(action, Play) for action in replayed) == 36
    me.click("deal")
    assert "Deal 1 of 12" in me.words and me.scene.view.results == me.table.view.results[:1]


def test_looking_back_on_a_hand_in_play_shows_no_hidden_card(player):
    game = rules(widow_shown="none")
    me = player().sit(record_of(game, "bid 120", dealer=0))
    me.key(pygame.K_l)
    shown = {
        card for each in me.scene.columns for card in (*each.cards, *(each.trick.cards if each.trick else ()))
    }
    assert me.table.view.phase == "play" and shown == set(me.table.view.played)


def test_a_click_opens_the_pad_to_every_hand_of_the_game(player):
    me = player(text_size=150).sit(long_game(12))
    results = me.table.view.results
    me.click("pad")
    assert me.scene.shown[-1] == (12, results[-1])
    assert sorted((each for __ in me.pages() for each in me.scene.shown), key=lambda each: each[0]) == list(
        enumerate(results, 1)
    )


def test_the_hands_as_dealt_keep_the_number_of_an_unfinished_game_secret(player):
    me = player().sit(long_game(1))
    me.key(pygame.K_a)
    assert "The hands as dealt" in me.words and "deal number" not in me.words
