"""Install the last commit outside the checkout, from a built wheel and from a git URL, and play a hand."""

import os
import sys
from pathlib import Path

from environment import LOCK, ROOT, SetupError, compiled_modules, python_in, say
from installers.smoke import WATCH, expect
from installers.tools import run, scratch_folder

OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def prove(source: str, folder: Path) -> None:
    say(f"Installing {source}")
    python = python_in(folder)
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(sys.executable, "-m", "pip", "--python", python, "install", "-c", LOCK, source, env=OUTSIDE)

    def file_of(module: str) -> Path:
        return Path(run(python, "-I", "-c", f"import {module}; print({module}.__file__)").strip())

    packages = file_of("assets").parent.parent
    tracked = run("git", "ls-tree", "-r", "--name-only", "HEAD", "game", "scenes", "assets", cwd=ROOT)
    missing = [name for name in tracked.splitlines() if not (packages / name).exists()]
    expect(not missing, f"the install lacks {', '.join(missing)}")
    for module in compiled_modules():
        expect(file_of(module).suffix != ".py", f"{module} is not compiled")
    env = OUTSIDE | HEADLESS | {"ROOK_HOME": str(folder / "home")}
    run(python.with_name("rook"), *WATCH, "--level", "master", cwd=folder, env=env)
    say("  has every file and the compiled solver, and plays a hand at Master")


def main() -> None:
    url = f"git+{ROOT.as_uri()}"
    with scratch_folder() as scratch:
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, url, env=OUTSIDE)
        prove(str(next(scratch.glob("*.whl"))), scratch / "wheel")
        prove(url, scratch / "git")


if __name__ == "__main__":
    try:
        main()
    except SetupError as error:
        sys.exit(str(error))
