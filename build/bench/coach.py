"""Measure the coach: the length and marks of its reasons, and its CPU time."""

import argparse
import random
import time
from collections.abc import Callable, Iterable, Iterator
from statistics import median
from typing import NamedTuple

from tqdm import tqdm

import sparring
from game.ai import levels
from game.cli.arena import random_player
from game.coach import evaluation, marks, prepared, review
from game.coach.grades import Grade
from game.coach.hints import hint
from game.coach.judging import Judgement, judge
from game.coach.mark_words import mark_speech
from game.coach.reasons.wording import say
from game.core.actions import Action
from game.core.counting import by_suit
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.rules import BID_STEP, Rules
from game.core.state import Phase, State
from game.core.view import View, view_of
from game.formats.notation import parse_action
from game.formats.protocol import request_of
from game.formats.record import Record
from game.formats.rulefile import find_rules, presets
from game.language import set_language

NAMES = ("South", "West", "North", "East", "Fifth", "Sixth")


class Case(NamedTuple):
    state: State
    judgement: Judgement


def decide(view: View, player: str) -> Action:
    """A level, a style of the sparring player, or `careless`: that player, but with random cards."""
    if player == "careless" and view.phase is Phase.PLAY:
        return random_player.decide(view, levels.rng_for(view, 0))
    if player == "careless" or player in sparring.STYLES:
        style = sparring.STYLES.get(player, sparring.STYLES["steady"])
        return parse_action(sparring.choose_action(request_of(view), style))
    return levels.decide(view, player)


def played_hand(
    rules: Rules, seed: int, index: int, table: list[str], scores: tuple[int, ...] = ()
) -> Record:
    """One deal played out by these players, one a seat."""
    actions: list[Action] = [numbered_deal(rules, seed, index)]
    state, __ = apply(new_game(rules, index % rules.players, scores), actions[0])
    while state.to_act is not None:
        actions.append(decide(view_of(state, state.to_act), table[state.to_act]))
        state, __ = apply(state, actions[-1])
    return Record(rules, index % rules.players, scores, tuple(actions))


def reasons(rules: Rules, args: argparse.Namespace) -> None:
    """The reasons for a Beginner's choices among Clubs, from the scores that real games pass through."""
    rng, cases = random.Random(args.seed), list[Case]()
    for index in _counted(args.hands):
        sides = [rng.randrange(-60, rules.target, BID_STEP) * (index % 2) for __ in range(2)]
        table = [("beginner", "careless")[index % 3 == 0]] + ["club"] * 3
        record = played_hand(rules, args.seed, index, table, tuple(sides * 2))
        states = list(record.states())
        for each in review.decisions(record, 0):
            judgement = judge(each.view, (each.action,), table)
            cases += [Case(states[each.number - 1], judgement)] * (judgement.grade is not Grade.FORCED)
    bids, others = ([it for it in cases if (it.state.phase is Phase.BID) == bid] for bid in (True, False))
    for language in ("es", "en"):
        set_language(language)
        for name, some in (("bids", bids), ("other choices", others)):
            lengths = [len(say(case.judgement.reason, NAMES).sentence.split()) for case in some]
            print(f"{language}, {len(some)} {name}: median {median(lengths):g} words, longest {max(lengths)}")
    flagged = [case.judgement.reason.marks for case in cases if case.judgement.flagged]
    drawn = sum(any(not isinstance(mark, marks.Focus | marks.Instead) for mark in each) for each in flagged)
    print(f"{drawn} of {len(flagged)} flagged choices have a mark for their cause")
    for some in (bids, others):  # errors first, up to half
        rng.shuffle(some)
        errors = [case for case in some if case.judgement.flagged][: args.read // 4]
        for case in (*errors, *(case for case in some if not case.judgement.flagged))[: args.read // 2]:
            print(_told(case))


def _told(case: Case) -> str:
    state, judgement = case
    view = view_of(state, 0)
    words = say(judgement.reason, NAMES)
    if view.phase is Phase.PLAY:
        taken = [sum(map(view.points_taken, side)) for side in ((0, 2), (1, 3))]
        out = [card for cards in by_suit(view, view.rules.deck).values() for card in cards]
        trumps = [c for c in out if view.ranking.suit[c] is view.trump and c not in view.played + view.hand]
        table = f"{view.trump}, taken {taken}, trumps out {trumps}, trick {view.trick.cards}"
    else:
        table = ", ".join(f"{NAMES[seat]} {action}" for seat, action in view.turns[-4:])
    bid = "" if view.bidder is None else f"{NAMES[view.bidder]} {view.bid}; "
    drawn = " ".join(mark_speech(mark, NAMES) for mark in words.marks if not isinstance(mark, marks.Focus))
    said = f"{judgement.actions[0]}, {judgement.grade}: {words.sentence}"
    dots = words.chance.words if words.chance else ""
    return f"\n{view.scores[:2]} {bid}{table}; {view.hand}\n{said}\n  {drawn} {dots}"


def times(rules: Rules, args: argparse.Namespace) -> None:
    """The bidder is reviewed, at a table of Beginners: errors and the bidder's choices cost the most."""
    hints, reviews = [], []
    prepared.prepare(
        played_hand(rules, args.seed, 0, ["beginner"] * rules.players).until(2), 1
    )  # loads the nets
    for index in _counted(args.hands):
        record = played_hand(rules, args.seed, index, ["beginner"] * rules.players)
        seat = record.replay().bidder or 0
        for each in review.decisions(record, seat):
            evaluation.forget()
            hints.append(_seconds(hint, each.view))
        evaluation.forget()
        reviews.append(_seconds(prepared.prepare, record, seat))
    print(
        f"{rules.preset}: hint median {median(hints):.2f} s, worst {max(hints):.2f} s;",
        f"review median {median(reviews):.1f} s, worst {max(reviews):.1f} s",
        flush=True,
    )


def _seconds(function: Callable[..., object], *args: object) -> float:
    start = time.process_time()
    function(*args)
    return time.process_time() - start


def _counted(hands: int) -> Iterator[int]:
    numbers: Iterable[int] = tqdm(range(hands), unit="hand", leave=False, disable=None)
    return iter(numbers)


def main() -> None:
    measures = {"reasons": reasons, "times": times}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--hands", type=int, default=50, help="to review (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--rules", default="kentucky", help="for times: a preset, a file, or all")
    parser.add_argument("--read", type=int, default=0, metavar="N", help="for reasons: print N")
    args = parser.parse_args()
    if args.measure != "times" and args.rules != "kentucky":
        parser.error("the sparring player knows only the kentucky rules")
    levels.require_level("master")
    for rules in presets().values() if args.rules == "all" else [find_rules(args.rules)]:
        measures[args.measure](rules, args)


if __name__ == "__main__":
    main()
