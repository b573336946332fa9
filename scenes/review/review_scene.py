"""Looking back on a game, hand by hand: with the coach's grades, or as a plain replay."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect

from game.coach.evaluation import can_judge
from game.coach.review import KEY_MOMENTS
from game.coach.words import NO_REVIEW
from game.core.names import trump_title
from game.formats.record import Record
from game.language import _
from game.words.narration import contract_story
from scenes.art import shapes
from scenes.art.portraits import icon_of
from scenes.kit.canvas import Canvas, Point, columns, rows, spread
from scenes.kit.controls import Control, OptionPicker, button_width, picker_width
from scenes.kit.dialog import Dialog
from scenes.kit.input.keyboard import PAGE_KEYS
from scenes.kit.pager import Pager
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BRASS, HEADING, IVORY, SMALL, TRACK
from scenes.review import offers, side_header
from scenes.review.move_list import MoveRow, StepButton, entries, listings
from scenes.review.note_paper import NotePaper, ReviewNote
from scenes.review.offers import Command, ReviewOffer
from scenes.review.review_layout import ReviewLayout
from scenes.review.review_note import happenings, note_for
from scenes.review.review_state import ReviewState
from scenes.review.review_table import ReviewTable
from scenes.review.shortcuts import shortcut

ROW, BUTTON, STEP, GAP = 68, 68, 76, 14
_LABELS = 26  # the size of those on buttons
_SIDEWAYS = (pygame.K_LEFT, pygame.K_RIGHT)


class ReviewScene(Scene):
    def __init__(self, stage: Stage, record: Record, seat: int, hand: int | None, coached: bool) -> None:
        super().__init__(stage)
        self.refused = coached and not can_judge()
        self.review = ReviewState(stage, record, seat, hand, coached and not self.refused)
        self.review_table = ReviewTable(self.review)
        self.note = ReviewNote("")
        self._top = 0  # the first entry that the list shows
        self._told: object = None
        self.pager = Pager(self, lambda page: self.rebuild())

    def leave(self) -> None:
        self.review.leave()

    # The controls.

    def build(self) -> None:
        review, canvas = self.review, self.stage.canvas
        self.layout = ReviewLayout(self.area, review.record.rules.players, review.seat, canvas.theme.large)
        self.review_table.follow(self.layout)
        self.entries = entries(review)
        inner, count = self.layout.side.inflate(-44, -36), 3 if review.coached or self.layout.large else 2
        inner = self.layout.side if self.layout.large else inner
        buttons = inner.move_to(height=count * (BUTTON + GAP) - GAP).move_to(bottom=inner.bottom)
        above = inner.move_to(height=buttons.top - GAP - inner.top)
        if self.layout.large:
            paper, (self.head, self.listing) = above, columns(self.layout.foot.inflate(-32, -14), 2, GAP)
        else:
            tall = review.coached or self.refused or review.record.rules.teams != "fixed"
            paper, self.head = self.layout.foot, above.move_to(height=side_header.HEIGHT if tall else 190)
            self.listing = FRect(
                above.x - 10, self.head.bottom + GAP, above.width + 20, above.bottom - self.head.bottom - GAP
            )
        self._build_header()
        if review.coached and not review.weighing:
            picker, self.listing = self.listing.move_to(height=ROW + 4), self.listing.inflate(0, -ROW - 8)
            self.listing.top = picker.bottom + 4
            self.choice(
                picker,
                "",
                listings(review),
                review.listed,
                review.list_moves,
                name="list",
                size=SMALL,
                typed=True,
            )
        self._room = int(self.listing.height // ROW)  # for entries of the list
        self._build_list()
        faces = self._build_faces()
        self._build_paper(paper)
        self._build_buttons(rows(buttons, count, GAP), may_ask=not faces)

    def _build_paper(self, box: FRect) -> None:
        """What a low head has no room for goes on the paper."""
        review, note = self.review, note_for(self.review)
        if self.layout.large and self.refused:
            note = note._replace(footer=_(NO_REVIEW))
        elif (
            self.layout.large
            and review.analysis
            and review.analysis.luck
            and review.real.index == review.real.last
        ):
            note = note._replace(footer=f"{note.footer}\n{side_header.luck_words(review.analysis.luck)}")
        if note != self.note:
            self.note, self.pager.page = note, 0
        self.paper = NotePaper(self.stage.canvas, box, note)
        self.pager.build(self.paper.dial(min(self.pager.width, box.width - 28)), len(self.paper.pages))

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "go on" if self.review.coached else "play"

    def _build_header(self) -> None:
        review, header, count = self.review, self.layout.header, len(self.review.hands)
        canvas, labels = self.stage.canvas, (_("Hindsight: off"), _("Hindsight: on"))
        names = [(n, _("Hand {number} of {count}").format(number=n + 1, count=count)) for n in range(count)]
        widths = (
            picker_width(canvas, [names[-1][1], names[0][1]], _LABELS) + 16,
            max(button_width(canvas, label, _LABELS) for label in labels) + canvas.grown(40),
            button_width(canvas, _("Close"), _LABELS) + canvas.grown(60),
        )
        row = header.move_to(width=sum(widths) + 2 * GAP).move_to(right=header.right)
        hands, cards, close = spread(row, widths, GAP)
        self.title = header.move_to(width=row.left - header.left)
        if count > 1:
            self.choice(hands, "", names, review.index, review.turn_to, name="hand", size=_LABELS)
        if not review.real.secret:
            self._button(
                cards, ReviewOffer(labels[review.cards_open], self._switch_hindsight, "hindsight", "H")
            )
        self.button(close, _("Close"), self.stage.close, name="close", hint=_("Esc"), size=_LABELS)

    def _build_list(self) -> None:
        """It keeps the present entry in view, and one more either side, so that clicks can walk all of it."""
        here, room = self.review.real.index, self._room
        current = self._current
        indent = (
            max((self.stage.canvas.width(entry.stage, SMALL - 2) for entry in self.entries), default=0) + 14
        )
        self._top = max(0, min(max(self._top, current + 2 - room), current - 1, len(self.entries) - room))
        for index, entry in enumerate(self.entries[self._top : self._top + room]):
            box = FRect(self.listing.x, self.listing.y + index * ROW, self.listing.width - 8, ROW - 2)
            lit = self._top + index == current and (entry.moment == here or not self.review.coached)
            move = (
                partial(self.review.weigh, entry.choice)
                if entry.choice
                else partial(self.review.go_to, entry.moment)
            )
            go = partial(self._do, move)
            self.add(
                MoveRow(
                    box, entry.what, go, ("entry", self._top + index), entry=entry, current=lit, indent=indent
                )
            )

    def _build_faces(self) -> bool:
        """The seats that can be asked, if the key moments leave room for them. Returns whether they do."""
        review, room = self.review, self.listing.inflate(-20, 0)
        height = len(review.others) * (BUTTON + 8) - 8
        if (
            not (review.key_only and review.others)
            or review.weighing
            or height > room.height - KEY_MOMENTS * ROW
        ):
            return False
        boxes = rows(room.move_to(height=height).move_to(bottom=room.bottom), len(review.others), 8)
        for (seat, label), box in zip(listings(review)[2:], boxes, strict=True):
            assert isinstance(seat, int)
            ask, face = partial(self._do, partial(review.list_moves, seat)), icon_of(review.faces[seat])
            self.button(box, label, ask, name=("ask", seat), size=_LABELS, left=True, typed=True, icon=face)
        return True

    @property
    def _current(self) -> int:
        """The entry that this moment is leading up to, or that of the choice being weighed."""
        here, choice = self.review.real.index, self.review.weighing
        ahead = (
            index
            for index, entry in enumerate(self.entries)
            if entry.moment >= here and entry.choice == choice
        )
        return next(ahead, len(self.entries) - 1)

    def _build_buttons(self, lines: list[FRect], may_ask: bool) -> None:
        """Only what can be done at this moment is offered."""
        review, canvas, last = self.review, self.stage.canvas, lines[-1]
        lower, middle = offers.lower_offers(review), offers.play_offer(review)
        if review.coached:
            offered = [offers.upper_offers(review, may_ask), lower or [middle]]
            if review.playing:  # the others would come and go
                offered = [lower[:1] if review.line else [], [middle]]
            middle = offers.onward(review)
        else:
            offered = (
                [lower, [offers.onward(review)]] if len(lines) == 3 else [[*lower, offers.onward(review)]]
            )
        for line, row in zip(lines, offered, strict=False):
            widths = [button_width(canvas, offer.short or offer.label, _LABELS) for offer in row]
            for box, offer in zip(spread(line, widths, GAP), row, strict=True):
                self._button(box, offer)
        self._step_button(FRect(last.topleft, (STEP, BUTTON)), -1, _("Step back"), "step back")
        between = last.inflate(-2 * (STEP + GAP), 0)
        self._button(between, middle, primary=True)
        self._step_button(FRect(between.right + GAP, last.y, STEP, BUTTON), 1, _("Step forward"), "step")

    def _button(self, box: FRect, offer: ReviewOffer, primary: bool = False) -> None:
        key, style = ord(offer.letter.lower()) if offer.letter else None, "primary" if primary else "plain"
        label = self.stage.canvas.wording(
            box.width - 46, _LABELS, "bold", offer.label, offer.short or offer.label
        )
        act = partial(self._do, offer.action)
        self.button(box, label, act, name=offer.name, size=_LABELS, hint=offer.letter, key=key, style=style)

    def _step_button(self, box: FRect, way: int, label: str, name: str) -> None:
        self.add(
            StepButton(
                box, label, partial(self._do, partial(self.review.step, way)), name, repeats=True, way=way
            )
        )

    # What the player does.

    def _do(self, action: Command) -> None:
        action()
        self.rebuild()

    def back(self) -> None:
        if self.review.line or self.review.wants_line or self.review.weighing:
            self._do(partial(self.review.go_to, self.review.real.index))
        else:
            super().back()

    def _switch_hindsight(self) -> None:
        self.review.hindsight = not self.review.hindsight

    def _point_at(self, point: Point) -> None:
        under = (each for each in self.controls if isinstance(each, MoveRow) and each.box.collidepoint(point))
        choice = next((row.entry.choice for row in under), self.review_table.choice_at(point))
        if choice != self.review.hovered and not self.review.playing:
            self.review.hovered = choice
            self.rebuild()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            self._point_at(event.point)
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if pressed and (choice := self.review_table.choice_at(event.point)):
            self._do(partial(self.review.weigh, choice))
            return True
        if event.type == pygame.KEYDOWN and event.key in _SIDEWAYS and isinstance(self.focused, OptionPicker):
            return False
        turn = PAGE_KEYS.get(event.key, 0) if event.type == pygame.KEYDOWN else 0
        if turn and 0 <= self.pager.page + turn < self.pager.pages:  # the note's pages come before the hands
            return False
        if action := shortcut(event, self.review, side_header.graph_box(self.head)):
            self._do(action)
        return action is not None

    # Each frame.

    def update(self, dt: float) -> bool:
        review = self.review
        if review.update(dt):
            self.rebuild()
        self._speak()
        moving = self.review_table.sprites.update(dt, self.stage.canvas.theme.still)
        return moving or review.playing or bool(review.analysis and review.analysis.busy)

    def _speak(self) -> None:
        """Each new moment, and a decision's grade when it comes."""
        review = self.review
        waiting = review.options is None and (review.weighed or review.asked is not None)
        now = (
            review.timeline,
            review.timeline.index,
            review.judgement is None,
            review.listed,
            review.weighed,
            waiting,
        )
        if self._told not in (None, now):
            passing = review.playing or not (review.decision or review.timeline.index == review.timeline.last)
            words = " ".join(happenings(review)) if passing else self.note.spoken
            self.stage.say(words, interrupt=not review.playing)
        self._told = now

    @property
    def spoken(self) -> str:
        figures = side_header.summary_words(self.review.analysis) if self.review.analysis else ""
        return " ".join(filter(None, (f"{self._heading}.", self._story, figures, self.note.spoken)))

    @property
    def _heading(self) -> str:
        return _("Review") if self.review.coached else _("Replay")

    @property
    def _story(self) -> str:
        review = self.review
        if review.real.secret:
            return _("Until this hand is over, the others stay hidden.")
        result, trump = review.real.result, review.shown_view.view.trump
        if review.line and trump and not (result and result.trump is trump):
            return _("{trump}, in the better line.").format(trump=trump_title(trump))
        if result is None:
            return _("This hand was thrown in.")
        return contract_story(result, review.me, review.names)

    def draw(self, canvas: Canvas) -> None:
        review, layout = self.review, self.layout
        canvas.text(self._heading, self.title, HEADING - 2, IVORY, "display")
        story = layout.story
        if trump := review.shown_view.view.trump:
            canvas.put(canvas.picture(shapes.badge, trump, canvas.px(36)), (story.x + 18, story.centery))
        story = FRect(story.x + 46 * bool(trump), story.y, story.width - 46, story.height)
        canvas.text(self._story, story, SMALL, canvas.theme.muted, elide=True)
        self.review_table.draw(canvas)
        self.paper.draw(canvas, self.pager.page)
        canvas.panel(layout.foot if layout.large else layout.side, radius=22)
        if review.analysis:
            side_header.draw_summary(canvas, self.head, review, review.analysis)
        elif self.refused:
            side_header.draw_refusal(canvas, self.head)
        else:
            side_header.draw_score(canvas, self.head, review)
        if len(self.entries) > self._room:
            track = FRect(self.listing.right - 3, self.listing.y, 6, self.listing.height)
            share = track.height / len(self.entries)
            canvas.panel(track, TRACK, radius=3)
            canvas.panel(FRect(track.x, track.y + self._top * share, 6, self._room * share), BRASS, radius=3)


def open_review(
    stage: Stage, record: Record, seat: int | None = None, hand: int | None = None, coached: bool = True
) -> Scene:
    """The seat is the player's own, unless given. `hand` counts scored hands, from the end if negative."""
    if not record.actions:
        return Dialog(stage, _("Nothing to look back on"), _("No cards have been dealt in this game yet."))
    if seat is None:
        seat = record.seat
    return ReviewScene(stage, record, seat, hand, coached)
