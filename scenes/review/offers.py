"""What can be done at this moment of a review: Turtle's buttons, and those of the corner."""

from collections.abc import Callable
from functools import partial

from game.coach.review import Decision
from game.coach.themes import theme_of
from game.core.view import Agreement
from game.course.lessons import lesson_for
from game.language import _, pgettext
from game.live.agreed import agreements_for, chosen_agreements, partner_of, would_have_stopped
from game.words.agreements import agreement_cost, agreement_meaning, agreement_name
from scenes import routes
from scenes.kit.dialog import Dialog
from scenes.review.moves_page import MovesScene
from scenes.review.review_state import ReviewState
from scenes.table.agreements_page import switch_agreement
from scenes.table.notes.note import Offer
from scenes.table.table_scene import TableScene

Command = Callable[[], object]


def answers(review: ReviewState) -> list[Offer]:
    """Other ways that the hand could go."""
    offers, decision = [], review.decision
    if review.line or review.weighed:
        offers.append(Offer(_("As played"), review.stop_weighing, "show me", "S"))
    elif review.can_show and not review.playing:
        label = _("One moment…") if review.wants_line else _("Show me")
        offers.append(Offer(label, review.show_better, "show me", "S"))
    if review.playing or review.real.secret:
        return offers
    if decision and review.asked is None:
        offers.append(Offer(_("Try it again"), partial(try_again, review, decision), "try again", "T"))
    if decision and (key := _objection(review, decision)):
        label = review.stage.canvas.wording(340, 26, "bold", _("Don’t do that again"), _("Never again"))
        offers.append(Offer(label, partial(_object, review, key), "object", "D"))
    if review.real.index == review.real.last:
        offers.append(Offer(_("Try another seat"), partial(_ask_seat, review), "other seat"))
    return offers


def corner(review: ReviewState) -> list[Offer]:
    """From the bottom up."""
    label = _("Pause") if review.playing else pgettext("replay", "Play through")
    offers = [
        _onward(review)._replace(
            primary=review.coached,
            back_arrow=Offer(_("Step back"), partial(review.step, -1), "step back", repeats=True),
            arrow=Offer(_("Step forward"), partial(review.step, 1), "step", repeats=True),
        ),
        Offer(label, review.play_or_pause, "play", "P", primary=not review.coached),
        Offer(_("Moves"), lambda: review.stage.push(MovesScene(review.stage, review)), "moves", "M"),
    ]
    decision, judgement = review.decision, review.judgement
    if review.playing:  # the others would come and go
        return offers
    if decision and judgement and judgement.flagged and (lesson := lesson_for(theme_of(decision.view))):
        offers.append(Offer(_("Lesson"), partial(_learn, review, lesson.key), "lesson", "L"))
    elif review.asked is not None:
        offers.append(Offer(_("Review"), review.ask, "ask", "A"))
    elif review.askable is not None:
        canvas, named = review.stage.canvas, _("Ask {name}").format(name=review.names[review.askable])
        label = canvas.wording(canvas.grown(190), 26, "bold", named, _("Ask"))
        offers.append(Offer(label, review.ask, "ask", "A"))
    if review.can_weigh:
        offers.append(Offer(_("Why not…?"), partial(review.weigh_next, 1), "why not", "W", repeats=True))
    return offers


def _onward(review: ReviewState) -> Offer:
    action: Command
    if (moment := review.next_decision) is not None:
        action = partial(review.go_to, moment)
    elif review.real.index < review.real.last:
        action = partial(review.go_to, review.real.last)
    elif review.has_next_hand:
        action = partial(review.turn_to, review.index + 1)
    else:
        return Offer(_("Done"), review.stage.close, "go on")
    return Offer(pgettext("decision", "Next"), action, "go on")


def _objection(review: ReviewState, decision: Decision) -> Agreement | None:
    """An agreement, not yet made, that would have stopped the partner's move that is asked about."""
    if review.asked is None or review.me is None or not decision.view.with_me(review.seat):
        return None
    agreed = chosen_agreements(review.stage.settings, partner_of(review.record))
    keys = would_have_stopped(decision.view, decision.action)
    return keys[0] if keys and set(keys).isdisjoint(agreed) else None


def _object(review: ReviewState, key: Agreement) -> None:
    """A game may be waiting under the review, and it follows at once."""
    stage = review.stage
    switch_agreement(stage, partner_of(review.record), key, True)
    for session in (scene.table.session for scene in stage.scenes if isinstance(scene, TableScene)):
        if session.may_agree:
            session.agree(agreements_for(stage.settings, session.record))
    undo = _("To change it, choose your partner’s face at the table.")
    message = f"{agreement_meaning(key)} {agreement_cost(key)} {undo}"
    stage.push(Dialog(stage, _("Agreed: {name}").format(name=agreement_name(key)), message))


def try_again(review: ReviewState, decision: Decision) -> None:
    review.leave()
    routes.try_again(review.stage, review.practice_from(decision.number - 1), review.seat)


def _learn(review: ReviewState, lesson: str) -> None:
    review.stop_weighing()
    routes.lesson(review.stage, lesson)


def _ask_seat(review: ReviewState) -> None:
    again = partial(routes.practice_game, review.stage, review.practice_from(1))
    answers = [(name, partial(again, seat)) for seat, name in enumerate(review.names) if seat != review.seat]
    message = _("Whose cards will you take? This deal is played again as a practice game.")
    review.stage.push(Dialog(review.stage, _("Try another seat"), message, [(_("Cancel"), None), *answers]))
