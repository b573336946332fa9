"""Why not this one? Once a hint has shown the move, the coach speaks of whichever choice is pointed at."""

from game.coach.evaluation import Players, after_trump
from game.coach.mark_words import action_label
from game.coach.options import Option, options
from game.coach.reasons.explain import same_discard
from game.core.actions import Action, Call, Discard
from game.core.legal import check
from game.core.view import View
from game.errors import IllegalAction
from game.language import _
from game.live.worker import Ticket, Worker
from scenes.table.notes.note import Note, option_note

Move = tuple[Action, ...]
DWELL = 0.3  # seconds; a pointer on its way to the bubble asks about nothing


class WhyNot:
    def __init__(self, view: View, players: Players, advised: Move, worker: Worker) -> None:
        self._view, self._players, self._advised, self._worker = view, players, advised, worker
        self._pointed: Move = ()
        self._dwell = 0.0
        self.move = advised  # the last that was pointed at
        self._ranked = worker.ask(options, view, None, players)
        self._own: Ticket[tuple[Option, ...]] | None = None  # for a discard or call, which may be any

    @property
    def thinking(self) -> bool:
        return self._dwell > 0 or not (self._own or self._ranked).done

    @property
    def asking(self) -> bool:
        """Whether another choice than the advice is pointed at."""
        return self.move != self._advised[: len(self.move)]

    def follow(self, pointed: Move, dt: float) -> None:
        """Go where the pointer or the focus has come to rest."""
        if pointed != self._pointed:
            self._pointed, self._dwell = pointed, DWELL
        elif self._dwell > 0:
            self._dwell -= dt
            if self._dwell <= 0:
                self.point_at(pointed)

    def point_at(self, move: Move) -> None:
        if move and same_discard(move[-1], self._advised[-1]):
            move = (*move[:-1], self._advised[-1])
        if not move or move == self.move:
            return
        view = after_trump(self._view, move[0]) if len(move) > 1 else self._view
        try:
            check(view, view.hand, move[-1])
        except IllegalAction:
            return
        if self._own:
            self._own.cancel()
        self.move, self._own = move, None
        if isinstance(move[-1], Discard | Call) and move != self._advised:
            self._own = self._worker.ask(options, view, move[-1], self._players, first=True)

    def note(self, names: tuple[str, ...]) -> Note | None:
        if not self.asking:
            return None
        action, ticket = self.move[-1], self._own or self._ranked
        ranked = ticket.answer or ()
        option = next((each for each in ranked if each.action == action), None)
        asked = (
            _("This discard?")
            if isinstance(action, Discard)
            else _("{choice}?").format(choice=action_label(action))
        )
        if option is None:
            return Note(
                asked, _("My thinking was cut short.") if ticket.done else _("Let me think…"), mood="thinking"
            )
        return option_note(asked, option, ranked, self._view, names)

    def drop(self) -> None:
        for ticket in filter(None, (self._ranked, self._own)):
            ticket.cancel()
