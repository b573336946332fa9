"""The notes that answer a question: why not this choice, and why another seat made its move."""

from game.ai.levels import temperament_of
from game.coach.mark_words import action_label
from game.coach.marks import Focus, cards_of
from game.coach.options import Option
from game.coach.reasons.wording import say
from game.coach.review import Decision
from game.core.actions import Action, Bid, Discard, Pass, Play
from game.core.cards import ROOK
from game.language import _, ngettext
from game.live.lineup import regulars_of
from game.words.cast import temperament_words
from scenes.review.review_state import ReviewState
from scenes.table.notes.note import TURTLE, Note, option_note, reason_note


def choice_label(action: Action) -> str:
    """A discard is too long to spell out: its cards are marked in the hand."""
    return _("Discard") if isinstance(action, Discard) else action_label(action)


def _option(review: ReviewState, action: Action) -> tuple[Option | None, str]:
    """What is known of a choice, or else why nothing is."""
    waiting = _("Let me think…") if review.options is None else _("My thinking was cut short.")
    return next((each for each in review.options or () if each.action == action), None), waiting


def weighed_note(review: ReviewState, decision: Decision, action: Action) -> Note:
    (option, waiting), asked = _option(review, action), _("{choice}?").format(choice=choice_label(action))
    if option is None:
        return Note(asked, waiting, mood="thinking")
    note = option_note(asked, option, review.options or (), decision.view, review.names)
    marks = (Focus(action.cards),) if isinstance(action, Discard) else note.marks
    return note._replace(marks=marks, seat=decision.view.seat)


def answer_note(review: ReviewState, decision: Decision) -> Note:
    """Another seat's move, explained from its own view. One that the coach would change is owned up to."""
    seat, names, action = decision.view.seat, review.names, decision.action
    (option, waiting), options = _option(review, action), review.options or ()
    move = _("{name}: {choice}").format(name=names[seat], choice=choice_label(action))
    face = review.faces[seat] or TURTLE
    if option is None:
        return Note(move, waiting, mood="thinking", face=face)
    note = reason_note(say(option.merit, names, asker=review.seat))
    marks = (*note.grounds, Focus(cards_of(action)))
    footer = _("This goes only by what {name} could see.").format(name=names[seat])
    more = (note.more or Note())._replace(headline=move, footer=footer)
    note = Note(move, note.spoken, marks=marks, more=more, face=face, seat=seat)
    if not option.fault:
        return note
    better = ngettext(
        "Turtle prefers another choice by about {n} point: {choice}.",
        "Turtle prefers another choice by about {n} points: {choice}.",
        round(option.behind),
    ).format(n=round(option.behind), choice=action_label(options[0].action))
    habit = _habit(regulars_of(review.record)[seat], action, options[0].action)
    more = more._replace(text=" ".join(filter(None, (better, habit, more.text))))
    return note._replace(footer=_("Turtle would not have."), more=more, mood="rueful")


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
