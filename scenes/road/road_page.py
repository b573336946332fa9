"""The road as a map: the six places, the keepsakes won, and the player and partner on their way."""

from collections.abc import Hashable
from functools import partial

from pygame import Event, FRect

from game.ai.levels import level_of
from game.ai.regulars import REGULARS
from game.contests import road_words
from game.contests.road import TABLES
from game.core.names import level_name
from game.language import _
from game.live.lineup import playable
from game.words.cast import regular_name
from scenes.art.places.backdrops import in_window
from scenes.art.places.valley import STOPS, on_the_road
from scenes.art.portraits import player_face, portrait
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.controls import TARGET, Button, Control, button_width, picker_width
from scenes.kit.page import Page
from scenes.kit.theme import BODY, IVORY
from scenes.road import position
from scenes.road.greeting import GreetingScene
from scenes.road.keepsake import KeepsakeScene, draw_keepsake
from scenes.road.place_scene import draw_picture
from scenes.stage import Stage

_TOKEN, _PACE = 108, 0.55  # the faces' size; stops walked in a second


class RoadScene(Page):
    stage: Stage

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.road, self._picked = position.road_now(stage), ""
        due = stage.home.get(position.KEEPSAKE_DUE)
        self._walked = float(TABLES.index(due) if due in TABLES else self._goal)

    @property
    def title(self) -> str:
        return _("The road to the Castle")

    @property
    def partner(self) -> str:
        return position.partner_in(self._game, self.road, self._rules, self._picked)

    @property
    def _goal(self) -> int:
        """The stop where the two stand, counted from 0."""
        return len(TABLES) - 1 if self.road.at_the_castle else self.road.table - 1

    def build_page(self) -> None:
        stage, canvas = self.stage, self.stage.canvas
        self.road = road = position.road_now(stage)
        self._game = position.game_in_progress(stage, road)
        self._rules = self._game.rules if self._game else stage.settings.rules
        self._signs: dict[str, FRect] = {}
        for place, stop in zip(TABLES, STOPS, strict=True):
            name, (x, y) = road_words.place_name(place), in_window(self.area.size, stop)
            box = self._signs[place] = box_at(
                (x, y + 62), button_width(canvas, name), max(TARGET, canvas.line() + 14)
            )
            told = road_words.stop_words(road, place)
            self.add(Button(box, name, partial(self.visit, place), name=place, told=told))
        label = road_words.way_on(road)
        play = self.footer.move_to(width=max(400, button_width(canvas, label))).move_to(
            right=self.footer.right
        )
        self.button(play, label, partial(self.visit, road.place), name="play", style="primary")
        if self.partner:
            partners = [(regular, _with(regular)) for regular in REGULARS]
            picker = self.footer.move_to(width=picker_width(canvas, (name for __, name in partners)))
            picker.width = min(picker.width + 40, play.left - 24 - picker.left)
            free = not (self._game or road.in_a_match)
            box = picker.move_to(right=play.left - 24)
            self.choice(box, "", partners, self.partner, self._choose, name="partner", enabled=free)

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "play"

    def _choose(self, partner: str) -> None:
        self._picked = partner

    def visit(self, place: str) -> GreetingScene:
        partner, self._picked, self.focus_name = self.partner, "", None
        self.stage.push(greeting := GreetingScene(self.stage, place, partner))
        return greeting

    def play(self) -> None:
        """Straight on to the table of the match in progress."""
        self.visit(self.road.place).play()

    def handle(self, event: Event) -> bool:
        """A keepsake comes before any choice."""
        return self.stage.home.get(position.KEEPSAKE_DUE) in TABLES

    def update(self, dt: float) -> bool:
        if (place := self.stage.home.get(position.KEEPSAKE_DUE)) in TABLES:
            self.stage.home.put(position.KEEPSAKE_DUE, "", "")
            self._walked = TABLES.index(place)
            self.stage.push(KeepsakeScene(self.stage, place, self.road.partner))
            return True
        gap = self._goal - self._walked
        step = abs(gap) if self.stage.canvas.theme.still else min(abs(gap), dt * _PACE * max(1, abs(gap)))
        self._walked = self._goal if step == abs(gap) else self._walked + step * (1 if gap > 0 else -1)
        return bool(gap)

    @property
    def _caption(self) -> str:
        return _("Choose any place to challenge its hosts.")

    @property
    def spoken(self) -> str:
        return f"{self.title}. {road_words.match_words(self.road, self.partner)} {self._caption}"

    def draw(self, canvas: Canvas) -> None:
        draw_picture(canvas, "map", self.stage.settings.high_contrast)
        head = self.header
        canvas.text(self.title, head.move_to(width=1130), 60, IVORY, "display")
        canvas.text(self._caption, FRect(head.x, head.bottom - 8, 1130, canvas.line()), BODY, IVORY)
        for place in self.road.keepsakes:
            draw_keepsake(canvas, place, (self._signs[place].right + 50, self._signs[place].centery - 8), 76)
        self._draw_travelers(canvas)

    def _draw_travelers(self, canvas: Canvas) -> None:
        x, y = in_window(self.area.size, on_the_road(self._walked))
        hop = 14 * abs(self._walked * 12 % 2 - 1) * (self._walked != self._goal)
        size = canvas.px(_TOKEN)
        if self.partner:
            canvas.put(canvas.picture(portrait, self.partner, size), (x - 208, y - 34 - hop))
        canvas.put(
            canvas.picture(portrait, player_face(self.stage.home.player.face), size), (x - 118, y - 26 - hop)
        )


def _with(regular: str) -> str:
    level = level_name(level_of(playable(regular)))
    return _("With {name} ({level})").format(name=regular_name(regular), level=level)
