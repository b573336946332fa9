"""After a hand of practice: the player's score beside Master's, on a button that opens the whole list."""

from functools import partial

import pygame
from pygame import FRect

from game.core.names import level_name, signed
from game.core.state import Result
from game.language import _
from game.live.duplicate import Duplicate, scored
from scenes import routes
from scenes.table.table_scene import TableScene


def add_summary(scene: TableScene, duplicate: Duplicate) -> None:
    duplicate.follow()
    level, seat = level_name(duplicate.level), scene.view.seat
    compare = partial(routes.comparison, scene.stage, table=scene.table, duplicate=duplicate)
    if scene.name == "result" or not duplicate.boards:
        scene.corner_button(_("Compare"), compare, name="compare", hint="M", key=pygame.K_m)
        return
    board = duplicate.boards[-1]
    mine, theirs = _scores(board.mine, seat), _scores(board.theirs, seat) if board.done else "…"
    label = f"{scene.table.names[seat]}: {mine}   ·   {level}: {theirs}"
    box = FRect(scene.table.geometry.counting_row(0).left, scene.area.centery - 526, 1060, 62)
    scene.set_apart(scene.button(box, label, compare, name="compare", hint=_("Compare"), key=pygame.K_m))


def _scores(result: Result | None, seat: int) -> str:
    ours, theirs = map(signed, scored(result, seat))
    return _("{ours} to {theirs}").format(ours=ours, theirs=theirs)
