"""`rook players`: everybody in the house, and how far each has come."""

import argparse
import json
from typing import Any

from game.cli.opening import open_home
from game.contests.road import road_of
from game.course import progress
from game.formats.reading import printable
from game.storage.home import Home
from game.storage.players import PLAYERS, Player
from game.storage.rulebook import Rulebook

_LINE = "{player}: {games} games, {won} won; road table {road[table]}; {lessons} lessons, {puzzles} puzzles"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each player")


def run(args: argparse.Namespace) -> int:
    home = open_home()
    for player in home.players if home.all(PLAYERS) else ():
        facts = _facts(home, player)
        print(json.dumps(facts) if args.json else printable(_LINE.format(**facts)))
    return 0


def _facts(home: Home, player: Player) -> dict[str, Any]:
    home.choose(player)
    (won, lost), road, learnt = home.tally, road_of(home), progress.load(home)
    return {
        "player": player.called,
        "games": won + lost,
        "won": won,
        "road": {"table": road.table, "won": road.won, "lost": road.lost},
        "lessons": len(learnt.lessons),
        "puzzles": len(learnt.solved),
        "mistakes": len(progress.mistakes(home)),
        "rule_sets": sorted(saved.rules.name for saved in Rulebook(home).sets),
        "text_size": home.load_settings().text_size,
    }
