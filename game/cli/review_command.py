"""`rook review`: grade one seat's decisions in a record."""

import argparse
import json
import sys
from collections.abc import Iterator
from textwrap import fill
from typing import Any

from tqdm import tqdm

from game.coach import prepared, review
from game.coach.evaluation import can_judge, choices_of, weigh
from game.coach.grades import Grade
from game.coach.mark_words import action_label
from game.coach.option_words import value_figure
from game.coach.reasons.wording import Words, say
from game.coach.review import Graded
from game.coach.themes import theme_of
from game.coach.words import NO_REVIEW, grade_name
from game.core.names import stage_name
from game.errors import BadInput
from game.formats.reading import naming
from game.formats.record import Record, read_record
from game.language import _


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, NAME.rook, finished or not")
    parser.add_argument("--seat", type=int, default=0, metavar="N", help="whose decisions (default: 0)")
    parser.add_argument("--json", action="store_true", help="print the review as one line of JSON")


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    with naming(args.file):
        require_seat(record, args.seat)
        if not can_judge():
            raise BadInput(_(NO_REVIEW))
    pause = 0.1 if sys.stderr.isatty() else 10
    decisions = tqdm(review.decisions(record, args.seat), unit="decision", mininterval=pause, leave=False)
    graded = [Graded(each, prepared.judgement(each)) for each in decisions]
    if args.json:
        print(json.dumps(_table(record, graded)))
    else:
        for line in _report(record, args.seat, graded):
            print(line, flush=True)
    return 0


def require_seat(record: Record, seat: int) -> None:
    if seat not in record.rules.seats:
        reason = _("This game has seats 0 to {last}, so there is no seat {seat}.")
        raise BadInput(reason.format(last=record.rules.players - 1, seat=seat))


def _words(graded: Graded) -> Words:
    seats = graded.decision.view.rules.seats
    return say(graded.judgement.reason, [_("Seat {seats}").format(seats=seat) for seat in seats])


def _options(graded: Graded) -> list[dict[str, Any]]:
    """Best first. Of equals, the one reported as `best` leads."""
    decision, judgement = graded
    choices = judgement.choices or choices_of(weigh(decision.view, decision.players))
    return [
        {"action": str(choice.action), "value": round(choice.value, 1), "chance": round(choice.made, 2)}
        for choice in sorted(choices, key=lambda choice: choice.action != judgement.best[0])
    ]


def _table(record: Record, graded: list[Graded]) -> dict[str, Any]:
    lost = review.loss_per_hand(record, graded)
    return {
        "loss_per_hand": None if lost is None else round(lost, 1),
        "decisions": [
            {
                "number": each.decision.number,
                "action": str(each.decision.action),
                "best": str(each.judgement.best[0]),
                "loss": round(each.judgement.loss, 1),
                "grade": each.judgement.grade,
                "why": (words := _words(each)).sentence,
                "more": words.more,
                "theme": theme_of(each.decision.view),
                "options": _options(each),
            }
            for each in graded
        ],
    }


def _report(record: Record, seat: int, graded: list[Graded]) -> Iterator[str]:
    for index, hand in enumerate(review.hands(record), 1):
        yield _("Deal {number}").format(number=index)
        for each in graded:
            if hand.first <= each.decision.number <= hand.last:
                yield from _lines(each)
        luck = review.luck(review.cut(record, hand), seat)
        yield "  " + _("Luck of the deal: {points}").format(points=value_figure(luck.deal))
        if luck.widow is not None:
            yield "  " + _("Luck of the widow: {points}").format(points=value_figure(luck.widow))
        yield ""
    lost = review.loss_per_hand(record, graded)
    if lost is None or all(each.judgement.grade is Grade.FORCED for each in graded):
        yield _("Seat {seat} has had no real decision to make yet.").format(seat=seat)
    else:
        yield _("Points that seat {seat} lost a hand, against best play: {points}").format(
            seat=seat, points=round(lost)
        )


def _lines(graded: Graded) -> Iterator[str]:
    decision, judgement = graded
    stage = stage_name(decision.view.phase, len(decision.view.tricks) + 1)
    yield f"{decision.number:6}  {stage:10}{action_label(decision.action):18}  {grade_name(judgement.grade)}"
    if judgement.flagged:
        cost = _("Better, by about {loss} points: {best}.")
        if judgement.bad_habit:
            cost = _("It costs little or nothing here, but a better habit is: {best}.")
        text = cost.format(best=action_label(judgement.best[0]), loss=round(judgement.loss))
        yield fill(
            f"{_words(graded).sentence} {text}", 100, initial_indent=" " * 10, subsequent_indent=" " * 10
        )
