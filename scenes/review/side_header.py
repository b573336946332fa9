"""The head of the side panel: accuracy, luck and the graph or, in a plain replay, the score."""

from pygame import FRect

from game.coach.review import Luck
from game.coach.words import NO_REVIEW
from game.core.names import signed
from game.language import _
from scenes.kit.canvas import Canvas, rows
from scenes.kit.theme import BODY, BRASS, COACH, INK, IVORY, LARGE, SMALL, TRACK
from scenes.review.analysis import Analysis
from scenes.review.graph import chance_at, draw_graph
from scenes.review.review_state import ReviewState
from scenes.table.score_pad import pad_columns

HEIGHT = 300


def graph_box(box: FRect) -> FRect:
    return FRect(box.x, box.y + 164, box.width, box.height - 164)


def summary_words(analysis: Analysis) -> str:
    """For a player who listens."""
    accuracy = analysis.accuracy
    words = [] if accuracy is None else [f"{_('Your accuracy')}: {accuracy:.0f}%."]
    return " ".join([*words, f"{_luck(analysis.luck)}."] if analysis.luck else words)


def draw_summary(canvas: Canvas, box: FRect, review: ReviewState, analysis: Analysis) -> None:
    muted, accuracy, done = canvas.theme.muted, analysis.accuracy, analysis.share_done
    canvas.text(_("Your accuracy"), FRect(box.x, box.y, box.width - 170, 64), LARGE, IVORY, "display")
    figure = "–" if accuracy is None else f"{accuracy:.0f}%"
    corner = FRect(box.right - 160, box.y - 4, 160, 70)
    canvas.text(figure, corner, 56, BRASS if done == 1 else muted, "display", "right")
    line = FRect(box.x, box.y + 64, box.width, 58)
    if done < 1:
        canvas.text(_("The coach is thinking…"), FRect(line.topleft, (line.width, 36)), SMALL - 1, muted)
        bar = FRect(line.x, line.y + 40, line.width, 12)
        canvas.panel(bar, TRACK, radius=6)
        canvas.panel(FRect(bar.topleft, (max(12, bar.width * done), 12)), COACH, radius=6)
    elif analysis.luck:
        canvas.text(_luck(analysis.luck), line, SMALL + 1, muted)
    title, graph = FRect(box.x, line.bottom, box.width - 100, 38), graph_box(box)
    canvas.text(_("Chance to make the bid"), title, SMALL, IVORY, "bold")
    canvas.panel(graph, INK, canvas.theme.edge, 12)
    if chances := analysis.chances:
        rules, taken = review.record.rules, review.real.moment.taken
        judged = ((each.number, analysis.judgement(each)) for each in analysis.decisions)
        errors = {number: judgement.grade for number, judgement in judged if judgement and judgement.flagged}
        draw_graph(canvas, graph, chances, rules.players * rules.hand_size, taken, errors)
        if (chance := chance_at(chances, taken)) is not None:
            figure_box = FRect(title.right + 10, title.y, 90, title.height)
            canvas.text(f"{100 * chance:.0f}%", figure_box, SMALL + 2, BRASS, "bold", "right")
    else:
        words = _("Working it out…") if chances is None else _("No card has been played.")
        canvas.text(words, graph.inflate(-30, -20), SMALL, muted, align="centre")


def draw_score(canvas: Canvas, box: FRect, review: ReviewState) -> None:
    view = review.shown_view.view
    scores = [(name, view.scores[seat]) for name, seat in pad_columns(view, review.names, review.me is None)]
    canvas.text(_("The score"), FRect(box.topleft, (box.width, 64)), LARGE, IVORY, "display")
    body = FRect(box.x, box.y + 68, box.width, min(box.height - 76, 60 * len(scores)))
    for line, (name, score) in zip(rows(body, len(scores)), scores, strict=True):
        canvas.text(name, FRect(line.topleft, (line.width - 160, line.height)), BODY)
        figure = FRect(line.right - 150, line.y, 150, line.height)
        canvas.text(signed(score), figure, LARGE, BRASS, "display", "right")
    canvas.rule(FRect(box.x, box.bottom, box.width, 2), canvas.theme.edge)


def draw_refusal(canvas: Canvas, box: FRect) -> None:
    """A review was asked for where the solver is not compiled."""
    canvas.text(_("No review on this computer"), FRect(box.topleft, (box.width, 64)), LARGE, IVORY, "display")
    body = FRect(box.x, box.y + 68, box.width, box.height - 68)
    canvas.text(_(NO_REVIEW), body, SMALL, canvas.theme.muted, wrap=True, valign="top")


def _luck(luck: Luck) -> str:
    if luck.widow is None:
        return _("Luck of the deal: {points}").format(points=_plus_or_minus(luck.deal))
    words = _("Luck: deal {deal}, widow {widow}")
    return words.format(deal=_plus_or_minus(luck.deal), widow=_plus_or_minus(luck.widow))


def _plus_or_minus(points: float) -> str:
    return ("+" if round(points) > 0 else "") + signed(round(points))
