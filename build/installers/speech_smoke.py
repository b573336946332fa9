"""The installed game, played by ear. The log of a real Speech Dispatcher says what was heard."""

import shutil
import time
from collections.abc import Callable
from dataclasses import replace
from statistics import median
from typing import Any

from environment import say
from installers import smoke
from installers.desktop import Desktop
from installers.smoke import Installed, expect, wait_for
from installers.speech_server import SpeechServer, Utterance, speech_server
from installers.window_smoke import NEW_GAME, Sitting, sitting

FOCUS_LIMIT, TURN_LIMIT = 0.3, 1.0  # seconds, for the median
ROUNDS = 3  # a busy machine may spoil a round of timings, but a late voice spoils them all
QUIET = 3.0  # seconds of silence that end a reading


class Listener:
    def __init__(self, me: Sitting, server: SpeechServer) -> None:
        self.me, self.server = me, server

    def press(self, key: str) -> float:
        """Returns when, or a little earlier."""
        before = time.time()
        self.me.desktop.do("key", key)
        return before

    def hears(self, words: str, since: float) -> Utterance:
        def found() -> list[Utterance]:
            return [each for each in self.server.heard(since) if words in each.words]

        wait_for(found, f"{words!r} was never heard")
        return found()[0]

    def shown(self, condition: Callable[[dict[str, Any]], object], failure: str) -> dict[str, Any]:
        wait_for(lambda: condition(self.me.shown()), failure)
        return self.me.shown()

    def focus_delay(self) -> float:
        """From Tab until the name of the next control begins."""
        time.sleep(1)
        before = self.me.shown()["focus"]
        pressed = self.press("Tab")
        shown = self.shown(lambda shown: shown["focus"] != before, "Tab did not move the focus")
        label = next(one["label"] for one in shown["controls"] if one["name"] == shown["focus"])
        return self.hears(label, pressed).began - pressed

    def turn_delay(self) -> float:
        """Take what has the focus until it is time to play a card. The table talks all the way there."""
        while True:
            self.shown(lambda shown: shown["waiting"], "the player's turn never came")
            time.sleep(1.2)
            before = self.me.shown()
            pressed = self.press("Return")
            self.shown(before.__ne__, "Enter did nothing")
            shown = self.shown(lambda shown: shown["waiting"], "the player's turn never came")
            if shown["scene"] == "play":
                turn = self.me.trace.stat().st_mtime
                return self.hears("Your turn", pressed).began - turn


def expect_within(limit: float, delay: Callable[[], float], count: int, what: str) -> None:
    for __ in range(ROUNDS):
        delays = [delay() for __ in range(count)]
        say(f"    {what} after {median(delays):.2f} s, and {max(delays):.2f} s at most")
        if median(delays) <= limit:
            return
    expect(False, f"{what} later than {limit} s")


def names_the_focus_at_once_and_drops_a_screen_that_has_gone(
    game: Installed, desktop: Desktop, server: SpeechServer
) -> None:
    with sitting(game, desktop) as me:
        me.decision()
        ear = Listener(me, server)
        ear.hears("Speech is on", ear.press("F3"))
        expect_within(FOCUS_LIMIT, ear.focus_delay, 7, "the focused control begins")

        first = me.shown()["scene"]
        ear.hears("Enter", ear.press("F1"))  # the list of keys, which takes a minute to read
        ear.press("Escape")
        ear.shown(lambda shown: shown["scene"] == first, "the list of keys stayed open")
        time.sleep(1)
        gone = time.time()
        time.sleep(3 * QUIET)
        since = [each.words for each in server.heard(gone)]
        reading = ear.press("F2")
        wait_for(
            lambda: set(since) <= {each.words for each in server.heard(reading)},
            f"some of {since} is not on the screen",
        )
        expect(since, "the screen beneath was not read")


def tells_the_turn_as_it_comes(game: Installed, desktop: Desktop, server: SpeechServer) -> None:
    with sitting(game, desktop, *NEW_GAME, "--speed", "normal") as me:
        expect_within(TURN_LIMIT, Listener(me, server).turn_delay, 3, '"Your turn" begins')


def prove(game: Installed, desktop: Desktop) -> None:
    say("By ear, through Speech Dispatcher")
    shutil.rmtree(game.home, ignore_errors=True)
    with speech_server() as server, desktop.managed():
        game = replace(game, variables={**desktop.variables, **server.variables})
        smoke.check(names_the_focus_at_once_and_drops_a_screen_that_has_gone, game, desktop, server)
        smoke.check(tells_the_turn_as_it_comes, game, desktop, server)
