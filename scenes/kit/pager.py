"""The one way to show more than fits: a page at a time, with a dial to turn the pages."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import FRect

from game.language import _
from scenes.kit.canvas import columns
from scenes.kit.controls import PageDial, picker_width
from scenes.kit.scene import Scene
from scenes.kit.theme import SMALL

_SIZE = SMALL + 2


class Pager:
    """A scene keeps one, and calls `build` or `cells` whenever it builds. One page needs no dial."""

    def __init__(self, scene: Scene, turned: Callable[[int], object] | None = None) -> None:
        """`turned` is told the new page. Without it, the scene is rebuilt and read out."""
        self.scene, self._turned = scene, turned
        self.page, self.pages = 0, 1
        self._names: Sequence[Hashable] = ()

    @property
    def width(self) -> float:
        """The room that the dial needs."""
        return max(440, picker_width(self.scene.stage.canvas, [_label(20, 20)], _SIZE))

    def build(self, dial: FRect, pages: int) -> int:
        """Add the dial, and return the page to show, counted from 0."""
        self.pages = max(1, pages)
        self.page = min(self.page, self.pages - 1)
        if self.pages > 1:
            later, earlier = (partial(self.go_to, (self.page + by) % self.pages) for by in (1, -1))
            value = _label(self.page + 1, self.pages)
            self.scene.add(
                PageDial(dial, "", later, "page", size=_SIZE, value=value, back=earlier, turn=self._turn)
            )
        return self.page

    def cells(
        self,
        box: FRect,
        dial: FRect,
        names: Sequence[Hashable],
        height: float,
        across: int = 1,
        gap: float = 16,
        tallest: float = 0,
        show: int | None = None,
    ) -> list[tuple[int, FRect]]:
        """Share like things among pages: the index and box of each on this one, row by row.

        Rows are `height` high, or up to `tallest` where there is room. It turns to the one with the focus,
        if that is among `names`, or else to the index `show`.
        """
        lines, fit = -(-len(names) // across), max(1, int((box.height + gap) // (height + gap)))
        pages = max(1, -(-lines // fit))
        down = max(1, -(-lines // pages))
        self._names, height = names, max(height, min(tallest, (box.height + gap) / down - gap))
        show = names.index(self.scene.focus_name) if self.scene.focus_name in names else show
        if show is not None:
            self.page = show // (down * across)
        first = self.build(dial, pages) * down * across
        strips = (FRect(box.x, box.y + line * (height + gap), box.width, height) for line in range(down))
        boxes = (cell for strip in strips for cell in columns(strip, across, gap))
        return list(zip(range(first, len(names)), boxes, strict=False))

    def _turn(self, by: int) -> None:
        if 0 <= self.page + by < self.pages:
            self.go_to(self.page + by)

    def go_to(self, page: int) -> None:
        self.page = page
        if self._turned:
            self._turned(page)
            return
        if self.scene.focus_name in self._names:
            self.scene.focus_name = "page"
        self.scene.rebuild()
        self.scene.stage.announced = None  # so that the new page is read out


def _label(number: int, count: int) -> str:
    return _("Page {number} of {count}").format(number=number, count=count)
