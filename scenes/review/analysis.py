"""What the coach has found out about one hand. It asks the worker one thing at a time, and never waits."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple, cast

from game.coach import prepared, review
from game.coach.evaluation import Choice
from game.coach.grades import Grade
from game.coach.judging import Judgement
from game.coach.key_moments import KeyMoment, key_moments
from game.coach.options import Option, options
from game.coach.review import Decision, Graded, Luck
from game.core.actions import Action, Play
from game.core.state import Phase, Trick
from game.course import progress, puzzles
from game.formats.record import Record
from game.live.worker import Ticket, Worker
from game.storage.home import Home

Line = tuple[Action, ...]


class _Question(NamedTuple):
    key: Hashable
    function: Callable[..., object]
    arguments: tuple[object, ...]


class Findings:
    """In a `secret` hand, which may yet be played on, nothing is asked that would draw on hidden cards."""

    def __init__(self, worker: Worker, home: Home, hand: Record, seat: int, secret: bool, own: bool) -> None:
        self.hand, self.seat, self.secret = hand, seat, secret
        self.decisions = review.decisions(hand, seat)
        self._worker, self._home = worker, home
        self._own = own  # only the player's own blunders become puzzles
        self._answers: dict[Hashable, object] = {}  # None where the worker failed
        self._asked: tuple[Hashable, Ticket[Any]] | None = None

    # What is known so far.

    def judgement(self, decision: Decision) -> Judgement | None:
        return cast(Judgement | None, self._answers.get(("grade", decision.number)))

    def failed(self, decision: Decision) -> bool:
        return ("grade", decision.number) in self._answers and not self.judgement(decision)

    def options(self, decision: Decision) -> tuple[Option, ...] | None:
        """Every choice that there was, for any seat, best first. Empty if the worker failed."""
        if (key := ("options", decision.number)) not in self._answers:
            return None
        return cast(tuple[Option, ...], self._answers[key] or ())

    def hindsight(self, decision: Decision) -> tuple[Choice, ...]:
        return cast(tuple[Choice, ...], self._answers.get(("hindsight", decision.number)) or ())

    def is_kept(self, decision: Decision) -> bool:
        """Whether it has become one of the player's puzzles."""
        return bool(self._answers.get(("puzzle", decision.number)))

    def line(self, decision: Decision) -> Line | None:
        """The better choice and what might follow it; the choice alone, if the rest cannot be shown."""
        judgement, key = self.judgement(decision), ("line", decision.number)
        if judgement and (self.secret or key in self._answers):
            return cast(Line, self._answers.get(key) or judgement.best)
        return None

    @property
    def chances(self) -> list[tuple[int, float]] | None:
        return cast(list[tuple[int, float]] | None, self._answers.get("chances"))

    @property
    def luck(self) -> Luck | None:
        return cast(Luck | None, self._answers.get("luck"))

    @property
    def graded(self) -> list[Graded]:
        return [Graded(each, judgement) for each in self.decisions if (judgement := self.judgement(each))]

    @property
    def loss(self) -> float | None:
        return sum(each.judgement.loss for each in self.graded) if self.graded else None

    @property
    def had_choices(self) -> bool:
        return any(judgement.grade is not Grade.FORCED for __, judgement in self.graded)

    @property
    def moments(self) -> list[KeyMoment] | None:
        """None until every decision is graded."""
        if any(("grade", decision.number) not in self._answers for decision in self.decisions):
            return None
        return key_moments(self.graded)

    def trick(self, decision: Decision, play: Play) -> Trick:
        """The trick with this card in it, as far as it is known."""
        before, tricks = decision.view.trick, self.hand.replay().tricks[len(decision.view.tricks) :]
        if play == decision.action and tricks:
            return tricks[0]
        begun = Trick((*before.seats, self.seat), (*before.cards, play.card))
        return cast(Trick, self._answers.get(("trick", decision.number, play)) or begun)

    @property
    def share_done(self) -> float:
        keys = [*(("grade", decision.number) for decision in self.decisions), "chances", "luck"]
        return sum(key in self._answers for key in keys) / len(keys)

    @property
    def busy(self) -> bool:
        return self._asked is not None

    # Asking.

    def update(self, looked_at: Decision | None, wants_line: bool, wants_options: bool) -> bool:
        """Returns whether an answer has come. The decision that is being looked at goes first."""
        answered = self._asked is not None and self._asked[1].done
        if self._asked and answered:
            key, ticket = self._asked
            self._answers[key], self._asked = ticket.answer, None
            if isinstance(ticket.answer, puzzles.Puzzle):
                progress.add_mistake(self._home, ticket.answer)
            elif isinstance(ready := ticket.answer, prepared.Prepared):
                self._answers |= {("grade", number): each for number, each in ready.judgements.items()}
                pieces = {"chances": ready.chances, "luck": ready.luck}
                self._answers |= {name: piece for name, piece in pieces.items() if piece is not None}
        if self._asked is None:
            questions = self._questions(looked_at, wants_line, wants_options)
            if question := next((each for each in questions if each.key not in self._answers), None):
                self._asked = question.key, self._worker.ask(question.function, *question.arguments)
        return answered

    def stop(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self._asked = None

    def _questions(
        self, looked_at: Decision | None, wants_line: bool, wants_options: bool
    ) -> Iterator[_Question]:
        hand = self.hand
        yield _Question("prepared", prepared.so_far, (hand, self.seat))
        if looked_at and wants_options:
            asked = (looked_at.view, looked_at.action, looked_at.players)
            yield _Question(("options", looked_at.number), options, asked)
        looked_at = looked_at if looked_at and looked_at.view.seat == self.seat else None
        if looked_at and wants_line and not self.secret and (judgement := self.judgement(looked_at)):
            number = looked_at.number
            yield _Question(("line", number), review.better_line, (hand, number, judgement.best))
        for decision in filter(None, (looked_at, *self.decisions)):
            yield _Question(("grade", decision.number), prepared.judgement, (decision,))
        for (decision, __), other in () if self.secret else self.moments or ():
            if isinstance(other, Play):
                yield _Question(
                    ("trick", decision.number, other), review.trick_after, (hand, decision.number, other)
                )
        yield _Question("chances", prepared.chances, (hand, self.seat))
        yield _Question("luck", prepared.luck, (hand, self.seat))
        if self.secret:
            return
        for decision in self.decisions:
            judgement = self.judgement(decision)
            if self._own and judgement and judgement.grade is Grade.BLUNDER:
                yield _Question(("puzzle", decision.number), puzzles.from_blunder, (hand, decision.number))
        if looked_at and looked_at.view.phase is Phase.PLAY:
            yield _Question(("hindsight", looked_at.number), review.hindsight, (hand, looked_at.number))
