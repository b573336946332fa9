"""What speaks for and against a card: the points that a club player weighs before playing it.

Each feature is a number, and assets/weights/club.toml says what it counts for, alone or times another. Points
are in twelfths of all those in a hand, so that one table serves every rule set.
"""

from math import comb, fsum, prod

from game.ai.club.odds import Odds
from game.core.cards import Card, NoTrump
from game.core.counting import Count

Features = dict[str, float]


class CardFeatures:
    """The features of each card at one turn."""

    def __init__(self, count: Count) -> None:
        view, rules = count.view, count.view.rules
        self.count, self.view, self.odds = count, view, Odds(count)
        self.unit = 12 / rules.total_points
        self.later = [(seat, self.odds.friend[seat]) for seat in count.still_to_play()]
        per_trick = rules.trick_points + rules.most_tricks_bonus * self._trick_decides()
        self.pot = self.unit * (rules.count(view.trick.cards) + per_trick)
        self.trumps, self.trumps_out = count.mine[count.trump], count.out[count.trump]
        self.left = (len(view.hand) - 1) / rules.hand_size  # how much of the hand is still to come
        buried = rules.count(view.discard) + fsum(
            rules.points[card] * places[-1] for card, places in self.odds.holder.items() if rules.points[card]
        )
        self.last_trick = self.unit * (rules.last_trick_bonus + buried * (rules.discard_goes_to != "bidder"))
        self.rival_trumps = 1 - prod(
            1 - (1 - friend) * self.odds.has_any(seat, self.trumps_out)
            for seat, friend in enumerate(self.odds.friend)
        )
        self.side_winners = sum(
            count.is_top(cards[0]) for suit, cards in count.mine.items() if cards and suit is not count.trump
        )
        self.setting = self._setting(per_trick)

    def features(self, card: Card) -> Features:
        is_trump = self.count.ranking.suit[card] is self.count.trump
        own = self._as_trump(card) if is_trump else self._as_side_card(card)
        return self._in_this_trick(card) | own | self.setting

    def _trick_decides(self) -> float:
        """The chance that one trick more or less decides the bonus for most tricks, were the rest even."""
        view, rules = self.view, self.view.rules
        if not rules.most_tricks_bonus:
            return 0
        wanted = rules.hand_size // 2 - sum(bool(view.with_bidder(trick.winner)) for trick in view.tricks)
        others = len(view.hand) - 1
        return comb(others, wanted) * 0.5**others if wanted >= 0 else 0

    def _setting(self, per_trick: float) -> Features:
        """The same for every card, so these count only in products with the others."""
        view, count, odds = self.view, self.count, self.odds
        assert view.bidder is not None
        friends = [seat for seat in view.rules.seats if seat != view.seat and odds.friend[seat] > 0.5]
        return {
            "base": 1,
            "early": self.left,
            "first_trick": not view.tricks,
            "last_seat": not self.later,
            "pot": self.pot,
            "per_trick": self.unit * per_trick,
            "last_trick": self.last_trick,
            "no_trump": isinstance(count.trump, NoTrump),
            "trump_led": bool(view.trick.cards) and count.ranking.suit[view.trick.cards[0]] is count.trump,
            "partner_is_winning": bool(view.trick.cards) and odds.friend[view.trick.winner],
            "partner_to_play": any(seat in friends for seat, __ in self.later),
            "bidder_to_play": any(seat == view.bidder for seat, __ in self.later),
            "bidder_is_next": view.rules.left_of(view.seat) == view.bidder,
            "trumps_held": len(self.trumps) / len(view.hand),
            "trumps_out": len(self.trumps_out) / len(view.rules.ranks),
            "holds_top_trump": bool(self.trumps) and count.is_top(self.trumps[0]),
            "top_trump_points_out": self.unit * view.rules.count(tuple(self.trumps_out[:1])),
            "rivals_have_trump": self.rival_trumps,
            "partner_has_trump": max((odds.has_any(seat, self.trumps_out) for seat in friends), default=0),
            "side_winners": self.side_winners,
            "widow_seen": bool(view.widow),
        }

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
            "counter": own,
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
            "trump_unguards": self._unguards(card),
            "trump_bares_counter": self._bared_counter(card),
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
        ruffers = [
            (self.odds.ruffs(seat, suit, self.trumps_out), friend)
            for seat, friend in enumerate(self.odds.friend)
            if seat != view.seat
        ]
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
            "side_unguards": self._unguards(card),
            "side_bares_counter": self._bared_counter(card),
            "side_counters_kept": self.unit * view.rules.count(tuple(rest)),
            "side_keeps_top": bool(rest) and count.is_top(rest[0]),
            "side_thrown": throwing,
            "side_partner_ruffs": fsum(ruffs * friend for ruffs, friend in ruffers),
            "side_rival_ruffs": fsum(ruffs * (1 - friend) for ruffs, friend in ruffers),
            "side_makes_void": not rest and bool(self.trumps),
            "side_length": len(held) / 3,
            "side_cards_out": len(count.out[suit]) / len(view.rules.ranks),
            "side_points_out": self._points_out(card),
            "side_bidder_void": bidder_void,
            "side_throws_winner": throwing and not above and alone,
            "side_top_for_last_trick": self.last_trick * (not above and alone) * (1 - self.left) ** 3,
        }

    def _unguards(self, card: Card) -> bool:
        held = self.count.mine[self.count.ranking.suit[card]]
        return card != held[0] and len(self.count.above(held[0])) == len(held) - 1

    def _bared_counter(self, card: Card) -> float:
        rest = [other for other in self.count.mine[self.count.ranking.suit[card]] if other != card]
        bare = len(rest) == 1 and not self.count.is_top(rest[0])
        return self.unit * self.view.rules.points[rest[0]] if bare else 0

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
