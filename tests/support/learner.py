"""A player at a lesson or a puzzle."""

from game.core.actions import Bid, Call, Discard, Pass, Play, Trump


def make(player, move):
    """Make a move with the mouse."""
    match move:
        case Play(card):
            player.click_card(card)
        case Pass():
            player.click("pass")
        case Bid(amount):
            player.click(amount)
            player.click("bid")
        case Trump(colour):
            player.click(colour)
        case Discard(cards):
            for card in cards:
                player.click_card(card)
            player.click("confirm")
        case Call():
            player.table.propose(move)
        case _:
            player.click("redeal")
    return player.settle()


def teacher(player):
    return player.table.mode


def blind(player, monkeypatch):
    """Leave out the painting, which is nearly all of a long test's time."""
    monkeypatch.setattr(player.app, "draw", lambda: False)
    return player
