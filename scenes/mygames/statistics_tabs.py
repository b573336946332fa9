"""The pages of statistics: their words and their charts."""

from dataclasses import dataclass

from pygame import FRect

from game.core.actions import MOON
from game.core.names import signed
from game.language import N_, _, ngettext
from game.stats.fairness import FEWEST_DEALS, Fairness, Share
from game.stats.figures import BidGroup, Ratio
from game.stats.queries import Figures
from game.storage.rulebook import title_of
from game.words.narration import seat_names
from scenes.kit.canvas import Canvas, columns
from scenes.kit.controls import Button
from scenes.kit.fonts import Face
from scenes.kit.row_list import GAP
from scenes.kit.theme import BODY, BRASS, INK, IVORY, LARGE, SMALL
from scenes.mygames import charts
from scenes.mygames.charts import Bar
from scenes.mygames.labels import opponents_name, percent

MEASURES = {
    "won": N_("Games won"),
    "made": N_("Contracts made"),
    "sets": N_("Opponents set"),
    "points": N_("Points a hand"),
}
_SLOTS = 5
_FIGURE_SIZES = (BODY - 2, 60, SMALL)  # its label, the figure and its note


@dataclass
class Figure(Button):
    """A headline figure. Choosing it shows it by level and by rule set."""

    figure: str = ""

    @property
    def spoken(self) -> str:
        return f"{self.label}: {self.figure}. {self.hint}"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink, second = self._draw_plate(canvas, focused)
        line = self.box.inflate(-12, -12)
        inks = (ink, INK if self.style == "chosen" else BRASS, second)
        faces: tuple[Face, ...] = ("bold", "display", "regular")
        for words, size, colour, face in zip(
            (self.label, self.figure, self.hint), _FIGURE_SIZES, inks, faces, strict=True
        ):
            line.height = canvas.line(size)
            canvas.text(words, line, size, colour, face, "centre")
            line = line.move(0, line.height - 4)


def figure_height(canvas: Canvas) -> float:
    return sum(map(canvas.line, _FIGURE_SIZES)) + 12


def measured(label: str, measure: str, ratio: Ratio) -> Bar:
    if measure != "points":
        note = _("{part} of {whole}").format(part=ratio.part, whole=ratio.whole)
        return Bar(label, ratio.value, percent(ratio.value), note)
    note = ngettext("{count} hand", "{count} hands", ratio.whole).format(count=ratio.whole)
    return Bar(label, ratio.value, "–" if ratio.value is None else signed(round(ratio.value)), note)


def breakdown(figures: Figures, measure: str) -> list[tuple[str, list[Bar]]]:
    """A measure by level and by rule set, each under its heading."""
    levels = [
        (opponents_name(level), figures.by_level[level])
        for level in figures.levels
        if level in figures.by_level
    ]
    families = [(title_of(figures.families[key]), each) for key, each in figures.by_family.items()]
    by_rules = _("By rule set") if len(families) <= _SLOTS else _("By rule set: the five most played")
    return [
        (heading, [measured(label, measure, getattr(results, measure)) for label, results in groups[:_SLOTS]])
        for heading, groups in ((_("By your opponents’ level"), levels), (by_rules, families))
    ]


def _slots(canvas: Canvas, box: FRect) -> int:
    """How many bars a page of results has room for."""
    return max(1, min(_SLOTS, int(charts.under_heading(canvas, box).height // charts.bar_height(canvas))))


def result_pages(canvas: Canvas, box: FRect, figures: Figures) -> int:
    return -(-max(len(bars) for __, bars in breakdown(figures, "won")) // _slots(canvas, box))


def draw_results(canvas: Canvas, box: FRect, figures: Figures, measure: str, page: int) -> None:
    panels, slots = breakdown(figures, measure), _slots(canvas, box)
    top = 1.1 * max(1, *(bar.value or 0 for __, bars in panels for bar in bars)) if measure == "points" else 1
    for (heading, bars), panel in zip(panels, columns(box, 2, GAP), strict=True):
        charts.bars(canvas, charts.framed(canvas, panel, heading), bars[page * slots :][:slots], top, slots)


def bid_bars(groups: list[BidGroup]) -> list[Bar]:
    return [
        measured(_("Moon") if low == MOON else str(low) if low == high else f"{low}–{high}", "made", made)
        for low, high, made in groups
    ]


def bid_pages(canvas: Canvas, box: FRect, groups: list[BidGroup]) -> list[list[Bar]]:
    bars = bid_bars(groups)
    room = int((box.width - 56) // charts.pillar_width(canvas, bars))
    return [bars[start : start + room] for start in range(0, len(bars), room)]


def draw_bids(canvas: Canvas, box: FRect, groups: list[BidGroup], page: int) -> None:
    canvas.panel(box)
    canvas.text(_("Contracts made, by bid"), FRect(box.x + 28, box.y + 20, 900, 70), LARGE, IVORY, "display")
    room = FRect(box.x + 28, box.y + 110, box.width - 56, box.height - 128)
    if groups:
        charts.pillars(canvas, room, bid_pages(canvas, box, groups)[page])
    else:
        canvas.text(_("There are no such contracts yet."), room, BODY, IVORY, align="centre")


def verdict(fairness: Fairness) -> str:
    if fairness.deals < FEWEST_DEALS:
        words = ngettext(
            "{count} deal is too few to tell anything yet.",
            "{count} deals are too few to tell anything yet.",
            fairness.deals,
        )
    elif all(share.usual for share in fairness.rooks + fairness.counters):
        words = _("Over {count} deals, everyone’s cards are within what chance allows.")
    else:
        words = _("Over {count} deals, a dot lies outside its band. Such luck is rare, and evens out.")
    return words.format(count=fairness.deals)


def shares(
    fairness: Fairness, chosen_names: tuple[str, ...]
) -> list[tuple[str, list[tuple[str, Share, str, str]]]]:
    """Under each heading, for each place: its name, its share, its figure and what chance allows."""
    if fairness.deals < FEWEST_DEALS:
        return []
    names = (*seat_names(fairness.rules, 0, chosen_names), _("The widow"))
    tables = (
        (_("How often each was dealt the Rook"), fairness.rooks, 100, "{:.1f}%"),
        (_("Points in counters, in an average deal"), fairness.counters, 1, "{:.1f}"),
    )
    panels = []
    for heading, table, factor, form in tables:
        lines = []
        for name, share in zip(names, table, strict=False):
            got, expected, low, high = (form.format(factor * total / fairness.deals) for total in share)
            chance = _("Chance: {expected}\n{low} to {high}").format(expected=expected, low=low, high=high)
            lines.append((name, share, got, chance))
        panels += [(heading, lines)] * bool(lines)
    return panels


def draw_fairness(
    canvas: Canvas, box: FRect, fairness: Fairness, chosen_names: tuple[str, ...], page: int
) -> None:
    """Large text gives a page to the verdict and one to each chart."""
    panels = shares(fairness, chosen_names)
    if canvas.theme.large:
        panels = panels[page - 1 : page] if page else []
    if page == 0:
        top = _draw_verdict(canvas, box, fairness).bottom + GAP
        box = box.move_to(top=top, height=box.bottom - top)
    for (heading, lines), panel in zip(panels, columns(box, len(panels), GAP), strict=True):
        charts.ranges(canvas, charts.framed(canvas, panel, heading), lines)


def _draw_verdict(canvas: Canvas, box: FRect, fairness: Fairness) -> FRect:
    key = _(
        "The dot is what was dealt with {players} players. The line is what chance predicts. The band is "
        "the range that chance allows: a fair shuffle stays inside it at least 99 times in 100."
    ).format(players=fairness.rules.players)
    if fairness.deals < FEWEST_DEALS:
        key = _("After {count} deals, this page compares each seat’s cards with a fair shuffle.")
        key = key.format(count=FEWEST_DEALS)
    elif canvas.theme.large:
        key = _("Turn the page for the charts.") + "\n" + key
    words, width = verdict(fairness), box.width - 56
    above = FRect(box.x + 28, box.y + 18, width, canvas.measure(words, width, LARGE, "display")[1])
    below = FRect(above.x, above.bottom + 12, width, canvas.measure(key, width, SMALL + 1)[1])
    paper = box.move_to(height=below.bottom + 20 - box.top)
    canvas.paper(paper)
    canvas.text(words, above, LARGE, INK, "display", wrap=True)
    canvas.text(key, below, SMALL + 1, canvas.theme.pencil, wrap=True)
    return paper
