"""Where the player is on the road. The menu asks too, so none of the table is loaded for it."""

from game.contests.road import TABLES, Road, road_of
from game.core.rules import Rules
from game.formats.record import Record
from game.live.lineup import regulars_of
from game.storage.autosave import Autosave
from game.storage.games import MATCH
from game.storage.items import Kind
from scenes.stage import Stage

KEEPSAKE_DUE = Kind("keepsake_due", str)  # the place whose keepsake has been won and not yet shown


def road_now(stage: Stage) -> Road:
    """A challenge is in view from its first deal, before it has any result."""
    road = road_of(stage.home)
    game = game_in_progress(stage, road)
    return road.at(game.sitting.road_table) if game else road


def match_save(stage: Stage) -> Autosave:
    return stage.saved_game(MATCH)


def game_in_progress(stage: Stage, road: Road) -> Record | None:
    """None if a restore has taken the road past that game's table."""
    game = match_save(stage).record
    if game is None or game.sitting.road_trip != road.trip or game.sitting.road_table > len(TABLES):
        return None
    first_of_a_challenge = game.sitting.road_challenge and not road.in_a_match
    return game if game.sitting.road_table == road.table or first_of_a_challenge else None


def match_elsewhere(stage: Stage, table: int) -> str:
    """The place of a match that is under way at another table than this, if there is one."""
    road = road_now(stage)
    return road.place if road.table != table and (road.in_a_match or game_in_progress(stage, road)) else ""


def partner_in(game: Record | None, road: Road, rules: Rules, chosen: str = "") -> str:
    """The same all through a match. Under rules without fixed partners, nobody."""
    if (game.rules if game else rules).teams != "fixed":
        return ""
    if game and (seated := regulars_of(game)[2]):
        return seated
    return chosen if chosen and not road.in_a_match else road.next_partner
