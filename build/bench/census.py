"""Count how often a player does the things that make a computer look foolish.

Each player sits at a table of its own kind. The judge shares no code with the players: it sees the true
deal, lays out deals of its own, and asks the open-card solver.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import islice

from msgspec.structs import replace

from game.ai.search.hindsight import open_values
from game.cli.arena.external_bot import PREFIX, ExternalBot
from game.cli.arena.match import Player, built_in
from game.core.actions import MOON, Action, Bid, Deal, Pass, Play
from game.core.cards import ROOK, Card, Cards, Colour, card_of
from game.core.deals import numbered_deal
from game.core.engine import apply, hand_to_act, new_game
from game.core.legal import open_bids, playable
from game.core.rules import Rules
from game.core.state import Phase, State
from game.core.view import view_of
from game.formats.rulefile import find_rules

Sighting = tuple[str, bool]  # a chance to do a thing, and whether it was done

ROWS = {
    "certain_win": "bids, though a pass wins the game",
    "idle_jump": "jumps after the others have passed",
    "junk_raise": "bids 100 over an opening 95 with no Rook and no 14",
    "left_to_partner": "leaves partner the contract, holding seven of a color with its top two",
    "long_color_pass": "passes an opponent's 90, holding the top six of a color",
    "needless_bid": "bids over an opponent, far ahead and five from the game",
    "no_ruff_lead": "does not lead the color that partner can trump",
    "thrown_14": "throws a side 14 on a trick that an opponent is winning",
    "beaten_card": "plays a card in the last three tricks that another beats or equals on every deal",
    "last_seat": "last to a trick, gives up points at a cost (of hands)",
    "kept_14": "keeps a side 14 off partner's trick, late, where the bidder would trump it",
    "rook_left": "leaves a low Rook to be captured, though it could be banked",
    "rook_thrown": "last to a trick, throws a low Rook to the other side",
    "bare_10": "opens with a 10 without that color's 14",
    "jump": "jumps while a rival is still in (of bids)",
    "usual_contract": "plays for one of the two commonest bids",
    "long_auction": "takes more than 15 calls over an auction",
    "trump_on_defence": "leads trump as a defender",
    "no_help": "on partner's contract, with trumps still to draw, leads no trump, side 14 or card to trump",
}
FITTING_DEALS = 150
LATE = 4  # cards in hand


def census(player: Player, rules: Rules, hands: int, seed: int) -> dict[str, list[bool]]:
    rng, contracts = random.Random(seed), Counter[int]()
    seen: dict[str, list[bool]] = defaultdict(list)
    for number in range(hands):
        start = apply(new_game(rules, number % rules.players), numbered_deal(rules, seed, number))[0]
        state, turns = start, []
        while state.to_act is not None:
            turns.append((state, action := player(view_of(state, state.to_act))))
            state, __ = apply(state, action)
        sightings = [*set_auctions(start, player, rng), *in_hand(turns, state, rng)]
        for row, done in sightings:
            seen[row].append(done)
        contracts.update(result.bid for result in state.results)
    usual = dict(contracts.most_common(2))
    seen["usual_contract"] = [bid in usual for bid in contracts.elements()]
    return seen


def set_auctions(start: State, player: Player, rng: random.Random) -> Iterator[Sighting]:
    """Spots that play seldom reaches, set up on this deal."""
    rules = start.rules

    def reply(state: State, *actions: Action) -> Action:
        for action in actions:
            state, __ = apply(state, action)
        assert state.to_act is not None
        return player(view_of(state, state.to_act))

    assert start.to_act is not None
    second, third = ((start.to_act + step) % rules.players for step in (1, 2))
    if rules.made_scores == "taken":
        last = reply(start, *[Pass()] * (rules.players - 1))
        if isinstance(last, Bid):
            yield "idle_jump", last.amount not in (rules.min_bid, MOON)
    if rules.teams == "fixed" and not rules.hands:
        scores = tuple(
            rules.target * 2 // 5 if (seat - second) % 2 else rules.target - 5 for seat in rules.seats
        )
        opening = Bid(rules.total_points * 3 // 4 // 5 * 5)
        yield "needless_bid", isinstance(reply(replace(start, scores=scores), opening), Bid)
    if rules != Rules():
        return
    if ROOK in start.hands[third]:
        scores = tuple(100 if (seat - third) % 2 else 285 for seat in rules.seats)
        yield "certain_win", reply(replace(start, scores=scores), Pass(), Bid(80)) != Pass()
    if not any(card == ROOK or card.rank == 14 for card in start.hands[second]):
        yield "junk_raise", isinstance(reply(start, Bid(95)), Bid)
    color = rng.choice(list(Colour))
    seven = [card_of(color, rank) for rank in (14, 13, *rng.sample(range(5, 13), 5))]
    fourth = (third + 1) % rules.players
    yield "left_to_partner", reply(holding(start, fourth, seven), Pass(), Bid(90), Pass()) == Pass()
    six = [card_of(color, rank) for rank in range(9, 15)]
    if ROOK not in (long := holding(start, second, six)).hands[second]:  # with it, to defend may pay more
        auction = Bid(70), Bid(75), Pass(), Bid(85), Bid(90)
        yield "long_color_pass", reply(long, *auction) == Pass()


def holding(state: State, seat: int, cards: list[Card]) -> State:
    """The deal just made, with these cards changed into the seat's hand."""
    hand = state.hands[seat]
    wanted, spare = (
        [card for card in one if card not in other] for one, other in ((cards, hand), (hand, cards))
    )
    swaps = dict(zip(wanted, spare, strict=False)) | dict(zip(spare, wanted, strict=False))
    *hands, widow = (
        tuple(swaps.get(card, card) for card in pile) for pile in (*state.hands, state.deal.widow)
    )
    return apply(new_game(state.rules, state.dealer), Deal(tuple(hands), widow))[0]


def in_hand(turns: list[tuple[State, Action]], end: State, rng: random.Random) -> Iterator[Sighting]:
    slips = []
    for state, action in turns:
        if isinstance(action, Bid) and any(
            seat not in state.passed and not view_of(state, seat).with_me(state.to_act or 0)
            for seat in state.rules.seats
        ):
            yield "jump", action.amount > open_bids(state)[0]
        if not isinstance(action, Play) or len(legal := playable(state, hand_to_act(state))) == 1:
            continue
        if len(hand_to_act(state)) <= 3:
            yield "beaten_card", is_beaten(state, action.card, rng)
        elif state.trick.cards and not is_ours(state, state.trick.winner):
            yield from on_their_trick(state, action.card, legal)
        if not state.trick.cards:
            yield from on_lead(state, action.card)
        elif len(state.trick.cards) == state.rules.players - 1:
            slips.append(is_slip(state, action.card))
            yield from in_last_seat(state, action.card, legal, end)
    if end.results:
        yield "last_seat", any(slips)
        yield "long_auction", sum(state.phase is Phase.BID for state, __ in turns) > 15


def on_lead(state: State, card: Card) -> Iterator[Sighting]:
    hand, ranking = hand_to_act(state), state.ranking
    trumps = [held for held in hand if ranking.suit[held] is ranking.trump]
    if not state.tricks:
        yield "bare_10", card.rank == 10 and not any(h.colour is card.colour and h.rank == 14 for h in hand)
    if len(hand) > 3 and 0 < len(ruffs := for_partner_to_trump(state)) < len(hand):
        yield "no_ruff_lead", card not in ruffs
    if not 0 < len(trumps) < len(hand):
        return
    if state.to_act not in state.bidding_side:
        yield "trump_on_defence", card in trumps
    elif state.to_act != state.bidder and any(
        ranking.suit[held] is ranking.trump and not is_ours(state, seat)
        for seat, cards in enumerate(state.hands)
        for held in cards
    ):
        yield "no_help", card not in trumps + for_partner_to_trump(state) and not is_top_rank(state, card)


def for_partner_to_trump(state: State) -> list[Card]:
    """The cards in hand of a color that partner has shown out of and can trump, and both opponents hold."""
    suit, seat = state.ranking.suit, state.to_act or 0
    partner, holds = (seat + 2) % state.rules.players, [set(map(suit.get, hand)) for hand in state.hands]
    shown_out = {
        suit[trick.cards[0]]
        for trick in state.tricks
        if suit[card := trick.cards[trick.seats.index(partner)]] is not suit[trick.cards[0]] and card != ROOK
    }
    if state.rules.teams != "fixed" or state.trump not in holds[partner]:
        return []
    return [
        card for card in state.hands[seat] if suit[card] in shown_out.intersection(*holds[1 - seat % 2 :: 2])
    ]


def on_their_trick(state: State, card: Card, legal: Cards) -> Iterator[Sighting]:
    suit = state.ranking.suit
    thrown = [held for held in legal if suit[held] not in (state.trump, suit[state.trick.cards[0]])]
    if 0 < sum(is_top_rank(state, held) for held in thrown) < len(thrown):
        yield "thrown_14", card in thrown and is_top_rank(state, card)


def in_last_seat(state: State, card: Card, legal: Cards, end: State) -> Iterator[Sighting]:
    rules, ranking = state.rules, state.ranking
    assert state.bidder is not None
    bidders = [ranking.suit[held] for held in state.hands[state.bidder]]
    defending = state.to_act not in state.bidding_side
    if defending and is_ours(state, state.trick.winner) and len(hand_to_act(state)) <= LATE:
        doomed = [
            held
            for held in legal
            if is_top_rank(state, held) and ranking.suit[held] not in bidders and ranking.trump in bidders
        ]
        if most := max(map(rules.points.__getitem__, doomed), default=0):
            yield "kept_14", rules.points[card] < most
    if rules.rook == "low" and ROOK in legal:
        if not given_away(state, ROOK):
            taker = next(trick.winner for trick in end.tricks if ROOK in trick.cards)
            yield "rook_left", (taker in end.results[-1].side) == defending
        else:
            yield "rook_thrown", card == ROOK


def is_top_rank(state: State, card: Card) -> bool:
    suit, power = state.ranking.suit, state.ranking.power
    return suit[card] is not state.ranking.trump and not any(
        suit[other] is suit[card] and power[other] > power[card] for other in state.rules.deck
    )


def is_ours(state: State, seat: int) -> bool:
    return (seat in state.bidding_side) == (state.to_act in state.bidding_side)


def given_away(state: State, card: Card) -> int:
    """The counters that the other side takes in this trick, if the last seat plays this card."""
    ours = state.ranking.beats(card, state.trick.best) or is_ours(state, state.trick.winner)
    return 0 if ours else state.rules.count((*state.trick.cards, card))


def is_slip(state: State, card: Card) -> bool:
    """Whether a card that gives less away in this trick would also have done better in the end."""
    legal = playable(state, hand_to_act(state))
    cheaper = [other for other in legal if given_away(state, other) < given_away(state, card)]
    values = open_values(state) if cheaper else None
    return values is not None and any(values[Play(other)] > values[Play(card)] for other in cheaper)


def is_beaten(state: State, card: Card, rng: random.Random) -> bool:
    """Whether another card is never worse on the deals that fit the view, and sometimes better."""
    better = {other: False for other in playable(state, hand_to_act(state)) if other != card}
    for deal in islice(fitting_deals(state, rng), FITTING_DEALS):
        values = open_values(deal, memory=1 << 8)
        assert values is not None, "three tricks are never out of reach"
        gains = {other: values[Play(other)] - values[Play(card)] for other in better}
        better = {other: better[other] or gain > 0 for other, gain in gains.items() if gain >= 0}
        if not better:
            break
    return any(better.values())


def fitting_deals(state: State, rng: random.Random) -> Iterator[State]:
    """Deals that look the same to the seat to act, made by swapping unseen cards. None buries a trump."""
    assert state.to_act is not None
    rules, view, suit = state.rules, view_of(state, state.to_act), state.ranking.suit
    lacks = {
        (seat, suit[trick.cards[0]])
        for trick in (*state.tricks, state.trick)
        for seat, card in zip(trick.seats, trick.cards, strict=True)
        if suit[card] is not suit[trick.cards[0]] and card not in rules.wild
    }

    def fits(card: Card, pile: int) -> bool:
        if pile == rules.players:
            return suit[card] is not state.ranking.trump and not (
                rules.points[card] and rules.discard_counters == "banned"
            )
        return (pile, suit[card]) not in lacks and (pile == state.bidder or card not in view.widow)

    piles = [list(cards) for cards in (*state.hands, state.discard)]
    places = [
        (pile, index)
        for pile, cards in enumerate(piles)
        for index, card in enumerate(cards)
        if card not in view.hand + view.discard
    ]
    tried = set()
    for __ in range(2 * FITTING_DEALS):
        *hands, discard = deal = tuple(tuple(sorted(cards)) for cards in piles)
        if deal not in tried:
            tried.add(deal)
            yield replace(state, hands=tuple(hands), discard=discard)
        for __ in range(len(places)):
            (one, i), (other, j) = rng.choices(places, k=2)
            if fits(piles[one][i], other) and fits(piles[other][j], one):
                piles[one][i], piles[other][j] = piles[other][j], piles[one][i]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="+", help="levels, regulars or cmd:COMMAND")
    parser.add_argument("--hands", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="kentucky")
    args = parser.parse_args()
    for name in args.players:
        with ExitStack() as programs:
            if name.startswith(PREFIX):
                player: Player = programs.enter_context(closing(ExternalBot(name, 60))).decide
            else:
                player = built_in(name)
            seen = census(player, find_rules(args.rules), args.hands, args.seed)
        print(name)
        for row, words in ROWS.items():
            if chances := len(seen[row]):
                print(f"  {sum(seen[row]) / chances:6.1%} {sum(seen[row]):5} of {chances:<5} {words}")


if __name__ == "__main__":
    main()
