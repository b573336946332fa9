"""Statistics from the stored games, by level and rule set."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.language import N_, _
from game.stats.figures import BidGroup
from game.stats.queries import Figures, Selection, figures
from game.storage.rulebook import title_of
from scenes import routes
from scenes.kit.canvas import Canvas, columns, spread
from scenes.kit.controls import picker_width
from scenes.kit.row_list import GAP
from scenes.kit.theme import BODY, SMALL
from scenes.mygames import statistics_tabs
from scenes.mygames.labels import opponents_name
from scenes.mygames.worker_page import WorkerPage, draw_remark
from scenes.stage import Stage

_TABS = {"results": N_("Results"), "bids": N_("Bids"), "fairness": N_("Fairness"), "rating": N_("Rating")}


class StatisticsScene(WorkerPage[Figures]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.tab, self.measure, self.own_bids = "results", "won", True
        self.selection = Selection()

    @property
    def title(self) -> str:
        return _("Statistics")

    @property
    def shown(self) -> Figures | None:
        return self.answer if self.answer and self.answer.results.won.whole and not self.failed else None

    @property
    def sheet(self) -> FRect:
        return FRect(self.body.x, self.body.y + 84, self.body.width, self.body.height - 84)

    @property
    def breakdown(self) -> FRect:
        """The part of the sheet under the headline figures."""
        top = self.sheet.top + statistics_tabs.figure_height(self.stage.canvas) + GAP
        note = self.stage.canvas.line(SMALL) - 12 if self.shown and _help_taken(self.shown) else 0
        return self.sheet.move_to(top=top, height=self.sheet.bottom - top - note)

    @property
    def status(self) -> FRect:
        room = self.beside_dial
        return room.move_to(width=min(room.width, self.stage.canvas.grown(760))).move_to(right=room.right)

    @property
    def _remark(self) -> str:
        if self.answer and self.answer.levels:
            return self.waiting_words or _("You have finished no games of this kind.")
        return self.waiting_words or _("Finish a game, and your statistics will begin here.")

    def _bids(self, shown: Figures) -> list[BidGroup]:
        return shown.own_bids if self.own_bids else shown.side_bids

    # Asking.

    def ask(self) -> None:
        self.send(figures, self.selection)

    def _select(self, key: str, value: Any) -> None:
        self.selection = self.selection._replace(**{key: value})
        self.ask_again()

    def _show(self, key: str, value: object) -> None:
        setattr(self, key, value)
        self.rebuild()
        self.stage.say(self.spoken)

    def _turn_to(self, tab: str) -> None:
        if tab == "rating":  # a page of its own, since it has no use for the selection
            routes.rating(self.stage)
        else:
            super()._turn_to(tab)

    # Controls.

    def build_page(self) -> None:
        self.tabs({tab: _(label) for tab, label in _TABS.items()})
        self._build_selection()
        if (shown := self.shown) and self.tab == "results":
            self._build_figures(shown)
        elif shown and self.tab == "bids":
            options = [(True, _("Your own bids")), (False, _("All your side’s bids"))]
            width = picker_width(self.stage.canvas, (name for __, name in options))
            box = FRect(self.sheet.right - 28 - width, self.sheet.y + 22, width, 68)
            self.choice(box, "", options, self.own_bids, partial(self._show, "own_bids"), name="whose")
        self.pager.build(self.dial, self._pages(shown) if shown else 1)

    def _pages(self, shown: Figures) -> int:
        canvas = self.stage.canvas
        if self.tab == "results":
            return statistics_tabs.result_pages(canvas, self.breakdown, shown)
        if self.tab == "bids":
            return len(statistics_tabs.bid_pages(canvas, self.sheet, self._bids(shown)))
        if self.tab == "fairness" and shown.fairness and canvas.theme.large:
            return 1 + len(statistics_tabs.shares(shown.fairness, self.stage.settings.names))
        return 1

    def _build_selection(self) -> None:
        levels, families = (self.answer.levels, self.answer.families) if self.answer else ([], {})
        dials: dict[str, list[tuple[Any, str]]] = {
            "level": [(None, _("All levels")), *((level, opponents_name(level)) for level in levels)],
            "family": [
                (None, _("All rule sets")),
                *((key, title_of(rules)) for key, rules in families.items()),
            ],
            "practice": [(False, _("Real games")), (True, _("Practice games"))],
        }
        widths = [
            picker_width(self.stage.canvas, (name for __, name in dials[key]), BODY - 2) for key in dials
        ]
        widths[1] = min(widths[1], self.body.width - widths[0] - widths[2] - 2 * GAP)
        boxes = spread(self.body.move_to(height=70), widths, GAP)
        for (key, options), box in zip(dials.items(), boxes, strict=True):
            self.choice(
                box,
                "",
                options,
                getattr(self.selection, key),
                partial(self._select, key),
                name=key,
                size=BODY - 2,
                typed=True,
            )

    def _build_figures(self, shown: Figures) -> None:
        boxes = columns(
            self.sheet.move_to(height=statistics_tabs.figure_height(self.stage.canvas)),
            len(statistics_tabs.MEASURES),
            GAP,
        )
        for (measure, label), box in zip(statistics_tabs.MEASURES.items(), boxes, strict=True):
            bar = statistics_tabs.measured(_(label), measure, getattr(shown.results, measure))
            tile = statistics_tabs.Figure(
                box, bar.label, partial(self._show, "measure", measure), measure, figure=bar.figure
            )
            tile.hint, tile.style = bar.note, "chosen" if measure == self.measure else "plain"
            self.add(tile)

    # Showing and telling.

    def draw_page(self, canvas: Canvas) -> None:
        shown, sheet = self.shown, self.sheet
        self.draw_progress(canvas, self.status)
        if not shown:
            draw_remark(canvas, sheet, self._remark)
        elif self.tab == "results":
            statistics_tabs.draw_results(canvas, self.breakdown, shown, self.measure, self.pager.page)
            under = self.sheet.move_to(
                top=self.breakdown.bottom, height=self.sheet.bottom - self.breakdown.bottom + 20
            )
            canvas.text(_help_taken(shown), under, SMALL, canvas.theme.muted, align="centre")
        elif self.tab == "bids":
            statistics_tabs.draw_bids(canvas, sheet, self._bids(shown), self.pager.page)
        elif shown.fairness:
            statistics_tabs.draw_fairness(
                canvas, sheet, shown.fairness, self.stage.settings.names, self.pager.page
            )

    @property
    def spoken(self) -> str:
        return ". ".join(part.rstrip(".") for part in (self.title, *self._said()))

    def _said(self) -> Iterator[str]:
        """The charts of this tab, row by row."""
        if not (shown := self.shown):
            yield self._remark
        elif self.tab == "results":
            headline = statistics_tabs.measured(
                _(statistics_tabs.MEASURES[self.measure]), self.measure, getattr(shown.results, self.measure)
            )
            yield from filter(None, (headline.spoken, _help_taken(shown)))
            for heading, bars in statistics_tabs.breakdown(shown, self.measure):
                yield from (heading, *(bar.spoken for bar in bars))
        elif self.tab == "bids":
            yield _("Contracts made, by bid")
            yield from (
                bar.spoken for bar in statistics_tabs.bid_bars(self._bids(shown)) if bar.value is not None
            )
        elif shown.fairness:
            yield statistics_tabs.verdict(shown.fairness)
            for heading, lines in statistics_tabs.shares(shown.fairness, self.stage.settings.names):
                yield from (
                    heading,
                    *(f"{name}: {figure} ({allowed})" for name, __, figure, allowed in lines),
                )


def _help_taken(shown: Figures) -> str:
    if not (shown.take_backs or shown.finished_for_me):
        return ""
    words = _("Moves taken back: {moves}. Hands finished for you: {hands}.")
    return words.format(moves=shown.take_backs, hands=shown.finished_for_me)
