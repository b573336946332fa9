"""The agreements with Owl, with another regular, and where a partner is called."""

from game.coach.evaluation import can_judge
from game.live.session import new_record, seating
from scenes.table.sitdown.start import sit_down
from tests.support.partners import after_partners_jump, ask_partner
from tests.support.tables import rules


def tour(player):
    for preset, partner in ("kentucky", "owl:club"), ("kentucky", "rabbit"), ("five-player", "wren"):
        game = rules(preset=preset)
        player.app.close_all()
        sit_down(
            player.app, new_record(game, seating(game, partner, "jay", "cardinal", "bear:club", "wren"), 7)
        )
        player.app.scene.back()
        yield f"pause-{preset}"
        player.click("agreements")
        yield f"{preset}-{partner.partition(':')[0]}"
    player.app.close_all()
    if can_judge():
        ask_partner(player, after_partners_jump(player).record)
        yield "objection"
        player.click("object")
        yield "agreed"
