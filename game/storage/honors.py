"""The results of the road, and the feats that have been mentioned. They outlast the games they came from."""

from typing import Annotated

from msgspec import Meta, Struct

from game.storage.games import StoredGame
from game.storage.items import Item, Kind

IsoDay = Annotated[str, Meta(pattern=r"\A[0-9]{4}-(0[1-9]|1[0-2])-[0-3][0-9]\Z")]
Count = Annotated[int, Meta(ge=1, le=1_000_000)]


class RoadGame(Struct, frozen=True):
    trip: Count
    table: Count
    won: bool
    partner: str = ""
    challenge: bool = False  # the table was not the next on the road
    gave_up: bool = False  # the whole match


ROAD_GAMES = Kind("road_game", RoadGame, keep="first")  # by deal number, so that none counts twice
FEATS: Kind[str] = Kind("feat", IsoDay, keep="first")  # the day of each


def road_result(game: StoredGame) -> Item | None:
    record, sitting = game.record, game.record.sitting
    if game.won is None or not (record.counts and sitting.road_trip and sitting.road_table):
        return None
    partner = sitting.regulars[2] if sitting.regulars and record.rules.teams == "fixed" else ""
    result = RoadGame(sitting.road_trip, sitting.road_table, game.won, partner, sitting.road_challenge)
    return ROAD_GAMES.item(game.player, str(sitting.deal_number), result, game.played)
