"""Getting the table ready while the menu waits, a little each frame, so that the first deal is smooth."""

from collections.abc import Iterator

from game.ai.levels import SEARCHING, decide, level_of
from game.live.lineup import lineup
from game.live.session import Session, new_record
from scenes import routes
from scenes.kit.cardview import lying
from scenes.kit.stage import Stage
from scenes.table.contract_panel import draw_contract
from scenes.table.geometry import HAND_CARD
from scenes.table.name_plates import draw_middle, draw_plate
from scenes.table.score_pad import draw_pad
from scenes.table.table import Table


def warm_up(stage: Stage) -> Iterator[bool]:
    """Rehearse a deal that nobody sees, which loads the modules and fonts and prints the cards."""
    routes.hand_scene("deal")
    yield True
    if any(level_of(player) in SEARCHING for player in lineup(stage.settings, stage.settings.rules)):
        stage.worker.wake()
        yield True
    session = Session(new_record(stage.settings.rules, (), 0))
    session.deal()
    decide(session.view_to_act(), "club")
    yield True
    table = Table(stage, session)
    view, geometry, names = table.view, table.geometry, table.names
    for card in (None, *{card.colour: card for card in view.rules.deck}.values()):
        stage.canvas.picture(lying, table.deck.print_of(card), stage.canvas.px(HAND_CARD), None)
        yield True
    for draw, box in ((draw_contract, geometry.contract_box), (draw_pad, geometry.pad_box)):
        stage.canvas.begin()  # a frame that is never finished is never painted
        draw(stage.canvas, box, view, names)
        yield True
    stage.canvas.begin()
    draw_middle(stage.canvas, geometry)
    yield True
    for seat in view.rules.seats:
        draw_plate(stage.canvas, geometry, view, seat, names[seat], False, False)
