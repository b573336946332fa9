"""A mistake that the tutor stopped may never reach the record, so it is kept as a puzzle here."""

from msgspec.structs import replace

from game.coach import progress, review
from game.coach.judging import Judgement
from game.coach.puzzles import Puzzle, from_blunder
from game.formats.record import Record
from game.live.worker import Thought
from scenes.kit.stage import Stage


class Mistakes:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._thoughts: list[Thought[Puzzle | None]] = []

    def keep(self, record: Record, judgement: Judgement) -> None:
        """`record` ends where the move was proposed. Of trump and discard, the first that is wrong counts."""
        hand = review.cut(record, review.hands(record)[-1])
        wrong = judgement.actions[: 1 + (judgement.actions[0] == judgement.best[0])]
        hand = replace(hand, actions=hand.actions + wrong)
        self._thoughts.append(self._stage.thinker.ask(from_blunder, hand, len(hand.actions)))

    def collect(self) -> bool:
        """Returns whether any is still being worked out."""
        for thought in self._thoughts:
            if thought.answer:
                progress.add_mistake(self._stage.home, thought.answer)
        self._thoughts = [thought for thought in self._thoughts if not thought.done]
        return bool(self._thoughts)

    def drop(self) -> None:
        self.collect()
        for thought in self._thoughts:
            thought.cancel()
