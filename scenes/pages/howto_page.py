"""How to play the rules in force, a page at a time, each with a picture made of real cards."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.cards import Card, Cards, Colour, card_of
from game.core.names import capital, colour_name
from game.core.rules import BID_STEP, Rules
from game.home.rulebook import title_of
from game.language import _, pgettext
from game.words.rules_text import describe
from scenes.kit.canvas import Canvas, box_at, columns
from scenes.kit.cardview import Deck
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, HEADING, INK, IVORY, LARGE, SMALL


class Picture(NamedTuple):
    caption: str
    cards: tuple[Card | None, ...]  # None is face down
    best: Card | None = None
    said: tuple[str, ...] = ()


class HowToScene(Page):
    def __init__(self, stage: Stage, rules: Rules | None = None) -> None:
        super().__init__(stage)
        self.rules = rules or stage.settings.rules
        self.page = 0

    @property
    def title(self) -> str:
        return _("How to play")

    def build_page(self) -> None:
        self.sections = describe(self.rules)
        earlier, later = columns(
            FRect(self.footer.right - 660, self.footer.y, 660, self.footer.height), 2, 24
        )
        last = self.page == len(self.sections) - 1
        onward = self.back if last else partial(self._turn, 1)
        self.button(later, _("Done") if last else _("Next"), onward, name="next", style="primary")
        self.button(earlier, _("Previous"), partial(self._turn, -1), enabled=self.page > 0, repeats=True)

    def _turn(self, step: int) -> None:
        self.page += step
        self.rebuild()
        self.stage.say(self.spoken, interrupt=True)

    @property
    def spoken(self) -> str:
        section = self.sections[self.page]
        return " ".join((f"{section.title}.", *section.sentences))

    def draw_page(self, canvas: Canvas) -> None:
        section, body = self.sections[self.page], self.body
        name = FRect(self.header.centerx + 60, self.header.y + 20, self.header.width / 2 - 60, 80)
        canvas.text(title_of(self.rules), name, LARGE, BRASS, "bold", "right")
        paper = FRect(body.topleft, (900, body.height))
        canvas.paper(paper)
        inner = paper.inflate(-80, -50)
        canvas.text(section.title, FRect(inner.topleft, (inner.width, 80)), HEADING + 6, INK, "display")
        words = FRect(inner.x, inner.y + 92, inner.width, inner.height - 92)
        _draw_sentences(canvas, words, section.sentences)
        count = _("Page {number} of {count}").format(number=self.page + 1, count=len(self.sections))
        canvas.text(
            count,
            FRect(self.footer.topleft, (560, self.footer.height)),
            BODY,
            canvas.theme.muted,
            align="centre",
        )
        self._draw_picture(
            canvas, FRect(paper.right + 40, body.y, body.width - 940, body.height), section.key
        )

    def _draw_picture(self, canvas: Canvas, box: FRect, key: str) -> None:
        picture, deck = illustration(self.rules, key), Deck(self.rules, self.stage.settings)
        count = len(picture.cards)
        width = 220 if count < 6 else 160
        step = min(width * 0.62, (box.width - width - 50) / max(count - 1, 1))
        for index, card in enumerate(picture.cards):
            offset = (index - (count - 1) / 2) * step
            best = card is not None and card == picture.best
            centre = (box.centerx + offset, box.y + 330 + offset**2 / 1500 - 36 * best)
            deck.draw(canvas, card, centre, width, offset / 20, BRASS if best else None)
        for cell, word in zip(
            columns(FRect(box.x, box.y + 40, box.width, 72), len(picture.said), 16), picture.said, strict=True
        ):
            canvas.panel(cell, IVORY, BRASS_DARK, 20)
            canvas.text(word, cell.inflate(-16, 0), LARGE, INK, "display", "centre")
        caption = box_at((box.centerx, box.bottom - 100), box.width - 20, 190)
        canvas.text(picture.caption, caption, SMALL + 3, IVORY, align="centre", wrap=True, valign="top")


def _draw_sentences(canvas: Canvas, box: FRect, sentences: list[str]) -> None:
    """As a list, at the largest size that fits."""
    width, gap = box.width - 30, 14
    for size in range(BODY + 4, 10, -1):
        heights = [canvas.measure(sentence, width, size)[1] for sentence in sentences]
        if sum(heights) + gap * len(heights) <= box.height:
            break
    y = box.y
    for sentence, height in zip(sentences, heights, strict=True):
        canvas.panel(
            box_at((box.x + 6, y + size * canvas.theme.text_scale * 0.68), 12, 12), BRASS_DARK, radius=6
        )
        canvas.text(sentence, FRect(box.x + 30, y, width, height), size, INK, wrap=True, valign="top")
        y += height + gap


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
                _("Each colour has its own shape."),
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
            return Picture(_("A long colour with high cards is worth a bid."), hand, said=bids)
        case "widow":
            hand = plain((green, -1), (green, -3), (green, 3))
            return Picture(_("Name your longest colour as trump, and keep those cards."), hand, said=(trump,))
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
    said = (_("game is {target}").format(target=rules.target),)
    return Picture(
        _("Hand by hand, the points add up on the score pad."), counters[-5:], said=tuple(map(capital, said))
    )
