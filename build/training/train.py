"""Train the computer players' nets by self-play. The maintainer's manual gives the commands."""

import argparse
import math
import random
from dataclasses import replace
from pathlib import Path

from tqdm import trange

from game.ai.native.bits import HIDDEN1, HIDDEN2, ROWS, WORTH
from game.ai.native.net import Net
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import read_nets, write_nets
from game.core.rulecheck import check_rules
from game.core.rules import Rules
from game.errors import BadRules
from game.formats.rulefile import choices, presets
from training.selfplay import COMPILED, Trainer

AUCTIONS, HANDS = 16, 8  # deals in a round, all under one rule set
_FLAGS = ("rook_any_time", "red_one", "trump_before_widow", "discarded_trumps_shown")
_WORDS = (
    "teams",
    "rook",
    "widow_shown",
    "discard_counters",
    "discard_goes_to",
    "first_lead",
    "all_pass",
    "made_scores",
)


def kentucky(rng: random.Random) -> Rules:
    """Mostly the default game, and sometimes with its common settings changed."""
    settings = ("widow_shown", "discard_goes_to", "first_lead", "all_pass")
    return with_words(Rules(), [key for key in settings if rng.random() < 0.15], rng)


def general(rng: random.Random) -> Rules:
    """A preset, or a family's own mix made from one."""
    rules = rng.choice(list(presets().values()))
    if rng.random() < 0.6:
        return rules
    while True:
        mix = with_words(rules, [key for key in _WORDS if rng.random() < 0.25], rng)
        flags: dict[str, bool] = {key: rng.random() < 0.5 for key in _FLAGS if rng.random() < 0.2}
        mix = replace(
            mix,
            players=rng.choice((rules.players, rules.players, 3, 4, 5, 6)),
            ranks=rng.choice([rules, rules, rng.choice(list(presets().values()))]).ranks,
            trick_points=rng.choice([rules.trick_points] * 8 + [0, 2, 5]),
            last_trick_bonus=rng.choice([rules.last_trick_bonus] * 4 + [0, 10, 20]),
            most_tricks_bonus=rng.choice([rules.most_tricks_bonus] * 8 + [0, 20]),
            **flags,  # type: ignore[arg-type]
        )
        widows = [size for size in range(10) if (len(mix.deck) - size) % mix.players == 0]
        mix = replace(mix, widow=min(widows, key=lambda size: abs(size - rng.uniform(0, 9))))
        mix = replace(mix, min_bid=5 * round(mix.total_points * rng.uniform(0.35, 0.6) / 5))
        try:
            check_rules(mix)
        except BadRules:
            continue
        return mix


def with_words(rules: Rules, keys: list[str], rng: random.Random) -> Rules:
    return replace(rules, **{key: rng.choice(choices(key)) for key in keys})  # type: ignore[arg-type]


def untrained(rng: random.Random) -> Net:
    layers = ((ROWS * HIDDEN1, 0.04), (HIDDEN1 * HIDDEN2, 0.18), (HIDDEN2, 0.05), (HIDDEN2, 0.25))
    return Net([rng.gauss(0, spread) for size, spread in layers for __ in range(size)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", choices=("general", "kentucky"))
    parser.add_argument("output", type=Path)
    parser.add_argument("--start", type=Path, help="nets to go on from")
    parser.add_argument("--habits", type=Path, help="nets for some of the other seats, from imitate.py")
    parser.add_argument("--rounds", type=int, required=True)
    parser.add_argument("--rate", type=float, default=0.002, help="the first learning rate")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not COMPILED:
        parser.error("first run: python3 build/run.py script compile_selfplay")
    rng = random.Random(args.seed)
    nets = read_nets(args.start) if args.start else [untrained(rng) for __ in range(WORTH + 1)]
    trainer = Trainer(nets + (read_nets(args.habits) if args.habits else []), args.seed)
    for number in trange(args.rounds, mininterval=10):
        left = 1 - number / args.rounds
        trainer.greed = 0.2 if args.start else 0.2 + 3 * left**2
        for learner in trainer.learners:
            learner.rate = args.rate * (0.02 + math.sin(left * math.pi / 2) ** 2)
        rules = kentucky(rng) if args.games == "kentucky" else general(rng)
        trainer.practise(encoding_of(rules).setup, AUCTIONS, HANDS)
    write_nets(args.output, [learner.weights() for learner in trainer.learners])


if __name__ == "__main__":
    main()
