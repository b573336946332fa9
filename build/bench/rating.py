"""Rate players of known strength, and see how often thirty hands put each where it belongs."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from tqdm import tqdm

from bench import coach
from game.ai import levels
from game.cli.arena import random_player
from game.coach.rated_hands import hand_loss, rated_hands
from game.coach.rating import LADDER, HandLoss, rate
from game.core.actions import Action, Pass
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.legal import may_pass
from game.core.rules import Rules
from game.core.state import Phase
from game.core.view import View, view_of
from game.formats.record import HUMAN, Record, Sitting
from game.formats.rulefile import find_rules

PLAYERS = ("random", "passive", "careless", "beginner", "steady", "club", "expert", "master")
SAMPLE, DRAWS = 30, 2000


def decide(view: View, player: str) -> Action:
    """`passive` always passes, and plays at random."""
    if player == "passive" and view.phase is Phase.BID and may_pass(view):
        return Pass()
    if player in ("random", "passive"):
        return random_player.decide(view, levels.rng_for(view, 0))
    return coach.decide(view, player)


def losses(rules: Rules, seed: int, player: str) -> Iterator[HandLoss]:
    """Hand after hand of whole games, with the player in seat 0 and Club in the others."""
    deals = count()
    for game in count():
        dealer = game % rules.players
        actions: list[Action] = []
        state = new_game(rules, dealer)
        while not state.winners and len(state.results) < 8:
            scored = len(state.results)
            if state.to_act is None:
                actions.append(numbered_deal(rules, seed, next(deals)))
            else:
                actions.append(decide(view_of(state, state.to_act), "club" if state.to_act else player))
            state, __ = apply(state, actions[-1])
            if len(state.results) > scored:
                sitting = Sitting(players=(HUMAN, *["club"] * (rules.players - 1)))
                record = Record(rules, dealer, actions=tuple(actions), sitting=sitting)
                yield hand_loss(record, rated_hands(record, 0)[-1], 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--hands", type=int, default=SAMPLE, help="for each player (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--rules", default="kentucky", help="careless and steady know only kentucky")
    args = parser.parse_args()
    levels.require_level("master")
    rules, rng = find_rules(args.rules), random.Random(args.seed)
    for player in args.players:
        played = islice(losses(rules, args.seed, player), args.hands)
        hands = list(tqdm(played, total=args.hands, unit="hand", leave=False, disable=None))
        rating = rate(hands)
        weakness = rating.weakness and (rating.weakness.flaw or rating.weakness.theme)
        named = Counter(rate(rng.choices(hands, k=SAMPLE)).level for __ in range(DRAWS))
        shares = ", ".join(f"{level} {named[level] / DRAWS:.0%}" for level in LADDER if named[level])
        print(
            f"{player}: loses {rating.loss_per_hand:.1f} ± {rating.stderr:.1f} a hand, {rating.level},",
            f"most at {weakness}; {SAMPLE} of these hands, drawn again, say {shares}",
            flush=True,
        )


if __name__ == "__main__":
    main()
