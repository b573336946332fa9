"""Master's time and memory, and what its search gains on another player's.

A match needs about a thousand deals to tell two such players apart. This asks both at every decision of
a few hands instead, and plays the choices on which they differ out on fresh likely deals. That judge shares
Master's nets and beliefs, so it can show a better search but not a better model.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from contextlib import closing, nullcontext
from statistics import fmean
from typing import Any

import psutil

from bench.coach import played_hand
from bench.nets import at_the_table
from game.ai.levels import decide
from game.ai.native.policy import Policy
from game.ai.search.net_match import mean_and_error
from game.ai.search.netfile import nets_for
from game.ai.search.rollouts import Rollouts
from game.cancel import never
from game.cli.arena.external_bot import PREFIX, ExternalBot
from game.cli.arena.match import Player, built_in
from game.coach import prepared
from game.coach.hints import hint
from game.core.actions import Action
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.view import View, view_of
from game.formats.rulefile import find_rules, presets
from game.live.worker import Worker

JUDGING_DEALS = 1500


def views(rules: Rules, seed: int, number: int) -> Iterator[View]:
    """Every decision of a hand that the bare nets play."""
    state, __ = apply(new_game(rules, number % rules.players), numbered_deal(rules, seed, number))
    nets = at_the_table(Policy(nets_for(rules)))
    while state.to_act is not None:
        yield (view := view_of(state, state.to_act))
        state, __ = apply(state, nets(view))


def gain(view: View, choice: Action, over: Action, rng: random.Random) -> float:
    if choice == over:
        return 0
    rollouts = Rollouts(view, rng, never)
    codes = [rollouts.beliefs.encoding.encode(it, rollouts.beliefs.table.trump) for it in (choice, over)]
    pairs = ([rollouts.value(ending) for ending in rollouts.endings(codes)] for __ in range(JUDGING_DEALS))
    return fmean(first - second for first, second in pairs)


def compare(rules: Rules, other: Player, seed: int, deals: int) -> None:
    rng, gains, times = random.Random(seed), [], []
    for number in range(deals):
        total = 0.0
        for view in views(rules, seed, number):
            start, choice = time.process_time(), decide(view, "master")
            times.append(time.process_time() - start)
            total += gain(view, choice, other(view), rng)
        gains.append(total / (2 if rules.teams == "fixed" else rules.players))
    print("Master gains {:+.2f} ± {:.2f} points a hand.".format(*mean_and_error(gains)))
    print(f"Its {len(times)} decisions: mean {1000 * fmean(times):.0f} ms, worst {max(times):.2f} s.")


def worker_memory(seed: int) -> None:
    """One worker makes a move, gives a hint and reviews a hand, under every preset in turn."""
    most = 0

    def run(job: Callable[..., object], *arguments: object) -> Any:
        nonlocal most
        ticket = worker.ask(job, *arguments)
        while not ticket.done:
            worker.poll()
            most = max([most, *(child.memory_info().rss for child in psutil.Process().children())])
            time.sleep(0.01)
        return ticket.answer

    with closing(Worker()) as worker:
        for rules in presets().values():
            view = next(views(rules, seed, 0))
            hand = played_hand(rules, seed, 0, ["beginner"] * rules.players)
            run(prepared.prepare, hand, 0)
            answers = run(decide, view, "master"), run(hint, view), run(prepared.so_far, hand, 0)
            assert None not in answers, "the worker failed"
    print(f"The worker held {most / 1e6:.0f} MB at most.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", help="a player, as in the arena; with none, measure memory")
    parser.add_argument("--rules", default="kentucky")
    parser.add_argument("--deals", type=int, default=25)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not args.other:
        worker_memory(args.seed)
        return
    outside = args.other.startswith(PREFIX)
    with closing(ExternalBot(args.other, patience=60)) if outside else nullcontext() as bot:
        compare(find_rules(args.rules), bot.decide if bot else built_in(args.other), args.seed, args.deals)


if __name__ == "__main__":
    main()
