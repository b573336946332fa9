"""After a hand of practice: the player's score beside Master's, on a button that opens the whole list."""

from functools import partial

import pygame
from pygame import FRect

from game.core.names import level_name, signed
from game.core.scoring import scores_in
from game.core.state import Result
from game.language import _
from game.live.duplicate import Duplicate
from scenes import routes
from scenes.table.notes.note import Offer
from scenes.table.table_scene import TableScene


def compare_offer(scene: TableScene, duplicate: Duplicate) -> Offer:
    return Offer(
        _("Compare"), partial(routes.comparison, scene.stage, scene.table, duplicate), "compare", "M"
    )


def has_summary(scene: TableScene, duplicate: Duplicate) -> bool:
    return scene.name == "score" and bool(duplicate.boards)


def add_summary(scene: TableScene, duplicate: Duplicate) -> None:
    level, seat, board = level_name(duplicate.level), scene.view.seat, duplicate.boards[-1]
    compare = compare_offer(scene, duplicate).action
    mine, theirs = _scores(board.mine, seat), _scores(board.theirs, seat) if board.done else "…"
    label = f"{scene.table.names[seat]}: {mine}   ·   {level}: {theirs}"
    row, corner = scene.table.geometry.counting_row(1), scene.table.geometry.button_box(0)
    box = FRect(row.left, corner.bottom - 176, corner.left - 30 - row.left, 70)
    scene.set_apart(
        scene.button(box, label, compare, name="compare", hint=_("Compare"), key=pygame.K_m, size=24)
    )


def _scores(result: Result | None, seat: int) -> str:
    ours, theirs = map(signed, scores_in(result, seat))
    return _("{ours} to {theirs}").format(ours=ours, theirs=theirs)
