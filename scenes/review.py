"""Looking back on a game, hand by hand: with the coach's grades, or as a plain replay."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect

from game.coach.judging import can_judge
from game.language import _, pgettext
from game.narration import contract_story
from game.readout import read_contract, read_hand, read_score, read_trick, read_trump
from game.record import HUMAN, Record
from scenes.coaching.games import start_practice
from scenes.kit import shapes
from scenes.kit.canvas import Canvas, columns, rows
from scenes.kit.controls import Choice, Control
from scenes.kit.dialog import Dialog
from scenes.kit.scene import Scene
from scenes.kit.stage import Stage
from scenes.kit.theme import BODY, BRASS, HEADING, IVORY, SMALL
from scenes.reviewing import summary
from scenes.reviewing.arrangement import Arrangement
from scenes.reviewing.cloth import Cloth
from scenes.reviewing.graph import action_under
from scenes.reviewing.listing import Row, StepButton, entries
from scenes.reviewing.paper import draw_note, happenings, note_for
from scenes.reviewing.study import Study
from scenes.table.layout import in_order

ROW, BUTTON, GAP = 52, 68, 14


class ReviewScene(Scene):
    def __init__(self, stage: Stage, record: Record, seat: int, hand: int | None, coached: bool) -> None:
        super().__init__(stage)
        self.refused = coached and not can_judge()
        self.study = Study(stage, record, seat, hand, coached and not self.refused)
        self.cloth = Cloth(self.study)
        self._top = 0  # the first entry that the list shows
        self._told: object = None

    def leave(self) -> None:
        self.study.leave()

    # The controls.

    def build(self) -> None:
        study = self.study
        self.layout = Arrangement(self.area, study.record.rules.players, study.seat)
        self.cloth.follow(self.layout)
        self.note, self.entries = note_for(study), entries(study)
        inner, count = self.layout.side.inflate(-44, -36), 3 if study.coached else 2
        tall = study.coached or self.refused or study.record.rules.teams != "fixed"
        self.head = FRect(inner.topleft, (inner.width, summary.HEIGHT if tall else 190))
        buttons = FRect(inner.x, 0, inner.width, count * (BUTTON + GAP) - GAP)
        buttons.bottom = inner.bottom
        self._room = int((buttons.top - self.head.bottom - 2 * GAP) // ROW)  # for entries of the list
        self.listing = FRect(
            inner.x - 10, buttons.top - GAP - self._room * ROW, inner.width + 20, self._room * ROW
        )
        self.head.height = self.listing.top - GAP - self.head.top
        self._build_header()
        self._build_list()
        self._build_buttons(rows(buttons, count, GAP))

    def first_focus(self, usable: list[Control]) -> Hashable:
        return "go on" if self.study.coached else "play"

    def _build_header(self) -> None:
        study, header = self.study, self.layout.header
        close = FRect(header.right - 200, header.y, 200, header.height)
        cards = FRect(close.left - GAP - 300, header.y, 300, header.height)
        hands = FRect(cards.left - GAP - 340, header.y, 340, header.height)
        self.title = FRect(header.topleft, (hands.left - GAP - header.x, header.height))
        count = len(study.hands)
        names = [(n, _("Hand {number} of {count}").format(number=n + 1, count=count)) for n in range(count)]
        self.choice(
            hands, "", names, study.index, study.turn_to, name="hand", enabled=count > 1, size=BODY - 2
        )
        self._button(
            cards,
            _("Hindsight: on") if study.cards_open else _("Hindsight: off"),
            self._switch_hindsight,
            "hindsight",
            hint="H",
            key=pygame.K_h,
            enabled=not study.real.secret,
        )
        self.button(close, _("Close"), self.stage.close, name="close", hint=_("Esc"), size=BODY - 2)

    def _build_list(self) -> None:
        """It keeps the present entry in view, and one more either side, so that clicks can walk all of it."""
        here, room = self.study.real.index, self._room
        current = self._current
        self._top = max(0, min(max(self._top, current + 2 - room), current - 1, len(self.entries) - room))
        for index, entry in enumerate(self.entries[self._top : self._top + room]):
            box = FRect(self.listing.x, self.listing.y + index * ROW, self.listing.width - 8, ROW - 2)
            lit = entry.moment == here if self.study.coached else self._top + index == current
            go = partial(self._do, partial(self.study.go_to, entry.moment))
            self.add(Row(box, entry.what, go, ("entry", self._top + index), entry=entry, current=lit))

    @property
    def _current(self) -> int:
        """The entry that this moment is leading up to."""
        ahead = (index for index, entry in enumerate(self.entries) if entry.moment >= self.study.real.index)
        return next(ahead, len(self.entries) - 1)

    def _build_buttons(self, lines: list[FRect]) -> None:
        study, (back, play, step) = self.study, columns(lines[0], 3, GAP)
        back.width = step.width = 120
        step.right = lines[0].right
        play = lines[0].inflate(-2 * (120 + GAP), 0)
        for box, way, label in ((back, -1, _("Step back")), (step, 1, _("Step forward"))):
            go = partial(self._do, partial(study.step, way))
            self.add(StepButton(box, label, go, "step" if way > 0 else "step back", repeats=True, way=way))
        label = _("Pause") if study.playing else pgettext("replay", "Play")
        style = "plain" if study.coached else "primary"
        self._button(play, label, study.play_or_pause, "play", hint="P", key=pygame.K_p, style=style)
        self.controls[-2:] = self.controls[:-3:-1]  # Tab goes from left to right
        if study.coached:
            show, retry = columns(lines[1], 2, GAP)
            if study.line:
                self._button(show, _("As played"), self.back, "show me", hint="S", key=pygame.K_s)
            else:
                label = _("One moment…") if study.wants_line else _("Show me")
                self._button(
                    show,
                    label,
                    study.show_better,
                    "show me",
                    hint="S",
                    key=pygame.K_s,
                    enabled=study.can_show,
                )
            can_retry = study.decision is not None and not study.real.secret
            self._button(
                retry,
                _("Try again"),
                self._try_again,
                "try again",
                hint="T",
                key=pygame.K_t,
                enabled=can_retry,
            )
        other, onward = columns(lines[-1], 2, GAP)
        self._button(
            other, _("Try another seat"), self._ask_seat, "other seat", enabled=not study.real.secret
        )
        label, action = self._onward()
        self._button(onward, label, action, "go on", style="primary" if study.coached else "plain")

    def _button(
        self, box: FRect, label: str, action: Callable[[], object], name: str, **options: object
    ) -> None:
        self.button(box, label, partial(self._do, action), name=name, size=BODY - 3, **options)

    def _onward(self) -> tuple[str, Callable[[], object]]:
        study = self.study
        if (decision := study.next_decision) is not None:
            return _("Next decision"), partial(study.go_to, decision)
        if study.real.index < study.real.last:
            return _("Go to the end"), partial(study.go_to, study.real.last)
        if study.has_next_hand:
            return _("Next hand"), partial(study.turn_to, study.index + 1)
        return _("Done"), self.stage.close

    # What the player does.

    def _do(self, action: Callable[[], object]) -> None:
        action()
        self.rebuild()

    def back(self) -> None:
        if self.study.line or self.study.wants_line:
            self._do(partial(self.study.go_to, self.study.real.index))
        else:
            super().back()

    def _switch_hindsight(self) -> None:
        self.study.hindsight = not self.study.hindsight

    def _try_again(self) -> None:
        assert self.study.decision
        self._practise(self.study.decision.number - 1, self.study.seat)

    def _ask_seat(self) -> None:
        others = [(name, seat) for seat, name in enumerate(self.study.names) if seat != self.study.seat]
        answers = [(name, partial(self._practise, 1, seat)) for name, seat in others]
        message = _("Whose cards will you take? This deal is played again as a practice game.")
        self.stage.push(Dialog(self.stage, _("Try another seat"), message, [(_("Cancel"), None), *answers]))

    def _practise(self, taken: int, seat: int) -> None:
        self.study.go_to(self.study.real.index)
        self.study.leave()
        start_practice(self.stage, self.study.practice_from(taken), seat)

    def _skip(self, way: int) -> None:
        """To the next entry of the list, or the one before."""
        here = self.study.real.index
        beyond = [entry.moment for entry in self.entries[::way] if (entry.moment - here) * way > 0]
        self.study.go_to(beyond[0] if beyond else self.study.real.last * (way > 0))

    def _turn(self, way: int) -> None:
        if 0 <= self.study.index + way < len(self.study.hands):
            self.study.turn_to(self.study.index + way)

    def handle(self, event: pygame.Event) -> bool:
        study, action = self.study, None
        if event.type == pygame.KEYDOWN:
            action = self._keys().get(event.key)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            action = partial(self._skip, -1 if event.y > 0 else 1)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and study.analysis:
            box, chances, rules = summary.graph_box(self.head), study.analysis.chances, study.record.rules
            if chances and box.collidepoint(event.point):
                number = action_under(box, chances, rules.players * rules.hand_size, event.point)
                chosen = study.real.before(number)  # a mark on the graph leads to its decision
                action = partial(study.go_to, chosen if chosen in study.decisions else chosen + 1)
        if action:
            self._do(action)
        return action is not None

    def _keys(self) -> dict[int, Callable[[], object]]:
        study, view, names = self.study, self.study.sight.view, self.study.names
        say = partial(self.stage.say, interrupt=True)
        keys: dict[int, Callable[[], object]] = {
            pygame.K_UP: partial(self._skip, -1),
            pygame.K_DOWN: partial(self._skip, 1),
            pygame.K_HOME: partial(study.go_to, 0),
            pygame.K_END: partial(study.go_to, study.real.last),
            pygame.K_PAGEUP: partial(self._turn, -1),
            pygame.K_PAGEDOWN: partial(self._turn, 1),
            pygame.K_1: lambda: say(read_hand(in_order(view.hand, view, self.stage.settings.hand_order))),
            pygame.K_2: lambda: say(read_trick(view, names)),
            pygame.K_3: lambda: say(read_trump(view)),
            pygame.K_4: lambda: say(read_contract(view, names)),
            pygame.K_5: lambda: say(read_score(view, names)),
        }
        if not isinstance(self.focused, Choice):
            keys |= {pygame.K_LEFT: partial(study.step, -1), pygame.K_RIGHT: partial(study.step, 1)}
        return keys

    # Each frame.

    def update(self, dt: float) -> bool:
        study = self.study
        if study.update(dt):
            self.rebuild()
        self._speak()
        moving = self.cloth.sprites.update(dt, self.stage.canvas.theme.still)
        return moving or study.playing or bool(study.analysis and study.analysis.busy)

    def _speak(self) -> None:
        """Each new moment, and a decision's grade when it comes."""
        study = self.study
        now = study.reel, study.reel.index, study.judgement is None
        if self._told not in (None, now):
            passing = study.playing or not (study.decision or study.reel.index == study.reel.last)
            words = " ".join(happenings(study)) if passing else self.note.spoken
            self.stage.say(words, interrupt=not study.playing)
        self._told = now

    @property
    def spoken(self) -> str:
        figures = summary.summary_words(self.study.analysis) if self.study.analysis else ""
        return " ".join(filter(None, (f"{self._heading}.", self._story, figures, self.note.spoken)))

    @property
    def _heading(self) -> str:
        return _("Review") if self.study.coached else _("Replay")

    @property
    def _story(self) -> str:
        study = self.study
        if study.real.secret:
            return _("This hand is not finished, so the other hands stay hidden.")
        result = study.real.result
        if result is None:
            return _("This hand was thrown in.")
        return contract_story(result, study.me, study.names)

    def draw(self, canvas: Canvas) -> None:
        study, layout = self.study, self.layout
        canvas.text(self._heading, self.title, HEADING + 4, IVORY, "display")
        story = layout.story
        if trump := study.sight.view.trump:
            canvas.put(canvas.picture(shapes.badge, trump, canvas.px(36)), (story.x + 18, story.centery))
        story = FRect(story.x + 46 * bool(trump), story.y, story.width - 46, story.height)
        canvas.text(self._story, story, SMALL + 1, canvas.theme.muted)
        self.cloth.draw(canvas)
        draw_note(canvas, layout.paper, self.note)
        canvas.panel(layout.side, radius=22)
        if study.analysis:
            summary.draw_summary(canvas, self.head, study, study.analysis)
        elif self.refused:
            summary.draw_refusal(canvas, self.head)
        else:
            summary.draw_score(canvas, self.head, study)
        if len(self.entries) > self._room:
            track = FRect(self.listing.right - 3, self.listing.y, 6, self.listing.height)
            share = track.height / len(self.entries)
            canvas.panel(track, "#39456A", radius=3)
            canvas.panel(FRect(track.x, track.y + self._top * share, 6, self._room * share), BRASS, radius=3)


def open_review(
    stage: Stage, record: Record, seat: int | None = None, hand: int | None = None, coached: bool = True
) -> Scene:
    """The seat is the player's own, unless given. `hand` counts scored hands, from the end if negative."""
    if not record.actions:
        return Dialog(stage, _("Nothing to look back on"), _("No cards have been dealt in this game yet."))
    if seat is None:
        seat = record.sitting.players.index(HUMAN) if HUMAN in record.sitting.players else 0
    return ReviewScene(stage, record, seat, hand, coached)


SCENE = open_review
