"""Feats, personal bests, and the player's record with and against each regular."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.ai.regulars import REGULARS
from game.language import N_, _, ngettext
from game.stats.bests import Achievements, achievements
from game.stats.feat_words import FEATS, feat_name, feat_task
from game.stats.figures import Ratio
from game.storage import honors
from game.storage.rulebook import title_of
from game.words.cast import regular_name
from game.words.dates import day_name
from scenes.art import ornaments, svg
from scenes.art.badges import badge_of
from scenes.art.portraits import icon_of
from scenes.kit.canvas import Canvas
from scenes.kit.theme import BODY, CLARET, INK, IVORY, SMALL, TRACK
from scenes.mygames.worker_page import WorkerPage, draw_remark

_TABS = {"feats": N_("Feats"), "bests": N_("Bests"), "regulars": N_("The regulars")}
_BESTS = {
    "bid": N_("Highest bid made: {figure}"),
    "score": N_("Highest score: {figure}"),
    "margin": N_("Widest win: {figure}"),
    "comeback": N_("Won from behind: {figure}"),
    "sets": N_("Most sets in a game: {figure}"),
    "hands": N_("Fewest hands to win: {figure}"),
}
_ICON = 108


class _Tile(NamedTuple):
    icon: Callable[[int], Surface]
    title: str
    words: str
    note: str = ""
    won: bool = True


class FeatsScene(WorkerPage[Achievements]):
    tab = "feats"

    @property
    def title(self) -> str:
        return _("Feats and records")

    @property
    def spoken(self) -> str:
        """Not the text on the canvas, since an answer is read out before it has been drawn."""
        tiles = (words for tile, __ in self._tiles for words in (tile.title, tile.words, tile.note))
        parts = filter(None, (self.title, self.waiting_words, self._footnote, *tiles))
        return ". ".join(part.rstrip(".") for part in parts)

    def ask(self) -> None:
        self.send(achievements, None)

    def build_page(self) -> None:
        self.tabs({tab: _(label) for tab, label in _TABS.items()})
        self._tiles: list[tuple[_Tile, FRect]] = []
        self._footnote = ""
        if self.waiting_words or not self.answer:
            return
        canvas = self.stage.canvas
        tiles = {"feats": self._feats, "bests": self._bests, "regulars": self._regulars}[self.tab](
            self.answer
        )
        across = 1 if canvas.theme.large and self.tab == "feats" else 2
        lines = 2 if across == 1 else 3
        height = canvas.line(BODY) + (lines - 1) * canvas.line(SMALL) + 24
        cells = self.pager.cells(self.body, self.dial, range(len(tiles)), height, across, 14, 180)
        self._tiles = [(tiles[index], box) for index, box in cells]

    def _feats(self, answer: Achievements) -> list[_Tile]:
        """Those that are done come first. One that was mentioned outlasts its game."""
        kept, tiles = self.stage.home.all(honors.FEATS), []
        for feat in FEATS:
            first, games, __ = answer.feats.get(feat, (kept.get(feat, ""), 1, 0))
            note = day_name(min(first, kept.get(feat, first))) if first else _("Not yet")
            if games > 1:
                note += " · " + ngettext("{n} game", "{n} games", games).format(n=games)
            tiles.append(
                _Tile(badge_of(feat, bool(first)), feat_name(feat), feat_task(feat), note, bool(first))
            )
        done = sum(tile.won for tile in tiles)
        self._footnote = _("{done} of {count} feats").format(done=done, count=len(tiles))
        return sorted(tiles, key=lambda tile: not tile.won)

    def _bests(self, answer: Achievements) -> list[_Tile]:
        self._footnote = title_of(answer.rules) if answer.rules else ""
        return [
            _Tile(_gold, _(words).format(figure=best.figure), day_name(best.when))
            if (best := answer.bests.get(name))
            else _Tile(_blank, _(words).format(figure="–"), _("Not yet"), won=False)
            for name, words in _BESTS.items()
        ]

    def _regulars(self, answer: Achievements) -> list[_Tile]:
        def tally(words: str, games: dict[str, Ratio], regular: str) -> str:
            won, played = games.get(regular, Ratio())
            return words.format(won=round(won), lost=round(played - won))

        return [
            _Tile(
                icon_of(regular),
                regular_name(regular),
                tally(_("With: {won} won, {lost} lost"), answer.regulars.beside, regular)
                + "\n"
                + tally(_("Against: {won} won, {lost} lost"), answer.regulars.against, regular),
            )
            for regular in REGULARS
        ]

    def draw_page(self, canvas: Canvas) -> None:
        if self.waiting_words:
            draw_remark(canvas, self.body, self.waiting_words)
            self.draw_progress(canvas, self.footer)
        canvas.text(self._footnote, self.beside_dial, SMALL, canvas.theme.muted, elide=True)
        for tile, box in self._tiles:
            _draw_tile(canvas, tile, box)


def _draw_tile(canvas: Canvas, tile: _Tile, box: FRect) -> None:
    theme = canvas.theme
    (canvas.paper if tile.won else canvas.panel)(box)
    ink, second, accent = (INK, theme.pencil, CLARET) if tile.won else (IVORY, theme.muted, theme.muted)
    canvas.put(canvas.picture(tile.icon, canvas.px(_ICON)), (box.x + 18 + _ICON / 2, box.centery))
    left, width = box.x + _ICON + 34, box.width - _ICON - 56
    note = canvas.width(tile.note, SMALL - 3)
    beside = canvas.width(tile.title, BODY, "display") + note + 20 <= width
    head = canvas.measure(tile.title, width, BODY, "display")[1]
    words = canvas.measure(tile.words, width, SMALL)[1]
    below = 0 if beside or not tile.note else canvas.line(SMALL - 3)
    title = FRect(left, box.centery - (head + words + below) / 2, width, head)
    canvas.text(tile.title, title, BODY, ink, "display", wrap=True)
    canvas.text(tile.words, FRect(left, title.bottom, width, words), SMALL, second, wrap=True)
    place = FRect(left, title.bottom + words, width, below) if below else title
    canvas.text(tile.note, place, SMALL - 3, accent, align="left" if below else "right")


def _medal(size: int, fill: str, rim: str, star: str) -> Surface:
    points = "M0-27l7.6 16.4l18 2.2l-13.3 12.3l3.5 17.8l-15.8-8.8l-15.8 8.8l3.5-17.8l-13.3-12.3l18-2.2Z"
    markup = (
        ornaments.polished("medal", 46) + f'<circle r="46" fill="{fill}" stroke="{rim}" stroke-width="3"/>'
    )
    markup += ornaments.beads(28, 38, 1.7, f'fill="{rim}"') + f'<path d="{points}" fill="{star}"/>'
    return svg.draw(svg.placed(markup, 50, 50), (size, size), (100, 100))


_gold = partial(_medal, fill="url(#medal)", rim="#8A5A00", star=CLARET)
_blank = partial(_medal, fill="none", rim=TRACK, star=TRACK)
