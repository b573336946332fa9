"""Compile and test the last commit with each dependency at its lower bound. Arguments go to pytest."""

import os
import re
import subprocess
import sys

from environment import BUILD_IN_PLACE, ROOT, SetupError, compiled_modules, python_in, requirements, say
from installers.tools import run, scratch_folder

OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def lowest(requirement: str) -> str:
    """`name>=1.2,<2; marker` as `name==1.2; marker`. A tool with no bound stays as it is."""
    return re.sub(r"^([\w-]+)>=([\d.]+)[^;]*", r"\1==\2", requirement)


def main(arguments: list[str]) -> int:
    with scratch_folder() as scratch:
        source, python = scratch / "source", python_in(scratch / "environment")
        run("git", "clone", "--quiet", ROOT, source)
        run(sys.executable, "-m", "venv", "--without-pip", scratch / "environment")
        wanted = sorted(set(map(lowest, requirements("dev"))))
        say("Installing " + ", ".join(line.partition(";")[0] for line in wanted if "==" in line))
        run(sys.executable, "-m", "pip", "--python", python, "install", *wanted, env=OUTSIDE)
        say("Compiling the last commit")
        log = run(python, *BUILD_IN_PLACE, cwd=source, env=OUTSIDE)
        for module in compiled_modules():
            file = run(python, "-c", f"import {module}; print({module}.__file__)", cwd=source, env=OUTSIDE)
            if file.strip().endswith(".py"):
                raise SetupError(f"{log[-4000:]}\n{module} could not be compiled.")
        return subprocess.call([python, "-m", "pytest", "-q", *arguments], cwd=source, env=OUTSIDE)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SetupError as error:
        sys.exit(str(error))
