from bench.coach import planted_errors
from game.core.view import view_of
from game.formats.notation import parse_action
from tests.support.hands import last_to_a_lost_trick
from tests.support.tables import after


def test_an_error_is_planted_only_where_a_plainly_better_card_is_held():
    __, state = last_to_a_lost_trick()
    assert list(planted_errors(view_of(state, 0))) == [
        ("a 10 thrown to a lost trick", parse_action("play R10"))
    ]
    assert not list(planted_errors(view_of(after(state, "play R7"), 1)))
