"""The aids at the table, same deal again and watching."""

import pygame

from game.coach.evaluation import can_judge
from scenes import routes
from scenes.practice.commentator import watch
from tests.support.practising import ALL_AIDS, bid_the_most, bidders_game, practise, show_move, weak_hand
from tests.support.tables import random_hand, rules
from tests.support.window import record_of


def tour(player):
    player.app.change(aids=ALL_AIDS)
    practise(player, weak_hand())
    yield "chances"
    if can_judge():
        bid_the_most(player)
        player.settle()
        yield "tutor"
        player.click("think again")
    player.key(pygame.K_o)
    yield "aids"
    _replace_game(player, bidders_game(rules(preset="three-player")))
    show_move(player)
    yield "trump"
    game = rules(preset="full-deck")
    hand = [action for __, action in random_hand(game, 3)]
    _replace_game(player, record_of(game, *hand[1:-18], deal=hand[0]))
    show_move(player)
    yield "card"
    player.key(pygame.K_LEFT)
    player.settle()
    yield "why-not"
    player.click("tracker")
    yield "tracker"
    player.key(pygame.K_ESCAPE)
    player.app.change(aids=("undo", "tracker", "open"))
    player.settle()
    yield "open"
    player.table.mode.duplicate.level = "club"
    player.table.session.go_to(1)
    player.table.session.act(*hand[1:])
    player.table.catch_up()
    player.settle()
    yield "score"
    player.click("compare")
    yield "comparison"
    player.app.close_all()
    routes.same_deal(player.app)
    player.click("play")
    yield "again"
    watch(player.app, 1)
    player.key(pygame.K_s)
    player.settle()
    yield "watch"


def _replace_game(player, record):
    practise(player, record).click(player.scene.controls[1].name)
    player.settle()
