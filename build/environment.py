"""The environments under .work/, and the compiled modules. Each is made again only when its inputs change."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / ".work"
LOCK = ROOT / "build" / "versions.lock"
# No marker can name a C library too old for this package's wheels, and the game runs without it.
SPEECH = "prismatoid"
BUILD_IN_PLACE = ("-c", "import setuptools; setuptools.setup()", "build_ext", "--inplace")


class SetupError(Exception):
    """Something that the person at the keyboard can put right. The message says how."""


@cache
def project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def requirements(group: str) -> list[str]:
    """A dependency group, with what the game needs to run and to compile."""
    own: list[str] = project()["dependency-groups"].get(group, [])
    if group == "lock":  # must install even when the lock disagrees with the dependencies
        return own
    return [*project()["project"]["dependencies"], *project()["build-system"]["requires"], *own]


def compiled_modules() -> dict[str, Path]:
    """The source of each module that Cython compiles, by the module's name."""
    modules = project()["tool"]["setuptools"]["ext-modules"]
    return {module["name"]: ROOT / module["sources"][0] for module in modules}


def compiler_inputs() -> list[object]:
    settings = project()["tool"]["setuptools"]["ext-modules"]
    return [settings, LOCK, *compiled_modules().values(), *sorted((ROOT / "game").rglob("*.pxd"))]


def variables() -> dict[str, str]:
    # Without cached bytecode, every launch would compile the game's source again.
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return {**inherited, "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "build")])}


def fingerprint(*inputs: object) -> str:
    """Changes when any input does. A path stands for its file's contents."""
    parts = [item.read_bytes() if isinstance(item, Path) else item for item in inputs]
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def is_current(stamp: Path, wanted: str) -> bool:
    return stamp.is_file() and stamp.read_text() == wanted


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)  # standard output belongs to the command being run


def attempt(*command: str | Path, cwd: Path = ROOT) -> tuple[bool, str]:
    """Whether a command succeeded, and all that it printed."""
    done = subprocess.run(
        command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return done.returncode == 0, done.stdout.decode(errors="replace")


def python_in(folder: Path) -> Path:
    return folder / "Scripts" / "python.exe" if os.name == "nt" else folder / "bin" / "python"


def prepare(group: str, *, compiled: bool = True) -> Path:
    """The Python of the environment for a dependency group, ready to run the checkout."""
    folder = WORK / f"{group}-{sys.platform}-{sys.implementation.cache_tag}"
    python, stamp = python_in(folder), folder / "installed"
    wanted = fingerprint(requirements(group), LOCK)
    if not (python.exists() and is_current(stamp, wanted)):
        say(f"Setting up {folder.relative_to(ROOT)}. This happens once, and needs the network.")
        create(folder)
        install([python, "-m", "pip", "install"], requirements(group))
        stamp.write_text(wanted)
    if compiled:
        compile_modules(python)
    return python


def create(folder: Path) -> None:
    import venv  # slow to import, and most runs never get here

    venv.create(folder, clear=True, symlinks=os.name != "nt")
    if find_spec("ensurepip") and attempt(python_in(folder), "-m", "ensurepip")[0]:
        return
    if not borrow_debians_pip(folder):
        raise SetupError(
            "This Python cannot install packages, because it has no ensurepip. "
            "On Debian or Ubuntu, run: sudo apt install python3-venv"
        )


def borrow_debians_pip(folder: Path) -> bool:
    """Debian ships ensurepip apart from Python, but apt can fetch pip's wheel without root."""
    if not (shutil.which("apt-get") and attempt("apt-get", "download", "python3-pip-whl", cwd=folder)[0]):
        return False
    attempt("dpkg-deb", "--extract", next(folder.glob("*.deb")), folder / "debian")
    wheel = next((folder / "debian").rglob("pip-*.whl"), None)
    return wheel is not None and attempt(python_in(folder), wheel / "pip", "install", "--no-index", wheel)[0]


def install(pip: list[str | Path], wanted: list[str]) -> None:
    """Install requirements at their locked versions."""
    pip = [*pip, "--quiet", "--disable-pip-version-check", "--constraint", LOCK]
    speech = [line for line in wanted if line.startswith(SPEECH)]
    worked, output = attempt(*pip, *(line for line in wanted if line not in speech))
    if not worked:
        raise SetupError(f"{output}\nThe packages could not be installed. Check the network, and try again.")
    if speech and not attempt(*pip, "--only-binary=:all:", *speech)[0]:
        say(f"{SPEECH} could not be installed on this system, so the game will have no speech.")


def compile_modules(python: Path) -> None:
    """Compile beside the sources. Where that fails, the game runs on the plain Python."""
    sources = list(compiled_modules().values())
    binaries = [source.with_name(source.stem + EXTENSION_SUFFIXES[0]) for source in sources]
    stamp = WORK / f"compiled-{sys.platform}-{sys.implementation.cache_tag}"

    def state() -> str:
        compiler = shutil.which(os.environ.get("CC", "cc"))  # a newly installed one earns another try
        return fingerprint(*compiler_inputs(), compiler, [binary.exists() for binary in binaries])

    if is_current(stamp, state()):
        return
    say("Compiling the computer players.")
    scratch, cores = WORK / "compiling", f"--parallel={os.cpu_count() or 1}"
    shutil.rmtree(scratch, ignore_errors=True)  # or a failed compile would copy the last binary back
    for binary in binaries:
        binary.unlink(missing_ok=True)  # a stale binary would hide its edited source
    # setuptools would call Cython itself, but on one core.
    worked, log = attempt(python, "-m", "Cython.Build.Cythonize", "--force", cores, *sources)
    if worked:
        log += attempt(python, *BUILD_IN_PLACE, cores, "--build-lib", scratch, "--build-temp", scratch)[1]
    (WORK / "compile.log").write_text(log, encoding="utf-8")
    if not all(binary.exists() for binary in binaries):
        for binary in binaries:
            binary.unlink(missing_ok=True)  # they call each other in C, so it is all or none
        say(
            "They could not be compiled (see .work/compile.log), so the game runs without Expert and Master. "
            "To get those, install a C compiler and Python's headers, then delete .work."
        )
    stamp.write_text(state())
