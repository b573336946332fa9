"""The first screen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.about import TITLE
from game.coach.progress_words import lesson_hint
from game.core.cards import ROOK, Colour, card_of
from game.core.names import level_name, signed
from game.core.rules import Rules
from game.formats.record import Record
from game.home.rulebook import title_of
from game.language import _
from scenes import routes
from scenes.art import shapes
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.cardview import Deck
from scenes.kit.motion import Tween
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BRASS, IVORY, LARGE
from scenes.table.start import next_game, offer

_FAN = (
    card_of(Colour.RED, 14),
    card_of(Colour.YELLOW, 10),
    card_of(Colour.GREEN, 5),
    card_of(Colour.BLACK, 13),
    ROOK,
)


class MenuScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._fan = [Tween(0.4, clock=-0.09 * index - 0.05) for index in range(len(_FAN))]
        self._warming = _warm_up(stage)

    @property
    def column(self) -> FRect:
        width = 520 + 220 * (self.stage.canvas.theme.text_scale - 1)
        return FRect(
            self.area.centerx - 550 - width / 2 + (width - 520) / 3, self.area.centery - 500, width, 960
        )

    def _entries(self) -> dict[str, tuple[str, str, Callable[[], object]]]:
        """A label, a hint and an action for each button."""
        stage = self.stage
        stage.autosave.wait()
        game = stage.autosave.record
        resume = {"continue": (_("Continue"), _standing(game), partial(offer, stage, game))} if game else {}
        pages = {
            "practice": (_("Practice"), lesson_hint(stage.home), partial(routes.practice, stage)),
            "history": (_("My games"), "", partial(routes.my_games, stage)),
            "houserules": (_("House rules"), "", partial(routes.house_rules, stage)),
            "howto": (_("How to play"), "", partial(routes.how_to_play, stage)),
            "settings": (_("Settings"), "", partial(routes.settings, stage)),
            "about": (_("About"), "", partial(routes.about, stage)),
        }
        return {
            **resume,
            "new": (
                _("New game"),
                _("{level} level").format(level=level_name(stage.settings.opponents)),
                lambda: offer(stage, next_game(stage)),
            ),
            **pages,
            "quit": (_("Quit"), "", stage.quit),
        }

    def build(self) -> None:
        entries, column = self._entries(), self.column
        if self.focus_name == "new":
            self.focus_name = None  # back from the table, Enter should continue that game
        *boxes, last = rows(FRect(column.x, column.y + 256, column.width, 716), len(entries) - 1, 15)
        for box, (name, (label, hint, action)) in zip(
            boxes + columns(last, 2, 15), entries.items(), strict=True
        ):
            style = "plain" if self.controls else "primary"
            self.button(box, label, action, name=name, hint=hint, size=LARGE, left=True, style=style)

    def back(self) -> None:
        self.focus_name = "quit"

    def drop_widgets(self) -> None:
        """Behind a dialog the menu stands still, so its cards must be there already."""
        super().drop_widgets()
        for tween in self._fan:
            tween.advance(99)

    def update(self, dt: float) -> bool:
        moving = not self._fan[-1].done
        for tween in self._fan:
            tween.advance(99 if self.stage.canvas.theme.still else min(dt, 0.04))
        return moving or next(self._warming, False)

    def draw(self, canvas: Canvas) -> None:
        column, settings = self.column, self.stage.settings
        canvas.put(canvas.picture(shapes.castle, canvas.px(124)), (column.x + 48, column.y + 92))
        canvas.text(TITLE, FRect(column.x + 118, column.y, column.width - 110, 190), 150, IVORY, "display")
        subtitle = FRect(column.x + 2, column.y + 174, column.width, 56)
        canvas.text(title_of(settings.rules), subtitle, LARGE, BRASS, "bold")
        deck = Deck(Rules(), settings)
        middle = (column.right + self.area.right) / 2
        width = min(320, round((self.area.right - column.right - 80) / 3.45))
        for index, (card, tween) in enumerate(zip(_FAN, self._fan, strict=True)):
            if tween.clock >= 0:
                offset = index - 2
                y = self.area.centery + 10 + 15 * offset**2 + 90 * (1 - tween.value)
                canvas.opacity = min(1, 2.5 * tween.value)
                deck.draw(canvas, card, (middle + 0.49 * width * offset, y), width, 10 * offset)
        canvas.opacity = 1


def _warm_up(stage: Stage) -> Iterator[bool]:
    from scenes.table.warmup import warm_up  # loaded only once the menu is on screen

    yield True
    yield from warm_up(stage)


def _standing(game: Record) -> str:
    ours, *others = game.replay().scores
    theirs = others[0] if game.rules.teams == "fixed" else max(others)
    return _("{ours} to {theirs}").format(ours=signed(ours), theirs=signed(theirs))
