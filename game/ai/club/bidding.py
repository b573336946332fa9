"""Club's auction. It bids while playing the hand looks better than letting it go.

Passing has a worth of its own, since a side that is set loses its whole bid: a hand that defends well
lets a high contract go.
"""

from game.ai.auction import may_take_over
from game.ai.club.game_stake import chance_as_bidder, game_stake, rival_may_go_out
from game.ai.club.hand_value import (
    PAR,
    declaring,
    defending,
    family,
    holds_top_special,
    making_chance,
    share_needed,
)
from game.ai.club.weights import linear_score
from game.ai.winning_chances import may_end
from game.core.actions import MOON, Action, Bid, Hold, Pass, Redeal
from game.core.legal import may_hold, may_pass, may_redeal, open_bids
from game.core.rules import BID_STEP
from game.core.view import View

# The least chance of making a bid. Wilder bids gain next to nothing, and a partner cannot read them.
FAIR_CHANCE = 0.42
OPENING_CHANCE = 0.72  # to open, in front of a partner, on a hand below par
LAST_CHANCE = 0.1  # when a pass may lose the game
LONE_CHANCE = 0.5  # with no partners, the weights alone would let most hands go at the lowest bid
MOON_CHANCE = 0.8
EASY_CONTRACT = 0.75  # a rival who would go out is not left a bid with this chance
TAKEOVER_CHANCE = 0.6  # to take the contract from a partner who would otherwise have it
HOLD_CHANCE = 0.45  # of making the bid that it would take to answer a rival's next one
GAME_STAKE = 15.0  # what a share of the points at stake in the game adds to a bid's score
USUAL_CONTRACT = 90  # in Kentucky Discard
LEANING = 1.5  # what a raise's score gains past that, and loses up to it


def choose_bid(view: View) -> Action:
    price = open_bids(view)[0]
    if partner_holds_bid(view) and not rivals_left(view):
        return Bid(price) if _takes_over(view, price) else Pass()
    if may_redeal(view, view.hand) and not partner_holds_bid(view) and declaring(view).odds < 0:
        return Redeal()
    if _shoots_the_moon(view, price):
        return Bid(MOON)
    if not may_pass(view) or (
        has_a_choice(view) and (_contests_alone(view, price) or _looks_better_than_a_pass(view))
    ):
        return Bid(bid_amount(view))
    return Hold() if may_hold(view) and making_chance(view, price + BID_STEP) >= HOLD_CHANCE else Pass()


def partner_holds_bid(view: View) -> bool:
    return view.bidder is not None and bool(view.with_me(view.bidder))


def rivals_left(view: View) -> int:
    return sum(not view.with_me(seat) and seat not in view.passed for seat in view.rules.seats)


def has_a_choice(view: View) -> bool:
    """Whether the next step is worth weighing against a pass."""
    price = open_bids(view)[0]
    if price == MOON or not may_pass(view) or (partner_holds_bid(view) and not rivals_left(view)):
        return False
    least = LAST_CHANCE if rival_may_go_out(view) else FAIR_CHANCE
    if view.bidder is None and view.rules.teams == "fixed" and declaring(view).odds < 0:
        least = OPENING_CHANCE
    return making_chance(view, price) >= least


def situation(view: View) -> str:
    """The table of weights that applies."""
    if view.bidder is None:
        kind = "opens"
    elif partner_holds_bid(view):
        kind = "overbids_partner"
    else:  # a jump may be strength, or only a bid to shut others out
        kind = "meets_jump" if _last_step(view) else "raises"
    return f"{family(view.rules)}_{kind}"


def bid_features(view: View) -> dict[str, float]:
    """What speaks for bidding the next step rather than passing."""
    rules, price = view.rules, open_bids(view)[0]
    mine, theirs = declaring(view), defending(view)
    level = 5 * (share_needed(rules, price) - PAR)
    friends = [seat for seat in rules.seats if seat != view.seat and view.with_me(seat)]
    bids = {seat: action.amount for seat, action in view.turns if isinstance(action, Bid)}
    support = [5 * (share_needed(rules, bids[seat]) - PAR) for seat in friends if seat in bids]
    partner_is_in = any(seat not in view.passed for seat in friends)
    top_special = holds_top_special(view)
    rivals_hope = theirs.margin(rules, view.bid or price)
    return {
        "base": 1,
        "playing": 5 * mine.margin(rules, price),
        "defending": -5 * rivals_hope,
        "strength": mine.odds,
        "defence": -theirs.odds,
        "level": level,
        "level_past_par": max(0, level - 0.3),
        "jump": min(3, 10 * _last_step(view) / rules.total_points),
        "top_special": top_special,
        "top_special_by_level": top_special * level,
        "top_special_by_strength": top_special * mine.odds,
        "partner_is_in": partner_is_in,
        "partner_is_in_by_level": partner_is_in * level,
        "partner_has_bid": bool(support),
        "partner_has_bid_and_is_in": bool(support) and partner_is_in,
        "partners_level": max(support, default=0),
        "rivals_left": rivals_left(view),
        "no_rival_left": not rivals_left(view),
        "rivals_who_bid": sum(not view.with_me(seat) for seat in bids),
        "dealer_is_forced": rules.all_pass == "dealer" and view.bidder is None,
        "players": rules.players - 4,
    }


def _last_step(view: View) -> int:
    """How far the high bidder went past the least that would have done."""
    amounts = [action.amount for __, action in view.turns if isinstance(action, Bid)]
    least = amounts[-2] + BID_STEP if len(amounts) > 1 else view.rules.min_bid
    return amounts[-1] - least if amounts else 0


def _looks_better_than_a_pass(view: View) -> bool:
    if rival_may_go_out(view) and defending(view).chance(share_needed(view.rules, view.bid)) >= EASY_CONTRACT:
        return True  # if nothing else, it pushes them to a bid that they may not make
    score = linear_score(situation(view), bid_features(view))
    return score + _leaning(view) + GAME_STAKE * _stake(view) > 0


def _leaning(view: View) -> float:
    """In a close call, drop out early or stay in late. Otherwise most auctions would end at one price."""
    kind, late = situation(view), open_bids(view)[0] > USUAL_CONTRACT
    if kind == "kentucky_raises":
        return LEANING if late else -LEANING
    contested = sum(isinstance(action, Bid) for __, action in view.turns) > 1
    return LEANING if kind == "kentucky_meets_jump" and late and contested else 0


def _stake(view: View) -> float:
    """The game bears on a bid that takes the hand from a rival, or that ends the auction."""
    decisive = not partner_holds_bid(view) if view.bidder is not None else not rivals_left(view)
    return game_stake(view, bid_amount(view)) if decisive else 0


def bid_amount(view: View) -> int:
    """The next step, unless a side scores only its bid: then it may take more to pay, or to go out."""
    rules, (price, *higher) = view.rules, open_bids(view)
    if rules.made_scores == "taken":
        return price
    bids = [price, *(bid for bid in higher if bid != MOON and making_chance(view, bid) >= FAIR_CHANCE)]
    if may_end(rules, view.scores, view.hands_played):
        return max(bids, key=lambda bid: chance_as_bidder(view, bid))
    return max(bids, key=lambda bid: declaring(view).margin(rules, bid))


def _takes_over(view: View, price: int) -> bool:
    return may_take_over(view) and making_chance(view, price) >= TAKEOVER_CHANCE


def _contests_alone(view: View, price: int) -> bool:
    rules = view.rules
    return rules.teams == "solo" and declaring(view).chance(share_needed(rules, price)) >= LONE_CHANCE


def _shoots_the_moon(view: View, price: int) -> bool:
    rules, mine = view.rules, declaring(view)
    if not rules.moon or mine.chance(1) < MOON_CHANCE:
        return False
    return price == MOON or mine.margin(rules, MOON) > mine.margin(rules, price)
