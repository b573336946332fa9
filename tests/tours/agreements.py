"""The agreements with Owl, with another regular, and where a partner is called."""

from game.live.session import new_record, seating
from scenes.table.start import sit_down
from tests.support.tables import rules


def tour(player):
    for preset, partner in ("kentucky", "owl:club"), ("kentucky", "rabbit"), ("five-player", "wren"):
        game = rules(preset=preset)
        player.app.close_all()
        sit_down(
            player.app, new_record(game, seating(game, partner, "jay", "cardinal", "bear:club", "wren"), 7)
        )
        player.app.scene.back()
        player.click("agreements")
        yield f"{preset}-{partner.partition(':')[0]}"
