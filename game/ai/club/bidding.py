"""Club's auction. It bids the next step while playing the hand looks better than letting it go.

Passing has a worth of its own, since a side that is set loses its whole bid: a hand that defends well
lets a high contract go.
"""

from game.ai.club.hand_value import (
    PAR,
    Prospect,
    declaring,
    defending,
    family,
    holds_top_special,
    share_needed,
)
from game.ai.club.weights import linear_score
from game.core.actions import MOON, Action, Bid, Pass, Redeal
from game.core.legal import may_pass, may_redeal, open_bids
from game.core.rules import BID_STEP
from game.core.view import View

# The least chance of making a bid. Wilder bids gain next to nothing, and a partner cannot read them.
FAIR_CHANCE = 0.42
OPENING_CHANCE = 0.72  # to open, in front of a partner, on a hand below par
LAST_CHANCE = 0.1  # when a pass may lose the game
LONE_CHANCE = 0.5  # with no partners, the weights alone would let most hands go at the lowest bid
MOON_CHANCE = 0.8
GAME_STAKE = 0.6  # what winning or losing the game adds to a hand, as a share of its points


def choose_bid(view: View) -> Action:
    price = open_bids(view)[0]
    if partner_holds_bid(view) and not rivals_left(view):
        return Pass()
    if may_redeal(view, view.hand) and not partner_holds_bid(view) and declaring(view).odds < 0:
        return Redeal()
    if _shoots_the_moon(view, price):
        return Bid(MOON)
    if has_a_choice(view) and (
        _contests_alone(view, price) or linear_score(situation(view), bid_features(view)) > 0
    ):
        return Bid(price)
    return Pass() if may_pass(view) else Bid(price)


def partner_holds_bid(view: View) -> bool:
    return view.bidder is not None and bool(view.with_me(view.bidder))


def rivals_left(view: View) -> int:
    return sum(not view.with_me(seat) and seat not in view.passed for seat in view.rules.seats)


def has_a_choice(view: View) -> bool:
    """Whether the next step is worth weighing against a pass."""
    price = open_bids(view)[0]
    if price == MOON or not may_pass(view) or (partner_holds_bid(view) and not rivals_left(view)):
        return False
    mine, least = declaring(view), LAST_CHANCE if _rival_may_go_out(view) else FAIR_CHANCE
    if view.bidder is None and view.rules.teams == "fixed" and mine.odds < 0:
        least = OPENING_CHANCE
    elif view.bidder is not None and not partner_holds_bid(view) and _defending_will_do(view):
        lacking = max(view.rules.target - view.scores[view.seat], 0) / view.rules.total_points
        least = max(least, 1 - defending(view).chance(1 - lacking))
    return mine.chance(share_needed(view.rules, price)) >= least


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
        "playing": 5 * (mine.margin(rules, price) + _game_at_stake(view, mine, theirs, price)),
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


def _rival_may_go_out(view: View) -> bool:
    """Whether a rival holds the bid, and would probably win the game by making it."""
    if view.bidder is None or partner_holds_bid(view):
        return False
    rules, taking = view.rules, max(PAR, share_needed(view.rules, view.bid))
    ours = view.scores[view.seat] + (1 - taking) * rules.total_points
    return view.scores[view.bidder] + taking * rules.total_points >= max(rules.target, ours)


def _defending_will_do(view: View) -> bool:
    """Whether this side is so far ahead that a defender's usual points would win it the game."""
    rules, ours = view.rules, view.scores[view.seat]
    lead = ours - max(view.scores[seat] for seat in rules.seats if not view.with_me(seat))
    return lead > PAR * rules.total_points and ours + (1 - PAR) * rules.total_points >= rules.target


def _game_at_stake(view: View, mine: Prospect, theirs: Prospect, price: int) -> float:
    """What the score adds to the case for bidding, or takes from it."""
    rules, ours = view.rules, view.scores[view.seat]
    making = mine.chance(share_needed(rules, price))
    if _rival_may_go_out(view):
        return GAME_STAKE * theirs.chance(share_needed(rules, view.bid)) * min(1, 2 * making)
    if _defending_will_do(view) or ours - price <= rules.lose_at < 0:
        return -GAME_STAKE * (1 - making)
    return 0


def _contests_alone(view: View, price: int) -> bool:
    rules = view.rules
    return rules.teams == "solo" and declaring(view).chance(share_needed(rules, price)) >= LONE_CHANCE


def _shoots_the_moon(view: View, price: int) -> bool:
    rules, mine = view.rules, declaring(view)
    if not rules.moon or mine.chance(1) < MOON_CHANCE:
        return False
    return price == MOON or mine.margin(rules, MOON) > mine.margin(rules, price)
