"""Where the player is on the road. The menu asks too, so none of the table is loaded for it."""

from game.contests.road import Road, road_of
from game.core.rules import Rules
from game.formats.record import Record
from game.live.lineup import regulars_of
from game.storage.autosave import Autosave
from game.storage.games import MATCH
from game.storage.items import Kind
from scenes.kit.stage import Stage

KEEPSAKE_DUE = Kind("keepsake_due", str)  # the place whose keepsake has been won and not yet shown


def road_now(stage: Stage) -> Road:
    return road_of(stage.home)


def match_save(stage: Stage) -> Autosave:
    return stage.saved_game(MATCH)


def game_in_progress(stage: Stage, road: Road) -> Record | None:
    """None if a restore has taken the road past that game's table."""
    game = match_save(stage).record
    return game if game and (game.sitting.road_trip, game.sitting.road_table) == road[:2] else None


def partner_in(game: Record | None, road: Road, rules: Rules, chosen: str = "") -> str:
    """The same all through a match. Under rules without fixed partners, nobody."""
    if (game.rules if game else rules).teams != "fixed":
        return ""
    if game and (seated := regulars_of(game)[2]):
        return seated
    return chosen if chosen and not road.in_a_match else road.next_partner
