"""How good am I? The rating, where the points go, how that has changed, and what to do next."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect

from game.coach.rating import FEWEST_HANDS, LADDER, Rating, height_of
from game.coach.themes import theme_name
from game.coach.words import NO_REVIEW
from game.language import N_, _, ngettext
from game.stats import rating_words
from game.stats.rating_words import Suggestion, rung_name
from game.stats.standing import Standing
from game.words.dates import day_name
from scenes import routes
from scenes.kit.canvas import Canvas, columns
from scenes.kit.controls import Control, button_width
from scenes.kit.page import Page
from scenes.kit.row_list import GAP
from scenes.kit.theme import BODY, INK, IVORY, SMALL, TITLE
from scenes.mygames import charts
from scenes.mygames.charts import Bar
from scenes.mygames.worker_page import UNREADABLE, draw_remark
from scenes.stage import Stage

_TABS = {"rating": N_("Rating"), "themes": N_("Where points go"), "trend": N_("Over time")}
_NOT_RATED = N_("Practice, and hands played with help, are not rated.")
_STEP = 112  # the height of a suggestion


class RatingScene(Page):
    stage: Stage
    tab = "rating"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.standing = stage.grader.standing
        self._working = True
        stage.grader.refresh(every=True)

    def leave(self) -> None:
        self.stage.grader.refresh()

    def update(self, dt: float) -> bool:
        grader = self.stage.grader
        if (grader.standing, grader.working) == (self.standing, self._working):
            return False
        first_rating = grader.standing.rating and not self.standing.rating
        self.standing, self._working = grader.standing, grader.working
        self.rebuild()
        if first_rating or not (self.standing.rating or self._working):
            self.stage.announced = None
        return True

    @property
    def title(self) -> str:
        return _("How good am I?")

    @property
    def steps(self) -> list[Suggestion]:
        return rating_words.next_steps(self.standing, self.stage.settings.opponents)

    # Controls.

    def build_page(self) -> None:
        if not self.standing.rating:
            return
        self.tabs({tab: _(label) for tab, label in _TABS.items()})
        if self.tab == "rating":
            for index, (step, __, box) in enumerate(self._step_boxes()):
                take, style = partial(routes.next_step, self.stage, step), "plain" if index else "primary"
                name = "practise" if step.theme else "move up"
                self.button(box, step.label, take, name=name, style=style, size=SMALL + 2)

    def first_focus(self, usable: list[Control]) -> Hashable:
        return next((each.name for each in usable if each.name in ("move up", "practise")), usable[0].name)

    def _step_boxes(self) -> Iterator[tuple[Suggestion, FRect, FRect]]:
        """Each step, with its panel and its button."""
        steps, body = self.steps, self.body
        width = max((button_width(self.stage.canvas, step.label, SMALL + 2) for step in steps), default=0)
        for index, step in enumerate(steps):
            panel = body.move_to(height=_STEP, y=body.bottom + GAP - (len(steps) - index) * (_STEP + GAP))
            yield step, panel, FRect(panel.right - width - 46, panel.y + 16, width + 30, _STEP - 32)

    # Words.

    @property
    def _remark(self) -> str:
        """Why there is no rating."""
        grader, left = self.stage.grader, FEWEST_HANDS - self.standing.hands
        if not grader.able:
            return _(NO_REVIEW)
        if grader.failed:
            return _(UNREADABLE)
        if self._working:
            return _("The coach is grading your hands…")
        more = ngettext(
            "Play {n} more hand, and the coach will rate you.",
            "Play {n} more hands, and the coach will rate you.",
            left,
        )
        return more.format(n=left) + "\n" + _(_NOT_RATED)

    @property
    def _footnote(self) -> str:
        if self._working and self.standing.ungraded:
            words = _("Grading your hands, newest first: {done} of {count}.")
            return words.format(done=self.standing.hands, count=self.standing.hands + self.standing.ungraded)
        return _(_NOT_RATED) if self.standing.rating else ""

    @property
    def spoken(self) -> str:
        standing, rating = self.standing, self.standing.rating
        if rating is None:
            said = [self._remark]
        elif self.tab == "rating":
            said = [rating_words.summary(standing), _story(rating), *(step.why for step in self.steps)]
        elif self.tab == "themes":
            said = [_("Points lost a hand, by kind of decision"), *(bar.spoken for bar in _bars(rating))]
        else:
            said = [rating_words.trend_words(standing)]
        return " ".join(f"{part}." if part[-1] not in ".?…" else part for part in (self.title, *said))

    # Drawing.

    def draw_page(self, canvas: Canvas) -> None:
        canvas.text(self._footnote, self.footer, SMALL - 2, canvas.theme.muted, align="right", wrap=True)
        if (rating := self.standing.rating) is None:
            draw_remark(canvas, self.body, self._remark)
        elif self.tab == "rating":
            self._draw_rating(canvas, rating)
        elif self.tab == "themes":
            _draw_themes(canvas, self.body, rating)
        else:
            _draw_trend(canvas, self.body, self.standing, rating)

    def _draw_rating(self, canvas: Canvas, rating: Rating) -> None:
        room = self.body.move_to(height=self.body.height - len(self.steps) * (_STEP + GAP))
        canvas.paper(room)
        inner, story = room.inflate(-72, -20), _story(rating)
        heights = [
            canvas.line(TITLE - 8),
            canvas.measure(story, inner.width, SMALL + 2)[1],
            charts.ladder_height(canvas),
        ]
        space = (inner.height - sum(heights)) / 4
        boxes = [
            inner.move_to(y=inner.y + sum(heights[:index]) + (index + 1) * space, height=height)
            for index, height in enumerate(heights)
        ]
        canvas.text(rating_words.summary(self.standing), boxes[0], TITLE - 8, INK, "display", "centre")
        canvas.text(story, boxes[1], SMALL + 2, INK, align="centre", wrap=True)
        best, at, worst = (
            height_of(loss / rating.scale)
            for loss in (rating.likely[0], rating.loss_per_hand, rating.likely[1])
        )
        charts.ladder(canvas, boxes[2], _rungs(), at, worst, best)
        for step, panel, button in self._step_boxes():
            canvas.panel(panel)
            words = FRect(panel.x + 28, panel.y + 2, button.x - panel.x - 48, panel.height - 4)
            canvas.text(step.why, words, SMALL + 1, IVORY, wrap=True)


def _rungs() -> list[str]:
    return [rung_name(level) for level in reversed(LADDER)]


def _story(rating: Rating) -> str:
    words = _(
        "In your last {count} hands, your choices lost {loss} ± {error} points a hand against best play."
    )
    figures = {"loss": f"{rating.loss_per_hand:.1f}", "error": f"{rating.stderr:.1f}"}
    return f"{words.format(count=rating.hands, **figures)}\n{rating_words.doubt(rating)}"


def _bars(rating: Rating) -> list[Bar]:
    whole = rating.loss_per_hand or 1
    return [
        Bar(theme_name(theme), loss, f"{loss:.1f}", f"{loss / whole:.0%}")
        for theme, loss in rating.themes.items()
    ]


def _draw_themes(canvas: Canvas, box: FRect, rating: Rating) -> None:
    room, bars = charts.framed(canvas, box, _("Points lost a hand, by kind of decision")), _bars(rating)
    top = max(rating.scale, bars[0].value or 0)
    for index, column in enumerate(columns(room, 2, 56)):
        charts.bars(canvas, column, bars[5 * index :][:5], top, 5)


def _draw_trend(canvas: Canvas, box: FRect, standing: Standing, rating: Rating) -> None:
    room, words = (
        charts.framed(canvas, box, _("Points lost a hand, over time")),
        rating_words.trend_words(standing),
    )
    note = room.move_to(height=canvas.measure(words, room.width, BODY - 3)[1])
    canvas.text(words, note, BODY - 3, canvas.theme.muted, wrap=True)
    periods, plot = (
        standing.periods,
        room.move_to(top=note.bottom + 12, height=room.bottom - note.bottom - 12),
    )
    points = [(height_of(each.loss_per_hand / rating.scale), f"{each.loss_per_hand:.0f}") for each in periods]
    charts.curve(canvas, plot, _rungs(), points, day_name(periods[0].first), day_name(periods[-1].last))
