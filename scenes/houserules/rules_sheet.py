"""A rule set as one printed page: HTML that needs no other file."""

from base64 import b64encode
from html import escape
from math import sqrt

from assets import ASSETS
from game.core.cards import Card, Colour
from game.core.rules import Rules
from game.language import _, language
from game.storage.rulebook import title_of
from game.words.rules_text import Section, describe, glance
from scenes.art import ornaments
from scenes.art.card_faces import LINE

# With its own fonts, the page breaks its lines alike on every computer.
_FONTS = {"Fraunces": ("Fraunces-Bold", "100 900"), "Lexend": ("Lexend-Regular", "400")}
_CASTLE = f'<svg viewBox="-36 -50 72 100" aria-hidden="true">{ornaments.castle()}</svg>'
_ROOM = 390_000  # letters, times the square of their size in points, that the two columns hold
_HEADING = 110  # a section's heading and last line take the room of so many letters


def rules_sheet(rules: Rules) -> str:
    title, sections = title_of(rules), describe(rules)
    ranking = rules.rankings[Colour.GREEN]
    trumps = [card for card in rules.deck if ranking.suit[card] is Colour.GREEN]
    cards = "".join(_card(rules, card) for card in sorted(trumps, key=ranking.power.__getitem__))
    caption = _("The trumps from weakest to strongest, with green as trump. Each counter shows its points.")
    text = "\n".join(f"<h2>{escape(it.title)}</h2><p>{escape(' '.join(it.sentences))}</p>" for it in sections)
    return f"""<!doctype html>
<html lang="{language()}">
<meta charset="utf-8">
<title>{escape(title)}</title>
<style>
{_style()}
h1 {{ font-size: {_title_size(title)}pt; }}
article {{ font-size: {_text_size(sections):.1f}pt; }}
</style>
<button onclick="print()">{escape(_("Print"))}</button>
<main>
<header>{_CASTLE}<div><h1 dir="auto">{escape(title)}</h1><p>{escape(glance(rules))}</p></div></header>
<figure><ol>{cards}</ol><figcaption>{escape(caption)}</figcaption></figure>
<article>
{text}
</article>
</main>
</html>
"""


def _card(rules: Rules, card: Card) -> str:
    coin = f"<i>+{points}</i>" if (points := rules.points[card]) else ""
    if card.colour is None:
        return f'<li class="rook"><b>{escape(_("ROOK"))}</b>{_CASTLE}{coin}</li>'
    shape = ornaments.shape(card.colour, 'fill="currentColor"')
    picture = f'<svg viewBox="-10 -10 20 20" aria-hidden="true">{shape}</svg>'
    return f'<li style="color: {LINE[card.colour]}"><b>{card.rank}</b>{picture}{coin}</li>'


def _title_size(title: str) -> int:
    return 30 if len(title) <= 26 else 16 if len(title) <= 90 else 10


def _text_size(sections: list[Section]) -> float:
    """As large as will still fit the page."""
    letters = sum(_HEADING + len(" ".join(section.sentences)) for section in sections)
    return min(13, sqrt(_ROOM / letters))


def _style() -> str:
    faces = (
        f"@font-face {{ font-family: {family}; font-weight: {weights}; src: url(data:font/ttf;base64,"
        f"{b64encode((ASSETS / 'fonts' / f'{file}.ttf').read_bytes()).decode()}); }}\n"
        for family, (file, weights) in _FONTS.items()
    )
    return "".join(faces) + (ASSETS / "art" / "rules_sheet.css").read_text("utf-8")
