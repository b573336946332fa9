"""A hand's moves as a list: decisions with their grades, or a replay’s tricks."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.coach.grades import Grade
from game.coach.mark_words import action_label
from game.coach.review import Decision
from game.coach.words import grade_name
from game.core import events
from game.core.actions import Call, Discard, Trump
from game.core.names import bid_name, capital, card_label, colour_name, stage_name
from game.core.state import Phase
from game.language import ngettext
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Button, draw_ring
from scenes.kit.theme import IVORY, SMALL
from scenes.review.analysis import Findings
from scenes.review.review_state import ReviewState
from scenes.table.notes.grade_marks import COLOURS, draw_mark


class MoveEntry(NamedTuple):
    moment: int
    stage: str
    what: str
    remark: str = ""
    grade: Grade | None = None


def entries(review: ReviewState) -> list[MoveEntry]:
    if analysis := review.analysis:
        return [_graded(analysis, moment, decision) for moment, decision in review.decisions.items()]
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


def _graded(analysis: Findings, index: int, decision: Decision) -> MoveEntry:
    view, action, judgement = decision.view, decision.action, analysis.judgement(decision)
    stage, what = stage_name(view.phase, len(view.tricks) + 1), action_label(action)
    if isinstance(action, Discard):
        what = ngettext("{n} card", "{n} cards", len(action.cards)).format(n=len(action.cards))
    elif isinstance(action, Trump):
        what = capital(colour_name(action.colour))
    elif isinstance(action, Call):
        what = card_label(action.card)
    if view.seat != analysis.seat:
        return MoveEntry(index, stage, what)
    if judgement is None:
        return MoveEntry(index, stage, what, "–" if analysis.failed(decision) else "…")
    return MoveEntry(index, stage, what, grade_name(judgement.grade), judgement.grade)


@dataclass
class MoveRow(Button):
    entry: MoveEntry = MoveEntry(0, "", "")  # noqa: RUF009
    current: bool = False
    indent: float = 0  # the room for the widest stage in the list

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
        line = box.inflate(-20, 0)
        if entry.grade:
            draw_mark(canvas, entry.grade, (line.right - 16, line.centery), 34)
            line.width -= 40
        canvas.text(entry.stage, line, SMALL - 2, theme.muted)
        line.update(line.x + self.indent, line.y, line.width - self.indent, line.height)
        line.width -= self._draw_remark(canvas, line, colour)
        canvas.text(entry.what, line, SMALL, IVORY, "bold", elide=True)

    def _draw_remark(self, canvas: Canvas, line: FRect, colour: str) -> float:
        """Returns the room that it took. Large text leaves a grade to its mark, and points to a figure."""
        remark = self.entry.remark
        if canvas.theme.large:
            remark = "" if self.entry.grade else remark.partition(" ")[0]
        return canvas.text(remark, line, SMALL - 2, colour, align="right").width + 8
