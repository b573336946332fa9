"""`rook replay`: check records, and print each one's score pad or where it stands."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from game.cli.commands import refuse
from game.core.actions import MOON
from game.core.engine import hand_to_act
from game.core.legal import legal_notation
from game.core.names import colour_name, rules_name, signed
from game.core.state import Phase, Result, State
from game.errors import BadInput
from game.formats.reading import printable
from game.formats.record import Record, open_record
from game.language import N_, _

_WAITING_FOR = {
    Phase.DEAL: N_("Seat {seat} is to deal."),
    Phase.BID: N_("Seat {seat} is to bid."),
    Phase.TRUMP: N_("Seat {seat} is to name trump."),
    Phase.DISCARD: N_("Seat {seat} is to discard."),
    Phase.CALL: N_("Seat {seat} is to call a card."),
    Phase.PLAY: N_("Seat {seat} is to play."),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record, NAME.rook")
    parser.add_argument("--json", action="store_true", help="print where each record stands, one line a file")


def run(args: argparse.Namespace) -> int:
    status = 0
    for file in args.files:
        try:
            record, state = open_record(file)
        except BadInput as error:
            status = refuse(error)
            continue
        if args.json:
            print(json.dumps(standing(state)), flush=True)
        else:
            title = f"{printable(file)}: {rules_name(record.rules)}"
            print(title, *_score_pad(record, state), _verdict(state), "", sep="\n", flush=True)
    return status


def standing(state: State) -> dict[str, Any]:
    return {
        "phase": state.phase,
        "to_act": state.to_act,
        "legal": legal_notation(state, hand_to_act(state)),
        "scores": state.scores,
        "winners": state.winners,
        "hands": [
            {
                "bidder": result.bidder,
                "bid": "moon" if result.bid == MOON else result.bid,
                "trump": result.trump,
                "points": result.bidders.points,
                "made": result.made,
            }
            for result in state.results
        ],
    }


def _score_pad(record: Record, state: State) -> Iterator[str]:
    """One line a hand, with a column of running totals for each team or player."""
    seats = record.rules.seats
    sides = [seats[::2], seats[1::2]] if record.rules.teams == "fixed" else [seats[s : s + 1] for s in seats]
    rows = [[_("Hand"), _("Bidder"), _("Bid"), _("Trump"), _("Took"), "", *map(_side_name, sides)]]
    if any(record.scores):
        rows.append([""] * 6 + [signed(record.scores[side[0]]) for side in sides])
    for number, result in enumerate(state.results, record.hands_played + 1):
        rows.append([str(number), *_contract(result), *(signed(result.totals[side[0]]) for side in sides)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.rjust, row, widths)) for row in rows)


def _contract(result: Result) -> list[str]:
    return [
        _side_name((result.bidder,)),
        _("moon") if result.bid == MOON else str(result.bid),
        colour_name(result.trump),
        str(result.bidders.points),
        _("made") if result.made else _("set"),
    ]


def _side_name(seats: range | tuple[int, ...]) -> str:
    name = _("Seat {seats}") if len(seats) == 1 else _("Seats {seats}")
    return name.format(seats="+".join(map(str, seats)))


def _verdict(state: State) -> str:
    if state.winners:
        return _("The game is over. Winner: {side}.").format(side=_side_name(state.winners))
    return _(_WAITING_FOR[state.phase]).format(seat=state.dealer if state.to_act is None else state.to_act)
