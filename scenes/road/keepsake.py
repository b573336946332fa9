"""A match is won: the hosts see the player off, with their card back to keep."""

from game.contests import road_words
from game.contests.road import TABLES, hosts
from game.language import _
from game.live.lineup import regular_of
from scenes.art.card_backs import KEEPSAKES
from scenes.cardview import Print, lying
from scenes.kit.canvas import Canvas, Point
from scenes.road.ending import EndingScene
from scenes.road.greeting import CHAIRS
from scenes.road.place_scene import PlaceButton, PlaceScene, Saying
from scenes.stage import Stage
from scenes.table.pacing.effects import Effects

_CARD = 960, 490  # in the picture


def draw_keepsake(canvas: Canvas, place: str, center: Point, width: float) -> None:
    canvas.put(canvas.picture(lying, Print(None, back=place), canvas.px(width), None), center)


class KeepsakeScene(PlaceScene):
    def __init__(self, stage: Stage, place: str, partner: str) -> None:
        super().__init__(stage, place)
        self.place, self._partner = place, partner
        self.chairs = dict(zip(map(regular_of, hosts(place, partner)), CHAIRS, strict=True))
        self.recite([Saying(list(self.chairs)[1], road_words.farewell(place), "glad")])
        self._effects = Effects()
        self._effects.flare(self.spot(_CARD))
        stage.audio.play("made")
        stage.audio.loop(place)

    def build(self) -> None:
        self.title = _("You have won the match!")
        self.subtitle = _("Your keepsake is a card back: {name}.").format(name=_(KEEPSAKES[self.place]))
        self.choices(
            PlaceButton("use", _("Play with these cards"), self._use),
            PlaceButton("go on", _("Go on"), self.back),
        )

    def _use(self) -> None:
        self.stage.change(back=self.place)
        self.back()

    def back(self) -> None:
        if self.place == TABLES[-1]:
            self.stage.swap(lambda: self.stage.push(EndingScene(self.stage, self._partner)))
        else:
            super().back()

    def leave(self) -> None:
        self.stage.audio.loop("")

    def update(self, dt: float) -> bool:
        super().update(dt)
        return self._effects.update(dt, (0, 0), self.stage.settings.without_effects)

    def draw_faces(self, canvas: Canvas) -> None:
        self._effects.draw(canvas, under=True)
        draw_keepsake(canvas, self.place, self.spot(_CARD), 230)
        super().draw_faces(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self._effects.draw(canvas)
