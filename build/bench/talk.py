"""Print all that the regulars say in a run of games, to be read for what would tire a player."""

import argparse
import tempfile
from pathlib import Path

from game.ai.levels import decide
from game.core.rules import Rules
from game.language import set_language
from game.live.lineup import regulars_of
from game.live.session import Session, new_record, seating
from game.stats.memories import history
from game.storage.autosave import Autosave
from game.storage.home import Home
from game.talk.conversation import Conversation, Memory
from game.words.cast import regular_name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("regulars", nargs="*", default=["owl", "jay", "cardinal"], help="the partner first")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--lang", default="en")
    args = parser.parse_args()
    set_language(args.lang)
    rules, memory = Rules(), Memory()
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        for number in range(1, args.games + 1):
            session = Session(new_record(rules, seating(rules, *args.regulars), number))
            talk = Conversation(regulars := regulars_of(session.record), session.seat, memory)
            talk.history = history(home.whose, rules)
            while not session.over:
                player = (
                    "club" if session.to_act is None else f"{regulars[session.to_act] or 'cardinal'}:club"
                )
                session.deal() if session.to_act is None else session.act(
                    decide(session.view_to_act(), player)
                )
            for event, (view, __) in session.pending_events:
                for remark in talk.hear(event, view, view.widow):
                    speaker = regular_name(regulars[remark.seat])
                    print(f"game {number}, hand {memory.hands}: {speaker}: {remark.words}")
            Autosave(home).save(session.record, finished=True)
            home.flush()
        home.close()


if __name__ == "__main__":
    main()
