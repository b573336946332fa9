"""What Turtle says in Every move: what has just happened, or what it makes of a decision."""

from game.coach.grades import Grade
from game.coach.judging import Judgement
from game.coach.mark_words import action_label
from game.coach.marks import Focus, Instead
from game.coach.option_words import value_figure
from game.coach.reasons.wording import say
from game.coach.review import Decision, Luck
from game.coach.words import grade_name
from game.core.actions import Discard, Play
from game.core.names import capital, card_name
from game.language import _, ngettext
from game.words.narration import contract_story, sentence, verdict
from game.words.readout import read_score
from scenes.kit.theme import COACH
from scenes.review.analysis import Findings
from scenes.review.answers import answer_note, choice_label, weighed_note
from scenes.review.review_state import ReviewState
from scenes.table.notes.grade_marks import COLOURS
from scenes.table.notes.note import Note, reason_note


def note_for(review: ReviewState) -> Note:
    decision, view = None if review.playing else review.decision, review.timeline.moment.view
    if review.line:
        return _line_note(review)
    if decision and review.weighed:
        return weighed_note(review, decision, review.weighed)
    if decision and review.asked is not None:
        return answer_note(review, decision)
    if decision and review.analysis:
        return _decision_note(review, review.analysis, decision)
    if view.results:
        result, luck = view.results[0], review.analysis.luck if review.analysis else None
        story = f"{contract_story(result, review.me, review.names)} {read_score(view, review.names)}"
        return Note(verdict(result, review.me), story, _luck_words(luck) if luck else "")
    cut_short = review.real.secret and review.real.index == review.real.last
    return Note(text=_happenings(review), footer=_("The hand has been played only this far.") * cut_short)


def _happenings(review: ReviewState) -> str:
    moment = review.timeline.moment
    return " ".join(sentence(event, moment.view, review.names, review.me is None) for event in moment.events)


def _luck_words(luck: Luck) -> str:
    if luck.widow is None:
        return _("Luck of the deal: {points}").format(points=value_figure(luck.deal))
    words = _("Luck: deal {deal}, widow {widow}")
    return words.format(deal=value_figure(luck.deal), widow=value_figure(luck.widow))


def _decision_note(review: ReviewState, analysis: Findings, decision: Decision) -> Note:
    judgement, own = analysis.judgement(decision), decision.action
    if judgement is None:
        text = _("My thinking was cut short.") if analysis.failed(decision) else _("Let me think…")
        return Note(choice_label(own), text, mood="thinking")
    note, grade = reason_note(say(judgement.reason, review.names)), judgement.grade
    marks = list(note.grounds)
    marks += [Focus(own.cards)] if isinstance(own, Discard) and not judgement.flagged else []
    more = note.more or Note()
    hindsight = _hindsight(analysis, decision) if review.cards_open else ""
    asides = (
        _("Judged only by what you could see."),
        hindsight,
        _("Kept as a puzzle") * analysis.is_kept(decision),
    )
    more = more._replace(headline=_better(judgement), footer=" ".join(filter(None, asides)))
    graded = _("{choice}: {grade}").format(choice=choice_label(own), grade=grade_name(grade))
    return Note(
        graded
        if judgement.flagged or isinstance(own, Play)
        else capital(grade_name(grade)),  # the reason names it
        note.spoken,
        marks=(*marks, *[Instead(judgement.best[0])] * judgement.flagged),
        more=None if grade is Grade.FORCED else more,
        edge=COLOURS[grade] if judgement.flagged else COACH,
    )


def _better(judgement: Judgement) -> str:
    own, best, loss = judgement.actions[0], judgement.best[0], max(1, round(judgement.loss))
    if own == best:
        return ""
    if isinstance(own, Discard) and isinstance(best, Discard):
        best = Discard(tuple(card for card in best.cards if card not in own.cards))
    if judgement.bad_habit:
        better = _("A better habit: {choice}")
    elif judgement.flagged:
        better = ngettext("Better by {n} point: {choice}", "Better by {n} points: {choice}", loss)
    else:  # so small a gap may be chance
        better = _("Perhaps a little better: {choice}")
    return better.format(n=loss, choice=action_label(best))


def _hindsight(analysis: Findings, decision: Decision) -> str:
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


def _line_note(review: ReviewState) -> Note:
    assert review.line and review.judgement
    view, names = review.line.moment.view, review.names
    headline = _("The better line: {choice}").format(choice=choice_label(review.judgement.best[0]))
    if review.real.secret:
        return Note(headline, _("This hand is not finished, so the rest of the line stays hidden."))
    if not view.results:
        return Note(headline, _happenings(review))
    real, luck = (
        review.real.result,
        _("This is one way that it could have gone. The grade rests on many likely deals."),
    )
    played = (
        _("As it was played: {story}").format(story=contract_story(real, review.me, names)) if real else ""
    )
    result = view.results[0]
    return Note(verdict(result, review.me), contract_story(result, review.me, names), more=Note(played, luck))
