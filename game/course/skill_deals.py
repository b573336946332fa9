"""Fresh deals in which one skill decides the hand, under any rules.

Club plays a deal out. Then one seat plays it again, careless of that skill alone, and the deal is kept if
that seat's side does far worse. It needs no search, so it works where that is not compiled.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.club import player as club
from game.cancel import Stop, Stopped, never
from game.core.actions import MOON, Action, Bid, Deal, Discard, Pass, Play
from game.core.cards import NoTrump
from game.core.deals import first_dealer, numbered_deal
from game.core.engine import apply
from game.core.legal import may_pass, open_bids, playable
from game.core.rules import Rules
from game.core.scoring import scores_in
from game.core.state import Phase, State
from game.core.view import View, view_of
from game.formats.record import Record
from game.language import N_, _, pgettext

MOST_DEALS = 200  # after these, the one in which the skill matters most will do
SWING = 0.5  # of a hand's points: what carelessness must cost
ENDING = 5  # tricks


class Skill(StrEnum):
    BID = auto()
    DISCARD = auto()
    DRAW = auto()
    DEFEND = auto()
    FINISH = auto()


_WORDS = {  # a title, and what Turtle says first
    Skill.BID: (N_("A hand to bid"), N_("Count your hand, and go no higher than it’s worth.")),
    Skill.DISCARD: (
        N_("A hand to discard"),
        N_("The bid is yours. What you put away will decide it."),
    ),
    Skill.DRAW: (
        N_("A hand to draw trump"),
        N_("The bid is yours. Count their trumps, and take them away."),
    ),
    Skill.DEFEND: (N_("A hand to defend"), N_("This bid can be set. Watch who is winning each trick.")),
    Skill.FINISH: (
        N_("A hand to finish"),
        N_("I’ve played the first tricks for you. The last ones decide it."),
    ),
}


def skill_name(skill: Skill) -> str:
    """It completes "Deal me a hand to…"."""
    return {
        Skill.BID: pgettext("skill", "Bid"),
        Skill.DISCARD: pgettext("skill", "Discard"),
        Skill.DRAW: pgettext("skill", "Draw trump"),
        Skill.DEFEND: pgettext("skill", "Defend"),
        Skill.FINISH: pgettext("skill", "Finish"),
    }[skill]


def skill_title(skill: Skill) -> str:
    return _(_WORDS[skill][0])


def skill_plan(skill: Skill) -> str:
    return _WORDS[skill][1]


class SkillDeal(NamedTuple):
    record: Record  # one hand, which stops where seat 0 takes over
    par: int  # the margin that Club reaches from there
    swing: int  # and how much less a careless player does


def skills_under(rules: Rules) -> list[Skill]:
    return [skill for skill in Skill if rules.widow or skill is not Skill.DISCARD]


def find_deal(rules: Rules, skill: Skill, number: int, stop: Stop = never) -> SkillDeal:
    best: SkillDeal | None = None
    for index in range(MOST_DEALS):
        if stop():
            raise Stopped
        dealt = Record(rules, first_dealer(rules, number + index), (), (numbered_deal(rules, number, index),))
        for found in _trials(dealt, skill, overbids=number % 3 == 0):
            if found.swing >= SWING * rules.total_points:
                return found
            best = found if best is None or found.swing > best.swing else best
    return best or SkillDeal(dealt, margin(played_out(dealt.replay())[-1], 0), 0)


def margin(state: State, seat: int) -> int:
    ours, theirs = scores_in(state.results[-1] if state.results else None, seat)
    return ours - theirs


Choose = Callable[[View], Action | None]  # None leaves the choice to Club


def played_out(state: State, choose: Choose = lambda view: None) -> list[State]:
    """This state, and each one after it to the end of the hand."""
    states = [state]
    while state.to_act is not None:
        view = view_of(state, state.to_act)
        state = apply(state, choose(view) or club.decide(view, Random(0)))[0]
        states.append(state)
    return states


def _trials(dealt: Record, skill: Skill, overbids: bool) -> Iterator[SkillDeal]:
    """One for each seat that has use for the skill. In some deals to bid, the right call is a pass."""
    line = played_out(dealt.replay())
    if not (end := line[-1]).results:
        return
    result, careless = end.results[-1], _overbid if skill is Skill.BID and overbids else _CARELESS[skill]
    for seat in dealt.rules.seats:
        wins = result.made == (seat in result.side)
        suits = {
            Skill.BID: seat not in result.side if overbids else seat == result.bidder and wins,
            Skill.DISCARD: seat == result.bidder and wins,
            Skill.DRAW: seat == result.bidder and wins and not isinstance(result.trump, NoTrump),
            Skill.DEFEND: seat not in result.side and wins,
            Skill.FINISH: wins,
        }[skill]
        if suits:
            start = next(at for at, state in enumerate(line) if _begins(skill, state))

            def choose(view: View, seat: int = seat) -> Action | None:
                return careless(view) if view.seat == seat else None

            swing = margin(end, seat) - margin(played_out(line[start], choose)[-1], seat)
            yield SkillDeal(_from_seat(dealt, line[start], seat), margin(end, seat), swing)


def _begins(skill: Skill, state: State) -> bool:
    if skill is Skill.FINISH:
        return state.phase is Phase.PLAY and len(state.tricks) >= state.rules.hand_size - ENDING
    return skill is Skill.BID or state.phase is (Phase.TRUMP if skill is Skill.DISCARD else Phase.PLAY)


def _from_seat(dealt: Record, state: State, seat: int) -> Record:
    """The hand so far, with the table turned so that this seat is seat 0."""
    hands = state.deal.hands
    actions = (Discard(state.discard) if isinstance(it, Discard) else it for __, it in state.turns)
    deal = Deal(hands[seat:] + hands[:seat], state.deal.widow)
    return replace(dealt, dealer=(dealt.dealer - seat) % len(hands), actions=(deal, *actions))


def _never_bid(view: View) -> Action | None:
    return Pass() if view.phase is Phase.BID and may_pass(view) else None


def _overbid(view: View) -> Action | None:
    """One bid more than Club would make, against the other side."""
    if view.phase is not Phase.BID or view.bidder is None or view.with_me(view.bidder):
        return None
    bids = [bid for bid in open_bids(view) if bid != MOON]
    has_bid = any(seat == view.seat and isinstance(action, Bid) for seat, action in view.turns)
    return Bid(bids[0]) if bids and not has_bid else None


def _discard_lowest(view: View) -> Action | None:
    """With no thought of emptying a color."""
    if view.phase is not Phase.DISCARD:
        return None
    rules, ranking = view.rules, view.ranking
    barred = rules.discard_counters == "banned"
    lowest = sorted(view.hand, key=lambda card: (barred and rules.points[card] > 0, ranking.power[card]))
    return Discard(tuple(sorted(lowest[: rules.widow])))


def _never_lead_trump(view: View) -> Action | None:
    if view.phase is not Phase.PLAY or view.trick.cards:
        return None
    others = [card for card in view.hand if view.ranking.suit[card] is not view.trump]
    return Play(max(others, key=view.ranking.power.__getitem__)) if others else None


def _play_highest(view: View) -> Action | None:
    if view.phase is not Phase.PLAY:
        return None
    return Play(max(playable(view, view.hand), key=view.ranking.power.__getitem__))


_CARELESS: dict[Skill, Choose] = {
    Skill.BID: _never_bid,
    Skill.DISCARD: _discard_lowest,
    Skill.DRAW: _never_lead_trump,
    Skill.DEFEND: _play_highest,
    Skill.FINISH: _play_highest,
}
