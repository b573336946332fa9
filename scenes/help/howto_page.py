"""How to play the rules in force, a page at a time, each with a picture made of real cards."""

from typing import NamedTuple

from pygame import FRect

from game.core.cards import Card, Cards, Colour, card_of
from game.core.names import capital, colour_name
from game.core.rules import BID_STEP, Rules
from game.language import _, pgettext
from game.storage.rulebook import title_of
from game.words.rules_text import describe, length_of
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas, box_at, spread
from scenes.kit.page import Page
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, HEADING, INK, IVORY, LARGE, SMALL, TITLE
from scenes.stage import Stage

_GAP = 16


class Picture(NamedTuple):
    caption: str
    cards: tuple[Card | None, ...]  # None is face down
    best: Card | None = None
    said: tuple[str, ...] = ()


class HowToScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, rules: Rules | None = None) -> None:
        super().__init__(stage)
        self.rules = rules or stage.settings.rules

    @property
    def title(self) -> str:
        return _("How to play")

    @property
    def paper(self) -> FRect:
        return self.body.move_to(width=min(self.stage.canvas.grown(900), self.body.width - 600))

    @property
    def room(self) -> FRect:
        """For the sentences, under their heading."""
        paper, heading = self.paper, self.stage.canvas.line(HEADING) + 44
        return FRect(paper.x + 70, paper.y + heading, paper.width - 110, paper.height - heading - 20)

    def build_page(self) -> None:
        pages = [
            section._replace(sentences=sentences)
            for section in describe(self.rules)
            for sentences in _paged(self.stage.canvas, self.room, section.sentences)
        ]
        self.section = pages[self.pager.build(self.dial, len(pages))]

    @property
    def spoken(self) -> str:
        return " ".join((f"{self.section.title}.", *self.section.sentences))

    def draw_page(self, canvas: Canvas) -> None:
        section, paper, header = self.section, self.paper, self.header
        left = header.x + canvas.width(self.title, TITLE, "display") + 40
        name = FRect(left, header.y + 20, header.right - left, 80)
        canvas.text(title_of(self.rules), name, LARGE, BRASS, "bold", "right", elide=True)
        canvas.paper(paper)
        heading = FRect(paper.x + 40, paper.y + 28, paper.width - 80, canvas.line(HEADING))
        canvas.text(section.title, heading, HEADING, INK, "display")
        box = self.room
        for sentence in section.sentences:
            box.height = canvas.measure(sentence, box.width)[1]
            canvas.panel(box_at((box.x - 24, box.y + canvas.line() * 0.53), 12, 12), BRASS_DARK, radius=6)
            canvas.text(sentence, box, BODY, INK, wrap=True, valign="top")
            box = box.move(0, box.height + _GAP)
        beside = FRect(paper.right + 40, paper.y, self.body.right - paper.right - 40, paper.height)
        self._draw_picture(canvas, beside, section.key)

    def _draw_picture(self, canvas: Canvas, box: FRect, key: str) -> None:
        picture, deck = illustration(self.rules, key), Deck(self.rules, self.stage.settings)
        count = len(picture.cards)
        width = 220 if count < 6 else 160
        step = min(width * 0.62, (box.width - width - 50) / max(count - 1, 1))
        for index, card in enumerate(picture.cards):
            offset = (index - (count - 1) / 2) * step
            best = card is not None and card == picture.best
            centre = (box.centerx + offset, box.y + 290 + offset**2 / 1500 - 36 * best)
            deck.draw(canvas, card, centre, width, offset / 20, BRASS if best else None)
        widths = [canvas.width(word, BODY, "display") + 20 for word in picture.said]
        for cell, word in zip(
            spread(FRect(box.x, box.y, box.width, 72), widths, 16), picture.said, strict=True
        ):
            canvas.panel(cell, IVORY, BRASS_DARK, 20)
            canvas.text(word, cell.inflate(-16, 0), BODY, INK, "display", "centre")
        caption = FRect(box.x, box.y + 500, box.width, box.height - 490)
        canvas.text(picture.caption, caption, SMALL + 3, IVORY, align="centre", wrap=True, valign="top")


def _paged(canvas: Canvas, room: FRect, sentences: list[str]) -> list[list[str]]:
    pages: list[list[str]] = []
    left = 0.0
    for part in (part for sentence in sentences for part in canvas.pages(sentence, *room.size)):
        height = canvas.measure(part, room.width)[1]
        if height > left:
            pages.append([])
            left = room.height
        pages[-1].append(part)
        left -= height + _GAP
    return pages


def illustration(rules: Rules, key: str) -> Picture:
    ranks, power = rules.ranks, rules.rankings[Colour.GREEN].power

    def plain(*faces: tuple[Colour, int]) -> Cards:
        """Cards by their place among the ranks, less any that this deck does not have as such."""
        cards = (card_of(colour, ranks[place % len(ranks)]) for colour, place in faces)
        return tuple(card for card in dict.fromkeys(cards) if card not in rules.specials)

    red, yellow, green, black = Colour
    trick = plain((yellow, -2), (yellow, -1), (green, 1), (yellow, 0))
    # One counter of each rank, the colours taking turns.
    kinds: dict[tuple[int, int], list[Card]] = {}
    for card in filter(rules.points.__getitem__, rules.deck):
        kinds.setdefault((rules.points[card], card.rank), []).append(card)
    counters = tuple(kinds[kind][index % len(kinds[kind])] for index, kind in enumerate(sorted(kinds)))[-7:]
    trump = capital(_("{colour} is trump").format(colour=colour_name(green)))
    match key:
        case "deck":
            return Picture(
                _("Each color has its own shape."),
                plain((red, -1), (yellow, 5), (green, 0), (black, -2)) + rules.specials,
            )
        case "teams":
            return Picture(
                _("Nobody sees another player’s cards, not even a partner."), (None,) * rules.players
            )
        case "deal":
            return Picture(_("The cards are dealt face down."), (None,) * min(rules.hand_size, 9))
        case "auction":
            bids = (
                str(rules.min_bid),
                pgettext("said in the auction", "Pass"),
                str(min(rules.min_bid + BID_STEP, rules.max_bid)),
            )
            hand = plain((green, -1), (green, -2), (green, -4), (green, 2), (black, -1))
            return Picture(_("A long color with high cards is worth a bid."), hand, said=bids)
        case "widow":
            hand = plain((green, -1), (green, -3), (green, 3))
            return Picture(_("Name your longest color as trump, and keep those cards."), hand, said=(trump,))
        case "play":
            caption = _("Yellow was led. The third player had none, played a trump, and wins.")
            return Picture(caption, trick, max(trick, key=power.__getitem__), (trump,))
        case "rook":
            cards = plain((green, -1), (green, 1)) + rules.specials
            return Picture(
                _("The glowing card would win this trick."),
                cards,
                max(cards, key=power.__getitem__),
                (trump,),
            )
        case "score":
            return Picture(_("A counter wears a coin that shows its points."), counters)
    return Picture(
        _("Hand by hand, the points add up on the score pad."),
        counters[-5:],
        said=(capital(length_of(rules)),),
    )
