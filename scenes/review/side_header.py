"""The head of the side panel: the points lost, luck and the graph or, in a plain replay, the score."""

from pygame import FRect

from game.coach.option_words import value_figure
from game.coach.review import Luck
from game.coach.words import NO_REVIEW
from game.core.names import capital, signed
from game.language import _
from game.words.readout import game_length
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.theme import BODY, BRASS, COACH, INK, IVORY, LARGE, SMALL
from scenes.review.analysis import Analysis
from scenes.review.graph import draw_graph
from scenes.review.review_state import ReviewState
from scenes.table.furniture.score_pad import pad_columns

HEIGHT = 300


def graph_box(box: FRect) -> FRect:
    top = 164 if box.height >= HEIGHT else 112  # a low box has no line for luck
    return FRect(box.x, box.y + top, box.width, box.height - top)


def summary_words(analysis: Analysis) -> str:
    """For a player who listens."""
    words = [] if analysis.loss is None else [_("Points lost") + f": {analysis.loss:.0f}."]
    return " ".join([*words, f"{luck_words(analysis.luck)}."] if analysis.luck else words)


def draw_summary(canvas: Canvas, box: FRect, review: ReviewState, analysis: Analysis) -> None:
    muted, loss, done = canvas.theme.muted, analysis.loss, analysis.share_done
    top, graph = box.move_to(height=60), graph_box(box)
    figure = "–" if loss is None else f"{loss:.0f}"
    canvas.text(_("Points lost"), top, BODY, IVORY, "display")
    canvas.text(figure, top.inflate(0, 30), 40, BRASS if done == 1 else muted, "display", "right")
    title = FRect(box.x, graph.top - 50, box.width, 48)
    if done < 1:
        canvas.bar(FRect(box.x, top.bottom, box.width, 8), done, COACH)
    if box.height >= HEIGHT:
        words = (
            _("The coach is thinking…") if done < 1 else luck_words(analysis.luck) if analysis.luck else ""
        )
        canvas.text(words, FRect(box.x, top.bottom + 10, box.width, 48), SMALL, muted)
    canvas.text(_("Chance to make the bid"), title, SMALL - 2, IVORY, "bold")
    canvas.panel(graph, INK, canvas.theme.edge, 12)
    if chances := analysis.chances:
        rules, taken = review.record.rules, review.real.moment.taken
        errors = {each.number: judgement.grade for each, judgement in analysis.graded if judgement.flagged}
        draw_graph(canvas, graph, chances, rules.players * rules.hand_size, taken, errors)
        if (chance := dict(chances).get(taken)) is not None:
            canvas.text(f"{100 * chance:.0f}%", title, SMALL - 2, BRASS, "bold", "right")
    else:
        waiting = _("Working it out…") if done < 1 else _("The coach’s thinking was cut short.")
        words = waiting if chances is None else _("No card has been played.")
        canvas.text(words, graph.inflate(-30, -8), SMALL - 2, muted, align="centre", wrap=True)


def draw_score(canvas: Canvas, box: FRect, review: ReviewState) -> None:
    view = review.shown_view.view
    scores = [(name, view.scores[seat]) for name, seat in pad_columns(view, review.names, review.me is None)]
    title = capital(game_length(view)) if view.rules.hands else _("The score")
    canvas.text(
        canvas.wording(box.width, LARGE - 2, "display", title, _("The score")),
        box.move_to(height=60),
        LARGE - 2,
        IVORY,
        "display",
    )
    across = 1 + (len(scores) * canvas.line(SMALL + 2) > box.height - 62)
    down = -(-len(scores) // across)
    body = FRect(box.x, box.y + 62, box.width, min(box.height - 62, 60 * down))
    cells = (cell for line in rows(body, down) for cell in columns(line, across, 24))
    for cell, (name, score) in zip(cells, scores, strict=False):
        cell.width -= canvas.text(signed(score), cell, SMALL + 2, BRASS, "bold", "right").width + 8
        canvas.text(name, cell, SMALL + 2, elide=True)


def draw_refusal(canvas: Canvas, box: FRect) -> None:
    """A review was asked for where the solver is not compiled."""
    if box.height < HEIGHT:  # the paper gives the reason
        canvas.text(_("No review on this computer"), box, LARGE - 2, IVORY, "display", wrap=True)
        return
    canvas.text(_("No review on this computer"), box.move_to(height=64), BODY, IVORY, "display")
    body = FRect(box.x, box.y + 68, box.width, box.height - 68)
    canvas.text(_(NO_REVIEW), body, SMALL, canvas.theme.muted, wrap=True, valign="top")


def luck_words(luck: Luck) -> str:
    if luck.widow is None:
        return _("Luck of the deal: {points}").format(points=value_figure(luck.deal))
    words = _("Luck: deal {deal}, widow {widow}")
    return words.format(deal=value_figure(luck.deal), widow=value_figure(luck.widow))
