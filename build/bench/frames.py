"""`rook watch` at another table: `road`, the Castle's, or `marks`, where Turtle marks every move.

The arguments after that word are those of `rook watch`. `bench_window` runs this under Xvfb.
"""

import sys
from unittest.mock import patch

from msgspec.structs import replace

from game.contests import road
from game.formats.record import Record
from game.live.lineup import players_of
from game.live.session import Session, seated
from scenes.main import main
from scenes.practice.commentator import Commentator
from scenes.road.match import RoadMatch
from scenes.stage import Stage
from scenes.table.table import Table


def road_table(stage: Stage, record: Record) -> Table:
    castle = road.road_of(stage.home).at(len(road.TABLES))
    game = road.next_game(castle, "owl", record.rules)
    players = players_of(record)[0], *players_of(game)[1:]
    sitting = replace(seated(game.sitting, players), deal_number=record.sitting.deal_number)
    return Table(stage, Session(replace(record, sitting=sitting)), RoadMatch(stage, castle))


def marked_table(stage: Stage, record: Record) -> Table:
    session = Session(record)
    return Table(stage, session, Commentator(session))


if __name__ == "__main__":
    table = {"road": road_table, "marks": marked_table}[sys.argv.pop(1)]
    with patch("scenes.watch_command.table_for", table):
        sys.exit(main())
