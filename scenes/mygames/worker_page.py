"""A page whose contents come from the worker, so that thousands of games never hold up a frame."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.language import N_, _
from game.live.worker import Ticket
from game.stats.bests import Achievements
from game.stats.queries import Figures, Listing
from scenes.art import shapes
from scenes.kit.canvas import Canvas
from scenes.kit.page import Page
from scenes.kit.theme import IVORY, LARGE, SMALL
from scenes.stage import Stage

A = TypeVar("A", Listing, Figures, Achievements)
UNREADABLE = N_("Your games could not be read just now. They are safe: go back and try again.")


class WorkerPage(Page, Generic[A]):
    """Fill in `ask`, which is called again after each answer until all the games are read, and `spoken`."""

    stage: Stage

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.answer: A | None = None
        self.failed = False
        self._ticket: Ticket[A] | None = None
        self._stale = self._fresh_question = True

    def ask(self) -> None:
        raise NotImplementedError

    def send(self, question: Callable[..., A], *args: Any) -> None:
        self._ticket = self.stage.worker.ask(question, self.stage.home.whose, *args)

    def ask_again(self) -> None:
        """The question or the games have changed. It is asked when this page is next on top."""
        self.leave()
        self._stale = self._fresh_question = True

    def ask_for_more(self) -> None:
        """The answer in hand does not reach what is to be shown."""
        self._stale |= self._ticket is None

    def leave(self) -> None:
        if self._ticket:
            self._ticket.cancel()
        self._ticket = None

    def update(self, dt: float) -> bool:
        if self._stale:
            if not self.stage.home.caught_up:  # a game that has just ended may not be filed yet
                return True
            self._stale = self.failed = False
            self.ask()
        if not (self._ticket and self._ticket.done):
            return self._ticket is not None
        answer, self._ticket = self._ticket.answer, None
        self.failed = answer is None
        if self.failed:
            self.stage.home.tend(now=True)
        if answer is not None:
            self.answer, self._stale = answer, answer.progress.unread > 0
            self.answered(answer)
        self.rebuild()
        if self._fresh_question and not (answer and answer.progress.unread):
            self._fresh_question = False
            self.stage.say(self.spoken)
        return True

    def answered(self, answer: A) -> None:
        """An answer has come, and the page is about to be rebuilt."""

    @property
    def waiting_words(self) -> str:
        """Why there is nothing to show yet; empty if the games have all been read."""
        if self.failed:
            return _(UNREADABLE)
        return _("Reading your games…") if not self.answer or self.answer.progress.unread else ""

    def draw_progress(self, canvas: Canvas, box: FRect) -> None:
        if not (self.answer and self.answer.progress.unread):
            return
        read, unread = self.answer.progress
        words = _("Reading your games: {done} of {count}").format(done=read, count=read + unread)
        canvas.text(words, FRect(box.topleft, (box.width, box.height - 18)), SMALL - 3, IVORY, elide=True)
        canvas.bar(FRect(box.x, box.bottom - 14, box.width, 12), read / (read + unread))


def draw_remark(canvas: Canvas, box: FRect, words: str) -> None:
    canvas.panel(box)
    canvas.put(canvas.picture(shapes.castle, canvas.px(170)), (box.centerx, box.centery - 110))
    below = FRect(box.x + 200, box.centery + 10, box.width - 400, box.height / 2 - 30)
    canvas.text(words, below, LARGE, IVORY, align="centre", wrap=True, valign="top")
