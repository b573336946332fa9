"""What the coach's panel says during a practice game."""

from game.ai.point_count import count_in_words
from game.coach.hints import Advice
from game.coach.option_words import best_words
from game.coach.reasons.kinds import Plain
from game.coach.words import action_label, say
from game.core.actions import Play
from game.core.names import card_name
from game.core.state import Phase
from game.language import _
from game.storage.settings import Settings
from scenes.practice import odds_display
from scenes.practice.aids import is_on
from scenes.practice.pending_advice import PendingAdvice
from scenes.practice.tracker import Tracker
from scenes.table.notes.note_panel import Note


def spoken_note(turn: PendingAdvice, names: tuple[str, ...], settings: Settings, dialled: int) -> Note | None:
    """A hint or a warning, if the coach has one or is working on it."""
    advice = turn.advice
    if turn.proposed:
        return Note(_("Tutor"), _("Thinking…"))
    if turn.hint_step and is_on(settings, "hint"):
        if turn.advice_failed:
            return Note(_("Coach"), _("The coach’s thinking was cut short."), _("Ask for the hint again."))
        if advice is None:
            return Note(_("Coach"), _("Thinking…"))
        odds = odds_display.bid_footnote(advice, dialled)
        count = count_in_words(turn.view) if turn.view.phase is Phase.BID else ""
        if turn.hint_step == 1:
            footer = (is_on(settings, "values") and odds) or _("Ask again to see the move.")
            return Note(_("The idea"), count, say(advice.reason, names).idea, footer)
        if other := turn.why_not and turn.why_not.note(names):
            return other
        rank = best_words(advice.choices[0].value, len(advice.choices)) if len(advice.choices) > 1 else ""
        return _the_move(advice, names, f"{rank} {count or odds_display.footnote(advice, turn.view)}".strip())
    if turn.warning:
        words = say(turn.warning.reason, names)
        return Note(_("Tutor"), words.headline, words.idea)
    return None


def _the_move(advice: Advice, names: tuple[str, ...], footer: str) -> Note:
    words, action = say(advice.reason, names), advice.actions[0]
    if advice.discard_reason:
        text = f"{words.text}\n{say(advice.discard_reason, names).text}"
        return Note(_("Coach"), words.headline, text, footer)
    if isinstance(advice.reason.kind, Plain):  # its headline names no move
        if isinstance(action, Play):
            return Note(_("Coach"), _("Play {card}").format(card=card_name(action.card)), words.text, footer)
        return Note(_("Coach"), action_label(action), words.text, footer)
    return Note(_("Coach"), words.headline, words.text, footer)


def quiet_note(
    turn: PendingAdvice | None,
    tracker: Tracker | None,
    names: tuple[str, ...],
    settings: Settings,
    dialled: int,
) -> Note:
    """What the aids have to tell while nobody has asked."""
    advice = turn.advice if turn and is_on(settings, "values") else None
    headline, text = odds_display.table_of_figures(advice, dialled) if advice else ("", "")
    if text:
        return Note(_("Coach"), headline, text)
    lines = [tracker.headline, *tracker.void_sentences(names)] if tracker else []
    if turn and advice and turn.view.phase is Phase.PLAY:
        legend = _(
            "A blue number is the points that your side can expect in this hand, if you play that card."
        )
        return Note(_("Coach"), "", "\n".join(lines), legend) if lines else Note(_("Coach"), "", legend)
    if lines:
        return Note(_("Coach"), "", "\n".join(lines))
    if is_on(settings, "hint"):
        return Note(_("Coach"), "", _("Ask for a hint whenever it is your turn."))
    return Note(_("Coach"), "", _("This is a practice game. Choose Aids for more help."))
