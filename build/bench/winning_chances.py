"""Set the table of winning chances beside what happens in whole games between Clubs."""

import argparse
from collections import defaultdict
from statistics import fmean

from game.ai.winning_chances import winning_chance
from game.cli.arena.match import built_in, play_on
from game.core.deals import numbered_deal
from game.core.endless import MOST_DEALS_IN_A_GAME
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.formats.rulefile import find_rules


def forecasts(rules: Rules, number: int) -> list[tuple[float, bool]]:
    """After each hand of one game but the last: the leader's chance, and whether that seat went on to win."""
    state = new_game(rules, number % rules.players)
    leaders: list[tuple[float, int]] = []
    for index in range(MOST_DEALS_IN_A_GAME):
        state = play_on(
            apply(state, numbered_deal(rules, number, index))[0], [built_in("club")] * rules.players
        )
        if state.winners:
            return [(chance, seat in state.winners) for chance, seat in leaders]
        seat = state.scores.index(max(state.scores))
        leaders.append((winning_chance(rules, state.scores, seat, state.hands_played), seat))
    return []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="kentucky")
    args = parser.parse_args()
    rules, tenths = find_rules(args.rules), defaultdict(list)
    for game in range(args.games):
        for chance, won in forecasts(rules, args.seed * 1_000_000 + game):
            tenths[min(int(10 * chance), 9)].append((chance, won))
    for __, seen in sorted(tenths.items()):
        said, happened = map(fmean, zip(*seen, strict=True))
        print(f"the table said {said:.0%}; the leader won {happened:.0%} of {len(seen)}")


if __name__ == "__main__":
    main()
