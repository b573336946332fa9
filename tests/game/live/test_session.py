import random

import pytest
from msgspec.structs import replace

from game.ai.levels import decide
from game.coach.evaluation import after_trump
from game.core.actions import Bid, Deal, Discard, Pass, Trump
from game.core.cards import Colour
from game.core.engine import steps
from game.errors import IllegalAction
from game.formats.notation import parse_action
from game.formats.record import HUMAN, Record, read_record
from game.live.session import Session, new_record, seating
from tests.support.tables import SAMPLES, rules
from tests.support.window import record_of


def play_hands(session, level, hands):
    while len(session.shown_view.view.results) < hands and not session.over:
        session.deal() if session.to_act is None else session.act(decide(session.view_to_act(), level))
    return session


def deals(session):
    return [action for action in session.record.actions if isinstance(action, Deal)]


def test_the_same_deal_number_gives_the_same_cards_at_any_level_whatever_is_played():
    first, second = (
        play_hands(Session(new_record(rules(target=900), seating(rules(), level, level), 77)), level, 3)
        for level in ("beginner", "club")
    )
    assert first.record.actions != second.record.actions
    assert first.record.dealer == second.record.dealer
    assert deals(first)[:3] == deals(second)[:3]
    assert len(set(deals(first))) == len(deals(first))


def test_partner_and_opponents_have_their_own_levels():
    assert seating(rules(), "club", "beginner") == (HUMAN, "beginner", "club", "beginner")
    assert seating(rules(preset="three-player"), "club", "beginner") == (HUMAN, "beginner", "beginner")


def test_actions_settled_together_are_all_taken_or_none():
    session = Session(record_of(rules(), "bid 120"))
    before = session.record
    with pytest.raises(IllegalAction):
        session.act(Trump(Colour.RED), Discard(()))
    assert session.record is before and not session.pending_events


def test_every_action_is_saved():
    saved = []
    session = Session(record_of(rules()), save=lambda record, over: saved.append(record.actions[1:]))
    session.act(Bid(70))
    session.act(Pass())
    assert saved == [(Bid(70),), (Bid(70), Pass())]


def test_what_is_undone_can_be_redone_until_another_move_is_made():
    session = play_hands(Session(record_of(rules())), "club", 1)
    whole, decisions = session.record, session.decisions()
    session.go_to(decisions[1])
    assert session.to_act == 0 and not session.pending_events and session.decisions() == decisions
    session.go_to(len(whole.actions))
    assert session.record == whole
    session.go_to(1)
    session.act(Bid(120))
    assert session.decisions() == [1, 2]


def test_cards_are_open_only_when_asked_for():
    session = Session(record_of(rules()))
    assert session.shown_view.open_cards == ()
    session.open_cards = True
    assert session.shown_view.open_cards[1] == session.record.actions[0].hands[1]


def test_the_story_stops_at_what_has_been_shown():
    session = Session(record_of(rules(), "bid 70"))
    session.act(Pass())
    assert [type(event).__name__ for event, __ in session.story()] == ["Dealt", "BidMade"]


def test_a_game_with_no_number_deals_the_same_cards_when_it_is_played_again():
    session = play_hands(Session(Record(rules(target=900), 0)), "club", 2)
    first = deals(session)
    session.go_to(0)
    assert deals(play_hands(session, "beginner", 2))[:2] == first[:2]


def test_the_player_takes_the_seat_that_the_record_gives_to_a_human():
    session = Session(new_record(rules(), ("club", "beginner", HUMAN, HUMAN), 1))
    assert session.seat == 2
    assert [session.player(seat) for seat in range(4)] == ["club", "beginner", HUMAN, "club"]


def test_a_record_that_names_people_and_no_level_leaves_the_player_a_seat():
    session = Session(new_record(rules(), ("ann", "bo", "cy", "di"), 1))
    assert [session.player(seat) for seat in range(4)] == [HUMAN, "club", "club", "club"]


def test_the_story_of_any_deal_is_what_was_shown_and_replays_no_other(monkeypatch):
    whole = read_record(SAMPLES / "finished-v1.rook")
    thrown_in = (whole.actions[0], *[Pass()] * 4)
    session = Session(replace(whole, dealer=(whole.dealer - 1) % 4, actions=()))
    session.act(*thrown_in, *whole.actions)
    shown = [(event, seen.view) for event, seen in session.pending_events]
    for __ in range(len(shown) - 3):
        session.pending_events.popleft()
    assert [step for deal in range(session.deal_count) for step in session.story(deal)] == shown[:-3]
    taken = []
    monkeypatch.setattr("game.live.session.steps", lambda *step: taken.append(step) or steps(*step))
    assert session.story() and len(taken) < 60


def test_a_bid_cannot_be_taken_back_once_it_has_shown_the_widow():
    session = Session(record_of(rules()))
    session.act(Bid(70))
    session.act(Pass(), Pass())
    assert session.may_take_back
    session.act(Pass())
    assert session.shown_view.view.widow and not session.may_take_back


def test_what_could_be_taken_back_still_can_after_continue():
    session = Session(read_record(SAMPLES / "cases" / "take-back-after-continue.rook"))
    before = session.record.actions
    session.act(parse_action("play Y12"))
    continued = Session(session.record)
    continued.take_back()
    assert continued.record.actions == before and not Session(continued.record).may_take_back


@pytest.mark.parametrize("switches", [{}, {"trump_before_widow": True}, {"teams": "called"}])
def test_continue_offers_the_same_take_back_at_every_point_of_a_game(switches):
    game, rng = rules(**switches), random.Random(3)
    session = Session(new_record(game, seating(game, "club", "club"), 5))
    for __ in range(130):
        if session.over:
            break
        if session.may_take_back and rng.random() < 0.04:
            session.take_back()
        elif session.to_act is None:
            session.deal()
        else:
            move = [decide(view := session.view_to_act(), "club")]
            if isinstance(move[0], Trump) and not game.trump_before_widow:
                move.append(decide(after_trump(view, move[0]), "club"))
            session.act(*move)
        assert Session(session.record)._last_choice == session._last_choice
