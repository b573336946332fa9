"""What every installed game must do, with no Python on the path and far from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from environment import SetupError, say
from game.cli.commands import COMMANDS
from game.formats.record import Record, read_record
from game.storage.database import FILE, connect
from game.storage.games import games_where
from installers.product import VERSION
from installers.tools import YARD, fresh, is_root

PATIENCE = 240  # seconds: only a hang takes this long, even on a busy machine
NOBODY = 65534
WATCH = ["watch", "--hands", "1", "--speed", "instant", "--seed", "1"]
# What a desktop session gives every program. Nothing else reaches the game.
INHERITED = ("SYSTEMROOT", "WINDIR", "TEMP", "TMP", "USERPROFILE", "LOCALAPPDATA", "APPDATA", "HOME", "USER")


@dataclass(frozen=True)
class Installed:
    name: str
    folder: Path
    window: Sequence[str]  # the command that a shortcut runs
    console: Sequence[str]
    scratch: Path
    variables: Mapping[str, str]
    spell: Callable[[Path], str] = str  # a path, as the game's system writes it

    @property
    def home(self) -> Path:
        return self.scratch / f"José Muñoz y {self.name}"

    def saved(self) -> Record | None:
        """The game in progress, read without changing anything. An earlier release keeps it in a file."""
        if (old := self.home / "current.rook").exists():
            return read_record(old)
        if not (self.home / FILE).exists():
            return None
        with connect(self.home / FILE) as db:
            found = games_where(db, "slot = 'current' ORDER BY played DESC")
        return found[0].record if found else None

    def forget_saved(self) -> None:
        if (self.home / FILE).exists():
            with connect(self.home / FILE) as db:
                db.execute("DELETE FROM games WHERE slot = 'current'")

    def options(self, **extra: str) -> dict[str, Any]:
        """How to start the game: in another folder, with an empty path, and no sound device."""
        env = {name: os.environ[name] for name in INHERITED if name in os.environ}
        env |= {"PATH": str(self.scratch), "ROOK_HOME": self.spell(self.home), "SDL_AUDIODRIVER": "none"}
        return {"cwd": self.scratch, "env": {**env, **self.variables, **extra}}

    def processes(self) -> list[psutil.Process]:
        """The game's processes, known by the folder that only they were given."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.name().lower().startswith("rook") and self.scratch.name in process.environ().get(
                    "ROOK_HOME", ""
                ):
                    found.append(process)
        return found

    def errors(self) -> str:
        """All that the game has logged, but the missing sound device."""
        log = self.home / "error.log"
        lines = log.read_text("utf-8", "replace").splitlines(keepends=True) if log.exists() else []
        return "".join(line for line in lines if "There is no sound" not in line)

    def windows(self) -> int | None:
        """How many windows are open, where the screen is ours to ask."""
        if "DISPLAY" not in self.variables:
            return None
        search = ["xdotool", "search", "--onlyvisible", "--name", "."]
        return len(
            subprocess.run(search, env=os.environ | dict(self.variables), capture_output=True).stdout.split()
        )


def program(name: str) -> str:
    return shutil.which(name) or name


def expect(condition: object, failure: str) -> None:
    if not condition:
        raise SetupError(f"The smoke test failed: {failure}")


def wait_for(condition: Callable[[], object], failure: str, seconds: float = PATIENCE / 4) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        expect(time.monotonic() < deadline, failure)
        time.sleep(0.03)


def contents(folder: Path) -> dict[Path, bytes]:
    found = {}
    for path in folder.rglob("*"):
        with suppress(FileNotFoundError):  # a running game's temporary files come and go
            if path.is_file():
                found[path] = path.read_bytes()
    return found


@contextmanager
def running(game: Installed, command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """Start a command. However the check ends, none of the game's processes outlives it."""
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **(pipes | game.options() | options)) as process:
        try:
            yield process
        finally:
            process.kill()
            for leftover in game.processes():
                with suppress(psutil.Error):
                    leftover.kill()
            wait_for(lambda: not game.processes(), "a process could not be ended")


def finish(
    game: Installed, process: subprocess.Popen[bytes], each_moment: Callable[[], None] | None = None
) -> str:
    """The output of a command that must succeed, say nothing alarming, and leave no process behind."""
    deadline = time.monotonic() + PATIENCE
    while True:
        with suppress(subprocess.TimeoutExpired):
            out, err = (
                (stream or b"").decode(errors="replace") for stream in process.communicate(timeout=0.2)
            )
            break
        expect(time.monotonic() < deadline, f"{process.args!r} did not finish")
        if each_moment:
            each_moment()
    logs = game.errors()
    expect(
        process.returncode == 0 and "Traceback" not in err and not logs,
        f"{process.args!r} ended with status {process.returncode}\n{err}{logs}",
    )
    wait_for(lambda: not game.processes(), f"{process.args!r} left a process behind", 10)
    return out


def ask(game: Installed, *arguments: str, **options: Any) -> str:
    with running(game, [*game.console, *arguments], **options) as process:
        return finish(game, process)


def runs_every_command(game: Installed) -> None:
    expect(VERSION in ask(game, "--version"), f"--version does not say {VERSION}")
    for command in COMMANDS:
        expect(f"rook {command}" in ask(game, command, "--help"), f"`rook {command}` has no help")
    rules = game.scratch / "rules.toml"
    rules.write_text('name = "Ā − ñ"', encoding="utf-8")
    expect("Ā − ñ" in ask(game, "rules", game.spell(rules)), "piped output is not UTF-8")
    match = json.loads(ask(game, "arena", "club", "beginner", "--deals", "4", "--seed", "1", "--json"))
    expect("points_per_hand" in match, "the arena gave no result")
    if sys.platform == "linux" and game.window == game.console:  # the bot starts only without our libraries
        bot = (
            f"""cmd:/bin/sh -c 'test -z "$LD_LIBRARY_PATH" && exec "$0" bot --level club' {game.console[0]}"""
        )
        ask(game, "arena", bot, "club", "--deals", "1")


def plays_a_hand_at_master_in_one_window(game: Installed) -> None:
    pictures = fresh(YARD / "screenshots" / game.name)
    seen: set[int] = set()
    windows: set[int | None] = set()

    def look() -> None:
        seen.update(process.pid for process in game.processes())
        windows.add(game.windows())

    command = [*game.console, *WATCH, "--level", "master", "--json", "--screenshots", game.spell(pictures)]
    with running(game, command) as process:
        report = json.loads(finish(game, process, look))
    expect(report["hands"] == 1 and report["frames"] > 0, f"no hand was played: {report}")
    expect(len(list(pictures.glob("*.png"))) >= 5, f"some scenes are missing from {pictures}")
    expect(windows - {0} in ({1}, {None}), f"one window should open, but the counts were {windows}")
    # The window, its thinker and multiprocessing's tracker. A thinker that dies is replaced without a word.
    expect(
        2 <= len(seen) <= 3, f"the game should think in one lasting process, but it ran {len(seen)} in all"
    )


def runs_without_standard_streams(game: Installed) -> None:
    if game.window != game.console:  # a windowed program is never given any
        command = [*game.window, *WATCH]
    else:
        command = ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *game.window, *WATCH]
    with running(game, [*command, "--level", "club"], stdin=subprocess.DEVNULL) as process:
        finish(game, process)


def starts_and_saves_a_game(game: Installed) -> None:
    """In a user folder with spaces and accents, from an install folder that cannot be written to."""
    before = contents(game.folder)
    game.home.mkdir(exist_ok=True)
    game.forget_saved()
    # Root may write anywhere, so somebody else plays. Wine serves only its folder's owner.
    stranger = {"user": NOBODY} if is_root() and game.window == game.console else {}
    if stranger:
        for path in game.home, *game.home.rglob("*"):
            shutil.chown(path, NOBODY)
    modes = {path: path.stat().st_mode for path in [game.folder, *game.folder.rglob("*")]}
    try:
        for path, mode in modes.items():
            path.chmod(mode & ~0o222)
        with running(game, [*game.window, "--new", "--speed", "instant", "--lang", "es"], **stranger):
            wait_for(game.saved, f"no game was saved in {game.home}")
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
    ask(game, "export", game.spell(exported := game.scratch / "exported"))
    expect(
        json.loads(ask(game, "replay", "--json", game.spell(exported / "current.rook")))["phase"],
        "the save does not load",
    )
    expect(contents(game.folder) == before, "the game wrote to its install folder")


def explains_a_crash_and_keeps_the_game(game: Installed) -> None:
    saved, log = game.saved(), game.home / "error.log"
    fonts = next(game.folder.rglob("assets/fonts"))
    lost = fonts.rename(fonts.with_name("lost"))
    try:
        with running(game, game.window):
            wait_for(lambda: "Traceback" in game.errors(), "a crash left no log beside the saves")
            wait_for(lambda: game.windows() != 0, "a crash showed no message")
    finally:
        lost.rename(fonts)
    expect(game.saved() == saved, "a crash changed the saved game")
    log.unlink()


def check(test: Callable[..., None], game: Installed, *more: object) -> None:
    say(f"  {test.__name__.replace('_', ' ')}")
    test(game, *more)


def prove(game: Installed) -> None:
    say("Smoke-testing, with no sound device")
    check(runs_every_command, game)
    check(plays_a_hand_at_master_in_one_window, game)
    check(runs_without_standard_streams, game)
    check(starts_and_saves_a_game, game)
    check(explains_a_crash_and_keeps_the_game, game)
