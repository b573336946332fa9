"""What spares the player a click, and what mends a wrong one."""

import pygame
import pytest

from game.coach.review import decisions
from game.core.actions import MOON, Bid, Discard, Play
from game.core.state import Phase
from game.formats.notation import parse_card
from game.formats.rulefile import presets
from game.stats.queries import Selection, figures
from game.words.readout import decided
from scenes import routes
from scenes.table.sitdown.start import sit_down
from tests.support.contests import play_until
from tests.support.shelves import answer_here, short_game
from tests.support.store import in_slot, shelve
from tests.support.tables import deal_with, rules
from tests.support.window import record_of

GAME = rules(first_lead="bidder")
ON_LEAD = record_of(GAME, "bid 120", "trump B", "discard R12 Y7 Y10 Y12 G5")
TOP_TRUMPS = "ROOK G14 G13 G12 G11 G10 G9 G8 G7"


def saved(player):
    return in_slot(player.app.home)


@pytest.fixture(autouse=True)
def club_stands_in(monkeypatch):
    monkeypatch.setattr("game.live.session.default_partner", lambda: "cardinal")


@pytest.mark.parametrize("preset", presets())
def test_every_bid_up_to_nine_tenths_of_the_points_is_two_clicks_away_in_the_largest_text(player, preset):
    game = presets()[preset]
    me = player(size=(768, 480), text_size=150).sit(record_of(game, dealer=game.players - 1))
    likely = range(game.min_bid, round(0.9 * game.total_points) + 1, 5)
    assert set(likely) <= {control.name for control in me.scene.controls}
    me.click(likely[-1])
    me.click("bid")
    assert me.table.session.record.actions[1] == Bid(likely[-1])


def test_each_open_bid_has_a_button_of_its_own_however_many_are_left(player):
    game, me = rules(preset="full-deck", moon=500), player()
    for standing in range(70, 205, 5):
        sit_down(me.app, record_of(game, f"bid {standing}", dealer=2))
        offered = set()
        for __ in range(2):
            boxes = [control.box for control in me.scene.controls]
            assert all(len(box.collidelistall(boxes)) == 1 for box in boxes), standing
            offered |= {control.name for control in me.scene.controls if isinstance(control.name, int)}
            if any(control.name == "more bids" for control in me.scene.controls):
                me.control("more bids").action()
        assert offered == {*range(standing + 5, 205, 5), MOON}


def test_the_highest_bids_and_the_moon_are_on_the_next_page(player):
    me = player().sit(record_of(rules(preset="full-deck", moon=500)))
    me.click("more bids")
    me.click(MOON)
    me.key(pygame.K_RETURN)
    assert me.table.session.record.actions[1] == Bid(MOON)


def test_the_player_is_never_asked_for_the_last_card(player, monkeypatch):
    monkeypatch.setattr("game.core.foregone.SLICES", 0)
    monkeypatch.setattr("game.core.foregone._plain_scores", lambda state: None)
    monkeypatch.setattr("game.core.foregone.claims", lambda state: False)
    me, asked = player().sit(ON_LEAD), []
    while me.at != "score":
        asked.append(len(me.table.view.hand))
        me.table.propose(Play(next(filter(me.scene.may_pick, me.table.hand))))
        me.settle()
    assert asked == [9, 8, 7, 6, 5, 4, 3, 2]


@pytest.mark.parametrize(("holder", "words"), [(0, "No card can change"), (1, "West takes the rest")])
def test_a_decided_hand_is_shown_and_finished_whoever_holds_the_winners(player, holder, words):
    deal = deal_with(GAME, *[""] * holder, TOP_TRUMPS, widow="Y5 Y6 Y7 Y8 Y9")
    me = player(speed="normal", always_play_out=True)
    table = sit_down(me.app, record_of(GAME, *["pass"] * holder, "bid 120", "trump G", deal=deal))
    table.act(Discard(deal.widow))
    while not table.banner:
        assert not table.my_turn and not table.shown_view.open_cards
        me.app.advance(0.1, [])
    assert words in table.banner.words and all(len(hand) == 9 for hand in table.shown_view.open_cards[:4])
    assert "take back" not in [control.name for control in me.scene.controls]
    assert me.settle().at == "score" and table.view.scores[holder] == 120
    me.key(pygame.K_RETURN)
    assert me.settle().table.view.phase is not Phase.DEAL and not table.shown_view.open_cards


def test_playing_a_settled_hand_out_is_offered_and_the_player_may_play_on(player):
    deal = deal_with(GAME, "", TOP_TRUMPS, widow="Y5 Y6 Y7 Y8 Y9")
    me = player().sit(record_of(GAME, "pass", "bid 120", "trump G", Discard(deal.widow), deal=deal))
    assert me.table.my_turn and "Play the rest" in me.words and not me.table.shown_view.open_cards
    me.key(pygame.K_RETURN)
    assert len(me.settle().table.hand) == 8 and "Take back" in me.words
    assert [each.auto for each in decisions(saved(me), 0)] == [False, True]  # the pass, and that card
    me.app.change(speed="normal")
    me.click("play out", pause=0.1)
    assert me.table.shown_view.open_cards and "Take back" not in me.words
    assert me.settle().at == "score" and me.table.view.scores[1] == 120


@pytest.mark.parametrize("switches", [{}, {"widow_shown": "none"}, {"trump_before_widow": True}])
def test_a_computer_takes_five_seconds_over_the_widow_trump_and_discard(player, switches):
    me = player(speed="normal")
    table = sit_down(me.app, record_of(rules(**switches), "pass"))
    table.act(Bid(120))
    seconds = on_view = 0.0
    while table.view.phase is not Phase.PLAY or not table.director.idle:
        me.app.advance(0.02, [])
        seconds += 0.02 * (table.view.phase is not Phase.BID) * me.app.home.caught_up
        on_view += 0.02 * bool(table.overrides.widow_up)
    assert seconds < 5 and (on_view > 2.6 or "widow_shown" in switches)


def test_a_slip_is_taken_back_once_with_all_that_followed_and_the_record_says_so(player):
    me = player().sit(ON_LEAD)
    me.click_card(me.table.hand[-1])
    me.settle().key(pygame.K_u)
    assert me.settle().table.my_turn and "Take back" not in me.words
    assert (saved(me).actions, saved(me).sitting.take_backs) == (ON_LEAD.actions, 1)


def test_taking_back_passes_over_a_forced_card(player):
    deal = deal_with(GAME, "R5 G5 Y5 Y6 Y7 Y8 Y9 Y10 Y11", "R14 G14 G6 R6 B5 B6 B7 B8 B9")
    me = player().sit(record_of(rules(first_lead="bidder", widow_shown="none"), deal=deal))
    session = me.table.session
    me.table.act(*record_of(GAME, "pass", "bid 120", "trump B", Discard(deal.widow), "play R14").actions[1:])
    me.settle().click_card(parse_card("R5"))
    me.table.take_back()
    assert len(session.record.actions) == 1


@pytest.mark.parametrize("record", [record_of(GAME), ON_LEAD], ids=["auction", "play"])
def test_the_computer_finishes_one_hand_and_no_more(player, record):
    me = player().sit(record)
    me.key(pygame.K_ESCAPE)
    me.key(pygame.K_f)
    assert me.settle().at == "score"
    start, played = len(record.actions), saved(me)
    assert played.sitting.finished_for_me == (start,)
    me.key(pygame.K_RETURN)
    assert me.settle().table.my_turn
    next_hand = len(played.actions) + 1
    assert saved(me).is_aided(0, 1, next_hand - 1) and not saved(me).is_aided(0, next_hand, next_hand + 99)


def test_the_statistics_count_take_backs_and_finished_hands(player, home):
    shelve(home, short_game(), take_backs=3, finished_for_me=(1,))
    assert figures(home.whose, Selection()).take_backs == 3
    me = player()
    answer_here(me.app.worker)
    routes.statistics(me.app)
    assert "Moves taken back: 3. Hands finished for you: 1." in me.settle().words


@pytest.mark.parametrize(("passes", "words"), [(0, "We are set"), (1, "They are set")])
def test_the_contract_says_who_is_set(player, passes, words):
    me = player()
    deal = deal_with(GAME, "R14 G14 Y14 B14 ROOK R5 G5 Y5 B5") if passes else None
    table = sit_down(me.app, record_of(GAME, *["pass"] * passes, "bid 120", deal=deal))
    while not (table.my_turn and decided(table.view) is False):
        play_until(me, moves=1)
        me.settle()
    assert words in me.words and not table.view.results


def test_after_a_review_enter_goes_on_to_the_next_hand(player):
    me = player().sit(ON_LEAD)
    play_until(me, "score")
    me.settle().click("review")
    me.key(pygame.K_ESCAPE)
    assert me.scene.focused.label == "Next hand"
