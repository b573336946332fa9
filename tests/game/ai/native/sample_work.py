"""Prints what the compiled modules make of some positions. With `source`, their Python does the work."""

import json
import random
import sys
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

if sys.argv[1:] == ["source"]:
    folder = str(Path(__file__).parents[4] / "game" / "ai" / "native")
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))

from game.ai.native.bits import PLAY
from game.ai.native.bitstate import BitState
from game.ai.native.net import VECTOR_BITS
from game.ai.native.policy import Policy
from game.ai.native.solver import COMPILED, Solver
from game.ai.search import beliefs
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import nets_for
from game.core.view import view_of
from tests.support.tables import after, auction_won, dealt, random_hand, rules

RULES = (
    rules(hold=True, sweep_bonus=50),
    rules(preset="five-player", call_own=False, discarded_counters_shown=True),
    rules(preset="red-one", no_trump="high-or-low", rook="middle"),
)


def work(game):
    encoding, policy, found = encoding_of(game), Policy(nets_for(game)), []
    table = encoding.open_table(dealt(game))
    if game.no_trump != "none":
        table = encoding.open_table(after(auction_won(dealt(game), game.min_bid), "trump L"))
    while table.tricks_left > 1 and table.phase <= PLAY:
        found.append(list(policy.ratings(table).items()))
        if table.tricks_left == 3:
            found.append(list(Solver(64).card_values(table).items()))
        table.apply(policy.choose(table))
    beliefs.SETTLING = 1
    state = [
        state for state, __ in random_hand(game, 1) if state.to_act is not None and len(state.tricks) < 1
    ][-1]
    guess, deal = beliefs.Beliefs(view_of(state, state.to_act), random.Random(1), 0), BitState(encoding.setup)
    guess.draw(deal)
    return [*found, deal.hands]


print(json.dumps({"compiled": COMPILED, "bits": VECTOR_BITS, "work": [work(game) for game in RULES]}))
