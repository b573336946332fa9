"""The outside programs that a build needs: finding them, getting them and running them."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from environment import WORK, SetupError, say

YARD = WORK / "installers"
MINGW = "x86_64-w64-mingw32-gcc"

DEBIAN_PACKAGES = {
    "gcc": "gcc libc6-dev",
    "objdump": "binutils",
    "strip": "binutils",
    "dpkg-deb": "dpkg",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "openbox": "openbox",
    "xprop": "x11-utils",
    "xwininfo": "x11-utils",
    "speech-dispatcher": "speech-dispatcher speech-dispatcher-espeak-ng",
    "espeak-ng": "espeak-ng speech-dispatcher-espeak-ng",
    "pulseaudio": "pulseaudio",
    "wine": "wine wine64",
    "wineserver": "wine wine64",
    MINGW: "gcc-mingw-w64-x86-64-win32",
    "makensis": "nsis",
}
ADVICE = {
    "micromamba": "see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    "makensis": "run `winget install NSIS.NSIS`",
    "codesign": "it comes with macOS",
    "hdiutil": "it comes with macOS",
}


def require(*programs: str) -> None:
    """Install what is missing where we are root on Debian. Otherwise name it, with how to get it."""

    def packages() -> list[str]:
        names = (DEBIAN_PACKAGES.get(program, "") for program in programs if not shutil.which(program))
        return sorted(set(" ".join(names).split()))

    if packages() and shutil.which("apt-get") and is_root():
        say(f"Installing {' '.join(packages())}")
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        run("apt-get", "update", env=unattended)
        run("apt-get", "install", "--yes", "--no-install-recommends", *packages(), env=unattended)
    if missing := [program for program in programs if not shutil.which(program)]:
        raise SetupError("\n".join(f"The build needs {name}: {how_to_get(name)}." for name in missing))


def how_to_get(program: str) -> str:
    if sys.platform == "linux" and program in DEBIAN_PACKAGES:
        return f"on Debian or Ubuntu, run `sudo apt install {DEBIAN_PACKAGES[program]}`"
    return ADVICE[program]


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """A command's output. If it fails, so does the build, with the end of that output."""
    # Pipes, always: Python under Wine dies when its output is a file.
    done = subprocess.run(
        command, cwd=cwd, env=env, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    output = done.stdout.decode(errors="replace")
    if done.returncode:
        raise SetupError(f"{output[-4000:]}\nFailed ({done.returncode}): {' '.join(map(str, command))}")
    return output


def fresh(folder: Path) -> Path:
    """An empty folder."""
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A folder outside the checkout, which any user may enter."""
    with tempfile.TemporaryDirectory(prefix="rook-", ignore_cleanup_errors=True) as name:
        Path(name).chmod(0o755)
        yield Path(name).resolve()


@contextmanager
def virtual_screen(width: int = 1366, height: int = 768) -> Iterator[dict[str, str]]:
    """An X server of our own, as the variables that send a window to it."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{width}x{height}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise SetupError("Xvfb did not start.")
            yield {"DISPLAY": f":{number}"}
        finally:
            server.terminate()
