"""Measure the regulars: their bidding in the same spots, what it costs, and how they do beside a stranger."""

import argparse
import random
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean

from bench.auctions import boards, duel, mean_and_error
from bench.players import seated
from game.ai.levels import level_of
from game.ai.regulars import REGULARS
from game.cli.arena.match import Player, built_in, outcome_of, places, play_on
from game.core.actions import Action, Bid
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.legal import open_bids
from game.core.rules import Rules
from game.core.state import Phase, State
from game.core.view import View, view_of
from game.formats.rulefile import find_rules

BIDDERS = ("beginner", "club", "timid", "bold")  # whose auctions the spots come from


def dealt(rules: Rules, seed: int, number: int) -> State:
    return apply(new_game(rules, number % rules.players), numbered_deal(rules, seed, number))[0]


def spots(rules: Rules, seed: int, deals: int) -> Iterator[View]:
    """The turns of ordinary auctions at which partner does not have the bid."""
    rng = random.Random(seed)
    for number in range(deals):
        state, table = dealt(rules, seed, number), [built_in(rng.choice(BIDDERS)) for __ in rules.seats]
        while state.phase is Phase.BID and state.to_act is not None:
            view = view_of(state, state.to_act)
            if view.bidder is None or not view.with_me(view.bidder):
                yield view
            state, __ = apply(state, table[view.seat](view))


def habits(names: list[str], rules: Rules, seed: int, deals: int) -> None:
    views = list(spots(rules, seed, deals))
    print(
        f"In {len(views)} spots; a push raises an opponent by one step, and is counted where one has the bid."
    )
    for name in names:
        calls = [(view, built_in(name)(view)) for view in views]
        opposed = [(view, call) for view, call in calls if view.bidder is not None]
        print(
            f"{name:16} bids {_share(calls, lambda step: step >= 0)}"
            f"  jumps {_share(calls, lambda step: step > 0)}"
            f"  pushes {_share(opposed, lambda step: step == 0)}"
        )


def _share(calls: list[tuple[View, Action]], counts: Callable[[int], bool]) -> str:
    steps = [open_bids(view).index(call.amount) if isinstance(call, Bid) else -1 for view, call in calls]
    return f"{fmean(map(counts, steps)):4.0%}"


def cost(names: list[str], rules: Rules, seed: int, deals: int) -> None:
    """Duplicate auctions against the plain level."""
    scored = boards(rules, seed, deals)
    for name in names:
        gain = duel(scored, built_in(name), built_in(level_of(name)))
        print(f"{name:16} {gain} a hand against {level_of(name)}", flush=True)


def beside(names: list[str], rules: Rules, seed: int, deals: int, among: str) -> None:
    """Each plays the same cards, with the player `among` in every other seat."""
    first: list[float] = []
    stranger, side = seated(among), places(rules)[0]
    for name in names:
        player, margins, own, sides = seated(name), [], [], []
        for number in range(deals):
            table: list[Player] = [player, *[stranger] * (rules.players - 1)]
            state = play_on(dealt(rules, seed, number), table)
            margins.append(outcome_of(state, side, whole_game=False))
            own += [result.made for result in state.results if result.bidder == 0]
            sides += [result.made for result in state.results if result.bidder in side]
        first = first or margins
        gaps = [margin - other for margin, other in zip(margins, first, strict=True)]
        print(
            f"{name:16} made {fmean(own):.0%} of its {len(own)} contracts, "
            f"and its side {fmean(sides):.0%} of {len(sides)}; "
            f"{mean_and_error(gaps)} a hand against {names[0]}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("habits", "cost", "beside"))
    parser.add_argument("players", nargs="*", default=list(REGULARS))
    parser.add_argument("--rules", default="kentucky")
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--among", default="sparring", help="who has the other seats, for `beside`")
    args = parser.parse_args()
    measures: dict[str, Callable[[list[str], Rules, int, int], None]]
    measures = {"habits": habits, "cost": cost, "beside": partial(beside, among=args.among)}
    measures[args.measure](args.players, find_rules(args.rules), args.seed, args.deals)


if __name__ == "__main__":
    main()
