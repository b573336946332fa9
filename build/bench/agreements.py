"""The agreements between partners: a census of those broken, and what each costs.

The census's judge shares no code with the players, and works from the table's true state.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from bench.auctions import Board, bid_out, boards, margin, mean_and_error
from bench.players import seated
from game.ai.agreements import agreed_cards
from game.ai.levels import decide
from game.ai.native.policy import Policy
from game.ai.search.encoding import encoding_of
from game.ai.search.netfile import nets_for
from game.cli.arena.match import Player
from game.core.actions import Action, Bid, Play
from game.core.cards import ROOK, Card, Colour
from game.core.counting import Count
from game.core.deals import numbered_deal
from game.core.engine import apply, hand_to_act, new_game
from game.core.legal import may_pass, open_bids, playable
from game.core.rules import Rules
from game.core.state import Phase, State
from game.core.view import AGREEMENTS, Agreement, View, view_of
from game.formats.rulefile import find_rules
from training.tune_shared import club_player

IN_BIDDING, IN_PLAY = AGREEMENTS[:3], AGREEMENTS[3:]
PARTNER = 2


def sightings(state: State, action: Action) -> Iterator[tuple[Agreement, bool]]:
    """Each agreement that bears on this turn at a table of fixed teams, and whether the action broke it."""
    seat, rules, hand = state.to_act, state.rules, hand_to_act(state)
    assert seat is not None
    opponents = [other for other in rules.seats if (other - seat) % 2]
    if state.phase is Phase.BID:
        if state.bidder is not None and set(opponents) <= set(state.passed):
            yield "no-outbid", isinstance(action, Bid)
        if isinstance(action, Bid):
            yield "small-steps", action.amount != open_bids(state)[0]
        tops = sum(card.rank == rules.ranks[-1] or card in rules.specials for card in hand)
        longest = max(sum(card.colour is color for card in hand) for color in Colour)
        if may_pass(state) and ROOK not in hand and tops < 2 and longest < 5:
            yield "sound-bids", isinstance(action, Bid)
    if isinstance(action, Play):
        yield from _in_play(state, seat, opponents, action.card)


def _in_play(state: State, seat: int, opponents: list[int], card: Card) -> Iterator[tuple[Agreement, bool]]:
    rules, suit, hand, view = state.rules, state.ranking.suit, state.hands[seat], view_of(state, seat)
    legal, early = playable(state, hand), len(hand) > 3

    def may_have(other: int, color: object) -> bool:
        unseen = set(rules.deck) - {*hand, *state.played, *view.discard}
        if other != state.bidder:
            unseen -= set(view.widow)
        shown_out = any(
            suit[trick.cards[0]] is color and suit[played] is not color and played not in rules.wild
            for trick in state.tricks
            for played in [trick.cards[trick.seats.index(other)]]
        )
        return not shown_out and any(suit[unseen_card] is color for unseen_card in unseen)

    if state.trick.cards:
        spared = (state.trump, suit[state.trick.cards[0]])
        counters = [held for held in legal if rules.points[held] >= 10 and suit[held] not in spared]
        blank = any(not rules.points[held] and suit[held] is not state.trump for held in legal)
        if early and counters and blank and state.trick.winner in opponents:
            yield "safe-counters", card in counters
    elif state.bidder in opponents:
        leads = [t.cards[0] for t in state.tricks if t.seats[0] != seat and t.seats[0] not in opponents]
        color = suit[leads[0]] if leads else None
        if early and color in map(suit.get, hand) and all(may_have(other, color) for other in opponents):
            yield "lead-back", suit[card] is not color
    elif state.bidder != seat and isinstance(state.trump, Colour) and state.trump in map(suit.get, hand):  # noqa: SIM102
        if any(may_have(other, state.trump) for other in opponents):
            yield "lead-trump", suit[card] is not state.trump


def agreed(player: str, agreements: tuple[Agreement, ...], view: View) -> Action:
    return decide(replace(view, agreements=agreements), player)


def census(
    player: str, rules: Rules, hands: int, seed: int, agreements: tuple[Agreement, ...] = AGREEMENTS
) -> tuple[Counter[Agreement], Counter[Agreement]]:
    """How often each was broken, and how often it could have been, by the partner of a Club."""
    broken, chances = Counter[Agreement](), Counter[Agreement]()
    for number in range(hands):
        state = apply(new_game(rules, number % rules.players), numbered_deal(rules, seed, number))[0]
        while state.to_act is not None:
            view = view_of(state, state.to_act)
            action = agreed(player, agreements, view) if view.seat == PARTNER else decide(view, "club")
            for key, was_broken in sightings(state, action) if view.seat == PARTNER else ():
                broken[key] += was_broken
                chances[key] += 1
            state, __ = apply(state, action)
    return broken, chances


def costs(player: str, deals: list[Board]) -> dict[Agreement, list[float]]:
    """What the partner's keeping each one alone gains its side on each deal, at the default table."""
    gains: dict[Agreement, list[float]] = {key: [] for key in AGREEMENTS}
    chair, left, right = map(seated, ("club", "jay", "cardinal"))

    def table(*agreements: Agreement) -> list[Player]:
        return [chair, left, partial(agreed, player, agreements), right]

    for board in deals:
        state, broken, free = board.state, set(), table()
        while state.phase is Phase.BID and (seat := state.to_act) is not None:
            action = free[seat](view_of(state, seat))
            broken |= {key for key, was_broken in sightings(state, action) if was_broken and seat == PARTNER}
            state, __ = apply(state, action)
        for key in IN_BIDDING:
            end = bid_out(board.state, table(key)) if key in broken else state
            gains[key].append(margin(board, end) - margin(board, state))
        in_play = _costs_in_play(player, state)
        for key in IN_PLAY:
            gains[key].append(in_play[key])
    return gains


def _costs_in_play(player: str, state: State) -> dict[Agreement, float]:
    """Wherever an agreement changes the partner's card, the nets play the true deal out after each card."""
    gains, encoding = dict.fromkeys(IN_PLAY, 0.0), encoding_of(state.rules)
    policy = Policy(nets_for(state.rules))

    def after(action: Action) -> float:
        table = encoding.open_table(state)
        table.apply(encoding.encode(action, table.trump))
        policy.finish(table)
        return table.margin(0)

    while state.to_act is not None and (state.phase is not Phase.PLAY or len(hand_to_act(state)) > 1):
        view = view_of(state, state.to_act)
        bearing = []
        if view.seat == PARTNER and view.phase is Phase.PLAY:
            legal = len(playable(view, view.hand))
            bearing = [k for k in IN_PLAY if len(agreed_cards(Count(replace(view, agreements=(k,))))) < legal]
        action = agreed(player, (), view) if bearing else club_player(view)
        for key in bearing:
            if dict(sightings(state, action)).get(key):
                gains[key] += after(agreed(player, (key,), view)) - after(action)
        state, __ = apply(state, action)
    return gains


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("census", "costs"))
    parser.add_argument("players", nargs="+")
    parser.add_argument("--rules", default="kentucky", help="any with fixed teams")
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rules = find_rules(args.rules)
    for player in args.players:
        if args.measure == "census":
            broken, chances = census(player, rules, args.hands, args.seed)
            rows = [f"{key} {broken[key]} of {chances[key]}" for key in AGREEMENTS]
        else:
            gains = costs(player, boards(rules, args.seed, args.hands))
            rows = [f"{key} {mean_and_error(gains[key])}" for key in AGREEMENTS]
        print(f"{player}: {'; '.join(rows)}", flush=True)


if __name__ == "__main__":
    main()
