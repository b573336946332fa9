"""How hard each table of the road is, and how often a Beginner with Owl passes the first."""

import argparse
from itertools import count
from statistics import mean, stdev

from game.contests.road import HOSTS, TO_WIN, hosts
from game.core.deals import numbered_deal
from game.core.engine import new_game
from game.core.rules import Rules
from game.live.unattended import play_hand

RULES = Rules()


def margin(pair: tuple[str, ...], number: int) -> float:
    """A pair's points a hand over two Clubs, on one deal that is played from both sides."""
    total, (one, other) = 0, pair
    for side, players in enumerate(((one, "club", other, "club"), ("club", one, "club", other))):
        __, state = play_hand(new_game(RULES, number % 4), numbered_deal(RULES, number), players)
        total += state.scores[side] - state.scores[1 - side]
    return total / 2


def first_match(number: int) -> list[bool]:
    """Whether a Beginner and Owl won each game."""
    left, right = hosts("porch", "owl")
    games: list[bool] = []
    deals = (numbered_deal(RULES, number, index) for index in count())
    while max(games.count(True), games.count(False)) < TO_WIN:
        state = new_game(RULES, (number + len(games)) % 4)
        while not state.winners:
            __, state = play_hand(state, next(deals), ("beginner", left, "owl", right))
        games.append(0 in state.winners)
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, nargs=len(HOSTS), default=[200, 200, 200, 120, 120, 40])
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--seed", type=int, default=17_000)
    args = parser.parse_args()
    for place, deals in zip(HOSTS, args.deals, strict=True):
        if deals > 1:
            pair = hosts(place, "owl")
            margins = [margin(pair, args.seed + number) for number in range(deals)]
            error = stdev(margins) / deals**0.5
            print(
                f"{place} ({', '.join(pair)}), {deals} deals: {mean(margins):+.1f} ± {error:.1f}", flush=True
            )
    matches = [first_match(args.seed + number) for number in range(args.matches)]
    print(
        f"A Beginner with Owl won {sum(games[-1] for games in matches)} of {len(matches)} first matches, "
        f"and {sum(map(sum, matches))} of their {sum(map(len, matches))} games."
    )


if __name__ == "__main__":
    main()
