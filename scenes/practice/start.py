"""Sitting down to a practice game. It is kept in a slot of its own, beside the ordinary game."""

from functools import partial

from msgspec.structs import replace

from game.formats.record import HUMAN, Record
from game.language import _
from game.live.lineup import lineup, players_of
from game.live.session import Session, seated
from scenes.kit.dialog import Dialog
from scenes.practice.coach import Coach
from scenes.stage import Stage
from scenes.table.sitdown.spoiler_guard import before_playing
from scenes.table.sitdown.start import next_game
from scenes.table.table import Table
from scenes.table.table_scene import TableScene


def new_practice(stage: Stage, number: int | None = None) -> None:
    start_practice(stage, next_game(stage, number))


def start_practice(stage: Stage, record: Record, seat: int | None = None, at: int | None = None) -> None:
    """Play on from a record's end, or from after `at` actions, over the scene that is open.

    The seat is the player's own in that record, unless another is given. If that would put an unfinished
    practice game away, they are asked first.
    """
    seat = record.seat if seat is None else seat
    record = as_practice(stage, record, seat)
    play = partial(_sit_down, stage, record, seat, len(record.actions) if at is None else at)
    sit_down = partial(before_playing, stage, record, play)
    unfinished = stage.practice_save.record
    if at is None and unfinished != record and record.replay().winners:  # only to be looked at
        before_playing(stage, record, partial(_look, stage, record, seat))
        return
    if unfinished is None or (unfinished == record and at is None):
        sit_down()
        return
    message = _("You have a practice game in progress. If you start another, it is put away, and kept.")
    answers = [(_("Keep my game"), None), (_("Start another"), sit_down)]
    stage.push(Dialog(stage, _("Leave your practice game?"), message, answers))


def _look(stage: Stage, record: Record, seat: int) -> None:
    session = Session(record, seat)
    Table(stage, session, Coach(stage, session, again=partial(new_practice, stage))).open()


def as_practice(stage: Stage, record: Record, seat: int) -> Record:
    """A seat that the record gives to no computer goes to whoever has it in the player's settings."""
    rules, named = record.rules, dict(enumerate(players_of(record)))
    usual = lineup(stage.settings, rules)
    players = tuple(
        named[other]
        if other != seat and named.get(other, HUMAN) != HUMAN
        else usual[(other - seat) % rules.players]
        for other in rules.seats
    )
    return replace(record, sitting=replace(seated(record.sitting, players), practice=True))


def _sit_down(stage: Stage, record: Record, seat: int, at: int) -> None:
    # Two practice tables on the stack would write to one slot.
    while any(isinstance(scene, TableScene) and scene.table.mode.one_at_a_time for scene in stage.scenes):
        stage.close()
    save = stage.practice_save
    put_away = save.begin(record.until(at))
    session = Session(record, seat, save.save)
    coach = Coach(stage, session, again=partial(new_practice, stage))
    session.go_to(at)
    table = Table(stage, session, coach)
    if put_away:
        table.tell(_("Your unfinished practice game has been kept."))
    table.open()
