import pygame

from game.coach.judging import can_judge
from tests.replays import BLUNDER, go_to_action, look_back, played, with_blunder


def tour(player):
    look_back(player, played("five-player"), coached=False)
    yield "replay"
    player.click("go on")
    player.settle()
    yield "replay-end"
    player.click("other seat")
    yield "other-seat"
    player.app.close_all()
    study = look_back(player, with_blunder())
    yield "first-decision"
    if not can_judge():
        return
    for decision in study.decisions.values():
        go_to_action(player, decision.number)
        if decision.view.phase != "play" or study.judgement.flagged:
            yield f"action-{decision.number}"
    go_to_action(player, BLUNDER)
    player.click("show me")
    yield "better-line"
    player.settle(dt=1)
    yield "better-line-end"
    player.key(pygame.K_END)
    player.settle()
    yield "end"
    player.app.close_all()
    look_back(player, with_blunder().until(BLUNDER))
    go_to_action(player, BLUNDER)
    yield "unfinished"
