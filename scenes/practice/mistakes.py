"""A mistake that the tutor stopped may never reach the record, so it is kept as a puzzle here."""

from msgspec.structs import replace

from game.coach import review
from game.coach.judging import Judgement
from game.course import progress
from game.course.puzzles import Puzzle, from_blunder
from game.formats.record import Record
from game.live.worker import Ticket
from scenes.stage import Stage


class Mistakes:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._tickets: list[Ticket[Puzzle | None]] = []

    def keep(self, record: Record, judgement: Judgement) -> None:
        """`record` ends where the move was proposed. Of trump and discard, the first that is wrong counts."""
        hand = review.cut(record, review.hands(record)[-1])
        wrong = judgement.actions[: 1 + (judgement.actions[0] == judgement.best[0])]
        hand = replace(hand, actions=hand.actions + wrong)
        self._tickets.append(self._stage.worker.ask(from_blunder, hand, len(hand.actions)))

    def collect(self) -> bool:
        """Returns whether any is still being worked out."""
        for ticket in self._tickets:
            if ticket.answer:
                progress.add_mistake(self._stage.home, ticket.answer)
        self._tickets = [ticket for ticket in self._tickets if not ticket.done]
        return bool(self._tickets)

    def drop(self) -> None:
        self.collect()
        for ticket in self._tickets:
            ticket.cancel()
