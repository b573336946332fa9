"""A game of a match at the table. It has a file of its own, beside the ordinary game's."""

from collections.abc import Callable

from game.contests import road_words
from game.contests.road import TABLES, Road, next_game, road_after
from game.core.rules import Rules
from game.formats.record import Record
from game.home import honours
from game.home.autosave import Autosave
from game.language import _
from game.live.lineup import regulars_of
from game.live.session import Session
from scenes.kit.stage import Stage
from scenes.table.companion import Companion


def road_now(stage: Stage) -> Road:
    return road_after(honours.load(stage.home).road.values())


def match_save(stage: Stage) -> Autosave:
    save = stage.saved_game("match")
    save.wait()
    return save


def game_in_progress(stage: Stage, road: Road) -> Record | None:
    """None if another open copy has meanwhile taken the road past that game's table."""
    game = match_save(stage).record
    return game if game and (game.sitting.road_trip, game.sitting.road_table) == road[:2] else None


def partner_in(game: Record | None, road: Road, rules: Rules, chosen: str = "") -> str:
    """The same all through a match. Under rules without fixed partners, nobody."""
    if (game.rules if game else rules).teams != "fixed":
        return ""
    if game and (seated := regulars_of(game)[2]):
        return seated
    return chosen if chosen and not road.in_a_match else road.next_partner


def sit_down(stage: Stage, partner: str) -> None:
    """To the game in progress, or else to the next."""
    from scenes.table.table import Table  # not needed on the way to the menu

    road, save = road_now(stage), match_save(stage)
    record = game_in_progress(stage, road) or next_game(road, partner, stage.settings.rules)
    save.begin(record)
    save.save(record)
    match = Match(stage, road, lambda: stage.swap(lambda: sit_down(stage, partner)))
    table = Table(stage, Session(record, save=match.save), match)
    if not record.counts:
        table.tell(_("This game counts only as practice."))
    table.open()


class Match(Companion):
    def __init__(self, stage: Stage, road: Road, play_on: Callable[[], object]) -> None:
        self._stage, self._play_on = stage, play_on
        self._before = self._after = road
        self.cloth = TABLES[road.table - 1]

    def save(self, record: Record, finished: bool) -> None:
        """The result is noted first. After a kill the last card is played again, and is not counted again."""
        if finished and record.counts:
            won = record.seat in record.replay().winners
            honours.add_road_game(self._stage.home, record, won)
            self._after = road_now(self._stage)
            self.ending = road_words.after_game(self._before, self._after)
        self._stage.saved_game("match").save(record, finished)

    @property
    def onward(self) -> str:
        return road_words.next_move(self._after, False) if self._after.in_a_match else _("Go on")

    def rematch(self) -> bool:
        if self._after.in_a_match:
            self._play_on()
        else:
            self._stage.close()
        return True
