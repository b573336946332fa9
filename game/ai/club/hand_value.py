"""What a hand is worth in the auction: how many points the bidder's side is likely to take."""

from functools import lru_cache
from math import exp, fsum, log1p
from typing import NamedTuple

from game.ai.club.discarding import best_trump
from game.ai.club.no_trump import no_trump_gains
from game.ai.club.weights import linear_score
from game.core.actions import MOON
from game.core.cards import Cards, Colour
from game.core.rules import Rules
from game.core.view import View
from game.formats.rulefile import presets

PAR = 0.7  # a usual bid, as a share of the points
NO_TRUMP_TRUST = 0.5  # how much of what no trump promises is bid on, since the widow may favour a colour
_SHAPE = ("players", "teams", "ranks", "rook", "rook_any_time", "red_one", "widow", "total_points", "points")
OWN_WEIGHTS = ("kentucky", "thirteens", "low-ones")


class Prospect(NamedTuple):
    """The bidder's side takes a share `s` of the points or more with log odds `odds - slope * (s - PAR)`."""

    odds: float
    slope: float

    def chance(self, share: float) -> float:
        return exp(-_softplus(self.slope * (share - PAR) - self.odds))

    def above(self, share: float) -> float:
        """The share of the points that the side can expect to take beyond this one."""
        start, end = (_softplus(self.odds - self.slope * (edge - PAR)) for edge in (share, 1))
        return (start - end) / self.slope

    def margin(self, rules: Rules, bid: int) -> float:
        """The bidders' expected score less the defenders', as a share of the points."""
        need = share_needed(rules, bid)
        stake = rules.moon / rules.total_points if bid == MOON else need
        extra = self.above(need) if rules.made_scores == "taken" else 0
        if bid != MOON:
            extra += self.chance(1) * rules.sweep_bonus / rules.total_points
        return stake * (2 * self.chance(need) - 1) + extra - (1 - self.above(0))


def _softplus(value: float) -> float:
    return max(value, 0) + log1p(exp(-abs(value)))


def share_needed(rules: Rules, bid: int) -> float:
    return min(1, bid / rules.total_points)


@lru_cache(maxsize=32)
def family(rules: Rules) -> str:
    """Which weights apply. Three decks have their own; all other rule sets go by their teams."""
    for name in OWN_WEIGHTS:
        if all(getattr(rules, key) == getattr(presets()[name], key) for key in _SHAPE):
            return name
    return rules.teams


def declaring(view: View) -> Prospect:
    """If this seat wins the auction."""
    return _prospect(view.rules, view.hand, "declaring", lead_from(view, view.seat))


def defending(view: View) -> Prospect:
    """If a rival with an ordinary bidding hand does."""
    return _prospect(view.rules, view.hand, "defending", -1)


def worth(view: View) -> float:
    """The points that this hand would take as often as not, with an average partner."""
    odds, slope = declaring(view)
    return view.rules.total_points * (PAR + odds / slope)


def making_chance(view: View, bid: int) -> float:
    """Club's estimate that this seat would make a contract of `bid`, with an average partner."""
    return declaring(view).chance(share_needed(view.rules, bid))


def holds_top_special(view: View) -> bool:
    """The Rook, or the red 1, where it is the highest trump whoever names the colour."""
    rules = view.rules
    return (rules.red_one or rules.rook == "high") and rules.specials[-1] in view.hand


def lead_from(view: View, bidder: int) -> int:
    """How many seats left of the bidder the first lead would be."""
    return (view.rules.first_leader(view.dealer, bidder) - bidder) % view.rules.players


@lru_cache(maxsize=64)
def _prospect(rules: Rules, hand: Cards, role: str, lead: int) -> Prospect:
    name = family(rules)
    slope = linear_score(f"{name}_{role}_slope", game_features(rules))
    odds, slope = linear_score(f"{name}_{role}", hand_features(rules, hand, lead)), max(slope, 2)
    if role == "declaring":
        odds += slope * NO_TRUMP_TRUST * max([0, *no_trump_gains(rules, hand, lead == 0).values()])
    return Prospect(odds, slope)


def game_features(rules: Rules) -> dict[str, float]:
    """What makes contracts easier or harder under these rules, whatever the hand."""
    total = rules.total_points
    return {
        "base": 1,
        "players": rules.players - 4,
        "hand_size": _within(rules.hand_size / 9 - 1),
        "widow": _within(rules.widow / rules.hand_size - 5 / 9),
        "widow_hidden": rules.widow_shown != "all",
        "trump_before_widow": rules.trump_before_widow and rules.widow > 0,
        "counters_stay": rules.discard_counters == "banned",
        "discard_is_banked": rules.discard_goes_to == "bidder" and rules.discard_counters == "allowed",
        "special_points": rules.count(rules.specials) / total - 1 / 6,
        "low_special": rules.rook in ("low", "middle"),
        "trick_points": rules.trick_points * rules.hand_size / total,
        "last_trick_bonus": rules.last_trick_bonus / total,
        "most_tricks_bonus": rules.most_tricks_bonus / total,
    }


def hand_features(rules: Rules, hand: Cards, lead: int) -> dict[str, float]:
    ranking = rules.rankings[best_trump(rules, hand)]
    ladder = sorted(
        (card for card in rules.deck if ranking.suit[card] is ranking.trump),
        key=lambda card: -ranking.power[card],
    )
    places = [place for place, card in enumerate(ladder) if card in hand]
    side = [card for card in hand if ranking.suit[card] is not ranking.trump]
    depths = [rules.ranks[::-1].index(card.rank) for card in side]
    tops = [card.colour for card, depth in zip(side, depths, strict=True) if depth == 0]
    seconds = [card.colour for card, depth in zip(side, depths, strict=True) if depth == 1]
    lengths = sorted(sum(card.colour is colour for card in side) for colour in Colour)
    specials = tuple(card for card in hand if card in rules.specials)
    length = 11 * (len(places) / len(ladder) - 1.4 * rules.hand_size / len(rules.deck))
    scale = (9 / rules.hand_size) ** 0.5  # one card counts for less in a long hand
    return game_features(rules) | {
        "trumps": length,
        "trumps_squared": min(abs(length), 3) ** 2,
        "trump_height": scale * fsum(1 - place / len(ladder) for place in places),
        "first_trump": scale * (0 in places),
        "second_trump": scale * (1 in places),
        "third_trump": scale * (2 in places),
        "top_trumps_in_a_row": scale * next(place for place in range(20) if place not in places),
        "first_trump_with_length": length * (0 in places),
        "specials": scale * len(specials),
        "special_points_held": 6 * rules.count(specials) / rules.total_points,
        "top_special_points_held": 6 * rules.count(specials) / rules.total_points * (rules.rook == "high"),
        "side_tops": scale * len(tops),
        "side_seconds": scale * len(seconds),
        "side_pairs": scale * sum(colour in tops for colour in seconds),
        "side_thirds": scale * depths.count(2),
        "side_height": scale * fsum(1 - depth / len(rules.ranks) for depth in depths),
        "side_points": 12 * rules.count(tuple(side)) / rules.total_points,
        "second_colour": scale * (lengths[3] - len(side) / 3),
        "shortest_colour": scale * (lengths[1] - len(side) / 3),
        "we_lead": lead == 0,
        "next_seat_leads": lead == 1,
        "partner_leads": lead > 0 and lead % 2 == 0 and rules.teams == "fixed",
    }


def _within(value: float) -> float:
    """Keep an odd deck from stretching a rule of thumb past the games that it was tuned on."""
    return max(-0.6, min(0.6, value))
