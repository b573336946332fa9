"""Taking up a game from a file or from My games. The player may have been further in it already."""

from functools import partial

from game.formats.record import Record
from game.language import _
from game.storage import spoilers
from game.storage.games import CURRENT, StoredGame, leads_to
from scenes.stage import Stage
from scenes.table.sitdown.spoiler_guard import before_looking, before_playing
from scenes.table.sitdown.start import ask_to_put_away, sit_down


def open_game(stage: Stage, record: Record, ask: bool = True, shelved_as: StoredGame | None = None) -> None:
    """With `ask`, the player is asked before a game in progress is put away."""
    save = stage.autosave
    if record.replay().winners and not shelved_as:
        before_looking(stage, record, partial(sit_down, stage, record))
        return
    notice = ""
    copies = [
        game
        for game in stage.home.related(record)
        if game.slot in (CURRENT, "") and not game.over and record.actions
        if leads_to(record, game.record)
        or (leads_to(game.record, record) and game.record.counts == record.counts)
    ]
    if furthest := max(copies, key=lambda game: (len(game.record.actions), game.slot), default=None):
        if len(furthest.record.actions) > len(record.actions):
            notice = _("You had played further in this game, so it goes on from there.")
        shelved_as, record = furthest, furthest.record if leads_to(record, furthest.record) else record
    if record.is_contest and record != save.record:
        record = record.as_practice()
        notice = _("Away from its own table, this game counts only as practice.")
    elif record != save.record and spoilers.has_been_seen(stage.home, record):
        record = record.as_practice()
        notice = _("You have played these cards before, so this game counts only as practice.")

    def play() -> None:
        if shelved_as and record != save.record:
            save.begin(record, resuming=shelved_as)
        table = sit_down(stage, record)
        if notice:
            table.tell(notice)

    if record == save.record:
        play()
    elif ask and save.record and not (shelved_as and shelved_as.slot):
        go_on = _("Continue this game") if shelved_as else _("Start another")
        ask_to_put_away(stage, go_on, partial(before_playing, stage, record, play))
    else:
        before_playing(stage, record, play)
