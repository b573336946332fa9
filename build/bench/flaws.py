"""Whether the rating is true: a sound player with one flaw, rated by the coach and measured in paired play.

The real cost is the change in its side's score, less the other side's, over the same deals. It owes nothing
to the analysis.
"""

import argparse
from collections.abc import Callable
from functools import lru_cache
from statistics import fmean, stdev

from tqdm import tqdm

from game.ai import levels
from game.ai.club.cardplay import best_card
from game.ai.search.analysis import top_choice
from game.cancel import never
from game.coach.rated_hands import hand_loss
from game.coach.rating import HandLoss, rate
from game.coach.review import Hand
from game.core.actions import Action, Bid, Discard, Pass, Play
from game.core.cards import ROOK
from game.core.counting import Count
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.legal import may_pass, open_bids, playable
from game.core.rules import BID_STEP, Rules
from game.core.view import View, view_of
from game.formats.record import HUMAN, Record, Sitting

Flaw = Callable[[View, Action], Action]  # what is done in place of the sound choice


def never_bids(view: View, action: Action) -> Action:
    return Pass() if isinstance(action, Bid) and may_pass(view) else action


def five_too_high(view: View, action: Action) -> Action:
    if isinstance(action, Bid) and action.amount + BID_STEP in open_bids(view):
        return Bid(action.amount + BID_STEP)
    return action


def never_jumps(view: View, action: Action) -> Action:
    return Bid(open_bids(view)[0]) if isinstance(action, Bid) else action


def hoards_the_rook(view: View, action: Action) -> Action:
    if action != Play(ROOK):
        return action
    others = [card for card in playable(view, view.hand) if card != ROOK]
    return Play(best_card(Count(view), others)) if others else action


def never_feeds(view: View, action: Action) -> Action:
    """It adds no counter to a trick that it leaves to its partner, who is winning it or is still to play."""
    trick, points = view.trick, view.rules.points
    if not isinstance(action, Play) or not trick.cards or view.ranking.beats(action.card, trick.best):
        return action
    cards = [card for card in playable(view, view.hand) if not view.ranking.beats(card, trick.best)]
    cheapest = min(cards, key=lambda card: (points[card], view.ranking.power[card]))
    return Play(cheapest) if points[cheapest] < points[action.card] else action


def careless_discards(view: View, action: Action) -> Action:
    """Any cards but the Rook."""
    if not isinstance(action, Discard):
        return action
    cards = levels.rng_for(view, 0).sample([card for card in view.hand if card != ROOK], view.rules.widow)
    return Discard(tuple(sorted(cards)))


def no_flaw(view: View, action: Action) -> Action:
    return action


FLAWS = (no_flaw, never_bids, five_too_high, never_jumps, hoards_the_rook, never_feeds, careless_discards)
_decide = lru_cache(maxsize=256)(levels.decide)  # the players differ only from where a flaw shows


@lru_cache(maxsize=256)
def _sound_choice(view: View) -> Action:
    """By the quick search, since the truth takes so many deals."""
    return top_choice(view, levels.rng_for(view, 0), "quick", never)


def played_hand(seed: int, index: int, flaw: Flaw, others: str) -> Record:
    rules = Rules()
    actions: list[Action] = [numbered_deal(rules, seed, index)]
    state, __ = apply(new_game(rules, index % rules.players), actions[0])
    while state.to_act is not None:
        view = view_of(state, state.to_act)
        actions.append(_decide(view, others) if view.seat else flaw(view, _sound_choice(view)))
        state, __ = apply(state, actions[-1])
    sitting = Sitting(players=(HUMAN, others, others, others))
    return Record(rules, index % rules.players, actions=tuple(actions), sitting=sitting)


def report(margins: dict[Flaw, list[int]], losses: dict[Flaw, list[HandLoss]]) -> str:
    lines = []
    for flaw in margins:
        costs = [sound - flawed for sound, flawed in zip(margins[no_flaw], margins[flaw], strict=True)]
        error = stdev(costs) / len(costs) ** 0.5
        line = f"{flaw.__name__}: really costs {fmean(costs):.1f} ± {error:.1f}"
        if losses[flaw]:
            rating = rate(losses[flaw])
            weakness = rating.weakness and (rating.weakness.flaw or rating.weakness.theme)
            line += f"; rated {rating.loss_per_hand:.1f} ± {rating.stderr:.1f}, {rating.level}, {weakness}"
        lines.append(line)
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="for the real cost (default: %(default)s)")
    parser.add_argument("--hands", type=int, default=200, help="of those, to rate (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--others", choices=levels.LEVELS, default="club", help="default: %(default)s")
    parser.add_argument("--only", nargs="+", choices=[flaw.__name__ for flaw in FLAWS], metavar="FLAW")
    args = parser.parse_args()
    levels.require_level("master")
    chosen = [flaw for flaw in FLAWS if not args.only or flaw.__name__ in args.only]
    margins: dict[Flaw, list[int]] = {flaw: [] for flaw in (no_flaw, *chosen)}
    losses: dict[Flaw, list[HandLoss]] = {flaw: [] for flaw in margins}
    for index in tqdm(range(args.deals), unit="deal", leave=False, disable=None):
        for flaw in margins:
            record = played_hand(args.seed, index, flaw, args.others)
            scores = record.replay().scores
            margins[flaw].append(scores[0] - scores[1])
            if index < args.hands and flaw in chosen:
                losses[flaw].append(hand_loss(record, Hand(1, len(record.actions)), 0))
        if index % 100 == 99 or index == args.deals - 1:
            print(f"After {index + 1} deals:\n{report(margins, losses)}", flush=True)


if __name__ == "__main__":
    main()
