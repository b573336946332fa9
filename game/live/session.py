"""A game being played: its record, what one seat has yet to be shown, and undo."""

import time
from collections import deque
from collections.abc import Callable, Generator
from itertools import cycle, pairwise, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.levels import LEVELS, default_partner, level_of, temperament_of
from game.core import foregone, legal
from game.core.actions import Action, Deal, Play
from game.core.cards import Cards
from game.core.deals import first_dealer, fresh_number, numbered_deal
from game.core.engine import new_game, steps
from game.core.events import Dealt, Event
from game.core.rules import Rules
from game.core.state import Phase, State
from game.core.view import Agreement, View, view_of, widow_seen
from game.formats.record import HUMAN, Record, Sitting
from game.live.agreed import can_agree, partner_of
from game.live.lineup import is_partner, playable, players_of, regular_of
from game.live.unattended import play_out


class ShownView(NamedTuple):
    """What the table shows at one moment."""

    view: View
    open_cards: tuple[Cards, ...] = ()  # every hand, then the widow and the discard; only if cards are open


def seating(rules: Rules, partner: str, *opponents: str) -> tuple[str, ...]:
    """The players for `new_record`. The opponents take the seats that are not a partner's in turn."""
    rivals = cycle(opponents)
    return (HUMAN, *(partner if is_partner(rules, seat) else next(rivals) for seat in rules.seats[1:]))


def seated(sitting: Sitting, players: tuple[str, ...]) -> Sitting:
    """This sitting with these players. A record keeps their levels and their regulars apart."""
    regulars = tuple(map(regular_of, players))
    return replace(sitting, players=tuple(map(level_of, players)), regulars=regulars if any(regulars) else ())


def local_time() -> str:
    """For `Sitting.started`."""
    return time.strftime("%Y-%m-%dT%H:%M:%S")


def new_record(
    rules: Rules, players: tuple[str, ...], number: int | None = None, practice: bool = False
) -> Record:
    number = fresh_number() if number is None else number
    sitting = seated(Sitting(number, (), practice, local_time()), players)
    return Record(rules, first_dealer(rules, number), (0,) * rules.players, sitting=sitting)


def _is_separate(state: State) -> bool:
    """Trump and the discard are settled together, unless the widow comes between them."""
    return state.phase is not Phase.DISCARD or state.rules.trump_before_widow


class Session:
    """The engine never waits for the screen: each event is queued with the view that follows it."""

    def __init__(
        self, record: Record, seat: int | None = None, save: Callable[[Record, bool], None] | None = None
    ) -> None:
        self.record, self.seat = record, record.seat if seat is None else seat
        self.pending_events: deque[tuple[Event, ShownView]] = deque()
        self.open_cards = False
        self.stand_in: str | None = None  # who is finishing this hand for the player
        self._players = [
            playable(player) if level_of(player) in LEVELS else HUMAN if place == self.seat else "club"
            for place, player in enumerate(players_of(record) or (HUMAN,) * record.rules.players)
        ]
        self._state = record.replay()
        self._last_choice = self._stored_choice()  # how many actions came before the player's latest choice
        self._save = save
        self._undone: tuple[Action, ...] = ()
        self._undone_auto: tuple[int, ...] = ()  # the numbers of those that were played for the player
        self._deals = [action for action in record.actions if isinstance(action, Deal)]

    @property
    def shown_view(self) -> ShownView:
        return self._sight(self._state)

    @property
    def to_act(self) -> int | None:
        return self._state.to_act

    @property
    def over(self) -> bool:
        return self._state.phase is Phase.OVER

    def view_to_act(self) -> View:
        """All that the seat to act is given to decide from."""
        assert self.to_act is not None
        return replace(self._view(self._state, self.to_act), results=())

    def _view(self, state: State, seat: int) -> View:
        return self.record.view_after(len(self.record.actions), state, seat)

    @property
    def may_agree(self) -> bool:
        """Whether the player can make agreements: the game is one that is being played, and is not over."""
        return self._save is not None and not self.over and can_agree(self.record)

    def agree(self, agreements: tuple[Agreement, ...]) -> None:
        """From now on, the player's side keeps these."""
        if self._note_agreements(agreements):
            self._move_to(self.record.actions, self._state)

    def _note_agreements(self, agreements: tuple[Agreement, ...], count: int | None = None) -> bool:
        record = self.record
        count = len(record.actions) if count is None else count
        earlier = tuple(change for change in record.sitting.agreements if change[0] < count)
        unsaid = None if temperament_of(partner_of(record)).agreements else ()  # usual ones are spelled out
        before = earlier[-1][1] if earlier else unsaid
        changes = earlier if agreements == before else (*earlier, (count, agreements))
        if changed := changes != record.sitting.agreements:
            self._note(agreements=changes)
        return changed

    def player(self, seat: int) -> str:
        """ "human", or a level or a regular that can play on this computer."""
        return self._players[seat]

    def act(self, *actions: Action, auto: bool = False, graded: bool = True) -> None:
        """Take all these actions, or raise `IllegalAction` and take none. `auto`: the table chose them."""
        state, pending_events, count = self._state, [], len(self.record.actions)
        auto, auto_played = auto or bool(self.stand_in), self.record.sitting.auto_played
        for number, action in enumerate(actions, count + 1):
            if state.to_act == self.seat and self.player(self.seat) == HUMAN:
                last_trick = len(state.tricks) == state.rules.hand_size - 1
                auto_played += (number,) * (auto or last_trick or not graded)
            for event, state in steps(state, action):  # noqa: B020
                pending_events.append((event, self._sight(state)))
        self.pending_events += pending_events
        self._note(auto_played=auto_played)
        if not auto and self._has_a_choice(self._state):
            self._last_choice = count
        if state.to_act is None:
            self.stand_in = None
        if self._is_final(self._state, state):
            self._last_choice = None
        self._undone = self._undone[len(actions) :] if self._undone[: len(actions)] == actions else ()
        self._undone_auto = tuple(
            it for it in self._undone_auto if self._undone and it > count + len(actions)
        )
        self._move_to(self.record.actions + actions, state)

    def _has_a_choice(self, state: State) -> bool:
        if state.to_act != self.seat:
            return False
        return state.phase is not Phase.PLAY or len(legal.playable(state, state.hands[self.seat])) > 1

    def _is_final(self, before: State, after: State) -> bool:
        """Nothing is taken back past a hand's end, or past the widow: a bid would buy a free look at it."""
        return after.to_act is None or widow_seen(after, self.seat) != widow_seen(before, self.seat)

    def _stored_choice(self) -> int | None:
        """The choice that could be taken back when the game was left."""
        record, sitting, choice = self.record, self.record.sitting, None
        if self.to_act is None:
            return None
        start = max(at for at, action in enumerate(record.actions) if isinstance(action, Deal))
        hand = replace(
            record, dealer=self._state.dealer, scores=self._state.scores, actions=record.actions[start:]
        )
        for count, (before, after) in enumerate(pairwise(hand.states()), start):
            if self._has_a_choice(before) and _is_separate(before) and count + 1 not in sitting.auto_played:
                choice = count
            if self._is_final(before, after):
                choice = None
        if choice is None or any(choice < at for at in (*sitting.taken_back[-1:], *sitting.finished_for_me)):
            return None
        return choice

    @property
    def may_take_back(self) -> bool:
        return self._last_choice is not None and not self.record.is_contest

    def take_back(self) -> None:
        """Undo the player's latest choice in this hand, and note that in the record."""
        assert self._last_choice is not None
        sitting = self.record.sitting
        self._note(take_backs=sitting.take_backs + 1, taken_back=(*sitting.taken_back, self._last_choice))
        self.go_to(self._last_choice)

    @property
    def may_finish(self) -> bool:
        return self.to_act is not None and not (self.stand_in or self.record.is_contest)

    def finish_for_me(self) -> None:
        """The strongest partner takes the player's seat until the hand ends, and the record notes that."""
        self.stand_in, self._last_choice = default_partner(), None
        self._note(finished_for_me=(*self.record.sitting.finished_for_me, len(self.record.actions)))
        self._move_to(self.record.actions, self._state)

    def _note(self, **facts: object) -> None:
        self.record = replace(self.record, sitting=replace(self.record.sitting, **facts))

    @property
    def computer_claims(self) -> bool:
        return self.to_act != self.seat and foregone.claims(self._state)

    def is_foregone(self) -> Generator[float, None, bool]:
        return foregone.is_foregone(self._state)

    def play_out(self) -> ShownView:
        """Play the rest of the hand with every card face up. Returns the table as it stood, so turned up."""
        were_open, self.open_cards = self.open_cards, True
        shown = self.shown_view
        *plays, last = play_out(self._state)
        self.act(*plays, auto=True)
        self.open_cards = were_open
        self.act(last, auto=True)
        return shown

    def deal(self) -> None:
        """A deal that was undone comes again, even in a game with no number."""
        index = sum(isinstance(action, Deal) for action in self.record.actions)
        if index == len(self._deals):
            number = self.record.sitting.deal_number
            self._deals.append(
                numbered_deal(self.record.rules, fresh_number() if number is None else number, index)
            )
        self.act(self._deals[index])

    def go_to(self, count: int) -> None:
        """Stand after `count` actions: back through the record, or on through what was undone."""
        actions = self.record.actions + self._undone
        self.pending_events.clear()
        self._undone, self.stand_in, self._last_choice = actions[count:], None, None
        if self._save and (agreed := self.record.agreements_after(len(actions))) is not None:
            self._note_agreements(agreed, count)  # an undo does not unsay them
        self._note(auto_played=self.record.sitting.auto_played + self._undone_auto)
        self._undone_auto = tuple(it for it in self.record.sitting.auto_played if it > count)
        self.record = replace(self.record, actions=actions).until(count)
        self._move_to(self.record.actions, self.record.replay())

    def decisions(self) -> list[int]:
        """How many actions came before each decision of this seat, undone ones included."""
        whole = replace(self.record, actions=self.record.actions + self._undone)
        return [
            count
            for count, state in enumerate(whole.states())
            if state.to_act == self.seat and _is_separate(state)
        ]

    @property
    def deal_count(self) -> int:
        """How many deals this seat has been shown, thrown-in ones included."""
        waiting = sum(isinstance(event, Dealt) for event, __ in self.pending_events)
        return sum(isinstance(action, Deal) for action in self.record.actions) - waiting

    def story(self, deal: int = -1) -> list[tuple[Event, View]]:
        """Each event of one deal that this seat has been shown, with the view after it.

        The deals before it are not replayed, so a long game costs no more than a short one.
        """
        record, actions, count = self.record, self.record.actions, self.deal_count
        if not count:
            return []
        deal = range(count)[deal]
        starts = [at for at, action in enumerate(actions) if isinstance(action, Deal)] + [len(actions)]
        results = self._state.results[: sum(isinstance(actions[at - 1], Play) for at in starts[1 : deal + 1])]
        scores = results[-1].totals if results else record.scores
        dealer = (record.dealer + deal) % record.rules.players
        state = replace(
            new_game(record.rules, dealer, scores, record.hands_played + len(results)), results=results
        )
        told = []
        for action in actions[starts[deal] : starts[deal + 1]]:
            for event, state in steps(state, action):  # noqa: B020
                told.append((event, view_of(state, self.seat)))
        unseen = takewhile(lambda pending: not isinstance(pending[0], Dealt), self.pending_events)
        return told[: len(told) - len(list(unseen))] if deal == count - 1 else told

    def _move_to(self, actions: tuple[Action, ...], state: State) -> None:
        self.record, self._state = replace(self.record, actions=actions), state
        if self._save:
            self._save(self.record, self.over)

    def _sight(self, state: State) -> ShownView:
        shown = (*state.hands, state.deal.widow, state.discard) if self.open_cards and state.hands else ()
        return ShownView(self._view(state, self.seat), shown)
