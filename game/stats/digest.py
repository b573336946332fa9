"""A stored game in brief: all that the list and the statistics need, so that they never read a record."""

from datetime import datetime

from msgspec import Struct

from game.ai.levels import LEVELS
from game.coach.rated_hands import rated_hands
from game.coach.review import Hand, scored_hands
from game.core.actions import Deal
from game.core.cards import ROOK
from game.core.state import Result, State
from game.formats.record import Record
from game.formats.rulefile import table_of
from game.live.lineup import regulars_of
from game.stats.feats import feats_in, furthest_behind, is_own_game
from game.storage.items import fingerprint

VERSION = 2  # raise it when `Game`, or how it is worked out, changes: every game is then read again


class Contract(Struct, frozen=True, array_like=True, gc=False):
    bid: int
    made: bool
    own: bool  # the player's bid, not a partner's


class Game(Struct, frozen=True, array_like=True, gc=False):
    """A game from the player's side of the table."""

    id: str  # in the store
    when: str  # ISO 8601, to the minute
    rules: int  # its `rules_key`
    level: str  # the opponents'; "" if the record does not say
    practice: bool
    finished: bool
    won: bool
    ours: int
    theirs: int  # the best of the other sides
    hands: int
    points: int  # what the player wrote on the pad in those hands
    contracts: tuple[Contract, ...]  # of the player's side
    sets: int  # dealt to the other side
    deals: int  # thrown-in ones too
    rooks: tuple[int, ...]  # by place: the player, each seat to the left in turn, then the widow
    counters: tuple[int, ...]  # points dealt, by place
    cards: int  # the same for games that began with the same deal
    beside: tuple[str, ...] = ()  # the regulars who were the player's partners all game
    against: tuple[str, ...] = ()
    take_backs: int = 0
    finished_for_me: int = 0  # hands
    rated: tuple[int, ...] = ()  # the keys of the hands that count towards the rating
    feats: tuple[str, ...] = ()
    behind: int = 0  # the most that the player trailed by
    unaided: bool = True  # enough to set a best
    of_a_day: bool = False
    damaged: bool = False
    regulars_set: tuple[str, ...] = ()  # those whose own bid the player helped to set


def rules_key(record: Record) -> int:
    return fingerprint(table_of(record.rules))


def cards_key(record: Record) -> int:
    return fingerprint(list(map(str, record.actions[:1])))


def keyed_hands(record: Record) -> dict[int, Hand]:
    """The player's rated hands. A hand keeps its key when its game is played on, moved or copied."""
    rated, keyed = set(rated_hands(record, record.seat) if record.counts else ()), {}
    key = fingerprint(
        (rules_key(record), record.seat, record.dealer, record.opening_scores, record.hands_played)
    )
    for hand in scored_hands(record) if rated else ():
        key = fingerprint((key, " ".join(map(str, record.actions[hand.first - 1 : hand.last]))))
        if hand in rated:
            keyed[key] = hand
    return keyed


def summarise(id: str, record: Record, state: State, played: float) -> Game:
    rules, sitting, seat = record.rules, record.sitting, record.seat
    level = sitting.players[rules.left_of(seat)] if sitting.players else ""
    rivals = rules.rivals_of(seat)
    regulars = {other: key for other, key in enumerate(regulars_of(record)) if key}
    deals = [action for action in record.actions if isinstance(action, Deal)]
    places = [(*deal.hands[seat:], *deal.hands[:seat], deal.widow) for deal in deals]
    dealt = [[deal[place] for deal in places] for place in range(rules.players + 1)]
    sets = [result for result in state.results if seat not in result.side and not result.made]
    return Game(
        id=id,
        when=when_of(sitting.started, played),
        rules=rules_key(record),
        level=level if level in LEVELS else "",
        practice=not record.counts,
        finished=bool(state.winners),
        won=seat in state.winners,
        ours=state.scores[seat],
        theirs=max(state.scores[rival] for rival in rivals),
        hands=len(state.results),
        points=sum(result.scored[seat] for result in state.results),
        contracts=tuple(_contract(result, seat) for result in state.results if seat in result.side),
        sets=len(sets),
        deals=len(deals),
        rooks=tuple(sum(ROOK in cards for cards in place) for place in dealt),
        counters=tuple(sum(map(rules.count, place)) for place in dealt),
        cards=cards_key(record),
        beside=tuple({key: None for other, key in regulars.items() if other not in rivals}),
        against=tuple({key: None for other, key in regulars.items() if other in rivals}),
        take_backs=sitting.take_backs,
        finished_for_me=len(sitting.finished_for_me),
        rated=tuple(keyed_hands(record)),
        feats=feats_in(record, state),
        behind=furthest_behind(state.results, seat),
        unaided=is_own_game(record),
        regulars_set=tuple({regulars[it.bidder]: None for it in sets if it.bidder in regulars}),
    )


def damaged(id: str, played: float) -> Game:
    return Game(
        id, when_of("", played), 0, "", False, False, False, 0, 0, 0, 0, (), 0, 0, (), (), 0, damaged=True
    )


def _contract(result: Result, seat: int) -> Contract:
    return Contract(result.bid, result.made, result.bidder == seat)


def when_of(started: str, played: float) -> str:
    try:
        moment = datetime.fromisoformat(started) if started else datetime.fromtimestamp(played)
    except (OSError, OverflowError, ValueError):
        moment = datetime.min
    return moment.replace(tzinfo=None).isoformat(timespec="minutes")
