"""The player's agreements with their partner, and what that partner promises of its own accord."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from game.ai.levels import temperament_of
from game.ai.regulars import fair_price
from game.core.view import AGREEMENTS, Agreement
from game.language import _
from game.live.agreed import agreements_for, chosen_agreements, offered_agreements, partner_of
from game.live.session import Session
from game.words.agreements import agreement_cost, agreement_meaning, agreement_name, promise
from game.words.cast import regular_name, temperament_words
from scenes.art import flat, svg
from scenes.art.portraits import portrait
from scenes.art.shapes import tick
from scenes.kit.canvas import Canvas, box_at
from scenes.kit.controls import Button, ClearButton
from scenes.kit.page import Page
from scenes.kit.theme import BODY, BRASS_DARK, CLARET, CLEAR, INK, IVORY, SMALL
from scenes.stage import Stage

_PARTNER, _TICK = 470, 96  # the widths of the partner's column, and of the room for a tick


@dataclass
class AgreementRow(Button):
    cost: str = ""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, second = self._draw_plate(canvas, focused)
        mark = box_at((self.box.x + _TICK / 2 + 4, self.box.centery), 50, 50)
        if self.style == "chosen":
            canvas.put(canvas.picture(tick, canvas.px(56), CLARET, IVORY), mark.center)
        else:
            canvas.panel(mark, CLEAR, second, 25, 3)
        lines = canvas.line(BODY) + canvas.line(SMALL) * (1 + canvas.theme.large)
        row = FRect(
            self.box.x + _TICK, self.box.centery - lines / 2, self.box.width - _TICK - 20, canvas.line(BODY)
        )
        canvas.text(self.label, row, BODY, ink, "bold")
        below = FRect(row.x, row.bottom, row.width, canvas.line(SMALL))
        canvas.text(self.hint, below, SMALL, second)
        if canvas.theme.large:
            canvas.text(self.cost, below.move(0, below.height), SMALL, second)
        else:
            canvas.text(self.cost, row, SMALL, second, align="right")


class PartnerButton(ClearButton):
    """The partner's face at the table. A small bubble on its rim shows that it can be talked to."""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        corner = self.box.x + 0.06 * self.box.width, self.box.y + 0.26 * self.box.height
        canvas.put(canvas.picture(_talk_mark, canvas.px(0.3 * self.box.width)), corner)


def _talk_mark(size: int) -> Surface:
    bubble = (
        flat.dot(20, 20, 19, BRASS_DARK)
        + flat.dot(20, 20, 16.5, IVORY)
        + flat.path("M30 30L39 39L24 35Z", BRASS_DARK)
    )
    return svg.draw(
        flat.group(bubble, (flat.dot(x, 20, 2.8, CLARET) for x in (11.5, 20, 28.5))), (size, size), (40, 40)
    )


class AgreementsScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self._session, self._partner = session, partner_of(session.record)

    @property
    def title(self) -> str:
        return _("Our agreements")

    @property
    def _agreed(self) -> tuple[Agreement, ...]:
        return chosen_agreements(self.stage.settings, self._partner)

    @property
    def _partners_words(self) -> tuple[str, ...]:
        if not self._partner:
            return (_("Whoever turns out to be your partner keeps these."),)
        if temperament_of(self._partner).bids_the_count:
            return promise(fair_price(self._session.record.rules))
        return (f"{temperament_words(self._partner)}.",)

    @property
    def _footnote(self) -> str:
        return _("A bid that saves the game is always allowed.")

    @property
    def spoken(self) -> str:
        name = regular_name(self._partner) + ":" if self._partner else ""
        return " ".join((f"{self.title}.", name, *self._partners_words, self._footnote))

    def build_page(self) -> None:
        canvas, keys, body = self.stage.canvas, offered_agreements(self._session.record.rules), self.body
        room = FRect(body.x + _PARTNER + 24, body.y, body.width - _PARTNER - 24, body.height)
        height = canvas.line(BODY) + canvas.line(SMALL) * (1 + canvas.theme.large) + 24
        for index, box in self.pager.cells(room, self.dial, range(len(keys)), height, 1, 14, 200):
            key, on = keys[index], keys[index] in self._agreed
            name, meaning, cost = agreement_name(key), agreement_meaning(key), agreement_cost(key)
            state = _("On") if on else _("Off")
            told = f"{name}: {state}. {meaning} {cost}"
            row = AgreementRow(box, name, partial(self._switch, key), key, hint=meaning, told=told, cost=cost)
            row.style = "chosen" if on else "plain"
            self.add(row)

    def _switch(self, key: Agreement) -> None:
        switch_agreement(self.stage, self._partner, key, key not in self._agreed)
        self._session.agree(agreements_for(self.stage.settings, self._session.record))
        self.rebuild()

    def draw_page(self, canvas: Canvas) -> None:
        paper = self.body.move_to(width=_PARTNER)
        canvas.paper(paper)
        width, gap = paper.width - 56, 16 if canvas.theme.large else 28
        heights = [canvas.measure(words, width, BODY - 2)[1] for words in self._partners_words]
        face = min(280, paper.height - sum(heights) - gap * (len(heights) + 2)) if self._partner else 0
        top = paper.centery - (face + sum(heights) + gap * len(heights)) / 2
        if face > 60:
            canvas.put(
                canvas.picture(portrait, self._partner, canvas.px(face)), (paper.centerx, top + face / 2)
            )
        line = FRect(paper.x + 28, top, width, face)
        for words, height in zip(self._partners_words, heights, strict=True):
            line = FRect(line.x, line.bottom + gap, width, height)
            canvas.text(words, line, BODY - 2, INK, align="centre", wrap=True)
        canvas.text(self._footnote, self.beside_dial, SMALL, canvas.theme.muted)


def open_agreements(stage: Stage, session: Session) -> None:
    stage.push(AgreementsScene(stage, session))


def switch_agreement(stage: Stage, partner: str, key: Agreement, on: bool) -> None:
    """In the settings, and so for every later game."""
    agreed = {*chosen_agreements(stage.settings, partner), key} - (set() if on else {key})
    stage.change(agreements=tuple(other for other in AGREEMENTS if other in agreed))
