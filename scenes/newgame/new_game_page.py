"""The table for the next game. Enter takes it as it stands, which is as it was last time."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.language import _
from game.live.lineup import is_partner, lineup, names_at
from game.live.session import new_record
from game.live.worker import Ticket
from game.stats.figures import Ratio
from game.stats.queries import Records, records
from game.storage.rulebook import title_of
from game.words.rules_text import length_of
from scenes import routes
from scenes.kit.canvas import Canvas, columns
from scenes.kit.controls import Control
from scenes.kit.page import Page
from scenes.kit.theme import BODY, HEADING, LARGE, SMALL
from scenes.newgame.chair_page import ChairScene
from scenes.newgame.regular_card import RegularCard, line_up, record_words
from scenes.stage import Stage
from scenes.table.sitdown.start import next_game, offer


class NewGameScene(Page):
    stage: Stage

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._records: Records | None = None if any(stage.home.tally) else Records({}, {}, 0)
        self._ticket: Ticket[Records] | None = None
        self._asking = self._records is None

    @property
    def title(self) -> str:
        return _("New game")

    @property
    def spoken(self) -> str:
        return f"{self.title}. " + ". ".join(control.spoken for control in self.controls[1:-1])

    def record_with(self, regular: str, partner: bool) -> Ratio | None:
        if self._records is None:
            return None
        return (self._records.beside if partner else self._records.against).get(regular, Ratio())

    def build_page(self) -> None:
        stage, settings, body = self.stage, self.stage.settings, self.body
        rules = settings.rules
        record = new_record(rules, players := lineup(settings, rules), 0)
        play = FRect(self.footer).move_to(width=520).move_to(right=self.footer.right)
        self.button(play, _("Play"), self._play, name="play", hint=_("Enter"), style="primary", size=LARGE)
        row = FRect(body.x, body.y, min(body.width, 640 * (rules.players - 1)), body.height - 100)
        names, cards = names_at(record, 0, settings.names), []
        for seat, box in enumerate(columns(row.move_to(centerx=body.centerx), rules.players - 1, 20), 1):
            partner = is_partner(rules, seat)
            card = RegularCard(
                box,
                names[seat],
                partial(self._choose_for, seat),
                name=seat,
                hint=_("Your partner") if partner else _("Opponent"),
                style="chosen" if partner else "plain",
                size=HEADING if rules.players < 5 else BODY + 2,
                typed=True,
                player=players[seat],
                record=record_words(self.record_with(record.sitting.regulars[seat], partner)),
            )
            cards.append(self.add(card))
        line_up(stage.canvas, cards)
        box = FRect(body.x, body.bottom - 80, body.width, 80)
        house_rules = partial(routes.house_rules, stage)
        self.button(box, _("Rules"), house_rules, name="rules", hint=self._rules_words(), typed=True)

    def _rules_words(self) -> str:
        rules = self.stage.settings.rules
        return f"{title_of(rules)} · {length_of(rules)}"

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "play"

    def _choose_for(self, seat: int) -> None:
        self.focus_name = "play"
        self.stage.push(ChairScene(self.stage, seat, self.record_with))

    def _play(self) -> None:
        offer(self.stage, next_game(self.stage))

    def draw_page(self, canvas: Canvas) -> None:
        words = _("Choose a face to change who sits there.")
        box = FRect(
            self.header.centerx - 140, self.header.y + 10, self.header.width / 2 + 140, self.header.height
        )
        canvas.text(words, box, SMALL, canvas.theme.muted, align="right", wrap=True)

    def update(self, dt: float) -> bool:
        if self._asking:
            self._asking = False
            self._ticket = self.stage.worker.ask(records, self.stage.home.whose)
        if self._ticket and self._ticket.done:
            answer, self._ticket = self._ticket.answer, None
            self._asking = bool(answer and answer.unread)
            self._records = None if self._asking else answer
            self.rebuild()
        return self._asking or self._ticket is not None

    def leave(self) -> None:
        if self._ticket:
            self._ticket.cancel()
