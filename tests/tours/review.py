import pygame

from game.coach.evaluation import can_judge
from tests.support.replays import BLUNDER, go_to_action, look_back, moments_of, played, with_blunder


def tour(player):
    look_back(player, played("five-player", hands=2), coached=False)
    yield "replay"
    player.click("moves")
    yield "replay-moves"
    player.key(pygame.K_ESCAPE)
    player.key(pygame.K_END, pause=1)
    while player.app.canvas.unfinished:  # every card has a new picture, and a frame makes only a few
        player.step()
    yield "replay-end"
    player.click("other seat")
    yield "other-seat"
    player.app.close_all()
    if not can_judge():
        return
    for name, record in (("blunder", with_blunder()), ("five", played("five-player", hands=2))):
        for index in range(len(moments_of(player, record).moments)):
            player.click(index)
            player.settle(dt=1)
            yield f"moment-{name}-{index}"
        player.app.close_all()
    moments_of(player, with_blunder().until(4))
    yield "no-moments"
    player.app.close_all()
    review = look_back(player, with_blunder())
    go_to_action(player, 12)
    yield "discard"
    player.click("why not")
    player.settle(dt=1).key(pygame.K_DOWN, pause=1)
    yield "other-discard"
    go_to_action(player, BLUNDER)
    yield "blunder"
    player.click("more")
    yield "figures"
    player.key(pygame.K_ESCAPE)
    player.click("moves")
    yield "moves"
    player.key(pygame.K_ESCAPE)
    player.click("show me")
    yield "better-line"
    review.step(99)
    player.scene.rebuild()
    player.wait(1)
    yield "better-line-end"
    player.key(pygame.K_END, pause=1)
    yield "end"
    player.click("ask")
    player.settle(dt=1)
    yield "ask"
