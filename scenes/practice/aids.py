"""The aids of a practice game, and their switches."""

from functools import partial

from pygame import FRect

from game.coach.evaluation import can_judge
from game.coach.words import NO_REVIEW
from game.language import N_, _
from game.storage.settings import Aid, Settings
from scenes.kit.canvas import Canvas, rows
from scenes.kit.controls import OptionPicker
from scenes.kit.scene import Scene
from scenes.kit.theme import BODY
from scenes.stage import Stage

AIDS: dict[Aid, tuple[str, str]] = {
    "hint": (N_("Hints"), N_("Ask once for the idea, and again for the move and its reason.")),
    "undo": (N_("Undo and redo"), N_("Take back any decision, as far back as you like.")),
    "tutor": (N_("Tutor"), N_("The coach stops a serious mistake before it is played.")),
    "tracker": (
        N_("Card tracker"),
        N_("Shows the cards gone, the trumps still out, and who has run out of a color."),
    ),
    "values": (
        N_("Points and chances"),
        N_("Shows the points to expect from each card, and the chance of making each bid."),
    ),
    "open": (N_("Open cards"), N_("Every hand lies face up for you. The coach and the computer never look.")),
}
_NEED_SEARCH = ("tutor", "values")
_ABOUT_SIZE = BODY - 3


def is_available(aid: Aid) -> bool:
    return aid not in _NEED_SEARCH or can_judge()


def is_on(settings: Settings, aid: Aid) -> bool:
    return aid in settings.aids and is_available(aid)


def add_switches(stage: Stage, scene: Scene, box: FRect) -> None:
    def switch(aid: Aid, on: bool) -> None:
        stage.change(
            aids=tuple(each for each in AIDS if (on if each == aid else each in stage.settings.aids))
        )

    room = box.move_to(height=_about_box(stage.canvas, box).top - 14 - box.top)
    for (aid, (label, about)), row in zip(AIDS.items(), rows(room, len(AIDS), 14), strict=True):
        options = [(False, _("Off")), (True, _("On"))] if is_available(aid) else [(False, _("Not available"))]
        on = is_on(stage.settings, aid)
        scene.choice(
            row,
            _(label),
            options,
            on,
            partial(switch, aid),
            name=aid,
            hint=_(about),
            enabled=is_available(aid),
            share=0.4,
        )


def draw_about(scene: Scene, canvas: Canvas, box: FRect) -> None:
    """What the aid with the focus, or under the pointer, does; else why some cannot be had."""
    switch = scene.noticed
    if isinstance(switch, OptionPicker) and switch.enabled:
        words = switch.hint
    else:
        words = (
            _("Aids are for practice games only. Choose one’s name to see what it does.")
            if can_judge()
            else _(NO_REVIEW)
        )
    canvas.text(words, _about_box(canvas, box), _ABOUT_SIZE, canvas.theme.muted, wrap=True, valign="top")


def _about_box(canvas: Canvas, box: FRect) -> FRect:
    """The room for a few words on the switch that has the focus."""
    height = 3 * canvas.line(_ABOUT_SIZE)
    return FRect(box.x + 22, box.bottom - height, box.width - 44, height)
