"""The one gate before a record's cards are shown: they may be the hidden cards of a game that counts."""

from collections.abc import Callable

from game.formats.record import Record, record_to_json
from game.home import spoilers
from game.home.shelves import Shelved, leads_to
from game.language import _, ngettext
from scenes.kit.dialog import Dialog
from scenes.kit.stage import Stage


def before_playing(stage: Stage, record: Record, go: Callable[[], object]) -> None:
    """`go` plays or watches on from `record`, and so may come to any deal of its number."""
    games = (
        game for game in unfinished_games(stage) if not (record.counts and leads_to(game.record, record))
    )
    _ask(stage, [game for game in games if spoilers.gives_away(record, game.record, played_on=True)], go)


def before_looking(stage: Stage, record: Record, go: Callable[[], object]) -> None:
    """`go` shows what is in `record` and no more, as a review does."""
    games = unfinished_games(stage)
    _ask(stage, [game for game in games if spoilers.gives_away(record, game.record, played_on=False)], go)


def before_exporting(stage: Stage, record: Record, go: Callable[[], object]) -> None:
    """A record's file spells out every card, and the number that the coming deals are drawn from."""
    before_playing(stage, record.as_practice(), go)


def unfinished_games(stage: Stage) -> list[Shelved]:
    """In progress or put away, with any that the disk has refused."""
    for save in stage.autosaves.values():
        save.wait()
    games = {game.path: game.record for game in spoilers.unfinished(stage.home)}
    games |= {save.path: save.record for save in stage.autosaves.values() if save.record}
    return [Shelved(*game) for game in games.items()]


def _ask(stage: Stage, spoiled: list[Shelved], go: Callable[[], object]) -> None:
    if not spoiled:
        go()
        return

    def give_up() -> None:
        saves = {save.path: save for save in stage.autosaves.values()}
        for path, record in spoiled:
            if path in saves:
                saves[path].save(record.as_practice())
                saves[path].wait()
            else:
                stage.home.save(path, record_to_json(record.as_practice()))
        go()

    message = ngettext(
        "This gives away the hidden cards of a game that you have not finished. "
        "If you go on, you can still finish that game, but it will count only as practice.",
        "This gives away the hidden cards of games that you have not finished. "
        "If you go on, you can still finish them, but they will count only as practice.",
        len(spoiled),
    )
    answers = [(_("Keep them hidden"), None), (_("Go on"), give_up)]
    stage.push(Dialog(stage, _("Your game would stop counting"), message, answers))
