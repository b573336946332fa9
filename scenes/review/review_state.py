"""A game being looked back on: which hand, which moment of it, and any better line that is being shown."""

from msgspec.structs import replace

from game.coach import review
from game.coach.judging import Grade, Judgement
from game.coach.review import Decision
from game.formats.record import HUMAN, Record
from game.live.lineup import names_at
from game.live.session import ShownView
from scenes.kit.stage import Stage
from scenes.review.analysis import Analysis
from scenes.review.timeline import Timeline, hands_to_show
from scenes.table.director import PACE

FASTEST = 4.0  # a replay at "instant" speed must still be seen


class ReviewState:
    def __init__(self, stage: Stage, record: Record, seat: int, hand: int | None, coached: bool) -> None:
        self.stage, self.record, self.seat, self.coached = stage, record, seat, coached
        self.hands, scored = hands_to_show(record)
        players = record.sitting.players
        self.me = None if players and players[seat] != HUMAN else seat  # the seat that is called "you"
        self.hindsight = True  # whether the player wants the other hands open
        self._wait = 0.0  # seconds until a hand that plays by itself moves on
        self._seen: dict[int, tuple[Timeline, Analysis | None]] = {}
        self.analysis: Analysis | None = None
        hand = hand or 0
        self.turn_to(max(0, min(hand + scored if hand < 0 else hand, len(self.hands) - 1)))

    def turn_to(self, index: int) -> None:
        self.leave()
        if index not in self._seen:
            timeline, stage = Timeline(review.cut(self.record, self.hands[index]), self.seat), self.stage
            analysis = Analysis(
                stage.worker, stage.home, timeline.hand, self.seat, timeline.secret, self.me is not None
            )
            self._seen[index] = timeline, analysis if self.coached else None
        self.index = index
        self.real, self.analysis = self._seen[index]
        decisions = self.analysis.decisions if self.analysis else []
        self.decisions = {self.real.before(decision.number): decision for decision in decisions}  # by moment
        self.go_to(min(self.decisions, default=0))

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

    @property
    def shown_view(self) -> ShownView:
        return self.timeline.moment.shown_view if self.cards_open else ShownView(self.timeline.moment.view)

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
        """The moment of the next one at which there was a choice."""
        for index, decision in self.decisions.items():
            judgement = self.analysis.judgement(decision) if self.analysis else None
            if index > self.real.index and not (judgement and judgement.grade is Grade.FORCED):
                return index
        return None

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
        self.wants_line = self.playing = False
        self.real.index = max(0, min(index, self.real.last))

    def step(self, by: int) -> None:
        self.wants_line = self.playing = False
        self.timeline.index = max(0, min(self.timeline.index + by, self.timeline.last))
        if self.line and self.line.index < self.real.index:
            self.go_to(self.real.index)

    def play_or_pause(self) -> None:
        self.playing, self._wait = not self.playing, 0.0
        if self.playing and self.timeline.index == self.timeline.last and (self.line or not self._runs_on):
            self.timeline.index, self._wait = self.real.index if self.line else 0, 1.0

    def show_better(self) -> None:
        self.wants_line, self.playing = True, False

    def update(self, dt: float) -> bool:
        """Returns whether there is anything new to show."""
        analysis, decision = self.analysis, self.decision
        pending_events = analysis is not None and analysis.update(decision, self.wants_line)
        if self.wants_line and analysis and decision and (actions := analysis.line(decision)):
            start = self.real.hand.until(decision.number - 1)
            self.line = Timeline(replace(start, actions=start.actions + actions), self.seat)
            self.line.index = self.real.index
            self.wants_line, self.playing, self._wait = False, True, 0.0
        if not self.playing:
            return pending_events
        self._wait -= dt * min(PACE[self.stage.settings.speed], FASTEST)
        if self._wait > 0:
            return pending_events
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
