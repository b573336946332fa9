"""Time the open-card solver on whole deals, after Club's auction and discard."""

import argparse
import random
import time
from statistics import fmean, median

from game.ai.club import player as club
from game.ai.native.bitstate import BitState
from game.ai.native.solver import Solver
from game.ai.search.encoding import encoding_of
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.state import Phase
from game.core.view import view_of
from game.formats.rulefile import find_rules


def first_leads(rules: Rules, deals: int, seed: int) -> list[BitState]:
    tables, rng = [], random.Random(seed)
    for number in range(deals):
        state, __ = apply(new_game(rules, number % rules.players), numbered_deal(rules, seed, number))
        while state.to_act is not None and state.phase is not Phase.PLAY:
            state, __ = apply(state, club.decide(view_of(state, state.to_act), rng))
        if state.phase is Phase.PLAY:
            tables.append(encoding_of(rules).open_table(state))
    return tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="kentucky")
    args = parser.parse_args()
    tables, solver = first_leads(find_rules(args.rules), args.deals, args.seed), Solver()
    for name, solve in (("the deal's value", solver.value), ("every legal card", solver.card_values)):
        times, nodes = [], solver.nodes
        for table in tables:
            start = time.process_time()
            solve(table)
            times.append(1000 * (time.process_time() - start))
        print(
            f"{name}: mean {fmean(times):.1f} ms, median {median(times):.1f} ms, worst {max(times):.0f} ms; "
            f"{(solver.nodes - nodes) // len(tables):,} nodes a deal"
        )


if __name__ == "__main__":
    main()
