"""A duplicate match: the same cards are played once with side A in each of its possible places."""

import time
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from statistics import fmean

from game.ai import levels
from game.cli.arena import bid_styles, random_player
from game.cli.arena.external_bot import PREFIX, ExternalBot
from game.core.actions import Action
from game.core.deals import numbered_deal
from game.core.endless import MOST_DEALS_IN_A_GAME, why_endless
from game.core.engine import apply, new_game
from game.core.rules import Rules
from game.core.state import State
from game.core.view import View, view_of
from game.errors import BadInput

PLAYERS = (*levels.PLAYERS, "random", *bid_styles.STYLES)
BOT_SEED = 0  # not the match's seed, so that the bots' random choices say nothing of the deal

Player = Callable[[View], Action]


@dataclass(frozen=True)
class Match:
    rules: Rules
    sides: tuple[tuple[str, ...], tuple[str, ...]]  # the names that share A's seats, and B's
    seed: int = 0
    whole_games: bool = False
    patience: float = 60.0  # seconds that another program may take over a reply


@dataclass
class SideTotals:
    """What one side did."""

    contracts: int = 0
    made: int = 0
    decisions: int = 0
    seconds: float = 0.0
    worst_seconds: float = 0.0


@dataclass
class MatchBoard:
    """One deal, or one game's run of deals, played with A in every place."""

    number: int
    outcome: float = 0.0  # A's mean margin a hand, or its share of the games
    hands: int = 0
    tallies: tuple[SideTotals, SideTotals] = field(default_factory=lambda: (SideTotals(), SideTotals()))


def play_boards(match: Match, numbers: Iterable[int]) -> Generator[MatchBoard, None, None]:
    """Other programs are started once, and stopped when this generator ends or is closed."""
    with ExitStack() as programs:
        players: dict[str, Player] = {}
        for name in dict.fromkeys(match.sides[0] + match.sides[1]):
            if name.startswith(PREFIX):
                players[name] = programs.enter_context(closing(ExternalBot(name, match.patience))).decide
            else:
                players[name] = built_in(name)
        for number in numbers:
            yield _play_board(match, players, number)


def built_in(name: str) -> Player:
    if name == "random":
        return lambda view: random_player.decide(view, levels.rng_for(view, BOT_SEED))
    if name in bid_styles.STYLES:
        return lambda view: bid_styles.decide(view, levels.rng_for(view, BOT_SEED), bid_styles.STYLES[name])
    return lambda view: levels.decide(view, name, BOT_SEED)


def places(rules: Rules) -> list[tuple[int, ...]]:
    """A's seats in each playing of a board: either team, or where teams are not fixed, each seat alone."""
    if rules.teams == "fixed":
        return [tuple(rules.seats[0::2]), tuple(rules.seats[1::2])]
    return [(seat,) for seat in rules.seats]


def seating(match: Match, number: int, place: tuple[int, ...]) -> list[str]:
    """Each seat's player. A mixed side changes chairs once every seat has dealt."""
    rules, names = match.rules, {}
    others = tuple(seat for seat in rules.seats if seat not in place)
    for side, seats in zip(match.sides, (place, others), strict=True):
        for chair, seat in enumerate(seats, number // rules.players):
            names[seat] = side[chair % len(side)]
    return [names[seat] for seat in rules.seats]


def _play_board(match: Match, players: dict[str, Player], number: int) -> MatchBoard:
    rules, board, outcomes = match.rules, MatchBoard(number), []
    deals = MOST_DEALS_IN_A_GAME if match.whole_games else 1
    for place in places(rules):
        tallies = [board.tallies[seat not in place] for seat in rules.seats]
        table = [
            _timed(name, players[name], tally)
            for name, tally in zip(seating(match, number, place), tallies, strict=True)
        ]
        state = new_game(rules, number % rules.players)
        for index in range(number * deals, (number + 1) * deals):
            state = play_on(apply(state, numbered_deal(rules, match.seed, index))[0], table)
            board.hands += 1
            if state.winners:
                break
        if match.whole_games and not state.winners and (why := why_endless(rules)):
            raise BadInput(f"A game was not over after {deals} deals. {why}")
        for result in state.results:
            tallies[result.bidder].contracts += 1
            tallies[result.bidder].made += result.made
        outcomes.append(outcome_of(state, place, match.whole_games))
    board.outcome = fmean(outcomes)
    return board


def outcome_of(state: State, place: tuple[int, ...], whole_game: bool) -> float:
    """The margin of the side in these seats, or its share of a whole game."""
    ours = state.scores[place[0]]
    theirs = [state.scores[seat] for seat in state.rules.seats if seat not in place]
    if not whole_game:
        return ours - fmean(theirs)
    if state.winners:  # a side that goes out by making its bid may win from behind
        return float(place[0] in state.winners)
    return 0.5 if ours == max(theirs) else float(ours > max(theirs))


def play_on(state: State, table: list[Player]) -> State:
    """The state once this hand is scored or thrown in."""
    while state.to_act is not None:
        state, __ = apply(state, table[state.to_act](view_of(state, state.to_act)))
    return state


def _timed(name: str, player: Player, tally: SideTotals) -> Player:
    clock = time.perf_counter if name.startswith(PREFIX) else time.process_time

    def decide(view: View) -> Action:
        start = clock()
        action = player(view)
        seconds = clock() - start
        tally.decisions += 1
        tally.seconds += seconds
        tally.worst_seconds = max(tally.worst_seconds, seconds)
        return action

    return decide
