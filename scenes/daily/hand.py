"""One of a day's hands at the table."""

from game.contests import daily
from game.contests.days import Field, hands_of, save_name
from game.language import _
from game.live.session import Session
from scenes.stage import Stage
from scenes.table.mode import Mode
from scenes.table.table import Table


def sit_down(stage: Stage, day: daily.Day, hand: int, field: Field) -> None:
    begun = hands_of(stage.home, day)[hand]
    record, save = begun.record if begun else daily.dealt(day, hand), stage.saved_game(save_name(day, hand))
    save.save(record)
    table = Table(stage, Session(record, save=save.save), OneHand(hand, field))
    table.open()
    if not begun:
        table.director.deal_out()


class OneHand(Mode):
    """The regulars play the same cards meanwhile. After the hand, the table gives way to the standings."""

    def __init__(self, hand: int, field: Field) -> None:
        self._field, self.hand_number = field, hand + 1
        self.pad_title = _("hand {number} of {count}").format(number=hand + 1, count=daily.HANDS)

    @property
    def after_hand(self) -> str:
        return _("Compare")

    def update(self, dt: float) -> bool:
        table = self.table
        self._field.poll()
        self.holds = table.session.to_act is None
        if self.holds and table.director.idle and not table.director.resting:
            table.stage.close()
        return self._field.working
