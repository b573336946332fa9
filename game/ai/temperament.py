"""A temperament at work. It narrows the choices, and the level picks among those that are left."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import fsum

from game.ai.agreements import ENDING, agreed_cards, breaks
from game.ai.auction import sensible_actions
from game.ai.club.cardplay import best_card
from game.ai.club.game_stake import pass_would_win
from game.ai.club.habits import conventional_cards
from game.ai.club.hand_value import defending, making_chance, share_needed, worth
from game.ai.point_count import count_hand
from game.ai.regulars import Temperament, fair_price
from game.ai.winning_chances import chance_after, winning_chance
from game.core.actions import MOON, Action, Bid, Pass, Play, Redeal
from game.core.cards import ROOK
from game.core.counting import Count
from game.core.legal import legal_actions, open_bids, playable
from game.core.rules import BID_STEP
from game.core.scoring import points_needed
from game.core.state import Phase
from game.core.view import View

USUAL_LEVEL = 0.76  # of the points in a hand: about where auctions end
WORTH_A_JUMP = 0.7  # with less chance of the next step than this, a pusher goes up by just that step
DARING_HANDS = 3  # a jumper jumps on one hand in this many
SAFE_LEAD = 0.85  # with this chance of winning the game, nobody goes looking for adventure

Chance = Callable[[int], float]  # of making a bid of this amount


def steer(view: View, temperament: Temperament, action: Action) -> Action:
    """The move in character that is nearest to the one that Beginner or Club has chosen."""
    if view.phase is Phase.BID:
        calls = calls_in_character(view, temperament, partial(making_chance, view))
        if action in calls:
            return action
        bids = [call for call in calls if isinstance(call, Bid)]
        if isinstance(action, Bid) and bids:
            return min(bids, key=lambda bid: abs(bid.amount - action.amount))
        return Pass() if Pass() in calls else calls[0]
    if temperament.hasty_rook and rook_is_tempting(view):
        return Play(ROOK)
    if temperament.readable_leads and isinstance(action, Play) and len(view.hand) > ENDING:
        count = Count(view)
        cards = [card for card in conventional_cards(count) if card in agreed_cards(count)]
        if cards and action.card not in cards:
            return Play(best_card(count, cards))
    return action


def agreed_actions(view: View) -> list[Action]:
    """The legal actions that keep the seat's agreements, and the lowest bid if a pass would probably lose."""
    legal = legal_actions(view, view.hand)
    if not view.agreements or view.phase not in (Phase.BID, Phase.PLAY):
        return legal
    if view.phase is Phase.PLAY:
        return [*map(Play, agreed_cards(Count(view)))]
    kept = [call for call in legal if not any(breaks(view, call, key) for key in view.agreements)]
    bids = [call for call in legal if isinstance(call, Bid)]
    if bids and bids[0] not in kept and (Pass() not in legal or pass_would_lose(view)):
        kept.append(bids[0])
    return kept


def calls_in_character(view: View, temperament: Temperament, chance: Chance) -> list[Action]:
    """What such a player might say in the auction. Never empty."""
    agreed = agreed_actions(view)
    calls = [call for call in sensible_actions(view) if call in agreed] or agreed
    amounts = [call.amount for call in calls if isinstance(call, Bid)]
    if len(calls) == 1 or not amounts:
        return calls
    others: list[Action] = [call for call in calls if not isinstance(call, Bid)]
    price = open_bids(view)[0]
    usual = USUAL_LEVEL * view.rules.total_points
    partner_has_it = view.bidder is not None and view.with_me(view.bidder)

    def is_sound(bid: int) -> bool:
        promised = not temperament.bids_the_count or bid <= promised_limit(view)
        return promised and chance(bid) >= temperament.least_chance

    if Pass() in calls and pass_would_win(view):
        return [Pass()]
    if pass_would_lose(view):  # any chance is then better than none, but that is no reason to jump
        return [*others, *(Bid(bid) for bid in amounts if bid == price or is_sound(bid))]
    if temperament.bids_the_count and price in amounts and promised_to_bid(view):
        return [Bid(bid) for bid in amounts if bid == price or is_sound(bid)]
    amounts = [bid for bid in amounts if (Pass() not in calls and bid == price) or is_sound(bid)]
    at_ease = winning_chance(view.rules, view.scores, view.seat, view.hands_played) < SAFE_LEAD
    if amounts and at_ease and not partner_has_it and price != MOON:
        opposed = view.bidder is not None
        if opposed and _reaches(1 - _rivals_chance(view, view.bid), temperament.lurks_at):
            return others
        # Past the usual level the others are in danger already, and a push only rescues them.
        pushes_at = temperament.pushes_at if opposed and price <= usual else None
        if _reaches(chance(price), pushes_at or temperament.bids_at):
            others = [call for call in others if isinstance(call, Redeal)]
        if pushes_at and chance(price) < WORTH_A_JUMP:
            amounts = amounts[:1]
        dares = (bid for bid in amounts if bid + BID_STEP <= usual)  # they leave room for an answer
        leaps = [bid for bid in dares if _reaches(chance(bid), temperament.jumps_at)]
        if leaps and _feels_daring(view):
            amounts = [bid for bid in amounts if bid >= leaps[-1]]
    return [*others, *map(Bid, amounts)]


def promised_limit(view: View) -> int:
    """The most that Owl bids: a step above its count, and over a partner only the count.

    So that auctions still climb, it jumps only over an opponent, and past the count only with a good hand.
    """
    count, price = _hand_count(view), open_bids(view)[0]
    if view.bidder is not None and view.with_me(view.bidder):
        return min(count, price)
    if view.bidder is not None and count >= fair_price(view.rules):
        return count + BID_STEP
    if view.bidder is not None or view.rules.made_scores == "bid":  # there, a higher bid scores more
        return max(count, min(count + BID_STEP, price))
    return min(count + BID_STEP, price)


def promised_to_bid(view: View) -> bool:
    """Owl does not let a good hand go cheaply, except to its partner."""
    partner_has_it = view.bidder is not None and view.with_me(view.bidder)
    return not partner_has_it and open_bids(view)[0] <= fair_price(view.rules) <= _hand_count(view)


def _hand_count(view: View) -> int:
    """The course's count. Under rules that have none, Club's estimate of the hand stands in."""
    counted = count_hand(view)
    return counted.total if counted else BID_STEP * round(worth(view) / BID_STEP)


def _feels_daring(view: View) -> bool:
    """A whim that lasts the hand. It comes from the cards, but says nothing of their strength."""
    return sum(view.hand) % DARING_HANDS == 0


def pass_would_lose(view: View) -> bool:
    """Whether, if the opponent who has the bid plays it, this hand will probably lose the game."""
    rules, bidder = view.rules, view.bidder
    if bidder is None or view.with_me(bidder):
        return False
    side = tuple(rules.seats[bidder % 2 :: 2]) if rules.teams == "fixed" else (bidder,)
    takings = range(0, rules.total_points + 1, BID_STEP)
    at_least = [1, *(_rivals_chance(view, points) for points in takings[1:]), 0]
    losing = (
        more - most
        for points, (more, most) in zip(takings, pairwise(at_least), strict=True)
        if chance_after(view, side, view.bid, points) == 0
    )
    # A partner sees the danger only if the bid itself takes them out. Otherwise it must be nearly certain.
    plain_to_see = chance_after(view, side, view.bid, points_needed(rules, view.bid)) == 0
    return fsum(losing) > (0.5 if plain_to_see else 0.8)


def rook_is_tempting(view: View) -> bool:
    """Whether the Rook would take this trick from an opponent."""
    return (
        view.phase is Phase.PLAY
        and len(view.hand) > ENDING
        and bool(view.trick.cards)
        and ROOK in playable(view, view.hand)
        and not view.with_me(view.trick.winner)
        and view.ranking.beats(ROOK, view.trick.best)
        and Count(view).is_sure(ROOK)
    )


def _rivals_chance(view: View, points: int) -> float:
    return defending(view).chance(share_needed(view.rules, points))


def _reaches(chance: float, threshold: float | None) -> bool:
    return threshold is not None and chance >= threshold
