"""`rook rating`: how well one seat plays, over any number of records."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import Any

from tqdm import tqdm

from game.cli.commands import refuse
from game.cli.review_command import require_seat
from game.coach import review
from game.coach.evaluation import can_judge
from game.coach.rated_hands import hand_loss, rated_hands
from game.coach.rating import Rating, rate
from game.coach.themes import theme_name
from game.coach.words import NO_REVIEW
from game.errors import BadInput
from game.formats.reading import naming
from game.formats.record import read_record
from game.language import _, ngettext
from game.stats.rating_words import doubt, rung_name, weakness_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record, NAME.rook, finished or not")
    parser.add_argument("--seat", type=int, default=0, metavar="N", help="whose play (default: 0)")
    parser.add_argument("--json", action="store_true", help="print the rating as one line of JSON")


def run(args: argparse.Namespace) -> int:
    if not can_judge():
        raise BadInput(_(NO_REVIEW))
    status, scored, hands = 0, 0, []
    for file in args.files:
        try:
            record = read_record(file)
            with naming(file):
                require_seat(record, args.seat)
        except BadInput as error:
            status = refuse(error)
            continue
        scored += len(review.scored_hands(record))
        hands += [(record, hand) for hand in rated_hands(record, args.seat)]
    if not hands:
        if status and not scored:
            return status
        if scored:
            raise BadInput(_("There is no hand to rate: each was practice, or was played with help."))
        raise BadInput(_("There is no hand to rate: none has been played to its end."))
    pause = 0.1 if sys.stderr.isatty() else 10
    counted = tqdm(hands, unit="hand", mininterval=pause, delay=pause, leave=False)
    rating, aided = rate([hand_loss(*each, args.seat) for each in counted]), scored - len(hands)
    print(json.dumps(_table(rating)) if args.json else "\n".join(_report(rating, args.seat, aided)))
    return status


def _table(rating: Rating) -> dict[str, Any]:
    return {
        "hands": rating.hands,
        "loss_per_hand": round(rating.loss_per_hand, 2),
        "stderr": round(rating.stderr, 2),
        "level": rating.level,
        "themes": {theme: round(loss, 2) for theme, loss in rating.themes.items()},
        "weakness": rating.weakness and (rating.weakness.flaw or rating.weakness.theme),
    }


def _report(rating: Rating, seat: int, aided: int) -> Iterator[str]:
    yield _("Seat {seat}: {level}.").format(seat=seat, level=rung_name(rating.level)) + " " + doubt(rating)
    yield ngettext(
        "Points lost a hand against best play, over {n} hand: {loss} ± {error}",
        "Points lost a hand against best play, over {n} hands: {loss} ± {error}",
        rating.hands,
    ).format(n=rating.hands, loss=f"{rating.loss_per_hand:.1f}", error=f"{rating.stderr:.1f}")
    for theme, loss in rating.themes.items():
        yield f"{loss:8.1f}  {theme_name(theme)}"
    if rating.weakness:
        yield weakness_words(rating.weakness)
    if aided:
        words = ngettext("{n} hand with help is left out.", "{n} hands with help are left out.", aided)
        yield words.format(n=aided)
