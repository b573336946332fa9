"""Getting the table ready while the menu waits, a little each frame, so that the first deal is smooth."""

from collections.abc import Iterator

from game.ai.levels import SEARCHING, decide, level_of
from game.ai.winning_chances import winning_chance
from game.live.lineup import lineup
from game.live.session import Session, new_record
from scenes import routes
from scenes.art import shapes
from scenes.cardview import lying
from scenes.stage import Stage
from scenes.table.furniture.contract_panel import draw_contract
from scenes.table.furniture.score_pad import draw_pad
from scenes.table.furniture.seats import Seats
from scenes.table.geometry import HAND_CARD
from scenes.table.pacing.effects import SUNBURST
from scenes.table.table import Table


def warm_up(stage: Stage) -> Iterator[bool]:
    """Rehearse a deal that nobody sees, which loads the modules and fonts and prints the cards."""
    stage.manager.update(0)  # loads pygame_gui
    yield True
    routes.hand_scene("deal")
    yield True
    if any(level_of(player) in SEARCHING for player in lineup(stage.settings, stage.settings.rules)):
        stage.worker.wake()
        yield True
    session = Session(new_record(stage.settings.rules, (), 0))
    session.deal()
    decide(session.view_to_act(), "club")
    yield True
    winning_chance(session.record.rules, session.record.scores, 0)  # its table is worked out on first use
    yield True
    stage.canvas.picture(shapes.sunburst, stage.canvas.px(SUNBURST))
    yield True
    table = Table(stage, session)
    view, geometry, names = table.view, table.geometry, table.names
    for card in (None, *{card.colour: card for card in view.rules.deck}.values()):
        stage.canvas.picture(lying, table.deck.print_of(card, covered=True), stage.canvas.px(HAND_CARD), None)
        yield True
    stage.backdrop(in_the_room=True)
    yield True
    stage.canvas.begin()  # a frame that is never finished is never painted
    draw_contract(stage.canvas, geometry.contract_box, view, names)
    draw_pad(stage.canvas, geometry.pad_box, view, names, table.regulars)
    yield True
    stage.canvas.begin()
    Seats(table).draw(stage.canvas, ())
