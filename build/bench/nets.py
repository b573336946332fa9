"""A duplicate match between two files of nets, with no search: a quick test of an idea in training."""

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from game.ai.native.policy import Policy
from game.ai.search.encoding import encoding_of
from game.ai.search.net_match import margins, mean_and_error
from game.cli.arena.match import PLAYERS, Player, built_in, outcome_of, play_on
from game.core.actions import Action
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.view import View
from game.formats.rulefile import find_rules
from training.warm_start import carried_over


def at_the_table(policy: Policy) -> Player:
    def decide(view: View) -> Action:
        encoding = encoding_of(view.rules)
        table = encoding.history(view, view.widow)[-1]
        table.hands = [encoding.mask(view.hand, table.trump) * (seat == view.seat) for seat in range(6)]
        table.discard = encoding.mask(view.discard, table.trump)
        return encoding.decode(policy.choose(table), table)

    return decide


def gains_among(rules: Rules, a: Policy, b: Policy, other: Player, seed: int) -> Iterator[float]:
    """What `a` scores beyond `b` in one chair, with `other` in all the rest, deal after deal."""
    ours = tuple(rules.seats[::2]) if rules.teams == "fixed" else (0,)
    for number in count():
        state, __ = apply(new_game(rules, number % rules.players), numbered_deal(rules, seed, number))
        tables = ([at_the_table(policy), *[other] * (rules.players - 1)] for policy in (a, b))
        with_a, with_b = (outcome_of(play_on(state, table), ours, False) for table in tables)
        yield with_a - with_b


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("a", type=Path)
    parser.add_argument("b", type=Path)
    parser.add_argument("--rules", default="kentucky")
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--same-bids", action="store_true", help="B's nets bid for both sides")
    parser.add_argument("--among", choices=PLAYERS, help="each in turn takes one chair at a table of these")
    args = parser.parse_args()
    rules, start = find_rules(args.rules), time.process_time()
    a, b = Policy(carried_over(args.a)), Policy(carried_over(args.b))
    if args.among:
        results = gains_among(rules, a, b, built_in(args.among), args.seed)
    else:
        results = margins(rules, a, b, args.seed, args.same_bids)
    mean, error = mean_and_error(list(islice(results, args.deals)))
    print(f"{mean:+.2f} ± {error:.2f} points a hand, in {time.process_time() - start:.1f} s")


if __name__ == "__main__":
    main()
