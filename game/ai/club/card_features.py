"""What speaks for and against a card: the points that a club player weighs before playing it.

Each feature is a number, and assets/weights/club.toml says what it counts for. Points are in twelfths of all
those in a hand, so that one table serves every rule set.
"""

from math import prod

from game.ai.club.odds import Odds
from game.core.cards import Card
from game.core.counting import Count

Features = dict[str, float]


class CardFeatures:
    """The features of each card at one turn."""

    def __init__(self, count: Count) -> None:
        view, rules = count.view, count.view.rules
        self.count, self.view, self.odds = count, view, Odds(count)
        self.unit = 12 / rules.total_points
        self.later = [(seat, self.odds.friend[seat]) for seat in count.still_to_play()]
        per_trick = rules.trick_points + rules.most_tricks_bonus / rules.hand_size
        self.pot = self.unit * (rules.count(view.trick.cards) + per_trick)
        self.trumps, self.trumps_out = count.mine[count.trump], count.out[count.trump]
        self.left = (len(view.hand) - 1) / rules.hand_size  # how much of the hand is still to come
        buried = rules.count(view.discard) if view.seat == view.bidder else rules.widow / 5 / self.unit
        self.last_trick = self.unit * (rules.last_trick_bonus + buried * (rules.discard_goes_to != "bidder"))
        self.rival_trumps = 1 - prod(
            1 - (1 - friend) * self.odds.has_any(seat, self.trumps_out)
            for seat, friend in enumerate(self.odds.friend)
        )
        self.side_winners = sum(
            count.is_top(cards[0]) for suit, cards in count.mine.items() if cards and suit is not count.trump
        )

    def features(self, card: Card) -> Features:
        is_trump = self.count.ranking.suit[card] is self.count.trump
        return self._in_this_trick(card) | (self._as_trump(card) if is_trump else self._as_side_card(card))

    def _in_this_trick(self, card: Card) -> Features:
        count, odds, trick, rules = self.count, self.odds, self.view.trick, self.view.rules
        ranking = count.ranking
        led = ranking.suit[trick.cards[0] if trick.cards else card]
        takes = not trick.cards or ranking.beats(card, trick.best)
        best = card if takes else trick.best
        over = count.above(best) if ranking.suit[best] is count.trump else self.trumps_out
        wild = [other for other in over if other in rules.wild and led is not count.trump]
        top = [other for other in count.out[led][:1] if ranking.beats(other, best)]
        stands = unrooked = unhelped = unsaved = 1.0
        for seat, friend in self.later:
            beats = odds.beats(seat, best, led)
            stands *= 1 - (1 - friend) * beats
            unrooked *= 1 - (1 - friend) * odds.has_any(seat, wild)
            unhelped *= 1 - friend * beats
            unsaved *= 1 - friend * min(1, odds.has_any(seat, top) + odds.ruffs(seat, led, over))
        ours = stands * (1 if takes else odds.friend[trick.winner])
        helped, saved = (1 - ours) * (1 - unhelped), (1 - ours) * (1 - unsaved)
        own = self.unit * rules.points[card]
        to_come = self._points_out(card if not trick.cards else trick.cards[0]) * len(self.later) / 3
        return {
            "ours": ours,
            "ours_pot": ours * self.pot,
            "ours_counter": ours * own,
            "ours_points_to_come": ours * to_come,
            "rook_may_steal": ours * (1 - unrooked) * (self.pot + own),
            "partner_may_beat": helped,
            "partner_may_beat_points": helped * (self.pot + own),
            "partner_may_win": saved,
            "partner_may_win_points": saved * (self.pot + own),
            "takes": takes,
            "takes_from_partner": takes and bool(trick.cards) and odds.friend[trick.winner],
            "takes_with_winners_to_cash": takes * stands * self.side_winners,
            "forces_a_higher_card": takes * (1 - stands) / (1 + len(count.above(card))),
        }

    def _as_trump(self, card: Card) -> Features:
        count, rules, trick = self.count, self.view.rules, self.view.trick
        own, above = self.unit * rules.points[card], len(count.above(card))
        ruffing = bool(trick.cards) and count.ranking.suit[trick.cards[0]] is not count.trump
        spare = max(-2, min(2, len(self.trumps) - len(self.trumps_out)))
        # A card with an equal behind it costs nothing to part with.
        alone = self._is_alone(card) and bool(self.trumps_out)
        return {
            "trump": 1,
            "trump_early": self.left,
            "trump_counter": own,
            "trump_counter_on_top": own * (not above),
            "trump_counter_doomed": own * (above >= len(self.trumps)),
            "trump_top": not above,
            "trump_only_top": not above and alone,
            "trump_only_second": above == 1 and alone,
            "trump_height": self._height(card),
            "trump_under_top": above > 0 and count.is_top(self.trumps[0]),
            "trump_wild": card in rules.wild,
            "trump_wild_early": (card in rules.wild) * self.left,
            "trump_ruff": ruffing,
            "trump_to_spare": spare,
            "trump_rivals_have_some": self.rival_trumps,
            "trump_guards_winners": self.rival_trumps * self.side_winners,
            "trump_points_out": self._points_out(card) * (not above),
            "trump_last": len(self.trumps) == 1,
            "trump_for_last_trick": self.last_trick * (len(self.trumps) == 1) / (1 + above),
            "trump_top_for_last_trick": self.last_trick * (not above and alone) * (1 - self.left) ** 3,
        }

    def _as_side_card(self, card: Card) -> Features:
        count, view, points = self.count, self.view, self.view.rules.points
        suit = count.ranking.suit[card]
        held, own, above = count.mine[suit], self.unit * points[card], len(count.above(card))
        rest = [other for other in held if other != card]
        throwing = bool(view.trick.cards) and count.ranking.suit[view.trick.cards[0]] is not suit
        alone = self._is_alone(card)
        assert view.bidder is not None
        bidder_void = (view.seat != view.bidder) * (1 - self.odds.has_any(view.bidder, count.out[suit]))
        return {
            "side_counter": own,
            "side_counter_early": own * self.left,
            "side_counter_on_top": own * (not above),
            "side_counter_doomed": own * (above >= len(held)),
            "side_top": not above,
            "side_only_top": not above and alone,
            "side_top_may_be_ruffed": (not above) * self.rival_trumps,
            "side_only_second": above == 1 and alone,
            "side_height": self._height(card),
            "side_under_top": above > 0 and count.is_top(held[0]),
            "side_unguards": bool(rest) and card != held[0] and len(count.above(held[0])) == len(rest),
            "side_bares_counter": self.unit * points[rest[0]] if len(rest) == 1 else 0,
            "side_makes_void": not rest and bool(self.trumps),
            "side_length": len(held) / 3,
            "side_cards_out": len(count.out[suit]) / len(view.rules.ranks),
            "side_points_out": self._points_out(card),
            "side_bidder_void": bidder_void,
            "side_throws_winner": throwing and not above and alone,
            "side_top_for_last_trick": self.last_trick * (not above and alone) * (1 - self.left) ** 3,
        }

    def _points_out(self, card: Card) -> float:
        return self.unit * self.view.rules.count(tuple(self.count.out[self.count.ranking.suit[card]]))

    def _height(self, card: Card) -> float:
        """The share of its suit's cards still out that this one beats."""
        out = len(self.count.out[self.count.ranking.suit[card]])
        return (out - len(self.count.above(card)) + 1) / (out + 1)

    def _is_alone(self, card: Card) -> bool:
        """Whether no other card in the hand does the same job."""
        count = self.count
        above = len(count.above(card))
        return all(
            other == card or len(count.above(other)) != above
            for other in count.mine[count.ranking.suit[card]]
        )
