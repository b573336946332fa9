"""What the coach has in mind about one decision. It is dropped, thoughts and all, when the game moves."""

from game.coach.evaluation import Players
from game.coach.grades import Grade, grade_of
from game.coach.hints import Advice, hint
from game.coach.judging import Judgement, judge
from game.coach.reasons.explain import no_choice
from game.core.view import View
from game.live.worker import Ticket, Worker
from scenes.practice.why_not import Move, WhyNot


class PendingAdvice:
    def __init__(self, view: View, worker: Worker, players: Players = ()) -> None:
        self.view, self._players, self._worker = view, players, worker
        self.hint_step = 0  # 1 is the idea, 2 the move, and 3 the discard that goes with a trump
        self.proposed: Move = ()  # waiting for the tutor's word
        self.warning: Judgement | None = None  # until the player has answered it
        self.why_not: WhyNot | None = None  # once the move has been shown, if there are others
        self.warned: dict[Move, Judgement] = {}
        self._advice: Ticket[Advice] | None = None
        self._verdict: Ticket[Judgement] | None = None

    @property
    def advice(self) -> Advice | None:
        return self._advice.answer if self._advice else None

    @property
    def advice_failed(self) -> bool:
        return bool(self._advice and self._advice.done and not self._advice.answer)

    @property
    def thinking(self) -> bool:
        waiting = any(ticket and not ticket.done for ticket in (self._advice, self._verdict))
        return waiting or bool(self.why_not and self.why_not.thinking)

    def think(self) -> None:
        self._advice = self._advice or self._worker.ask(hint, self.view, self._players, first=True)

    @property
    def last_step(self) -> int:
        return 1 + len(self.advice.actions) if self.advice else 2

    def next_hint(self) -> None:
        """After the last step it only comes back to the advice."""
        if self.advice_failed:
            self._advice, self.hint_step = None, 0
        asking = self.why_not and self.why_not.asking
        self.hint_step = min(self.last_step, self.hint_step + (not asking))
        self.think()

    def suggestion(self) -> Move:
        """As much of the advice as has been shown. From now on, other choices can be asked about."""
        assert self.advice
        if not self.why_not and len(self.advice.choices) > 1:
            self.why_not = WhyNot(self.view, self._players, self.advice.actions, self._worker)
        if self.why_not:
            self.why_not.point_at(self.advice.actions)
        return self.advice.actions[: self.hint_step - 1]

    def passes(self, move: Move) -> bool:
        """Whether the tutor lets a move by at once. If not, their verdict follows. They warn only once."""
        if move == self.proposed:
            return False
        self.withdraw()
        if move in self.warned or self._is_plainly_good(move):
            return True
        self.proposed, self._verdict = (
            move,
            self._worker.ask(judge, self.view, move, self._players, first=True),
        )
        return False

    def verdict(self) -> tuple[Move, Judgement | None] | None:
        """The tutor's word on the move proposed, once. The judgement is None if the worker failed."""
        if not (self._verdict and self._verdict.done):
            return None
        move, judgement = self.proposed, self._verdict.answer
        self.withdraw()
        if judgement and judgement.serious:
            self.warning, self.hint_step = judgement, 0
            self.warned[move] = judgement
            self._forget_others()
        return move, judgement

    def withdraw(self) -> None:
        if self._verdict:
            self._verdict.cancel()
        self.proposed, self._verdict = (), None

    def _forget_others(self) -> None:
        if self.why_not:
            self.why_not.drop()
        self.why_not = None

    def drop(self) -> None:
        self.withdraw()
        self._forget_others()
        if self._advice:
            self._advice.cancel()

    def _is_plainly_good(self, move: Move) -> bool:
        advice = self.advice
        if advice and move == advice.actions:
            return True
        if len(move) > 1:
            return False
        if no_choice(self.view):
            return True
        values = {choice.action: choice.value for choice in advice.choices} if advice else {}
        loss = max(values.values()) - values[move[0]] if move[0] in values else None
        return loss is not None and grade_of(self.view.rules, loss) is Grade.BEST
