"""The field beside a page's title in which a rule set is named."""

from collections.abc import Callable

from pygame import FRect

from game.core.rulecheck import LONGEST_NAME
from game.language import _
from scenes.kit.canvas import Canvas
from scenes.kit.entry import Entry
from scenes.kit.page import Page


def _box(page: Page) -> FRect:
    return FRect(page.header.right - 700, page.header.y + 16, 700, 80)


def add_name_field(
    page: Page, name: str, suggested: bool, changed: Callable[[str], object], entered: Callable[[], object]
) -> None:
    """Typing replaces a `suggested` name."""
    page.add(
        Entry(
            _box(page),
            _("Name"),
            entered,
            "name",
            value=name,
            changed=changed,
            longest=LONGEST_NAME,
            suggested=suggested,
        )
    )


def draw_name_label(page: Page, canvas: Canvas) -> None:
    label = _box(page).move_to(width=canvas.width(_("Name")))
    canvas.text(_("Name"), label.move(-label.width - 20, 0))
