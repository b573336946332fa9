"""How many more points Club takes at no trump than random cards would take in its place.

The seat whose hand suits that kind of no trump best plays it. Club discards, and plays the other side.
"""

import argparse
from dataclasses import replace
from statistics import fmean, stdev

from game.cli.arena.match import built_in, play_on
from game.core.actions import Bid, Pass, Trump
from game.core.cards import NoTrump
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.state import Phase, State
from game.core.view import view_of
from game.formats.rulefile import find_rules


def first_lead(rules: Rules, kind: NoTrump, seed: int, number: int) -> State:
    state, __ = apply(new_game(rules, number % rules.players), numbered_deal(rules, seed, number))
    heights = [sum(rules.rankings[kind].power[card] for card in hand if card.colour) for hand in state.hands]
    while state.phase is Phase.BID:
        state, __ = apply(
            state, Bid(rules.min_bid) if state.to_act == heights.index(max(heights)) else Pass()
        )
    state, __ = apply(state, Trump(kind))
    while state.phase is not Phase.PLAY and state.to_act is not None:
        state, __ = apply(state, built_in("club")(view_of(state, state.to_act)))
    return state


def gains(state: State) -> tuple[int, int]:
    """Club's points less those of random cards: for the bidder's side, and for the defenders."""

    def bidders_points(bidders: str, defenders: str) -> int:
        table = [built_in(bidders if seat in state.bidding_side else defenders) for seat in state.rules.seats]
        return play_on(state, table).results[-1].bidders.points

    both = bidders_points("club", "club")
    return both - bidders_points("random", "club"), bidders_points("club", "random") - both


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="kentucky")
    args = parser.parse_args()
    rules = replace(find_rules(args.rules), no_trump="high-or-low")
    for kind in NoTrump:
        deals = [gains(first_lead(rules, kind, args.seed, number)) for number in range(args.deals)]
        for role, gained in zip(("bidding", "defending"), zip(*deals, strict=True), strict=True):
            error = stdev(gained) / len(gained) ** 0.5
            print(f"{kind.name.lower()}, {role}: {fmean(gained):+.1f} ± {error:.1f}")


if __name__ == "__main__":
    main()
