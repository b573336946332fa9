"""The notes that answer a question: why not this choice, and why another seat made its move."""

from game.ai.levels import temperament_of
from game.coach.grades import Grade, grade_of
from game.coach.option_words import rank_words, value_legend
from game.coach.options import Option
from game.coach.reasons.kinds import Plain
from game.coach.review import Decision
from game.coach.words import action_label, say
from game.core.actions import Action, Bid, Pass, Play
from game.core.cards import ROOK
from game.language import _, ngettext
from game.live.lineup import regulars_of
from game.words.cast import temperament_words
from scenes.kit.theme import COACH
from scenes.review.note_paper import ReviewNote
from scenes.review.review_state import ReviewState


def _option(review: ReviewState, action: Action) -> tuple[Option | None, str]:
    """What is known of a choice, or else why nothing is."""
    waiting = (
        _("The coach is thinking…")
        if review.options is None
        else _("The coach could not judge this decision.")
    )
    return next((each for each in review.options or () if each.action == action), None), waiting


def option_note(review: ReviewState, decision: Decision, action: Action) -> ReviewNote:
    (option, waiting), options = _option(review, action), review.options or ()
    tag = _("As played") if action == decision.action else _("Why not…?")
    if option is None:
        return ReviewNote(action_label(action), waiting, tag=tag)
    text, rank = say(option.reason, review.names).text, ((None, rank_words(option, options)),)
    return ReviewNote(action_label(action), text, value_legend(decision.view), rank, COACH, tag, aside=True)


def answer_note(review: ReviewState, decision: Decision) -> ReviewNote:
    """Another seat's move, explained from its own view. One that the coach would change is owned up to."""
    seat, names = decision.view.seat, review.names
    (option, waiting), options = _option(review, decision.action), review.options or ()
    move = ((None, _("{name}: {choice}").format(name=names[seat], choice=action_label(decision.action))),)
    footer = _("This goes only by what {name} could see.").format(name=names[seat])
    if option is None:
        return ReviewNote(
            _("Ask {name}").format(name=names[seat]), waiting, footer, move, face=review.faces[seat]
        )
    words = say(option.merit, names)
    headline, text = words.headline, words.text
    if option.fault and grade_of(decision.view.rules, option.behind) not in (Grade.BEST, Grade.GOOD):
        better = ngettext(
            "The coach prefers another choice by about {n} point: {choice}.",
            "The coach prefers another choice by about {n} points: {choice}.",
            round(option.behind),
        ).format(n=round(option.behind), choice=action_label(options[0].action))
        if isinstance(option.merit.kind, Plain) and not option.merit.causes:  # nothing speaks for it
            headline, text = _("A slip"), ""
        habit = _habit(regulars_of(review.record)[seat], decision.action, options[0].action)
        text = " ".join(filter(None, (text, habit, better)))
    return ReviewNote(headline, text, footer, move, face=review.faces[seat], aside=True)


def _habit(regular: str, action: Action, better: Action) -> str:
    """A regular's temperament, where it leans the way of this error."""
    ways = temperament_of(regular)
    if isinstance(action, Bid):
        leans = ways.jumps_at or (not isinstance(better, Bid) and (ways.bids_at or ways.pushes_at))
    else:
        shy = action == Pass() and (ways.least_chance or ways.lurks_at)
        leans = shy or (action == Play(ROOK) and ways.hasty_rook)
    if not leans:
        return ""
    habit = temperament_words(regular)
    return _("True to form: {habit}.").format(habit=habit[0].lower() + habit[1:])
