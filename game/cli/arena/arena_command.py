"""`rook arena`: a duplicate match between two players."""

import argparse
import json
import signal
import sys
from contextlib import closing
from itertools import chain
from statistics import fmean, stdev
from typing import Any

from tqdm import tqdm

from game.ai.levels import is_player, require_level
from game.cli.arena.external_bot import PREFIX
from game.cli.arena.jobs import cores, leave_tidily, share_boards
from game.cli.arena.match import PLAYERS, Match, MatchBoard, SideTotals, places
from game.core.endless import why_endless
from game.errors import BadInput, excerpt
from game.formats.rulefile import find_rules
from game.language import _

MOST_BOARDS = 10_000_000
LONGEST_WAIT = 86_400


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", help=f"{', '.join(PLAYERS)} or cmd:COMMAND; master+club is a mixed side")
    add("b", metavar="B", help="the other side, likewise")
    length = parser.add_mutually_exclusive_group().add_argument
    length("--deals", type=_count, metavar="N", help="deals, each played from both sides (default: 100)")
    length("--games", type=_count, metavar="N", help="whole games instead, each played from both sides")
    add("--seed", type=int, default=0, metavar="S", help="chooses the deals (default: 0)")
    add("--rules", default="kentucky", metavar="PRESET_OR_FILE", help="default: kentucky")
    add("--jobs", type=_count, metavar="N", help="processes to use (default: one a core)")
    add("--timeout", type=_seconds, default=Match.patience, metavar="SECONDS", help="for a cmd: reply")
    add("--details", action="store_true", help="add each side's contracts and time a decision")
    add("--json", action="store_true", help="print the result as one line of JSON")


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 20 and 1 <= int(text) <= MOST_BOARDS):
        raise argparse.ArgumentTypeError(f"{excerpt(text)} is not a whole number from 1 to {MOST_BOARDS}")
    return int(text)


def _seconds(text: str) -> float:
    if not (text.replace(".", "", 1).isdecimal() and 0 < float(text) <= LONGEST_WAIT):
        raise argparse.ArgumentTypeError(f"{excerpt(text)} is not a number above 0 and up to {LONGEST_WAIT}")
    return float(text)


def side_from(text: str) -> tuple[str, ...]:
    """The players of one side. A command comes last, since it may hold a plus sign itself."""
    names: list[str] = []
    rest, more = text, "+"
    while more:
        rest = rest.strip()
        if rest.lower().startswith(PREFIX) and rest[len(PREFIX) :]:
            return (*names, PREFIX + rest[len(PREFIX) :])
        name, more, rest = rest.partition("+")
        name = name.strip().lower()
        if is_player(name):
            require_level(name)
        elif name not in PLAYERS:
            reason = _("{name} is not a player. The players are {players} and cmd:COMMAND.")
            raise BadInput(reason.format(name=excerpt(name), players=", ".join(PLAYERS)))
        names.append(name)
    return tuple(names)


def run(args: argparse.Namespace) -> int:
    sides = side_from(args.a), side_from(args.b)
    match = Match(find_rules(args.rules), sides, args.seed, bool(args.games), args.timeout)
    before = signal.signal(signal.SIGTERM, leave_tidily)
    try:
        boards = _play(match, args.games or args.deals or 100, args.jobs or cores())
    finally:
        signal.signal(signal.SIGTERM, before)
    if why := why_endless(match.rules):
        if not any(tally.contracts for board in boards for tally in board.tallies):
            raise BadInput(f"Every deal was thrown in. {why}")
        print("rook: Warning:", why, file=sys.stderr)
    figures = summary(match, boards, args.details)
    print(json.dumps(figures) if args.json else _in_words(match, boards, figures))
    return 0


def _play(match: Match, count: int, jobs: int) -> list[MatchBoard]:
    with closing(share_boards(match, count, jobs)) as boards:
        first = next(boards)  # before the bar, so that a player that cannot start costs one line only
        with tqdm(
            chain([first], boards),
            total=count,
            unit="game" if match.whole_games else "deal",
            leave=False,
            mininterval=0.1 if sys.stderr.isatty() else 10,
        ) as progress:
            return sorted(progress, key=lambda board: board.number)


def summary(match: Match, boards: list[MatchBoard], details: bool = False) -> dict[str, Any]:
    """The playings of one board share their cards, so the standard error is taken over boards."""
    outcomes = [board.outcome for board in boards]
    stderr = stdev(outcomes) / len(outcomes) ** 0.5 if len(outcomes) > 1 else 0.0
    figures: dict[str, Any] = {
        "win_rate" if match.whole_games else "points_per_hand": round(fmean(outcomes), 4),
        "stderr": round(stderr, 4),
    }
    if details:
        figures["hands"] = sum(board.hands for board in boards)
        for side, key in enumerate("ab"):
            figures[key] = _details([board.tallies[side] for board in boards])
    return figures


def _details(tallies: list[SideTotals]) -> dict[str, float]:
    decisions = sum(tally.decisions for tally in tallies)
    return {
        "contracts": sum(tally.contracts for tally in tallies),
        "made": sum(tally.made for tally in tallies),
        "decision_ms_mean": round(1000 * sum(tally.seconds for tally in tallies) / max(1, decisions), 3),
        "decision_ms_worst": round(1000 * max(tally.worst_seconds for tally in tallies), 3),
    }


def _in_words(match: Match, boards: list[MatchBoard], figures: dict[str, Any]) -> str:
    a, b = ("+".join(side) for side in match.sides)
    if match.whole_games:
        result = _("{a} against {b}: won {win_rate:.1%} ± {stderr:.1%} of games (games played: {played}).")
    else:
        result = _(
            "{a} against {b}: {points_per_hand:+.1f} ± {stderr:.1f} points a hand (hands played: {played})."
        )
    lines = [result.format_map(figures | {"a": a, "b": b, "played": len(boards) * len(places(match.rules))})]
    detail = _(
        "{name}: contracts made, {made} of {contracts}; "
        "{decision_ms_mean:.2f} ms a decision, and {decision_ms_worst:.1f} ms at worst."
    )
    lines += [
        detail.format(name=name, **figures[key]) for key, name in (("a", a), ("b", b)) if key in figures
    ]
    return "\n".join(lines)
