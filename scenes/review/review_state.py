"""A game being looked back on: which hand, which moment of it, and any better line that is being shown."""

from msgspec.structs import replace

from game.coach import review
from game.coach.judging import Judgement
from game.coach.options import Option
from game.coach.reasons.explain import no_choice
from game.coach.review import Decision
from game.core.actions import Action
from game.formats.record import HUMAN, Record
from game.live.lineup import faces, names_at
from game.live.session import ShownView
from scenes.review.analysis import Findings
from scenes.review.timeline import Timeline, hands_to_show
from scenes.stage import Stage
from scenes.table.pacing.director import PACE

FASTEST = 4.0  # a replay at "instant" speed must still be seen


class ReviewState:
    def __init__(self, stage: Stage, record: Record, seat: int, hand: int | None, coached: bool) -> None:
        self.stage, self.record, self.seat, self.coached = stage, record, seat, coached
        self.hands, scored = hands_to_show(record)
        players = record.sitting.players
        self.me = None if players and players[seat] != HUMAN else seat  # the seat that is called "you"
        self.hindsight = True  # whether the player wants the other hands open
        self._wait = 0.0  # seconds until a hand that plays by itself moves on
        self._seen: dict[int, tuple[Timeline, Findings | None]] = {}
        self.analysis: Findings | None = None
        self.listed = seat  # whose decisions are stepped through
        self.weighed: Action | None = None  # another choice that the player has asked about
        self.faces = faces(record, seat)
        hand = hand or 0
        self.turn_to(max(0, min(hand + scored if hand < 0 else hand, len(self.hands) - 1)))

    def turn_to(self, index: int) -> None:
        self.leave()
        if index not in self._seen:
            timeline, stage = Timeline(review.cut(self.record, self.hands[index]), self.seat), self.stage
            analysis = Findings(
                stage.worker, stage.home, timeline.hand, self.seat, timeline.secret, self.me is not None
            )
            self._seen[index] = timeline, analysis if self.coached else None
        self.index = index
        self.real, self.analysis = self._seen[index]
        self._list(self.seat if self.real.secret else self.listed)
        self._open()

    def list_moves(self, seat: int) -> None:
        """Another seat is asked about its latest move, or at the end of the hand about its first."""
        here = self.real.index
        self._list(seat)
        earlier = [moment for moment in self._choices if moment <= here < self.real.last]
        if earlier:
            self.go_to(earlier[-1])
        else:
            self._open()

    def _list(self, seat: int) -> None:
        self.listed = seat
        decisions = review.decisions(self.real.hand, seat) if self.analysis else []
        self.decisions = {self.real.before(decision.number): decision for decision in decisions}  # by moment
        self._choices = [
            moment for moment, each in self.decisions.items() if not (each.auto or no_choice(each.view))
        ]

    def _open(self) -> None:
        self.go_to(min(self._choices or self.decisions, default=0))

    def leave(self) -> None:
        if self.analysis:
            self.analysis.stop()

    # What is on the table.

    @property
    def timeline(self) -> Timeline:
        return self.line or self.real

    @property
    def names(self) -> tuple[str, ...]:
        return names_at(self.record, self.seat, self.stage.settings.names, self.me is None)

    @property
    def cards_open(self) -> bool:
        return self.hindsight and not self.real.secret

    def switch_hindsight(self, on: bool) -> None:
        self.hindsight = on

    def shown_view(self, back: int = 0) -> ShownView:
        moment = self.timeline.moments[self.timeline.index - back]
        return moment.shown_view if self.cards_open else ShownView(moment.view)

    @property
    def decision(self) -> Decision | None:
        """The one that is about to be taken, or that the better line starts from."""
        return self.decisions.get(self.real.index)

    @property
    def judgement(self) -> Judgement | None:
        return self.analysis.judgement(self.decision) if self.analysis and self.decision else None

    @property
    def can_show(self) -> bool:
        judgement = self.judgement
        return judgement is not None and judgement.best != judgement.actions

    @property
    def next_decision(self) -> int | None:
        """The moment of the next that is listed, and at which there was a choice."""
        return next((moment for moment in self._choices if moment > self.real.index), None)

    # Asking another seat, and weighing another choice.

    @property
    def asked(self) -> int | None:
        return None if self.listed == self.seat else self.listed

    @property
    def others(self) -> list[int]:
        """The seats that can be asked, a partner first. Their answers would give an unfinished hand away."""
        view, players = self.real.moments[-1].view, self.record.rules.players
        seats = [(self.seat + place) % players for place in range(1, players)]
        return (
            sorted(seats, key=lambda seat: not view.with_me(seat))
            if self.analysis and not self.real.secret
            else []
        )

    @property
    def askable(self) -> int | None:
        """Whoever has just moved, if the player has stepped to that move; else a partner."""
        turns = self.real.moment.view.turns
        stepped = turns and not self.decision and self.real.index < self.real.last
        return turns[-1].seat if stepped and turns[-1].seat in self.others else next(iter(self.others), None)

    def ask(self) -> None:
        """Ask a seat about its move, or go back to the player's own."""
        self.list_moves(self.seat if self.asked is not None or self.askable is None else self.askable)

    @property
    def can_weigh(self) -> bool:
        return self.decision is not None and not self.line and len(self.decision.view.hand) > 1

    @property
    def options(self) -> tuple[Option, ...] | None:
        return self.analysis.options(self.decision) if self.analysis and self.decision else None

    def weigh(self, action: Action) -> None:
        self.go_to(self.real.index)
        self.weighed = action

    def weigh_next(self, way: int) -> None:
        """Go round this decision's choices, from the best down. Until they are ranked there is only one."""
        assert self.decision
        choices = [option.action for option in self.options or ()] or [self.decision.action]
        at = choices.index(self.weighed) + way if self.weighed in choices else 0
        self.weigh(choices[at % len(choices)])

    def stop_weighing(self) -> None:
        self.go_to(self.real.index)

    @property
    def has_next_hand(self) -> bool:
        return self.index + 1 < len(self.hands)

    def practice_from(self, taken: int) -> Record:
        """Without its deal number, or playing on would show the next hands of a game still in progress."""
        hand = self.real.hand.until(taken)
        return replace(hand, sitting=replace(hand.sitting, deal_number=None))

    # Moving.

    def go_to(self, index: int) -> None:
        """A moment of the hand as it was played."""
        self.line: Timeline | None = None
        self._rest()
        self.real.index = max(0, min(index, self.real.last))

    def _rest(self) -> None:
        self.wants_line = self.playing = False
        self.weighed = None

    def step(self, by: int) -> None:
        self._rest()
        self.timeline.index = max(0, min(self.timeline.index + by, self.timeline.last))
        if self.line and self.line.index < self.real.index:
            self.go_to(self.real.index)

    def play_or_pause(self) -> None:
        playing = not self.playing
        self._rest()
        self.playing, self._wait = playing, 0.0
        if self.playing and self.timeline.index == self.timeline.last and (self.line or not self._runs_on):
            self.timeline.index, self._wait = self.real.index if self.line else 0, 1.0

    def show_better(self) -> None:
        self._rest()
        self.wants_line = True

    def update(self, dt: float) -> bool:
        """Returns whether there is anything new to show."""
        analysis, decision = self.analysis, self.decision
        wants_options = bool(self.weighed or (self.asked is not None and not self.playing))
        news = analysis is not None and analysis.update(decision, self.wants_line, wants_options)
        if self.wants_line and analysis and decision and (actions := analysis.line(decision)):
            start = self.real.hand.until(decision.number - 1)
            self.line = Timeline(replace(start, actions=start.actions + actions), self.seat)
            self.line.index = self.real.index
            self.wants_line, self.playing, self._wait = False, True, 0.0
        if not self.playing:
            return news
        self._wait -= dt * min(PACE[self.stage.settings.speed], FASTEST)
        if self._wait > 0:
            return news
        self._move_on()
        return True

    @property
    def _runs_on(self) -> bool:
        return not self.coached and self.has_next_hand

    def _move_on(self) -> None:
        if self.timeline.index < self.timeline.last:
            self.timeline.index += 1
        elif self._runs_on:
            self.turn_to(self.index + 1)
        at_end = self.timeline.index == self.timeline.last
        at_error = not self.line and self.judgement is not None and self.judgement.flagged
        self.playing = not at_error and (not at_end or self._runs_on)
        self._wait = 4.0 if at_end else self.timeline.seconds
