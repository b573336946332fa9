"""Measure the coach: planted errors found, false alarms, accuracy by level, reasons given, and CPU time."""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import fmean, median, stdev

from tqdm import tqdm

from game.ai import levels
from game.coach import review
from game.coach.hints import hint
from game.coach.judging import Grade, Judgement, accuracy, judge
from game.coach.reasons.kinds import Fault, Plain
from game.coach.reasons.trick_facts import TrickFacts
from game.coach.words import say
from game.core.actions import Action, Play
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.state import Phase
from game.core.view import View, view_of
from game.formats.record import Record
from game.formats.rulefile import find_rules, presets

NAMES = ("South", "West", "North", "East", "Fifth", "Sixth")


def played_hand(rules: Rules, seed: int, index: int, table: list[str]) -> Record:
    """One deal played out by these levels, one a seat."""
    actions: list[Action] = [numbered_deal(rules, seed, index)]
    state, __ = apply(new_game(rules, index % rules.players), actions[0])
    while state.to_act is not None:
        actions.append(levels.decide(view_of(state, state.to_act), table[state.to_act]))
        state, __ = apply(state, actions[-1])
    return Record(rules, index % rules.players, actions=tuple(actions))


def planted_errors(view: View) -> Iterator[tuple[str, Play]]:
    """Cards that any club player would call wrong. They are picked by rule, with no look at any figure."""
    if view.phase is not Phase.PLAY or not view.trick.cards:
        return
    trick_facts = TrickFacts(view)
    losers = [card for card in trick_facts.legal if not trick_facts.takes(card)]
    tens = [card for card in losers if trick_facts.points[card] >= 10]
    pairs = [
        (ten, low)
        for ten in tens
        for low in losers
        if trick_facts.suit[low] is trick_facts.suit[ten] and not trick_facts.points[low]
    ]
    if pairs and trick_facts.theirs and not trick_facts.later_partners:
        yield "a 10 thrown to a lost trick", Play(pairs[0][0])
    if trick_facts.theirs and not trick_facts.still_to_play() and trick_facts.pot >= 10 and losers:
        winners = [
            card for card in trick_facts.legal if trick_facts.takes(card) and card not in view.rules.specials
        ]
        if winners:
            yield "a rich trick let go in last seat", Play(losers[0])
    wild = [card for card in trick_facts.legal if card in view.rules.wild]
    if wild and losers and trick_facts.ours and not trick_facts.still_to_play() and len(view.hand) > 3:
        yield "the Rook spent on partner's trick", Play(wild[0])


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole}, {100 * part / max(whole, 1):.1f}%"


def errors(rules: Rules, args: argparse.Namespace) -> None:
    """A planted error is `costly` if it loses points with all cards open, which no grade looks at."""
    caught: dict[str, list[bool]] = defaultdict(list)
    for index in _hands(args):
        record = played_hand(rules, args.seed, index, ["club"] * rules.players)
        for turn in (each for seat in rules.seats for each in review.decisions(record, seat)):
            for name, action in planted_errors(turn.view):
                flagged = judge(turn.view, (action,)).flagged
                points = {choice.action: choice.points for choice in review.hindsight(record, turn.number)}
                costly = points and points[action] < max(points.values())
                for heading in [name, "all planted errors"] + ["all costly ones"] * bool(costly):
                    caught[heading].append(flagged)
    for name, flags in sorted(caught.items()):
        print(f"{name}: flagged {_share(sum(flags), len(flags))}")


def grades(rules: Rules, args: argparse.Namespace) -> None:
    """Each level plays seat 0 of the same deals, at a table of Club players."""
    flagged_cards: list[Judgement] = []
    for level in args.levels:
        hands = []
        for index in _hands(args):
            record = played_hand(rules, args.seed, index, [level] + ["club"] * (rules.players - 1))
            hands.append([judge(each.view, (each.action,)) for each in review.decisions(record, 0)])
        real = [each for hand in hands for each in hand if each.grade is not Grade.FORCED]
        scores = [score for hand in hands if (score := accuracy(hand)) is not None]
        print(
            f"{level}: accuracy {fmean(scores):.1f} ± {stdev(scores) / len(scores) ** 0.5:.1f};",
            f"flagged {_share(sum(each.flagged for each in real), len(real))};",
            f"mistakes and blunders {_share(sum(each.serious for each in real), len(real))}",
            flush=True,
        )
        flagged_cards += [each for each in real if each.flagged and isinstance(each.actions[0], Play)]
    kinds = [each.reason.kind for each in flagged_cards]
    print(
        "flagged cards with a specific reason:",
        _share(sum(not isinstance(k, Plain) for k in kinds), len(kinds)),
    )
    print("with a fault of the card itself:", _share(sum(isinstance(k, Fault) for k in kinds), len(kinds)))
    for each in random.Random(0).sample(flagged_cards, min(args.read, len(flagged_cards))):
        print(f"{each.grade}: {'. '.join(say(each.reason, NAMES)[:2])}")


def times(rules: Rules, args: argparse.Namespace) -> None:
    """The bidder is reviewed, at a table of Beginners: errors and the bidder's choices cost the most."""
    hints, reviews = [], []
    for index in _hands(args):
        record = played_hand(rules, args.seed, index, ["beginner"] * rules.players)
        seat = record.replay().bidder or 0
        hints += [_seconds(hint, each.view) for each in review.decisions(record, seat)]
        reviews.append(_seconds(_whole_review, record, seat))
    print(
        f"{rules.preset}: hint median {median(hints):.2f} s, worst {max(hints):.2f} s;",
        f"review median {median(reviews):.1f} s, worst {max(reviews):.1f} s",
        flush=True,
    )


def _whole_review(record: Record, seat: int) -> None:
    for each in review.decisions(record, seat):
        judge(each.view, (each.action,))
    review.luck(record, seat)
    review.chances(record, seat)


def _seconds(function: Callable[..., object], *args: object) -> float:
    start = time.process_time()
    function(*args)
    return time.process_time() - start


def _hands(args: argparse.Namespace) -> Iterator[int]:
    yield from tqdm(range(args.hands), unit="hand", leave=False, disable=None)


def main() -> None:
    measures = {"errors": errors, "grades": grades, "times": times}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--hands", type=int, default=50, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--rules", default="kentucky", help="a preset, a file, or all (default: %(default)s)")
    parser.add_argument(
        "--levels", nargs="+", choices=levels.LEVELS, default=levels.LEVELS, help="for grades"
    )
    parser.add_argument("--read", type=int, default=0, metavar="N", help="for grades: print N reasons")
    args = parser.parse_args()
    levels.require_level("master")
    for rules in presets().values() if args.rules == "all" else [find_rules(args.rules)]:
        measures[args.measure](rules, args)


if __name__ == "__main__":
    main()
