"""My games: the finished ones and the ones that were put away."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.core.names import signed
from game.errors import BadInput
from game.formats.record import Record, read_record, record_to_json
from game.language import N_, _
from game.letters import shown_name
from game.live.session import local_time
from game.stats.digest import Game
from game.stats.queries import GameFilter, Listing, list_games
from game.storage import import_export
from game.storage.games import SUFFIX
from game.storage.household import add_record
from game.storage.rulebook import title_of
from game.storage.spoilers import is_secret
from game.words.dates import day_name, month_name, time_name
from scenes import routes
from scenes.file_dialog import Chooser, Exporter
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.controls import Control, button_width, picker_width
from scenes.kit.dialog import Dialog
from scenes.kit.file_notices import ask_to_delete, refusals
from scenes.kit.row_list import GAP, RowList
from scenes.kit.theme import BODY, HEADING, INK, SMALL
from scenes.kit.working import WorkingScene
from scenes.mygames.labels import opponents_name
from scenes.mygames.worker_page import WorkerPage, draw_remark
from scenes.stage import Stage
from scenes.table.sitdown.opening import open_game
from scenes.table.sitdown.spoiler_guard import GiveUp, before_exporting, before_looking

_KINDS: dict[GameFilter, str] = {
    "all": N_("All games"),
    "finished": N_("Finished games"),
    "unfinished": N_("Unfinished games"),
    "practice": N_("Practice games"),
}


class GamesScene(WorkerPage[Listing]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.kind: GameFilter = "all"
        self.rows = RowList(self, 6, self._choose)
        self.game: Game | None = None

    @property
    def title(self) -> str:
        return _("My games")

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self._remark}"

    @property
    def _remark(self) -> str:
        if self.answer and self.answer.progress.read and not self.failed:
            return ""
        if self.kind == "all":
            return self.waiting_words or _(
                "No games yet. Every game that you finish or put away is kept here."
            )
        return self.waiting_words or _("There are no games of this kind.")

    @property
    def paper(self) -> FRect:
        """The chosen game's figures. Its outcome heads them, unless large text needs the room."""
        canvas = self.stage.canvas
        width = canvas.grown(300) + 300
        return FRect(
            self.body.right - width, self.body.y, width, 3 * canvas.line() + 28 if canvas.theme.large else 296
        )

    def ask(self) -> None:
        self.send(list_games, self.kind, self.rows.at)

    def answered(self, answer: Listing) -> None:
        if not (self.game or self.rows.count) and self.focus_name != "kind":
            self.focus_name = None

    def build_page(self) -> None:
        listing = self.answer
        count = listing.progress.read if listing and not self.failed else 0
        canvas, kind_names = self.stage.canvas, [(kind, _(name)) for kind, name in _KINDS.items()]
        month_names = (
            [(row, month_name(month)) for month, row in reversed(listing.months.items())] if listing else []
        )
        widths = [
            picker_width(canvas, ["", *(name for __, name in each)]) for each in (month_names, kind_names)
        ]
        months, kinds, feats = self.toolbar([*widths, button_width(canvas, _("Feats"))])
        self.rows.build(self.body.move_to(width=self.paper.left - 24 - self.body.left), count, self._describe)
        self.game = listing.games.get(self.rows.at) if listing and count else None
        if self.game:
            self._build_actions(self.game)
        if listing and self.game and self.rows.pager.pages > 2 and len(listing.months) > 1:
            self.choice(
                months, "", month_names, listing.months[self.game.when[:7]], self.rows.go_to, name="month"
            )
        self.choice(kinds, "", kind_names, self.kind, self._filter, name="kind")
        self.button(feats, _("Feats"), partial(routes.feats, self.stage), name="feats")
        figures, file = columns(self.footer.move_to(x=self.paper.x, width=self.paper.width), 2, GAP)
        self.button(figures, _("Statistics"), lambda: routes.statistics(self.stage), name="statistics")
        self.button(file, _("Open a file"), self._pick_file, name="open")

    def first_focus(self, usable: list[Control]) -> Hashable:
        return ("row", self.rows.at) if self.rows.count else "back"

    def _describe(self, index: int) -> dict[str, str]:
        assert self.answer
        if not (game := self.answer.games.get(index)):
            self.ask_for_more()
            return {"label": "…", "detail": " "}
        if game.damaged:
            return {"label": _outcome(game), "detail": day_name(game.when)}
        facts = [opponents_name(game.level), title_of(self.answer.rules[game.rules])]
        kind = _("Practice") * game.practice
        when = f"{day_name(game.when)}, {time_name(game.when)}"
        if self.stage.canvas.theme.large:
            return {"label": _outcome(game), "hint": kind, "detail": " · ".join((when, *facts))}
        return {"label": _outcome(game), "hint": when, "detail": " · ".join(filter(None, (kind, *facts)))}

    def _build_actions(self, game: Game) -> None:
        def button(box: FRect, label: str, name: str, action: Callable[[Record], object]) -> None:
            style = "primary" if name == self._first_action else "plain"
            self.button(box, label, partial(self._with_record, game, action), name=name, style=style)

        room = FRect(
            self.paper.x,
            self.paper.bottom + GAP,
            self.paper.width,
            self.body.bottom - self.paper.bottom - GAP,
        )
        boxes = rows(room, 4 if game.finished else 5, GAP)
        if not game.finished:
            button(boxes.pop(0), _("Continue this game"), "resume", partial(self._resume, game))
        button(boxes[0], _("Review with the coach"), "review", partial(self._review, True))
        button(boxes[1], _("Replay on the table"), "replay", partial(self._review, False))
        button(boxes[2], _("Play the same cards again"), "again", self._play_again)
        export, delete = columns(boxes[3], 2, GAP)
        button(export, _("Export"), "export", partial(self._export, game))
        self.button(delete, _("Delete"), partial(self._delete, game), name="delete", key=pygame.K_DELETE)

    @property
    def _first_action(self) -> str:
        return "review" if self.game and self.game.finished else "resume"

    def handle(self, event: pygame.Event) -> bool:
        return self.rows.handle(event)

    def _choose(self, _index: int) -> None:
        self.rebuild()
        self.focus_name = self._first_action

    def _filter(self, kind: GameFilter) -> None:
        self.kind, self.rows.at = kind, 0
        self.ask_again()

    # What can be done with a game.

    def _with_record(self, game: Game, action: Callable[[Record], object]) -> None:
        self.ask_again()  # the player may come back with another game played or put away
        with refusals(self.stage, _("This game cannot be opened")):
            action(self.stage.home.game(game.id).record)

    def _review(self, coached: bool, record: Record) -> None:
        if not record.actions:
            raise BadInput(_("No cards have been dealt in this game yet."))
        before_looking(self.stage, record, partial(routes.review, self.stage, record, coached=coached))

    def _play_again(self, record: Record) -> None:
        sitting = replace(record.sitting, started=local_time())
        routes.practice_game(self.stage, replace(record, sitting=sitting), at=0)

    def _resume(self, game: Game, record: Record) -> None:
        stage, stored = self.stage, self.stage.home.game(game.id)
        if not record.sitting.practice:
            open_game(stage, record, shelved_as=stored)
            return

        def sit_down() -> None:
            stage.practice_save.begin(record, resuming=stored)
            self.ask_again()
            routes.practice_game(stage, record)

        if stage.practice_save.record in (None, record):
            sit_down()
            return
        message = _("You have another game in progress. It will be put away in this list, and kept.")
        answers = [(_("Keep my game"), None), (_("Continue this game"), sit_down)]
        stage.push(Dialog(stage, _("Leave your game?"), message, answers))

    def _export(self, game: Game, record: Record) -> None:
        name = f"rook-{game.when.replace('T', '-').replace(':', '')}"
        text = record_to_json(record.as_practice() if is_secret(record) else record)

        def export(give_up: GiveUp) -> None:
            write = partial(import_export.write, text=text)
            self.ask_again()
            self.stage.push(Exporter(self.stage, _("Export this game"), name, SUFFIX, write, give_up))

        before_exporting(self.stage, record, export)

    def _delete(self, game: Game) -> None:
        def delete() -> None:
            self.stage.home.delete_game(game.id)
            self.stage.grader.refresh()
            self.ask_again()

        message = _("The game of {day} at {time} will be deleted for good, and will leave your statistics.")
        ask_to_delete(
            self.stage,
            _("Delete this game?"),
            message.format(day=day_name(game.when), time=time_name(game.when)),
            delete,
        )

    def _pick_file(self) -> None:
        self.stage.push(Chooser(self.stage, _("Open a game from a file"), SUFFIX, self._offer_file))

    def _offer_file(self, path: Path) -> None:
        def replay(record: Record) -> None:
            self.ask_again()  # a replay can lead to practice, which may put a game away
            with refusals(self.stage, _("This game cannot be opened")):
                self._review(False, record)

        with refusals(self.stage, _("This game cannot be opened")):
            record = read_record(path)
            message = _("A game that you add counts as one that you played.")
            answers = [
                (_("Replay on the table"), partial(replay, record)),
                (_("Add to My games"), partial(self._add, record)),
            ]
            self.stage.push(Dialog(self.stage, shown_name(path.name, 40), message, answers))

    def _add(self, record: Record) -> None:
        """The road and a day's deals are played only at their own tables."""

        def add(__: object) -> None:
            if not add_record(self.stage.home, record.as_practice() if record.is_contest else record):
                raise BadInput(_("This game is already in My games."))

        def added() -> None:
            self.kind, self.rows.at = "all", 0
            self.stage.grader.refresh()
            self.ask_again()
            self.stage.say(_("Added to My games."))

        self.stage.push(WorkingScene(self.stage, _("Nothing was saved"), add, added))

    def draw_page(self, canvas: Canvas) -> None:
        if not (game := self.game):
            if self._remark:
                draw_remark(canvas, self.body, self._remark)
            return
        canvas.paper(self.paper)
        inner = self.paper.inflate(-56, -28)
        if not canvas.theme.large:
            canvas.text(_outcome(game), inner.move_to(height=72), HEADING - 2, INK, "display")
            inner.update(inner.x, inner.y + 80, inner.width, inner.height - 84)
        made = sum(contract.made for contract in game.contracts)
        figures = (
            (_("Hands played"), str(game.hands)),
            (_("Contracts made"), _("{part} of {whole}").format(part=made, whole=len(game.contracts))),
            (_("Opponents set"), str(game.sets)),
        )
        lines = rows(inner, len(figures))
        for (label, figure), line in zip(figures, lines, strict=True):
            if line is not lines[0] or not canvas.theme.large:
                canvas.rule(line.move_to(height=2), "#D9CFB0")
            canvas.text(label, line, SMALL + 3, canvas.theme.pencil)
            canvas.text(figure, line, BODY, INK, "bold", "right")


def _outcome(game: Game) -> str:
    if game.damaged:
        return _("A damaged game")
    words = _("Won, {ours} to {theirs}") if game.won else _("Lost, {ours} to {theirs}")
    words = words if game.finished else _("Unfinished, {ours} to {theirs}")
    return words.format(ours=signed(game.ours), theirs=signed(game.theirs))
