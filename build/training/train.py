"""Train the computer players' nets by self-play. train_all.py has the whole recipe."""

import argparse
import random
from pathlib import Path

from tqdm import trange

from game.ai.native.bits import WORTH
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import write_nets
from game.formats.rulefile import presets
from training.rule_mixes import general, specialist
from training.selfplay import COMPILED, Trainer
from training.warm_start import carried_over, untrained

AUCTIONS, HANDS = 24, 24  # deals in a round, all under one rule set
CHECKPOINT = 2_000  # rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", choices=("general", *presets()))
    parser.add_argument("output", type=Path)
    parser.add_argument("--start", type=Path, help="nets to go on from, even if their features differ")
    parser.add_argument("--habits", type=Path, help="nets for some of the other seats, from imitate.py")
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--rate", type=float, default=0.002, help="the first learning rate")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not COMPILED:
        parser.error("first run: python3 build/run.py script compile_selfplay")
    rng = random.Random(args.seed)
    nets = carried_over(args.start) if args.start else [untrained(net, rng) for net in range(WORTH + 1)]
    trainer = Trainer(nets + (carried_over(args.habits) if args.habits else []), args.seed)
    for number in trange(args.rounds, mininterval=30):
        left = 1 - number / args.rounds
        trainer.greed = 0.1 if args.start else 0.1 + 3 * left**2
        for learner in trainer.learners:
            learner.rate = args.rate * (0.01 + left)
        rules = general(rng) if args.games == "general" else specialist(args.games, rng)
        trainer.practise(encoding_of(rules).setup, AUCTIONS, HANDS)
        if number % CHECKPOINT == CHECKPOINT - 1:
            write_nets(args.output.with_suffix(".checkpoint"), nets)
    if args.games != "general" or not args.start:
        for learner in trainer.learners:
            learner.forget_unseen()
    write_nets(args.output, nets)


if __name__ == "__main__":
    main()
