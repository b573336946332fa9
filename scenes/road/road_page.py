"""Where the player is on the road, with a word from the hosts and the way into the next game."""

from collections.abc import Hashable

from pygame import FRect

from game.ai.levels import level_of
from game.ai.regulars import REGULARS
from game.contests import road_words
from game.contests.road import HOSTS, TABLES
from game.core.names import level_name
from game.language import _
from game.live.lineup import playable
from game.storage.rulebook import title_of
from game.words.cast import regular_name
from scenes.kit.canvas import Canvas, spread
from scenes.kit.controls import Control, button_width, picker_width
from scenes.kit.page import Page
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, HEADING, IVORY, SMALL
from scenes.road import match, position
from scenes.road.keepsake import KeepsakeScene, draw_keepsake
from scenes.road.strip import draw_strip


class RoadScene(Page):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.road = position.road_now(stage)
        self._picked = ""

    @property
    def title(self) -> str:
        return _("The road to the Castle")

    @property
    def partner(self) -> str:
        return position.partner_in(self._game, self.road, self._rules, self._picked)

    def build_page(self) -> None:
        canvas = self.stage.canvas
        self.road = road = position.road_now(self.stage)
        self._game = position.game_in_progress(self.stage, road)
        self._rules = self._game.rules if self._game else self.stage.settings.rules
        self.own_cloth = TABLES[-1] if road.at_the_castle else road.place
        label = road_words.next_move(road, bool(self._game))
        partners = [(regular, _with(regular)) for regular in REGULARS]
        widths = picker_width(canvas, (name for __, name in partners)), button_width(canvas, label)
        picker, play = spread(self.footer, widths, 24)
        self.button(play, label, self.play, name="play", style="primary")
        if self.partner:
            free = not (self._game or road.in_a_match)
            self.choice(picker, "", partners, self.partner, self._choose, name="partner", enabled=free)

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "play"

    def _choose(self, partner: str) -> None:
        self._picked = partner

    def play(self) -> None:
        partner, self._picked, self.focus_name = self.partner, "", None
        match.sit_down(self.stage, partner)

    def update(self, dt: float) -> bool:
        if (place := self.stage.home.get(position.KEEPSAKE_DUE)) in TABLES:
            self.stage.home.put(position.KEEPSAKE_DUE, "", "")
            self.stage.push(KeepsakeScene(self.stage, place, self.road.partner))
        return False

    @property
    def _heading(self) -> str:
        return f"{road_words.place_name(self.own_cloth)} · {road_words.progress(self.road)}"

    @property
    def _passages(self) -> list[tuple[str, int, str]]:
        road, partner, place = self.road, self.partner, self.own_cloth
        word = (
            road_words.farewell(place, road.partner)
            if road.at_the_castle
            else road_words.welcome(place, partner)
        )
        levels = dict.fromkeys(level_name(level_of(playable(host))) for host in HOSTS[road.place])
        facts = _("Opponents: {levels}. No take-backs or aids.").format(levels=", ".join(levels))
        passages = [(word, BODY, BRASS), (road_words.match_words(road, partner), BODY, IVORY)]
        return passages + [(facts, SMALL, self.stage.canvas.theme.muted)] * (not road.at_the_castle)

    @property
    def spoken(self) -> str:
        return " ".join((f"{self.title}. {self._heading}.", *(words for words, *__ in self._passages)))

    def draw_page(self, canvas: Canvas) -> None:
        body, large = self.body, canvas.theme.large
        paper = body.move_to(height=230 if large else 290)
        canvas.paper(paper)
        draw_strip(canvas, paper.inflate(-40, -30 if large else -70), self.road, self.partner)
        panel = FRect(body.x, paper.bottom + 20, body.width, body.bottom - paper.bottom - 20)
        canvas.panel(panel)
        side = FRect(panel.right - 330, panel.y + 24, 310, panel.height - 40)
        draw_keepsake(canvas, self.own_cloth, (side.centerx, side.y + 160), 210)
        kept = _("Your keepsake") if self.own_cloth in self.road.keepsakes else _("To be won")
        caption = FRect(side.x, side.y + 330, side.width, side.height - 330)
        canvas.text(kept, caption, SMALL, canvas.theme.muted, align="centre", wrap=True)
        room = FRect(
            panel.x + 40, panel.y + (14 if large else 34), side.x - panel.x - 60, canvas.line(HEADING)
        )
        canvas.text(self._heading, room, HEADING, IVORY, "display")
        for words, size, colour in self._passages:
            height = canvas.measure(words, room.width, size)[1]
            room = FRect(room.x, room.bottom + (10 if large else 24), room.width, height)
            canvas.text(words, room, size, colour, wrap=True)
        room = FRect(room.x, room.bottom + 4, room.width, canvas.line(SMALL))
        canvas.text(title_of(self._rules), room, SMALL, canvas.theme.muted, elide=True)


def _with(regular: str) -> str:
    level = level_name(level_of(playable(regular)))
    return _("With {name} ({level})").format(name=regular_name(regular), level=level)
