"""A match is won: the hosts' last word, and their card back to keep. At the Castle, everybody comes."""

from collections.abc import Hashable

from pygame import FRect

from game.ai.regulars import REGULARS
from game.contests import road_words
from game.contests.road import TABLES, hosts
from game.language import _
from game.live.lineup import regular_of
from scenes.art import shapes
from scenes.art.card_backs import KEEPSAKES
from scenes.art.portraits import portrait
from scenes.kit.canvas import Canvas, Point, box_at, columns
from scenes.kit.cardview import Print, lying
from scenes.kit.controls import Control
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, BRASS_DARK, IVORY
from scenes.table.pacing.effects import Effects


def draw_keepsake(canvas: Canvas, place: str, centre: Point, width: float) -> None:
    canvas.put(canvas.picture(lying, Print(None, back=place), canvas.px(width), None), centre)


class KeepsakeScene(Scene):
    def __init__(self, stage: Stage, place: str, partner: str) -> None:
        super().__init__(stage)
        self.own_cloth, self._partner, self._last = place, partner, place == TABLES[-1]
        self._effects = Effects()
        self._effects.flare(self._centre)
        if self._last:
            self._effects.shower()
        stage.audio.play("win" if self._last else "made")

    @property
    def _centre(self) -> Point:
        return self.area.centerx, self.area.centery - 210

    def build(self) -> None:
        row = box_at((self.area.centerx, self.area.centery + 460), self.stage.canvas.grown(1000), 88)
        use, onward = columns(row, 2, 24)
        self.button(use, _("Play with these cards"), self._use, name="use")
        self.button(onward, _("Go on"), self.back, name="go on", style="primary")

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "go on"

    def _use(self) -> None:
        self.stage.change(back=self.own_cloth)
        self.back()

    def update(self, dt: float) -> bool:
        settings = self.stage.settings
        return self._effects.update(dt, (0, 0), settings.reduced_motion or settings.high_contrast)

    def draw(self, canvas: Canvas) -> None:
        place, (x, y) = self.own_cloth, self._centre
        self._effects.draw(canvas, under=True)
        if self._last:
            canvas.put(canvas.picture(shapes.castle, canvas.px(400)), (x - 110, y + 20))
            draw_keepsake(canvas, place, (x + 150, y + 70), 210)
            for index, regular in enumerate(REGULARS):
                way, step = (-1, 1)[index % 2], index // 2
                spot = x + way * (660 - 240 * (step % 2)), y - 110 + 236 * (step // 2)
                self._draw_face(canvas, regular, spot, 210, way > 0)
        else:
            draw_keepsake(canvas, place, (x, y), 300)
            for way, host in zip((-1, 1), hosts(place, self._partner), strict=True):
                self._draw_face(canvas, regular_of(host), (x + way * 400, y), 290, way > 0)
        won = _("The Castle is yours!") if self._last else _("You have won the match!")
        kept = _("Your keepsake is a card back: {name}. It is in Settings too.")
        panel = FRect(x - canvas.grown(1080) / 2, y + 262, canvas.grown(1080), 340)
        canvas.panel(panel, radius=24)
        width = panel.width - 60
        passages = [
            (road_words.farewell(place, self._partner), BRASS),
            (kept.format(name=_(KEEPSAKES[place])), IVORY),
        ]
        heights = [canvas.line(54), *(canvas.measure(words, width, BODY - 2)[1] for words, __ in passages)]
        gap = (panel.height - sum(heights)) / 4
        box = FRect(panel.x + 30, panel.y + gap, width, heights[0])
        canvas.text(won, box, 54, IVORY, "display", "centre")
        for (words, colour), height in zip(passages, heights[1:], strict=True):
            box = FRect(box.x, box.bottom + gap, width, height)
            canvas.text(words, box, BODY - 2, colour, align="centre", wrap=True)

    def _draw_face(self, canvas: Canvas, regular: str, centre: Point, size: float, flip: bool) -> None:
        canvas.put(
            canvas.picture(portrait, regular, canvas.px(size), "glad", False, BRASS_DARK, flip), centre
        )

    def draw_over(self, canvas: Canvas) -> None:
        self._effects.draw(canvas)
