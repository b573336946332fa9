"""Try it again: the rest of one reviewed hand, played from a decision. Nothing of it is saved."""

from game.formats.record import Record
from game.language import _
from game.live.session import Session
from scenes.practice.coach import Coach
from scenes.practice.start import as_practice
from scenes.stage import Stage
from scenes.table.layout import hand_is_scored
from scenes.table.notes.note import Note
from scenes.table.table import Table


def try_again(stage: Stage, record: Record, seat: int) -> None:
    Table(stage, session := Session(as_practice(stage, record, seat), seat), SecondTry(stage, session)).open()


class SecondTry(Coach):
    graded = one_at_a_time = pauses = False

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session, again=stage.close)
        self.greeting = Note(_("Here it is again."), _("What will you try this time?"))

    @property
    def after_hand(self) -> str:
        return _("Back")

    def update(self, dt: float) -> bool:
        if hand_is_scored(self.table.view) and not self.table.director.resting:
            self.table.stage.close()
            return True
        return super().update(dt)
