"""Random rule sets, and a referee who plays them out and checks the engine by its own reckoning."""

# mypy: ignore-errors

import random
from collections.abc import Iterator

from msgspec import Struct

from game.cli.arena import random_player
from game.core import events
from game.core.actions import MOON, Bid, Deal, Discard, Hold, Pass, Play, Redeal
from game.core.cards import RED_ONE, ROOK, Card
from game.core.engine import hand_to_act, new_game, steps
from game.core.legal import legal_actions, may_pass, open_bids, playable
from game.core.rules import Rules
from game.core.state import Phase, Result
from game.core.view import view_of
from game.errors import BadRules
from game.formats.reading import parse_json
from game.formats.record import Record, record_from, record_to_json
from game.formats.rulefile import SWITCHES, choices, presets, rules_from, table_of

FIRST_SWITCHES = SWITCHES[: SWITCHES.index("first_bid")]


def random_rules(rng):
    """A valid rule set: now and then a preset, mostly every switch drawn afresh."""
    rules = _random_first_rules(rng)
    if rules in presets().values():
        return rules
    fixed = rules.teams == "fixed"
    switches = {key: rng.choice(choices(key)) for key in ("first_bid", "no_trump")} | {
        "hold": fixed and rng.random() < 0.7,
        "discarded_counters_shown": rng.random() < 0.5,
        "call_own": rng.random() < 0.5,
        "sweep_bonus": rng.choice((0, 100)),
        "hands": rng.choice((0, 0, 1, 3)),
        "going_out": rng.choice(choices("going_out")) if fixed else "highest",
        "win_by": rng.choice((0, 0, 100, 300)),
    }
    return rules_from(table_of(rules) | switches)


def _random_first_rules(rng):
    """Of the switches that the first release had."""
    if rng.random() < 0.1:
        return rng.choice(list(presets().values()))
    while True:
        table = {
            key: rng.choice(choices(key))
            for key in FIRST_SWITCHES
            if choices(key) and key not in ("ranks", "counters")
        }
        table |= {
            key: rng.random() < 0.5 for key in FIRST_SWITCHES if isinstance(getattr(Rules(), key), bool)
        }
        ranks = [*range(rng.randint(2, 12), 15), *[1] * rng.randint(0, 1)]
        if rng.random() < 0.2:
            ranks = rng.sample(range(1, 15), rng.randint(1, 14))
        counted = rng.sample([*map(str, range(1, 15)), "rook", "red_one"], rng.randint(0, 6))
        table |= {
            "players": rng.randint(3, 6),
            "ranks": ranks,
            "counters": {key: rng.choice((1, 5, 10, 20, 30)) for key in counted},
            "min_bid": 5 * rng.randint(1, 16),
            "trick_points": rng.choice((0, 0, 1, 2, 5)),
            "last_trick_bonus": rng.choice((0, 20)),
            "most_tricks_bonus": rng.choice((0, 20)),
            "moon": rng.choice((0, 0, 500)),
            "target": rng.choice((50, 300, 500)),
            "lose_at": rng.choice((0, -100, -500)),
        }
        deck = 4 * len(ranks) + (table["rook"] != "none") + (table["red_one"] and 1 not in ranks)
        table["widow"] = rng.choice(range(deck % table["players"], 13, table["players"]))
        try:
            return rules_from(table)
        except BadRules:
            continue


def random_deal(rules, rng):
    deck, size = rng.sample(rules.deck, len(rules.deck)), rules.hand_size
    hands = tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in rules.seats)
    return Deal(hands, tuple(deck[size * rules.players :]))


def random_action(state, rng):
    """Chance play, but with bids mostly low enough that contracts are made and games end."""
    if state.phase is Phase.DEAL:
        return random_deal(state.rules, rng)
    if state.phase is Phase.PLAY:
        return Play(rng.choice(_may_play(state)))
    if state.phase is Phase.BID and rng.random() < 0.8:
        if Hold() in _may_say(state) and rng.random() < 0.5:
            return Hold()
        return Pass() if may_pass(state) and rng.random() < 0.6 else Bid(open_bids(state)[0])
    return random_player.decide(view_of(state, state.to_act), rng)


def referee_game(rules, rng, most_hands, scrutiny=1.0):
    """Play a random game, or its first hands, and return its record and last state.

    Every trick and score is checked. `scrutiny` is the share of actions after which every card is counted and
    every view searched for secrets, and of games that are written out and read back.
    """
    dealer, actions = rng.randrange(rules.players), []
    state = new_game(rules, dealer)
    while state.phase is not Phase.OVER and len(state.results) < most_hands:
        before, action = state, random_action(state, rng)
        actions.append(action)
        closely = rng.random() < scrutiny
        if closely and state.phase is Phase.PLAY:
            assert set(playable(state, hand_to_act(state))) == set(_may_play(state)), "the legal cards differ"
        if state.phase in (Phase.BID, Phase.TRUMP, Phase.CALL):
            check_choices(state)
        for event, state in steps(before, action):
            if type(event) is events.TrickWon:
                check_trick(state, event.trick)
            elif type(event) is events.HandScored:
                check_cards(state)
                check_score(before, state, event.result)
            if closely:
                check_cards(state)
                check_secrets(state, event)
        if before.phase in (Phase.DEAL, Phase.BID):
            check_auction(state, before.dealer)
        if state.to_act is None and len(state.results) > len(before.results):
            check_winners(state)
    record = Record(rules, dealer, (0,) * rules.players, tuple(actions))
    if rng.random() < scrutiny:
        read_back = record_from(parse_json(record_to_json(record)))
        assert read_back == record and read_back.replay() == state, "the record replays differently"
    return record, state


def _always_trump(rules, card):
    return card is ROOK or (card is RED_ONE and rules.red_one)


def _colour(state, card):
    """Its letter, or "trump". At no trump, no letter matches the one named."""
    return "trump" if _always_trump(state.rules, card) or card.colour == state.trump else str(card.colour)


def _auction(state):
    """The high bid, who made it, and who is still in, from the calls alone."""
    bids = [(action.amount, seat) for seat, action in state.turns if type(action) is Bid]
    passed = {seat for seat, action in state.turns if type(action) is Pass}
    return *max(bids, default=(0, None)), set(state.rules.seats) - passed


def _may_say(state):
    rules, seat, (high, bidder, still_in) = state.rules, state.to_act, _auction(state)
    said = [action for who, action in state.turns if who == seat]
    calls = {Bid(amount) for amount in range(rules.min_bid, rules.total_points + 1, 5) if amount > high}
    if rules.moon:
        calls.add(Bid(MOON))
    stuck = seat == state.dealer and not said if rules.first_bid == "dealer" else len(still_in) == 1
    if not (rules.all_pass == "dealer" and stuck and not high):
        calls.add(Pass())
    if rules.no_counter_redeal and not said and not rules.count(state.hands[seat]):
        calls.add(Redeal())
    partner_has_it = high and (bidder - seat) % 2 == 0
    if rules.hold and partner_has_it and Hold() not in said and any((other - seat) % 2 for other in still_in):
        calls.add(Hold())
    return calls


def check_choices(state):
    rules, hand = state.rules, state.hands[state.to_act]
    if state.phase is Phase.BID:
        right = set(map(str, _may_say(state)))
    elif state.phase is Phase.TRUMP:
        letters = "RYGB" + {"none": "", "high": "N", "high-or-low": "NL"}[rules.no_trump]
        right = {f"trump {letter}" for letter in letters}
    else:
        elsewhere = [card for other in state.hands if other is not hand for card in other]
        right = {f"call {card}" for card in (rules.deck if rules.call_own else elsewhere)}
    assert set(map(str, legal_actions(state, hand))) == right, "the legal choices differ"


def check_auction(state, dealer):
    """Whose turn it is after the deal or a call, and whether the auction is over."""
    rules, (high, bidder, still_in) = state.rules, _auction(state)
    unbeatable = high == MOON or (not rules.moon and high + 5 > rules.total_points)
    if not state.turns:
        right = Phase.BID, (dealer + (rules.first_bid != "dealer")) % rules.players
    elif not still_in or state.turns[-1].action == Redeal():
        right = Phase.DEAL, None
    elif unbeatable or still_in == {bidder}:
        right = Phase.TRUMP, bidder
    else:
        last = state.turns[-1].seat
        right = Phase.BID, min(still_in - {bidder}, key=lambda seat: (seat - last - 1) % rules.players)
    assert (state.phase, state.to_act) == right, "the auction goes wrongly"


def _may_play(state):
    hand = state.hands[state.to_act]
    if not state.trick.cards:
        return hand
    led = _colour(state, state.trick.cards[0])
    following = [card for card in hand if _colour(state, card) == led]
    wild = [card for card in hand if state.rules.rook_any_time and _always_trump(state.rules, card)]
    return following + wild if following else hand


def check_trick(state, trick):
    rules, led = state.rules, _colour(state, trick.cards[0])

    def strength(card):
        if card is RED_ONE and rules.red_one:
            return 2, 99
        if card is ROOK:
            return 2, {"high": 98, "low": -1}.get(rules.rook) or rules.ranks.index(10) + 0.5
        place = rules.ranks.index(card.rank) * (-1 if state.trump == "L" else 1)
        return 2 if card.colour == state.trump else card.colour == led, place

    assert sorted(trick.seats) == list(rules.seats), "a trick is not one card a seat"
    assert trick.best is max(trick.cards, key=strength), "the wrong card won a trick"


def check_cards(state):
    widow = () if state.widow_taken else state.deal.widow
    cards = [*widow, *state.discard, *state.played, *(card for hand in state.hands for card in hand)]
    assert sorted(cards) == sorted(state.rules.deck), "a card is lost or doubled"
    if state.phase not in (Phase.DEAL, Phase.OVER):
        assert [*map(state.cards_held, state.rules.seats)] == [*map(len, state.hands)], "a hand is miscounted"


def check_score(before, state, result):
    rules, bidder, tricks = state.rules, state.bidder, state.tricks
    if rules.teams == "fixed":
        side = {seat for seat in rules.seats if (seat - bidder) % 2 == 0}
    else:
        side = {bidder, *(t.seats[t.cards.index(state.called)] for t in tricks if state.called in t.cards)}
    won, last = [trick for trick in tricks if trick.winner in side], tricks[-1].winner in side
    took = sum(rules.count(trick.cards) + rules.trick_points for trick in won) + rules.last_trick_bonus * last
    took += rules.count(state.discard) * (last or rules.discard_goes_to == "bidder")
    took += rules.most_tricks_bonus * (len(won) > len(tricks) / 2)
    left = rules.total_points - took - rules.most_tricks_bonus * (len(won) == len(tricks) / 2)
    assert (result.bidders.points, result.defenders.points) == (took, left), "the points do not add up"
    if state.bid == MOON:
        score = rules.moon if took == rules.total_points else -rules.moon
    else:
        score = -state.bid if took < state.bid else took if rules.made_scores == "taken" else state.bid
    made = score > 0
    if state.bid != MOON:
        score += rules.sweep_bonus * (took == rules.total_points)
        left += rules.sweep_bonus * (left == rules.total_points)
    totals = [total + (score if seat in side else left) for seat, total in enumerate(before.scores)]
    assert list(state.scores) == totals and result.made == made, "the hand is scored wrongly"


def check_winners(state):
    rules = state.rules
    sides = sorted(state.scores[:2] if rules.teams == "fixed" else state.scores)
    reached = sides[-1] >= rules.target or (rules.lose_at < 0 and sides[0] <= rules.lose_at)
    last = state.results[-1]
    if rules.hands:
        reached = len(state.results) >= rules.hands
    elif rules.going_out in ("must-bid", "bid-or-set"):
        reached = rules.lose_at < 0 and sides[0] <= rules.lose_at
    if rules.win_by and not rules.hands and sides[-1] - sides[-2] >= rules.win_by:
        reached = True
    over = reached and sides[-1] > sides[-2]
    winners = tuple(seat for seat in rules.seats if over and state.scores[seat] == sides[-1])
    closer = last.bidder if last.made else rules.left_of(last.bidder)
    earned = rules.going_out == "bid-or-set" or (last.made and rules.going_out != "highest")
    if earned and not rules.hands and state.scores[closer] >= rules.target:
        over, winners = True, tuple(seat for seat in rules.seats if (seat - closer) % 2 == 0)
    assert state.hands_played == len(state.results), "the hands are miscounted"
    assert (state.phase is Phase.OVER, state.winners) == (over, winners), "the game ends wrongly"


def cards_in(value):
    """Every card anywhere in a value, whatever its fields are called. A scored hand is no secret."""
    found, pending = set(), [value]
    while pending:
        value = pending.pop()
        if type(value) is Card:
            found.add(value)
        elif isinstance(value, tuple | list | set | frozenset):
            pending += value
        elif isinstance(value, dict):
            pending += value.items()
        elif isinstance(value, Struct) and type(value) is not Result:
            pending += [getattr(value, field) for field in value.__struct_fields__]
    return found


def check_secrets(state, event):
    rules, widow = state.rules, state.deal.widow
    shown = {
        card for card in state.discard if rules.discarded_trumps_shown and _colour(state, card) == "trump"
    }
    shown |= {card for card in state.discard if rules.discarded_counters_shown and rules.count((card,))}
    face_up = {*state.played, *shown, state.called}
    assert cards_in(event) <= face_up, "an event shows a hidden card"
    assert not isinstance(event, events.HandScored) or not any(state.hands), "a hand is scored early"
    assert all(set(a.cards) == shown for __, a in state.turns if type(a) is Discard), "the discard shows"
    face_up.update(widow[: {"all": len(widow) * state.widow_taken, "top": 1, "none": 0}[rules.widow_shown]])
    for seat in rules.seats:
        view = view_of(state, seat)
        known = {*face_up, *state.deal.hands[seat], *widow * (state.widow_taken and seat == state.bidder)}
        assert cards_in(view) <= known, "a view shows a hidden card"
        assert seat == state.bidder or set(view.discard) == shown, "a view shows the discard"
        if state.called:
            _check_partner(state, view, shown)


def _check_partner(state, view, shown):
    seats, side, called = state.rules.seats, state.bidding_side, state.called
    guesses = [view.with_bidder(seat) for seat in seats]
    assert all(guesses[seat] in (None, seat in side) for seat in seats), "a view has the sides wrong"
    if called not in state.played and called not in shown:
        assert view.partner is None, "the partner is revealed early"
        if called not in (*view.hand, *view.widow, *view.discard):
            others = (seat for seat in seats if seat not in (view.seat, state.bidder))
            assert all(guesses[seat] is None for seat in others), "a view knows the secret partner"


def soak(hands: int, seed: int, scrutiny: float) -> Iterator[int]:
    """Referee games until this many hands are scored, yielding each game's count of hands."""
    game = 0
    while hands > 0:
        rng = random.Random(f"{seed}/{game}")
        rules = random_rules(rng)
        try:
            __, state = referee_game(rules, rng, min(hands, 20), scrutiny)
        except Exception as error:
            error.add_note(f"in game {game} of seed {seed}, under {rules}")
            raise
        hands -= len(state.results)
        game += 1
        yield len(state.results)
