"""Sitting down to a game: a new one, the one in progress, or one from a file."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.formats.record import Record
from game.language import _
from game.live.lineup import lineup
from game.live.session import Session, new_record
from scenes.kit.dialog import Dialog
from scenes.stage import Stage

if TYPE_CHECKING:
    from scenes.table.table import Table


def next_game(stage: Stage, number: int | None = None) -> Record:
    """A game under the player's present settings. With the number of a stored game, it is practice."""
    settings = stage.settings
    number, stage.deal_number = stage.deal_number if number is None else number, None
    record = new_record(settings.rules, lineup(settings, settings.rules), number)
    return record.as_practice() if number is not None and _is_dealt_before(stage, record) else record


def _is_dealt_before(stage: Stage, record: Record) -> bool:
    stored = (game.record for game in stage.home.related(record))
    return any(it.actions and it.sitting.deal_number == record.sitting.deal_number for it in stored)


def offer(stage: Stage, record: Record) -> None:
    """Sit down to a game, asking first if that would put an unfinished one away."""
    if stage.autosave.record in (None, record) or record.replay().winners:
        sit_down(stage, record)
    else:
        ask_to_put_away(stage, _("Start another"), partial(sit_down, stage, record))


def ask_to_put_away(stage: Stage, label: str, go: Callable[[], object]) -> None:
    message = _("You have a game in progress. If you start another, it is put away unfinished, and kept.")
    answers = [(_("Keep my game"), None), (label, go)]
    stage.push(Dialog(stage, _("Leave your game?"), message, answers))


def sit_down(stage: Stage, record: Record) -> "Table":
    """Play on from a record. It becomes the game in progress, unless it is over."""
    from scenes.table.table import Table  # not needed on the way to the menu

    stage.close_all()
    session = Session(record, save=stage.autosave.save)
    table = Table(stage, session)
    if not session.over and stage.autosave.begin(record):
        table.tell(_("Your unfinished game has been kept."))
    if record.sitting.practice and not session.over:
        seen = not record.actions and _is_dealt_before(stage, record)
        again = _("You have played these cards before, so this game counts only as practice.")
        table.tell(again if seen else _("This game counts only as practice."))
    table.open()
    return table
