"""Setting up positions and random games for the tests."""

import random
from pathlib import Path

from game.cli.arena import random_player
from game.cli.commands import guarded, run_command
from game.core.actions import Deal, Discard
from game.core.deals import numbered_deal
from game.core.engine import apply, new_game
from game.core.state import Phase
from game.core.view import view_of
from game.formats.notation import parse_action, parse_cards
from game.formats.rulefile import rules_from

SAMPLES = Path(__file__).parents[1] / "samples"


def rules(**switches):
    return rules_from(switches)


def deal_with(rules, *hands, widow=""):
    """A deal in which each seat holds the cards named for it, filled up from the rest of the deck."""
    groups = [list(parse_cards(text)) for text in (*hands, *[""] * (rules.players - len(hands)), widow)]
    rest = [card for card in rules.deck if not any(card in group for group in groups)]
    for group, size in zip(groups, [rules.hand_size] * rules.players + [rules.widow], strict=True):
        while len(group) < size:
            group.append(rest.pop(0))
    return Deal(tuple(map(tuple, groups[:-1])), tuple(groups[-1]))


def after(state, *actions):
    for action in actions:
        state, __ = apply(state, parse_action(action) if isinstance(action, str) else action)
    return state


def random_hand(rules, seed, decide=random_player.decide, state=None):
    """Each (state before, action) of one deal, played to its end."""
    rng = random.Random(seed)
    state = state or new_game(rules, seed % rules.players)
    action = numbered_deal(rules, seed)
    while True:
        yield state, action
        state = after(state, action)
        if state.phase in (Phase.DEAL, Phase.OVER):
            return
        action = decide(view_of(state, state.to_act), rng)


def dealt(rules, *hands, widow="", dealer=-1, scores=()):
    """The start of an auction, by default with seat 0 to speak."""
    return after(new_game(rules, dealer % rules.players, scores), deal_with(rules, *hands, widow=widow))


def auction_won(state, bid=None):
    """The seat to speak bids, and all the others pass."""
    state = after(state, f"bid {bid or state.rules.min_bid}")
    while state.phase is Phase.BID:
        state = after(state, "pass")
    return state


def contract(state, trump, bid=None):
    """The seat to speak wins the auction, names trump and discards the widow as it came."""
    state = after(auction_won(state, bid), f"trump {trump}")
    return after(state, Discard(state.deal.widow)) if state.rules.widow else state


def command(capsys, *arguments):
    """The status, standard output and standard error of `rook ARGUMENTS`."""
    name, *rest = map(str, arguments)
    return guarded(lambda: run_command(name, rest)), *capsys.readouterr()


def refusal(capsys, name, path):
    """The one line with which a command refuses a file."""
    status, out, err = command(capsys, name, path)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"rook: {path}: ") and len(err) < len(str(path)) + 300
    return err
