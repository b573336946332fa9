from msgspec.structs import replace

from game.coach.puzzles import Topic, built_in
from game.coach.reasons.kinds import Plain, Reason
from game.core.legal import legal_actions
from make.puzzles import in_order, is_clear, pick


def test_a_puzzle_is_clear_only_with_one_answer_a_wide_margin_and_a_reason():
    puzzle = next(puzzle for puzzle in built_in() if puzzle.topic is Topic.PLAY)
    assert is_clear(puzzle)
    assert not is_clear(replace(puzzle, margin=4))
    assert not is_clear(replace(puzzle, reason=Reason(Plain.NO_RULE)))
    assert not is_clear(replace(puzzle, answers=tuple(legal_actions(puzzle.view, puzzle.view.hand))))


def test_picking_prefers_a_new_reason_to_a_wider_margin_and_the_order_rises():
    first = built_in()[0]
    other = next(puzzle for puzzle in built_in() if puzzle.reason.kind is not first.reason.kind)
    wide, wider, novel = (
        replace(first, margin=80),
        replace(first, margin=90),
        replace(other, margin=10, difficulty=5),
    )
    assert pick([wide, novel, wider], 2) == [wider, novel]
    assert in_order({Topic.PLAY: [novel, wide], Topic.DEFENCE: [wider]})[-1] == novel
