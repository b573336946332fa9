import pytest

from game.ai.levels import decide
from game.core.scoring import scores_in
from game.errors import BadInput
from game.live.duplicate import Duplicate, parse_deal_number
from game.live.session import Session, new_record, seating
from game.live.worker import Worker
from tests.support.tables import rules


@pytest.mark.parametrize(
    "text", ["4217", " 4217\n", "4,217", "4.217", "4\u00a0217", "#4217", "\uff14217", "04217"]
)
def test_a_deal_number_may_be_typed_as_people_write_it(text):
    assert parse_deal_number(text) == 4217


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "Type a deal"), ("1.5", "whole"), ("12 34", "whole"), ("4_217", "whole"), ("9" * 5000, "at most")],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_deal_number(text)


def duplicate_of(game, level, hands):
    """Club replays the hands of a player who plays as this level does."""
    session = Session(new_record(game, seating(game, "club", "club"), 11))
    for __ in range(hands):
        if not session.over:
            session.deal()
        while session.to_act is not None:
            session.act(decide(session.view_to_act(), "club" if session.to_act else level))
    duplicate = Duplicate(session, Worker())
    duplicate.level = "club"
    duplicate.follow()
    while duplicate.work():
        pass
    return session, duplicate


@pytest.mark.parametrize("preset", ["kentucky", "five-player", "three-player"])
def test_the_same_play_gives_the_same_result(preset):
    __, duplicate = duplicate_of(rules(preset=preset), "club", 3)
    assert len(duplicate.boards) > 1
    assert all(board.mine == board.theirs and board.lead == 0 for board in duplicate.boards)


def test_the_lead_is_the_difference_between_the_two_margins():
    __, duplicate = duplicate_of(rules(target=1000), "beginner", 4)
    for board in duplicate.boards:
        mine, theirs = (result.scored if result else (0, 0) for result in (board.mine, board.theirs))
        assert scores_in(board.mine, 0) == mine[:2]
        assert board.lead == (mine[0] - mine[1]) - (theirs[0] - theirs[1])
    assert any(board.lead for board in duplicate.boards)


def test_undo_drops_the_unfinished_hand_and_keeps_the_work_on_the_others():
    session, duplicate = duplicate_of(rules(), "club", 2)
    first = duplicate.boards[0]
    session.go_to(len(session.record.actions) - 1)
    duplicate.follow()
    assert duplicate.boards == [first] and not duplicate.work()
