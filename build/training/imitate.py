"""Train the habit nets, which predict what a club player does, on hands that Club plays."""

import argparse
import math
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from tqdm import trange

from game.ai.club import player as club
from game.ai.native.bits import BID, WORTH
from game.ai.native.bitstate import BitState
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import write_nets
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.view import view_of
from training.learner import COMPILED, Imitator
from training.rule_mixes import general, specialist
from training.warm_start import carried_over

PASSES = 4
DEALS_A_MIX = 12  # Club works out tables for each new rule set
AUCTIONS = 2  # more for each whole hand: they are quick, and have few decisions


def decisions(rules: Rules, number: int, rng: random.Random, whole: bool) -> Iterator[tuple[BitState, int]]:
    encoding = encoding_of(rules)
    state, __ = apply(new_game(rules, rng.choice(rules.seats)), numbered_deal(rules, -1, number))
    table = encoding.open_table(state)
    while state.to_act is not None and table.tricks_left > 1 and (whole or table.phase == BID):
        action = club.decide(view_of(state, state.to_act), rng)
        code, before = encoding.encode(action, table.trump), BitState(encoding.setup)
        before.copy(table)
        if table.phase != BID or table.price() <= rules.max_bid:
            yield before, code
        table.apply(code)
        state, __ = apply(state, action)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", type=Path, help="nets to go on from: habit nets, or those of train.py")
    parser.add_argument("output", type=Path)
    parser.add_argument("--hands", type=int, required=True)
    parser.add_argument(
        "--bids-only", action="store_true", help="quicker, when only Club's bidding has changed"
    )
    args = parser.parse_args()
    if not COMPILED:
        parser.error("first run: python3 build/run.py script compile_selfplay")
    rng = random.Random(1)
    lessons: list[tuple[BitState, int]] = []
    for number in trange(args.hands * (1 + AUCTIONS), mininterval=30):
        if not number % DEALS_A_MIX:
            rules = (
                specialist(rng.choice(("kentucky", "kentucky", "thirteens", "one-high", "low-ones")), rng)
                if rng.random() < 0.6
                else general(rng)
            )
        lessons += decisions(rules, number, rng, not args.bids_only and not number % (1 + AUCTIONS))
    nets = carried_over(args.start)[:WORTH]
    imitator = Imitator(nets)
    for number in range(PASSES):
        for learner in imitator.learners:
            learner.rate = 0.002 * 0.4**number
        rng.shuffle(lessons)
        surprises = defaultdict(list)
        for table, action in lessons:
            surprises[table.phase].append(-math.log(imitator.study(table, action)))
        print("mean surprise by phase:", *(f"{fmean(surprises[phase]):.3f}" for phase in sorted(surprises)))
    write_nets(args.output, nets)


if __name__ == "__main__":
    main()
