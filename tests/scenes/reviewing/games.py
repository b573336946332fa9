"""Games to look back on."""

import random

from game.ai import chance, club
from game.rulefile import presets
from game.session import Session, new_record, seating


def played(preset="kentucky", hands=1, number=3, careless=True, rules=None):
    """So many scored hands among Club players. Seat 0 bids as they do, but may play its cards at random."""
    rules = rules or presets()[preset]
    session, dice = Session(new_record(rules, seating(rules, "club", "club"), number)), random.Random(number)
    while len(session.sight.view.results) < hands and not session.over:
        if session.to_act is None:
            session.deal()
        else:
            view = session.view_to_act()
            player = chance if careless and view.seat == 0 and view.phase == "play" else club
            session.act(player.decide(view, dice))
    return session.record
