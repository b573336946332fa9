"""From the checkout to PyInstaller's folder: a Python for the target, compiled modules, and rook.spec."""

import os
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from environment import (
    BUILD_IN_PLACE,
    LOCK,
    ROOT,
    SPEECH,
    compiled_modules,
    compiler_inputs,
    fingerprint,
    is_current,
    requirements,
    say,
)
from installers.tools import YARD, fresh, run

PYTHON = "3.11"
C_FLAGS = ("-O3", "-fwrapv", "-DNDEBUG", "-shared", "-s")
SOURCES = ("game", "scenes", "assets", "build/installers", "rook.spec", "pyproject.toml", "LICENSE")


def conda_python(yard: Path, subdir: str, wheels: str, packages: str, *, speech: bool) -> Path:
    """conda-forge's Python for a platform, with the locked packages. It runs on very old systems."""
    prefix, stamp = yard / "python", yard / "python" / "installed"
    wanted = [line for line in requirements("bundle") if speech or not line.startswith(SPEECH)]
    state = fingerprint(PYTHON, wheels, wanted, LOCK, str(prefix))
    if not is_current(stamp, state):
        say(f"Fetching Python for {subdir}")
        shutil.rmtree(prefix, ignore_errors=True)
        channel = ["--override-channels", "--channel", "conda-forge", "--platform", subdir]
        run("micromamba", "create", "--yes", "--prefix", prefix, *channel, f"python={PYTHON}")
        target = ["--python-version", PYTHON, "--python-platform", wheels, "--target", f"{prefix}/{packages}"]
        uv = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
        run(*uv, *target, "--constraint", LOCK, *wanted)
        stamp.write_text(state)
    return prefix


def stage(yard: Path) -> Path:
    """A copy of the source with no binary in it, so that none is stale or made for another platform."""
    source = fresh(yard / "source")
    leftovers = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.c")
    for name in SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=leftovers)
        else:
            shutil.copy(ROOT / name, source / name)
    return source


def for_each_module(cache: Path, state: str, command: Callable[[str, Path], list[str | Path]]) -> None:
    """Fill a folder by one command for each compiled module, unless the last build's results still stand."""
    if not is_current(cache / "stamp", state):
        fresh(cache)
        commands = [command(name, path) for name, path in compiled_modules().items()]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda arguments: run(*arguments, cwd=ROOT), commands))
        (cache / "stamp").write_text(state)


def cross_compile(source: Path, compiler: Sequence[str], suffix: str, libraries: Sequence[str] = ()) -> None:
    """Compile the modules for a Python other than this one. Every platform shares the C."""
    say("Compiling the computer players")
    c_files, binaries = YARD / "c", source.with_name("compiled")

    def translate(name: str, path: Path) -> list[str | Path]:
        return [sys.executable, "-m", "cython", path.relative_to(ROOT), "-o", c_files / f"{name}.c"]

    def compile_c(name: str, __: Path) -> list[str | Path]:
        return [*compiler, *C_FLAGS, c_files / f"{name}.c", *libraries, "-o", binaries / f"{name}{suffix}"]

    for_each_module(c_files, fingerprint(*compiler_inputs()), translate)
    for_each_module(binaries, fingerprint(*compiler_inputs(), compiler, C_FLAGS, libraries), compile_c)
    for name, path in compiled_modules().items():
        shutil.copy(binaries / f"{name}{suffix}", (source / path.relative_to(ROOT)).with_suffix(suffix))


def freeze(source: Path, python: Sequence[str | Path], env: Mapping[str, str] = os.environ) -> Path:
    """Run rook.spec, and return the folder that holds what it made."""
    say("Freezing")
    sealed = {name: value for name, value in env.items() if name != "PYTHONPATH"}
    sealed |= {"PYTHONNOUSERSITE": "1", "PYTHONHASHSEED": "1"}
    folders = ["--workpath", "scratch", "--distpath", "frozen"]
    log = run(*python, "-m", "PyInstaller", "--noconfirm", *folders, "rook.spec", cwd=source, env=sealed)
    source.with_name("pyinstaller.log").write_text(log, encoding="utf-8")
    return source / "frozen"


def freeze_natively(yard: Path) -> Path:
    """Compile and freeze with the Python that is running, on Windows or macOS."""
    source = stage(yard)
    say("Compiling the computer players")
    log = run(sys.executable, *BUILD_IN_PLACE, cwd=source)
    if not any(path.suffix in (".so", ".pyd") for path in source.rglob("*")):
        compiler = "Visual Studio's C++ Build Tools" if os.name == "nt" else "`xcode-select --install`"
        say(f"{log}\nThe build needs a C compiler: get one with {compiler}.")  # rook.spec then refuses
    return freeze(source, [sys.executable])
