"""Looking back on a game, hand by hand: with the coach's grades, or as a plain replay."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect

from game.coach.judging import can_judge
from game.coach.words import NO_REVIEW
from game.core.names import trump_title
from game.formats.record import Record
from game.language import _, pgettext
from game.words.narration import contract_story
from scenes import routes
from scenes.art import shapes
from scenes.kit.canvas import Canvas, columns, rows, spread
from scenes.kit.controls import Control, OptionPicker, button_width, picker_width
from scenes.kit.dialog import Dialog
from scenes.kit.input.keyboard import PAGE_KEYS
from scenes.kit.pager import Pager
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BRASS, HEADING, IVORY, SMALL, TRACK
from scenes.review import side_header
from scenes.review.move_list import MoveRow, StepButton, entries
from scenes.review.note_paper import NotePaper
from scenes.review.review_layout import Arrangement
from scenes.review.review_note import ReviewNote, happenings, note_for
from scenes.review.review_state import ReviewState
from scenes.review.review_table import Cloth
from scenes.review.shortcuts import Move, shortcut

ROW, BUTTON, STEP, GAP = 52, 68, 96, 14
_LABELS = 26  # the size of those on buttons
_SIDEWAYS = (pygame.K_LEFT, pygame.K_RIGHT)


class ReviewScene(Scene):
    def __init__(self, stage: Stage, record: Record, seat: int, hand: int | None, coached: bool) -> None:
        super().__init__(stage)
        self.refused = coached and not can_judge()
        self.review = ReviewState(stage, record, seat, hand, coached and not self.refused)
        self.cloth = Cloth(self.review)
        self.note = ReviewNote("")
        self._top = 0  # the first entry that the list shows
        self._told: object = None
        self.pager = Pager(self, lambda page: self.rebuild())

    def leave(self) -> None:
        self.review.leave()

    # The controls.

    def build(self) -> None:
        review, canvas = self.review, self.stage.canvas
        self.layout = Arrangement(self.area, review.record.rules.players, review.seat, canvas.theme.large)
        self.cloth.follow(self.layout)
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
        self._room = int(self.listing.height // ROW)  # for entries of the list
        self._build_header()
        self._build_list()
        self._build_paper(paper)
        self._build_buttons(rows(buttons, count, GAP))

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
            self._button(cards, labels[review.cards_open], self._switch_hindsight, "hindsight", "H")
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
            lit = entry.moment == here if self.review.coached else self._top + index == current
            go = partial(self._do, partial(self.review.go_to, entry.moment))
            self.add(
                MoveRow(
                    box, entry.what, go, ("entry", self._top + index), entry=entry, current=lit, indent=indent
                )
            )

    @property
    def _current(self) -> int:
        """The entry that this moment is leading up to."""
        ahead = (index for index, entry in enumerate(self.entries) if entry.moment >= self.review.real.index)
        return next(ahead, len(self.entries) - 1)

    def _build_buttons(self, lines: list[FRect]) -> None:
        """Only what can be done at this moment is offered."""
        review, line = self.review, lines[-1]
        offers = self._offers() + ([] if len(lines) == 3 else [(*self._onward(), "go on", "")])
        widths = [button_width(self.stage.canvas, offer[0], _LABELS) for offer in offers]
        for box, offer in zip(spread(lines[0], widths, GAP), offers, strict=True):
            self._button(box, *offer)
        if len(lines) == 3:
            self._button(lines[1], *self._onward(), "go on", primary=review.coached)
        self._step_button(FRect(line.topleft, (STEP, BUTTON)), -1, _("Step back"), "step back")
        label = _("Pause") if review.playing else pgettext("replay", "Play through")
        play = line.inflate(-2 * (STEP + GAP), 0)
        self._button(play, label, review.play_or_pause, "play", "P", primary=not review.coached)
        self._step_button(FRect(play.right + GAP, line.y, STEP, BUTTON), 1, _("Step forward"), "step")

    def _offers(self) -> list[tuple[str, Move, str, str]]:
        review = self.review
        offers: list[tuple[str, Move, str, str]] = []
        if review.line:
            offers.append((_("As played"), self.back, "show me", "S"))
        elif review.can_show:
            label = _("One moment…") if review.wants_line else _("Show me")
            offers.append((label, review.show_better, "show me", "S"))
        if review.decision and not review.real.secret:
            offers.append((_("Try again"), self._try_again, "try again", "T"))
        if review.real.index == review.real.last and not review.real.secret:
            offers.append((_("Try another seat"), self._ask_seat, "other seat", ""))
        return offers

    def _button(
        self, box: FRect, label: str, action: Move, name: str, letter: str = "", primary: bool = False
    ) -> None:
        key, style = ord(letter.lower()) if letter else None, "primary" if primary else "plain"
        act = partial(self._do, action)
        self.button(box, label, act, name=name, size=_LABELS, hint=letter, key=key, style=style)

    def _step_button(self, box: FRect, way: int, label: str, name: str) -> None:
        self.add(
            StepButton(
                box, label, partial(self._do, partial(self.review.step, way)), name, repeats=True, way=way
            )
        )

    def _onward(self) -> tuple[str, Move]:
        review = self.review
        if (decision := review.next_decision) is not None:
            return _("Next decision"), partial(review.go_to, decision)
        if review.real.index < review.real.last:
            return _("Go to the end"), partial(review.go_to, review.real.last)
        if review.has_next_hand:
            return _("Next hand"), partial(review.turn_to, review.index + 1)
        return _("Done"), self.stage.close

    # What the player does.

    def _do(self, action: Move) -> None:
        action()
        self.rebuild()

    def back(self) -> None:
        if self.review.line or self.review.wants_line:
            self._do(partial(self.review.go_to, self.review.real.index))
        else:
            super().back()

    def _switch_hindsight(self) -> None:
        self.review.hindsight = not self.review.hindsight

    def _try_again(self) -> None:
        assert self.review.decision
        self._practise(self.review.decision.number - 1, self.review.seat)

    def _ask_seat(self) -> None:
        others = [(name, seat) for seat, name in enumerate(self.review.names) if seat != self.review.seat]
        answers = [(name, partial(self._practise, 1, seat)) for name, seat in others]
        message = _("Whose cards will you take? This deal is played again as a practice game.")
        self.stage.push(Dialog(self.stage, _("Try another seat"), message, [(_("Cancel"), None), *answers]))

    def _practise(self, taken: int, seat: int) -> None:
        self.review.go_to(self.review.real.index)
        self.review.leave()
        routes.practice_game(self.stage, self.review.practice_from(taken), seat)

    def handle(self, event: pygame.Event) -> bool:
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
        moving = self.cloth.sprites.update(dt, self.stage.canvas.theme.still)
        return moving or review.playing or bool(review.analysis and review.analysis.busy)

    def _speak(self) -> None:
        """Each new moment, and a decision's grade when it comes."""
        review = self.review
        now = review.timeline, review.timeline.index, review.judgement is None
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
        self.cloth.draw(canvas)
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
