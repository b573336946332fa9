"""A review in a minute: two or three moments of a hand, each with the player's line beside another."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect

from game.coach.evaluation import Choice
from game.coach.key_moments import KeyMoment
from game.coach.mark_words import action_label, mark_speech
from game.coach.marks import CountUp, Needs, OutOf, TrumpsOut
from game.coach.reasons.wording import Dots, bid_chance, say, tenths_of
from game.core.actions import Action, Bid, Call, Discard, Play, Trump
from game.core.names import bid_name, card_name, colour_name, stage_name
from game.core.state import Phase
from game.language import _, ngettext
from game.words.narration import contract_story
from scenes.art.portraits import player_face
from scenes.cardview import Deck
from scenes.kit.canvas import Canvas, box_at, columns
from scenes.kit.controls import TARGET, Control, button_width, picker_width
from scenes.kit.scene import Scene
from scenes.kit.theme import BRASS, COACH, HEADING, IVORY, SMALL, WARNING
from scenes.review.line_panel import Line, LinePanel, trick_line
from scenes.review.moves_page import add_hand_picker
from scenes.review.offers import try_again
from scenes.review.review_state import ReviewState
from scenes.stage import Stage
from scenes.table.layout import in_order
from scenes.table.notes.bubble import Bubble, button_for
from scenes.table.notes.figures_page import fitted_bubble
from scenes.table.notes.note import Note, Offer, reason_note

_SIDE, _GAP, _BETWEEN = 40, 14, 0.7  # and the seconds between the two lines


class MomentsScene(Scene):
    stage: Stage

    def __init__(self, stage: Stage, review: ReviewState, every_move: Callable[[], object]) -> None:
        super().__init__(stage)
        self.review, self._every_move = review, every_move
        self.index = 0
        self.panels: list[LinePanel] = []
        self._hand, self._told = review.index, ""

    def leave(self) -> None:
        self.review.leave()

    @property
    def moments(self) -> list[KeyMoment] | None:
        return self.review.analysis.moments if self.review.analysis else None

    @property
    def moment(self) -> KeyMoment | None:
        return self.moments[self.index] if self.moments else None

    # The controls.

    def build(self) -> None:
        if self._hand != self.review.index:
            self._hand, self.index = self.review.index, 0
        canvas, moment, page = self.stage.canvas, self.moment, self.area.inflate(-2 * _SIDE, -40)
        self._build_header(page.move_to(height=TARGET + 6))
        self.story = FRect(page.x, page.y + TARGET + 6, page.width, canvas.line(SMALL) + 8)
        height = 300 if canvas.theme.large else 230
        room = page.move_to(height=height).move_to(bottom=page.bottom)
        self.boxes = columns(
            FRect(page.x, self.story.bottom + 8, page.width, room.top - self.story.bottom - 28), 2, 32
        )
        self.note = self._note()
        if moment:
            self.bubble = fitted_bubble(self.stage, room, room.top - 14, self.note, self._offers())
        else:
            room = box_at(self.area.center, canvas.grown(580), 620)
            self.bubble = Bubble(canvas, room, self.note, self._offers(), side=340)
        for offer, box in self.bubble.buttons:
            self.add(button_for(offer, box, self.bubble.button_kind))
        lines = self._lines(moment) if moment else []
        if lines != [panel.line for panel in self.panels]:
            self._play(lines)
        if self._told != self.spoken:
            self._told, self.stage.announced = self.spoken, None

    def _play(self, lines: list[Line]) -> None:
        """One after the other. A line that is on its panel already is not played again."""
        old, self.panels, wait = {panel.line: panel for panel in self.panels}, [], 0.2
        for line in lines:
            self.panels.append(old.get(line) or LinePanel(line, wait))
            wait += (self.panels[-1].seconds + _BETWEEN) * (line not in old)

    def _build_header(self, row: FRect) -> None:
        canvas, review, count = self.stage.canvas, self.review, len(self.review.hands)
        box = row.move_to(width=button_width(canvas, _("Close"), SMALL) + canvas.grown(60)).move_to(
            right=row.right
        )
        self.button(box, _("Close"), self.stage.close, name="close", hint=_("Esc"), size=SMALL)
        if count > 1:
            width = picker_width(canvas, [_("Hand {number} of {count}").format(number=88, count=88)], SMALL)
            box = box.move_to(width=width).move_to(right=box.left - _GAP)
            add_hand_picker(self, box, review)
        for index in reversed(range(len(self.moments or ()))):
            box = box.move_to(width=TARGET + 6).move_to(right=box.left - _GAP)
            told = _("Moment {number}").format(number=index + 1)
            style = "chosen" if index == self.index else "plain"
            self.button(
                box, str(index + 1), partial(self._turn_to, index), name=index, style=style, told=told
            )
        self.title = row.move_to(width=box.left - _GAP - row.left)

    def _offers(self) -> list[Offer]:
        review, moment, every = (
            self.review,
            self.moment,
            Offer(_("Every move"), self._open_table, "every", "E"),
        )
        if self.moments is None:
            return [every]
        onward = Offer(_("Done"), self.stage.close, "go on", primary=True)
        if self.index + 1 < len(self.moments):
            onward = onward._replace(label=_("Next"), action=partial(self._turn_to, self.index + 1))
        elif review.has_next_hand:
            onward = onward._replace(label=_("Next hand"), action=self._next_hand)
        if not moment or review.real.secret:
            return [every, onward]
        again = Offer(_("Try it again"), partial(try_again, review, moment.graded.decision), "try again", "T")
        return [again, every, onward]

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "go on" if self.moments is not None else None

    def _turn_to(self, index: int) -> None:
        self.index, self.panels = index, []
        self.rebuild()

    def _next_hand(self) -> None:
        self.review.turn_to(self.review.index + 1)
        self.rebuild()

    def _open_table(self) -> None:
        review = self.review
        review.list_moves(review.seat)
        if self.moment:
            review.go_to(review.real.before(self.moment.graded.decision.number))
        self._every_move()

    def take(self, event: pygame.Event) -> None:
        for panel in self.panels if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) else ():
            panel.finish()
        super().take(event)

    def update(self, dt: float) -> bool:
        analysis, settings = self.review.analysis, self.stage.settings
        assert analysis
        if analysis.update(None, wants_line=False, wants_options=False):
            self.rebuild()
        moving = [panel.update(dt, settings.without_effects) for panel in self.panels]
        return any(moving) or analysis.busy

    # What is said and shown.

    def _note(self) -> Note:
        analysis, moment = self.review.analysis, self.moment
        assert analysis
        if self.moments is None:
            return Note(text=_("Let me look over this hand…"), mood="thinking")
        if moment:
            note = reason_note(say(moment.graded.judgement.reason, self.review.names))
            praise = note._replace(headline=_("Well done!"), text=note.spoken, mood="glad", edge=BRASS)
            return praise if moment.well_done else note
        if any(map(analysis.failed, analysis.decisions)):
            return Note(text=_("My thinking was cut short."), mood="rueful")
        if not analysis.had_choices:
            return Note(text=_("There was no choice to make in this hand."))
        return Note(_("A clean hand: I wouldn’t change a thing!"), mood="glad", edge=BRASS)

    def _lines(self, moment: KeyMoment) -> list[Line]:
        own, other, good = moment.graded.decision.action, moment.other, moment.well_done
        figures = self._figures(moment)
        titles = (
            _("Your choice") if self.review.me is not None else _("As played"),
            _("The other way") if good else _("Better"),
        )
        return [
            self._line(moment, titles[0], own, other, good)._replace(figure=figures[0]),
            self._line(moment, titles[1], other, own, not good)._replace(figure=figures[1]),
        ]

    def _line(self, moment: KeyMoment, title: str, action: Action, rival: Action, good: bool) -> Line:
        review, (decision, judgement) = self.review, moment.graded
        view, marks, glow = (
            decision.view,
            say(judgement.reason, review.names).marks * good,
            COACH if good else WARNING,
        )
        assert review.analysis
        if isinstance(action, Play):
            line = trick_line(title, good, view, review.analysis.trick(decision, action))
            known = tuple(mark for mark in marks if isinstance(mark, TrumpsOut | OutOf | Needs))
            return line._replace(marks=line.marks + known[:1])
        if isinstance(action, Discard) and isinstance(rival, Discard):
            differing = tuple(card for card in action.cards if card not in rival.cards)
            return Line(title, good, in_order(action.cards, view, "trump-first"), lit=differing, glow=glow)
        trump = action.colour if isinstance(action, Trump) else None
        title = _("{name}: {choice}").format(
            name=title, choice=colour_name(trump) if trump else action_label(action)
        )
        if isinstance(action, Call):
            return Line(title, good, (action.card,))
        hand = in_order(view.hand, view, review.stage.settings.hand_order, trump)
        counts = tuple(mark for mark in marks if isinstance(mark, CountUp | Needs))
        lit = [card for card in hand if trump and view.rules.rankings[trump].suit[card] is trump]
        lit += [card for mark in counts if isinstance(mark, CountUp) for card, __ in mark.tokens]
        return Line(title, good, hand, len(hand), lit=tuple(lit), glow=glow, marks=counts)

    def _figures(self, moment: KeyMoment) -> list[Dots | str]:
        """The chance of the contract after each choice or, where that is the same, the points."""
        view, figures = moment.graded.decision.view, list[Dots | str]()
        choices = [moment.choice(action) for action in (moment.graded.decision.action, moment.other)]
        differ = len({tenths_of(each.made) for each in choices if each}) > 1
        points = [round(each.points) for each in choices if each]
        words = say(moment.graded.judgement.reason, self.review.names)
        for choice, told in zip(choices, (words.chance, words.better_chance), strict=True):
            if choice and isinstance(choice.action, Bid):
                figures.append(bid_chance(choice.action.amount, choice.made))
            elif choice is None or view.phase is Phase.BID:
                figures.append((not moment.well_done and told) or _gap_words(choice, choices))
            elif not differ and max(points) - min(points) < 2:  # a small chance of a set is the difference
                figures.append(_gap_words(choice, choices))
            elif not differ:
                figures.append(
                    _("We take about {points} in the whole hand").format(points=round(choice.points))
                )
            elif view.with_bidder(view.seat):
                figures.append(bid_chance(view.bid, choice.made))
            else:
                tenths = tenths_of(1 - choice.made)
                times = ngettext("{bid} is set {n} time in 10", "{bid} is set {n} times in 10", tenths)
                figures.append(Dots(times.format(bid=bid_name(view.bid), n=tenths), tenths))
        return figures

    @property
    def _titles(self) -> tuple[str, ...]:
        counted = (
            _("One moment from this hand"),
            _("Two moments from this hand"),
            _("Three moments from this hand"),
        )
        return (counted[len(self.moments) - 1], _("Review")) if self.moments else (_("Review"),)

    @property
    def _story(self) -> str:
        review, result, moment = self.review, self.review.real.result, self.moment
        story = (
            _("The hand has been played only this far.")
            if review.real.secret
            else _("This hand was thrown in.")
        )
        story = contract_story(result, review.me, review.names) if result else story
        view = moment and moment.graded.decision.view
        return f"{stage_name(view.phase, len(view.tricks) + 1)} · {story}" if view else story

    @property
    def spoken(self) -> str:
        parts = [f"{self._titles[0]}.", self._story]
        for line in (panel.line for panel in self.panels):
            figure = line.figure.words if isinstance(line.figure, Dots) else line.figure
            parts += [f"{line.title}.", *(f"{card_name(card)}." for card in line.cards[line.first :])]
            parts += [*(mark_speech(mark, self.review.names) for mark in line.marks), figure and f"{figure}."]
        return " ".join(filter(None, (*parts, self.note.spoken)))

    def draw(self, canvas: Canvas) -> None:
        review = self.review
        title = canvas.wording(self.title.width, HEADING, "display", *self._titles)
        canvas.text(title, self.title.inflate(0, 16), HEADING, IVORY, "display")
        canvas.text(self._story, self.story, SMALL, canvas.theme.muted, elide=True)
        regulars, side_of = (
            [face or player_face(self.stage.home.player.face) for face in review.faces],
            review.names[review.seat] * (review.me is None),
        )
        for panel, box in zip(self.panels, self.boxes, strict=False):
            deck = Deck(
                review.record.rules,
                self.stage.settings,
                not any(isinstance(it, CountUp) for it in panel.line.marks),
            )
            panel.draw(canvas, box, deck, regulars, side_of)
        self.bubble.draw(canvas)
        if self.moments is None and review.analysis:
            face = self.bubble.face
            canvas.bar(FRect(face.right + 40, face.centery, 340, 12), review.analysis.share_done, COACH)


def _gap_words(choice: Choice | None, both: list[Choice | None]) -> str:
    """For a choice that has no chance to show, such as a pass."""
    gap = round(sum(choice.value - each.value for each in both if each)) if choice else 0
    if abs(gap) < 2:
        return ""
    return (_("About {n} points better") if gap > 0 else _("About {n} points worse")).format(n=abs(gap))
