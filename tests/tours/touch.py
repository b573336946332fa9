"""A hand, a lesson and the settings, with finger events only."""

from game.core.cards import Card
from game.core.rules import Rules
from game.course import progress
from scenes import routes
from tests.support.window import record_of


def tour(player):
    player.by_finger = True
    yield from settings(player)
    yield from hand(player)
    lesson(player)


def settings(player):
    routes.settings(player.app)
    player.click("table")
    player.swipe(down=-300)
    assert player.scene.pager.page == player.scene.pager.pages - 1
    player.click("confirm_cards")
    assert player.app.settings.confirm_cards
    player.click("names")
    player.click(0)
    yield "keyboard"
    for key in ("a", "n", "x", "delete", "a", "done"):
        player.click(key, pause=0.1)
    assert player.app.settings.names[0] == "Ana"
    player.wait(1)
    player.click("back")


def hand(player):
    player.sit(record_of(Rules(), "bid 120"))
    player.click(player.scene.focus_name)
    while player.scene.focus_name != "confirm":
        player.settle().click_card(player.scene.focus_name)
    player.click("confirm")
    while player.settle(dt=1).at == "play":
        card = next(
            each.name for each in player.scene.controls if each.enabled and isinstance(each.name, Card)
        )
        player.click_card(card, pause=0.2)
        assert card in player.table.view.hand
        player.click_card(card)
    assert player.at == "score"
    yield "score"
    player.app.close_all()


def lesson(player):
    routes.lesson(player.app, "tricks")
    while player.settle(dt=1).at == "play":
        if player.table.my_turn:
            card = next(card for card in player.table.hand if str(card) in ("R13", "Y14"))
            player.click_card(card, release=player.table.geometry.centre)
        else:
            player.click(player.scene.focus_name)
    assert "tricks" in progress.load(player.app.home).lessons
