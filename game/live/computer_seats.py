"""The computer's seats in a session: each starts thinking the moment that its turn comes."""

from game.ai.levels import SEARCHING, decide, level_of
from game.core.actions import Action
from game.formats.record import HUMAN, Record
from game.live.session import Session
from game.live.worker import Ticket, Worker


class ComputerSeats:
    def __init__(self, session: Session, worker: Worker) -> None:
        self._session, self._worker = session, worker
        self._asked_at: Record | None = None
        self._ticket: Ticket[Action] | None = None
        self.stood_in = 0  # how often Club has moved for a level whose worker died

    @property
    def level(self) -> str | None:
        """The level or regular of the seat to act, if that is a computer."""
        session = self._session
        if session.to_act is None:
            return None
        player = session.player(session.to_act)
        return session.stand_in if player == HUMAN else player

    def think(self) -> None:
        """Start on the present position, and drop any thought about an earlier one."""
        if self._asked_at is not self._session.record:
            self.cancel()
            self._asked_at = self._session.record
            if self.level and level_of(self.level) in SEARCHING:
                self._ticket = self._worker.ask(
                    decide, self._session.view_to_act(), self.level, 0, first=True
                )

    def move(self) -> bool:
        """Take the computer's turn if its answer is ready."""
        self.think()
        level, ticket = self.level, self._ticket
        if level is None or (ticket and not ticket.done):
            return False
        action = ticket.answer if ticket else decide(self._session.view_to_act(), level)
        if action is None:
            self.stood_in += 1
            action = decide(self._session.view_to_act(), "club")
        self._session.act(action)
        return True

    def cancel(self) -> None:
        if self._ticket:
            self._ticket.cancel()
        self._asked_at = self._ticket = None
