"""Practice: the path, its next step, and the ways to practice off it."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from game.course import path, repetition
from game.course.path import Stop
from game.course.puzzle_rating import puzzle_rating
from game.course.skill_deals import skill_name, skills_under
from game.language import _, ngettext
from scenes import routes
from scenes.art.portraits import portrait
from scenes.course import stops, trail
from scenes.course.puzzle import start_puzzles
from scenes.course.trail import Stone
from scenes.kit.canvas import Canvas, spread
from scenes.kit.controls import Control, PageDial, PaperButton, button_width, picker_width
from scenes.kit.dialog import Answer, Dialog
from scenes.kit.motion import OUT_QUAD, Tween
from scenes.kit.page import Page
from scenes.kit.theme import BODY, COACH, INK, LARGE
from scenes.stage import Stage
from scenes.table.notes.note import TURTLE

_CARD, _FACE = 140, 132
_STAR_SECONDS = 0.35


class PracticeScene(Page):
    stage: Stage

    def __init__(self, stage: Stage, start: bool = False) -> None:
        """`start` goes straight on into the next step."""
        super().__init__(stage)
        self._start, self.chapters = start, path.chapters()
        self.chapter = 0
        self.stars: dict[Stop, int] = {}
        self.coming: Stop | None = None
        self._before: dict[Stop, int] = {}  # the stars that were on show before the latest were won
        self._growing = Tween(0)

    @property
    def title(self) -> str:
        return _("Practice")

    @property
    def spoken(self) -> str:
        total = sum(self.stars.values())
        stars = ngettext("{n} star", "{n} stars", total).format(n=total)
        return f"{self.title}. {stars}. {self._chapter_name(self.chapter)}."

    def _chapter_name(self, index: int) -> str:
        return f"{index + 1}. {_(self.chapters[index].title)}"

    @property
    def card(self) -> FRect:
        return FRect(self.body.x + _FACE + 20, self.body.y - 4, self.body.width - _FACE - 20, _CARD)

    @property
    def ground(self) -> FRect:
        top = self.card.bottom + 20
        return FRect(self.body.x, top, self.body.width, self.body.bottom + 10 - top)

    # Keeping up.

    def _follow_progress(self) -> None:
        stops.give_credit(self.stage)
        stars, coming = path.stars_won(self.stage.home), path.next_stop(self.stage.home)
        if (stars, coming) == (self.stars, self.coming):
            return
        self._before = self.stars or stars
        new = max(stars[stop] - self._before[stop] for stop in stars)
        self._growing = Tween(
            _STAR_SECONDS * new * (not self.stage.canvas.theme.still), OUT_QUAD, -0.2 * bool(new)
        )
        self.stars, self.coming, self.focus_name = stars, coming, None
        self.chapter = next(
            (at for at, each in enumerate(self.chapters) if coming in each.stops), self.chapter
        )

    def update(self, dt: float) -> bool:
        if self._start and self.coming:
            self._start = False
            stops.start(self.stage, self.coming)
            return True
        if self._growing.done:
            return False
        self._growing.advance(dt)
        for stone, stop in zip(self._stones, self.chapters[self.chapter].stops, strict=True):
            stone.stars = self._stars_shown(stop)
        return True

    def _stars_shown(self, stop: Stop) -> float:
        return self._before[stop] + (self.stars[stop] - self._before[stop]) * self._growing.value

    # Controls.

    def build_page(self) -> None:
        self._follow_progress()
        self._build_next()
        self._build_dial()
        chapter, self._stones = self.chapters[self.chapter].stops, []
        for stop, box in zip(chapter, trail.places(self.ground.inflate(-24, -24), len(chapter)), strict=True):
            title, about = stops.signpost(stop)
            stone = Stone(box, title, partial(self._begin, stop), stop, hint=about, kind=stop.kind)
            stone.stars, stone.style = self._stars_shown(stop), "primary" if stop == self.coming else "plain"
            stone.width = 104 if self.stage.canvas.theme.large else 148
            self._stones.append(self.add(stone))
        self._build_footer()

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "start" if self.coming else "game"

    def _begin(self, stop: Stop) -> None:
        self.focus_name = "start"
        stops.start(self.stage, stop)

    def _build_next(self) -> None:
        canvas, inner = self.stage.canvas, self.card.inflate(-56, -52)
        self._words = inner.inflate(0, 44)
        if not self.coming:
            return
        title, about = stops.signpost(self.coming)
        box = inner.move_to(width=max(280, button_width(canvas, _("Start"), LARGE))).move_to(
            right=inner.right
        )
        told = _("Start") + f": {title}. {about}"
        begin = partial(self._begin, self.coming)
        self.add(PaperButton(box, _("Start"), begin, "start", style="primary", size=LARGE, told=told))
        self._words.width = box.left - 24 - inner.left

    def _build_dial(self) -> None:
        count, canvas, header = len(self.chapters), self.stage.canvas, self.header
        width = max(560, picker_width(canvas, map(self._chapter_name, range(count))))
        box = FRect(header.right - width, header.y + 16, width, 80)
        later, earlier = (partial(self._open_chapter, (self.chapter + by) % count) for by in (1, -1))
        name = self._chapter_name(self.chapter)
        self._dial = self.add(PageDial(box, "", later, "page", value=name, back=earlier, turn=self._turn))

    def _turn(self, by: int) -> None:
        if 0 <= self.chapter + by < len(self.chapters):
            self._open_chapter(self.chapter + by)

    def _open_chapter(self, chapter: int) -> None:
        self.chapter, self.focus_name = chapter, "page"
        self.rebuild()

    def _build_footer(self) -> None:
        stage, game = self.stage, self.stage.practice_save.record
        play: Callable[[], object] = partial(routes.new_practice, stage)
        entries: dict[str, tuple[str, Callable[[], object]]] = {
            "game": (_("Continue game"), partial(routes.practice_game, stage, game))
            if game
            else (_("Practice game"), play),
            "deal": (_("Deal me a hand to…"), self._offer_skills),
            "puzzles": (_("Puzzles"), partial(start_puzzles, stage)),
            "more": (_("More"), self._offer_more),
        }
        widths = [button_width(stage.canvas, label) for label, __ in entries.values()]
        for (name, (label, action)), box in zip(
            entries.items(), spread(self.footer, widths, 16), strict=True
        ):
            button = self.button(box, label, action, name=name)
            if name == "puzzles":
                button.hint = self._puzzle_hint() if not stage.canvas.theme.large else ""

    def _puzzle_hint(self) -> str:
        due = len(repetition.due(self.stage.home))
        return (
            _("{n} due").format(n=due)
            if due
            else _("rated {rating}").format(rating=puzzle_rating(self.stage.home))
        )

    def _offer_skills(self) -> None:
        stage = self.stage
        answers: list[Answer] = [
            (skill_name(skill), partial(routes.skill_hand, stage, skill))
            for skill in skills_under(stage.settings.rules)
        ]
        message = _("I’ll find a fresh deal where that matters, under your own rules.")
        stage.push(Dialog(stage, _("Deal me a hand to…"), message, [*answers, (_("Back"), None)]))

    def _offer_more(self) -> None:
        stage = self.stage
        answers: list[Answer] = [
            (_("Watch"), partial(routes.watch, stage)),
            (_("Same deal again"), partial(routes.same_deal, stage)),
            (_("Aids"), partial(routes.aids, stage)),
        ]
        if stage.practice_save.record:
            answers.insert(0, (_("New practice game"), partial(routes.new_practice, stage)))
        if self.coming and path.stops().index(self.coming) < path.stops().index(path.PAST_THE_RULES):
            answers.append((_("Skip the basics"), self._skip))
        message = _("Nothing on the path is locked. Choose any step, and it goes on from there.")
        stage.push(Dialog(stage, _("More practice"), message, [*answers, (_("Back"), None)]))

    def _skip(self) -> None:
        path.go_to(self.stage.home, path.PAST_THE_RULES)
        self.rebuild()

    # Showing.

    def draw_page(self, canvas: Canvas) -> None:
        card, words, dial = self.card, self._words, self._dial.box
        total = str(sum(self.stars.values()))
        tally = FRect(0, dial.y, canvas.width(total, BODY, "bold"), dial.height).move_to(right=dial.left - 36)
        canvas.text(total, tally, BODY, face="bold")
        trail.draw_star(canvas, (tally.left - 36, tally.centery), 54)
        face = canvas.picture(portrait, TURTLE, canvas.px(_FACE), "glad", False, COACH)
        canvas.put(face, (self.body.x + _FACE / 2, card.centery))
        canvas.paper(card, COACH, 24, 4)
        title, about = _("You’ve walked the whole path!"), _("Any step can be played again for more stars.")
        if self.coming:
            title, about = stops.signpost(self.coming)
            title = _("Next: {title}").format(title=title)
        height = canvas.line(LARGE - 2) + canvas.line(BODY - 3)
        upper = FRect(words.x, words.centery - height / 2, words.width, canvas.line(LARGE - 2))
        canvas.text(title, upper, LARGE - 2, INK, "bold")
        canvas.text(about, FRect(upper.bottomleft, (words.width, canvas.line(BODY - 3))), BODY - 3, INK)
        canvas.panel(self.ground, canvas.theme.sheet, canvas.theme.edge, 24)
        trail.draw_trail(canvas, self._stones)
