"""The Castle is won. At sunrise, on its walls, every regular has a word for the player."""

from pygame import Surface

from game.ai.regulars import REGULARS
from game.contests import road_words
from game.language import _
from scenes.art import ornaments, svg
from scenes.art.portraits import player_face, portrait
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.theme import BODY, BRASS_DARK
from scenes.road.place_scene import PlaceButton, PlaceScene, Saying, draw_speech
from scenes.stage import Stage
from scenes.table.pacing.effects import Effects

_FACE, _OWN_FACE, _ROW = 160, 220, 850
_PLACES = (-755, -585, -415, -245, 245, 415, 585, 755)  # from the middle, where the player stands


class EndingScene(PlaceScene):
    def __init__(self, stage: Stage, partner: str) -> None:
        super().__init__(stage, "dawn")
        last = partner or "owl"
        speakers = [regular for regular in REGULARS if regular != last] + [last]
        standing = [*speakers[:4], last, *speakers[4:-1]]
        self.chairs = {regular: (960 + x, _ROW) for regular, x in zip(standing, _PLACES, strict=True)}
        toasts = [Saying(regular, road_words.toast(regular), "glad") for regular in speakers]
        self.recite([*toasts, Saying(last, road_words.last_word(bool(partner)), "glad")])
        self._effects = Effects()
        self._effects.shower()
        stage.audio.play("win")

    def build(self) -> None:
        self.title = _("The Castle is yours!")
        self.subtitle = _("The sun is up, and everyone has climbed the hill to see you.")
        self.choices(PlaceButton("go on", _("Go on"), self._go_on))

    def _go_on(self) -> None:
        """To the next speaker, so that a quick Enter does not skip the ending."""
        if self.saying is self.script[-1]:
            self.back()
        else:
            self.next_saying()

    def update(self, dt: float) -> bool:
        super().update(dt)
        return self._effects.update(dt, (0, 0), self.stage.settings.without_effects)

    def draw_faces(self, canvas: Canvas) -> None:
        self._effects.draw(canvas)
        for regular, (x, y) in self.chairs.items():
            speaks = regular == self.saying.regular
            look = regular, canvas.px(_FACE), "glad" if speaks else "calm", False, BRASS_DARK, x > 960
            canvas.put(canvas.picture(portrait, *look), self.spot((x, y - 24 * speaks)))
        x, y = self.spot((960, _ROW - 24))
        canvas.put(
            canvas.picture(portrait, player_face(self.stage.home.player.face), canvas.px(_OWN_FACE)), (x, y)
        )
        canvas.put(canvas.picture(_crown, canvas.px(130)), (x, y - _OWN_FACE / 2 - 4))

    def draw_bubble(self, canvas: Canvas) -> None:
        """Over the speaker, and clear of the crown."""
        words, (x, y) = self.saying.words, self.spot(self.chairs[self.saying.regular])
        width, height = canvas.measure(words, 650, BODY, "bold")
        box = box_at((x, y - _FACE / 2 - 66 - height / 2 - 22), width + 76, height + 44)
        side = self.area.move_to(width=self.area.width / 2 - 100).inflate(-30, 0)
        box = box.clamp(side if x < self.area.centerx else side.move_to(right=self.area.right - 15))
        draw_speech(canvas, box, words, (x, box.bottom), 90)


def _crown(size: int) -> Surface:
    style = f'fill="url(#gold)" stroke="{ornaments.BRASS_SHADE}" stroke-width=".5" stroke-linejoin="round"'
    return svg.draw(
        svg.placed(ornaments.polished("gold", 8) + ornaments.crown(style), 12, 12), (size, size), (24, 24)
    )
