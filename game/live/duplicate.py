"""Same deal again: a deal's number, and each hand played over with Master in the player's seat."""

import re
import unicodedata
from dataclasses import dataclass

from game.ai.levels import available_levels
from game.core.actions import Deal
from game.core.scoring import scores_in
from game.core.state import Phase, Result, State
from game.errors import BadInput, excerpt
from game.formats.record import Record
from game.language import _
from game.live.computer_seats import ComputerSeats
from game.live.session import Session, seated
from game.live.worker import Worker

MOST_DIGITS = 18
_NUMBER = re.compile(r"(?:#|no\.?)? ?(-?(?:\d+|\d{1,3}(?:[ ,.']\d{3})+))", re.IGNORECASE)


def parse_deal_number(text: str) -> int:
    """Digits, which may be grouped in threes."""
    plain = " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").split())
    plain = "".join(filter(str.isprintable, plain))
    if not plain:
        raise BadInput(_("Type a deal number first, such as 4217."))
    if not (found := _NUMBER.fullmatch(plain)):
        reason = _("{text} is not a deal number. Type a whole number, such as 4217.")
        raise BadInput(reason.format(text=excerpt(plain)))
    digits = re.sub(r"[^\d-]", "", found[1])
    if len(digits.lstrip("-")) > MOST_DIGITS:
        raise BadInput(_("A deal number has at most {n} digits.").format(n=MOST_DIGITS))
    return int(digits)


def strongest_level() -> str:
    return available_levels()[-1]


@dataclass
class Board:
    """One deal, as it went for the player and for the computer. A hand thrown in has no result."""

    mine: Result | None
    rerun: Session
    computers: ComputerSeats

    @property
    def done(self) -> bool:
        return self.rerun.to_act is None

    @property
    def theirs(self) -> Result | None:
        return next(iter(self.rerun.shown_view.view.results), None)

    @property
    def progress(self) -> float:
        rules = self.rerun.record.rules
        return min(1, len(self.rerun.record.actions) / (rules.players * (rules.hand_size + 2) + 3))

    @property
    def lead(self) -> int:
        """How much better the player did: their score less their rivals', against the computer's."""
        (mine, against_me), (theirs, against_them) = (
            scores_in(result, self.rerun.seat) for result in (self.mine, self.theirs)
        )
        return (mine - against_me) - (theirs - against_them)


class Duplicate:
    """Every rerun has the same cards, dealer, scores and other players as the hand that it repeats."""

    def __init__(self, session: Session, worker: Worker) -> None:
        self._session, self._worker = session, worker
        self._record: Record | None = None
        self.level = strongest_level()
        self.boards: list[Board] = []

    def follow(self) -> None:
        """List a board for each hand that has ended. What has been worked out is kept."""
        record = self._session.record
        if record is self._record:
            return
        self.rest()
        known = {(board.rerun.record.scores, board.rerun.record.actions[0]): board for board in self.boards}
        self._record, self.boards = record, []
        states = record.states()
        start = next(states)
        for action, state in zip(record.actions, states, strict=True):
            if isinstance(action, Deal):
                deal = action
            elif state.phase in (Phase.DEAL, Phase.OVER):
                board = known.get((start.scores, deal)) or self._board(start, deal)
                board.mine = state.results[-1] if len(state.results) > len(start.results) else None
                self.boards.append(board)
                start = state

    def work(self) -> bool:
        """Take one more turn, the latest hand first. It never waits. Returns whether there was work left."""
        board = next((board for board in reversed(self.boards) if not board.done), None)
        if board:
            board.computers.move()
            board.computers.think()
            board.rerun.pending_events.clear()
        return board is not None

    def rest(self) -> None:
        """Give the worker back to the game."""
        for board in self.boards:
            board.computers.cancel()

    def _board(self, start: State, deal: Deal) -> Board:
        record, me = self._session.record, self._session.seat
        players = tuple(
            self.level if seat == me else self._session.player(seat) for seat in record.rules.seats
        )
        sitting = seated(record.sitting, players)
        rerun = Session(
            Record(record.rules, start.dealer, start.scores, (deal,), sitting, start.hands_played), me
        )
        return Board(None, rerun, ComputerSeats(rerun, self._worker))
