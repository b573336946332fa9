"""The list in the side panel: each decision with its grade or, in a plain replay, each trick."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.coach.judging import Grade
from game.coach.review import Decision
from game.coach.words import action_label, grade_name
from game.core import events
from game.core.actions import Call, Discard, Trump
from game.core.names import bid_name, capital, card_label, colour_name, stage_name
from game.core.state import Phase
from game.language import ngettext
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button, chevron, draw_ring
from scenes.kit.theme import BRASS, IVORY, SMALL
from scenes.review.analysis import Analysis
from scenes.review.grade_marks import COLOURS, draw_mark
from scenes.review.review_state import ReviewState


class MoveEntry(NamedTuple):
    moment: int
    stage: str
    what: str
    remark: str = ""
    grade: Grade | None = None


def entries(review: ReviewState) -> list[MoveEntry]:
    if analysis := review.analysis:
        return [_graded(analysis, index, decision) for index, decision in review.decisions.items()]
    found, names = [], review.names
    for index, moment in enumerate(review.real.moments):
        for event in moment.events:
            match event:
                case events.AuctionWon(seat, amount):
                    found.append(MoveEntry(index, stage_name(Phase.BID), names[seat], bid_name(amount)))
                case events.TrumpNamed(__, colour):
                    found.append(MoveEntry(index, stage_name(Phase.TRUMP), capital(colour_name(colour))))
                case events.TrickWon(trick, points):
                    stage = stage_name(Phase.PLAY, len(moment.view.tricks))
                    remark = ngettext("{n} point", "{n} points", points).format(n=points)
                    found.append(MoveEntry(index - 1, stage, names[trick.winner], remark))
    return found


def _graded(analysis: Analysis, index: int, decision: Decision) -> MoveEntry:
    view, action, judgement = decision.view, decision.action, analysis.judgement(decision)
    stage, what = stage_name(view.phase, len(view.tricks) + 1), action_label(action)
    if isinstance(action, Discard):
        what = ngettext("{n} card", "{n} cards", len(action.cards)).format(n=len(action.cards))
    elif isinstance(action, Trump):
        what = capital(colour_name(action.colour))
    elif isinstance(action, Call):
        what = card_label(action.card)
    if judgement is None:
        return MoveEntry(index, stage, what, "–" if analysis.failed(decision) else "…")
    return MoveEntry(index, stage, what, grade_name(judgement.grade), judgement.grade)


@dataclass
class MoveRow(Button):
    entry: MoveEntry = MoveEntry(0, "", "")  # noqa: RUF009
    current: bool = False

    @property
    def spoken(self) -> str:
        return f"{self.entry.stage}: {self.entry.what}. {self.entry.remark}"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, entry, theme = self.box, self.entry, canvas.theme
        colour = COLOURS[entry.grade] if entry.grade else theme.muted
        if self.current or self.lit:
            canvas.panel(box, theme.hover, colour if self.current else None, 12, 2.5)
        if focused:
            draw_ring(canvas, box.inflate(-8, -8))
        inner = box.inflate(-24, -4)
        stage = FRect(inner.topleft, (inner.width * 0.25 - 10, inner.height))
        what = FRect(stage.right + 18, inner.y, inner.width * (0.33 if entry.grade else 0.42), inner.height)
        remark = FRect(what.right + 6, inner.y, inner.right - what.right - 6, inner.height)
        if entry.grade:
            remark.width -= 42
            draw_mark(canvas, entry.grade, (inner.right - 16, inner.centery), 34)
        canvas.text(entry.stage, stage, SMALL - 1, theme.muted, wrap=True)
        canvas.text(entry.what, what, SMALL + 1, IVORY, "bold", wrap=True)
        canvas.text(entry.remark, remark, SMALL - 1, colour, align="right", wrap=True)


@dataclass
class StepButton(Button):
    """An arrowhead. Its label is only spoken."""

    way: int = 1

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._draw_plate(canvas, focused)
        canvas.put(canvas.picture(chevron, canvas.px(40), self.way, BRASS), self.box.center)
