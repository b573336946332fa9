"""A hand in which the player's partner jumps the bid."""

from game.ai.levels import decide
from game.core.actions import Bid
from game.live.session import Session, new_record, seating
from scenes.table.sitdown.start import sit_down
from tests.support.replays import look_back
from tests.support.tables import rules


def play_hand(session):
    """The partner's first bid is 100, and Beginner does the rest."""
    session.deal()
    while session.to_act is not None:
        view = session.view_to_act()
        session.act(Bid(100) if view.seat == 2 and len(view.turns) < 4 else decide(view, "beginner"))


def after_partners_jump(me):
    """The session of a table that waits after that hand."""
    session = Session(new_record(rules(), seating(rules(), "cardinal", "wren", "rabbit"), 7))
    play_hand(session)
    return sit_down(me.app, session.record).session


def ask_partner(me, record):
    review = look_back(me, record)
    review.list_moves(2)
    review.go_to(min(review.decisions))
    me.scene.rebuild()
    me.settle(dt=1)
