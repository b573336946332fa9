"""Where every card belongs, given what a seat can see. Pure: the sprites chase these places."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Literal, NamedTuple

from pygame import Vector2

from game.core.cards import Card, Cards, Colour, Suit
from game.core.state import Phase, Result
from game.core.view import View
from game.live.session import ShownView
from game.storage.settings import HandOrder
from scenes.kit.canvas import Point
from scenes.kit.controls import TARGET
from scenes.table.geometry import CARD_SHAPE, HAND_CARD, INDEX_SHARE, PILE_CARD, TRICK_CARD, Geometry

ASIDE_CARD = 140
Z_PILES, Z_HANDS, Z_MY_HAND, Z_MIDDLE = 0, 100, 200, 300  # heights above the cloth
WIDESCREEN = 1920  # units across a window of 1280 by 720, in which the size of a target is promised


class Place(NamedTuple):
    zone: Hashable  # "deck", "hand", ("held", seat), "widow", "aside", "trick", "pile", "discard", "counted"
    card: Card | None  # None if the seat may not know it
    x: float
    y: float
    width: float
    angle: float = 0
    up: bool = False
    z: float = 0
    from_widow: bool = False  # and the bidder has yet to discard

    def covers(self, point: Point, headroom: float = 0) -> bool:
        turn = math.radians(self.angle)
        dx, dy = point[0] - self.x, point[1] - self.y
        across, down = dx * math.cos(turn) + dy * math.sin(turn), dy * math.cos(turn) - dx * math.sin(turn)
        half_height = self.width * CARD_SHAPE / 2
        return abs(across) <= self.width / 2 and -half_height - headroom <= down <= half_height


@dataclass(frozen=True)
class TableOverrides:
    """What the table is doing with the cards, beyond what the game says."""

    gathered: bool = False  # all in the deck
    unseen: bool = False  # the player's hand is still face down
    widow_up: Cards = ()
    discard_up: Cards = ()  # turned over on the cloth after the last trick
    trump: Suit | None = None  # what the bidder has in mind
    aside: Cards = ()  # the cards that the bidder means to discard
    tried: Card | None = None  # laid on the trick while Turtle speaks of it, though not played
    peek: Literal["", "trick", "discard"] = ""  # turned up for the player, in place of the trick in play
    counted: int = 0  # how many counters have been counted out


def places(
    table: Geometry, shown_view: ShownView, overrides: TableOverrides, order: HandOrder = "trump-first"
) -> list[Place]:
    """A place for every card of the deck, in the order of dealing."""
    view = shown_view.view
    if hand_is_scored(view) and not overrides.gathered:
        return _counting(table, view, overrides.counted)
    if overrides.gathered or view.phase is Phase.DEAL:
        return _deck(table, len(view.rules.deck))
    hands = []
    for step in view.rules.seats:
        seat = (view.dealer + 1 + step) % view.rules.players
        if seat == view.seat:
            # A card put aside leaves a gap, so that the next one stays under the pointer.
            fan = my_hand(table, in_order(view.hand, view, order, overrides.trump), up=not overrides.unseen)
            spot = table.trick(seat) if view.trick.cards else table.near_centre(0, 36)
            tried = Place("tried", overrides.tried, *spot, TRICK_CARD, 0, True, Z_MIDDLE + 9)
            hands.append(
                [tried if it.card == tried.card else it for it in fan if it.card not in overrides.aside]
            )
        elif shown_view.open_cards and not overrides.unseen:
            cards = in_order(shown_view.open_cards[seat], view, order)
            hands.append(_open_hand(table, seat, cards))
        else:
            hands.append(_closed_hand(table, seat, view.cards_held(seat)))
    dealt = [place for place in chain.from_iterable(zip_longest(*hands)) if place]
    aside = [aside_slot(table, view, index)._replace(card=card) for index, card in enumerate(overrides.aside)]
    taken = _widow_cards(shown_view) if view.widow_taken and not view.has_discarded else ()
    held = [place._replace(from_widow=place.card in taken) for place in (*dealt, *aside)]
    discard = _discard(table, view, view.discard if overrides.peek == "discard" else overrides.discard_up)
    return [
        *held,
        *_widow(table, shown_view, overrides),
        *discard,
        *_tricks(table, view, overrides.peek == "trick"),
    ]


def _widow_cards(shown_view: ShownView) -> Cards:
    return shown_view.open_cards[-2] if shown_view.open_cards else shown_view.view.widow


def covered_cards(places: Sequence[Place]) -> set[Card]:
    """The face-up cards that have another lying across their middle."""
    up = [place for place in places if place.up]
    return {
        under.card
        for under in up
        for over in up
        if under.card
        and over.zone == under.zone
        and over.z > under.z
        and abs(over.x - under.x) < 0.74 * under.width
        and abs(over.y - under.y) < under.width
    }


def hand_is_scored(view: View) -> bool:
    return view.phase in (Phase.DEAL, Phase.OVER) and len(view.tricks) == view.rules.hand_size


def in_order(cards: Cards, view: View, order: HandOrder, trump: Suit | None = None) -> Cards:
    trump = view.trump or trump
    colours: list[Suit] = list(Colour)
    power = view.rules.rankings[trump or Colour.RED].power

    def position(card: Card) -> tuple[int, int]:
        colour = trump if card in view.rules.specials else card.colour
        group = colours.index(colour) if colour in colours else -1
        if (colour is trump and order != "by-colour") or colour is None:
            group = len(colours) if order == "trump-last" else -1
        return group, power[card] if order == "low-first" else -power[card]

    return tuple(sorted(cards, key=position))


def fitted(count: int, room: float, widest: float, loosest: float) -> tuple[float, float]:
    """A card width and a step at which `count` cards fit the room, each with its banner showing."""
    width = min(widest, room / (1 + INDEX_SHARE * max(count - 1, 0)))
    return width, min(width * loosest, (room - width) / max(count - 1, 1))


def _offsets(count: int) -> list[float]:
    return [index - (count - 1) / 2 for index in range(count)]


def my_hand(table: Geometry, cards: Cards, up: bool = True) -> list[Place]:
    left, right = table.hand_room
    width, step = fitted(len(cards), right - left, HAND_CARD, 0.56)
    if step < TARGET:  # a finger could not tell them apart
        narrower = right - left - TARGET * (len(cards) - 1)
        if narrower >= 2 * TARGET:
            width, step = narrower, TARGET
        elif narrower + max(0, WIDESCREEN - table.area.width) < 2 * TARGET:
            return _two_rows(table, cards, up)
    half = (width + step * (len(cards) - 1)) / 2
    middle = min(max(table.area.centerx, left + half), right - half)
    radius = max(2900.0, half**2 / 60)
    y = table.hand_top + 4 + HAND_CARD * CARD_SHAPE / 2
    return [
        Place(
            "hand",
            card,
            middle + offset * step,
            y + (offset * step) ** 2 / (2.6 * radius),
            width,
            round(math.degrees(offset * step / radius), 1),
            up,
            Z_MY_HAND + index,
        )
        for index, (card, offset) in enumerate(zip(cards, _offsets(len(cards)), strict=True))
    ]


def _two_rows(table: Geometry, cards: Cards, up: bool) -> list[Place]:
    """A very long hand goes up and down from left to right, so that each color stays together."""
    (left, right), width = table.hand_room, 140
    step, top = (right - left - width) / (len(cards) - 1), table.hand_top + 4 + width * CARD_SHAPE / 2
    places = []
    for index, card in enumerate(cards):
        x, low = left + width / 2 + index * step, index % 2
        z = Z_MY_HAND + (index + len(cards) * low) // 2
        places.append(Place("hand", card, x, top + 104 * low, width, 0, up, z))
    return places


def _closed_hand(table: Geometry, seat: int, count: int) -> list[Place]:
    """Fanned from behind the portrait, toward the middle."""
    edge, (x, y) = table.edge(seat), table.face(seat)
    raised = table.seats_high and edge != "north"  # so near a corner that the fan must dip to clear it
    crowded = raised or (edge == "north" and table.players > 4)
    facing = {"west": 8 * raised, "east": 180 - 8 * raised}.get(edge, 90)
    step = min(9, (40 if crowded else 60) / max(count - 1, 1))
    fan = []
    for index, offset in enumerate(_offsets(count)):
        turn = round(facing + offset * step)
        right, down = Vector2(120 if edge == "north" else 112, 0).rotate(turn)
        width = 78 if crowded else 88
        fan.append(Place(("held", seat), None, x + right, y + down, width, turn + 90, z=Z_HANDS + index))
    return fan


def _open_hand(table: Geometry, seat: int, cards: Cards) -> list[Place]:
    edge, plate, area = table.edge(seat), table.plate(seat), table.area
    foot = plate.top - 12
    if edge == "north":
        room = plate.width if table.players > 4 else 2 * (area.centerx - table.contract_box.right - 12)
        width, step = fitted(len(cards), room, (foot - area.top - 6) / CARD_SHAPE, 0.55)
        x = plate.centerx
    else:
        room = min(600, area.width / 2 - 300)
        width, step = fitted(len(cards), room, (foot - table.pad_box.bottom - 14) / CARD_SHAPE, 0.55)
        reach = max(24 + (width + step * (len(cards) - 1)) / 2, table.face(table.me + 1)[0] + 30)
        x = area.left + reach if edge == "west" else area.right - reach
    y = foot - width * CARD_SHAPE / 2
    return [
        Place(("held", seat), card, x + offset * step, y, width, 0, True, Z_HANDS + index)
        for index, (card, offset) in enumerate(zip(cards, _offsets(len(cards)), strict=True))
    ]


def _deck(table: Geometry, count: int) -> list[Place]:
    return [
        Place(
            "deck", None, *table.near_centre(-2 * (index // 10), -2 * (index // 10)), 124, z=Z_MIDDLE + index
        )
        for index in range(count)
    ]


def _widow(table: Geometry, shown_view: ShownView, overrides: TableOverrides) -> Iterator[Place]:
    view = shown_view.view
    if view.widow_taken:
        return
    if overrides.widow_up:
        yield from _laid_out(table, "widow", overrides.widow_up)
        return
    known = () if overrides.unseen else _widow_cards(shown_view)
    width, step = fitted(view.rules.widow, 480, 100, 0.62)
    for index, offset in enumerate(_offsets(view.rules.widow)):
        card = known[index] if index < len(known) else None
        x, y = table.near_centre(offset * step, -146)
        yield Place("widow", card, x, y, width, 0, card is not None, Z_MIDDLE + index)


def _laid_out(table: Geometry, zone: str, cards: Cards, widest: float = TRICK_CARD) -> Iterator[Place]:
    """For everyone to read."""
    width, step = fitted(len(cards), 500 if table.seats_high else 880, widest, 1.08)
    for index, (card, offset) in enumerate(zip(cards, _offsets(len(cards)), strict=True)):
        yield Place(zone, card, *table.near_centre(offset * step, -76), width, 0, True, Z_MIDDLE + index)


def aside_slot(table: Geometry, view: View, index: int) -> Place:
    room = table.bidder_sheet(view.rules.no_trump != "none").middle
    width, step = fitted(view.rules.widow, room.width, min(ASIDE_CARD, room.height / CARD_SHAPE), 1.12)
    x = room.centerx + _offsets(view.rules.widow)[index] * step
    return Place("aside", None, x, room.centery, width, 0, True, Z_MIDDLE + index)


def _discard(table: Geometry, view: View, turned: Cards) -> Iterator[Place]:
    """What the rules show lies face up, fanned out from under the rest."""
    if turned or not view.has_discarded:
        yield from _laid_out(table, "turned", turned, 138)
        return
    (x, y), shown = table.discard, view.shown_discard
    x += 104 * (view.phase is Phase.CALL and view.bidder == view.seat)  # clear of the panel for the call
    hidden, down = [card for card in view.discard if card not in shown], view.rules.widow - len(shown)
    width, step = fitted(len(shown) + bool(down), 230, 80, 0.6)
    x -= step * (len(shown) + bool(down) - 1) / 2
    for index in range(down):
        yield Place("discard", hidden[index] if hidden else None, x, y, PILE_CARD, -4, False, Z_PILES + index)
    for index, card in enumerate(shown, bool(down)):
        yield Place("discard", card, x + step * index, y - 8, width, 0, True, Z_PILES + 20 + index)


def pile_of(table: Geometry, view: View, seat: int) -> Point:
    """Where the tricks that a seat wins are kept."""
    return table.pile(bool(view.with_me(seat))) if view.sides_known else table.own_pile(seat)


def _tricks(table: Geometry, view: View, last_up: bool) -> Iterator[Place]:
    """Each lies a little askew on the last."""
    won: dict[Point, int] = {}
    for trick in view.tricks:
        x, y = pile = pile_of(table, view, trick.winner)
        height = won[pile] = won.get(pile, 0) + 1
        angle = (0, 14, -12, 28)[(height - 1) % 4]
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            if last_up and trick is view.tricks[-1]:
                yield Place("last", card, *table.trick(seat), TRICK_CARD, 0, True, Z_MIDDLE + 20 + seat)
            else:
                yield Place("pile", card, x, y, PILE_CARD, angle, False, Z_PILES + height)
    for index, (seat, card) in enumerate(zip(view.trick.seats, view.trick.cards, strict=True)):
        tilt = (card * 7 + seat) % 9 - 4  # as if by hand, and the same on every redraw
        yield Place("trick", card, *table.trick(seat), TRICK_CARD, tilt * 0.8, True, Z_MIDDLE + index)


def counting_order(result: Result) -> list[tuple[int, Card]]:
    """Each counter with its row, as they are counted out: the tricks first, the discard last."""
    hauls = list(enumerate((result.bidders, result.defenders)))
    return [(row, card) for row, haul in hauls for card in sorted(haul.counters)] + [
        (row, card) for row, haul in hauls for card in haul.discard
    ]


def counted_places(table: Geometry, result: Result, row: int) -> list[Place]:
    haul = (result.bidders, result.defenders)[row]
    cards, box = (*sorted(haul.counters), *haul.discard), table.counting_row(row)
    gap = 0.75 if haul.discard and haul.counters else 0
    width, step = fitted(
        len(cards) + 2 * bool(gap), box.width - table.counted_from - 140, table.by_text(130, 98), 1.06
    )
    left = box.left + table.counted_from + width / 2
    return [
        Place(
            "counted",
            card,
            left + index * step + (gap * width if card in haul.discard else 0),
            box.top + table.by_text(104, 82),
            width,
            0,
            True,
            Z_MIDDLE + 10 + index,
        )
        for index, card in enumerate(cards)
    ]


def _counting(table: Geometry, view: View, counted: int) -> list[Place]:
    result = view.results[-1]
    out = {card for __, card in counting_order(result)[:counted]}
    shown = [place for row in (0, 1) for place in counted_places(table, result, row) if place.card in out]
    row_of = {card: row for row, card in counting_order(result)}
    row_of |= {card: int(trick.winner not in result.side) for trick in view.tricks for card in trick.cards}
    stacks = []
    for card in (*view.played, *result.discard):
        if card not in out:
            box = table.counting_row(row_of.get(card, 0))
            stacks.append(
                Place("pile", card, box.right - 70, box.top + table.by_text(104, 82), 84, 0, False, Z_MIDDLE)
            )
    return stacks + shown
