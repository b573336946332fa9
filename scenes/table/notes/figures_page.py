"""More: the figures behind a reason, in a wider bubble over the darkened scene."""

from functools import partial

from pygame import FRect

from game.language import _
from scenes.kit.canvas import Canvas
from scenes.kit.scene import Scene
from scenes.stage import Stage
from scenes.table.geometry import MARGIN
from scenes.table.notes.bubble import Bubble, button_for
from scenes.table.notes.note import Note, Offer


class FiguresScene(Scene):
    covers = False

    def __init__(self, stage: Stage, note: Note) -> None:
        super().__init__(stage)
        self.note = note

    def build(self) -> None:
        canvas = self.stage.canvas
        room = FRect(MARGIN, MARGIN, canvas.grown(1000), self.area.height - 2 * MARGIN)
        close = Offer(_("OK"), self.stage.close, "close", primary=True)
        self.bubble = Bubble(canvas, room, self.note, [close])
        for offer, box in self.bubble.buttons:
            self.add(button_for(offer, box, self.bubble.button_kind))

    @property
    def spoken(self) -> str:
        return self.note.spoken

    def draw(self, canvas: Canvas) -> None:
        self.bubble.draw(canvas)


def fitted_bubble(stage: Stage, room: FRect, ceiling: float, note: Note, offers: list[Offer]) -> Bubble:
    """With a More button, if the note has figures. Sentences that would pass the ceiling go there too."""
    whole, more = note, note.more
    while True:
        page = more and partial(_open, stage, more._replace(face=note.face))
        bubble = Bubble(
            stage.canvas, room, note, [*offers, Offer(_("More"), page, "more", "N")] if page else offers
        )
        stop = max(note.text.rfind(mark) for mark in (". ", "? ", "! "))
        if not bubble.box or bubble.box.top >= ceiling or stop < 0:
            return bubble
        note, more = note._replace(text=note.text[: stop + 1]), whole.more or Note(whole.headline)
        more = more._replace(text=f"{whole.text} {more.text}".strip())


def _open(stage: Stage, note: Note) -> None:
    stage.push(FiguresScene(stage, note))
