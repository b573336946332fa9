"""A game of a match at the table. It has a slot of its own, beside the ordinary game's."""

from game.contests import road_words
from game.contests.road import TO_WIN, Road, next_game
from game.core.deals import fresh_number
from game.formats.record import Record
from game.language import _
from game.live.session import Session
from game.storage.honors import ROAD_GAMES, RoadGame
from scenes.road.position import KEEPSAKE_DUE, game_in_progress, match_save, partner_in, road_now
from scenes.stage import Stage
from scenes.table.mode import Mode
from scenes.table.table import Table


def sit_down(stage: Stage, road: Road, partner: str) -> None:
    """To the game in progress, or else to the next."""
    record = game_in_progress(stage, road) or next_game(road, partner, stage.settings.rules)
    match_save(stage).begin(record)
    match = RoadMatch(stage, road)
    table = Table(stage, Session(record, save=match.save), match)
    if not record.counts:
        table.tell(_("This game counts only as practice."))
    table.open()


def give_up(stage: Stage) -> None:
    """The result takes the place of the game in progress, so that to finish that later changes nothing."""
    road = road_now(stage)
    game = game_in_progress(stage, road)
    partner = partner_in(game, road, stage.settings.rules)
    result = RoadGame(road.trip, road.table, False, partner, road.is_challenge, gave_up=True)
    with stage.home.together():
        stage.home.put(ROAD_GAMES, str(game.sitting.deal_number if game else fresh_number()), result)
        match_save(stage).put_away()


class RoadMatch(Mode):
    def __init__(self, stage: Stage, road: Road) -> None:
        self._stage, self._road, self.cloth = stage, road, road.place

    def save(self, record: Record, finished: bool) -> None:
        home, road = self._stage.home, self._road
        with home.together():
            match_save(self._stage).save(record, finished)
            if finished and record.counts:
                won = record.seat in record.replay().winners
                self.ending = road_words.after_game(road.won + won, road.lost + (not won))
                if road.won + won == TO_WIN:
                    home.put(KEEPSAKE_DUE, "", road.place)

    @property
    def onward(self) -> str:
        return _("Go on")

    def rematch(self) -> bool:
        """Back to the hosts, whose scene lies under the table."""
        self._stage.close()
        return True
