"""The installed game on a real screen: it must fit, be sharp, and take each click where it was aimed.

The game's `--trace` says where it drew its controls. The X server says where the window is and what it
shows, and the saved game says what a click did. So nothing here depends on the table's looks.
"""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from environment import SetupError, say
from game.core.actions import Play
from installers import smoke
from installers.desktop import Box, Desktop
from installers.smoke import Installed, expect, wait_for
from installers.tools import YARD, fresh

NEW_GAME = ("--new", "--seed", "1", "--level", "club")
THOUGHT = 1.2  # seconds before each click. The game takes a quicker one for hurrying, or for a double click
MOST_CLICKS = 40  # in a hand
SHADES = 8  # by which the screen's colour may differ from the game's


class Sitting:
    """One run of the game, with a player who uses only the mouse."""

    def __init__(self, game: Installed, desktop: Desktop) -> None:
        self.game, self.desktop = game, desktop
        self.trace = game.scratch / "trace.jsonl"

    def shown(self) -> dict[str, Any]:
        *whole, __ = self.trace.read_text().split("\n") if self.trace.exists() else [""]
        return dict(json.loads(whole[-1])) if whole else {}

    def played(self) -> list[str]:
        return played_cards(self.game)

    def photograph(self, name: str) -> None:
        folder = pictures_of(self.game, self.desktop)
        folder.mkdir(parents=True, exist_ok=True)
        self.desktop.picture().save(folder / f"{name}.png", compress_level=1)

    def is_whole_and_sharp(self) -> bool:
        """Each of the game's pixels is one of the screen's, out to the window's corners."""
        shown, box, picture = self.shown(), self.desktop.inside(), self.desktop.picture()

        def matches(spot: dict[str, Any]) -> bool:
            x, y = box.x + spot["at"][0], box.y + spot["at"][1]
            seen = picture.crop((x, y, x + 1, y + 1)).tobytes()
            return all(abs(one - other) <= SHADES for one, other in zip(seen, spot["colour"], strict=True))

        spots = [*shown["corners"], *shown["controls"]]
        return shown["size"] == [box.width, box.height] and all(map(matches, spots))

    def decision(self) -> dict[str, Any]:
        """What is on screen, once the game has waited a while for the player."""

        def question() -> object:
            shown = self.shown()
            asks = shown.get("waiting") or shown.get("scene") == "score"
            return asks and (shown["scene"], [control["name"] for control in shown["controls"]])

        def stays() -> bool:
            if before := question():
                time.sleep(THOUGHT)
            return bool(before) and question() == before

        wait_for(stays, "the player's turn never came")
        wait_for(self.is_whole_and_sharp, "the screen does not show what the game drew, pixel for pixel")
        return self.shown()

    def click(self, control: dict[str, Any]) -> None:
        box = self.desktop.inside()
        self.desktop.click(box.x + control["at"][0], box.y + control["at"][1])

    def play(self, cards: int | None = None) -> None:
        """Play so many cards, or on to the score. Elsewhere, take what the game has the focus on."""
        for __ in range(MOST_CLICKS):
            shown = self.decision()
            if shown["scene"] == "score" or cards == 0:
                expect(not cards, "the hand ended too soon")
                return
            if shown["scene"] == "play":
                # The last card lies farthest from the window's origin, where a wrong scale errs most.
                self._play_card(
                    max((one for one in shown["controls"] if one["card"]), key=lambda one: one["at"])
                )
                cards = cards and cards - 1
            else:
                self._choose(next(one for one in shown["controls"] if one["name"] == shown["focus"]))
        expect(False, "the hand never ended")

    def _play_card(self, card: dict[str, Any]) -> None:
        self.click(card)
        wait_for(lambda: card["name"] in self.played(), f"a click on {card['name']} missed", 20)

    def _choose(self, control: dict[str, Any]) -> None:
        def state() -> object:
            shown = self.shown()
            return shown["scene"], shown["focus"], shown["waiting"], self.game.saved()

        before = state()
        self.click(control)
        wait_for(lambda: state() != before, f"a click on {control['name']} missed", 20)


def pictures_of(game: Installed, desktop: Desktop) -> Path:
    return YARD / "screenshots" / "{}-{}x{}-{}".format(game.name, *desktop.screen)


def played_cards(game: Installed) -> list[str]:
    actions = record.actions if (record := game.saved()) else ()
    return [str(action.card) for action in actions if isinstance(action, Play)]


@contextmanager
def sitting(game: Installed, desktop: Desktop, *flags: str) -> Iterator[Sitting]:
    """The game from its shortcut, closed with Alt+F4 as a player would."""
    me = Sitting(game, desktop)
    me.trace.unlink(missing_ok=True)
    command = [*game.window, "--speed", "instant", "--trace", game.spell(me.trace), *flags]
    with smoke.running(game, command) as process:
        try:
            wait_for(lambda: me.shown() and desktop.window(), "no window opened")
            yield me
        except SetupError:
            me.photograph("failure")
            raise
        desktop.do("key", "alt+F4")
        smoke.finish(game, process)


def expect_to_fit(desktop: Desktop) -> None:
    """Its title bar and borders are on the screen, and nothing of the game is behind the task bar."""
    screen, box = desktop.screen, desktop.outside()
    clear = desktop.inside().is_within(screen.width, screen.height - screen.task_bar)
    expect(clear and box.is_within(screen.width, screen.height), f"the window, {box}, does not fit {screen}")
    expect(box.height > screen.height * 0.6, f"the window, {box}, is too small for {screen}")


def fits_unaided(game: Installed, desktop: Desktop) -> None:
    """With no window manager, which might shrink a window that Windows would leave too large."""
    with smoke.running(game, game.window):
        wait_for(lambda: desktop.window() and desktop.picture().getbbox(), "no window opened")
        expect_to_fit(desktop)


def fits_and_takes_a_click(game: Installed, desktop: Desktop) -> None:
    with sitting(game, desktop, *NEW_GAME) as me:
        me.play(cards=1)
        expect_to_fit(desktop)
        me.photograph("window")


def plays_a_hand_in_a_window_and_in_full_screen_after_minimising(game: Installed, desktop: Desktop) -> None:
    with sitting(game, desktop, *NEW_GAME) as me:
        me.decision()
        expect_to_fit(desktop)
        me.photograph("1-bid")
        me.play(cards=2)
        me.photograph("2-window")
        windowed, whole = desktop.inside(), Box(0, 0, *desktop.screen[:2])

        desktop.do("key", "alt+Return")
        wait_for(lambda: desktop.inside() == whole, "full screen does not fill the screen")
        me.play(cards=1)
        window = desktop.window()
        desktop.do("windowminimize", window)
        wait_for(lambda: not desktop.window(), "the window was not minimised")
        time.sleep(THOUGHT)
        desktop.do("windowactivate", window)
        wait_for(lambda: desktop.inside() == whole, "full screen did not come back")
        me.play(cards=1)
        me.photograph("3-full-screen-after-minimising")

        desktop.do("key", "alt+Return")
        wait_for(lambda: desktop.inside() == windowed, "the window did not come back as it was")
        me.play()
        expect((record := game.saved()) and record.replay().results, "the hand was not scored")
        me.photograph("4-score")


def reopens_as_it_was_left(game: Installed, desktop: Desktop) -> None:
    def double_click_the_title() -> None:
        box = desktop.outside()
        desktop.click(box.x + box.width // 3, (box.y + desktop.inside().y) // 2 + 1, times=2)

    with sitting(game, desktop) as me:
        desktop.do("windowsize", desktop.window(), 1100, 644, "windowmove", desktop.window(), 40, 50)
        wait_for(lambda: me.shown()["size"] == [1100, 644], "the window was not resized")
        me.decision()
        left = desktop.inside()
    with sitting(game, desktop) as me:
        me.decision()
        expect(desktop.inside() == left, f"the window was left at {left}, and opened at {desktop.inside()}")
        double_click_the_title()
        wait_for(desktop.is_maximised, "the window was not maximised")
        me.decision()
    with sitting(game, desktop) as me:
        me.decision()
        expect(desktop.is_maximised(), "a maximised window did not open maximised")
        double_click_the_title()
        wait_for(lambda: desktop.inside() == left, "a maximised window forgot the size to go back to")


def prove(game: Installed, desktop: Desktop, *, fully: bool) -> None:
    say(f"On a screen of {desktop.screen}")
    fresh(pictures_of(game, desktop))
    smoke.check(fits_unaided, game, desktop)
    with desktop.managed():
        if fully:
            smoke.check(plays_a_hand_in_a_window_and_in_full_screen_after_minimising, game, desktop)
            smoke.check(reopens_as_it_was_left, game, desktop)
        else:
            smoke.check(fits_and_takes_a_click, game, desktop)
