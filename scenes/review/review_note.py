"""A review's note: what has just happened, or what the coach makes of a decision."""

from game.coach.grades import Grade
from game.coach.judging import Judgement
from game.coach.review import Decision
from game.coach.words import action_label, grade_name, say
from game.core.actions import Discard, Play
from game.core.names import capital, card_name
from game.core.state import Phase
from game.language import _, ngettext
from game.words.narration import contract_story, sentence, verdict
from game.words.readout import read_contract, read_score
from scenes.kit.theme import COACH
from scenes.review.analysis import Analysis
from scenes.review.answers import answer_note, option_note
from scenes.review.note_paper import ReviewNote
from scenes.review.review_state import ReviewState
from scenes.table.notes.grade_marks import COLOURS

TELLING_GAP = 0.03  # chances that are closer than this are not worth comparing


def note_for(review: ReviewState) -> ReviewNote:
    if review.line:
        return _line_note(review)
    if review.decision and review.weighed:
        return option_note(review, review.decision, review.weighed)
    if review.decision and review.asked is not None:
        return answer_note(review, review.decision)
    if review.analysis and review.decision:
        return _decision_note(review, review.analysis, review.decision)
    view, footer = review.shown_view.view, _("The left and right arrow keys step through the hand.")
    if view.results:
        result = view.results[0]
        story = contract_story(result, review.me, review.names)
        return ReviewNote(
            verdict(result, review.me), f"{story} {read_score(view, review.names)}", _errors(review)
        )
    if review.real.secret and review.real.index == review.real.last:
        footer = _("The hand has been played only this far.")
    first, *others = happenings(review)
    return ReviewNote(first, " ".join(others) or read_contract(view, review.names), footer)


def happenings(review: ReviewState) -> list[str]:
    moment = review.timeline.moment
    return [sentence(event, moment.view, review.names, review.me is None) for event in moment.events]


def compared_chances(judgement: Judgement) -> tuple[int, int] | None:
    """The chance of the contract after the card played and after the better one, if they differ."""
    made = {choice.action: choice.made for choice in judgement.choices}
    own, better = made.get(judgement.actions[0]), made.get(judgement.best[0])
    if own is None or better is None or not isinstance(judgement.actions[0], Play) or not judgement.flagged:
        return None
    return (round(100 * own), round(100 * better)) if abs(own - better) >= TELLING_GAP else None


def _decision_note(review: ReviewState, analysis: Analysis, decision: Decision) -> ReviewNote:
    judgement, fair = analysis.judgement(decision), _("Judged only by what you could see.")
    if judgement is None:
        failed = analysis.failed(decision)
        text = _("The coach could not judge this decision.") if failed else _("The coach is thinking…")
        return ReviewNote(_("Your choice: {choice}").format(choice=action_label(decision.action)), text, fair)
    words, grade = say(judgement.reason, review.names), judgement.grade
    footer = _hindsight(analysis, decision) if review.cards_open and grade is not Grade.FORCED else ""
    tag, moments = _("Kept as a puzzle") * analysis.is_kept(decision), review.key_moments
    if review.real.index in moments and not tag:
        tag = _("Key moment {number} of {count}")
        tag = tag.format(number=moments.index(review.real.index) + 1, count=len(moments))
    edge = COLOURS[grade] if judgement.flagged else COACH
    footer, aside = f"{fair} {footer}".strip(), not (review.cards_open and analysis.hindsight(decision))
    return ReviewNote(words.headline, words.text, footer, _choices(judgement), edge, tag, aside=aside)


def _choices(judgement: Judgement) -> tuple[tuple[Grade, str], ...]:
    """A discard is too long to spell out: its cards are marked in the hand."""
    own, best, loss = judgement.actions[0], judgement.best[0], max(1, round(judgement.loss))
    played = _("Your discard") if isinstance(own, Discard) else action_label(own)
    graded = _("{choice}: {grade}").format(choice=played, grade=grade_name(judgement.grade))
    if own == best:
        hinted = judgement.choices[0].action if judgement.choices else own
        if hinted == own or isinstance(own, Discard):
            return ((judgement.grade, graded),)
        equal = _("Just as good: {choice}").format(choice=action_label(hinted))
        return (judgement.grade, graded), (Grade.BEST, equal)
    if isinstance(own, Discard) and isinstance(best, Discard):
        best = Discard(tuple(card for card in best.cards if card not in own.cards))
    if judgement.bad_habit:
        better = _("A better habit: {choice}")
    elif judgement.flagged:
        better = ngettext("Better by {n} point: {choice}", "Better by {n} points: {choice}", loss)
    else:  # so small a gap may be chance
        better = _("Perhaps a little better: {choice}")
    return (judgement.grade, graded), (Grade.BEST, better.format(n=loss, choice=action_label(best)))


def _hindsight(analysis: Analysis, decision: Decision) -> str:
    choices = analysis.hindsight(decision)
    own = next((choice for choice in choices if choice.action == decision.action), None)
    if own is None or not isinstance(best := choices[0].action, Play):
        return _("The open hands are hindsight.")
    if not (gain := round(choices[0].points - own.points)):
        return _("In hindsight, no card takes more points.")
    return ngettext(
        "In hindsight, {card} takes {n} point more.",
        "In hindsight, {card} takes {n} points more.",
        gain,
    ).format(card=card_name(best.card), n=gain)


def _errors(review: ReviewState) -> str:
    analysis = review.analysis
    if analysis is None or not all(judgements := [analysis.judgement(each) for each in analysis.decisions]):
        return ""
    count = sum(judgement.flagged for judgement in judgements if judgement)
    if not count:
        return _("The coach found no fault with your decisions in this hand.")
    return ngettext(
        "The coach would change {n} of your decisions.",
        "The coach would change {n} of your decisions.",
        count,
    ).format(n=count)


def _line_note(review: ReviewState) -> ReviewNote:
    assert review.line and review.judgement
    view, names, real = review.line.moment.view, review.names, review.real.result
    headline = _("The better line: {choice}").format(choice=action_label(review.judgement.best[0]))
    footer = _("This is one way that it could have gone. The grade rests on many likely deals.")
    if review.real.secret:
        footer = _("This hand is not finished, so the rest of the line stays hidden.")
    if view.results:
        text = f"{verdict(view.results[0], review.me)} {contract_story(view.results[0], review.me, names)}"
        if real:
            text += "\n" + _("As it was played: {story}").format(story=contract_story(real, review.me, names))
    else:
        text = " ".join(happenings(review))
        text += "\n" + read_contract(view, names) if view.phase is Phase.PLAY else ""
    return ReviewNote(capital(headline), text, footer, edge=COACH)
