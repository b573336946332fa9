"""The game itself: an action goes in, a new state and events come out."""

from msgspec.structs import replace

from game.core import events
from game.core.actions import Action, Deal, Discard, Play
from game.core.cards import Cards
from game.core.events import Event
from game.core.legal import check
from game.core.rules import Rules
from game.core.scoring import may_go_out, score_hand, winners
from game.core.state import Phase, State
from game.core.turns import Steps, end_hand, take_turn


def new_game(rules: Rules, dealer: int = 0, scores: tuple[int, ...] = (), hands_played: int = 0) -> State:
    return State(rules, dealer, scores or (0,) * rules.players, hands_played=hands_played)


def apply(state: State, action: Action) -> tuple[State, list[Event]]:
    """The state after an action, and what happened. Raises `IllegalAction` with the reason."""
    taken = steps(state, action)
    return taken[-1][1], [event for event, __ in taken]


def steps(state: State, action: Action) -> list[tuple[Event, State]]:
    """Each event of an action with the state just after it, for a table that shows them one by one."""
    check(state, hand_to_act(state), action)
    if isinstance(action, Deal):
        return [(events.Dealt(state.dealer), _deal(state, action))]
    state, action = _lay_down(state, action)
    taken = [
        (event, _pick_up_widow(after, event.seat) if isinstance(event, events.WidowTaken) else after)
        for event, after in take_turn(state, action)
    ]
    state = taken[-1][1]
    if len(state.tricks) == state.rules.hand_size:
        taken += _score(state)
    return taken


def hand_to_act(state: State) -> Cards:
    return () if state.to_act is None else state.hands[state.to_act]


def _deal(state: State, deal: Deal) -> State:
    return State(
        state.rules,
        state.dealer,
        state.scores,
        state.results,
        state.hands_played,
        phase=Phase.BID,
        to_act=state.rules.first_speaker(state.dealer),
        deal=deal,
        hands=tuple(tuple(sorted(hand)) for hand in deal.hands),
    )


def _lay_down(state: State, action: Action) -> tuple[State, Action]:
    """Take an action's cards out of the hand. Returns the action as the other players see it."""
    match action:
        case Play(card):
            return _without(state, (card,)), action
        case Discard(cards):
            cards = tuple(sorted(cards))
            return replace(_without(state, cards), discard=cards), Discard(state.face_up(cards))
    return state, action


def _without(state: State, cards: Cards) -> State:
    assert state.to_act is not None
    return _with_hand(state, state.to_act, tuple(card for card in hand_to_act(state) if card not in cards))


def _pick_up_widow(state: State, seat: int) -> State:
    return _with_hand(state, seat, tuple(sorted(state.hands[seat] + state.deal.widow)))


def _with_hand(state: State, seat: int, hand: Cards) -> State:
    return replace(state, hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))


def _score(state: State) -> Steps[State]:
    result = score_hand(state)
    results, played = (*state.results, result), state.hands_played + 1
    state = end_hand(replace(state, scores=result.totals, results=results, hands_played=played))
    yield events.HandScored(result), state
    if won := winners(state.rules, state.scores, may_go_out(state.rules, result.side, result.made), played):
        yield events.GameOver(won), replace(state, phase=Phase.OVER, winners=won)
