"""What Turtle says during a practice game."""

from game.coach.hints import Advice
from game.coach.judging import Judgement
from game.coach.marks import Focus, Instead
from game.coach.reactions import Reaction
from game.coach.reasons.wording import say
from game.language import _
from scenes.kit.theme import BRASS, COACH, WARNING
from scenes.practice.pending_advice import PendingAdvice
from scenes.table.notes.note import Note, reason_note


def thinking_note() -> Note:
    return Note(text=_("Let me think…"), mood="thinking")


def hint_note(turn: PendingAdvice, names: tuple[str, ...]) -> Note:
    """The idea first, and then the move."""
    if turn.advice_failed:
        return Note(_("My thinking was cut short."), _("Ask for the hint again."), mood="rueful")
    if turn.advice is None:
        return thinking_note()
    if turn.hint_step == 1:
        idea = reason_note(say(turn.advice.reason, names), answer=False)
        hand = set(turn.view.hand)  # none of its cards is lit until the move is
        marks = tuple(it for it in idea.marks if not (isinstance(it, Focus) and hand.intersection(it.cards)))
        return Note(text=idea.text, marks=marks, mood="thinking")
    return (turn.why_not and turn.why_not.note(names)) or _move_note(turn.advice, turn.hint_step - 2, names)


def _move_note(advice: Advice, index: int, names: tuple[str, ...]) -> Note:
    note = reason_note(say((index and advice.discard_reason) or advice.reason, names))
    return note._replace(marks=(*note.grounds, Instead(advice.actions[index])))


def warning_note(warning: Judgement, names: tuple[str, ...], answer: bool) -> Note:
    """The tutor's. With the `answer` it points out the better choice."""
    note = reason_note(say(warning.reason, names), answer)
    better = [Instead(best) for best in warning.best if answer and best not in warning.actions]
    return note._replace(
        marks=(*note.grounds, *better[:1]), edge=WARNING, mood="thinking" if answer else "surprised"
    )


def reaction_note(reaction: Reaction) -> Note:
    glad = reaction.glad
    return Note(text=reaction.words, edge=BRASS if glad else COACH, mood="glad" if glad else "rueful")


def greeting() -> Note:
    return Note(_("Hello, I’m Turtle."), _("Ask me for a hint whenever it’s your turn."), mood="glad")
