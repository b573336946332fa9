"""`rook watch`: the computer plays every seat through the real scenes, while the frames are timed."""

from pathlib import Path

import pygame
from msgspec.structs import replace

from game.core.endless import MOST_DEALS_IN_A_GAME, why_endless
from game.errors import BadInput
from game.formats.reading import cause_of
from game.formats.record import Record
from game.language import _
from game.live.lineup import players_of
from game.live.session import Session, seated
from scenes.app import App
from scenes.table.sitdown.start import next_game
from scenes.table.table import Table
from scenes.table.table_scene import TableScene

MOST_THROWN_IN = 12  # for each hand that is scored, under rules that may never end


class Watcher:
    """It leaves the player's saved games alone."""

    def __init__(self, app: App, hands: int, screenshots: Path | None) -> None:
        self._app, self._wanted, self._folder = app, hands, screenshots
        self._work: list[float] = []
        self._table: Table | None = None
        self._earlier_hands = 0
        self._why_endless = why_endless(app.settings.rules)
        self._pictured: set[str] = set()

    @property
    def _hands(self) -> int:
        return self._earlier_hands + (len(self._table.view.results) if self._table else 0)

    def after_frame(self, seconds: float) -> None:
        app, scene = self._app, self._app.scene
        if self._table:  # the menu's first frames belong to the launch
            self._work.append(seconds)
        if not isinstance(scene, TableScene):
            if self._table is None and not scene.update(0):
                self._picture("menu")
                self._start_game()
            elif self._table and len(app.scenes) == 1:
                app.quit()
            return
        if self._folder and scene.name not in self._pictured and _worth_a_picture(scene):
            self._settle()
            self._picture(scene.name)
        self._stop_if_endless(scene.table)
        if self._hands >= self._wanted and not scene.table.director.resting:
            app.quit()
        elif scene.name == "result":
            self._start_game()

    def _stop_if_endless(self, table: Table) -> None:
        if not self._why_endless:
            return
        deals, scored = table.session.deal_count, len(table.view.results)
        if deals > MOST_DEALS_IN_A_GAME or deals > MOST_THROWN_IN * (scored + 1):
            raise BadInput(_("The game is getting nowhere, so it was stopped.") + f" {self._why_endless}")

    def figures(self) -> dict[str, float]:
        work = sorted(self._work) or [0.0]
        p50, p99 = (round(1000 * work[int(share * (len(work) - 1))], 2) for share in (0.5, 0.99))
        worst = round(1000 * work[-1], 2)
        return {
            "hands": self._hands,
            "frames": len(self._work),
            "frame_ms_p50": p50,
            "frame_ms_p99": p99,
            "frame_ms_max": worst,
        }

    def _start_game(self) -> None:
        app = self._app
        record = next_game(app)
        players = (app.settings.partner, *players_of(record)[1:])
        self._earlier_hands = self._hands
        self._table = table_for(app, replace(record, sitting=seated(record.sitting, players)))
        app.deal_number = (record.sitting.deal_number or 0) + 1
        app.close_all()
        self._table.open()

    def _settle(self) -> None:
        """Let the cards land and their pictures catch up, while the game stands still."""
        assert self._table
        self._table.sprites.highlights = (
            self._app.scene.highlights() if isinstance(self._app.scene, TableScene) else {}
        )
        while self._table.sprites.update(1, still=False) | self._app.draw() | self._app.canvas.unfinished:
            pass

    def _picture(self, name: str) -> None:
        self._pictured.add(name)
        if self._folder:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                with (self._folder / f"{name}.png").open("wb") as file:
                    pygame.image.save(self._app.canvas.surface, file, "png")
            except (OSError, pygame.error) as error:
                reason = _("{folder}: screenshots cannot be saved here ({cause}).")
                raise BadInput(reason.format(folder=self._folder, cause=cause_of(error))) from error


def table_for(app: App, record: Record) -> Table:
    return Table(app, Session(record))


def _worth_a_picture(scene: TableScene) -> bool:
    table, view = scene.table, scene.view
    match scene.name:
        case "deal":
            return table.overrides.unseen
        case "bid":
            return view.bidder is not None and (len(view.turns) > 2 or view.to_act is None)
        case "widow":
            return bool(table.overrides.widow_up) or view.widow_taken
        case "play":
            return (
                len(view.tricks) >= min(1, view.rules.hand_size - 1)
                and len(view.trick.cards) == view.rules.players - 1
            )
        case "score":
            return scene.settled
    return True
