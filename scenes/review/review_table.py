"""The review's table: the cards, the seats' names, and the marks on the cards that were in question."""

from pygame import FRect

from game.coach.grades import Grade
from game.coach.judging import Judgement
from game.core.actions import Action, Discard, Play
from game.core.cards import Card, Cards
from game.core.legal import legal_actions
from game.core.state import Phase
from game.core.view import View
from game.language import _, ngettext
from scenes.kit.canvas import Canvas, Point
from scenes.kit.cardview import Deck
from scenes.kit.theme import BRASS, BRASS_DARK, COACH, INK, IVORY, RIVAL, SMALL
from scenes.review.review_layout import PILE_CARD, ReviewLayout, discard_is_out, places
from scenes.review.review_note import compared_chances
from scenes.review.review_state import ReviewState
from scenes.table.furniture.seats import standing
from scenes.table.layout import Place
from scenes.table.notes.grade_marks import COLOURS, draw_mark
from scenes.table.pacing.director import LEAP, MOTIONS
from scenes.table.picking import FOCUS_GLOW
from scenes.table.sprites import Highlight, Sprites


class ReviewTable:
    def __init__(self, review: ReviewState) -> None:
        self.review = review
        self.sprites = Sprites(review.stage.audio.play)
        self._canvas: Canvas | None = None
        self._index = 0
        self._marks: list[tuple[Place, Grade, int | None]] = []

    def follow(self, layout: ReviewLayout) -> None:
        """Send the cards to where the review now has them."""
        review, stage = self.review, self.review.stage
        self.layout, self.places = layout, places(layout, review.shown_view, stage.settings.hand_order)
        if self._canvas is stage.canvas:
            onward = review.timeline.index == self._index + 1
            motion = MOTIONS.get(type(review.timeline.moment.events[0]), LEAP) if onward else LEAP
            self.sprites.chase(self.places, motion)
        else:
            self.sprites.settle(self.places)
        self._canvas, self._index = stage.canvas, review.timeline.index
        self._highlight(review.shown_view.view, None if review.line else review.judgement)

    def choice_at(self, point: Point) -> Action | None:
        """The card there, if it could have been played at this decision."""
        decision = self.review.decision if self.review.can_weigh else None
        top = max((place for place in self.places if place.covers(point)), key=lambda at: at.z, default=None)
        if not (decision and top and top.card and decision.view.phase is Phase.PLAY):
            return None
        return Play(top.card) if Play(top.card) in legal_actions(decision.view, decision.view.hand) else None

    def _highlight(self, view: View, judgement: Judgement | None) -> None:
        highlights: dict[Card, Highlight] = {view.trick.best: Highlight(BRASS)} if view.trick.cards else {}
        decision, weighed = None if self.review.line else self.review.decision, self.review.weighed
        if decision and view.phase is Phase.PLAY:
            legal = legal_actions(decision.view, decision.view.hand)
            highlights |= {
                card: Highlight(dim=True) for card in decision.view.hand if Play(card) not in legal
            }
        if decision and isinstance(weighed, Discard):
            highlights |= dict.fromkeys(decision.view.hand, Highlight(dim=True))
        if decision and (weighed or self.review.asked is not None):
            highlights |= dict.fromkeys(_cards_of(weighed or decision.action), Highlight(FOCUS_GLOW))
        self.sprites.highlights, self._marks = highlights, []
        if judgement is None or isinstance(weighed, Discard):
            return
        own, best = _cards_of(judgement.actions[0]), _cards_of(judgement.best[0])
        chances = compared_chances(judgement) or (None, None)
        hand = [place for place in self.places if place.zone == "hand"]
        if len(hand) > 1 and hand[1].x - hand[0].x < _pill_width(self.review.stage.canvas):
            chances = (None, None)
        for place in hand:
            if place.card and place.card in own + best:
                # Of a discard, only the cards that the coach would swap are at fault.
                shared = Grade.GOOD if set(own) != set(best) else judgement.grade
                grade = (
                    Grade.BEST if place.card not in own else shared if place.card in best else judgement.grade
                )
                if not weighed:
                    highlights[place.card] = Highlight(COLOURS[grade] if grade is not Grade.GOOD else COACH)
                self._marks.append((place, grade, chances[place.card not in own]))

    def draw(self, canvas: Canvas) -> None:
        view, layout = self.review.shown_view.view, self.layout
        for seat, name in enumerate(self.review.names):
            _draw_seat(canvas, layout.label(seat), view, seat, name)
        if view.rules.widow and (not view.widow_taken or discard_is_out(view)):
            caption = layout.middle.move_to(height=canvas.line(SMALL)).move_to(bottom=layout.middle.y - 2)
            words = _("Discard") if view.widow_taken else _("Widow")
            canvas.text(words, caption, SMALL, canvas.theme.muted, "bold", "centre")
        elif view.shown_discard:
            caption = FRect(layout.face_up.left - 200, layout.face_up.y, 192, layout.face_up.height)
            canvas.text(_("Discard"), caption, SMALL - 3, canvas.theme.muted, align="right")
        self.sprites.draw(canvas, Deck(view.rules, self.review.stage.settings))
        for place, grade, chance in self._marks:
            left, y = place.x - place.width / 2, place.y - place.width * 0.7 - 20
            if chance is not None:
                pill = FRect(left, y - 20, _pill_width(canvas) - 2, 40)
                canvas.panel(pill, INK, COLOURS[grade], 20, 2)
                canvas.text(f"{chance}%", pill.inflate(-16, 12), SMALL - 4, COLOURS[grade], "bold", "right")
            draw_mark(canvas, grade, (left + 20, y), 42)


def _pill_width(canvas: Canvas) -> float:
    return 50 + canvas.width("100%", SMALL - 4, "bold")


def _cards_of(action: Action) -> Cards:
    return (action.card,) if isinstance(action, Play) else action.cards if isinstance(action, Discard) else ()


def _draw_seat(canvas: Canvas, line: FRect, view: View, seat: int, name: str) -> None:
    box, to_act = (
        FRect(line.x + PILE_CARD + 8, line.y, line.width - PILE_CARD - 8, line.height),
        view.to_act == seat,
    )
    canvas.panel(box, IVORY if to_act else None, BRASS_DARK if to_act else None, 99)
    inner = box.inflate(-30, 0)
    spare = inner.width - canvas.width(name, SMALL, "bold") - 8
    note = next((each for each in _notes(view, seat, name) if canvas.width(each, SMALL - 2) <= spare), "")
    colour = INK if to_act else {True: BRASS, False: RIVAL, None: IVORY}[view.with_me(seat)]
    canvas.text(name, inner, SMALL, colour, "bold", elide=True)
    canvas.text(note, inner, SMALL - 2, canvas.theme.pencil if to_act else canvas.theme.muted, align="right")


def _notes(view: View, seat: int, name: str) -> tuple[str, ...]:
    """A word or two on a seat, its bid and later its points, and a shorter form for a crowded label."""
    if view.tricks:
        points = view.points_taken(seat)
        return ngettext("{n} point", "{n} points", points).format(n=points), str(points)
    words = standing(view, seat, name).words
    return words, words.rpartition(" ")[2]
