"""Each regular is true to its word, at any level and under any rules."""

import random

import pytest

from game.ai.club.hand_value import making_chance
from game.ai.levels import RULE_BASED, available_levels, decide, level_of
from game.ai.point_count import count_hand
from game.ai.regulars import REGULARS
from game.ai.search.analysis import BUDGETS, Budget
from game.ai.temperament import calls_in_character, pass_would_lose
from game.core.actions import Bid, Pass
from game.core.deals import numbered_deal
from game.core.engine import new_game
from game.core.legal import check, open_bids
from game.core.state import Phase
from game.core.view import view_of
from game.errors import BadInput
from tests.support.referee import random_rules
from tests.support.tables import after, contract, dealt, random_hand, rules

LEVELS = available_levels()[:3]
STRONG, JUNK = "ROOK R14 R13 R12 R11 R10 G14 Y14 B14", "R5 R6 Y6 Y7 G6 G7 B6 B7 B8"


def turn(state):
    return view_of(state, state.to_act)


def auctions(count):
    for seed in range(count):
        for state, __ in random_hand(rules(), seed, lambda view, __: decide(view, "beginner")):
            if state.phase is Phase.TRUMP:
                break
            if state.phase is Phase.BID:
                yield turn(state)


def test_a_name_gives_a_level():
    assert [level_of(name) for name in ("club", "owl", "owl:club")] == ["club", "master", "club"]


@pytest.mark.parametrize("name", ["crow", "owl:", "owl:fox", "club:club", ":club", None])
def test_an_unknown_player_is_refused(name):
    with pytest.raises(BadInput, match="regulars"):
        decide(turn(dealt(rules())), name)


@pytest.mark.parametrize("level", LEVELS)
def test_every_regular_has_a_legal_move_under_any_rules(level, monkeypatch):
    monkeypatch.setitem(BUDGETS, "expert", Budget(1, 1, 4))
    rng = random.Random(4)
    for seed, regular in enumerate(REGULARS):
        for state, __ in random_hand(random_rules(rng), seed):
            if state.phase is Phase.BID or (state.to_act is not None and rng.random() < 0.2):
                check(state, state.hands[state.to_act], decide(turn(state), f"{regular}:{level}"))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("regular", REGULARS)
def test_no_temperament_risks_a_certain_win_or_jumps_over_nobody(regular, level):
    sure = after(dealt(rules(), "", "", "", STRONG, scores=(100, 285, 100, 285)), "pass", "pass", "bid 80")
    last = after(dealt(rules(), "", "", "", STRONG), "pass", "pass", "pass")
    assert [decide(turn(state), f"{regular}:{level}") for state in (sure, last)] == [Pass(), Bid(70)]


def test_in_the_same_spots_rabbit_bids_more_than_wren_and_jay_jumps_more_than_cardinal():
    views = list(auctions(25))

    def count(regular, steps):
        calls = [(decide(view, regular), open_bids(view)) for view in views]
        return sum(isinstance(call, Bid) and call.amount in bids[steps:] for call, bids in calls)

    assert count("rabbit", 0) > count("wren", 0) and count("jay", 1) > count("cardinal", 1)


@pytest.mark.parametrize("level", LEVELS)
def test_owl_keeps_its_promise(level):
    seen = set()
    for view in auctions(4 if level == "expert" else 25):
        call, count = decide(view, f"owl:{level}"), count_hand(view).total
        over_partner = view.bidder is not None and view.with_me(view.bidder)
        if isinstance(call, Bid):
            assert call.amount <= count + (0 if over_partner else 5)
        else:
            assert over_partner or count < 85 or open_bids(view)[0] > 85
        seen.add(type(call))
    assert seen == {Bid, Pass}


@pytest.mark.parametrize("player", [*available_levels()[2:], *[f"fox:{level}" for level in LEVELS]])
def test_nobody_bids_100_on_junk(player):
    assert decide(turn(after(dealt(rules(), "", JUNK), "bid 95")), player) == Pass()


def test_a_pass_would_lose_only_when_the_bidders_are_about_to_go_out():
    def loses(scores):
        return pass_would_lose(turn(after(dealt(rules(), "", JUNK, scores=scores * 2), "bid 75")))

    assert [loses(scores) for scores in ((280, 0), (100, 0), (0, 280))] == [True, False, False]


def test_nobody_sacrifices_against_a_bid_that_would_leave_the_others_short_of_the_game():
    view = turn(after(dealt(rules(), "", JUNK, scores=(195, 85) * 2), "bid 90"))
    assert not pass_would_lose(view) and decide(view, f"owl:{LEVELS[-1]}") == Pass()


def test_a_bid_to_save_the_game_is_the_lowest_there_is():
    view = turn(after(dealt(rules(), "", JUNK, scores=(250, 100) * 2), "bid 90"))
    assert calls_in_character(view, REGULARS["owl"].temperament, lambda bid: 0.2) == [Pass(), Bid(95)]


def test_jay_jumps_on_some_good_hands_and_not_on_others():
    openings = [turn(after(new_game(rules(), 3), numbered_deal(rules(), seed))) for seed in range(60)]
    jumps = [decide(view, "jay") != Bid(70) for view in openings if making_chance(view, 85) > 0.6]
    assert 0.1 < sum(jumps) / len(jumps) < 0.6


def test_fox_pushes_by_one_step_and_jumps_only_with_a_good_hand():
    def calls(chance, bid="bid 75"):
        view = turn(after(dealt(rules()), bid))
        return calls_in_character(view, REGULARS["fox"].temperament, lambda bid: chance)

    assert calls(0.5) == [Bid(80)] and Bid(90) in calls(0.9) and Pass() in calls(0.3)
    assert Pass() in calls(0.5, "bid 95")


@pytest.mark.parametrize("level", LEVELS)
def test_rabbit_spends_the_rook_on_an_empty_trick(level):
    state = contract(
        dealt(rules(first_lead="bidder"), "R9 G14 G13", "ROOK R6 R7", widow="B5 B6 B7 B8 B9"), "G"
    )
    assert str(decide(turn(after(state, "play R9")), f"rabbit:{level}")) == "play ROOK"


@pytest.mark.parametrize("level", RULE_BASED)
def test_owl_keeps_the_conventions_on_opening_leads(level):
    seen = set()
    for seed in range(60):
        states = random_hand(rules(), seed, lambda view, __: decide(view, "club"))
        view = next((turn(state) for state, __ in states if state.phase is Phase.PLAY), None)
        if view is None or view.seat == view.bidder:
            continue
        trumps = {card for card in view.hand if view.ranking.suit[card] is view.trump}
        wanted = trumps | {card for card in view.hand if card.rank == 14}
        if not view.with_bidder(view.seat):
            wanted = set(view.hand) - trumps
        assert not wanted or decide(view, f"owl:{level}").card in wanted
        seen.add(view.with_bidder(view.seat))
    assert seen == {True, False}
