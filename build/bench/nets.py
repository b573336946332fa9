"""A duplicate match between two files of nets, with no search: a quick test of an idea in training."""

import argparse
import random
import time
from pathlib import Path
from statistics import fmean, stdev

from game.ai.native.bits import BID, OVER
from game.ai.native.bitstate import BitState
from game.ai.native.net import VECTOR_BITS
from game.ai.native.policy import Policy
from game.ai.search.encoding import encoding_of
from game.cli.arena.match import places
from game.core.rules import Rules
from game.formats.rulefile import find_rules
from training.warm_start import carried_over


def dealt(rules: Rules, number: int, rng: random.Random) -> BitState:
    table = BitState(encoding_of(rules).setup)
    table.start(number % rules.players)
    cards, size = [1 << card for card in range(64) if table.live >> card & 1], rules.hand_size
    rng.shuffle(cards)
    table.hands = [sum(cards[seat * size : (seat + 1) * size]) * (seat in rules.seats) for seat in range(6)]
    table.widow = sum(cards[rules.players * size :])
    return table


def margin(deal: BitState, seats: tuple[int, ...], a: Policy, b: Policy, bidder: Policy) -> float:
    """For `a`, in these seats. `bidder` makes its bids."""
    table = BitState(deal.setup)
    table.copy(deal)
    while table.phase != OVER:
        table.apply((b if table.turn not in seats else bidder if table.phase == BID else a).choose(table))
    return table.margin(seats[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("a", type=Path)
    parser.add_argument("b", type=Path)
    parser.add_argument("--rules", default="kentucky")
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--same-bids", action="store_true", help="B's nets bid for both sides")
    args = parser.parse_args()
    rules, rng = find_rules(args.rules), random.Random(args.seed)
    a, b = Policy(carried_over(args.a)), Policy(carried_over(args.b))
    deals = [dealt(rules, number, rng) for number in range(args.deals)]
    bidder = b if args.same_bids else a
    margins = [fmean(margin(deal, seats, a, b, bidder) for seats in places(rules)) for deal in deals]
    print(f"{fmean(margins):+.2f} ± {stdev(margins) / len(margins) ** 0.5:.2f} points a hand")
    start = time.process_time()
    for deal in deals:
        a.finish(deal)
    print(
        f"{(time.process_time() - start) / len(deals) * 1e6:.1f} µs a hand, on vectors of {VECTOR_BITS} bits"
    )


if __name__ == "__main__":
    main()
