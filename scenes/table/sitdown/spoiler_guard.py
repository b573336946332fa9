"""The one gate before a record's cards are shown: they may be the hidden cards of a game that counts."""

from collections.abc import Callable
from functools import partial

from game.formats.record import Record
from game.language import _, ngettext
from game.storage import spoilers
from game.storage.games import StoredGame, leads_to
from scenes.kit.dialog import Dialog
from scenes.stage import Stage

GiveUp = Callable[[], None]  # makes practice of the games that are given away


def before_playing(stage: Stage, record: Record, go: Callable[[], object]) -> None:
    """`go` plays or watches on from `record`, and so may come to any deal of its number."""
    _ask(stage, _spoiled(stage, record, played_on=True), partial(_first_give_up, go))


def before_looking(stage: Stage, record: Record, go: Callable[[], object]) -> None:
    """`go` shows what is in `record` and no more, as a review does."""
    _ask(stage, _spoiled(stage, record, played_on=False), partial(_first_give_up, go))


def before_exporting(stage: Stage, record: Record, go: Callable[[GiveUp], object]) -> None:
    """A record's file spells out every card and its deal number. `go` gives up once the file is written."""
    _ask(stage, _spoiled(stage, record.as_practice(), played_on=True), go)


def _spoiled(stage: Stage, record: Record, played_on: bool) -> list[StoredGame]:
    return [
        game
        for game in spoilers.at_risk(stage.home, record)
        if not (played_on and record.counts and leads_to(game.record, record))
        if spoilers.gives_away(record, game.record, played_on)
    ]


def _first_give_up(go: Callable[[], object], give_up: GiveUp) -> None:
    give_up()
    go()


def _ask(stage: Stage, spoiled: list[StoredGame], go: Callable[[GiveUp], object]) -> None:
    def give_up() -> None:
        for game in spoiled:
            stage.home.put_game(game._replace(record=game.record.as_practice()))

    if not spoiled:
        go(give_up)
        return
    message = ngettext(
        "This gives away the hidden cards of a game that you have not finished. "
        "If you go on, you can still finish that game, but it will count only as practice.",
        "This gives away the hidden cards of games that you have not finished. "
        "If you go on, you can still finish them, but they will count only as practice.",
        len(spoiled),
    )
    answers = [(_("Keep them hidden"), None), (_("Go on"), partial(go, give_up))]
    stage.push(Dialog(stage, _("Your game would stop counting"), message, answers))
