"""Choosing who takes one chair, and at which level."""

from collections.abc import Callable
from functools import partial

from game.ai.levels import LEVELS, available_levels, level_of
from game.ai.regulars import REGULARS
from game.core.names import level_name
from game.language import _
from game.live.lineup import at_level, is_partner, lineup, playable, regular_of, settings_for
from game.stats.figures import Ratio
from game.words.cast import regular_name
from scenes.kit.canvas import columns, rows
from scenes.kit.page import Page
from scenes.kit.theme import BODY
from scenes.newgame.regular_card import RegularCard, line_up, record_words
from scenes.stage import Stage


class ChairScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, seat: int, record_with: Callable[[str, bool], Ratio | None]) -> None:
        super().__init__(stage)
        self._seat, self._record_with = seat, record_with
        self._partner = is_partner(stage.settings.rules, seat)
        player = self._players[seat]
        self.focus_name = regular_of(player)
        self._level = level_of(player) if ":" in player else ""  # "" leaves each at their usual one

    @property
    def title(self) -> str:
        return _("Choose your partner") if self._partner else _("Choose an opponent")

    @property
    def _players(self) -> list[str]:
        return list(lineup(self.stage.settings, self.stage.settings.rules))

    def _player(self, regular: str) -> str:
        return playable(at_level(regular, self._level) if self._level else regular)

    def build_page(self) -> None:
        seated = regular_of(self._players[self._seat])
        boxes = [box for column in columns(self.body, len(LEVELS), 16) for box in rows(column, 2, 16)]
        cards = [
            RegularCard(
                box,
                regular_name(regular),
                partial(self._choose, regular),
                name=regular,
                style="chosen" if regular == seated else "plain",
                size=BODY + 2,
                player=self._player(regular),
                record=record_words(self._record_with(regular, self._partner)),
            )
            for regular, box in zip(REGULARS, boxes, strict=True)
        ]
        line_up(self.stage.canvas, [self.add(card) for card in cards])
        levels = [("", _("Their usual level")), *((level, level_name(level)) for level in available_levels())]
        row = self.footer.move_to(width=self.stage.canvas.grown(760)).move_to(right=self.footer.right)
        self.choice(row, _("Plays at"), levels, self._level, self._set_level, name="level")

    def _set_level(self, level: str) -> None:
        self._level = level
        self._seat_them(regular_of(self._players[self._seat]))

    def _choose(self, regular: str) -> None:
        self._seat_them(regular)
        self.back()

    def _seat_them(self, regular: str) -> None:
        """One who is at the table already changes places."""
        players, settings = self._players, self.stage.settings
        seated = list(map(regular_of, players))
        if regular in seated:
            players[seated.index(regular)] = players[self._seat]
        players[self._seat] = self._player(regular)
        self.stage.change(**settings_for(settings, settings.rules, tuple(players)))
