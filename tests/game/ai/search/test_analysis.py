import random
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.ai.levels import SEARCHING, available_levels, decide, rng_for
from game.ai.native.bitstate import BitState
from game.ai.search.analysis import BUDGETS, Budget, analyse, chance_to_make
from game.ai.search.beliefs import Beliefs, Style
from game.cancel import Stopped
from game.core.actions import Bid, Deal, Discard, Pass, Play
from game.core.legal import check, legal_actions
from game.core.state import Phase
from game.core.view import view_of
from game.formats.notation import parse_cards
from game.formats.rulefile import presets
from tests.support.referee import random_rules
from tests.support.tables import after, contract, dealt, random_hand, rules

pytestmark = pytest.mark.skipif("master" not in available_levels(), reason="needs the compiled modules")
STRONG, WEAK = "ROOK R14 R13 R12 R11 R10 G14 Y14 B14", "R5 R6 Y6 Y7 G6 G7 B6 B7 B8"


def turns(rules, seed):
    """The positions of a hand in which everybody bids and plays at random."""
    return [state for state, __ in random_hand(rules, seed) if state.to_act is not None]


def analysis(view, deals, **more):
    return analyse(view, Budget(10**7, deals, deals, deals), random.Random(0), **more)


def appraise(view, actions, deals):
    return list(map(analysis(view, deals).appraisals.get, actions))


def drawn(view, count):
    beliefs = Beliefs(view, random.Random(0), 1.0)
    table = BitState(beliefs.encoding.setup)
    for __ in range(count):
        beliefs.draw(table)
        yield [
            set(beliefs.encoding.cards(mask, table.trump))
            for mask in (*table.hands, table.discard, table.widow)
        ]


@pytest.mark.parametrize("seed", range(4))
def test_any_history_under_any_rules_gets_a_legal_move(seed, monkeypatch):
    monkeypatch.setitem(BUDGETS, "master", Budget(1, 1))
    rng = random.Random(seed)
    for number in range(8):
        for state in turns(random_rules(rng), number):
            if state.phase is not Phase.PLAY or rng.random() < 0.3:
                check(state, state.hands[state.to_act], decide(view_of(state, state.to_act), "master"))


@pytest.mark.parametrize("seed", range(4))
def test_every_sampled_deal_fits_the_view(seed):
    rng = random.Random(seed)
    for number in range(10):
        table = random_rules(rng)
        for state in turns(table, number)[::3]:
            view = view_of(state, rng.choice(table.seats))
            for *hands, discard, widow in drawn(view, 3):
                assert [len(hands[seat]) for seat in table.seats] == [len(hand) for hand in state.hands]
                assert hands[view.seat] == set(view.hand) and set(view.discard) <= discard
                assert len(widow) == table.widow and set(view.widow) <= widow
                aside = discard if state.widow_taken else widow
                assert sorted([*aside, *state.played, *(c for hand in hands for c in hand)]) == sorted(
                    table.deck
                )
                assert not any(hands[seat] & widow for seat in table.seats if seat != state.bidder)
                if state.has_discarded:
                    assert set(state.face_up(tuple(discard))) == set(state.shown_discard)
                if state.called and not table.call_own:
                    assert state.called not in hands[state.bidder] | discard
                for trick in (*state.tricks, state.trick):
                    for seat, card in zip(trick.seats, trick.cards, strict=True):
                        led = state.ranking.suit[trick.cards[0]]
                        if state.ranking.suit[card] is not led and card not in table.wild:
                            assert all(state.ranking.suit[held] is not led for held in hands[seat])


def test_playing_the_rook_shows_no_void():
    state = contract(dealt(rules(first_lead="bidder"), "R9 R8", "ROOK R6", widow="B5 B6 B7 B8 B9"), "G")
    deals = drawn(view_of(after(state, "play R9", "play ROOK"), 2), 200)
    assert any(card.colour == "R" for hands in deals for card in hands[1])


def test_the_bidder_is_believed_to_hold_trumps_and_to_have_kept_them():
    state = contract(dealt(rules(), "G14 G13 G12", "", WEAK, widow="G8 G9 B9 Y8 R7"), "G", 95)
    deals = list(drawn(view_of(state, 2), 400))
    greens = [fmean(sum(card.colour == "G" for card in deal[pile]) for deal in deals) for pile in (0, 1, 6)]
    assert greens[0] > 4 and greens[1] < 2 and greens[2] < 0.5


@pytest.mark.parametrize("level", available_levels())
@pytest.mark.parametrize("preset", ["kentucky", "five-player"])
def test_changing_the_hidden_cards_changes_no_decision(level, preset):
    positions = turns(presets()[preset], 4)
    for state in positions[0], positions[-14]:
        one, other = [seat for seat in state.rules.seats if seat != state.to_act][:2]
        hands = list(state.hands)
        hands[one], hands[other] = (hands[other][0], *hands[one][1:]), (hands[one][0], *hands[other][1:])
        changed = replace(state, hands=tuple(hands), deal=Deal(tuple(hands), state.deal.widow))
        assert decide(view_of(changed, state.to_act), level) == decide(view_of(state, state.to_act), level)


def test_an_answer_does_not_depend_on_what_was_asked_before():
    views = [view_of(state, state.to_act) for state in turns(rules(), 2)[:12]]

    def answers(views):
        return {view.turns: analysis(view, 8) for view in views}

    assert answers(views) == answers(views[::-1])


@pytest.mark.parametrize("level", SEARCHING)
def test_a_search_stops_when_told(level):
    with pytest.raises(Stopped):
        decide(view_of(dealt(rules(), STRONG), 0), level, stop=lambda: True)


def test_a_player_bids_on_when_passing_would_lose_the_game():
    hand = "G14 G12 G9 G7 R13 R6 Y8 Y7 B6"

    def answer(scores):
        state = after(dealt(rules(), hand, dealer=0, scores=scores), "bid 100", "pass", "pass")
        passing, bidding = appraise(view_of(state, 0), [Pass(), Bid(105)], 600)
        return passing.gap - bidding.gap

    assert answer((150, 290, 150, 290)) > answer((0, 0, 0, 0))


def test_a_sure_moon_is_shot():
    table = rules(moon=500, first_lead="bidder", target=5000)
    state = dealt(table, "ROOK R14 R13 R12 R11 R10 R9 R8 R7")
    assert str(decide(view_of(state, 0), "master")) == "bid moon"


def test_an_appraisal_values_every_legal_card_on_the_same_deals():
    state = contract(dealt(rules(first_lead="bidder"), STRONG, widow="B5 B6 B7 B8 B9"), "R")
    view = view_of(state, 0)
    appraisals = {each.action: each for each in appraise(view, legal_actions(view, view.hand), 24)}
    thirteen, twelve = (appraisals[Play(card)] for card in parse_cards("R13 R12"))
    assert thirteen.endings == twelve.endings and len(thirteen.endings) == 24
    assert thirteen.made == 1 and thirteen.points > 110


def test_the_chance_of_a_bid_falls_as_it_rises_and_grows_with_the_hand():
    def chances(hand):
        view = view_of(dealt(rules(), hand), 0)
        return [each.made for each in appraise(view, [Bid(70), Bid(100), Bid(120)], 100)]

    low, middle, high = chances(WEAK)
    assert low > middle >= high and middle < 0.3 and chances(STRONG)[1] > 0.9


def test_any_seat_can_size_up_the_hand_out_of_turn():
    state = contract(dealt(rules(), WEAK, "", STRONG), "R", 70)
    partners, bidders = (chance_to_make(view_of(state, seat), 100, random.Random(0)) for seat in (2, 0))
    assert partners > bidders


@pytest.mark.parametrize("level", SEARCHING)
def test_a_level_plays_the_top_choice_of_the_analysis(level):
    state = contract(dealt(rules(first_lead="bidder"), "G14 G12 G10 G8 R14 R6 Y8 Y7 B6"), "G")
    for view in view_of(dealt(rules(), STRONG), 0), view_of(state, 0):
        found = analyse(view, BUDGETS[level], rng_for(view, 0))
        assert decide(view, level) == found.best == next(iter(found.appraisals))


def test_one_more_discard_is_weighed_and_changes_nothing_for_the_others():
    state = after(dealt(rules(), STRONG), "bid 70", "pass", "pass", "pass", "trump R")
    view, budget, wild = (
        view_of(state, 0),
        Budget(150_000, 960, 1, 24),
        Discard(parse_cards("R11 R12 R13 R14 ROOK")),
    )
    plain, more = (analyse(view, budget, random.Random(0), also=also).appraisals for also in ((), (wild,)))
    assert more.pop(wild).gap > 30 and more == plain


def test_a_pass_is_valued_by_how_the_others_are_known_to_bid():
    view = view_of(after(dealt(rules(), "ROOK R14 Y14 G9 G7 R6 Y6 B7 B8", dealer=2), "bid 70"), 0)
    passes = [
        analysis(view, 96, styles=dict.fromkeys((1, 2, 3), style)).appraisals[Pass()] for style in Style
    ]
    assert len({each.endings for each in passes}) == len(Style)
