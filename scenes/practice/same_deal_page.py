"""Same deal again: a practice game from a deal number."""

from pygame import FRect

from game.core.names import level_name, rules_name
from game.errors import BadInput
from game.formats.record import Record
from game.language import _
from game.live.duplicate import MOST_DIGITS, parse_deal_number, strongest_level
from game.live.lineup import players_of
from game.live.session import new_record
from game.storage.spoilers import is_secret
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas, spread
from scenes.kit.controls import button_width
from scenes.kit.entry import Entry
from scenes.kit.page import Page
from scenes.kit.theme import BODY, IVORY, LARGE, WARNING
from scenes.practice.start import new_practice, start_practice
from scenes.stage import Stage


class SameDealScene(Page):
    stage: Stage

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.last = _last_game(stage)
        self.typed = self.fault = ""

    @property
    def title(self) -> str:
        return _("Same deal again")

    @property
    def sheet(self) -> FRect:
        """Large text takes the room of the cards beside it."""
        return self.body if self.stage.canvas.theme.large else self.body.move_to(width=1088)

    def _row(self, top: float, height: float) -> FRect:
        return FRect(self.sheet.x + 44, self.sheet.y + 30 + top, self.sheet.width - 88, height)

    def build_page(self) -> None:
        play = _("Play this deal")
        field, button = spread(self._row(336, 92), [540, button_width(self.stage.canvas, play, LARGE)], 30)
        self.add(
            Entry(
                field,
                _("Deal number"),
                self._play,
                "number",
                value=self.typed,
                changed=self._edited,
                longest=60,
            )
        )
        self.button(button, play, self._play, name="play", style="primary", size=LARGE)
        if last := self.last:
            label = _("Your last game, deal {number}").format(number=last.sitting.deal_number)
            box, rules = self._row(580, 120), rules_name(last.rules)
            self.button(box, label, self._play_last, name="last", hint=rules, size=LARGE - 2, typed=True)

    def _edited(self, text: str) -> None:
        self.typed, self.fault = text, ""

    def _play(self) -> None:
        try:
            number = parse_deal_number(self.typed)
        except BadInput as error:
            self.fault, self.focus_name = str(error), "number"
            self.stage.audio.play("refuse")
            self.stage.say(self.fault, interrupt=True)
        else:
            new_practice(self.stage, number)

    def _play_last(self) -> None:
        """Under that game's own rules, since another deck would deal other cards."""
        assert self.last
        sitting = self.last.sitting
        start_practice(self.stage, new_record(self.last.rules, players_of(self.last), sitting.deal_number))

    def draw_page(self, canvas: Canvas) -> None:
        about = _(
            "The same number always deals the same cards, under the same rules. After each hand, {level} "
            "plays it too, in your seat and with the same other players, so that you can compare."
        ).format(level=level_name(strongest_level()))
        canvas.sheet(self.sheet, canvas.theme.edge)
        deck = Deck(self.stage.settings.rules, self.stage.settings)
        for step in () if canvas.theme.large else (-1, 0, 1):
            middle = self.body.right - 230 + 70 * step, self.body.centery + 12 * abs(step)
            deck.draw(canvas, None, middle, 250, 9 * step)
        canvas.text(about, self._row(0, 250), BODY + 2, IVORY, wrap=True, valign="top")
        label = _("Deal number, for {rules}").format(rules=rules_name(self.stage.settings.rules))
        canvas.text(label, self._row(266, 60), BODY, canvas.theme.muted, elide=True)
        canvas.text(self.fault, self._row(444, 130), BODY, WARNING, "bold", wrap=True, valign="top")


def _last_game(stage: Stage) -> Record | None:
    """The latest to be started of the games in progress and the one that finished last, unless secret."""
    finished = stage.home.last_finished()
    games = [stage.autosave.record, stage.practice_save.record, finished.record if finished else None]
    numbered = [
        game
        for game in games
        if game and game.sitting.deal_number is not None and abs(game.sitting.deal_number) < 10**MOST_DIGITS
        if not is_secret(game)
    ]
    return max(numbered, key=lambda game: game.sitting.started, default=None)
