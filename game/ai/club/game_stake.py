"""How the score changes the case for a bid, when this hand may end the game."""

from math import fsum

from game.ai.auction import sure_points
from game.ai.club.hand_value import Prospect, declaring, defending, share_needed
from game.ai.winning_chances import STEPS, chance_after, may_end, winning_chance
from game.core.legal import open_bids
from game.core.scoring import points_needed
from game.core.view import View

# The least that a hand's points add to the chance of winning, so that a decided game is still bid sensibly.
LEAST_WORTH = 0.01
NEARLY_WON = 0.9


def game_stake(view: View, bid: int) -> float:
    """How much better bidding looks for the game than for points, as a share of the points in a hand.

    It compares playing for `bid` with leaving the hand to the rival who has it, or throwing it in.
    """
    rules = view.rules
    if not may_end(rules, view.scores, view.hands_played):
        return 0
    for_game, for_points = chance_as_bidder(view, bid), declaring(view).margin(rules, bid)
    swings = [_swing(view, view.seat, bid)]
    if view.bidder is None:
        for_game -= winning_chance(rules, view.scores, view.seat, view.hands_played)
    else:
        for_game -= _expected(view, defending(view), view.bidder, view.bid)
        for_points += defending(view).margin(rules, view.bid)
        swings.append(_swing(view, view.bidder, view.bid))
    worth = fsum(swings) / len(swings)
    return (for_game - worth * for_points) / (worth + LEAST_WORTH)


def chance_as_bidder(view: View, bid: int) -> float:
    """The chance of winning the game if this seat plays for `bid`."""
    return _expected(view, declaring(view), view.seat, bid)


def pass_would_win(view: View) -> bool:
    """Whether to defend against the rival's bid very likely wins the game, and to bid is no surer."""
    rules = view.rules
    if view.bidder is None or view.with_me(view.bidder) or not may_end(rules, view.scores, view.hands_played):
        return False
    defense = _expected(view, defending(view), view.bidder, view.bid)
    return defense >= NEARLY_WON and defense >= chance_as_bidder(view, open_bids(view)[0])


def rival_may_go_out(view: View) -> bool:
    """Whether a rival holds the bid, and would win the game by making it with a little to spare."""
    rules = view.rules
    if view.bidder is None or view.with_me(view.bidder) or not may_end(rules, view.scores, view.hands_played):
        return False
    taking = max((points_needed(rules, view.bid) * 3 + rules.total_points) // 4, rules.total_points * 2 // 3)
    return chance_after(view, _side(view, view.bidder), view.bid, taking) == 0


def _side(view: View, bidder: int) -> tuple[int, ...]:
    """A called partner is not known yet, and is left out."""
    return tuple(view.rules.seats[bidder % 2 :: 2]) if view.rules.teams == "fixed" else (bidder,)


def _expected(view: View, prospect: Prospect, bidder: int, bid: int) -> float:
    total, need = view.rules.total_points, points_needed(view.rules, bid)
    most = total if bidder == view.seat else total - sure_points(view)
    step = max(total // STEPS, 1)
    takings = sorted({most, *range(need % step, most, step)}, reverse=True)
    chance = reached = 0.0
    for points in takings:
        at_least = prospect.chance(points / total) if points > takings[-1] else 1
        chance += (at_least - reached) * chance_after(view, _side(view, bidder), bid, points)
        reached = at_least
    return chance


def _swing(view: View, bidder: int, bid: int) -> float:
    """What a share of the points is worth here: the gap between making and being set, over its size."""
    rules, side = view.rules, _side(view, bidder)
    need = points_needed(rules, bid)
    made = chance_after(view, side, bid, (need + rules.total_points) // 2)
    return abs(made - chance_after(view, side, bid, need * 4 // 5)) / (2 * share_needed(rules, bid) + 0.3)
