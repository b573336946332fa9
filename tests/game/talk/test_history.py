"""What the regulars recall is held to the stored games' own records."""

import time
from functools import cache

from game.ai.levels import decide
from game.core import events
from game.core.actions import Pass
from game.core.engine import steps
from game.core.state import Public
from game.live.session import Session, new_record, seating
from game.stats.memories import history
from game.talk.conversation import Conversation, Memory
from game.talk.history import History, greetings
from tests.support.store import shelve, sql
from tests.support.tables import after, dealt, rules

SHORT = rules(hands=1)
SEATS = {"jay": 1, "owl": 2, "cardinal": 3}


@cache
def game(number):
    session = Session(new_record(SHORT, seating(SHORT, "owl", "jay", "cardinal"), number))
    while not session.over:
        session.deal() if session.to_act is None else session.act(decide(session.view_to_act(), "rabbit"))
    return session.record


def recalled(home, regular):
    return list(greetings(history(home.whose, SHORT), regular, regular == "owl"))


def test_every_memory_is_true_of_the_games_before_it(home):
    ends, seen = [], set()
    for number in range(11, 56):
        for regular, seat in SEATS.items():
            for cue in recalled(home, regular):
                wins = "".join("WL"[0 not in end.winners] for end in ends)
                sets = {it.bidder for end in ends[-1:] for it in end.results if it.scored[it.bidder] < 0}
                assert {
                    "first_meeting": not ends,
                    "you_set_me": seat != 2 and seat in sets,
                    "i_set_you": seat != 2 and 0 in sets,
                    "our_run": seat == 2 and cue.count == len(wins) - len(wins.rstrip("W")) >= 3,
                    "your_run": seat != 2 and cue.count == len(wins) - len(wins.rstrip("W")) >= 3,
                    "my_run": seat != 2 and cue.count == len(wins) - len(wins.rstrip("L")) >= 3,
                }[cue.occasion]
                seen.add(cue.occasion)
        shelve(home, game(number))
        ends.append(game(number).replay())
        bids = [it.bid for end in ends for it in end.results if it.bidder == 0]
        assert history(home.whose, SHORT).highest == max(bids, default=0)
    assert len(seen) == 6 and [cue.occasion for cue in recalled(home, "fox")] == ["first_meeting"]


def test_a_long_absence_is_counted_from_the_last_game_and_is_mentioned_first(home):
    shelve(home, game(1))
    assert "long_absence" not in [cue.occasion for cue in recalled(home, "jay")]
    sql(home, "UPDATE games SET played = ?", round((time.time() - 40 * 86400) * 1e6))
    talk = Conversation(("", *SEATS), 0, Memory())
    talk.history = history(home.whose, SHORT)
    assert talk.greeting(Public(SHORT, 0, ()))[0].words[:2] in (
        "39",
        "40",
        "41",
    )  # the clocks may have changed
    assert not talk.greeting(Public(SHORT, 0, ()))


def test_only_the_players_highest_contract_is_hailed_as_that():
    def hailed(highest, *auction):
        talk = Conversation(("", *SEATS), 0, Memory())
        talk.history, state = highest and History({}, highest), after(dealt(rules()), *auction)
        told = [talk.hear(*step) for step in steps(state, Pass()) if isinstance(step[0], events.AuctionWon)]
        return any(remark.cue.occasion == "your_highest" for remark in told[0])

    assert hailed(95, "bid 100", "pass", "pass") and not hailed(100, "bid 100", "pass", "pass")
    assert not hailed(80, "bid 90", "pass", "pass") and not hailed(95, "pass", "bid 100", "pass")
    assert not hailed(None, "bid 100", "pass", "pass")
