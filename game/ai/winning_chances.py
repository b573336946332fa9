"""The chance of winning the game from any score, between equal players.

A table is worked out for the rules in force, from how hands usually end. It holds two sides' totals in
steps of a twelfth of the points in a hand. Where teams are not fixed, it sets each player against the leader.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from math import ceil, erf, exp, floor, fsum, sqrt
from operator import add, itemgetter, mul
from typing import NamedTuple

from game.core.rules import Rules
from game.core.scoring import hand_scores, may_go_out, points_needed, top_lead, winners
from game.core.view import View

STEPS = 12  # in the points of a hand
# At a table of Clubs: the usual bid, and how often the bidder's side takes each number of steps.
_WITH_PARTNERS = 9, {12: 0.14, 11: 0.15, 10: 0.2, 9: 0.17, 8: 0.14, 7: 0.09, 6: 0.06, 5: 0.03, 4: 0.02}
_ALONE = 7, {10: 0.1, 9: 0.15, 8: 0.25, 7: 0.23, 6: 0.17, 5: 0.07, 4: 0.03}
# The table's reach, in steps short of the target and in hands. Further off, a bell curve is as good.
_LEAST_DEPTH, _MOST_DEPTH, _MOST_HANDS = 4 * STEPS, 7 * STEPS, 10
_SWEEPS = 7
_SIDES = (0, 2), (1, 3)


def winning_chance(
    rules: Rules, scores: tuple[int, ...], seat: int, hands_played: int = 0, out: tuple[int, ...] = ()
) -> float:
    """The seat's chance once a hand has left these totals: exactly 0 or 1 if that ends the game.

    `hands_played` counts that hand, and `out` is from `may_go_out`.
    """
    if won := winners(rules, scores, out, hands_played):
        return float(seat in won)
    table, left = _table(rules), max(rules.hands - hands_played, 1)
    if rules.teams == "fixed":
        return table.chance(scores[seat], scores[1 - seat % 2], left)
    best = max(scores)
    chances = (0.5 if score == best else min(table.chance(score, best, left), 0.5) for score in scores)
    odds = [chance / (1 - chance) for chance in chances]
    return odds[seat] / fsum(odds)


def chance_after(view: View, side: tuple[int, ...], bid: int, points: int) -> float:
    """The seat's chance if this hand ends with the bidder's `side` taking these points."""
    rules = view.rules
    totals = tuple(map(add, view.scores, hand_scores(rules, side, bid, points, rules.total_points - points)))
    out = may_go_out(rules, side, points >= points_needed(rules, bid))
    return winning_chance(rules, totals, view.seat, view.hands_played + 1, out)


def may_end(rules: Rules, scores: tuple[int, ...], hands_played: int = 0) -> bool:
    """Whether the next hand could end the game, short of a moon bid."""
    if rules.hands:
        return hands_played + 1 >= rules.hands
    most = rules.total_points + rules.sweep_bonus
    return (
        max(scores) + most >= rules.target
        or min(scores) - rules.max_bid <= rules.lose_at < 0
        or 0 < rules.win_by <= top_lead(rules, scores) + most + rules.max_bid
    )


class _Outcome(NamedTuple):
    """One way for a hand to end, for two sides."""

    ours: int  # steps scored
    theirs: int
    out: tuple[int, ...]


def _outcomes(rules: Rules) -> dict[_Outcome, float]:
    step = rules.total_points / STEPS
    usual, takings = _ALONE if rules.teams == "solo" else _WITH_PARTNERS
    bid = max(round(usual * step), rules.min_bid)
    sides, bidding = (2, 1) if rules.teams == "fixed" else (rules.players, 1 + (rules.teams == "called"))
    pairs, defending = sides * (sides - 1), sides - bidding
    outcomes: dict[_Outcome, float] = defaultdict(float)
    two_sides = replace(rules, players=4)
    for taken, often in takings.items():
        points = round(taken * step)
        scored = hand_scores(rules, (0,), bid, points, rules.total_points - points)
        bidders, defenders = round(scored[0] / step), round(scored[1] / step)
        if_we_bid, if_they_bid = (may_go_out(two_sides, side, points >= bid) for side in _SIDES)
        outcomes[_Outcome(bidders, defenders, if_we_bid)] += often * bidding * defending / pairs
        outcomes[_Outcome(defenders, bidders, if_they_bid)] += often * bidding * defending / pairs
        outcomes[_Outcome(bidders, bidders, ())] += often * bidding * (bidding - 1) / pairs
        outcomes[_Outcome(defenders, defenders, ())] += often * defending * (defending - 1) / pairs
    return {outcome: often for outcome, often in outcomes.items() if often}


def _bell(deviations: float) -> float:
    return (1 + erf(deviations / sqrt(2))) / 2


def _clamped(chance: float) -> float:
    return min(max(chance, 0.01), 0.99)


class _ToTarget:
    """A game to a target. A side's place in the table is the number of steps that it still needs."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.step = replace(rules, players=4, teams="fixed"), rules.total_points / STEPS
        self.outcomes = _outcomes(rules)
        self.pace = max(fsum(often * way.ours for way, often in self.outcomes.items()), 0.5)
        self.swing = sqrt(fsum(often * (way.ours - way.theirs) ** 2 for way, often in self.outcomes.items()))
        self.lost_at = (rules.target - rules.lose_at) / self.step if rules.lose_at else float("inf")
        self.whole = self.lost_at <= _MOST_DEPTH  # every score of a game still going is in the table
        usual_depth = min(max(rules.target / self.step + 2 * STEPS, _LEAST_DEPTH), _MOST_DEPTH)
        self.last = ceil(self.lost_at if self.whole else usual_depth)
        self.first = -STEPS if rules.must_go_out else 0
        self.won_by = rules.win_by / self.step if rules.win_by else float("inf")
        self.size = self.last - self.first + 1
        self.cells = self._solve()

    def chance(self, ours: int, theirs: int, hands_left: int) -> float:
        we, they = (max((self.rules.target - score) / self.step, self.first) for score in (ours, theirs))
        if self.whole:
            return self._read(min(we, self.last), min(they, self.last))
        trust = min((self.last - max(we, they)) / STEPS, 1)  # the table fades into the curve at its edge
        if trust <= 0:
            return self._curve(we, they)
        return trust * self._read(we, they) + (1 - trust) * self._curve(we, they)

    def _cell(self, we: int, they: int) -> int:
        return (max(we, self.first) - self.first) * self.size + max(they, self.first) - self.first

    def _read(self, we: float, they: float) -> float:
        row, column = min(floor(we), self.last - 1), min(floor(they), self.last - 1)
        at, down, across = self._cell(row, column), we - row, they - column
        near, far = (
            self.cells[cell] * (1 - across) + self.cells[cell + 1] * across for cell in (at, at + self.size)
        )
        return near * (1 - down) + far * down

    def _curve(self, we: float, they: float) -> float:
        """The lead as a random walk over the hands likely to be left, unless a side sinks out first."""
        hands = 1 + max(min(we, they), 0) / self.pace
        race = _bell((they - we) / (self.swing * sqrt(hands) or 1))
        # With `win_by`, a lead is worth at least its share of the way there.
        race = max(
            race, _clamped(0.5 + (they - we) / (2 * self.won_by + STEPS)), key=lambda it: abs(it - 0.5)
        )
        we_sink, they_sink = (
            exp(-2 * self.pace * (max(self.lost_at - need, 0) + STEPS / 2) / (self.swing**2 / 2 or 1))
            for need in (we, they)
        )
        return they_sink * (1 - we_sink) + race * (1 - we_sink - they_sink + 2 * we_sink * they_sink)

    def _known(self, we: int, they: int, out: tuple[int, ...]) -> float | None:
        """The chance after a hand, if that needs no table: the game is over, or has left the table."""
        scores = tuple(round(self.rules.target - need * self.step) for need in (we, they))
        if won := winners(self.rules, scores * 2, out):
            return float(0 in won)
        return self._curve(we, they) if max(we, they) > self.last else None

    def _solve(self) -> list[float]:
        """Each cell is the mean of those that a hand leads to. Sets lead backwards, so that takes sweeps."""
        needs = range(self.first, self.last + 1)
        cells = [self._curve(we, they) for we in needs for they in needs]
        known, plans = cache(self._known), []
        for we, they in sorted(((we, they) for we in needs for they in needs if we < they), key=sum):
            settled, onward, weights = 0.0, [0, 0], [0.0, 0.0]  # so that `itemgetter` gives a tuple
            for (ours, theirs, out), often in self.outcomes.items():
                us, them = we - ours, they - theirs
                inside = 0 < us < self.last and 0 < them < self.last and abs(us - them) < self.won_by
                if inside or (end := known(us, them, out)) is None:
                    onward.append(self._cell(us, them))
                    weights.append(often)
                else:
                    settled += often * end
            plans.append((self._cell(we, they), self._cell(they, we), settled, itemgetter(*onward), weights))
        for __ in range(_SWEEPS):
            for cell, mirror, settled, following, weights in plans:
                cells[cell] = chance = settled + fsum(map(mul, weights, following(cells)))
                cells[mirror] = 1 - chance
        return cells


class _FixedHands:
    """A game of so many hands, in which only the lead counts."""

    def __init__(self, rules: Rules) -> None:
        self.step = rules.total_points / STEPS
        gains: dict[int, float] = defaultdict(float)
        for way, often in _outcomes(rules).items():
            gains[way.ours - way.theirs] += often
        self.swing = sqrt(fsum(often * gain**2 for gain, often in gains.items()))
        self.gains = [{0: 1.0}]  # for each number of hands, how often they add each amount to a lead
        for __ in range(min(rules.hands, _MOST_HANDS)):
            sums: dict[int, float] = defaultdict(float)
            for before, first in self.gains[-1].items():
                for gain, second in gains.items():
                    sums[before + gain] += first * second
            self.gains.append(sums)
        self._at = cache(self._from_lead)

    def chance(self, ours: int, theirs: int, hands_left: int) -> float:
        lead = (ours - theirs) / self.step
        curve = _bell(lead / (self.swing * sqrt(hands_left) or 1))
        if hands_left > _MOST_HANDS:
            return curve
        low = floor(lead)
        table = self._at(low, hands_left) * (low + 1 - lead) + self._at(low + 1, hands_left) * (lead - low)
        # The usual hands leave gaps between the leads that they reach, which real hands fill.
        return (table + curve) / 2

    def _from_lead(self, lead: int, hands: int) -> float:
        ends = self.gains[hands].items()
        return fsum(often * ((lead + gain > 0) + (lead + gain == 0) / 2) for gain, often in ends)


@lru_cache(maxsize=16)
def _table(rules: Rules) -> _ToTarget | _FixedHands:
    return _FixedHands(rules) if rules.hands else _ToTarget(rules)
