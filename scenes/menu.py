"""The first screen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.about import TITLE
from game.ai.regulars import REGULARS
from game.coach.progress_words import lesson_hint
from game.core.cards import ROOK, Colour, card_of
from game.core.names import signed
from game.core.rules import Rules
from game.formats.record import Record
from game.home.rulebook import title_of
from game.home.settings import Settings
from game.language import _
from game.live.lineup import is_partner, lineup, names_at
from game.live.session import new_record
from scenes import routes
from scenes.art import shapes, svg
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas, Point, columns, rows
from scenes.kit.cardview import Deck
from scenes.kit.motion import Tween
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BRASS, BRASS_DARK, IVORY, LARGE
from scenes.table.start import offer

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
        self._fan = [Tween(0.4, clock=-0.09 * index - 0.05) for index in range(len(_FAN) + 4)]
        self._warming = _warm_up(stage)

    @property
    def column(self) -> FRect:
        width = 520 + 620 * (self.stage.canvas.theme.text_scale - 1)
        return FRect(self.area.centerx - 810, self.area.centery - 500, width, 960)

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
            "new": (_("New game"), _company(stage.settings), partial(routes.new_game, stage)),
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
            self.button(
                box,
                label,
                action,
                name=name,
                hint=hint,
                size=LARGE,
                left=True,
                style=style,
                typed=name == "new",
            )

    @property
    def spoken(self) -> str:
        return f"{TITLE}. {super().spoken}"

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
        logo = svg.lettering(TITLE, svg.SERIF, canvas.px(150), IVORY, canvas.px(400))
        canvas.put(logo, (column.x + 124 + logo.width / canvas.scale / 2, column.y + 96))
        subtitle = FRect(column.x + 2, column.y + 168, column.width, 72)
        canvas.text(title_of(settings.rules), subtitle, LARGE, BRASS, "bold", elide=True)
        deck = Deck(Rules(), settings)
        middle = (column.right + self.area.right) / 2
        width = min(270, round((self.area.right - column.right - 80) / 3.9))
        self._draw_regulars(canvas, (middle, self.area.centery + 0.16 * width), 1.66 * width)
        for index, (card, tween) in enumerate(zip(_FAN, self._fan, strict=False)):
            if tween.clock >= 0:
                offset = index - 2
                y = self.area.centery + 0.7 * width + 0.047 * width * offset**2 + 90 * (1 - tween.value)
                canvas.opacity = min(1, 2.5 * tween.value)
                deck.draw(canvas, card, (middle + 0.49 * width * offset, y), width, 10 * offset)
        canvas.opacity = 1

    def _draw_regulars(self, canvas: Canvas, centre: Point, radius: float) -> None:
        """In an arch over the cards. They arrive last, in pairs, which keeps them off the way to the menu."""
        for index, regular in enumerate(REGULARS):
            offset = index - (len(REGULARS) - 1) / 2
            canvas.opacity = self._fan[len(_FAN) + int(abs(offset))].value
            if canvas.opacity:
                face = canvas.picture(
                    portrait, regular, canvas.px(0.37 * radius), "calm", False, BRASS_DARK, offset > 0
                )
                x, y = Vector2(0, -radius).rotate(22.5 * offset) + centre
                canvas.put(face, (x, y))


def _warm_up(stage: Stage) -> Iterator[bool]:
    from scenes.table.warmup import warm_up  # loaded only once the menu is on screen

    yield True
    yield from warm_up(stage)


def _company(settings: Settings) -> str:
    rules = settings.rules
    if not is_partner(rules, 2):
        return ""
    names = names_at(new_record(rules, lineup(settings, rules), 0), 0, settings.names)
    return _("with {name}").format(name=names[2])


def _standing(game: Record) -> str:
    ours, *others = game.replay().scores
    theirs = others[0] if game.rules.teams == "fixed" else max(others)
    return _("{ours} to {theirs}").format(ours=signed(ours), theirs=signed(theirs))
