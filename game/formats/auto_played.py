"""Which of the player's turns the table took for them. Those are never graded."""

from itertools import pairwise

from game.core.actions import Action, Deal, Play
from game.core.claim import sure_line
from game.core.foregone import claims, is_foregone
from game.core.state import Phase, State
from game.core.view import view_of
from game.formats.record import HUMAN, Record

Turn = tuple[int, State, Action]  # an action, with its number and the state before it


def auto_played(record: Record, seat: int, dealt: Action | None = None) -> set[int]:
    """The numbers of those actions. Where the record notes none in a hand, they are worked out from it.

    That is slow, so `dealt` can name the only deal that is worth it.
    """
    sitting = record.sitting
    noted = set(sitting.auto_played)
    if not sitting.finished_for_me and sitting.players[seat : seat + 1] != (HUMAN,):
        return noted
    turns = list(zip(range(1, len(record.actions) + 1), record.states(), record.actions, strict=False))
    starts = [at for at, action in enumerate(record.actions) if isinstance(action, Deal)]
    for start, end in pairwise((*starts, len(turns))):
        hand = turns[start:end]
        wanted = seat == record.seat and dealt in (None, record.actions[start])
        if wanted and not any(turn[0] in noted for turn in hand):
            asked = [at for at in sitting.finished_for_me if start < at < end]
            rest = turns[asked[0] : end] if asked else _played_out(hand, seat)
            noted |= {number for number, state, _action in rest if state.to_act == seat}
    return noted


def took_next_turn(game: Record, position: Record) -> bool:
    """Whether `game` came to this one-hand position, and the table then played for the player."""
    deal, count = position.actions[0], len(position.actions)
    return any(
        at + count + 1 in auto_played(game, game.seat, deal)
        for at, action in enumerate(game.actions)
        if action == deal and game.actions[at : at + count] == position.actions
    )


def _played_out(hand: list[Turn], seat: int) -> list[Turn]:
    """The turns from where the table takes a hand over. It always plays on to the end."""
    plays = [turn for turn in hand if turn[1].phase is Phase.PLAY]
    rules = hand[0][1].rules
    if len(plays) < rules.players * rules.hand_size:
        return []
    for at, (_number, state, _action) in enumerate(plays):
        if state.to_act == seat:
            own = [action for _number, later, action in plays[at:] if later.to_act == seat]
            taken_over = own == list(map(Play, sure_line(view_of(state, seat)))) or _is_settled(state)
        else:
            taken_over = not state.trick.cards and (claims(state) or _is_settled(state))
        if taken_over:
            return plays[at:]
    return []


def _is_settled(state: State) -> bool:
    search = is_foregone(state)
    try:
        while True:
            next(search)
    except StopIteration as end:
        return bool(end.value)
