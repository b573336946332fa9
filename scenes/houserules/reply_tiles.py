"""A reply in Find my rules: a picture of cards above a few words."""

from dataclasses import dataclass, field

from pygame import FRect, Vector2

from game.core.cards import Card
from game.core.rules import Rules
from game.formats.notation import parse_card
from game.language import _
from game.storage.settings import Settings
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button
from scenes.kit.theme import BODY, BRASS, INK, SMALL

# By question and reply, from left to right. "?" is a back, and "*" marks the card in question.
_FANS = {
    "ones": {"no": "G12 G13 G14*", "all": "G13 G14 G1*", "low": "G1* G2 G3", "red": "G13 G14 R1*"},
    "low": {"no": "Y5* R6 G7", "yes": "Y2* R3* G4* B5"},
    "rook": {"high": "G13 G14 ROOK*", "middle": "G10 ROOK* G11", "low": "ROOK* G6 G7", "none": "G12 G13 G14"},
    "points": {"14": "Y5 R10 G14*", "last": "Y5 R10 G14*", "most": "Y5 R10 G14*", "13": "Y5 R10 G13*"},
    "widow_shown": {"all": "R7 Y10 G12 B8 Y6", "top": "? ? ? ? Y6", "none": "? ? ? ? ?"},
}
_LED = parse_card("G12")


@dataclass
class ReplyTile(Button):
    question: str = ""
    reply: str = ""
    rules: Rules = field(default_factory=Rules)  # as this reply would have them
    settings: Settings = field(default_factory=Settings)
    words_height: float = 0  # the same for all the replies to a question

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, __ = self._draw_plate(canvas, focused)
        inner = words_room(self.box)
        words = inner.move_to(height=self.words_height).move_to(bottom=inner.bottom)
        canvas.text(self.label, words, BODY, ink, "bold", "centre", wrap=True, valign="top")
        picture, deck = inner.move_to(height=words.top - inner.top - 16), Deck(self.rules, self.settings)
        if self.question == "players":
            self._draw_seats(canvas, deck, picture)
        elif self.question == "first_lead":
            self._draw_lead(canvas, deck, picture)
        else:
            self._draw_fan(canvas, deck, picture)

    def _draw_fan(self, canvas: Canvas, deck: Deck, box: FRect) -> None:
        box, below = box.move_to(height=box.height - canvas.line(SMALL) / 2), box
        cards = _FANS[self.question][self.reply].split()
        width = min(210, box.height / 1.9, box.width / (1.3 + 0.42 * (len(cards) - 1)))
        for index, name in enumerate(cards):
            offset, marked = index - (len(cards) - 1) / 2, name.endswith("*")
            card = None if name == "?" else parse_card(name.rstrip("*"))
            centre = box.centerx + 0.42 * width * offset, box.centery + 4 * offset**2 - 0.12 * width * marked
            deck.draw(canvas, card, centre, width, 5 * offset, BRASS if marked else None)
        if bonus := self.rules.last_trick_bonus + self.rules.most_tricks_bonus:
            _draw_tag(canvas, f"+{bonus}", box.centerx, below.bottom - canvas.line(SMALL) + 8)

    def _draw_seats(self, canvas: Canvas, deck: Deck, box: FRect) -> None:
        """One side is lit. Where a partner is called, the called card lies in the middle."""
        rules = self.rules
        for seat in rules.seats:
            ours = seat == 0 or (rules.teams == "fixed" and seat % 2 == 0)
            _draw_at_seat(canvas, deck, box, seat / rules.players, None, ours)
        if rules.teams == "called":
            deck.draw(canvas, parse_card("R14"), box.center, _side(box) * 0.2)

    def _draw_lead(self, canvas: Canvas, deck: Deck, box: FRect) -> None:
        """The seat that the reply speaks of is nearest, and the leader's card is face up."""
        words = _("Dealer") if self.reply.endswith("dealer") else _("Bidder")
        box = box.move_to(height=box.height - canvas.line(SMALL) - 4)
        for seat in range(4):
            leads = seat == self.reply.startswith("left")
            _draw_at_seat(canvas, deck, box, seat / 4, _LED if leads else None, leads)
        _draw_tag(canvas, words, box.centerx, box.centery + _side(box) / 2 + 8)


def _draw_tag(canvas: Canvas, words: str, middle: float, top: float) -> None:
    tag = FRect(0, top, canvas.width(words, SMALL, "bold") + 28, canvas.line(SMALL) + 4).move_to(
        centerx=middle
    )
    canvas.panel(tag, BRASS, radius=tag.height / 2)
    canvas.text(words, tag, SMALL, INK, "bold", "centre")


def words_room(tile: FRect) -> FRect:
    return tile.inflate(-28, -48)


def _side(box: FRect) -> float:
    return min(box.width, box.height, 340)


def _draw_at_seat(canvas: Canvas, deck: Deck, box: FRect, turn: float, card: Card | None, lit: bool) -> None:
    """`turn` is the share of the way round the table, clockwise from the nearest seat."""
    side = _side(box)
    centre = box.center + Vector2(0, 0.34 * side).rotate(360 * turn)
    angle = 0 if card else 360 * turn
    deck.draw(canvas, card, (centre.x, centre.y), 0.21 * side, angle, BRASS if lit else None)
