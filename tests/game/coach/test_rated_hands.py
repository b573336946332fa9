from msgspec.structs import replace

from game.ai.levels import decide
from game.coach import review
from game.coach.rated_hands import rated_hands
from game.core.actions import Pass
from game.core.deals import numbered_deal
from game.formats.record import HUMAN
from game.live.session import Session, new_record
from tests.support.tables import rules


def play(session, hands):
    while len(session.shown_view.view.results) < hands:
        step(session)
    return session.record


def step(session):
    if session.to_act is None:
        session.deal()
    else:
        session.act(decide(session.view_to_act(), "beginner"))


def seated():
    return Session(new_record(rules(target=5000), (HUMAN, "club", "club", "club"), 3))


def test_only_the_hand_with_a_take_back_is_left_out():
    session = seated()
    play(session, 1)
    while not session.may_take_back:
        step(session)
    session.take_back()
    record = play(session, 3)
    first, __, third = review.scored_hands(record)
    assert rated_hands(record, 0) == [first, third] and len(rated_hands(record, 1)) == 3


def test_a_hand_finished_for_the_player_and_an_unfinished_one_are_left_out():
    session = seated()
    session.deal()
    session.finish_for_me()
    play(session, 2)
    session.deal()
    assert rated_hands(session.record, 0) == review.scored_hands(session.record)[1:] != []


def test_practice_rates_only_the_computers():
    record = play(seated(), 1).as_practice()
    assert (len(rated_hands(record, 0)), len(rated_hands(record, 2))) == (0, 1)


def test_a_deal_thrown_in_belongs_to_the_next_hand():
    thrown_in = (numbered_deal(rules(), 9), *[Pass()] * 4)
    record = play(Session(replace(seated().record, actions=thrown_in)), 1)
    assert rated_hands(record, 0) == [(1, len(record.actions))] and len(review.hands(record)) == 2
