"""Where each mark goes, and the strokes that draw it there."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.coach.mark_words import action_label, mark_label
from game.coach.marks import (
    CountUp,
    Ghost,
    HasBid,
    Instead,
    Mark,
    Needs,
    OutOf,
    PointsTo,
    Takes,
    TrumpsOut,
    cards_of,
)
from game.coach.reasons.wording import Dots
from game.core.actions import Action, Bid, Call, Play, Trump
from game.core.cards import Card, Cards
from game.language import _, pgettext
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas, Point, box_at
from scenes.kit.theme import COACH, INK, IVORY, WARNING
from scenes.table.geometry import CARD_SHAPE, INDEX_SHARE
from scenes.table.notes import strokes
from scenes.table.notes.notices import clear_room
from scenes.table.sprites import LIFT

_GHOST = 150  # across
_REACH = 300  # a label any further off would seem to mean something else

Stroke = Callable[[Canvas, float], None]


class Landmarks(NamedTuple):
    """Where the things are that a mark can point at. A mark whose subject is not here is left out."""

    area: FRect
    deck: Deck
    cards: Mapping[Card, FRect]  # those that lie face up
    hand: Cards = ()  # those of them that are fanned, so that only the left of each shows
    faces: Mapping[int, FRect] = {}
    plate_height: float = 0  # of the name under each face
    slots: Mapping[int, Point] = {}  # where each seat's next card would land
    piles: Mapping[bool, Point] = {}  # for our side and theirs
    buttons: Mapping[Hashable, FRect] = {}  # by name
    taken: Sequence[FRect] = ()  # what else no label may cover
    caption: FRect | None = None  # a line for the count's sum
    contract: Point | None = None
    pad: Point | None = None
    choosing: bool = False  # the player is to move
    side_of: str = ""  # the name of the seat whose marks they are, unless that is the player


class MarkPlaces:
    """Finds each mark a place that covers no card, no button and no other mark."""

    def __init__(self, canvas: Canvas, landmarks: Landmarks, marks: Sequence[Mark | Dots]) -> None:
        self.canvas, self.landmarks = canvas, landmarks
        self.cards, self._slots = dict(landmarks.cards), dict(landmarks.slots)
        self.boxes: list[FRect] = []
        # Ghosts and then arrows have first call on the room, and labels take what is left.
        for ghost in (it for it in marks if isinstance(it, Ghost) and it.card not in landmarks.cards):
            seat = next(iter(self._slots), None) if ghost.seat is None else ghost.seat
            slot = self._slots.pop(seat, None) if seat is not None else None
            if box := self._room((_GHOST + 24, _GHOST * CARD_SHAPE + 16), slot or landmarks.area.center):
                self.cards[ghost.card] = box.inflate(-24, -16)  # it lies askew
        self._arrows = {mark: list(self._arrow_for(mark)) for mark in marks}

    def _arrow_for(self, mark: Mark | Dots) -> Iterator[Stroke]:
        match mark:
            case Takes(card, taken, ours) if card in self.cards and taken in self.cards:
                yield self._arrow(self._end(card), self._end(taken), COACH if ours else WARNING)
            case Ghost(card, int(seat)) if card in self.cards and card not in self.landmarks.cards:
                face = self.landmarks.faces.get(seat)
                if face and not face.inflate(220, 220).colliderect(self.cards[card]):
                    named = face.move_to(height=face.height + self.landmarks.plate_height)
                    yield self._arrow(named, self.cards[card], COACH, dashed=True)

    def _room(self, size: Point, at: Point) -> FRect | None:
        landmarks = self.landmarks
        taken = [
            *landmarks.cards.values(),
            *landmarks.faces.values(),
            *landmarks.buttons.values(),
            *landmarks.taken,
        ]
        box = clear_room(size, at, landmarks.area, taken + self.boxes)
        self.boxes += [box] if box else []
        return box

    def _label(self, words: str, over: Point, colour: str = COACH) -> Iterator[Stroke]:
        size = strokes.label_size(self.canvas, words)
        box = self._room(size, (over[0], over[1] - size[1] / 2 - 10))
        if box and box.inflate(2 * _REACH, 2 * _REACH).collidepoint(over):
            yield partial(strokes.label, box=box, words=words, colour=colour)

    def _showing(self, card: Card) -> FRect:
        box = self.cards[card]
        return box.move_to(width=box.width * INDEX_SHARE) if card in self.landmarks.hand else box

    def _end(self, card: Card) -> FRect:
        """An arrow stops at the top of a fanned card, so as to cross none of its neighbors."""
        box = self._showing(card)
        return box.move_to(height=40) if card in self.landmarks.hand else box

    def strokes(self, mark: Mark | Dots) -> Iterator[Stroke]:
        landmarks, middle = self.landmarks, self.landmarks.area.center
        yield from self._arrows[mark]
        match mark:
            case Dots():
                yield from self._chance(mark)
            case Ghost(card, seat) if card in self.cards and card not in landmarks.cards:
                yield from self._ghost(mark, None if seat is None else landmarks.faces.get(seat))
            case PointsTo():
                yield from self._points(mark)
            case OutOf(seat, colour):
                face = landmarks.faces.get(seat)
                if face:
                    yield partial(strokes.out_of, colour=colour, centre=face.move(-16, 22).topright, size=52)
                yield from self._label(mark_label(mark), face.move(0, 30).center if face else middle)
            case TrumpsOut():
                yield from self._trumps(mark)
            case CountUp():
                yield from self._count(mark)
            case Needs(ours=ours, game=game) if not landmarks.side_of:
                at = (landmarks.pad if game else landmarks.contract) or middle
                yield from self._label(mark_label(mark), at, COACH if ours else WARNING)
            case HasBid(seat) if face := landmarks.faces.get(seat):
                yield from self._label(mark_label(mark), face.move(0, 30).center)
            case Instead(action):
                yield from self._instead(mark, action)

    def _arrow(self, tail: FRect, head: FRect, colour: str, dashed: bool = False) -> Stroke:
        """Over the tops of cards in a row, from edge to edge, or else under their numbers."""
        a, b, bow = Vector2(tail.center), Vector2(head.center), 0.2
        start, end = tail.inflate(8, 8).clipline(a, b), head.inflate(8, 8).clipline(a, b)
        least_gap = 0 if dashed else 80
        if abs(tail.y - head.y) < tail.height / 3 and not dashed:
            a, b = Vector2(tail.midtop), Vector2(head.midtop)
            bow = min(0.3, 70 / max(a.distance_to(b), 1))
        elif (
            start and end and Vector2(start[1]).distance_to(end[0]) > least_gap and not tail.colliderect(head)
        ):
            a, b = Vector2(start[1]), Vector2(end[0])
        else:
            a, b, bow = a.lerp(b, 0.15), a.lerp(b, 0.88), -0.2
        path = strokes.bowed((a.x, a.y), (b.x, b.y), bow)
        self.boxes += [box_at(strokes.along(path, step / 8), 24, 24) for step in range(1, 9)]
        return partial(strokes.arrow, path=path, colour=colour, dashed=dashed)

    def _ghost(self, mark: Ghost, face: FRect | None) -> Iterator[Stroke]:
        box = self.cards[mark.card]
        start = Vector2(box.center).move_towards(face.center, 90) if face else box.center
        yield partial(
            strokes.ghost, deck=self.landmarks.deck, card=mark.card, box=box, start=(start[0], start[1])
        )
        yield from self._label(mark_label(mark), box.move(0, -24).midtop)

    def _points(self, mark: PointsTo) -> Iterator[Stroke]:
        """The coin has the figure, and the words beside it finish the phrase."""
        landmarks, words = self.landmarks, _("points to us") if mark.ours else _("points to them")
        if landmarks.side_of:
            words = _("points for {name}") if mark.ours else _("points against {name}")
            words = words.format(name=landmarks.side_of)
        starts = [self._showing(card).center for card in mark.cards if card in self.cards]
        face = None if mark.seat is None else landmarks.faces.get(mark.seat)
        goal = landmarks.piles.get(mark.ours) or (face.center if face else landmarks.area.center)
        width, height = strokes.label_size(self.canvas, words)
        if box := self._room((width + 62, max(height, 66)), goal):
            yield partial(strokes.coins, starts=starts, end=(box.x + 33, box.centery), points=mark.points)
            box = box_at((box.centerx + 31, box.centery), width, height)
            yield partial(strokes.label, box=box, words=words, colour=COACH if mark.ours else WARNING)
        elif box := self._room((66, 66), goal):
            yield partial(strokes.coins, starts=starts, end=box.center, points=mark.points)

    def _trumps(self, mark: TrumpsOut) -> Iterator[Stroke]:
        canvas, cards, words = self.canvas, (*mark.gone, *mark.held, *mark.out), mark_label(mark)
        across, side, line = (
            -(-len(cards) // 2),
            canvas.width("14", 22, "bold") + 18,
            canvas.line(strokes.LABEL),
        )
        width = max(across * (side + 4), canvas.width(words, strokes.LABEL, "bold")) + 32
        box = self._room((width, line + 2 * (side + 4) + 24), self.landmarks.area.move(0, -130).center)
        if box is None:
            yield from self._label(words, self.landmarks.area.center)
            return

        def chip(canvas: Canvas, t: float, index: int) -> None:
            card, (row, column) = cards[index], divmod(index, across)
            x = box.centerx + (column - (across - 1) / 2) * (side + 4)
            cell = box_at((x, box.y + line + 14 + (row + 0.5) * (side + 4)), side, side)
            fill = COACH if card in mark.out else IVORY if card in mark.held else None
            canvas.panel(cell, fill or canvas.theme.sheet, radius=99 if card in mark.out else 8)
            rank = str(card.rank) if card.colour else pgettext("the Rook, in one letter", "R")
            canvas.text(rank, cell, 22, INK if fill else canvas.theme.faint, "bold", "centre")
            if not fill:
                canvas.rule(box_at(cell.center, side - 8, 3), canvas.theme.faint)

        def total(canvas: Canvas, t: float) -> None:
            canvas.text(
                words, FRect(box.x, box.y + 8, box.width, line), strokes.LABEL, COACH, "bold", "centre"
            )

        yield lambda canvas, t: canvas.panel(box, border=COACH, width=2.5)
        yield from (partial(chip, index=index) for index in range(len(cards)))
        yield total

    def _count(self, mark: CountUp) -> Iterator[Stroke]:
        """A token drops on each card in turn and joins the sum, which then becomes a line over the bids."""
        canvas, landmarks, words = self.canvas, self.landmarks, mark_label(mark)
        terms = [mark.start, *(points for __, points in mark.tokens), *filter(None, [mark.partner])]
        sums = [f"{' + '.join(map(str, terms[:n]))} = {sum(terms[:n])}" for n in range(1, len(terms) + 1)]
        box = landmarks.caption or self._room(strokes.label_size(canvas, words), landmarks.area.center)
        tokens = [(self._showing(card), points) for card, points in mark.tokens if card in self.cards]
        bids = [each for bid, each in landmarks.buttons.items() if type(bid) is int and bid <= mark.total]

        def add_up(canvas: Canvas, t: float) -> None:
            done = t * (len(terms) + 1)
            for index, (card, points) in enumerate(tokens):
                if done > index + 1:
                    _token(canvas, min(1, done - index - 1), card, points)
            canvas.opacity, count = 1, min(int(done), len(terms) - 1)
            if box and landmarks.caption:
                total = f"{words[0].lower()}{words[1:]}"
                whole, short = (
                    f"{' + '.join(map(str, parts))} = {total}"
                    for parts in (terms, (terms[0], sum(terms[1:])))
                )
                choices = (
                    (whole, short, words)
                    if done >= len(terms)
                    else (sums[count], str(sum(terms[: count + 1])))
                )
                canvas.text(canvas.wording(box.width, 27, "bold", *choices), box, 27, COACH, "bold", "centre")
            elif box:
                strokes.label(canvas, 1, box, words if done >= len(terms) else str(sum(terms[: count + 1])))
            for each in bids[: round(len(bids) * max(0, done - len(terms)))]:
                canvas.panel(FRect(each.x - 3, each.y - 3, each.width + 6, 9), COACH, radius=4)

        yield add_up

    def _chance(self, dots: Dots) -> Iterator[Stroke]:
        canvas, landmarks = self.canvas, self.landmarks
        width, line = (
            max(canvas.width(dots.words, strokes.LABEL), strokes.DOTS_WIDTH),
            canvas.line(strokes.LABEL),
        )
        box = self._room((width + 40, line + 60), (landmarks.caption or landmarks.area).center)

        def draw(canvas: Canvas, t: float) -> None:
            assert box
            canvas.panel(box, border=COACH, width=2.5)
            canvas.text(dots.words, FRect(box.x, box.y + 8, box.width, line), strokes.LABEL, align="centre")
            row = box_at((box.centerx, box.bottom - 30), strokes.DOTS_WIDTH, 30)
            strokes.draw_dots(canvas, row, dots.tenths, t=t)

        yield from [draw] if box else []

    def _instead(self, mark: Instead, action: Action) -> Iterator[Stroke]:
        landmarks = self.landmarks
        if cards := [self._showing(card) for card in cards_of(action) if card in landmarks.cards]:
            advice = _("Play this") if isinstance(action, Play) else _("Discard these")
            words, whole = advice if landmarks.choosing else mark_label(mark), cards[0].unionall(cards)
            size = strokes.label_size(self.canvas, words)
            box = self._room(size, (whole.centerx, whole.top - LIFT - 8 - size[1] / 2))
            if box and box.inflate(-60, 2 * LIFT + 80).collidepoint(whole.midtop):
                yield partial(strokes.label, box=box, words=words)
            else:  # further off, it would seem to mean another card
                yield from (
                    partial(strokes.star, centre=card.move(0, card.height / 4).center) for card in cards
                )
        elif button := landmarks.buttons.get(_button_name(action)):
            yield partial(strokes.ring, box=button)
        elif not (landmarks.choosing or cards_of(action)):
            yield from self._label(
                _("Better: {choice}").format(choice=action_label(action)), landmarks.area.center
            )


def _token(canvas: Canvas, t: float, card: FRect, points: int) -> None:
    words = f"{points:+}"
    chip = box_at((card.centerx, card.centery + card.height / 10 - 50 * (1 - t)), 0, canvas.line(22) + 12)
    chip.inflate_ip(max(canvas.width(words, 22, "bold") + 6, min(card.width - 6, 70)), 0)
    canvas.opacity = t
    canvas.panel(chip, COACH, INK, 99, 2)
    canvas.text(words, chip, 22, INK, "bold", "centre")


def _button_name(action: Action) -> Hashable:
    match action:
        case Bid(amount):
            return amount
        case Trump(colour):
            return colour
        case Call(card):
            return card
    return str(action)
