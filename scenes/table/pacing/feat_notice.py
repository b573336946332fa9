"""Mentioning a feat once, after the hand in which the player first does it."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from game.live.worker import Ticket
from game.stats.bests import Achievements, achievements
from game.stats.digest import cards_key
from game.stats.feat_words import news_of
from game.stats.feats import feats_in
from game.stats.totals import Earned
from game.storage.honors import FEATS

if TYPE_CHECKING:
    from scenes.table.table import Table


class FeatNotice:
    def __init__(self, table: Table) -> None:
        self._table, self._stage = table, table.stage
        self._opened = table.session.record.actions
        self.earned: list[str] = []  # at this sitting
        self._unheard: list[str] = []
        self._ticket: Ticket[Achievements] | None = None

    def look(self) -> None:
        """A hand's score or a game's result has been shown. Older games may hold the same feat."""
        table, home = self._table, self._stage.home
        record = table.session.record
        if record.actions == self._opened or not table.mode.graded:  # it may be anybody's game
            return
        if not (found := feats_in(record, table.view)):
            return
        heard = home.all(FEATS)
        self._unheard = [feat for feat in found if feat not in heard]
        if self._unheard and sum(home.tally) > table.session.over:
            self._ask()
        else:
            self._mention({})

    def update(self) -> bool:
        if self._ticket and self._ticket.done:
            answer, self._ticket = self._ticket.answer, None
            if answer and answer.progress.unread:
                self._ask()
            elif answer:
                self._mention(answer.feats)
        return self._ticket is not None

    def leave(self) -> None:
        if self._ticket:
            self._ticket.cancel()

    def _ask(self) -> None:
        self.leave()
        cards = cards_key(self._table.session.record)
        self._ticket = self._stage.worker.ask(achievements, self._stage.home.whose, cards)

    def _mention(self, older: dict[str, Earned]) -> None:
        feats, self._unheard, today = self._unheard, [], date.today().isoformat()
        for feat in feats:
            self._stage.home.put(FEATS, feat, older[feat].first if feat in older else today)
        if new := [feat for feat in feats if feat not in older]:
            self.earned += new
            if self._table.scene_name == "result":  # which has a line for them
                self._stage.say(news_of(new))
            else:
                self._table.tell(news_of(new), feat=new[0])
