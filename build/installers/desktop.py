"""A virtual desktop with a window manager and a task bar, and a hand on its mouse and keyboard."""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageGrab

from installers.smoke import wait_for
from installers.tools import run, scratch_folder, virtual_screen

TOOLS = ("Xvfb", "xdotool", "openbox", "xprop", "xwininfo")
TASK_BAR = 40  # pixels, at 100%
OPENBOX_SETTINGS = Path("/etc/xdg/openbox/rc.xml")


class Screen(NamedTuple):
    width: int
    height: int
    scaling: int = 100  # per cent

    def __str__(self) -> str:
        return f"{self.width}x{self.height} at {self.scaling}%"

    @property
    def task_bar(self) -> int:
        return TASK_BAR * self.scaling // 100


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def is_within(self, width: int, height: int) -> bool:
        return 0 <= self.x <= width - self.width and 0 <= self.y <= height - self.height


@dataclass(frozen=True)
class Desktop:
    """All that it tells comes from the X server, and nothing from the game."""

    screen: Screen
    variables: Mapping[str, str]

    def _ask(self, *command: str) -> str:
        env = os.environ | dict(self.variables)
        return subprocess.run(command, env=env, capture_output=True, text=True).stdout

    def do(self, *arguments: object) -> None:
        run("xdotool", *map(str, arguments), env=os.environ | dict(self.variables))

    def click(self, x: int, y: int, times: int = 1) -> None:
        self.do("mousemove", x, y, "sleep", 0.2, "click", "--repeat", times, "--delay", 60, 1)

    def window(self) -> str:
        """The one that shows, if any does."""
        return "".join(self._ask("xdotool", "search", "--onlyvisible", "--name", "^Rook").split()[:1])

    def inside(self) -> Box:
        facts = self._ask("xwininfo", "-id", self.window() or "0x1")  # with no id it would wait for a click
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        found = [re.search(rf"{name}: +(-?\d+)", facts) for name in names]
        return Box(*(int(match[1]) if match else 0 for match in found))

    def outside(self) -> Box:
        """The window with its title bar and borders."""
        extents = re.findall(r"\d+", self._ask("xprop", "-id", self.window(), "_NET_FRAME_EXTENTS"))
        left, right, top, bottom = map(int, extents or "0000")
        x, y, width, height = self.inside()
        return Box(x - left, y - top, width + left + right, height + top + bottom)

    def is_maximised(self) -> bool:
        return "MAXIMIZED_VERT" in self._ask("xprop", "-id", self.window(), "_NET_WM_STATE")

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.variables["DISPLAY"])

    @contextmanager
    def managed(self) -> Iterator[None]:
        """With Openbox, which keeps windows off a strip at the bottom as a task bar does."""
        with scratch_folder() as scratch:
            settings, task_bar = (
                OPENBOX_SETTINGS.read_text("utf-8"),
                f"<bottom>{self.screen.task_bar}</bottom>",
            )
            (scratch / "rc.xml").write_text(settings.replace("<bottom>0</bottom>", task_bar), "utf-8")
            command = ["openbox", "--sm-disable", "--config-file", str(scratch / "rc.xml")]
            env, silent = os.environ | dict(self.variables) | {"HOME": str(scratch)}, subprocess.DEVNULL
            with subprocess.Popen(command, env=env, stdout=silent, stderr=silent) as openbox:
                try:
                    wait_for(
                        lambda: "#" in self._ask("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"),
                        "Openbox did not start",
                    )
                    yield
                finally:
                    openbox.terminate()


@contextmanager
def virtual_desktop(screen: Screen) -> Iterator[Desktop]:
    """Its task bar is known from the start, since Wine asks only once."""
    with virtual_screen(screen.width, screen.height) as variables:
        area = f"0,0,{screen.width},{screen.height - screen.task_bar}"
        run(
            "xprop",
            "-root",
            "-f",
            "_NET_WORKAREA",
            "32c",
            "-set",
            "_NET_WORKAREA",
            area,
            env=os.environ | variables,
        )
        yield Desktop(screen, variables)
