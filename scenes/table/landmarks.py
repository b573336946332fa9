"""Where things are on the table just now, for whatever must point at them or keep clear of them.

Cards count where they are going, so that a label stays put while they move.
"""

from collections.abc import Hashable, Iterable, Mapping

from pygame import FRect

from game.core.state import Phase
from scenes.kit.canvas import Point, box_at
from scenes.table.geometry import CARD_SHAPE, FACE, TRICK_CARD
from scenes.table.notes.mark_places import Landmarks
from scenes.table.notes.notices import Obstacles, boxes_of
from scenes.table.sprites import LIFT
from scenes.table.table import Table


def landmarks_of(
    table: Table, buttons: Mapping[Hashable, FRect], taken: list[FRect], caption: FRect | None
) -> Landmarks:
    """For the marks of the mode's note. `taken` is the room that panels and furniture take."""
    view, geometry, note = table.view, table.geometry, table.mode.note
    owner = view.seat if note is None or note.seat is None else note.seat
    places = [sprite.place for sprite in table.sprites.all]
    up = {it: _card_box((it.x, it.y), it.width) for it in places if it.up}
    # Cards that are open only to the player are no part of the reason, so a ghost may stand for one.
    own = "hand" if owner == view.seat else ("held", owner)
    seats = [(owner + place) % view.rules.players for place in range(1, view.rules.players)]
    playing, same_side = view.phase is Phase.PLAY, view.with_me(owner) is not False
    piles = _pile_boxes({geometry.discard, *((it.x, it.y) for it in places if it.zone == "pile")})
    return Landmarks(
        geometry.area,
        table.deck,
        cards={
            it.card: box for it, box in up.items() if it.card and it.zone in (own, "trick", "tried", "aside")
        },
        hand=tuple(it.card for it in up if it.card and it.zone == own),
        faces={
            seat: box_at(geometry.face(seat), FACE, FACE) for seat in view.rules.seats if seat != view.seat
        },
        plate_height=geometry.plate_height,
        slots={seat: geometry.ghost(seat) for seat in seats if playing and seat not in view.trick.seats},
        piles={ours: geometry.pile(ours == same_side) for ours in (True, False)},
        buttons=buttons,
        taken=[*up.values(), *taken, geometry.pad_box, *piles * playing],
        caption=caption,
        contract=geometry.contract_box.move(0, 40).midright,
        pad=geometry.pad_box.midleft,
        choosing=table.my_turn,
        side_of="" if owner == table.me else table.names[owner],
    )


def obstacles_of(table: Table, never: list[FRect], furniture: list[FRect]) -> Obstacles:
    """For a notice or a remark, which also keeps off the whole trick and the marks."""
    view, geometry, playing = table.view, table.geometry, table.view.phase is Phase.PLAY
    places = (sprite.place for sprite in table.sprites.all)
    hard = [_card_box((it.x, it.y), it.width) for it in places if it.up and it.zone != "trick"]
    hard += [_card_box(geometry.trick(seat), TRICK_CARD) for seat in view.rules.seats] * playing
    hard += [FRect(0, geometry.hand_top - LIFT, geometry.area.width, 400)] * bool(view.hand)
    piles = _pile_boxes((geometry.discard, geometry.pile(True), geometry.pile(False))) * playing
    return Obstacles(boxes_of(hard + never + table.marks.boxes), boxes_of(furniture + piles))


def _card_box(centre: Point, width: float) -> FRect:
    return box_at(centre, width, width * CARD_SHAPE)


def _pile_boxes(spots: Iterable[Point]) -> list[FRect]:
    """Each with its name."""
    return [FRect(x - 80, y - 46, 160, 146) for x, y in spots]
