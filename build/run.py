"""Play, test or package the game from a checkout. Needs only Python 3.11 or later.

usage: python3 build/run.py COMMAND

  play [ARGS]         open the game
  rook ARGS           run a `rook` command, such as: rook arena club beginner --deals 200
  test [ARGS]         run ruff, mypy, import-linter and pytest; with ARGS, only `pytest ARGS`
  script NAME [ARGS]  run a script of build/ with the development tools; with no NAME, list them
  installers [ARGS]   build and smoke-test the installers, into dist/ (see --help)
  lock [--upgrade]    rewrite build/versions.lock after a change to the dependencies
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Rook needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".")

import os
import subprocess
from pathlib import Path

from environment import LOCK, ROOT, SetupError, prepare, project, variables

CHECKS = {
    "ruff check": ["-m", "ruff", "check", "."],
    "ruff format": ["-m", "ruff", "format", "--check", "."],
    # A cache for each system, or every run would start afresh.
    **{
        f"mypy for {system}": ["-m", "mypy", "--platform", system, "--cache-dir", f".work/mypy-{system}"]
        for system in ("linux", "win32", "darwin")
    },
    "import-linter": [
        *("-c", "from importlinter.cli import lint_imports_command as lint; lint()"),
        *("--no-logo", "--cache-dir", ".work/import-linter"),
    ],
    "pytest": ["-m", "pytest", "-q", "-n", "auto"],
}
SCRIPT_FOLDERS = {"": "", "bench": "bench_", "make": "make_", "stress": "", "training": ""}


def become(python: Path, *arguments: str) -> int:
    """Hand over to another Python, so that signals and the exit status are its own."""
    if os.name == "posix":
        os.execve(python, [str(python), *arguments], variables())
    return subprocess.call([python, *arguments], env=variables())


def rook(arguments: list[str]) -> int:
    # -P keeps a folder named game or assets, where the player stands, off the import path.
    return become(prepare("play"), "-P", "-m", "scenes.main", *arguments)


def test(arguments: list[str]) -> int:
    python = prepare("dev")
    if arguments:
        return become(python, "-m", "pytest", *arguments)
    failed = []
    for name, check in CHECKS.items():
        print(f"== {name}", flush=True)
        if subprocess.call([python, *check], cwd=ROOT, env=variables()):
            failed.append(name)
    if failed:
        print("Failed:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


def script(arguments: list[str]) -> int:
    modules = scripts()
    name = Path(arguments[0]).stem if arguments else ""
    if name not in modules:
        raise SetupError(f"Name one of these scripts: {', '.join(modules)}.")
    return become(prepare("dev"), "-P", "-m", modules[name], *arguments[1:])


def scripts() -> dict[str, str]:
    """Each script's module, by its name: bench/window.py is `bench_window`, stress/monkey.py is `monkey`."""
    return {
        prefix + path.stem: f"{folder}.{path.stem}".lstrip(".")
        for folder, prefix in SCRIPT_FOLDERS.items()
        for path in sorted((ROOT / "build" / folder).glob("*.py"))
        if path.stem not in ("run", "environment", "__init__")
    }


def installers(arguments: list[str]) -> int:
    python = prepare("bundle", compiled=False)
    os.chdir(ROOT / "build")
    return become(python, "-m", "installers", *arguments)


def lock(arguments: list[str]) -> int:
    command = ["-m", "uv", "pip", "compile", "pyproject.toml", "--universal", "--python-version", "3.11"]
    command += [f"--group={group}" for group in project()["dependency-groups"]]
    command += ["--quiet", "--no-annotate", "--custom-compile-command", "python3 build/run.py lock"]
    python = prepare("lock", compiled=False)
    return subprocess.call([python, *command, "--output-file", LOCK, *arguments], cwd=ROOT)


COMMANDS = {
    "play": rook,
    "rook": rook,
    "test": test,
    "script": script,
    "installers": installers,
    "lock": lock,
}


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0] not in COMMANDS:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        return COMMANDS[arguments[0]](arguments[1:])
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
