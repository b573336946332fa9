"""Every move: a game stepped through at the table, with Turtle's grades or as a plain replay."""

from collections.abc import Hashable
from functools import partial

import pygame

from game.coach.evaluation import can_judge
from game.coach.marks import cards_of
from game.coach.words import NO_REVIEW
from game.core.actions import Play
from game.core.cards import Card
from game.core.legal import legal_actions
from game.core.state import Phase
from game.formats.record import Record
from game.language import _
from game.live.session import Session
from scenes.kit.canvas import Canvas, Point
from scenes.kit.controls import Control
from scenes.kit.dialog import Dialog
from scenes.kit.theme import BRASS, IVORY
from scenes.review import offers
from scenes.review.graph import draw_summary
from scenes.review.moments_page import MomentsScene
from scenes.review.review_note import note_for
from scenes.review.review_state import ReviewState
from scenes.review.shortcuts import shortcut
from scenes.stage import Stage
from scenes.table.furniture.score_pad import draw_pad
from scenes.table.layout import TableOverrides, hand_is_scored
from scenes.table.mode import Mode
from scenes.table.notes.note import Note, Offer, tried_card
from scenes.table.pacing.director import LEAP, MOTIONS
from scenes.table.sprites import Highlight
from scenes.table.table import Table
from scenes.table.table_scene import TableScene


class Reviewing(Mode):
    has_turtle = holds = leads_on = True
    graded = plays_itself = pauses = looks_back = takes_back = lets_player_move = False
    hidden = frozenset(["pad"])  # the scene draws the graph there, or else the pad as the record has it


class ReviewScene(TableScene):
    """The table's own game never begins: it is shown one moment of the record after another."""

    name = "play"
    follows_game = waiting = False

    def __init__(self, stage: Stage, review: ReviewState) -> None:
        super().__init__(stage, Table(stage, Session(review.record.until(0), review.seat), Reviewing()))
        self.review, self._index = review, review.timeline.index

    def leave(self) -> None:
        self.review.leave()

    def build(self) -> None:
        note = self.table.mode.note = note_for(self.review)
        self._set_cards(note)
        super().build()

    def _set_cards(self, note: Note) -> None:
        """The discard lies in the middle until the first lead, and again when the hand is scored."""
        review, timeline = self.review, self.review.timeline
        shown, onward = review.shown_view(), timeline.index == self._index + 1
        view, discard = shown.view, shown.open_cards[-1] if shown.open_cards else shown.view.discard
        if hand_is_scored(view):
            shown, discard = review.shown_view(back=1), view.results[-1].discard
        elif view.played or not view.has_discarded or review.decision:
            discard = ()
        decision = None if review.line or review.playing else review.decision
        tried = (
            tried_card(note, review.weighed or decision.action) if decision and review.asked is None else None
        )
        overrides = TableOverrides(discard_up=discard, tried=tried)
        motion = MOTIONS.get(type(timeline.moment.events[0]), LEAP) if onward else LEAP
        self.table.show(shown, motion, overrides)
        self._index = timeline.index

    # Buttons and keys.

    def answers(self) -> list[Offer]:
        return list(map(self._rebuilding, offers.answers(self.review)))

    def corner(self) -> list[Offer]:
        close = Offer(_("Close"), self.stage.close, "close", _("Esc"))
        return [close, *map(self._rebuilding, offers.corner(self.review))]

    def _rebuilding(self, offer: Offer) -> Offer:
        arrow, back = (each and self._rebuilding(each) for each in (offer.arrow, offer.back_arrow))
        return offer._replace(action=partial(self._do, offer.action), arrow=arrow, back_arrow=back)

    def _do(self, action: offers.Command) -> None:
        action()
        self.table.speech.interrupts = True
        self.rebuild()

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "go on" if self.review.coached else "play"

    def back(self) -> None:
        if self.review.line or self.review.wants_line or self.review.weighed:
            self._do(self.review.stop_weighing)
        else:
            self.stage.close()

    @property
    def _playable(self) -> list[Card]:
        """At a decision that can be weighed."""
        decision = self.review.decision if self.review.can_weigh else None
        choices = (
            legal_actions(decision.view, decision.view.hand)
            if decision and self.view.phase is Phase.PLAY
            else ()
        )
        return [choice.card for choice in choices if isinstance(choice, Play)]

    def _card_at(self, point: Point) -> Card | None:
        under = (place for place in self.table.places if place.covers(point))
        top = max(under, key=lambda place: place.z, default=None)
        return top.card if top and top.card in self._playable else None

    def handle(self, event: pygame.Event) -> bool:
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if pressed and (card := self._card_at(event.point)):
            self._do(partial(self.review.weigh, Play(card)))
        elif action := shortcut(event, self.review, self.table.geometry.pad_box):
            self._do(action)
        else:
            return self.read_out(event)
        return True

    # Each frame.

    def update(self, dt: float) -> bool:
        review = self.review
        if review.update(dt):
            self.rebuild()
        return super().update(dt) or review.playing or bool(review.analysis and review.analysis.busy)

    def highlights(self) -> dict[Card, Highlight]:
        view, playable = self.view, self._playable
        dim = (
            [card for card in view.hand if card not in playable]
            if view.to_act == view.seat and playable
            else []
        )
        winning = [view.trick.best] if view.trick.cards else []
        lit = dict.fromkeys(cards_of(weighed) if (weighed := self.review.weighed) else (), Highlight(IVORY))
        return dict.fromkeys(dim, Highlight(dim=True)) | dict.fromkeys(winning, Highlight(BRASS)) | lit

    def draw_furniture(self, canvas: Canvas) -> None:
        super().draw_furniture(canvas)
        review, table, box = self.review, self.table, self.table.geometry.pad_box
        if review.analysis:
            draw_summary(canvas, box, review, review.analysis)
        else:
            canvas.part("pad", draw_pad, box, review.timeline.moment.view, table.names, table.regulars, 1, "")


def open_review(
    stage: Stage, record: Record, seat: int | None = None, hand: int | None = None, coached: bool = True
) -> None:
    """The seat is the player's own, unless given. `hand` counts scored hands, from the end if negative."""
    if not record.actions:
        stage.push(
            Dialog(stage, _("Nothing to look back on"), _("No cards have been dealt in this game yet."))
        )
        return
    review = ReviewState(stage, record, record.seat if seat is None else seat, hand, coached and can_judge())
    if review.coached:
        stage.push(MomentsScene(stage, review, lambda: stage.push(ReviewScene(stage, review))))
        return
    stage.push(ReviewScene(stage, review))
    if coached:
        stage.push(Dialog(stage, _("No review on this computer"), _(NO_REVIEW)))
