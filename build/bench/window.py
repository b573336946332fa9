"""Measure the real window under Xvfb: launch, frames, idle load and memory, beside Aisleriot if it is there.

Needs Linux, `Xvfb` and a quiet machine, and `openbox` and `xdotool` to minimise the window. `--rook` names
another command, such as an installed game, and `--beside` others to compare, such as another release.
The road and the marks are always this checkout's.
"""

import argparse
import json
import mmap
import os
import shlex
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

AISLERIOT = shutil.which("sol", path=f"{os.environ['PATH']}:/usr/games")
LAUNCHES = 15
SETTLING, IDLING = 25, 38  # seconds; the regulars blink in rounds of 19
PARTS = ("launch", "idle", "road", "minimised", "1920x1080", "road-frames", "marks-frames", "3840x2160")
ON_THE_ROAD = (  # `rook --new` from the source, but at the road's first table
    "from scenes import launch, main, routes; "
    "launch.sit_down = lambda app, record: routes.road(app, play=True); main.main()"
)


@contextmanager
def screen(size: str) -> Iterator[tuple[dict[str, str], Path]]:
    """The environment of a black screen and an empty data folder, and the file that mirrors the screen."""
    with tempfile.TemporaryDirectory() as folder:
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{size}x24",
            "-fbdir",
            folder,
            "-noreset",
            "-nocursor",
        ]
        with running(command, dict(os.environ), subprocess.PIPE) as server:
            assert server.stdout
            settings = {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "ROOK_HOME": f"{folder}/rook",
                "XDG_CONFIG_HOME": f"{folder}/config",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "SDL_AUDIODRIVER": "dummy",
                "NO_AT_BRIDGE": "1",
                "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            }
            yield os.environ | settings, Path(folder) / "Xvfb_screen0"


@contextmanager
def running(
    command: list[str], env: dict[str, str], out: int = subprocess.DEVNULL
) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, env=env, stdout=out, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()


def painted(mirror: Path) -> bool:
    """Whether a line across the upper screen shows a picture, not only a blank window."""
    with mirror.open("rb") as file:
        fields = struct.unpack(">25I", file.read(100))
        header, line, colours = fields[0], fields[12], fields[19]
        file.seek(header + 12 * colours + 300 * line)
        return len(set(struct.iter_unpack("4s", file.read(line)))) > 8


def launch_seconds(commands: list[list[str]]) -> list[float]:
    """Each program's median time from its start to its first picture. They take turns, to share any noise."""
    times: list[list[float]] = [[] for __ in commands]
    with screen("1920x1080") as (env, mirror):
        for number, command in [*enumerate(commands)] * LAUNCHES:
            while painted(mirror):
                time.sleep(0.05)
            start = time.perf_counter()
            with running(command, env | {"ROOK_HOME": f"{env['ROOK_HOME']}-{number}"}) as process:
                while not painted(mirror):
                    if process.poll() is not None:
                        sys.exit(f"{command[0]} ended before it showed anything")
                    time.sleep(0.003)
                times[number].append(time.perf_counter() - start)
    return [statistics.median(each) for each in times]


def cpu_seconds(pid: int) -> float:
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


def peak_megabytes(pid: int) -> int:
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return round(int(status.get("VmHWM", "0").split()[0]) * 1024 / 1e6)


def idling(pid: int, mirror: Path) -> dict[str, float]:
    """The load, and how often the picture changed meanwhile, which shows whether the faces were blinking."""
    before, start, seen, changes = cpu_seconds(pid), time.perf_counter(), None, -1
    with mirror.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as pixels:
        while time.perf_counter() - start < IDLING:
            sample = pixels[::211]
            changes, seen = changes + (sample != seen), sample
            time.sleep(0.05)
    share = (cpu_seconds(pid) - before) / (time.perf_counter() - start)
    return {
        "idle_percent": round(100 * share, 2),
        "picture_changes": changes,
        "megabytes": peak_megabytes(pid),
    }


def waiting(command: list[str]) -> dict[str, float]:
    with screen("1920x1080") as (env, mirror), running(command, env) as process:
        time.sleep(SETTLING)
        return idling(process.pid, mirror)


def minimised(command: list[str]) -> dict[str, float]:
    """Only a window manager can minimise a window."""
    with screen("1920x1080") as (env, mirror), running(["openbox"], env), running(command, env) as process:
        time.sleep(SETTLING)
        subprocess.run(["xdotool", "getactivewindow", "windowminimize", "--sync"], env=env, check=True)
        time.sleep(3)
        return idling(process.pid, mirror)


def watching(rook: list[str], size: str, args: argparse.Namespace) -> dict[str, float]:
    flags = (
        f"watch --hands {args.hands} --level {args.level} --speed {args.speed} --seed 1 --size {size} --json"
    )
    with screen(size) as (env, __), running([*rook, *flags.split()], env, subprocess.PIPE) as process:
        peak = 0
        while process.poll() is None:
            peak = max(peak, peak_megabytes(process.pid))
            time.sleep(0.5)
        assert process.stdout
        return dict(json.loads(process.stdout.read()), megabytes=peak)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rook", type=shlex.split, default=[sys.executable, "-m", "scenes.main"])
    parser.add_argument("--beside", type=shlex.split, nargs="+", default=[], help="for launch and frames")
    parser.add_argument("--hands", type=int, default=3)
    parser.add_argument("--level", default="master")
    parser.add_argument("--speed", default="normal")
    parser.add_argument("--only", nargs="+", choices=PARTS)
    args = parser.parse_args()
    at_1080p = [*args.rook, "--size", "1920x1080"]
    for part in args.only or PARTS:
        if part == "launch":
            commands = [[*rook, "--size", "1920x1080"] for rook in (args.rook, *args.beside)]
            commands += [[AISLERIOT]] if AISLERIOT else []
            for command, seconds in zip(commands, launch_seconds(commands), strict=True):
                print(f"launch in {seconds:.3f} s:", shlex.join(command))
        elif part == "idle":
            print("waiting:", waiting([*at_1080p, "--new"]), "Aisleriot:", AISLERIOT and waiting([AISLERIOT]))
        elif part == "road":
            command = [sys.executable, "-c", ON_THE_ROAD, "--size", "1920x1080", "--new"]
            print("waiting on the road:", waiting(command))
        elif part == "minimised":
            print("minimised:", minimised([*at_1080p, "--new"]))
        elif part.endswith("-frames"):
            command = [sys.executable, "-m", "bench.frames", part.removesuffix("-frames")]
            print(f"{part} at 1920x1080:", watching(command, "1920x1080", args))
        else:
            for rook in (args.rook, *args.beside):
                print(f"playing at {part}:", watching(rook, part, args), shlex.join(rook))


if __name__ == "__main__":
    main()
