"""Measure bidding alone: how a table's auctions go, and what one way of bidding gains on another.

The bare nets play each deal once with each seat as the bidder, so that any auction on it is scored at once.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median, stdev
from typing import NamedTuple

from bench.players import seated
from game.ai.native.policy import Policy
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import nets_for
from game.cli.arena.match import Player
from game.core.actions import Bid
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.scoring import hand_scores, points_needed
from game.core.state import Phase, State
from game.core.turns import take_turn
from game.core.view import view_of
from game.formats.rulefile import find_rules


class Board(NamedTuple):
    state: State  # just dealt
    takings: list[int]  # by the bidder's side, with each seat as the bidder


def boards(rules: Rules, seed: int, deals: int) -> list[Board]:
    encoding, policy, made = encoding_of(rules), Policy(nets_for(rules)), []
    for number in range(deals):
        state = apply(new_game(rules, number % rules.players), numbered_deal(rules, seed, number))[0]
        made.append(Board(state, []))
        for seat in rules.seats:
            table = encoding.open_table(state)
            table.award(seat, rules.min_bid)
            policy.finish(table)
            made[-1].takings.append(table.points(table.side()))
    return made


def bid_out(state: State, table: Sequence[Player]) -> State:
    while state.phase is Phase.BID and state.to_act is not None:
        state = list(take_turn(state, table[state.to_act](view_of(state, state.to_act))))[-1][1]
    return state


def margin(board: Board, end: State) -> int:
    """Seat 0's score less seat 1's."""
    if end.bidder is None:
        return 0
    rules, points = end.rules, board.takings[end.bidder]
    scores = hand_scores(rules, end.side_with(None), end.bid, points, rules.total_points - points)
    return scores[0] - scores[1]


def mean_and_error(values: Sequence[float]) -> str:
    return f"{fmean(values):+.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


def shape(deals: list[Board], table: Sequence[Player]) -> str:
    ends = [(board, bid_out(board.state, table)) for board in deals]
    contracts = [
        (end.bidder, end.bid, board.takings[end.bidder]) for board, end in ends if end.bidder is not None
    ]
    rules, count = deals[0].state.rules, len(contracts)
    bids = median(sum(isinstance(action, Bid) for __, action in end.turns) for __, end in ends)
    [(price, often)] = Counter(bid for __, bid, __ in contracts).most_common(1)
    seats = Counter(bidder for bidder, __, __ in contracts)
    return (
        f"median {bids:g} bids; {often / count:.0%} at {price}; "
        f"mean {fmean(bid for __, bid, __ in contracts):.1f}; "
        f"set {fmean(points < points_needed(rules, bid) for __, bid, points in contracts):.0%}; "
        f"seats {' '.join(f'{seats[seat] / count:.0%}' for seat in rules.seats)}"
    )


def duel(deals: list[Board], one: Player, other: Player) -> str:
    """What a side of the one gains a hand on a side of the other, in duplicate."""
    pairs = deals[0].state.rules.players // 2
    tables = [one, other] * pairs, [other, one] * pairs
    margins = [[margin(board, bid_out(board.state, table)) for table in tables] for board in deals]
    return mean_and_error([(first - second) / 2 for first, second in margins])


def compare(deals: list[Board], table: Sequence[Player], other: Player) -> str:
    """What another player gains a hand in the place of the first at this table, and their contracts."""
    ends = [[bid_out(board.state, [player, *table[1:]]) for player in (table[0], other)] for board in deals]
    gains = [margin(board, new) - margin(board, old) for board, (old, new) in zip(deals, ends, strict=True)]
    first, second = (sum(pair[which].bidder == 0 for pair in ends) for which in (0, 1))
    return f"{mean_and_error(gains)} a hand; {second} contracts to {first}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="+", help="two for a duel, or one for each seat")
    parser.add_argument("--instead", metavar="PLAYER", help="compare this one with the first")
    parser.add_argument("--rules", default="kentucky", help="any with fixed teams")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    deals, table = boards(find_rules(args.rules), args.seed, args.deals), [*map(seated, args.players)]
    if args.instead:
        print(compare(deals, table, seated(args.instead)))
    else:
        print(duel(deals, *table) if len(table) == 2 else shape(deals, table))


if __name__ == "__main__":
    main()
