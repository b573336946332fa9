"""Set the weights of Club's bidding for one family of rule sets.

Each practice deal is played out once with each seat as the bidder. That shows what hands take, and it scores
any auction on the deal at once. Club then bids the deals against itself and the other styles, tries both a
bid and a pass at each turn, and takes the weights under which its choices scored best.

With --answer nothing is written: a rival is tuned to exploit Club, and what it gains on fresh deals is shown.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from game.ai.club import bidding, hand_value
from game.ai.search.encoding import encoding_of
from game.cli.arena import bid_styles
from game.cli.arena.match import places
from game.core.actions import Action, Bid, Pass
from game.core.engine import apply
from game.core.rulecheck import check_rules
from game.core.rules import BID_STEP, Rules
from game.core.scoring import hand_scores
from game.core.state import Phase, State
from game.core.turns import take_turn
from game.core.view import View, view_of
from game.errors import BadRules
from game.formats.rulefile import SWITCHES, presets
from training.tune_shared import (
    Options,
    best_weights,
    club_player,
    dealt,
    quick_player,
    with_bidder,
    write_weights,
)

Bidder = Callable[[View], Action]
Tables = dict[str, dict[str, float]]

SHARES = (0.5, 0.58, 0.66, 0.74, 0.82, 0.91, 1.0)
RESTRAINT = 60.0
RIVALS = ("club",) * 7 + ("wary",) * 8 + ("blocker",) * 4 + ("timid", "bold", "jumper", "reckless")
PARTNERS = ("club",) * 16 + ("timid", "bold", "wary", "wary")
_DECK = ("ranks", "rook", "rook_any_time", "red_one", "counters")
_SETTINGS = ("widow_shown", "discard_goes_to", "first_lead", "all_pass")


class Ending(NamedTuple):
    side: tuple[int, ...]  # the bidder's
    points: int  # that it took


class Practice(NamedTuple):
    state: State  # just dealt
    endings: list[Ending]  # with each seat as the bidder


def practice_deal(rules: Rules, rng: random.Random) -> Practice:
    """Club names trump and discards. The nets play the cards, much as it would and far faster."""
    state, endings = dealt(rules, rng), []
    for bidder in rules.seats:
        contract = with_bidder(state, bidder)
        while contract.phase is not Phase.PLAY:
            contract, __ = apply(contract, club_player(view_of(contract, bidder)))
        table = encoding_of(rules).open_table(contract)
        quick_player(rules).finish(table)
        endings.append(Ending(contract.bidding_side, table.points(table.side())))
    return Practice(state, endings)


def some_rules(family: str, rng: random.Random) -> Rules:
    """A preset of this family, or a family's own mix: one preset's deck, and switches from the others."""
    pool, own_deck = [*presets().values(), Rules(discard_goes_to="bidder")], family in hand_value.OWN_WEIGHTS
    if rng.random() < 0.6:
        own = [rules for rules in presets().values() if hand_value.family(rules) == family]
        return presets()[family] if own_deck else rng.choice(own)
    while True:
        keys = _SETTINGS if own_deck else [key for key in SWITCHES if key not in _DECK]
        rules = presets()[family] if own_deck else rng.choice(pool)
        rules = replace(rules, **{key: getattr(rng.choice(pool), key) for key in keys})
        if not own_deck:
            players = rng.choice((3, 4, 4, 5, 6))
            widow = len(rules.deck) % players + players * rng.choice((0, 1, 1, 2))
            least = BID_STEP * round(rules.total_points * rng.uniform(0.3, 0.58) / BID_STEP)
            rules = replace(rules, players=players, widow=widow, min_bid=least, teams=family)  # type: ignore[arg-type]
        try:
            check_rules(rules)
        except BadRules:
            continue
        if hand_value.family(rules) == family:
            return rules


def fit_prospects(family: str, deals: list[Practice]) -> Tables:
    """How the points that the bidder's side takes follow from the bidder's hand, and from a rival's."""
    own, rival, games, shares = [], [], [], []
    for state, endings in deals:
        rules = state.rules
        for seat, ending in enumerate(endings):
            lead = hand_value.lead_from(view_of(state, seat), seat)
            own.append(hand_value.hand_features(rules, state.hands[seat], lead))
            rival.append(hand_value.hand_features(rules, state.hands[rules.left_of(seat)], -1))
            games.append(hand_value.game_features(rules))
            shares.append(ending.points / rules.total_points)
    mine, theirs, game = (
        np.array([list(row.values()) for row in rows], float) for rows in (own, rival, games)
    )
    odds, slope = _logistic(mine, game, np.array(shares))
    # A defender's hand is judged against a bidder of the strength that wins auctions.
    strength = mine @ odds
    strength -= game @ np.linalg.lstsq(game, strength, rcond=None)[0] + strength.std()
    defence, defence_slope = _logistic(np.column_stack([theirs, strength]), game, np.array(shares))
    return {
        f"{family}_declaring": dict(zip(own[0], odds, strict=True)),
        f"{family}_declaring_slope": dict(zip(games[0], slope, strict=True)),
        f"{family}_defending": dict(zip(own[0], defence[:-1], strict=True)),
        f"{family}_defending_slope": dict(zip(games[0], defence_slope, strict=True)),
    }


def _logistic(
    hands: NDArray[np.float64], games: NDArray[np.float64], shares: NDArray[np.float64]
) -> list[NDArray[np.float64]]:
    """Newton's method on whether each of `SHARES` was reached: the weights of the odds, and of the slope."""
    weights = np.zeros(hands.shape[1] + games.shape[1])
    for __ in range(7):
        slope, curve = -0.5 * weights, 0.5 * np.eye(len(weights))
        for share in SHARES:
            rows = np.column_stack([hands, (hand_value.PAR - share) * games])
            chance = 1 / (1 + np.exp(-rows @ weights))
            slope += ((shares >= share) - chance) @ rows
            curve += rows.T * (chance * (1 - chance)) @ rows
        weights += np.linalg.solve(curve, slope)
    return np.split(weights, [hands.shape[1]])


def bidder_like(name: str, rng: random.Random) -> Bidder:
    """A bidder of one style, with a temperament of its own."""
    style = bid_styles.STYLES[name]
    style = style._replace(
        nerve=style.nerve + rng.gauss(0, 0.03),
        jump=style.jump and style.jump + rng.gauss(0, 0.03),
        cap=style.cap + rng.gauss(0, 0.03),
        cap_with_rook=style.cap_with_rook + rng.gauss(0, 0.03),
    )
    return lambda view: bid_styles.bid(view, style)


def bidder_with(tables: Tables) -> Bidder:
    """Club's way of bidding, under other weights."""

    def bid(view: View) -> Action:
        if not bidding.has_a_choice(view):
            return bidding.choose_bid(view)
        weights = tables.get(bidding.situation(view), {})
        score = sum(weights.get(name, 0) * amount for name, amount in bidding.bid_features(view).items())
        return Bid(bidding.bid_amount(view)) if score > 0 else Pass()

    return bid


def _after(state: State, action: Action) -> State:
    return [after for __, after in take_turn(state, action)][-1]


def bid_out(state: State, table: list[Bidder]) -> State:
    while state.phase is Phase.BID and state.to_act is not None:
        state = _after(state, table[state.to_act](view_of(state, state.to_act)))
    return state


def margin(deal: Practice, state: State, seat: int) -> float:
    """A seat's score less its rivals', in 120ths of the points, after this finished auction."""
    if state.bidder is None:
        return 0
    rules, (side, points) = state.rules, deal.endings[state.bidder]
    scores = hand_scores(rules, side, state.bid, points, rules.total_points - points)
    place = next(place for place in places(rules) if seat in place)
    others = [scores[other] for other in rules.seats if other not in place]
    return 120 * (scores[seat] - fmean(others)) / rules.total_points


def study(
    deal: Practice, table: list[Bidder], pupil: Bidder, rng: random.Random
) -> Iterator[tuple[str, Options]]:
    """A bid and a pass, each tried at each of the pupil's turns in one auction."""
    state, end = deal.state, bid_out(deal.state, table)
    while state.phase is Phase.BID and (seat := state.to_act) is not None:
        action = end.turns[len(state.turns)].action
        if table[seat] is pupil and bidding.has_a_choice(view := view_of(state, seat)):
            both: list[Action] = [Bid(bidding.bid_amount(view)), Pass()]
            ends = [end if option == action else bid_out(_after(state, option), table) for option in both]
            bid, passed = (margin(deal, ending, seat) for ending in ends)
            yield bidding.situation(view), [(bidding.bid_features(view), bid), ({}, passed)]
            if rng.random() < 0.06:  # to see turns that it would not reach by itself
                action, end = rng.choice(list(zip(both, ends, strict=True)))
        state = _after(state, action)


def learn(deals: list[Practice], rounds: int, rng: random.Random, answering: bool = False) -> Tables:
    """Later rounds also learn from the turns of earlier ones, which keeps self-play from going in circles."""
    tables: Tables = {}
    lessons: list[tuple[str, Options]] = []
    for number in trange(rounds):
        pupil = (
            bidder_with(tables) if tables else bidding.choose_bid if answering else bidder_like("wary", rng)
        )
        lessons = lessons[len(lessons) // 2 if number < rounds / 2 else 0 :]
        for deal in deals:
            rules = deal.state.rules
            rival, partner = rng.choice(RIVALS), rng.choice(PARTNERS)
            rivals = pupil if rival == "club" else bidder_like(rival, rng)
            table = [_as_rival(bidding.choose_bid) if answering else rivals] * rules.players
            for seat in (place := rng.choice(places(rules))):
                table[seat] = pupil
            if len(place) > 1 and partner != "club" and not answering:
                table[rng.choice(place)] = bidder_like(partner, rng)
            lessons += study(deal, table, pupil, rng)
        tables = {
            name: best_weights([turn for kind, turn in lessons if kind == name], RESTRAINT)
            for name in sorted({kind for kind, __ in lessons})
        }
    return tables


def _as_rival(bidder: Bidder) -> Bidder:
    """The same bidder under another identity, so that its turns are not taken for the pupil's."""
    return lambda view: bidder(view)


def duel(deals: list[Practice], a: Bidder, b: Bidder) -> tuple[float, float]:
    """A's mean margin over B in duplicate auctions, and its standard error."""

    def gain(deal: Practice, place: tuple[int, ...]) -> float:
        table = [a if seat in place else b for seat in deal.state.rules.seats]
        return margin(deal, bid_out(deal.state, table), place[0])

    margins = [fmean(gain(deal, place) for place in places(deal.state.rules)) for deal in deals]
    return fmean(margins), stdev(margins) / len(margins) ** 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family", choices=(*hand_value.OWN_WEIGHTS, "fixed", "called", "solo"))
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--answer", action="store_true")
    args = parser.parse_args()
    rng = random.Random(args.seed)
    deals = [practice_deal(some_rules(args.family, rng), rng) for __ in trange(args.deals)]
    if args.answer:
        kept_back = len(deals) // 3
        answer = bidder_with(learn(deals[kept_back:], args.rounds, rng, answering=True))
        print(
            "The answer gains {:+.1f} ± {:.1f} a hand.".format(
                *duel(deals[:kept_back], answer, bidding.choose_bid)
            )
        )
    else:
        write_weights(fit_prospects(args.family, deals))
        write_weights(learn(deals, args.rounds, rng))


if __name__ == "__main__":
    main()
