"""A game of a match at the table. It has a slot of its own, beside the ordinary game's."""

from collections.abc import Callable

from game.contests import road_words
from game.contests.road import TABLES, Road, next_game
from game.formats.record import Record
from game.language import _
from game.live.session import Session
from scenes.kit.stage import Stage
from scenes.road.position import KEEPSAKE_DUE, game_in_progress, match_save, partner_in, road_now
from scenes.table.mode import Mode
from scenes.table.table import Table


def sit_down(stage: Stage, chosen: str) -> None:
    """To the game in progress, or else to the next. The rules may have changed since a partner was chosen."""
    road, save, rules = road_now(stage), match_save(stage), stage.settings.rules
    game = game_in_progress(stage, road)
    partner = partner_in(game, road, rules, chosen)
    record = game or next_game(road, partner, rules)
    save.begin(record)
    match = Match(stage, road, lambda: stage.swap(lambda: sit_down(stage, partner)))
    table = Table(stage, Session(record, save=match.save), match)
    if not record.counts:
        table.tell(_("This game counts only as practice."))
    table.open()


class Match(Mode):
    def __init__(self, stage: Stage, road: Road, play_on: Callable[[], object]) -> None:
        self._stage, self._play_on = stage, play_on
        self._before = self._after = road
        self.cloth = TABLES[road.table - 1]

    def save(self, record: Record, finished: bool) -> None:
        home = self._stage.home
        with home.together():
            match_save(self._stage).save(record, finished)
            if finished and record.counts:
                self._after = road_now(self._stage)
                self.ending = road_words.after_game(self._before, self._after)
                if self._after.matches_won > self._before.matches_won:
                    home.put(KEEPSAKE_DUE, "", self._before.place)

    @property
    def onward(self) -> str:
        return road_words.next_move(self._after, False) if self._after.in_a_match else _("Go on")

    def rematch(self) -> bool:
        if self._after.in_a_match:
            self._play_on()
        else:
            self._stage.close()
        return True
