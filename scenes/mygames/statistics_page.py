"""Statistics from the stored games, by level and rule set."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.coach.judging import can_judge
from game.home.rulebook import title_of
from game.language import N_, _
from game.stats.figures import BidGroup
from game.stats.queries import Figures, Selection, figures
from scenes.kit.canvas import Canvas, columns
from scenes.kit.file_notices import add_skipped
from scenes.kit.row_list import GAP, brief
from scenes.kit.stage import Stage
from scenes.mygames import statistics_tabs
from scenes.mygames.labels import opponents_name
from scenes.mygames.worker_page import WorkerPage

_TABS = {"results": N_("Results"), "bids": N_("Bids"), "accuracy": N_("Accuracy"), "fairness": N_("Fairness")}
_FIGURES_HEIGHT = 190


class StatisticsScene(WorkerPage[Figures]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.tab, self.measure, self.own_bids = "results", "won", True
        self.selection = Selection()
        self.can_grade = can_judge()
        self._grading = False  # the first answer to a question is never kept waiting for the coach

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
    def _remark(self) -> str:
        if self.answer and self.answer.levels:
            return self.waiting_words or _("You have finished no games of this kind.")
        return self.waiting_words or _("Finish a game, and your statistics will begin here.")

    def _bids(self, shown: Figures) -> list[BidGroup]:
        return shown.own_bids if self.own_bids else shown.side_bids

    # Asking.

    def ask(self) -> None:
        self.stage.autosave.wait()
        self.send(figures, self.selection, self._grading)

    def wants_more(self, answer: Figures) -> bool:
        self._grading = self.can_grade and self.tab == "accuracy" and answer.graded < answer.results.won.whole
        return self._grading or super().wants_more(answer)

    def ask_again(self, announce: bool = True) -> None:
        self._grading = False
        super().ask_again(announce)

    def _select(self, key: str, value: Any) -> None:
        self.selection = self.selection._replace(**{key: value})
        self.ask_again()

    def _show(self, key: str, value: object) -> None:
        setattr(self, key, value)
        self.rebuild()
        self.stage.say(self.spoken)

    def _turn_to(self, tab: str) -> None:
        super()._turn_to(tab)
        if tab == "accuracy":
            self.ask_again(announce=False)

    # Controls.

    def build_page(self) -> None:
        self.tabs({tab: _(label) for tab, label in _TABS.items()})
        self._build_selection()
        if (shown := self.shown) and self.tab == "results":
            self._build_figures(shown)
        elif shown and self.tab == "bids":
            box = FRect(self.sheet.right - 588, self.sheet.y + 22, 560, 68)
            options = [(True, _("Your own bids")), (False, _("All your side’s bids"))]
            self.choice(box, "", options, self.own_bids, partial(self._show, "own_bids"), name="whose")
        if self.answer and not self.answer.progress.unread:
            add_skipped(
                self, FRect(self.footer.right - 760, self.footer.y, 760, 80), self.answer.progress.skipped
            )

    def _build_selection(self) -> None:
        levels, families = (self.answer.levels, self.answer.families) if self.answer else ([], {})
        dials: dict[str, list[tuple[Any, str]]] = {
            "level": [(None, _("All levels")), *((level, opponents_name(level)) for level in levels)],
            "family": [
                (None, _("All rule sets")),
                *((key, brief(title_of(rules), 32)) for key, rules in families.items()),
            ],
            "practice": [(False, _("Real games")), (True, _("Practice games"))],
        }
        boxes = columns(FRect(self.body.topleft, (self.body.width, 70)), len(dials), GAP)
        for (key, options), box in zip(dials.items(), boxes, strict=True):
            self.choice(box, "", options, getattr(self.selection, key), partial(self._select, key), name=key)

    def _build_figures(self, shown: Figures) -> None:
        boxes = columns(
            FRect(self.sheet.topleft, (self.sheet.width, _FIGURES_HEIGHT)), len(statistics_tabs.MEASURES), GAP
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
        self.draw_progress(canvas, FRect(self.footer.right - 760, self.footer.y + 4, 760, 68))
        if not shown:
            self.draw_remark(canvas, sheet, self._remark)
        elif self.tab == "results":
            below = FRect(
                sheet.x, sheet.y + _FIGURES_HEIGHT + GAP, sheet.width, sheet.height - _FIGURES_HEIGHT - GAP
            )
            statistics_tabs.draw_results(canvas, below, shown, self.measure)
        elif self.tab == "bids":
            statistics_tabs.draw_bids(canvas, sheet, self._bids(shown))
        elif self.tab == "accuracy":
            statistics_tabs.draw_accuracy(canvas, sheet, shown, self.can_grade)
        elif shown.fairness:
            statistics_tabs.draw_fairness(canvas, sheet, shown.fairness, self.stage.settings.names)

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
            yield headline.spoken
            for heading, bars in statistics_tabs.breakdown(shown, self.measure):
                yield from (heading, *(bar.spoken for bar in bars))
        elif self.tab == "bids":
            yield _("Contracts made, by bid")
            yield from (
                bar.spoken for bar in statistics_tabs.bid_bars(self._bids(shown)) if bar.value is not None
            )
        elif self.tab == "accuracy":
            yield from statistics_tabs.accuracy_said(shown, self.can_grade)
        elif shown.fairness:
            yield statistics_tabs.verdict(shown.fairness)
            for heading, lines in statistics_tabs.shares(shown.fairness, self.stage.settings.names):
                yield from (
                    heading,
                    *(f"{name}: {figure} ({allowed})" for name, __, figure, allowed in lines),
                )
