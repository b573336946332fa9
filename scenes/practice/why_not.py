"""Why not this one? Once a hint has shown the move, the coach speaks of whichever choice is pointed at."""

from game.coach.evaluation import after_trump
from game.coach.option_words import rank_words, value_legend
from game.coach.options import Option, options
from game.coach.reasons.explain import same_discard
from game.coach.words import action_label, say
from game.core.actions import Action, Call, Discard
from game.core.legal import check
from game.core.view import View
from game.errors import IllegalAction
from game.language import _
from game.live.worker import Ticket, Worker
from scenes.table.notes.note_panel import Note

Move = tuple[Action, ...]


class WhyNot:
    def __init__(self, view: View, advised: Move, worker: Worker) -> None:
        self._view, self._advised, self._worker = view, advised, worker
        self._pointed: Move = ()
        self.move = advised  # the last that was pointed at
        self._ranked = worker.ask(options, view)
        self._own: Ticket[tuple[Option, ...]] | None = None  # for a discard or call, which may be any

    @property
    def thinking(self) -> bool:
        return not (self._own or self._ranked).done

    def follow(self, pointed: Move) -> bool:
        """Go where the pointer or the focus has just gone. Returns whether that is another choice."""
        moved, self._pointed = pointed != self._pointed, pointed
        return moved and self.point_at(pointed)

    def point_at(self, move: Move) -> bool:
        if move and same_discard(move[-1], self._advised[-1]):
            move = (*move[:-1], self._advised[-1])
        if not move or move == self.move:
            return False
        view = after_trump(self._view, move[0]) if len(move) > 1 else self._view
        try:
            check(view, view.hand, move[-1])
        except IllegalAction:
            return False
        if self._own:
            self._own.cancel()
        self.move, self._own = move, None
        if isinstance(move[-1], Discard | Call) and move != self._advised:
            self._own = self._worker.ask(options, view, move[-1], first=True)
        return True

    def next_best(self) -> Move:
        """The choice ranked after the present one. After the last comes the advice again."""
        ranked = [option.action for option in self._ranked.answer or ()]
        later = ranked[ranked.index(self.move[0]) + 1 :] if self.move[0] in ranked else []
        return (later[0],) if later else self._advised

    def note(self, names: tuple[str, ...]) -> Note | None:
        """None while it is the advice that is pointed at."""
        if self.move == self._advised[: len(self.move)]:
            return None
        action, ticket = self.move[-1], self._own or self._ranked
        ranked = ticket.answer or ()
        option = next((each for each in ranked if each.action == action), None)
        if option is None:
            text = _("The coach’s thinking was cut short.") if ticket.done else _("Thinking…")
            return Note(_("Why not…?"), action_label(action), text)
        headline = f"{action_label(action)}. {rank_words(option, ranked)}"
        return Note(_("Why not…?"), headline, say(option.reason, names).text, value_legend(self._view))

    def drop(self) -> None:
        for ticket in filter(None, (self._ranked, self._own)):
            ticket.cancel()
