"""What can be done at this moment of a review: four places for buttons, and the way on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach.themes import theme_of
from game.course.lessons import lesson_for
from game.language import _, pgettext
from scenes import routes
from scenes.kit.dialog import Dialog
from scenes.review.review_state import ReviewState

Command = Callable[[], object]


class ReviewOffer(NamedTuple):
    label: str
    action: Command
    name: str
    letter: str = ""
    short: str = ""  # for where the label does not fit


def upper_offers(review: ReviewState, may_ask: bool) -> list[ReviewOffer]:
    """The coach's: why not another choice, and then a lesson or a word with another seat."""
    offers = []
    if review.weighing:
        offers.append(ReviewOffer(_("Moves"), review.stop_weighing, "why not", "W"))
    elif review.can_weigh:
        offers.append(ReviewOffer(_("Why not…?"), review.weigh, "why not", "W"))
    decision, judgement = review.decision, review.judgement
    if decision and judgement and judgement.flagged and (lesson := lesson_for(theme_of(decision.view))):
        offers.append(ReviewOffer(_("Lesson"), partial(_learn, review, lesson.key), "lesson", "L"))
    elif review.asked is not None:
        offers.append(ReviewOffer(_("Review"), review.ask, "ask", "A"))
    elif may_ask and (seat := review.askable) is not None:
        label = _("Ask {name}").format(name=review.names[seat])
        offers.append(ReviewOffer(label, review.ask, "ask", "A", _("Ask")))
    return offers


def lower_offers(review: ReviewState) -> list[ReviewOffer]:
    """Other ways that the hand could go."""
    offers = []
    if review.line:
        offers.append(ReviewOffer(_("As played"), partial(review.go_to, review.real.index), "show me", "S"))
    elif review.can_show:
        label = _("One moment…") if review.wants_line else _("Show me")
        offers.append(ReviewOffer(label, review.show_better, "show me", "S"))
    if review.decision and review.asked is None and not review.real.secret:
        again = partial(_practise, review, review.decision.number - 1, review.seat)
        offers.append(ReviewOffer(_("Try again"), again, "try again", "T"))
    if review.real.index == review.real.last and not review.real.secret:
        offers.append(ReviewOffer(_("Try another seat"), partial(_ask_seat, review), "other seat"))
    return offers


def play_offer(review: ReviewState) -> ReviewOffer:
    label = _("Pause") if review.playing else pgettext("replay", "Play through")
    return ReviewOffer(label, review.play_or_pause, "play", "P")


def onward(review: ReviewState) -> ReviewOffer:
    action: Command
    if (moment := review.next_decision) is not None:
        label = _("Next moment") if review.key_only else _("Next decision")
        action = partial(review.go_to, moment)
    elif review.real.index < review.real.last:
        label, action = _("Go to the end"), partial(review.go_to, review.real.last)
    elif review.has_next_hand:
        label, action = _("Next hand"), partial(review.turn_to, review.index + 1)
    else:
        label, action = _("Done"), review.stage.close
    return ReviewOffer(label, action, "go on", short=_("Next"))


def _learn(review: ReviewState, lesson: str) -> None:
    review.go_to(review.real.index)
    routes.lesson(review.stage, lesson)


def _ask_seat(review: ReviewState) -> None:
    others = [(name, seat) for seat, name in enumerate(review.names) if seat != review.seat]
    answers = [(name, partial(_practise, review, 1, seat)) for name, seat in others]
    message = _("Whose cards will you take? This deal is played again as a practice game.")
    review.stage.push(Dialog(review.stage, _("Try another seat"), message, [(_("Cancel"), None), *answers]))


def _practise(review: ReviewState, taken: int, seat: int) -> None:
    review.go_to(review.real.index)
    review.leave()
    routes.practice_game(review.stage, review.practice_from(taken), seat)
